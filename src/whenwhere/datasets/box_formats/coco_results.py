"""COCO results: a list of scored boxes. `detect` adds `video`, `frame` and `label` to each."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import with_config

from whenwhere.datasets.box_draft import BoxDraft, Id
from whenwhere.datasets.box_formats.coco import ImageId
from whenwhere.datasets.boxes import corners
from whenwhere.datasets.documents import LENIENT, Many, columns, read_json
from whenwhere.errors import InputError

SUFFIXES = (".json",)


@with_config(LENIENT)
@dataclass(slots=True)
class Result:
    bbox: tuple[float, float, float, float]
    score: float
    image_id: ImageId | None = None
    category_id: int | None = None
    video: str | None = None
    frame: Id = 0
    label: str | None = None
    track: Id | None = None


def recognises(path: Path, text: str) -> bool:
    # In Label Studio's exports, `bbox` may be the name of a tool.
    boxed = re.search(r'"bbox"\s*:(?!\s*\[\s*[]{])|\A\s*\[\s*\]', text)
    return text.lstrip()[:1] == "[" and bool(boxed)


def read(path: Path, draft: BoxDraft) -> None:
    results = read_json(path, Many[Result])
    images: Mapping[Any, tuple[str, int]] = draft.truth.image_ids if draft.truth else {}
    classes: Mapping[Any, str] = draft.truth.category_ids if draft.truth else {}
    videos, frames, labels = [], [], []
    for row, result in enumerate(results):
        place = (result.video, result.frame) if result.video else images.get(result.image_id)
        label = result.label or classes.get(result.category_id)
        if place is None or not (label or (classes and result.category_id is not None)):
            field = "category_id" if place else "image_id"
            raise InputError(
                f"{path}, [{row}]: {field} {getattr(result, field)} is not in the truth; "
                "give the COCO file that these ids come from, or add video, frame and label"
            )
        videos.append(place[0])
        frames.append(place[1])
        labels.append(label or f"category {result.category_id}")
    boxes, scores, tracks = columns(results, "bbox", "score", "track")
    draft.add(lambda i: f"{path}, [{i}]", videos, frames, labels, corners(boxes), scores, tracks)
    for video in set(videos):
        draft.clips[video].whole = True
