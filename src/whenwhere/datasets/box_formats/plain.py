"""Plain box CSV: `video,frame,label,x,y,w,h`, in pixels from 0, and what `detect` writes as CSV."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import compress
from pathlib import Path

import numpy as np

from whenwhere.datasets.box_draft import BoxDraft, sampled
from whenwhere.datasets.boxes import CROWD, SCORED, BoxLabels, corners
from whenwhere.datasets.documents import head
from whenwhere.datasets.output import Output
from whenwhere.datasets.table import Table, has_columns, read_blocks, read_table, save_table
from whenwhere.limits import MAX_SECONDS
from whenwhere.records import NO_TRACK

SUFFIXES = (".csv", ".tsv")
COLUMNS = ("video", "frame", "label", "x", "y", "w", "h")
_RESULTS_HEADER = ",".join([*COLUMNS, "time", "score", "track"]) + "\n"


def recognises(path: Path, text: str) -> bool:
    return has_columns(text, "x", "y") or has_columns(text, "frame", "label")


def read(path: Path, draft: BoxDraft, timed: bool = False) -> None:
    """Results are `timed`: they must also say when each frame is."""
    if draft.predicted and head(path).startswith(_RESULTS_HEADER):
        for table in read_blocks(path):
            _add(table, draft, timed=True)
        for clip in draft.clips.values():
            clip.whole = False  # `detect` gives a row to each frame that it saw.
    else:
        _add(read_table(path, (*COLUMNS, "time") if timed else COLUMNS), draft, timed)


def _add(table: Table, draft: BoxDraft, timed: bool) -> None:
    videos, labels = table.texts("video"), table.texts("label")
    frames = table.integers("frame", -1)
    boxes = np.stack([table.numbers(side, np.nan) for side in "xywh"], 1)
    filled = np.fromiter(map(bool, labels), bool, len(labels))
    table.refuse("label", ~filled & (boxes[:, 2:] > 0).any(1), "")
    for side, values in zip("xywh", boxes.T, strict=True):
        table.refuse(side, filled & np.isnan(values), "is not a number")
    framed = table.filled("frame")
    table.refuse("frame", (filled | framed) & (frames < 0), "is before the first, which is 0")
    rows = np.flatnonzero(filled)
    if len(rows) and (boxes[rows] <= 1).all() and (boxes[rows] % 1).any():
        table.refuse("w", filled, "is not in pixels, like all the rest; multiply by the frame size")
    draft.add(
        table.places(rows),
        list(compress(videos, filled)),
        frames[rows],
        list(compress(labels, filled)),
        corners(boxes[rows]),
        table.numbers("score", 1)[rows],
        table.integers("track", NO_TRACK)[rows],
        np.where(table.integers("masked", 0), CROWD, SCORED)[rows],
    )

    boxed = defaultdict(set)
    for video, frame in zip(compress(videos, filled), frames[rows].tolist(), strict=True):
        boxed[video].add(frame)
    for row in np.flatnonzero(~filled).tolist():
        frame = int(frames[row]) if framed[row] else None
        draft.clip(table.place(row), videos[row], frame).whole |= frame is None
    # Whoever marks empty frames, or labels every nth, says nothing about the frames with no row.
    for video, seen in boxed.items():
        draft.clips[video].whole |= not draft.clips[video].listed and not sampled(seen)
    if timed:
        times = table.numbers("time")
        far = abs(times) > MAX_SECONDS
        table.refuse("time", far, "is no time in seconds from the video's start")
        timings = defaultdict[str, dict[int, float]](dict)
        for video, frame, time in zip(videos, frames.tolist(), times.tolist(), strict=True):
            timings[video][frame] = time
        for video, own in timings.items():
            draft.add_times(video, list(own.items()))


def write(labels: BoxLabels, out: Output) -> None:
    masked = any((clip.roles == CROWD).any() for clip in labels.clips.values())
    extras = [i for i, wanted in enumerate((labels.scored, labels.tracked, masked), 7) if wanted]
    rows = ([*row[:7], *(row[i] for i in extras)] for row in _rows(labels, out))
    save_table(out.file("boxes.csv"), rows)


def _rows(labels: BoxLabels, out: Output) -> Iterator[tuple[str | float | None, ...]]:
    yield *COLUMNS, "score", "track", "masked"
    for video, clip in labels.clips.items():
        out.footage(video, clip)
        if clip.whole and not clip.length and (not clip.listed or sampled(clip.listed)):
            yield video, *[None] * 9
        for frame, boxes in clip.boxes_by_frame().items():
            for box in boxes:
                track = None if box.track == NO_TRACK else box.track
                yield video, *box[:7], track, 1 if box.role == CROWD else None
            if not boxes and (clip.length or not clip.whole):
                yield video, frame, *[None] * 8
