"""A stick figure's day, as the sightings that a camera somewhere in the room would give."""

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator

from whenwhere.features.sightings import BOTTOM, BOX, BRIDGED_STEPS, FLOWS, RATE, SEEN, TOP
from whenwhere.records import Bools, Floats, Ints

STEPS = 60
# Forward and up, in body lengths, of the head, shoulders, hips, knees, feet and hands.
POSES = {
    "stand": [(0, 0.94), (0, 0.8), (0, 0.52), (0, 0.28), (0, 0.03), (0.05, 0.48)],
    "reach": [(0, 0.94), (0, 0.8), (0, 0.52), (0, 0.28), (0, 0.03), (0.38, 0.8)],
    "stretch": [(0, 0.94), (0, 0.8), (0, 0.52), (0, 0.28), (0, 0.03), (0.05, 1.17)],
    "lean": [(0.27, 0.8), (0.17, 0.72), (-0.05, 0.52), (0, 0.28), (0, 0.03), (0.35, 0.5)],
    "bend": [(0.33, 0.48), (0.2, 0.52), (-0.1, 0.5), (0.02, 0.28), (0, 0.03), (0.28, 0.08)],
    "squat": [(0.1, 0.56), (0.04, 0.44), (-0.12, 0.18), (0.14, 0.25), (0, 0.03), (0.22, 0.25)],
    "kneel": [(0.2, 0.68), (0.2, 0.55), (0.18, 0.28), (0.25, 0.04), (0, 0.03), (0.3, 0.3)],
    "chair": [(-0.2, 0.72), (-0.23, 0.58), (-0.25, 0.3), (0, 0.3), (0, 0.03), (0, 0.38)],
    "stoop": [(0.15, 0.46), (0.02, 0.46), (-0.25, 0.3), (0, 0.3), (0, 0.03), (0.2, 0.05)],
    "floor": [(-0.2, 0.48), (-0.22, 0.35), (-0.25, 0.07), (0, 0.15), (0.05, 0.03), (0, 0.15)],
    "fours": [(0.63, 0.36), (0.5, 0.33), (0.22, 0.3), (0.24, 0.04), (0, 0.03), (0.52, 0.03)],
    "topple": [(0.55, 0.62), (0.45, 0.55), (0.22, 0.42), (0.17, 0.2), (0, 0.03), (0.6, 0.3)],
    "stagger": [(-0.3, 0.68), (-0.28, 0.55), (-0.22, 0.3), (0, 0.26), (0, 0.03), (-0.1, 0.45)],
    "prone": [(0.92, 0.08), (0.78, 0.07), (0.5, 0.07), (0.26, 0.04), (0, 0.04), (0.9, 0.03)],
    "supine": [(-0.75, 0.07), (-0.6, 0.07), (-0.3, 0.06), (-0.06, 0.1), (0.15, 0.04), (-0.4, 0.04)],
    "curled": [(0.55, 0.08), (0.43, 0.12), (0.15, 0.13), (0.25, 0.06), (0, 0.04), (0.45, 0.04)],
    "bed": [(-0.75, 0.37), (-0.6, 0.37), (-0.3, 0.36), (-0.06, 0.37), (0.15, 0.34), (-0.4, 0.35)],
}
# Half the body's width at each joint, and its thickness.
HALF_WIDTHS, RADIUS = np.array([0.01, 0.08, 0.06, 0.05, 0.05, 0.1]), 0.055
# What may follow a pose on purpose, and the least and most seconds that the move takes.
MOVES: dict[str, dict[str, tuple[float, float]]] = {
    "stand": {
        **dict.fromkeys(["stand", "reach", "stretch", "lean"], (0.4, 1.5)),
        **dict.fromkeys(["bend", "squat", "chair"], (0.6, 2)),
        "kneel": (1, 2.5),
    },
    **{pose: {"stand": (0.4, 1.5)} for pose in ("reach", "stretch", "lean", "bend")},
    "squat": {"stand": (0.6, 1.5), "floor": (1.2, 2.5), "fours": (1.2, 2.5)},
    "kneel": {"stand": (1, 2), "fours": (1, 2)},
    "chair": {"stand": (0.8, 2), "stoop": (0.7, 2), "bed": (1.5, 3.5), "chair": (1, 2)},
    "stoop": {"chair": (0.7, 2)},
    "floor": {"squat": (1, 2), "supine": (1.5, 3.5), "floor": (1, 2)},
    "fours": {"kneel": (1, 2), "prone": (1.5, 3)},
    "prone": {"fours": (1, 3), "prone": (1, 2)},
    "curled": {"fours": (1, 3)},
    "supine": {"floor": (1, 3), "supine": (1, 2)},
    "bed": {"chair": (1, 3), "bed": (1, 2)},
}
# The pose that a fall starts from, the one half way, and the last.
FALLS = [
    *[("stand", "topple", "prone")] * 3,
    *[("stand", "stagger", "supine")] * 2,
    ("stand", "squat", "supine"),
    ("stand", "squat", "curled"),
    ("stand", "fours", "prone"),
    ("chair", "fours", "prone"),
    ("chair", "stoop", "curled"),
    ("bed", "bed", "supine"),
]
FALL_SHARE, CUT_SHARE = 0.2, 0.2
FALL_SECONDS = (0.6, 2)
# A fall is labelled until this long after the landing. For as long again, either answer will do.
LYING_SECONDS = 2.5


