"""What the labels hold, and the settings that follow from it."""

import logging
import math
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Self

import numpy as np

from whenwhere.arguments import Locations, paths
from whenwhere.datasets.boxes import SCORED, BoxLabels, VideoBoxes
from whenwhere.datasets.loading import read_box_labels
from whenwhere.errors import InputError
from whenwhere.geometry import areas, box_iou
from whenwhere.names import listing
from whenwhere.records import Floats
from whenwhere.train.objects.frame_cache import WHOLLY_MASKED, FrameCache
from whenwhere.train.objects.merging import align, join
from whenwhere.train.split import split_blocks, split_neighbours

log = logging.getLogger(__name__)

LARGEST_SIZE = 640
SMALL_BOX = 20  # In pixels. The network's finest cells are 8 wide.
SMALLEST_CROP = 256
SMALLEST_TILE = 40
VALIDATION_SHARE = 0.15


@dataclass(frozen=True)
class DatasetStats:
    """One or more data sets as one, without their test splits.

    A set that can spare no video for `validation` has the ends `cut` off its videos instead.
    """

    labels: BoxLabels
    sets: dict[Path, BoxLabels]
    training: list[str]
    validation: list[str]
    cut: list[str]
    left_for_test: int

    @classmethod
    def of(cls, data: Locations, seed: int, known: Sequence[str] = ()) -> Self:
        """Classes take the spelling that they have in `known`."""
        read = align({path: read_box_labels(path) for path in paths(data)}, known)
        sets = {path: _without_tests(path, labels) for path, labels in read.items()}
        labels, source = join(list(sets.values())), listing(sets)
        training, validation, cut = _split(list(sets.values()), seed)
        if not any(_classes(labels.clips[name]) for name in training):
            raise InputError(f"{source}: holds no box to train on outside its val and test splits")
        if not (validation or cut):
            raise InputError(f"{source}: has no image to spare for validation; label more of them")
        tests = sum(clip.split == "test" for each in read.values() for clip in each.clips.values())
        return cls(labels, sets, training, validation, cut, tests)

    def check_background(self, known: Collection[str]) -> None:
        """A class that is masked all round its boxes would be seen everywhere, unless `known`."""
        training, shown = set(self.training), set(known)
        for labels in self.sets.values():
            for name in training & labels.clips.keys():
                shown |= _checked_for(name, labels.clips[name], labels.classes)
        if lacking := [label for label in self.labels.classes if label not in shown]:
            raise InputError(
                f"{listing(self.sets)}: no training frame was checked in full for "
                f"{listing(lacking)}, so nothing shows where there is none; check a stretch too"
            )

    @cached_property
    def size(self) -> int:
        """The longer side of the network's input: the footage's, or twice that for small things."""
        longest = [max(clip.known_size(name)) for name, clip in self.labels.clips.items()]
        size = _whole_strides(float(np.median(longest)))
        small = np.median(self.box_sizes(size).max(axis=1)) < SMALL_BOX
        return min(2 * size if small else size, LARGEST_SIZE)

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
        tile = max(large, SMALLEST_TILE)
        crop = _whole_strides(min(max(2.5 * tile, SMALLEST_CROP), size))
        return crop, max(int(crop / tile), 2)

    def divide(
        self, caches: Sequence[FrameCache], classes: Sequence[str]
    ) -> tuple[list[FrameCache], list[FrameCache]]:
        """The caches for training and for validation, with what their set does not label masked.

        A set is drawn by the square root of its size, so a few false alerts count beside a film.
        """
        placed = []
        for labels in self.sets.values():
            own = [cache for cache in caches if cache.name in labels.clips]
            masked = tuple(k for k, label in enumerate(classes) if label not in labels.classes)
            weight = max(sum(int(cache.checked.sum()) for cache in own), 1) ** -0.5
            placed += [replace(cache, masked=masked, weight=weight) for cache in own]
        held, cut = set(self.validation), set(self.cut)
        sides = [r for r in placed if r.name not in held], [r for r in placed if r.name in held]
        for i, cache in enumerate(sides[0]):
            if cache.name in cut and len(rows := np.flatnonzero(cache.checked)) > 1:
                in_a_second = int(np.sum(cache.times[rows] < cache.times[rows[0]] + 1))
                gap = min(in_a_second, len(rows) // 3)
                first, last = split_blocks(len(rows), gap, warn=False)  # The summary says so.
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
        for path, labels in self.sets.items():
            if others := [label for label in self.labels.classes if label not in labels.classes]:
                name = path.absolute().name
                notes.append(f"{name} has no labels for {listing(others)}, which is masked there.")
        if unseen := [label for label in self.labels.classes if not counts[0][label]]:
            notes.append(f"No training box shows {listing(unseen)}, so only its absence is taught.")
        if self.cut:
            notes.append(
                f"Validation takes the end of {listing(self.cut)}, so its scores may flatter."
            )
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


def _without_tests(data: Path, labels: BoxLabels) -> BoxLabels:
    clips = {n: c for n, c in labels.clips.items() if c.split != "test" and len(c.checked)}
    for name, clip in clips.items():
        _check_inside(data, name, clip)
    return labels.select(clips)


def _split(sets: Sequence[BoxLabels], seed: int) -> tuple[list[str], list[str], list[str]]:
    """The names for training, for validation, and for both. Sets may share their footage."""
    clips = {name: clip for labels in sets for name, clip in labels.clips.items()}
    files = {
        name: (clip.video or clip.images[min(clip.images)]).resolve()
        for name, clip in clips.items()
    }
    held = {files[name] for name, clip in clips.items() if clip.split == "val"}
    # Training needs an example of each class, and of its background, whichever set has them.
    lessons = defaultdict[Path, set[str]](set)
    for name, clip in clips.items():
        classes = _classes(clip)
        backgrounds = (f"around {label}" for label in _checked_for(name, clip, classes))
        lessons[files[name]].update(classes, backgrounds)
    cut = []
    for labels in sets:
        if held.isdisjoint(files[name] for name in labels.clips):
            shown = {name: lessons[files[name]] for name in labels.clips}
            spared = split_neighbours(shown, seed, VALIDATION_SHARE)
            held.update(files[name] for name in spared)
            cut += [name for name, clip in labels.clips.items() if not (spared or clip.still)]
    training = [name for name in clips if files[name] not in held]
    validation = [name for name in clips if files[name] in held]
    return training, validation, [name for name in cut if files[name] not in held]


def _checked_for(name: str, clip: VideoBoxes, classes: Collection[str]) -> set[str]:
    """Those of the `classes` whose masks leave some of the background in some frame."""
    size, masks, checked = clip.known_size(name), clip.roles != SCORED, set(classes)
    for label in set(clip.objects.labels[masks].tolist()):
        own = masks & (clip.objects.labels == label)
        shares = areas(clip.objects.boxes[own].clip(0, size * 2)) / math.prod(size)
        covered = np.bincount(clip.frames[own], shares, minlength=clip.checked[-1] + 1)
        if covered[clip.checked].min() >= WHOLLY_MASKED:
            checked.discard(label)
    return checked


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
