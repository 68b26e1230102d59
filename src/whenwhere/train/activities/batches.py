"""Batches of whole videos as the paper takes them, or of augmented windows."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from whenwhere.records import Bools, Floats, Ints
from whenwhere.train.activities.data import Clip
from whenwhere.train.activities.statistics import Statistics

STRETCH = 1.4


class Batch(NamedTuple):
    """`mask` is false on the filler after a short video, and `known` wherever no label counts."""

    features: Tensor
    targets: Tensor
    known: Tensor
    mask: Tensor


class Videos:
    """Each sample is one whole clip."""

    def __init__(self, clips: Sequence[Clip]) -> None:
        self.clips = clips
        self.steps = sum(map(len, clips)) / len(clips)

    def batch(self, indices: Ints, rng: np.random.Generator) -> Batch:
        samples = [self.sample(self.clips[index], rng) for index in indices]
        columns = zip(*((*each, np.ones_like(each[2])) for each in samples), strict=True)
        return Batch(*(pad_sequence(list(map(torch.tensor, c)), batch_first=True) for c in columns))

    def sample(self, clip: Clip, rng: np.random.Generator) -> tuple[Floats, Bools, Bools]:
        return clip.features.read(clip.steps), clip.targets, clip.known


class Windows(Videos):
    """Each sample is a random window, played faster or slower, and spoilt by `noise`.

    Features are often cleaner on the training videos than on new ones, above all when their own
    network was trained there. A model that never sees them fail never learns to use context.
    `span` is the length of a typical activity, in steps.
    """

    def __init__(
        self, clips: Sequence[Clip], window: int, span: float, noise: float, statistics: Statistics
    ) -> None:
        super().__init__([clip for clip in clips for _ in range(math.ceil(len(clip) / window))])
        self.steps = sum(min(len(clip), window) for clip in self.clips) / len(self.clips)
        self.window, self.span, self.noise, self.statistics = window, span, noise, statistics

    def sample(self, clip: Clip, rng: np.random.Generator) -> tuple[Floats, Bools, Bools]:
        speed = STRETCH ** rng.uniform(-1, 1)
        covered = min(math.ceil(self.window * speed), len(clip))
        # Starts past either end are pulled in, or the first and last steps would be seldom seen.
        spare = len(clip) - covered
        start = int(np.clip(rng.integers(-covered // 2, spare + covered // 2 + 1), 0, spare))
        part = clip.part(range(start, start + covered))
        count = min(max(round(covered / speed), 1), self.window)
        rows = ((np.arange(count) + rng.uniform()) * covered / count).astype(int)
        features = part.features.read(part.steps)[rows]
        if self.noise:
            features = self._spoil(features, self.noise * math.sqrt(rng.uniform()), rng)
        return features, part.targets[rows], part.known[rows]

    def _spoil(self, features: Floats, level: float, rng: np.random.Generator) -> Floats:
        """What a new scene does to features: they fade, confuse classes, and shift."""
        stats, (steps, width) = self.statistics, features.shape
        fade = np.cos(
            level * (1 + 0.55 * _drift(steps, 1, self.span * 2 ** rng.uniform(-2, 1), rng))
        )
        spells = self.span * np.array([1 / 8, 1 / 2, 2, 32])
        mistakes = sum(_drift(steps, len(stats.frequency), spell, rng) for spell in spells)
        confusion = (mistakes * np.sqrt(stats.frequency)) @ stats.effects
        shift = 0.6 * rng.standard_normal(width, "f4") + 6 * (
            rng.random((steps, width), "f4") - 0.5
        )
        noise = level * (1.2 * confusion + shift * stats.deviation)
        return np.asarray(stats.mean + fade * (features - stats.mean) + noise, np.float32)


def _drift(steps: int, columns: int, spell: float, rng: np.random.Generator) -> Floats:
    """Noise from -1 to 1 that takes a new direction every `spell` steps."""
    between, knot = np.modf(np.arange(steps) / max(spell, 1) + rng.uniform())
    knots, rows = rng.uniform(-1, 1, (int(knot[-1]) + 2, columns)), knot.astype(int)
    return np.asarray(knots[rows] + between[:, None] * (knots[rows + 1] - knots[rows]), np.float32)