def simulate(rng: Generator) -> tuple[Floats, Bools, Bools]:
    """A person's sightings, and for each step whether it is a fall and whether that is known."""
    falls, clock = rng.random() < FALL_SHARE, np.arange(STEPS) / RATE
    while True:
        times, poses, fall = _script(rng, falls)
        rows, shown = _film(_body(times, poses, rng), rng, passes=len(times) == 2)
        seen = shown > rng.uniform(0.03, 0.4 if fall else 0.7)
        up, down = (int(each * RATE) for each in fall or (0, 0))
        in_view = seen[:up].any() and seen[up] and min(shown[up], shown[down + 1]) >= 0.3
        if not (in_view if fall else seen.any()):
            continue
        heads = _between(clock, times, np.array([POSES[pose][0][1] for pose in poses]))
        _lose_when_low(seen, heads, 0.3 if fall else 0.1, rng)
        if not fall:
            _leave(rows, seen, shown, rng)
        steps = _follow(rows, seen)
        # A clip may start or stop at any moment, also right beside a fall.
        if rng.random() < CUT_SHARE:
            steps = steps[steps >= (up if fall else rng.integers(STEPS))]
        if rng.random() < CUT_SHARE:
            steps = steps[steps <= (down + rng.integers(6) if fall else rng.integers(STEPS))]
        start, end = fall or (np.inf, np.inf)
        target = (clock > (start + end) / 2) & (clock < end + LYING_SECONDS)
        known = target | (clock < start) | (clock > end + 2 * LYING_SECONDS)
        if len(steps) >= 5 and seen[steps[0]]:
            return rows[steps], target[steps], known[steps]


def _lose_when_low(seen: Bools, heads: Floats, chance: float, rng: Generator) -> None:
    """Detectors often lose a person who is not upright."""
    low = np.flatnonzero(heads < rng.uniform(0.2, 0.7))
    if rng.random() < chance:
        seen[low[low > seen.argmax()][: int(2 ** rng.uniform(1, 6))]] = False


