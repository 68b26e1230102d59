"""What there is to review: saved results, a table of `find`, or only videos."""

import hashlib
import logging
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from whenwhere.datasets.documents import head
from whenwhere.datasets.table import has_columns, read_table
from whenwhere.errors import ErrorCollector, InputError
from whenwhere.files import files_below, find_named, short_hash
from whenwhere.gate import Record
from whenwhere.names import FOOTAGE_SUFFIXES, folded, listing
from whenwhere.records import NO_TRACK, Detections, Segment
from whenwhere.results.coverage import Results
from whenwhere.results.index import SCENE
from whenwhere.results.parts import parts
from whenwhere.results.reading import read_results, result_files
from whenwhere.results.summaries import has_tracks
from whenwhere.review.marks import Mark

log = logging.getLogger(__name__)

# A video's name and file, and what is proposed in it.
Proposed = tuple[str, Path, list[Mark]]
# A mark, with the number of its track if it has one.
Numbered = tuple[int | None, Mark]


def read_proposals(
    paths: Sequence[Path], videos: Sequence[Path], labels: Sequence[str]
) -> Iterator[Proposed]:
    """Only those of the `labels`, if any are given. What cannot be reviewed is named in the log."""
    tables = [path for path in paths if _is_of_find(path)]
    footage = [path for path in paths if _is_footage(path)]
    saved = [path for path in paths if path not in (*tables, *footage)]
    saved = saved or [path for table in tables for path in _searched(table)]
    hits, wanted, errors = _read_hits(tables), set(map(folded, labels)), ErrorCollector()
    lost, names = [], set[str]()
    for results in errors.readable(read_results(saved, videos) if saved else ()):
        errors.problems += results.problems
        if results.refused or results.replaced or (tables and results.video not in hits):
            continue
        if not results.source:
            lost.append(results.video)
            continue
        found = [*_tracks(results), *((None, _span(each)) for each in results.segments)]
        marks = _among(found, hits[results.video], results) if tables else [m for _, m in found]
        names.update(mark.label for mark in marks if mark.label)
        kept = [m for m in marks if not (wanted and m.label) or folded(m.label) in wanted]
        yield results.video, results.source, kept
    for name, file in find_named(footage, FOOTAGE_SUFFIXES).items():
        yield name, file, []
    if wanted and names and wanted.isdisjoint(map(folded, names)):
        log.warning(
            "No %s is proposed; the results hold %s", listing(labels), listing(sorted(names), 20)
        )
    if lost:
        errors.problems.append(f"Left out, unless `videos` has their footage: {listing(lost)}")
    for problem in dict.fromkeys(errors.problems):
        log.warning("%s", problem)


def _is_of_find(path: Path) -> bool:
    is_table = path.suffix.lower() == ".csv" and path.is_file()
    return is_table and has_columns(head(path), "video", "track", "clock_start")


def _is_footage(path: Path) -> bool:
    """A folder that holds results stands for those."""
    if not path.is_dir():
        return path.suffix.lower() in FOOTAGE_SUFFIXES
    try:
        return not result_files(path)
    except InputError:
        if files_below(path, FOOTAGE_SUFFIXES):
            return True
        raise InputError(f"{path}: holds no results and no video") from None


def _searched(table: Path) -> list[Path]:
    """The results that a table was found in, since it holds no boxes itself."""
    record = Record.read(table.resolve())
    places = (
        [(table.resolve().parent / s.relative, Path(s.path)) for s in record.sources]
        if record
        else []
    )
    if found := [next(filter(Path.exists, each), each[-1]) for each in places]:
        return found
    raise InputError(f"{table}: is a table of find; also give the results that it searched")


def _read_hits(paths: Sequence[Path]) -> dict[str, list[Segment]]:
    hits = defaultdict(list)
    for path in paths:
        table = read_table(path, ["video", "label", "start", "end", "score", "track"])
        texts = map(table.texts, ["video", "label"])
        numbers = map(table.numbers, ["start", "end", "score"])
        for _, video, *rest in table.each(*texts, *numbers, table.integers("track", NO_TRACK)):
            hits[video].append(Segment(video, *rest))
    return hits


def _among(found: list[Numbered], hits: list[Segment], results: Results) -> list[Mark]:
    """Those that `find` listed. A scene that fits some words is for the user to name."""
    numbers = {hit.track for hit in hits if hit.label in results.labels}

    def is_hit(mark: Mark) -> bool:
        return any(hit.label == mark.label and mark.overlaps(_span(hit)) for hit in hits)

    scenes = [_span(replace(hit, label="")) for hit in hits if hit.label == SCENE]
    return scenes + [
        m for number, m in found if (is_hit(m) if number is None else number in numbers)
    ]


def _span(found: Segment) -> Mark:
    label, start, end = found.label, max(float(found.start), 0), max(float(found.end), 0)
    id = short_hash(label, start, end)
    return Mark(
        id, found.video, label, start, end, score=float(found.score), moment=(start + end) / 2
    )


def _tracks(results: Results) -> Iterator[Numbered]:
    """Where nothing was tracked, as in a photo, each box is a track of its own."""
    clips = [(part.clip, part.frames) for part in parts(results) if part.clip]
    if not clips:
        return
    frames = np.concatenate([clip.frames for clip, _ in clips])
    objects = Detections.join(*(clip.objects for clip, _ in clips))
    numbers, starts, ends = map(np.concatenate, zip(*(times for _, times in clips), strict=True))
    tracked = has_tracks(results)
    ids = objects.tracks if tracked else np.arange(len(frames))
    order = np.argsort(ids, kind="stable")
    order = order[ids[order] != NO_TRACK]
    for rows in np.split(order, np.flatnonzero(np.diff(ids[order])) + 1) if len(order) else ():
        kinds = objects.labels[rows]
        # Other programs may number each class from 1. Ours may change a track's class.
        twice = len(set(frames[rows])) < len(rows)
        for own in [rows[kinds == kind] for kind in np.unique(kinds)] if twice else [rows]:
            own = own[np.unique(frames[own], return_index=True)[1]]
            track, at = objects[own], numbers.searchsorted(frames[own])
            label, boxes = (
                Counter(track.labels.tolist()).most_common(1)[0][0],
                track.boxes.astype(float).round(1),
            )
            digest = hashlib.sha256(frames[own].tobytes() + boxes.tobytes()).hexdigest()
            span = Segment(results.video, label, starts[at[0]], ends[at[-1]], track.scores.max())
            moment = max(float(starts[at[track.scores.argmax()]]), 0)
            mark = replace(_span(span), id=digest + label, moment=moment)
            number = track.tracks[0] if tracked else None
            yield number, replace(mark, frames=frames[own], boxes=boxes)
