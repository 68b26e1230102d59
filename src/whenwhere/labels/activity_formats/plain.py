"""Plain activity CSV: `video,label,start,end` in seconds, and what `activities` writes."""

import math
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TextIO

from whenwhere.labels.names import SPLITS
from whenwhere.labels.table import has_columns, read_table, save_table, write_table
from whenwhere.labels.timelines import ActivityDraft, ActivityLabels
from whenwhere.records import Segment

COLUMNS = ("video", "label", "start", "end")


def recognises(text: str) -> bool:
    return has_columns(text, "video", "start") or has_columns(text, "label", "end")


def read(path: Path) -> ActivityLabels:
    table = read_table(path, COLUMNS)
    labels, splits = table.texts("label"), [split.lower() for split in table.texts("split")]
    starts, ends = (table.numbers(column, math.nan) for column in ("start", "end"))
    timed = (starts == starts) | (ends == ends) | [bool(label) for label in labels]
    table.refuse("start", timed & (starts != starts), "is not a time")
    table.refuse("end", timed & (ends != ends), "is not a time")
    numbers = (starts, ends, table.numbers("score", 1), table.numbers("duration", 0))
    draft = ActivityDraft(path)
    for place, video, label, split, ambiguous, start, end, score, duration in zip(
        table.places(),
        table.texts("video"),
        labels,
        splits,
        table.integers("ambiguous", 0),
        *(column.tolist() for column in numbers),
        strict=True,
    ):
        timeline = draft.video(place, video, duration)
        timeline.split = SPLITS.get(split, timeline.split)
        if math.isnan(start):
            continue
        if ambiguous:
            timeline.ambiguous.append((start, end))
        else:
            draft.add(place, video, label, start, end, score)
    return draft.finish()


def write(labels: ActivityLabels, path: Path) -> None:
    """The four columns, and those others that the labels have something to put in."""
    timelines = labels.videos.values()
    optional = {
        "score": labels.scored,
        "duration": any(timeline.duration for timeline in timelines),
        "split": any(timeline.split for timeline in timelines),
        "ambiguous": any(timeline.ambiguous for timeline in timelines),
    }
    save_table(path, _rows(labels, [*COLUMNS, *filter(optional.get, optional)]))


def write_segments(stream: TextIO, segments: Iterable[Segment], videos: Iterable[str] = ()) -> None:
    """Write results. Any of `videos` with no segment gets an empty row, to show that it was run."""
    write_table(stream, _rows(ActivityLabels.of(segments, videos), [*COLUMNS, "score"]))


def _rows(labels: ActivityLabels, columns: list[str]) -> Iterator[Iterable[str | float | None]]:
    yield columns
    for video, timeline in labels.videos.items():
        rows: list[dict[str, str | float | None]] = [
            {"label": s.label, "start": s.start, "end": s.end, "score": s.score}
            for s in timeline.segments
        ]
        rows += [{"start": start, "end": end} for start, end in timeline.empty]
        rows += [{"start": start, "end": end, "ambiguous": 1} for start, end in timeline.ambiguous]
        for row in rows or [{}]:
            row |= {"video": video, "duration": timeline.duration, "split": timeline.split}
            yield [row.get(column) for column in columns]
