"""Detections as text, written frame by frame."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from itertools import count
from pathlib import Path
from typing import NamedTuple, TextIO

import numpy as np

from whenwhere.files import is_image
from whenwhere.labels.table import write_table
from whenwhere.records import NO_TRACK, Detections, Frame

COLUMNS = ("video", "frame", "label", "x", "y", "w", "h", "time", "score", "track")

Write = Callable[[Frame], object]


class _Found(NamedTuple):
    label: str
    score: float
    box: list[float]
    track: int | None

    @property
    def rectangle(self) -> list[float]:
        left, top, right, bottom = self.box
        return [left, top, round(right - left, 2), round(bottom - top, 2)]


def _rows(frame: Frame) -> Iterator[_Found]:
    objects = frame.objects
    scores, boxes = objects.scores.round(5).tolist(), objects.boxes.round(2).tolist()
    tracks = [None if track == NO_TRACK else track for track in objects.tracks.tolist()]
    return map(_Found, objects.labels.tolist(), scores, boxes, tracks)


@contextmanager
def json_lines(stream: TextIO, labels: Sequence[str]) -> Iterator[Write]:
    def write(frame: Frame) -> None:
        line = {
            "source": frame.source,
            "video": frame.video,
            "frame": frame.index,
            "time": round(frame.time, 6),
            "width": frame.width,
            "height": frame.height,
            "inferred": frame.inferred,
            "objects": [found._asdict() for found in _rows(frame)],
        }
        stream.write(json.dumps(line | {"incomplete": True} if frame.incomplete else line) + "\n")
        stream.flush()

    yield write


def read_frames(path: Path) -> Iterator[Frame]:
    """The frames that `json_lines` has just written. Users' files go through `labels`."""
    with path.open(encoding="utf-8") as lines:
        for line in map(json.loads, lines):
            found = [_Found(**each) for each in line["objects"]]
            objects = Detections(
                np.reshape([each.box for each in found], (-1, 4)),
                np.array([each.score for each in found]),
                np.array([each.label for each in found], np.str_),
                np.array([each.track or NO_TRACK for each in found], int),
            )
            line["index"], line["objects"] = line.pop("frame"), objects
            yield Frame(**line)


def table_rows(frame: Frame) -> Sequence[Sequence[str | float | None]]:
    """Plain box labels with time, score and track. An empty frame is a row with no label."""
    place, time = (frame.video, frame.index), round(frame.time, 6)
    rows = [(*place, f.label, *f.rectangle, time, f.score, f.track) for f in _rows(frame)]
    return rows or [(*place, *[None] * 5, time, None, None)]


@contextmanager
def table(stream: TextIO, labels: Sequence[str]) -> Iterator[Write]:
    write_table(stream, [COLUMNS])
    yield lambda frame: write_table(stream, table_rows(frame))


@contextmanager
def coco_results(stream: TextIO, labels: Sequence[str]) -> Iterator[Write]:
    """Frames and classes count from 1. An image named by a number keeps it, as in COCO itself."""
    numbers, separator = count(1), "\n"

    def write(frame: Frame) -> None:
        nonlocal separator
        number = next(numbers)
        numbered = is_image(frame.source) and frame.video.isdecimal()
        for found in _rows(frame):
            result = {
                "image_id": int(frame.video) if numbered else number,
                "category_id": labels.index(found.label) + 1,
                "bbox": found.rectangle,
                "score": found.score,
                "video": frame.video,
                "frame": frame.index,
                "label": found.label,
                "track": found.track,
            }
            stream.write(separator + json.dumps(result))
            separator = ",\n"

    stream.write("[")
    yield write
    stream.write("\n]\n")


FORMATS: dict[str, Callable[[TextIO, Sequence[str]], AbstractContextManager[Write]]] = {
    ".jsonl": json_lines,
    ".json": coco_results,
    ".csv": table,
}
