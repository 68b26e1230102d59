"""Made-up pictures, on which a new model must answer as the old one did.

The old model's own training pictures are gone, and new footage seldom shows all that it knows.
Heaps of random shapes, or "dead leaves", stir the same features as photos (Baradad et al. 2021).
"""

from collections.abc import Sequence

import cv2
import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor

from whenwhere.models.detector import Level
from whenwhere.records import Ints, Pixels
from whenwhere.train.objects.alignment import by_anchor
from whenwhere.train.objects.clips import Clips
from whenwhere.train.objects.frame_cache import IGNORE

SHAPES = 60, 400
GRAINS = 8, 32, 128  # The cells along a side of each layer of noise.


def rehearsing_batch(
    clips: Clips, count: int, indices: Ints, rng: Generator
) -> tuple[Tensor, Tensor]:
    """A batch of single frames that ends with `count` made-up ones, which have no labels."""
    pixels, targets = clips.batch(indices, rng)
    made = torch.from_numpy(np.stack([dead_leaves(clips.crop, rng) for _ in range(count)]))
    masks = [[0, 0, clips.crop, clips.crop, IGNORE, len(pixels) + i] for i in range(count)]
    return torch.cat([pixels, made[:, None]]), torch.cat([targets, targets.new_tensor(masks)])


def rehearsal_loss(
    maps: Sequence[Tensor], before: Sequence[Tensor], count: int, levels: Sequence[Level]
) -> Tensor:
    """On the last `count` frames, every logit counts: nothing there is found for sure."""
    total = maps[0].new_zeros(())
    for pair in zip(maps, before, strict=True):
        now, then = (by_anchor([raw[-count:]], levels) for raw in pair)
        total = total + (now[:, : then.shape[1]] - then).square().mean()
    return total


def dead_leaves(side: int, rng: Generator) -> Pixels:
    """Small shapes upon ever fewer large ones, mostly upright, and from grey to gaudy."""
    count, saturation = int(rng.integers(*SHAPES)), rng.random() ** 1.5
    lengths = 6 * rng.uniform(0.7, 1.6) / (np.sort(rng.random(count)) + 0.02)
    greys, hues = rng.uniform(0, 255, (count + 1, 1)), rng.uniform(0, 255, (count + 1, 3))
    ground, *colours = (greys + saturation * (hues - greys)).tolist()
    image = np.full((side, side, 3), ground, np.float32)
    for length, colour in zip(lengths.tolist(), colours, strict=True):
        stretch = rng.lognormal(0, 0.6)
        centre = rng.uniform(0, side), rng.uniform(0, side)
        shape = centre, (length * stretch, length / stretch), rng.normal(0, 25)
        if rng.random() < 0.5:
            cv2.ellipse(image, shape, colour, cv2.FILLED)
        else:
            cv2.fillConvexPoly(image, cv2.boxPoints(shape).astype(np.int32), colour)
    for cells in GRAINS:
        noise = rng.uniform(0, 18) * rng.standard_normal((cells, cells), np.float32)
        image += cv2.resize(noise, (side, side))[..., None]
    return cv2.GaussianBlur(image, (0, 0), rng.uniform(0.4, 1.2)).clip(0, 255).astype(np.uint8)
