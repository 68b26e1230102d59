"""One box for each thing."""

from collections.abc import Mapping

import cv2
import numpy as np

from whenwhere.records import Detections, Floats, Ints


def unsuppressed(boxes: Floats, scores: Floats, kinds: Ints, overlap: float) -> Ints:
    """The rows, best first, that no better box of their kind overlaps by more than `overlap`."""
    rects = np.hstack([boxes[:, :2], boxes[:, 2:] - boxes[:, :2]]).tolist()
    best = cv2.dnn.NMSBoxesBatched(rects, scores.tolist(), kinds.tolist(), 0, overlap)
    return np.asarray(best, np.intp)


def suppress(found: Detections, kinds: Mapping[str, int], overlap: float) -> Detections:
    """`kinds` gives one number to the labels that may name the same thing."""
    return found[unsuppressed(found.boxes, found.scores, found.by_label(kinds), overlap)]
