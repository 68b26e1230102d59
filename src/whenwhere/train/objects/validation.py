"""Scoring a network on held-out footage, and choosing its threshold there."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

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

    def mistakes(self, threshold: float, count: int) -> list[Mistake]:
        """The `count` surest false boxes and largest missed ones, at most one each a video."""
        found, truth, matches = self.found, self.truth, self._matches()
        shown = found.scores >= threshold
        false = [
            Mistake(
                self.frames[found.images[i]],
                found.boxes[i],
                self.labels[found.classes[i]],
                f"false, with a score of {found.scores[i]:.2f}",
            )
            for i in np.flatnonzero(shown & (matches == UNMATCHED))
        ]
        missed = [
            Mistake(
                self.frames[truth.images[i]],
                truth.boxes[i],
                self.labels[truth.classes[i]],
                "missed",
            )
            for i in np.setdiff1d(np.flatnonzero(~truth.ignored), matches[shown])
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


def validate(
    network: TYolov5,
    config: DetectorConfig,
    caches: Sequence[FrameCache],
    pixels: float,
    bfloat16: bool,
) -> Outcome:
    """Run snippets of whole frames, spread evenly over `caches`, until about `pixels` are seen."""
    frames, parts = [], []
    seen: set[tuple[FrameCache, int]] = set()
    for cache, rows in _snippets(
        caches, pixels / (config.size * min(config.size, config.short_size))
    ):
        for row, objects in zip(rows, _detect(network, config, cache, rows, bfloat16), strict=True):
            if cache.checked[row] and (cache, row) not in seen:
                seen.add((cache, row))
                frames.append((cache, row))
                parts.append(objects)
    objects = Detections.join(*parts)
    order = np.argsort(-objects.scores, kind="stable")
    images, objects = np.repeat(range(len(parts)), list(map(len, parts)))[order], objects[order]
    classes = np.array([config.labels.index(label) for label in objects.labels.tolist()], int)
    found = coco.Found(images, classes, objects.boxes, objects.scores)
    return Outcome(config.labels, frames, found, _truth(frames, len(config.labels)))


def _snippets(
    caches: Sequence[FrameCache], frames: float
) -> Iterator[tuple[FrameCache, list[int]]]:
    ends = [(cache, int(row)) for cache in caches for row in np.flatnonzero(cache.checked)]
    length = np.mean([min(len(cache), SNIPPET_FRAMES) for cache, _ in ends])
    count = min(len(ends), math.ceil(frames / length))
    for i in range(count):
        cache, row = ends[int((i + 0.5) * len(ends) / count)]
        rows = [row]
        for _ in range(SNIPPET_FRAMES - 1):
            rows.append(cache.earlier(rows[-1], GAP_SECONDS))
        yield cache, sorted(set(rows))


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
