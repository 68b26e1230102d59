"""Detections as text, written frame by frame."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TextIO

from whenwhere.datasets.table import write_table
from whenwhere.files import is_image
from whenwhere.records import NO_TRACK, Frame

COLUMNS = ("video", "frame", "label", "x", "y", "w", "h", "time", "score", "track")

# One frame's results, as JSON lines hold them. The other formats are written from these.
Line = dict[str, Any]
Write = Callable[[Line], object]


def as_line(frame: Frame) -> Line:
    objects = frame.objects
    scores, boxes = objects.scores.round(5).tolist(), objects.boxes.round(2).tolist()
    rows = zip(objects.labels.tolist(), scores, boxes, objects.tracks.tolist(), strict=True)
    line = {
        "source": frame.source,
        "video": frame.video,
        "frame": frame.index,
        "time": round(frame.time, 6),
        "width": frame.width,
        "height": frame.height,
        "inferred": frame.inferred,
        "objects": [
            {"label": label, "score": score, "box": box, "track": None if id == NO_TRACK else id}
            for label, score, box, id in rows
        ],
    }
    return line | {"incomplete": True} if frame.incomplete else line


def _rectangle(box: list[float]) -> list[float]:
    left, top, right, bottom = box
    return [left, top, round(right - left, 2), round(bottom - top, 2)]


@contextmanager
def json_lines(stream: TextIO, labels: Sequence[str]) -> Iterator[Write]:
    yield lambda line: print(json.dumps(line), file=stream, flush=True)


def table_rows(line: Line) -> Sequence[Sequence[str | float | None]]:
    """Plain box labels with time, score and track. An empty frame is a row with no label."""
    place, time = (line["video"], line["frame"]), line["time"]
    rows = [
        (*place, found["label"], *_rectangle(found["box"]), time, found["score"], found["track"])
        for found in line["objects"]
    ]
    return rows or [(*place, *[None] * 5, time, None, None)]


@contextmanager
def table(stream: TextIO, labels: Sequence[str]) -> Iterator[Write]:
    write_table(stream, [COLUMNS])
    yield lambda line: write_table(stream, table_rows(line))


@contextmanager
def coco_results(stream: TextIO, labels: Sequence[str]) -> Iterator[Write]:
    """Frames and classes count from 1. An image named by a number keeps it, as in COCO itself."""
    video, before, number, separator = "", 0, 0, "\n"

    def write(line: Line) -> None:
        nonlocal video, before, number, separator
        if line["video"] != video:
            video, before = line["video"], number
        number = before + line["frame"] + 1
        numbered = is_image(line["source"]) and video.isdecimal()
        for found in line["objects"]:
            result = {
                "image_id": int(video) if numbered else number,
                "category_id": labels.index(found["label"]) + 1,
                "bbox": _rectangle(found["box"]),
                "score": found["score"],
                "video": video,
                "frame": line["frame"],
                "label": found["label"],
                "track": found["track"],
            }
            stream.write(separator + json.dumps(result))
            separator = ",\n"

    stream.write("[")
    yield write
    stream.write("\n]\n")


FORMATS = {".jsonl": json_lines, ".json": coco_results, ".csv": table}
