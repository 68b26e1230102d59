"""Saved results, read back one video at a time, each with its footage if that can be found."""

from collections import defaultdict, deque
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from whenwhere.datasets import activity_formats
from whenwhere.datasets.annotations import Annotations
from whenwhere.datasets.box_draft import BoxDraft
from whenwhere.datasets.box_formats import json_lines, plain
from whenwhere.datasets.checks import check_results
from whenwhere.datasets.documents import head, reading
from whenwhere.datasets.media import MediaIndex
from whenwhere.datasets.table import has_columns
from whenwhere.errors import InputError, read_each
from whenwhere.files import find_named, scan
from whenwhere.names import FOOTAGE_SUFFIXES, VideoNames, folded, split_suffix
from whenwhere.results.coverage import Results, check
from whenwhere.results.parts import PART_LINES, LongResults, parts, spooled
from whenwhere.results.pending import unfinished
from whenwhere.results.provenance import Provenance, open_results, sections

SUFFIXES = (*json_lines.SUFFIXES, *plain.SUFFIXES)

# Picks those of a video's labels that are of interest.
Wants = Callable[[Collection[str]], Collection[str]]


def read_results(
    paths: Sequence[Path], videos: Sequence[Path] = (), wants: Wants | None = None
) -> Iterator[Results]:
    """What `detect` and `activities` saved in these files and folders, checked against its videos.

    Footage is looked for in `videos`, or else where the results say, or else beside them. Last
    come the videos that a run left undone, and then the files that cannot be read are raised.
    A caller who says which classes it `wants` must take the boxes from `parts`, and may get none
    of the others.
    """
    found = {path: result_files(path) for path in paths}
    provenance = Provenance([file for files in found.values() for file in files])
    given, names = _Footage(find_named(videos, FOOTAGE_SUFFIXES)), _Names()

    def read(file: Path, beside: _Footage) -> Iterator[Results]:
        for results in _read(file, provenance, wants):
            names.done.add((results.kind, results.video))
            if results.manifest and provenance.was_moved(results.manifest, file):
                continue
            stated = results.source or provenance.footage(results.manifest, file)
            results.source = given.of(results.video) or stated or beside.of(results.video)
            # With no manifest, times past the video's end are more likely typed in the wrong unit.
            if not results.manifest:
                check_results(file, results)
            check(results, file)
            if names.admit(results, file):
                yield results

    def left_undone(path: Path) -> Iterator[Results]:
        for kind, video, source in unfinished(path, found[path]):
            if (kind, video) not in names.done:
                names.done.add((kind, video))
                problem = f"{source}: was not analysed, as its run could not read it or left it out"
                yield Results(
                    video, kind=kind, problems=(problem,), refused=True, owed=Path(source)
                )

    def readers() -> Iterator[Iterator[Results]]:
        for path, files in found.items():
            beside = _Footage(MediaIndex(path))
            yield from (read(file, beside) for file in files)
        yield from map(left_undone, found)

    return read_each(readers())


def problems_in(
    files: Sequence[Path], found: Iterable[Annotations], footage: Mapping[str, Path | None]
) -> list[str]:
    """What is amiss with predictions that were read from `files`, as far as they are ours.

    Without a manifest, only boxes of every frame so far are held against their `footage`.
    """
    ours = [file for file in files if file.suffix.lower() in SUFFIXES]
    provenance, problems = Provenance(ours), list[str]()
    known = {v: (f, m) for f in ours for v, m in provenance.manifests(f).items() if m}
    lines = [file for file in ours if file.suffix.lower() in json_lines.SUFFIXES]
    headings = {each.video: each.heading for file in lines for each in sections(file)}
    for each in found if ours else ():
        file, manifest = known.get(each.video, (ours[0], None))
        if manifest or (each.clip and len(each.clip.times) == each.clip.frame_count):
            results = Results.of(each, manifest)
            results.source = provenance.footage(manifest, file) or footage.get(each.video)
            results.heading = headings.get(each.video, results.heading)
            check(results, file)
            problems += results.problems
    return problems


class _Footage:
    """Files by the names of videos. An index is searched only once it is needed."""

    def __init__(self, files: dict[str, Path] | MediaIndex) -> None:
        self._files, self._names = files, VideoNames(())

    def of(self, video: str) -> Path | None:
        files = self._files.files if isinstance(self._files, MediaIndex) else self._files
        self._names = self._names or VideoNames(files)
        return next((files[name] for name in self._names.match([video]).values()), None)


class _Seen(NamedTuple):
    video: str
    file: Path
    source: Path | None
    labels: set[tuple[str, str]]
    checksum: int | None


