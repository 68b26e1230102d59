"""Who crosses a line, when, and which way."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

import numpy as np

from whenwhere.errors import InputError
from whenwhere.geometry import sides
from whenwhere.records import NO_TRACK, Bools, Detections, Floats
from whenwhere.rules.zones import Point, footholds, read_points

Line = tuple[Point, Point]
Direction = Literal["forward", "backward"]

# A box within this share of its shorter side of a line may only be jittering or swaying on it.
MARGIN_SHARE = 1 / 3
# A track that is out of sight for this long is judged by where it was last seen.
SETTLE_SECONDS = 3.0
FORGET_SECONDS = 60.0


def read_line(given: str | Sequence[Any]) -> Line:
    """Two points in fractions of the frame, spelled as a zone's corners are."""
    advice = 'write a line as its two ends, such as "0.5,0,0.5,1"'
    ends = read_points(given, "line's end", advice)
    if len(ends) != 2 or ends[0] == ends[1]:
        raise InputError(advice)
    if any(a == b and a in (0, 1) for a, b in zip(*ends, strict=True)):
        raise InputError("a line on the frame's edge cannot be crossed; move it into the picture")
    return ends[0], ends[1]


@dataclass(frozen=True, slots=True)
class Crossing:
    """`box` is the track's first beyond the line, and `score` its best of `frames` so far."""

    time: float
    direction: Direction
    track: int
    label: str
    box: list[float]
    score: float
    frames: int


@dataclass(slots=True)
class _Walk:
    """One track's latest place: `across` the line in pixels, and `along` it from 0 to 1.

    `home` is the furthest that it has been on the side where it last counted as being. `passage`
    is how it last left that side, unless it went round an end.
    """

    time: float
    across: float
    along: float
    home: float = 0.0
    margin: float = 0.0
    score: float = 0.0
    frames: int = 0
    passage: Crossing | None = None

    def settle(self) -> list[Crossing]:
        """Count it as being where it is, if that is far enough from where it came from."""
        if self.across * self.home >= 0 or abs(self.across - self.home) < 2 * self.margin:
            return []
        passage, self.passage, self.home = self.passage, None, self.across
        return [replace(passage, score=self.score, frames=self.frames)] if passage else []


class LineCrossings:
    """A track has crossed once its bottom centre is clear of the line, on the other side.

    So whoever lingers on the line crosses once. Across a gap, a track is taken to go straight.
    Boxes may come a frame or a whole video at a time, and give the same crossings.
    """

    def __init__(self, line: Line) -> None:
        self._line = np.array(line)
        self._walks: dict[int | tuple[int, str], _Walk] = {}
        self._numbered_by_class = False

    def see(
        self, times: Floats, size: tuple[int, int], found: Detections, fits: Bools
    ) -> Iterator[Crossing]:
        """Take boxes in the order of their `times`. The first beyond the line must be one that
        `fits`, or the crossing is not told.
        """
        rows = np.flatnonzero(found.tracks != NO_TRACK)
        times, found, fits = times[rows], found[rows], fits[rows]
        # Other programs may number each class from 1, while our tracks may change their class.
        self._numbered_by_class |= len(np.unique(times + 1j * found.tracks)) < len(found)
        columns = times, *self._places(found.boxes, size), found.tracks, found.labels, found.scores
        boxes = zip(*(column.tolist() for column in columns), strict=True)
        for row, (time, across, along, margin, track, label, score) in enumerate(boxes):
            key = (track, label) if self._numbered_by_class else track
            walk = self._walks.get(key)
            if walk and time - walk.time > SETTLE_SECONDS:
                yield from walk.settle()
            if not walk or time - walk.time > FORGET_SECONDS:
                walk = self._walks[key] = _Walk(time, across, along)
            if across * walk.home < 0 <= walk.across * walk.home:
                share, walk.passage = walk.across / (walk.across - across), None
                if fits[row] and -1e-9 <= walk.along + share * (along - walk.along) <= 1 + 1e-9:
                    moment = round(walk.time + share * (time - walk.time), 3)
                    direction: Direction = "forward" if across > 0 else "backward"
                    box = found.boxes[row].tolist()
                    walk.passage = Crossing(moment, direction, track, label, box, 0, 0)
            walk.time, walk.across, walk.along, walk.margin = time, across, along, margin
            walk.score, walk.frames = max(walk.score, score), walk.frames + 1
            if across * walk.home >= 0:
                walk.home = max(walk.home, across, key=abs)
            elif abs(across) >= margin:
                yield from walk.settle()

    def settle(self, now: float) -> list[Crossing]:
        """The crossings of tracks that were lost just beyond the line, a while before `now`."""
        lost = [walk for walk in self._walks.values() if now - walk.time > SETTLE_SECONDS]
        self._walks = {k: w for k, w in self._walks.items() if now - w.time <= FORGET_SECONDS}
        return [crossing for walk in lost for crossing in walk.settle()]

    def _places(self, boxes: Floats, size: tuple[int, int]) -> tuple[Floats, Floats, Floats]:
        first, second = self._line * size
        (dx, dy), length = second - first, np.linalg.norm(second - first)
        feet = footholds(boxes, size) * size
        x, y = (feet - first).T
        margins = MARGIN_SHARE * sides(boxes).min(axis=1)
        # A box is cut off at the frame's bottom, and so cannot get far below a line near it.
        below = np.minimum(margins, size[1] - feet[:, 1])
        margins = np.hypot(margins * dy, below * dx) / length
        return ((x * dy - y * dx) / length).round(6), (x * dx + y * dy) / length**2, margins
