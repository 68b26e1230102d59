"""What cameras, detectors and trackers do to a person's sightings, done to them in training."""

import numpy as np

from whenwhere.features.details import GROUPS
from whenwhere.features.sightings import (
    BOTTOM,
    BOX,
    COLUMNS,
    FLOWS,
    LEFT,
    RIGHT,
    SEEN,
    SINKING,
    STIRRING,
    TOP,
)
from whenwhere.records import Floats

# In which share of the samples each happens.
HIDDEN, MERGED, SWAPPED, MISSED, PASSED, SLOW = 0.3, 0.15, 0.2, 0.35, 0.3, 0.15
UNTOLD = 0.2


def add_glitches(sightings: Floats, rng: np.random.Generator) -> Floats:
    """None of them changes what the person does."""
    rows, steps = sightings.copy(), len(sightings)
    boxes = rows[:, BOX]
    width, height = boxes[:, RIGHT] - boxes[:, LEFT], boxes[:, BOTTOM] - boxes[:, TOP]
    length = np.maximum(width, height)

    def spell(chance: float) -> slice:
        start = rng.integers(steps) if rng.random() < chance else steps
        return slice(start, start + int(2 ** rng.uniform(0, 5.5)))

    at = spell(HIDDEN)  # By furniture or other people: mostly from below, or from a side.
    edge = rng.choice([BOTTOM, BOTTOM, BOTTOM, LEFT, RIGHT, TOP])
    onset = np.minimum(np.arange(1, len(boxes[at]) + 1) / rng.uniform(1, 4), 1)
    inward = {LEFT: width, TOP: 0.7 * height, RIGHT: -width, BOTTOM: -1.1 * height}[edge]
    boxes[at, edge] += rng.uniform(0.1, 0.7) * onset * inward[at]
    at = spell(MERGED)  # With a neighbour, a trolley or a shadow.
    boxes[at, RIGHT] += rng.uniform(0.1, 0.6) * length[at]
    at = spell(SWAPPED)  # For someone else near by.
    middles = np.tile((boxes[at, :2] + boxes[at, 2:]) / 2, 2)
    shift = np.tile(rng.normal(0, 0.25, 2), 2) * length[at, None]
    boxes[at] = middles + (boxes[at] - middles) * np.tile(2 ** rng.normal(-0.2, 0.4, 2), 2) + shift
    boxes += rng.uniform(0.003, 0.025) * length[:, None] * rng.standard_t(4, (steps, 4))

    rows[:, FLOWS] *= rng.uniform(0.6, 1.3)
    at = spell(PASSED)  # Someone else's motion.
    others = rng.normal(0, 0.1)
    rows[at, SINKING] += others * length[at]
    rows[at, STIRRING] += np.hypot(others, rng.uniform(0, 0.7)) * length[at]
    noise = rng.uniform(0, 0.06) * length * rng.standard_normal(steps)
    rows[:, SINKING] += noise
    rows[:, STIRRING] += np.abs(noise)

    rows[spell(MISSED), SEEN] = 0
    rows[rng.random(steps) < 0.3 * rng.random() ** 4, SEEN] = 0
    rows[0, SEEN] = 1
    renewed = rows[:, SEEN] > 0
    if rng.random() < SLOW:  # Down to two frames a second, between which flow is short.
        fresh = np.diff(np.floor(np.arange(steps) / rng.uniform(1, 2.5)), prepend=-1) > 0
        rows[:, FLOWS] *= fresh[:, None] * rng.uniform(0.5, 1.5)
        renewed &= fresh
    rows[:, BOX] = boxes[np.maximum.accumulate(np.where(renewed, np.arange(steps), 0))]
    return rows


def blur_details(sightings: Floats, spread: Floats, rng: np.random.Generator) -> Floats:
    """Other clothes and walls shift all details for good, and any group may tell nothing.

    `spread` is their mean and deviation.
    """
    if not spread.size:
        return sightings
    (mean, deviation), details = spread, sightings[:, COLUMNS:]
    kept = np.repeat(rng.random(len(GROUPS)) > UNTOLD, GROUPS)
    noise = rng.standard_normal(len(mean)) + rng.standard_normal(details.shape)
    details = np.where(kept, details, mean) + rng.uniform() * noise * deviation
    return np.column_stack([sightings[:, :COLUMNS], details])
