"""How much boxes, and spans of time, overlap."""

import numpy as np

from whenwhere.records import Floats


def areas(boxes: Floats) -> Floats:
    return (boxes[:, 2] - boxes[:, 0]) * (boxes[:, 3] - boxes[:, 1])


def intersections(a: Floats, b: Floats) -> Floats:
    """The (N, M) areas shared by corner boxes `a` (N, 4) and `b` (M, 4)."""
    sides = np.minimum(a[:, None, 2:], b[:, 2:]) - np.maximum(a[:, None, :2], b[:, :2])
    np.maximum(sides, 0, out=sides)
    return np.asarray(sides[..., 0] * sides[..., 1])


def box_iou(a: Floats, b: Floats) -> Floats:
    """The (N, M) intersections over unions; 0 where both boxes are empty."""
    shared = intersections(a, b)
    return shared / np.maximum(areas(a)[:, None] + areas(b) - shared, 1e-12)


def span_iou(a: Floats, b: Floats) -> Floats:
    """The intersections over unions of spans (..., 2), which broadcast against each other."""
    shared = np.maximum(np.minimum(a[..., 1], b[..., 1]) - np.maximum(a[..., 0], b[..., 0]), 0)
    union = (a[..., 1] - a[..., 0]) + (b[..., 1] - b[..., 0]) - shared
    return np.asarray(shared / np.maximum(union, 1e-12))