class _Names:
    """Gives one video one name, and counts the same results once, in whatever files they are."""

    def __init__(self) -> None:
        self.done = set[tuple[str, str]]()
        self._by_name = defaultdict[str, list[_Seen]](list)
        self._by_checksum = defaultdict[int | None, list[_Seen]](list)

    def admit(self, results: Results, file: Path) -> bool:
        """Whether these results are new. Their video may be renamed."""
        name, source = results.video, results.source.resolve() if results.source else None
        labels, checksum = {(results.kind, label) for label in results.labels}, _checksum(results)
        stem, suffix = split_suffix(name)
        alike = self._by_name[folded(stem)]
        same = [each for each in alike if not source or each.source in (None, source)]
        # Whoever types a table may add the suffix, or use other letters.
        spelled = {
            each.video
            for each in same
            if each.file != file and (not suffix or split_suffix(each.video)[1] in ("", suffix))
        }
        if len(spelled) == 1 and not any(each.video == name for each in alike):
            name = spelled.pop()
        if any(_is_repeat(each, name, source) for each in self._by_checksum[checksum]):
            return False
        earlier = [each for each in alike if each.video == name]
        # Another video of this name, or another run that found the same classes, stays apart.
        clashes = any(labels & e.labels and e.file != file for e in earlier if e in same)
        results.video = (
            f"{name} ({file})" if clashes or (earlier and earlier[0] not in same) else name
        )
        alike.append(_Seen(name, file, source, labels, checksum))
        self._by_checksum[checksum] += [] if checksum is None else alike[-1:]
        return True


def _is_repeat(earlier: _Seen, video: str, source: Path | None) -> bool:
    """Whether equal results are of one video, which may have moved between two runs."""
    if source and earlier.source:
        return source == earlier.source
    moved = bool(source or earlier.source) and Path(video).name == Path(earlier.video).name
    return moved or video == earlier.video


def result_files(path: Path) -> list[Path]:
    """In a folder, labels and `find`'s own tables are passed over. JSON lines come first.

    What cannot be read is among them, to be named when it is opened.
    """
    if not path.exists():
        raise InputError(f"{path}: no such file or folder")
    if not path.is_dir():
        return [path]
    found, unreadable, _ = scan(path, SUFFIXES)
    files = [file for file in found if file.suffix.lower() in json_lines.SUFFIXES]
    for table in (file for file in found if file.suffix.lower() in plain.SUFFIXES):
        try:
            text = head(table)
        except OSError:
            unreadable.append(table)
            continue
        if has_columns(text, "video", "score") and not has_columns(text, "clock_start"):
            files.append(table)
    if not (files or unreadable):
        raise InputError(f"{path}: holds no .jsonl or .csv results of detect or activities")
    return files + unreadable


def _read(file: Path, provenance: Provenance, wants: Wants | None) -> Iterator[Results]:
    with reading():
        text = head(file)
    is_lines, is_table = (file.suffix.lower() in each.SUFFIXES for each in (json_lines, plain))
    if (is_lines or is_table) and not text.strip():
        # `activities` writes no line for a video without any, and nor does a run that was killed.
        if not (manifest := provenance.of_empty(file)):
            raise InputError(f"{file}: is empty, so it does not say what was analysed")
        yield Results.of(Annotations(Path(manifest.sources[0].path).stem), manifest)
        return
    if (is_lines or is_table) and json_lines.recognises(file, text):
        yield from _read_lines(file, provenance, wants)
        return
    if is_table and plain.recognises(file, text):
        found = _boxes(plain.read, file, timed=True)
    elif is_lines or (is_table and activity_formats.plain.recognises(file, text)):
        found = list(activity_formats.read_activities(file).videos.values())
    else:
        raise InputError(f"{file}: not the .jsonl or .csv results of detect or activities")
    manifests = provenance.manifests(file)
    yield from (Results.of(each, manifests.get(each.video)) for each in found)


def _read_lines(file: Path, provenance: Provenance, wants: Wants | None) -> Iterator[Results]:
    """A whole archive may be in one file, and only one video of it has to be in memory."""
    with open_results(file) as stream:
        lines = enumerate(stream, 1)
        for section in sections(file):
            # Most of an archive holds no handgun, and that is far quicker to see than to parse.
            # The last lines still show how far the results go.
            skim = bool(wants and section.unbroken and not wants(section.labels))
            own = islice(lines, section.lines)
            tail = deque((line for line in own if line[1].strip()), 2) if skim else None
            manifest = provenance.manifest(file, section.digest)
            if wants and not skim and section.lines > PART_LINES:
                with spooled(file, _in_parts(file, own), manifest, section.unbroken) as long:
                    long.heading = section.heading
                    yield long
                continue
            for each in _boxes(json_lines.read, file, lines=tail or own):
                results = Results.of(each, manifest)
                results.held, results.skimmed = section.labels, skim
                results.heading = section.heading
                yield results


def _in_parts(file: Path, lines: Iterator[tuple[int, str]]) -> Iterator[Annotations]:
    """The last part is never short, since a frame's length is told from those of its part."""
    block = list(islice(lines, PART_LINES))
    while block:
        following = list(islice(lines, PART_LINES))
        if len(following) < PART_LINES // 2:
            block, following = block + following, []
        yield from _boxes(json_lines.read, file, lines=block)
        block = following


@reading()
def _boxes(read: Callable[..., None], file: Path, **how: object) -> list[Annotations]:
    draft = BoxDraft(MediaIndex(file))
    draft.predicted = True
    read(file, draft, **how)
    return Annotations.of_boxes(draft.finish())


def _checksum(results: Results) -> int | None:
    """The same for the same results, whatever format they were saved in."""
    if not results.labels or (results.skimmed and not isinstance(results, LongResults)):
        return None
    total = sum(segment.score for segment in results.segments)
    total += sum(float(part.clip.objects.scores.sum()) for part in parts(results) if part.clip)
    return hash((results.kind, frozenset(results.labels), round(total, 3)))