def _leave(rows: Floats, seen: Bools, shown: Floats, rng: Generator) -> None:
    """What the last sightings of someone who goes out of view look like."""
    if rng.random() < 0.3:  # Hidden for good, and the last boxes show a part.
        last = int(rng.integers(seen.argmax(), STEPS))
        part = rows[max(last - int(rng.integers(3)), 0) : last + 1]
        edge, across = (TOP, BOTTOM) if rng.random() < 0.5 else (BOTTOM, TOP)
        part[:, edge] += rng.uniform(0, 0.65) * (part[:, across] - part[:, edge])
        seen[last + 1 :] = False
    if shown[last := np.flatnonzero(seen)[-1]] < 0.9:  # A shadow or a door may be dragged along.
        height = rows[last, BOTTOM] - rows[last, TOP]
        wake = rng.uniform(0, 0.3) * height * rng.random(7)
        after = rows[last : last + len(wake)]
        after[:, FLOWS] += wake[: len(after), None] * [rng.uniform(-0.5, 1), 1.5]
        rows[last, TOP] += rng.uniform(0, 0.3) * height


def _follow(rows: Floats, seen: Bools) -> Ints:
    """Keep the last box of someone who is missed. Returns the steps for which they are followed."""
    steps = np.arange(STEPS)
    latest = np.maximum.accumulate(np.where(seen, steps, 0))
    rows[:, SEEN], rows[:, BOX] = seen, rows[latest, BOX]
    come = steps >= seen.argmax()
    gone = np.logical_or.accumulate(come & (steps - latest > BRIDGED_STEPS))
    return steps[come & ~gone]


def _script(
    rng: Generator, falls: bool
) -> tuple[list[float], list[str], tuple[float, float] | None]:
    """When the figure is in which pose, and when any fall starts and ends."""
    before, halfway, after = FALLS[rng.integers(len(FALLS))]
    pose = before if falls else rng.choice(["stand"] * 7 + ["chair", "chair", "bed", "floor"])
    times, poses, fall = [0.0], [pose], None
    if falls:
        start = rng.uniform(0.4, 6)
        fall = start, start + rng.uniform(*FALL_SECONDS)
        times += [start, np.interp(rng.uniform(0.45, 0.65), [0, 1], fall), fall[1]]
        times += [fall[1] + rng.uniform(LYING_SECONDS, 12)]
        poses += [before, halfway, after, after]
    elif pose == "stand" and rng.random() < 0.5:
        return [0, STEPS / RATE], [pose, pose], None
    while times[-1] < STEPS / RATE:
        pose = rng.choice(list(MOVES[poses[-1]]))
        rested = times[-1] + 0.01 + rng.exponential(1.2)
        times += [rested, rested + rng.uniform(*MOVES[poses[-1]][pose])]
        poses += [poses[-1], pose]
    return times, poses, fall


def _between(clock: Floats, times: Sequence[float], keys: Floats) -> Floats:
    """Key values at each moment, with each move begun and ended softly."""
    place = np.interp(clock, times, np.arange(len(times))).clip(max=len(times) - 1.0001)
    share, key = np.modf(place)
    share = (share + share**2 * (3 - 2 * share)) / 2
    key, share = key.astype(int), share.reshape(-1, *[1] * (keys.ndim - 1))
    return np.asarray(keys[key] + share * (keys[key + 1] - keys[key]))


