"""What the labels hold, and the settings that follow from it."""

import logging
import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Self

import numpy as np

from whenwhere.datasets.boxes import SCORED, BoxLabels, VideoBoxes
from whenwhere.datasets.loading import read_box_labels
from whenwhere.errors import InputError
from whenwhere.geometry import areas, box_iou
from whenwhere.records import Floats
from whenwhere.train.objects.frame_cache import FrameCache
from whenwhere.train.split import split_blocks, split_videos

log = logging.getLogger(__name__)

LARGEST_SIZE = 640
SMALLEST_CROP = 256
SMALLEST_TILE = 64
VALIDATION_SHARE = 0.15


@dataclass(frozen=True)
class DatasetStats:
    """Labels without their test split. With no `validation` names, each video gives up its end."""

    labels: BoxLabels
    training: list[str]
    validation: list[str]
    left_for_test: int

    @classmethod
    def of(cls, data: Path, seed: int) -> Self:
        everything = read_box_labels(data)
        clips = {n: c for n, c in everything.clips.items() if c.split != "test" and len(c.checked)}
        for name, clip in clips.items():
            _check_inside(data, name, clip)
        validation = [name for name, clip in clips.items() if clip.split == "val"]
        training = [name for name, clip in clips.items() if clip.split != "val"]
        if not any(_classes(clips[name]) for name in training):
            raise InputError(f"{data}: holds no box to train on outside its val and test splits")
        if not validation:
            shown = {name: _classes(clip) for name, clip in clips.items()}
            training, validation = split_videos(shown, seed, VALIDATION_SHARE)
        if not validation and all(clip.still for clip in clips.values()):
            raise InputError(f"{data}: has no image to spare for validation; label more of them")
        tests = sum(clip.split == "test" for clip in everything.clips.values())
        return cls(everything.select(clips), training, validation, tests)

    @cached_property
    def size(self) -> int:
        """The longer side of the network's input: the footage's own, within reason."""
        longest = [max(clip.known_size(name)) for name, clip in self.labels.clips.items()]
        return min(_whole_strides(float(np.median(longest))), LARGEST_SIZE)

    def box_sizes(self, size: int) -> Floats:
        """The training boxes' widths and heights, with frames scaled to `size`."""
        sizes = []
        for name in self.training:
            clip = self.labels.clips[name]
            boxes = clip.objects.boxes[clip.roles == SCORED] * size / max(clip.known_size(name))
            sizes.append(boxes[:, 2:] - boxes[:, :2])
        return np.concatenate(sizes)

    def nms_overlap(self) -> float:
        """How far two boxes of a class may overlap: no further than the labelled ones need."""
        nearest = [np.zeros(1)]
        for name in self.training:
            clip = self.labels.clips[name]
            for frame in clip.checked[:: len(clip.checked) // 8 + 1]:
                rows = clip.rows(frame)
                objects = clip.objects[rows][clip.roles[rows] == SCORED]
                others = (objects.labels[:, None] == objects.labels) & ~np.eye(
                    len(objects), dtype=bool
                )
                nearest.append((box_iou(objects.boxes, objects.boxes) * others).max(1, initial=0))
        return round(float(np.percentile(np.concatenate(nearest), 99).clip(0.3, 0.5)), 2)

    def mosaic(self, size: int) -> tuple[int, int]:
        """The side of a training crop, and how many tiles that hold most objects fit along it."""
        large = float(np.percentile(self.box_sizes(size).max(axis=1), 90))
        tile = max(1.25 * large, SMALLEST_TILE)
        crop = _whole_strides(min(max(2 * tile, SMALLEST_CROP), size))
        return crop, max(int(crop / tile), 2)

    def divide(self, caches: Sequence[FrameCache]) -> tuple[list[FrameCache], list[FrameCache]]:
        """The caches for training and for validation."""
        held = set(self.validation)
        sides = [r for r in caches if r.name not in held], [r for r in caches if r.name in held]
        for i, cache in enumerate(sides[0] if not held else []):
            if len(rows := np.flatnonzero(cache.checked)) > 1:
                in_a_second = int(np.sum(cache.times[rows] < cache.times[rows[0]] + 1))
                first, last = split_blocks(len(rows), min(in_a_second, len(rows) // 3))
                sides[0][i] = cache[: rows[first[-1]] + 1]
                sides[1].append(cache[rows[last[0]] :])
        return sides

    def describe(self, size: int) -> str:
        """A summary in Markdown, which also reads well in a terminal."""
        clips = self.labels.clips
        sides = [[clips[name] for name in names] for names in (self.training, self.validation)]
        counts = [sum(map(_classes, side), Counter[str]()) for side in sides]
        rows = [
            ("", "training", "validation"),
            ("videos", *(sum(not clip.still for clip in side) for side in sides)),
            ("still images", *(sum(clip.still for clip in side) for side in sides)),
            ("labelled frames", *(sum(len(clip.checked) for clip in side) for side in sides)),
            *((f"{label} boxes", *(c[label] for c in counts)) for label in self.labels.classes),
        ]
        low, middle, high = np.percentile(self.box_sizes(size).max(axis=1), [10, 50, 90])
        notes = [
            f"At an input size of {size}, a typical box is {middle:.0f} pixels long, and most are "
            f"from {low:.0f} to {high:.0f}."
        ]
        if not self.validation:
            notes.append("Validation takes the end of each video, so its scores may flatter.")
        if strides := sorted({clip.stride for clip in clips.values()} - {1}):
            notes.append(
                f"Some videos are labelled only every {' or '.join(map(str, strides[:3]))} frames; "
                "only those frames count in the loss and the score."
            )
        if self.left_for_test:
            notes.append(f"The test split ({self.left_for_test} videos or images) is left out.")
        return table(rows) + "\n\n" + "\n".join(notes)


def table(rows: Sequence[Sequence[object]]) -> str:
    """Markdown, with the first row as the heading and the columns lined up."""
    cells = [[str(cell).replace("|", r"\|") for cell in row] for row in rows]
    widths = [max(3, *map(len, column)) for column in zip(*cells, strict=True)]
    cells.insert(1, ["-" * width for width in widths])
    lines = (" | ".join(map(str.ljust, row, widths)) for row in cells)
    return "\n".join(f"| {line} |" for line in lines)


def _check_inside(data: Path, name: str, clip: VideoBoxes) -> None:
    """A few boxes may have left the picture, as a track's do. Most of them may not."""
    size, boxes = clip.known_size(name), clip.objects.boxes[clip.roles == SCORED]
    unseen = areas(boxes.clip(0, size * 2)) == 0
    if not unseen.any():
        return
    fault = (
        f'{data}: {unseen.sum():,} of the {len(boxes):,} boxes of "{name}", from frame '
        f"{clip.frames[clip.roles == SCORED][unseen][0]} on, are empty or outside its "
        f"{size[0]}x{size[1]} pixels"
    )
    if unseen.sum() > max(len(boxes) / 4, 1):
        raise InputError(f"{fault}; use the footage that was labelled, at the same size")
    log.warning("%s, and are left out", fault)
    clip.keep(areas(clip.objects.boxes.clip(0, size * 2)) > 0)


def _classes(clip: VideoBoxes) -> Counter[str]:
    return Counter(clip.objects.labels[clip.roles == SCORED].tolist())


def _whole_strides(side: float) -> int:
    # Batch norm needs more than one cell on the coarsest map.
    return 32 * max(math.ceil(side / 32), 2)
