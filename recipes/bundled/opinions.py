"""What a teacher finds: boxes with scores, and the ways in which rules compare boxes."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from whenwhere.geometry import areas, box_iou, intersections
from whenwhere.records import Floats

Flags = NDArray[np.bool_]
# Two teachers' boxes that overlap by more than this are of one thing.
AGREEING = 0.45


@dataclass(frozen=True)
class Found:
    """Boxes of one class: `corners` (N, 4), in fractions of the picture, and `scores` (N,)."""

    corners: Floats
    scores: Floats

    @classmethod
    def of(cls, rows: Floats | list[list[float]]) -> Self:
        """From rows of corners and score."""
        table = np.reshape(rows, (-1, 5)).astype(float)
        return cls(table[:, :4], table[:, 4])

    @classmethod
    def join(cls, *parts: Self) -> Self:
        """The best first."""
        joined = cls.of(np.vstack([np.empty((0, 5)), *(part.rows() for part in parts)]))
        return joined[np.argsort(-joined.scores, kind="stable")]

    def __getitem__(self, rows: Flags | NDArray[np.intp]) -> Self:
        return type(self)(self.corners[rows], self.scores[rows])

    def rows(self) -> Floats:
        return np.column_stack([self.corners, self.scores])

    def above(self, score: float) -> Floats:
        return self.corners[self.scores > score]

    def support(self, corners: Floats, overlap: float = AGREEING) -> Floats:
        """For each of `corners`, the best score of a box here that agrees with it, or 0."""
        return ((box_iou(corners, self.corners) > overlap) * self.scores).max(axis=1, initial=0)

    def suppressed(self, overlap: float) -> Self:
        """Non-maximum suppression. The best come first."""
        rest, kept = self.join(self), []
        while len(rest.scores):
            kept.append(rest.rows()[0])
            others = box_iou(rest.corners[:1], rest.corners[1:])[0] <= overlap
            rest = rest[np.flatnonzero(others) + 1]
        return self.of(kept)


class Opinion(dict[str, Found]):
    """A teacher's boxes by class."""

    def __missing__(self, label: str) -> Found:
        return Found.of([])


def best_overlap(boxes: Floats, others: Floats) -> Floats:
    return box_iou(boxes, others).max(axis=1, initial=0)


def share_inside(boxes: Floats, others: Floats) -> Floats:
    """For each box, the largest share of its area that lies in any one of `others`."""
    return intersections(boxes, others).max(axis=1, initial=0) / np.maximum(areas(boxes), 1e-9)


def scaled(boxes: Floats, factor: float) -> Floats:
    """About their centres, and within the picture."""
    margins = (boxes[:, 2:] - boxes[:, :2]) * (factor - 1) / 2
    return (boxes + np.hstack([-margins, margins])).clip(0, 1)


def longer_sides(boxes: Floats, size: tuple[int, int]) -> Floats:
    """In pixels."""
    return ((boxes[:, 2:] - boxes[:, :2]) * size).max(axis=1)
