"""Scoring a network on held-out footage, and choosing its threshold there."""

import math
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

import cv2
import numpy as np
import torch

from whenwhere.detectors.decoding import decode
from whenwhere.detectors.letterbox import Letterbox
from whenwhere.evaluation.metrics import coco
from whenwhere.evaluation.metrics.matching import UNMATCHED
from whenwhere.models.detector import DetectorConfig
from whenwhere.nn.tyolov5 import STRIDES, TYolov5
from whenwhere.records import Detections, Floats, Ints
from whenwhere.train.objects.clips import as_input
from whenwhere.train.objects.frame_cache import IGNORE, IGNORE_CLASS, FrameCache

SNIPPET_FRAMES = 6
GAP_SECONDS = 0.1
LOWEST_SCORE = 0.01


class Mistake(NamedTuple):
    frame: tuple[FrameCache, int]
    box: Floats
    label: str
    fault: str


@dataclass(frozen=True)
class Outcome:
    """What was found and what is true in `frames`, which are pairs of a video's cache and a row."""

    labels: Sequence[str]
    frames: list[tuple[FrameCache, int]]
    found: coco.Found
    truth: coco.Truth

    def precisions(self) -> Floats:
        """(classes, 10): AP at each overlap from 0.5 to 0.95. NaN for a class that is absent."""
        return coco.average_precisions(self.found, self.truth, len(self.labels))

    def ap(self) -> float | None:
        return None if self.truth.ignored.all() else float(np.nanmean(self.precisions()))

    def of_classes(self, labels: Collection[str]) -> Self:
        wanted = np.isin(self.labels, list(labels))
        found = coco.Found._make(part[wanted[self.found.classes]] for part in self.found)
        truth = coco.Truth._make(part[wanted[self.truth.classes]] for part in self.truth)
        return replace(self, found=found, truth=truth)

    def above(self, thresholds: Mapping[str, float]) -> Self:
        """With only the boxes that a user would be shown."""
        least = np.array([thresholds.get(label, math.inf) for label in self.labels])
        shown = self.found.scores >= least[self.found.classes]
        return replace(self, found=coco.Found._make(part[shown] for part in self.found))

    def errors(self) -> tuple[Ints, Ints]:
        """The rows of the false boxes in `found`, and of the missed ones in `truth`."""
        matches = self._matches()
        missed = np.setdiff1d(np.flatnonzero(~self.truth.ignored), matches)
        return np.flatnonzero(matches == UNMATCHED), missed

    def operating_point(self) -> tuple[float, float, float] | None:
        """The threshold with the best F1, its precision and its recall."""
        matches = self._matches()
        counted = ~np.append(self.truth.ignored, False)[matches]
        hits, scores = np.cumsum(matches[counted] != UNMATCHED), self.found.scores[counted]
        if not hits.any():
            return None
        claimed, present = np.arange(1, len(hits) + 1), np.sum(~self.truth.ignored)
        best = np.argmax(hits / (claimed + present))
        # Any value down to the next score does as well here, and the middle is the safest.
        threshold = (scores[best] + np.append(scores, LOWEST_SCORE)[best + 1]) / 2
        return round(float(threshold), 3), hits[best] / claimed[best], hits[best] / present

    def mistakes(self, count: int) -> list[Mistake]:
        """The `count` surest false boxes and largest missed ones, at most one each a video."""
        found, truth = self.found, self.truth
        false_rows, missed_rows = self.errors()
        false = [
            Mistake(
                self.frames[found.images[i]],
                found.boxes[i],
                self.labels[found.classes[i]],
                f"false, with a score of {found.scores[i]:.2f}",
            )
            for i in false_rows
        ]
        missed = [
            Mistake(
                self.frames[truth.images[i]],
                truth.boxes[i],
                self.labels[truth.classes[i]],
                "missed",
            )
            for i in missed_rows
        ]
        missed.sort(key=lambda mistake: -np.prod(mistake.box[2:] - mistake.box[:2]))
        return [*_one_per_video(false)[:count], *_one_per_video(missed)[:count]]

    def _matches(self) -> Ints:
        return coco.match(self.found, self.truth, len(self.labels), np.array([0.5]))[:, 0]


