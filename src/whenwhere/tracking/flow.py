"""How far boxes moved between two frames, by sparse optical flow (Lucas-Kanade)."""

import cv2
import numpy as np

from whenwhere.records import Floats
from whenwhere.tracking.motion import MotionFrame

# Points keep to the middle of a box, since its corners are mostly background.
GRID = np.array([(x, y) for x in np.linspace(0.3, 0.7, 3) for y in np.linspace(0.2, 0.7, 4)])
WINDOW = (8, 8)
LEVELS = 3
FULL_TEXTURE = 0.01
CRITERIA = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 10, 0.03)


def follow_boxes(
    before: MotionFrame, after: MotionFrame, boxes: Floats, guess: Floats
) -> tuple[Floats, Floats]:
    """Each box's shift (N, 2) and how far its points disagree (N, 2), in the frame's pixels.

    The search starts from `guess`. A box with nothing to follow moves by that, with an error of
    infinity.
    """
    scale = np.divide(after.gray.shape[::-1], after.picture.size)
    start = (boxes[:, None, :2] + GRID * (boxes[:, None, 2:] - boxes[:, None, :2])) * scale
    end, found, texture = cv2.calcOpticalFlowPyrLK(
        before.gray,
        after.gray,
        start.reshape(-1, 2).astype(np.float32),
        (start + guess[:, None] * scale).reshape(-1, 2).astype(np.float32),
        winSize=WINDOW,
        maxLevel=LEVELS,
        criteria=CRITERIA,
        flags=cv2.OPTFLOW_USE_INITIAL_FLOW | cv2.OPTFLOW_LK_GET_MIN_EIGENVALS,
    )
    moves = (end.reshape(start.shape) - start) / scale
    # Points on plain sky or wall say little, so that a small object outvotes them.
    weights = np.where(found, texture, 0).clip(0, FULL_TEXTURE).reshape(len(boxes), -1)
    shifts = _median(moves, weights)
    errors = _median(np.abs(moves - shifts[:, None]), weights)
    lost = ~weights.any(axis=1, keepdims=True)
    return np.where(lost, guess, shifts), np.where(lost, np.inf, errors)


def _median(values: Floats, weights: Floats) -> Floats:
    """The weighted median of (N, P, 2) `values` over P, with (N, P) `weights`."""
    rows, order = np.arange(len(values))[:, None], values.argsort(axis=1)
    running = weights[rows[..., None], order].cumsum(axis=1)
    middle = (running >= running[:, -1:] / 2).argmax(axis=1)
    return np.asarray(values[rows, order[rows, middle, (0, 1)], (0, 1)])
