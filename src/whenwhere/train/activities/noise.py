"""What a new scene does to features, done to them in training."""

import math
from collections.abc import Sequence

import numpy as np

from whenwhere.records import Floats
from whenwhere.train.activities.statistics import Statistics


class Shifts:
    """For a recipe's features, whose networks never saw the labels. `noise` is from 0 to 1.

    Each feature is off by one amount for a whole window. As in ridge regression, that penalises
    all but the directions that many features share, and a wider stream needs more of it.
    """

    def __init__(self, noise: float, statistics: Statistics, streams: Sequence[int]) -> None:
        self._noise, self._deviation = noise, statistics.deviation
        self._shift = np.repeat(np.sqrt(streams, dtype="f4") / 12, streams)

    def __call__(self, features: Floats, rng: np.random.Generator) -> Floats:
        level = self._noise * math.sqrt(rng.uniform())
        return features + level * _jitter(features, self._shift, rng) * self._deviation


class Mistakes:
    """For features made elsewhere, which also fade and confuse classes for a while.

    Their own network was often trained on the training videos, so they are cleaner there than on
    new ones, and a model that never sees them fail never learns to use context. `span` is the
    length of a typical activity, in steps.
    """

    def __init__(self, noise: float, statistics: Statistics, span: float) -> None:
        self._noise, self._statistics, self._span = noise, statistics, span

    def __call__(self, features: Floats, rng: np.random.Generator) -> Floats:
        level = self._noise * math.sqrt(rng.uniform())
        stats, steps = self._statistics, len(features)
        fading = _drift(steps, 1, self._span * 2 ** rng.uniform(-2, 1), rng)
        fade = np.cos(level * (1 + 0.55 * fading))
        spells = self._span * np.array([1 / 8, 1 / 2, 2, 32])
        mistakes = sum(_drift(steps, len(stats.frequency), spell, rng) for spell in spells)
        confusion = (mistakes * np.sqrt(stats.frequency)) @ stats.effects
        noise = level * (1.2 * confusion + _jitter(features, 0.6, rng) * stats.deviation)
        return np.asarray(stats.mean + fade * (features - stats.mean) + noise, np.float32)


def _jitter(features: Floats, shift: Floats | float, rng: np.random.Generator) -> Floats:
    """In deviations: a `shift` that lasts, and more that changes at every step."""
    lasting = shift * rng.standard_normal(features.shape[1], "f4")
    return np.asarray(lasting + 6 * (rng.random(features.shape, "f4") - 0.5))


def _drift(steps: int, columns: int, spell: float, rng: np.random.Generator) -> Floats:
    """Noise from -1 to 1 that takes a new direction every `spell` steps."""
    between, knot = np.modf(np.arange(steps) / max(spell, 1) + rng.uniform())
    knots, rows = rng.uniform(-1, 1, (int(knot[-1]) + 2, columns)), knot.astype(int)
    return np.asarray(knots[rows] + between[:, None] * (knots[rows + 1] - knots[rows]), np.float32)
