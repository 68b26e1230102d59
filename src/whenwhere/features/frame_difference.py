"""An image of what changed, close up, for an image network to read.

It shows moving outlines on plain grey, so a model cannot learn its few training scenes by heart.
"""

import math
from collections.abc import Sequence

import cv2
import numpy as np

from whenwhere.records import Pixels
from whenwhere.video.frame import halve

NOISE_LEVELS = 5
# The share of one step's changes that still steers the next step's view.
TRAIL = 0.5
# The view spans this many deviations of the changes, and at least this share of the frame's height.
DEVIATIONS, CLOSEST = 4, 1 / 3
CELL = 4


class FrameDifference:
    """One stream's view, which follows the motion and stays where it last was."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._trail = np.zeros((0, 0), np.float32)

    def take(self, grays: Sequence[Pixels]) -> Pixels:
        """Red is the change from the first of three frames to the second, and blue the next one."""
        view = self._aim(np.asarray(cv2.absdiff(grays[2], grays[1]), np.uint8))
        a, b, c = (gray[view] for gray in grays)
        parts = [(b, 2, a, -2), (c, 1, a, -1), (c, 2, b, -2)]
        image = cv2.merge([cv2.addWeighted(*part, 128) for part in parts])
        size = self._size, self._size
        return np.asarray(cv2.resize(image, size, interpolation=cv2.INTER_AREA), np.uint8)

    def _aim(self, change: Pixels) -> tuple[slice, slice]:
        cells = (halve(halve(change)).astype(np.float32) - NOISE_LEVELS).clip(0) + 1e-4
        self._trail = cells + TRAIL * self._trail if self._trail.shape == cells.shape else cells
        moments = cv2.moments(self._trail)
        x, y, across, down = (moments[k] / moments["m00"] for k in ("m10", "m01", "mu20", "mu02"))
        height, width = change.shape
        wanted = DEVIATIONS * CELL * math.sqrt(max(across, down))
        side = int(min(max(wanted, CLOSEST * height), height))
        left = int(max(min(CELL * x - side / 2, width - side), 0))
        top = int(max(min(CELL * y - side / 2, height - side), 0))
        return slice(top, top + side), slice(left, left + side)
