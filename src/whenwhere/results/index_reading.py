"""What `index` saved, found and held against its videos as all results are."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from pathlib import Path

from whenwhere.datasets.box_formats import json_lines
from whenwhere.datasets.documents import head
from whenwhere.errors import ErrorCollector, InputError
from whenwhere.files import KEPT, find_named, scan, stamp
from whenwhere.names import FOOTAGE_SUFFIXES, listing, match_videos, printable
from whenwhere.results.coverage import Results, check
from whenwhere.results.index import ENDING, VideoIndex
from whenwhere.results.manifest import Manifest, manifest_name
from whenwhere.results.pending import unfinished

_BOXES = ".jsonl"


@dataclass(eq=False)
class Indexed:
    """`video` is its name among all that are searched, and `given` its footage, if named."""

    video: str
    index: VideoIndex
    manifest: Manifest | None
    given: Path | None = None

    @property
    def boxes(self) -> Path:
        return _sibling(self.index.path, ENDING, _BOXES)

    @cached_property
    def results(self) -> Results:
        """With its footage and its problems. An archive has too many to ask this of each."""
        about, file = self.index.about, self.index.path
        places = [about.source, *(each.path for each in getattr(self.manifest, "sources", ()))]
        stated = filter(None, (json_lines.locate(place, file) for place in places))
        source = self.given or next(stated, None)
        results = Results(self.video, source=source, manifest=self.manifest)
        check(results, file)
        return results

    @property
    def is_suspect(self) -> bool:
        """Whether part of it may not have been analysed, as when its video has grown since."""
        if not self.manifest or self.manifest.problems:
            return bool(self.manifest)
        with suppress(OSError, InputError):
            return any(each.renewed(Path(each.path)) != each for each in self.manifest.sources)
        return False


def read_indexes(
    paths: Sequence[Path], videos: Sequence[Path], errors: ErrorCollector, keep: bool
) -> list[Indexed]:
    """Those in these folders, or beside these boxes. What is missing from them goes to `errors`."""
    files = {file.absolute(): file for path in paths for file in _index_files(path, errors)}
    given, found = find_named(videos, FOOTAGE_SUFFIXES), dict[str, Indexed]()
    for read in _read_all(tuple((files[place], place, stamp(place)) for place in files), keep):
        if isinstance(read, str):
            errors.problems.append(read)
            continue
        index, manifest = read
        name = printable(index.about.video)
        if earlier := found.get(name):
            if manifest and earlier.manifest and manifest.sources == earlier.manifest.sources:
                continue
            name = printable(f"{name} ({index.path})")
        found[name] = Indexed(name, index, manifest)
    if not found:
        errors.conclude(delivered=False)
    for name, match in match_videos(found, given).items() if given else ():
        found[name].given = given[match]
    for each in found.values():
        errors.problems += each.results.problems if each.is_suspect else ()
    for path in filter(Path.is_dir, paths):
        errors.problems += [
            f"{source}: was not indexed, as its run could not read it or was stopped"
            for _, video, source in unfinished(path, [path / KEPT])
            if video not in found
        ]
    return list(found.values())


def _index_files(path: Path, errors: ErrorCollector) -> list[Path]:
    if not path.exists():
        raise InputError(f"{path}: no such file or folder")
    found, unreadable, _ = scan(path, (".sqlite", _BOXES)) if path.is_dir() else ([path], [], None)
    errors.problems += [f"{folder}: cannot be read" for folder in unreadable]
    boxes = {_sibling(file, _BOXES, ENDING): file for file in found if file.suffix == _BOXES}
    named = dict.fromkeys([*(file for file in found if file.name.endswith(ENDING)), *boxes])
    if not (files := dict.fromkeys(filter(Path.is_file, named))):
        raise InputError(f"{path}: holds no index to search; make one with `whenwhere index`")
    lone = [file for views, file in boxes.items() if views not in files and file.is_file()]
    if lone := [file for file in lone if json_lines.recognises(file, head(file))]:
        errors.problems.append(
            f"{listing(lone)}: not searched, as `whenwhere index` did not finish"
        )
    return list(files)


def _sibling(file: Path, ending: str, other: str) -> Path:
    return file.with_name(file.name.removesuffix(ending) + other)


@lru_cache(1)
def _read_all(
    files: tuple[tuple[Path, Path, str], ...], keep: bool
) -> list[tuple[VideoIndex, Manifest | None] | str]:
    """Kept for the next search, while the files have the same places and stamps."""
    with ThreadPoolExecutor() as pool:
        return list(pool.map(partial(_read, keep=keep), (file for file, *_ in files)))


def _read(file: Path, keep: bool) -> tuple[VideoIndex, Manifest | None] | str:
    """Or else what is wrong with it."""
    try:
        index = VideoIndex.read(file)
        index = index.loaded() if keep else index
    except InputError as error:
        return str(error)
    name = manifest_name(index.about.video, file)
    places = (folder / KEPT / name for folder in file.absolute().parents)
    return index, next(filter(None, (Manifest.read(place, {}) for place in places)), None)
