"""Plain activity CSV: `video,label,start,end` in seconds, and what `activities` writes."""

import math
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TextIO

import numpy as np

from whenwhere.datasets.activity_draft import ActivityDraft
from whenwhere.datasets.annotations import ActivityLabels, Annotations
from whenwhere.datasets.output import Output
from whenwhere.datasets.table import Table, has_columns, read_table, save_table, write_table
from whenwhere.names import note_unknown_splits
from whenwhere.records import Segment

SUFFIXES = (".csv", ".tsv")
COLUMNS = ("video", "label", "start", "end")
SIDES = ("left", "top", "right", "bottom")


def recognises(path: Path, text: str) -> bool:
    return any(has_columns(text, *pair) for pair in (("video", "start"), ("label", "end")))


def read(path: Path, draft: ActivityDraft) -> None:
    table = read_table(path, COLUMNS)
    ambiguous = table.integers("ambiguous", 0) != 0
    starts, ends = table.numbers("start", math.nan), table.numbers("end", math.inf)
    timed = table.filled("label") | ~np.isnan(starts) | np.isfinite(ends)
    table.refuse("start", timed & np.isnan(starts), "is not a time")
    table.refuse("end", timed & np.isinf(ends) & ~ambiguous, "is not a time")
    table.refuse("label", table.filled("score") & ~table.filled("label") & timed & ~ambiguous, "")
    texts = [table.texts(column) for column in ("video", "label", "split")]
    note_unknown_splits(path, texts[2])
    scores, durations = table.numbers("score", 1), table.numbers("video_duration", 0)
    rows = table.each(*texts, starts, ends, scores, durations, ambiguous)
    for row, (track, box) in zip(rows, _people(table), strict=True):
        place, video, label, split, start, end, score, duration, doubtful = row
        timeline = draft.video(place, video, duration, split)
        if doubtful and not math.isnan(start):
            timeline.ambiguous.append((start, end))
        elif not math.isnan(start):
            draft.add(place, video, label, start, end, score, track=track, box=box)


def _people(table: Table) -> list[tuple[int | None, tuple[float, ...] | None]]:
    """Each row's track and box. Labels may use any one of those columns for something else."""
    filled = np.all([table.filled(column) for column in ("track", *SIDES)], axis=0)
    if not filled.any():
        return [(None, None)] * len(filled)
    boxes = np.stack([table.numbers(side, 0) for side in SIDES], axis=1).tolist()
    rows = zip(filled, table.integers("track", 0).tolist(), boxes, strict=True)
    return [(track, tuple(box)) if has else (None, None) for has, track, box in rows]


def write(labels: ActivityLabels, out: Output) -> None:
    """The four columns, and those others that the labels have something to put in."""
    timelines = labels.videos.values()
    optional = {
        "score": labels.scored,
        "video_duration": any(timeline.duration for timeline in timelines),
        "split": any(timeline.split for timeline in timelines),
        "ambiguous": any(timeline.ambiguous for timeline in timelines),
    }
    save_table(out.file("segments.csv"), _rows(labels, [*COLUMNS, *filter(optional.get, optional)]))


def write_segments(
    stream: TextIO,
    segments: Iterable[Segment],
    videos: Iterable[str] = (),
    per_person: bool = False,
) -> None:
    """Write results. Any of `videos` with no segment gets an empty row, to show that it was run."""
    labels = ActivityLabels.of(map(Annotations, videos), segments)
    write_table(stream, _rows(labels, [*COLUMNS, "score", *("track", *SIDES) * per_person]))


def _rows(labels: ActivityLabels, columns: list[str]) -> Iterator[Iterable[str | float | None]]:
    yield columns
    for video, timeline in labels.videos.items():
        rows: list[dict[str, str | float | None]] = [
            {
                "label": s.label,
                "start": s.start,
                "end": s.end,
                "score": s.score,
                "track": s.track,
                **dict(zip(SIDES, s.box or (), strict=False)),
            }
            for s in timeline.segments
        ]
        rows += [{"start": start, "end": end} for start, end in timeline.empty]
        rows += [
            {"start": start, "end": None if math.isinf(end) else end, "ambiguous": 1}
            for start, end in timeline.ambiguous
        ]
        for row in rows or [{}]:
            row |= {"video": video, "video_duration": timeline.duration, "split": timeline.split}
            yield [row.get(column) for column in columns]