def _body(times: Sequence[float], poses: Sequence[str], rng: Generator) -> Floats:
    """(steps, points, 3): across the room, away from the camera, and up."""
    clock = np.arange(STEPS) / RATE
    own = {pose: POSES[pose] + rng.normal(0, 0.03, (6, 2)) for pose in dict.fromkeys(poses)}
    forward, up = _between(clock, times, np.array([own[pose] for pose in poses])).transpose(2, 0, 1)
    upright = _between(clock, times, np.array([float(pose == "stand") for pose in poses]))

    def wander(low: float, high: float) -> Floats:
        return np.interp(clock, np.linspace(0, clock[-1], 5), rng.uniform(low, high, 5))

    speed = upright * wander(-0.4, 1).clip(0) * rng.choice([0, 0.6, 1, 1, 2])
    heading = rng.uniform(0, 2 * np.pi) + np.cumsum(upright * wander(-1, 1)) / RATE
    ahead = np.stack([np.cos(heading), np.sin(heading)], 1)
    path = np.cumsum(speed[:, None] * ahead, 0) / RATE
    path -= path[min(int(times[1] * RATE), rng.integers(STEPS) if len(times) == 2 else STEPS - 1)]
    stairs = (
        np.cumsum(speed) / RATE * rng.uniform(-0.5, 0.5) * (len(times) == 2 and rng.random() < 0.2)
    )
    stride = speed.clip(max=1) * np.sin(clock * rng.uniform(4, 7))
    swing = stride[:, None] * [0, 0, 0, 0.1, 0.22, -0.12]
    spread = HALF_WIDTHS * rng.uniform(0.7, 1.5) + [0, 0, 0, 0, 0, rng.exponential(0.03)]
    halves = []
    for side in (-1, 1):
        along = (forward + side * swing)[..., None] * ahead[:, None]
        across = side * spread[:, None] * (ahead[:, ::-1] * [1, -1])[:, None]
        height = up + (stairs - stairs.mean())[:, None]
        halves.append(np.dstack([path[:, None] + along + across, height]))
    return np.concatenate(halves, 1)


def _film(points: Floats, rng: Generator, passes: bool) -> tuple[Floats, Floats]:
    """Sightings, and the share of the body in the picture. One who `passes` often leaves it."""
    distance = 2 ** rng.uniform(-0.2, 3)
    height = rng.choice(
        [rng.uniform(0.25, 0.9), rng.uniform(0.9, 1.8), distance * rng.uniform(0.2, 1)]
    )
    focal, frame_width = rng.uniform(0.65, 1.6), rng.choice([4 / 3, 16 / 9, 16 / 9, 9 / 16])
    aside = rng.uniform(-0.3, 0.25)
    if passes and rng.random() < 0.6:
        height, aside = distance * rng.uniform(0.2, 1.2), rng.uniform(-0.55, -0.3)
    pitch = np.arctan2(height - 0.5, distance) + np.arctan(aside / focal)
    x = points[..., 0] + rng.uniform(-0.4, 0.4) * frame_width * distance / focal
    y, z = points[..., 1] + distance, points[..., 2] - height
    depth = np.maximum(y * np.cos(pitch) - z * np.sin(pitch), 0.15)
    u = frame_width / 2 + focal * x / depth
    v = 0.5 - focal * (z * np.cos(pitch) + y * np.sin(pitch)) / depth
    radius = focal * RADIUS / depth
    whole = np.stack(
        [(u - radius).min(1), (v - radius).min(1), (u + radius).max(1), (v + radius).max(1)], 1
    )
    # Furniture may hide all that is below some line.
    floor = np.median(whole[:, 3] - rng.uniform(0, 0.4) * (whole[:, 3] - whole[:, 1]))
    floor = min(floor, 1) if rng.random() < 0.15 else 1
    boxes = whole.clip(0, [frame_width, floor] * 2)
    shown = (boxes[:, 2:] - boxes[:, :2]).prod(1) / (whole[:, 2:] - whole[:, :2]).prod(1)

    # Flow is of the pixels that change, so quick parts count for more. It falls short of the truth.
    du, dv = (np.diff(each, axis=0, prepend=each[:1]) * RATE for each in (u, v))
    speed, length = np.hypot(du, dv), focal / depth.mean(1, keepdims=True)
    inside = (u > 0) & (u < frame_width) & (v > 0) & (v < floor)
    weights = inside * np.minimum(speed / length, 0.3)
    weights *= rng.uniform(0.3, 1) / (weights.sum(1, keepdims=True) + 0.1)
    weights /= np.hypot(1, speed / length / rng.uniform(0.7, 2.5))
    flows = (weights * dv).sum(1), (weights * speed).sum(1)
    return np.column_stack([boxes, np.full(STEPS, frame_width), np.ones(STEPS), *flows]), shown
