"""Boxes and spans of time: their sizes, their overlaps, and pairing them up."""

import lap
import numpy as np

from whenwhere.records import Bools, Floats, Ints


def sides(boxes: Floats) -> Floats:
    """The (N, 2) widths and heights of corner boxes."""
    return boxes[:, 2:] - boxes[:, :2]


def lengths(boxes: Floats) -> Floats:
    """The longer side of each box."""
    return np.maximum(boxes[:, 2] - boxes[:, 0], boxes[:, 3] - boxes[:, 1])


def centres(boxes: Floats) -> Floats:
    return (boxes[:, :2] + boxes[:, 2:]) / 2


def corners(boxes: Floats) -> Floats:
    """Corner boxes from (N, 4) centres, widths and heights."""
    return np.hstack([boxes[:, :2] - boxes[:, 2:] / 2, boxes[:, :2] + boxes[:, 2:] / 2])


def widened(boxes: Floats, share: float = 0.25) -> Floats:
    """Boxes with a margin, so that a small, fast object still overlaps where it was expected."""
    margin = share * sides(boxes)
    return np.hstack([boxes[:, :2] - margin, boxes[:, 2:] + margin])


def areas(boxes: Floats) -> Floats:
    return (boxes[:, 2] - boxes[:, 0]) * (boxes[:, 3] - boxes[:, 1])


def intersections(a: Floats, b: Floats) -> Floats:
    """The (N, M) areas shared by corner boxes `a` (N, 4) and `b` (M, 4)."""
    shared = np.minimum(a[:, None, 2:], b[:, 2:]) - np.maximum(a[:, None, :2], b[:, :2])
    np.maximum(shared, 0, out=shared)
    return np.asarray(shared[..., 0] * shared[..., 1])


def box_iou(a: Floats, b: Floats) -> Floats:
    """The (N, M) intersections over unions; 0 where both boxes are empty."""
    shared = intersections(a, b)
    return shared / np.maximum(areas(a)[:, None] + areas(b) - shared, 1e-12)


def nearness(a: Floats, b: Floats, reach: float) -> Floats:
    """(N, M): 1 where two boxes share a centre, and 0 at `reach` times the shorter one's length."""
    shorter = np.minimum.outer(lengths(a), lengths(b))
    distances = np.linalg.norm(centres(a)[:, None] - centres(b), axis=2)
    return np.asarray(1 - distances / (reach * shorter.clip(1)))


def span_iou(a: Floats, b: Floats) -> Floats:
    """The intersections over unions of spans (..., 2), which broadcast against each other."""
    shared = np.maximum(np.minimum(a[..., 1], b[..., 1]) - np.maximum(a[..., 0], b[..., 0]), 0)
    union = (a[..., 1] - a[..., 0]) + (b[..., 1] - b[..., 0]) - shared
    return np.asarray(shared / np.maximum(union, 1e-12))


def best_pairs(merit: Floats, fits: Bools) -> tuple[Ints, Ints]:
    """Rows and columns of the pairs that fit and have the most `merit` in all, none used twice.

    A pair that fits must not have a negative merit.
    """
    if not fits.any():
        return np.empty(0, int), np.empty(0, int)
    _, columns, _ = lap.lapjv(np.where(fits, -merit - 1e-9, 0.0), extend_cost=True)
    rows = np.flatnonzero(columns >= 0)
    rows = rows[fits[rows, columns[rows]]]
    return rows, columns[rows]
