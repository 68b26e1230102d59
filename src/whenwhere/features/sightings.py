"""One person's sightings, and the features of them, which say nothing of the room.

A row of sightings is one step. Lengths are in frame heights, and speeds in those a second.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from whenwhere.records import Floats, Ints

RATE = 5.0
# The columns. A person who is not `SEEN` keeps their last box. `SINKING` and `STIRRING` are how
# fast the pixels about them move: downwards, and in any direction. Any details come after them.
LEFT, TOP, RIGHT, BOTTOM, FRAME_WIDTH, SEEN, SINKING, STIRRING = range(8)
BOX, FLOWS, COLUMNS = slice(LEFT, BOTTOM + 1), slice(SINKING, STIRRING + 1), 8
FEATURES = 17
# How many earlier sightings a step's features depend on.
MEMORY_STEPS = 15
# How long a person who is missed is taken to be where they last were.
BRIDGED_STEPS = 20
EDGE = 0.03


def key_steps(times: Floats) -> Ints:
    """The steps whose boxes are nearest to `times`. A step's box is seen late in it."""
    return np.asarray((np.round(times * RATE).astype(int) - 1).clip(0))


def in_fractions(sightings: Floats) -> Floats:
    """The boxes, in fractions of the frame's width and height."""
    boxes = sightings[:, BOX].copy()
    boxes[:, ::2] /= sightings[:, [FRAME_WIDTH]]
    return boxes


def describe(sightings: Floats) -> Floats:
    """(T, `FEATURES`) in the person's own recent length, and then any details as they are.

    Nothing tells left from right.
    """
    left, top, right, bottom, frame_width, seen, sinking, stirring = sightings.T[:COLUMNS]
    width, height = np.maximum(right - left, 0.01), np.maximum(bottom - top, 0.01)
    length = _recent(np.maximum(width, height)).max(axis=1)
    tops, bottoms, middles = _recent(top), _recent(bottom), _recent((left + right) / 2)
    sunk = _recent(sinking)[:, -7:].sum(axis=1) / RATE
    lengths = [
        height,
        width,
        top - tops.min(axis=1),
        bottom - bottoms.mean(axis=1),
        bottom - bottoms.max(axis=1),
        RATE * (top - tops[:, -2]),
        RATE * (bottom - bottoms[:, -2]),
        RATE * np.abs(middles[:, -1] - middles[:, -2]),
        np.abs(middles[:, -1] - middles[:, -7]),
        sinking,
        stirring,
        sunk,
    ]
    margins = top, 1 - bottom, np.minimum(left, frame_width - right)
    columns = [
        seen,
        np.log(width / height),
        *((1 - margin / EDGE).clip(0, 1) for margin in margins),
        *np.arcsinh(2 * np.array(lengths) / length),
        *sightings.T[COLUMNS:],
    ]
    return np.stack(columns, axis=1, dtype=np.float32)


def _recent(values: Floats) -> Floats:
    """Each step's value after those before it. The first stands for all that came earlier."""
    padded = np.concatenate([np.full(MEMORY_STEPS, values[0]), values])
    return sliding_window_view(padded, MEMORY_STEPS + 1)
