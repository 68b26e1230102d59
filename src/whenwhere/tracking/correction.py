"""Bringing the frames between two key frames into line with the later one."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from whenwhere.geometry import best_pairs, box_iou
from whenwhere.records import NO_TRACK, Detections, Floats

SAME_BOX = 0.4


@dataclass(frozen=True, slots=True)
class Correction:
    """How a key frame's boxes differ from those that were propagated up to it.

    Each of those `moves`, and `gains` score or fades out. The `arrivals` fade in.
    """

    moves: Floats
    gains: Floats
    arrivals: Detections
    velocities: Floats

    @classmethod
    def between(cls, before: Detections, after: Detections, velocities: Floats) -> Self:
        """`velocities` are those of `after`. Boxes without a track are paired by overlap."""
        same = (before.tracks[:, None] == after.tracks) & (after.tracks != NO_TRACK)
        if len(loose := np.flatnonzero(before.tracks == NO_TRACK)):
            overlaps = box_iou(before.boxes[loose], after.boxes)
            fits = (overlaps >= SAME_BOX) & (before.labels[loose, None] == after.labels)
            fits &= ~same.any(axis=0)
            merit = overlaps * before.scores[loose, None] * after.scores
            rows, partners = best_pairs(merit, fits)
            same[loose[rows], partners] = True
        rows, partners = np.nonzero(same)
        moves, gains = np.zeros_like(before.boxes), -before.scores
        moves[rows] = after.boxes[partners] - before.boxes[rows]
        gains[rows] += after.scores[partners]
        arriving = ~np.any(same, axis=0)
        return cls(moves, gains, after[arriving], np.tile(velocities[arriving], 2))

    def apply(self, objects: Detections, share: float, seconds: float) -> Detections:
        """Correct a frame that lies `share` of the way to the key frame, and `seconds` before."""
        boxes, scores = objects.boxes + share * self.moves, objects.scores + share * self.gains
        objects = Detections(boxes, scores, objects.labels, objects.tracks)
        if not len(new := self.arrivals):
            return objects
        boxes = new.boxes - seconds * self.velocities
        return Detections.join(
            objects, Detections(boxes, share * new.scores, new.labels, new.tracks)
        )
