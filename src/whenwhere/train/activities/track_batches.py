"""Batches of people's tracks, and their loss where the labels do not say who acts."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional as F
from torch.nn.utils.rnn import pad_sequence

from whenwhere.features.sightings import COLUMNS, FLOWS, SEEN, describe
from whenwhere.records import Bools, Floats, Ints
from whenwhere.train.activities.batches import STRETCH
from whenwhere.train.activities.data import Example
from whenwhere.train.activities.glitches import add_glitches, blur_details
from whenwhere.train.activities.simulation import simulate

WINDOW_STEPS = 150
# With fewer in a batch, a few real clips undo what the bundled model knows of glitches.
SIMULATED, SIMULATED_A_BATCH = 3000, 192

# One person's sightings, with the spans (T, K) and what is known (T, K) of a `TrackBatch`.
Row = tuple[Floats, Ints, Bools]


class TrackBatch(NamedTuple):
    """A row is one person. `spans` (B, T, K) numbers each labelled span from 1, across rows."""

    features: Tensor
    spans: Tensor
    known: Tensor
    mask: Tensor


class TrackWindows:
    """Each sample is everyone in a random window, played faster or slower and with glitches.

    Simulated people join each batch for the classes that are a fall, which would forget them.
    `spread` is the mean and deviation of any details.
    """

    def __init__(self, clips: Sequence[Example], is_fall: Bools, spread: Floats) -> None:
        peopled = [clip for clip in clips if clip.present()]
        self.clips = [clip for clip in peopled for _ in range(0, len(clip), WINDOW_STEPS)]
        self._is_fall, self._spread = is_fall, spread

    def batch(self, indices: Ints, rng: np.random.Generator) -> TrackBatch:
        groups = [self._window(self.clips[index], rng) for index in indices]
        if self._is_fall.any():
            real = [sightings for rows in groups for sightings, _, _ in rows]
            groups += [[self._figure(real, rng)] for _ in range(SIMULATED_A_BATCH)]
        samples, numbered = [], 0
        for rows in groups:
            for sightings, spans, known in rows:
                spoilt = blur_details(add_glitches(sightings, rng), self._spread, rng)
                spans = np.where(spans > 0, spans + numbered, 0)
                samples.append((describe(spoilt), spans, known, np.ones(len(known), bool)))
            numbered += max(spans.max() for _, spans, _ in rows)
        columns = ([*map(torch.from_numpy, column)] for column in zip(*samples, strict=True))
        return TrackBatch(*(pad_sequence(column, batch_first=True) for column in columns))

    def _window(self, clip: Example, rng: np.random.Generator) -> list[Row]:
        """It is laid about a person, so that it is never empty."""
        people = clip.present()
        first, sightings = people[rng.integers(len(people))]
        middle = first + int(rng.integers(len(sightings)))
        start = max(min(middle - WINDOW_STEPS // 2, len(clip) - WINDOW_STEPS), 0)
        part = clip.part(range(start, start + WINDOW_STEPS))
        begins = np.diff(part.targets.T, prepend=False) & part.targets.T
        spans = begins.cumsum().reshape(begins.shape).T * part.targets
        known = np.broadcast_to(part.known[:, None], spans.shape)
        speed, rows = STRETCH ** rng.uniform(-0.5, 0.5), []
        for first, sightings in part.present():
            played, steps = _at_speed(sightings, speed)
            rows.append((played, spans[first + steps], known[first + steps]))
        return rows

    def _figure(self, real: Sequence[Floats], rng: np.random.Generator) -> Row:
        """It borrows a real person's details, which then tell nothing of a fall."""
        sightings, falls, known = _simulated(int(rng.integers(SIMULATED)))
        lender = real[int(rng.integers(len(real)))]
        details = lender[np.arange(len(sightings)) % len(lender), COLUMNS:]
        spans, known = np.outer(falls, self._is_fall).astype(int), np.outer(known, self._is_fall)
        return np.column_stack([sightings, details]), spans, known


def best_fit_loss(logits: Tensor, batch: TrackBatch) -> Tensor:
    """Outside a span no one does it. Inside, the person who fits best does, and others may."""
    spans, scores = batch.spans, logits[-1].detach().sigmoid()
    fits = scores.new_zeros(len(spans), int(spans.max()) + 1)
    best = fits.scatter_add(1, spans.flatten(1), scores.flatten(1)).argmax(0)
    rows = torch.arange(len(spans), device=spans.device)[:, None, None]
    counts = batch.known & ((spans == 0) | (best[spans] == rows))
    losses = F.softplus(logits) - (spans > 0) * logits
    return (losses * counts).sum() / batch.known.any(2).sum().clamp(min=1)


@cache
def _simulated(seed: int) -> tuple[Floats, Bools, Bools]:
    return simulate(np.random.default_rng(seed))


def _at_speed(sightings: Floats, speed: float) -> tuple[Floats, Ints]:
    """Played faster or slower, with the step that each new one is nearest to."""
    times = np.arange(0, len(sightings) - 0.999, speed)
    before, steps = times.astype(int), times.round().astype(int)
    after = np.minimum(before + 1, len(sightings) - 1)
    played = sightings[before] + (times % 1)[:, None] * (sightings[after] - sightings[before])
    played[:, SEEN] = sightings[steps, SEEN]
    played[:, FLOWS] *= speed
    return played, steps
