"""How sure repeated sightings make us of small things."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Self

import numpy as np

from whenwhere.geometry import best_pairs, nearness
from whenwhere.records import Bools, Detections, Floats, Ints

# Frames closer together than this repeat each other's mistakes, so they count for less.
LOOK_SECONDS = 0.2
# The share of the way that a look moves the evidence towards its own score.
RATE = 0.4
# Steady sightings add up to this many times their score.
GAIN = 1.15
# A first sighting stays below this share of its class's threshold, however sure it is.
FIRST_SHARE = 0.8
FORGET_SECONDS = 1.5
LEAST_EVIDENCE = 0.02
# Between two sightings, a thing may move by this many times its own length.
LEAP = 2.0


@dataclass(frozen=True, slots=True)
class Evidence:
    """The scores of `things` are the evidence for them, and their tracks count from 0.

    `weighed` is when each one's evidence last changed, and `seen` when it was last sighted.
    """

    things: Detections = field(default_factory=Detections.empty)
    weighed: Floats = field(default_factory=lambda: np.zeros(0))
    seen: Floats = field(default_factory=lambda: np.zeros(0))
    count: int = 0

    def moved(self, shifts: Floats) -> Self:
        boxes = self.things.boxes + np.tile(shifts, 2)
        return replace(self, things=replace(self.things, boxes=boxes))

    def updated(
        self, time: float, sightings: Detections, sought: Bools, thresholds: Mapping[str, float]
    ) -> Self:
        """Take one frame's sightings. Only the things that were `sought` in it can lose."""
        if not len(sightings) + len(self.things):
            return self
        rows, partners = self._match(sightings)
        boxes, seen, aims = self.things.boxes.copy(), self.seen.copy(), np.zeros(len(self.seen))
        boxes[partners], seen[partners] = sightings.boxes[rows], time
        aims[partners] = GAIN * sightings.scores[rows]

        counts = sought | (aims > self.things.scores)
        looks = ((time - self.weighed) / LOOK_SECONDS).clip(0, 1) * counts
        scores = aims + (self.things.scores - aims) * (1 - RATE) ** looks
        old = replace(self.things, boxes=boxes, scores=scores.clip(max=1))
        kept = (time - seen <= FORGET_SECONDS) & (scores >= LEAST_EVIDENCE)

        new = sightings[np.setdiff1d(np.arange(len(sightings)), rows)]
        first = np.minimum(RATE * GAIN * new.scores, FIRST_SHARE * new.by_label(thresholds))
        new = replace(new, scores=first, tracks=self.count + np.arange(len(new)))
        now = np.full(len(new), time)
        return type(self)(
            Detections.join(old[kept], new),
            np.concatenate([np.where(counts, time, self.weighed)[kept], now]),
            np.concatenate([seen[kept], now]),
            self.count + len(new),
        )

    def _match(self, sightings: Detections) -> tuple[Ints, Ints]:
        things = self.things
        near = nearness(sightings.boxes, things.boxes, LEAP)
        fits = (near > 0) & (sightings.labels[:, None] == things.labels)
        return best_pairs(near * sightings.scores[:, None] * things.scores, fits)