def _one_per_video(mistakes: list[Mistake]) -> list[Mistake]:
    firsts: dict[FrameCache, Mistake] = {}
    for mistake in mistakes:
        firsts.setdefault(mistake.frame[0], mistake)
    return list(firsts.values())


@dataclass(frozen=True)
class Validation:
    """Short runs of held-out frames, each a cache and its rows. `labels` name the classes."""

    labels: Sequence[str]
    snippets: list[tuple[FrameCache, list[int]]]
    pixels: float
    bfloat16: bool

    @classmethod
    def spread(
        cls,
        caches: Sequence[FrameCache],
        config: DetectorConfig,
        pixels: float,
        bfloat16: bool,
        longest: int = SNIPPET_FRAMES,
    ) -> Self:
        """About `pixels` in all, evenly from the frames in which a box could be wrong."""
        ends = [(cache, int(row)) for cache in caches for row in np.flatnonzero(cache.checked)]
        ends = [(c, row) for c, row in ends if c.shows_background(row, len(config.labels))] or ends
        frames = pixels / (config.size * min(config.size, config.short_size))
        length = np.mean([min(len(cache), longest) for cache, _ in ends])
        count, snippets = min(len(ends), math.ceil(frames / length)), []
        for i in range(count):
            cache, row = ends[int((i + 0.5) * len(ends) / count)]
            rows = [row]
            for _ in range(longest - 1):
                rows.append(cache.earlier(rows[-1], GAP_SECONDS))
            snippets.append((cache, sorted(set(rows))))
        return cls(config.labels, snippets, pixels, bfloat16)

    def run(self, network: TYolov5, config: DetectorConfig) -> Outcome:
        """What the network finds of any other class is passed over."""
        parts: dict[tuple[FrameCache, int], Detections] = {}
        for cache, rows in self.snippets:
            detected = _detect(network, config, cache, rows, self.bfloat16)
            for row, objects in zip(rows, detected, strict=True):
                if cache.checked[row]:
                    parts.setdefault((cache, row), objects[np.isin(objects.labels, self.labels)])
        objects, frames = Detections.join(*parts.values()), list(parts)
        order = np.argsort(-objects.scores, kind="stable")
        images = np.repeat(range(len(parts)), list(map(len, parts.values())))[order]
        objects = objects[order]
        classes = np.array([self.labels.index(label) for label in objects.labels.tolist()], int)
        found = coco.Found(images, classes, objects.boxes, objects.scores)
        return Outcome(self.labels, frames, found, _truth(frames, len(self.labels)))


def _detect(
    network: TYolov5, config: DetectorConfig, cache: FrameCache, rows: list[int], bfloat16: bool
) -> Iterator[Detections]:
    """Boxes in the cache's pixels, from frames scaled and padded as `detect` does it."""
    letterbox = Letterbox.fit(cache.size, config.longer_side(cache.size), STRIDES[-1])
    scaled = (np.asarray(cv2.resize(cache.image(row), letterbox.inner), np.uint8) for row in rows)
    clip = np.stack([letterbox.pad(image, config.padding) for image in scaled])
    device = next(network.parameters()).device
    with torch.no_grad(), torch.autocast(device.type, torch.bfloat16, bfloat16):
        maps, _ = network(as_input(torch.from_numpy(clip[None]).to(device)))
    for frame in zip(*(level[0].float().cpu().numpy() for level in maps), strict=True):
        objects = decode(frame, config, LOWEST_SCORE)
        yield replace(objects, boxes=letterbox.to_frame(objects.boxes).clip(0, cache.size * 2))


def _truth(frames: list[tuple[FrameCache, int]], classes: int) -> coco.Truth:
    """An ignored region becomes a crowd of each class that it ignores."""
    rows = [
        (image, label, *box, code < 0)
        for image, (cache, row) in enumerate(frames)
        for *box, code in cache.boxes(row)
        for label in (range(classes) if code == IGNORE else [max(code, IGNORE_CLASS - code)])
    ]
    table = np.array(rows).reshape(-1, 7)
    ignored = table[:, 6] > 0
    return coco.Truth(
        table[:, 0].astype(int), table[:, 1].astype(int), table[:, 2:6], ignored, ignored
    )
