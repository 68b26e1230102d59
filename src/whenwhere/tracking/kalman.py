"""A Kalman filter for the centres of boxes, which keep their velocity for a while."""

import numpy as np
from numpy.typing import NDArray

from whenwhere.geometry import centres, corners, sides
from whenwhere.records import Floats

# Lengths are in a box's own size, so that near and far objects behave alike. Both axes share
# one covariance: that of the position, between position and velocity, and of the velocity.
MOTION = np.dtype(
    [("centre", float, 2), ("velocity", float, 2), ("sides", float, 2), ("covariance", float, 3)]
)
Motion = NDArray[np.void]

JITTER = 0.06
FIRST_SPEED = 2.0
# How much velocity changes in a second: at rest, and as a share of the speed.
RESTING_CHANGE, MOVING_CHANGE = 0.15, 0.35
# What is not seen is expected to slow down over this time.
COASTING_SECONDS = 4.0
SIDES_SECONDS = 0.25
# How far two tracks of one object differ, beyond what their filters allow.
PLACE_SLACK, SPEED_SLACK = 0.15, 0.3


def start(boxes: Floats) -> Motion:
    motion = np.zeros(len(boxes), MOTION)
    motion["centre"], motion["sides"] = centres(boxes), sides(boxes).clip(1)
    motion["covariance"] = JITTER**2, 0, FIRST_SPEED**2
    return motion


def predict(motion: Motion, seconds: Floats) -> Motion:
    """Where each is expected so many `seconds` later."""
    travel = -COASTING_SECONDS * np.expm1(-seconds / COASTING_SECONDS)
    noise = (RESTING_CHANGE + MOVING_CHANGE * speeds(motion)) ** 2 * seconds
    pp, pv, vv = motion["covariance"].T
    later = motion.copy()
    later["centre"] += motion["velocity"] * travel[:, None]
    later["covariance"][:, 0] = pp + travel * (2 * pv + travel * (vv + noise / 3))
    later["covariance"][:, 1] = pv + travel * (vv + noise / 2)
    later["covariance"][:, 2] = vv + noise
    return later


def correct(expected: Motion, boxes: Floats, seconds: Floats) -> Motion:
    """Take a box for each, `seconds` after its last."""
    motion, new_sides = expected.copy(), sides(boxes).clip(1)
    surprise = centres(boxes) - motion["centre"]
    # A box that changes shape is partly hidden, or holds two objects, so its centre says less.
    reshaped = np.abs(new_sides - motion["sides"]).max(axis=1) / _size(motion)
    pp, pv, _ = motion["covariance"].T
    total = pp + JITTER**2 + (reshaped / 2) ** 2
    motion["centre"] += (pp / total)[:, None] * surprise
    motion["velocity"] += (pv / total)[:, None] * surprise
    motion["covariance"] -= np.column_stack([pp * pp, pp * pv, pv * pv]) / total[:, None]
    motion["sides"] -= np.expm1(-seconds / SIDES_SECONDS)[:, None] * (new_sides - motion["sides"])
    return motion


def follow_camera(motion: Motion, affine: Floats) -> None:
    """Move with the picture, by a 2x3 `affine` that shifts, turns and zooms."""
    motion["centre"] = motion["centre"] @ affine[:, :2].T + affine[:, 2]
    motion["sides"] *= np.hypot(*affine[0, :2])


def speeds(motion: Motion) -> Floats:
    return np.asarray(np.hypot(*motion["velocity"].T) / _size(motion))


def as_boxes(motion: Motion) -> Floats:
    return corners(np.hstack([motion["centre"], motion["sides"]]))


def agreement(a: Motion, b: Motion) -> Floats:
    """The log of how likely each pair is one object, by place and by velocity."""
    spread = a["covariance"] + b["covariance"] + (PLACE_SLACK**2, 0, SPEED_SLACK**2)
    area = _size(a) * _size(b)
    place = ((a["centre"] - b["centre"]) ** 2).sum(axis=1) / area / spread[:, 0]
    velocity = ((a["velocity"] - b["velocity"]) ** 2).sum(axis=1) / area / spread[:, 2]
    # The tails are those of Student's t, since people do turn and stop.
    strayed = 3 * np.log1p(place / 4) + 2 * np.log1p(velocity / 4)
    return np.asarray(-strayed - 0.7 * np.log(spread[:, 0]))


def _size(motion: Motion) -> Floats:
    return np.asarray(np.sqrt(motion["sides"].prod(axis=1)))
