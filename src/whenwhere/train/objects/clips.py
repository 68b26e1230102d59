"""Batches of short, augmented clips.

Where objects are small, whole frames would spend nearly all of the arithmetic on background. So a
clip is a mosaic of windows, most of them aimed at an object. Small crops would do that too, but a
network trained on them leans on their borders, and goes wild in the middle of a whole frame.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor

from whenwhere.models.detector import DetectorConfig
from whenwhere.records import Floats, Ints, Pixels
from whenwhere.tracking.key_frames import STILL_GAP_SECONDS
from whenwhere.train.objects import augmentation as augment
from whenwhere.train.objects.frame_cache import FrameCache

AIMED = 0.7  # The share of views that are sure to hold an object.
LONG_GAPS = 0.03
LEAST_SOURCES = 16
MOST_FAVOURED = 4
LEAST_REFITTED_SIDE = 8
CLOSE_UPS, MOST_ENLARGED = 0.12, 3

Tile = tuple[Pixels, list[Floats]]


class Source(NamedTuple):
    cache: FrameCache
    rows: list[int]
    images: dict[int, Pixels]


@dataclass(frozen=True)
class Clips:
    """Clips of `length` frames, `crop` pixels square, whose frames are up to `gap_seconds` apart.

    A mosaic has up to `grid` rows and columns.
    """

    caches: Sequence[FrameCache]
    config: DetectorConfig
    settings: augment.Augmentation
    crop: int
    grid: int
    length: int
    gap_seconds: float

    @cached_property
    def ends(self) -> Ints:
        """The cache and row of each labelled frame. A clip ends on one of them."""
        rows = [np.flatnonzero(cache.checked) for cache in self.caches]
        caches = np.repeat(np.arange(len(rows)), [len(each) for each in rows])
        return np.column_stack([caches, np.concatenate(rows)])

    @cached_property
    def rarity(self) -> Floats:
        """How much each class is favoured for having few boxes."""
        codes = np.concatenate([boxes[:, 4] for cache in self.caches for boxes in cache.labelled])
        counts = np.bincount(codes[codes >= 0].astype(int), minlength=len(self.config.labels))
        return np.asarray(np.sqrt(counts.max() / counts.clip(1)).clip(1, MOST_FAVOURED))

    @cached_property
    def chances(self) -> Floats:
        """Those of `ends` being drawn to fill a mosaic, by the rarest class in each and its set."""
        rarity = self.rarity.tolist()
        frames = (
            self.caches[cache].labelled[row][:, 4].tolist() for cache, row in self.ends.tolist()
        )
        weights = [max((rarity[int(k)] for k in codes if k >= 0), default=1) for codes in frames]
        weighed = np.array([cache.weight for cache in self.caches])[self.ends[:, 0]] * weights
        return np.asarray(weighed / weighed.sum())

    @property
    def sources(self) -> int:
        """How many sources are decoded for a clip. Each is seen in about four windows."""
        return self.grid**2 // 4

    def __len__(self) -> int:
        """So many clips decode as many frames as there are labelled ones."""
        return -(-len(self.ends) // (self.length * self.sources))

    def batch(self, indices: Ints, rng: Generator) -> tuple[Tensor, Tensor]:
        """Pixels (B, T, H, W, 3), and rows of a box, its class and its frame among B * T."""
        span = self.length * self.sources
        own = indices * span + rng.integers(span, size=len(indices))
        wanted = max(len(own) * self.sources, min(LEAST_SOURCES, len(own) * self.grid**2))
        extra = rng.choice(len(self.ends), wanted - len(own), p=self.chances)
        # Mosaic and mixup take their other clips from the batch, which spares most of the decoding.
        pool = [self._source(end % len(self.ends), rng) for end in (*own, *extra)]
        clips, boxes = zip(*(self._clip(each, pool, rng) for each in pool[: len(own)]), strict=True)
        frames = [inside for clip in boxes for inside in clip]
        places = np.repeat(np.arange(len(frames)), [len(inside) for inside in frames])
        targets = np.column_stack([np.concatenate(frames), places])
        return torch.from_numpy(np.stack(clips)), torch.from_numpy(targets).float()

    def _source(self, end: int, rng: Generator) -> Source:
        """Walk back from a labelled frame by uneven gaps, as between key frames."""
        cache, rows = self.caches[self.ends[end, 0]], [int(self.ends[end, 1])]
        pace = self.gap_seconds * rng.random()
        while len(rows) < self.length:
            longest = STILL_GAP_SECONDS if pace and rng.random() < LONG_GAPS else pace
            rows.insert(0, cache.earlier(rows[0], longest * rng.uniform(0.5, 1)))
        return Source(cache, rows, {row: cache.image(row) for row in set(rows)})

    def _clip(self, source: Source, pool: list[Source], rng: Generator) -> Tile:
        clip, boxes = self._mosaic(source, pool, rng)
        if rng.random() < self.settings.mixup:
            other, more = self._mosaic(pool[rng.integers(len(pool))], pool, rng)
            share = np.float32(rng.beta(32, 32))
            clip = np.rint(share * clip + (1 - share) * other).astype(np.uint8)
            boxes = [np.vstack(pair) for pair in zip(boxes, more, strict=True)]
        if not self.settings.refit:
            clip = augment.shift_colours(clip, self.settings, rng)
        return clip, boxes

    def _mosaic(self, source: Source, pool: list[Source], rng: Generator) -> Tile:
        """Clips that play side by side (figure 4), or else one alone."""
        side = self.crop
        if rng.random() >= self.settings.mosaic:
            return self._view(source, (side, side), rng)
        counts = self.settings.pictures or [rows**2 for rows in range(2, self.grid + 1)]
        tiles = augment.draw_tiles(int(rng.choice(counts)), side, rng)
        sources = [pool[i] for i in np.resize(rng.permutation(len(pool)), len(tiles))]
        sources[rng.integers(len(tiles))] = source
        clip = np.empty((self.length, side, side, 3), np.uint8)
        parts = []
        for each, (left, top, right, bottom) in zip(sources, tiles, strict=True):
            pixels, boxes = self._view(each, (right - left, bottom - top), rng)
            clip[:, top:bottom, left:right] = pixels
            parts.append([inside + np.array([left, top, left, top, 0]) for inside in boxes])
        return clip, [np.concatenate(frame) for frame in zip(*parts, strict=True)]

    def _view(self, source: Source, size: tuple[int, int], rng: Generator) -> Tile:
        """One source, seen through a window of `size`."""
        cache, rows, images = source
        upright, turn = augment.draw_turn(self.settings, size, rng)
        zoom, least_side = self.config.longer_side(cache.size) / max(cache.size), 0
        coarse = rng.random() < self.settings.coarse
        if self.settings.refit:
            zoom = _refitted_zoom(cache, rows[-1], upright, rng)
            least_side = LEAST_REFITTED_SIDE * (2 if coarse else 1)
        geometry = augment.draw_geometry(self.settings, zoom, rng)
        focus, place = self._aim(cache, rows[-1], np.array(upright), geometry.diagonal()[:2], rng)
        before, after = geometry @ augment.translation(-focus), turn @ augment.translation(place)
        matrices = [after @ before] * self.length
        if self.length > 1 and (len(cache) == 1 or rng.random() < self.settings.pan):
            motion = augment.draw_camera_motion(self.length, self.crop, rng)
            matrices = [after @ moved @ before for moved in motion]
        clip, boxes = np.empty((self.length, *size[::-1], 3), np.uint8), []
        for t, (row, matrix) in enumerate(zip(rows, matrices, strict=True)):
            clip[t] = augment.warp(images[row], matrix, size, self.config.padding, coarse)
            boxes.append(augment.warp_boxes(cache.boxes(row), matrix, size, least_side))
        if self.settings.refit:
            clip = augment.shift_colours(clip, self.settings, rng)
        augment.spoil_frames(clip, boxes, self.settings, rng)
        return clip, boxes

    def _aim(
        self, cache: FrameCache, row: int, window: Ints, scales: Floats, rng: Generator
    ) -> tuple[Floats, Floats]:
        """A point of the frame, and where in the window it is to appear. A flip scales by -1."""
        boxes, zoom = cache.boxes(row), abs(scales)
        objects = boxes[boxes[:, 4] >= 0]
        if len(objects) and rng.random() < AIMED:
            weights = self.rarity[objects[:, 4].astype(int)].cumsum()
            box = objects[weights.searchsorted(weights[-1] * rng.random())]
            margin = np.minimum((box[2:4] - box[:2]) * zoom, window) / 2
            focus, place = (box[:2] + box[2:4]) / 2, margin + rng.random(2) * (window - 2 * margin)
            # The frame fills the window as far as it can, but for a little of the padding.
            lead = zoom * np.where(scales > 0, focus, cache.size - focus)
            spare = window - zoom * cache.size
            low, high = np.minimum(spare, 0) - 0.1 * window, np.maximum(spare, 0) + 0.1 * window
            return focus, lead + (place - lead).clip(low, high)
        # Reaching a little past the frame shows the network the padding that it meets in use.
        margin = np.minimum(0.4 * window / zoom, np.divide(cache.size, 2))
        return margin + rng.random(2) * (cache.size - 2 * margin), window / 2


def _refitted_zoom(cache: FrameCache, row: int, window: tuple[int, int], rng: Generator) -> float:
    """Mostly the frame fills the window, up to 2.5 times over. Now and then one object does."""
    filling, boxes = np.divide(window, cache.size).max(), cache.boxes(row)
    sides = (boxes[:, 2:4] - boxes[:, :2])[boxes[:, 4] >= 0].clip(1)
    if len(sides) and rng.random() < CLOSE_UPS:
        close = rng.uniform(0.6, 1.1) * np.divide(window, sides).min(axis=1).min()
        return float(max(filling, min(close, MOST_ENLARGED)))
    return float(filling * 2.5 ** max(rng.uniform(-0.8, 1), 0))


def as_input(pixels: Tensor) -> Tensor:
    """Bytes (B, T, H, W, 3) as the network takes them. In memory, the channels stay last."""
    return pixels.movedim(-1, 2) / 255
