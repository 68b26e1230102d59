"""How far boxes and the camera moved between two frames, by sparse optical flow (Lucas-Kanade)."""

import cv2
import numpy as np

from whenwhere.geometry import sides
from whenwhere.records import Floats
from whenwhere.tracking.motion import MotionFrame

# Points keep to the middle of a box, since its corners are mostly background.
GRID = np.array([(x, y) for x in np.linspace(0.3, 0.7, 3) for y in np.linspace(0.2, 0.7, 4)])
WINDOW = (8, 8)
LEVELS = 3
# If every box is this long, flow runs on a quarter of the pixels.
LARGE_PIXELS = 20
FULL_TEXTURE = 0.01
CRITERIA = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 10, 0.03)
CAMERA_GRID = np.mgrid[0.05:0.95:10j, 0.05:0.95:7j].reshape(2, -1).T
CAMERA_WINDOW = (12, 12)
FEWEST_POINTS = 8
# A camera that moves changes at least this share of the picture, and shifts most points this far.
STILL_SHARE, STILL_PIXELS = 0.2, 0.2


def follow_boxes(
    before: MotionFrame, after: MotionFrame, boxes: Floats, guess: Floats
) -> tuple[Floats, Floats]:
    """Each box's shift (N, 2) and how far its points disagree (N, 2), in the frame's pixels.

    The search starts from `guess`. A box with nothing to follow moves by that, with an error of
    infinity.
    """
    scale = np.divide(after.size, after.picture.size)
    first, second, levels = before.gray, after.gray, LEVELS
    if (sides(boxes) * scale).max(axis=1).min() >= LARGE_PIXELS:
        first, second, levels, scale = before.half, after.half, LEVELS - 1, scale / 2
    start = (boxes[:, None, :2] + GRID * sides(boxes)[:, None]) * scale
    end, found, texture = cv2.calcOpticalFlowPyrLK(
        first,
        second,
        start.reshape(-1, 2).astype(np.float32),
        (start + guess[:, None] * scale).reshape(-1, 2).astype(np.float32),
        winSize=WINDOW,
        maxLevel=levels,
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


def follow_camera(before: MotionFrame, after: MotionFrame, boxes: Floats) -> Floats | None:
    """The 2x3 affine by which the background moved, outside `boxes`. None if it stood still."""
    if after.changed_share(before) < STILL_SHARE:
        return None
    points = CAMERA_GRID * after.picture.size
    inside = (points[:, None] > boxes[:, :2]) & (points[:, None] < boxes[:, 2:])
    scale = np.divide(after.size, after.picture.size) / 2
    start = (points[~np.any(np.all(inside, axis=2), axis=1)] * scale).astype(np.float32)
    if len(start) < FEWEST_POINTS:
        return None
    end, found, _ = cv2.calcOpticalFlowPyrLK(
        before.half,
        after.half,
        start,
        start.copy(),
        winSize=CAMERA_WINDOW,
        criteria=CRITERIA,
        minEigThreshold=1e-3,
    )
    good = found.ravel() > 0
    start, end = start[good], end[good]
    if len(start) < FEWEST_POINTS or np.median(np.abs(end - start).max(axis=1)) < STILL_PIXELS:
        return None
    affine, agreed = cv2.estimateAffinePartial2D(
        start / scale, end / scale, ransacReprojThreshold=1.5 / scale[0], maxIters=50
    )
    return np.asarray(affine) if agreed.sum() >= FEWEST_POINTS else None
