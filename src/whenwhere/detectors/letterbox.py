"""Fitting a frame to a network's input, and its boxes back to the frame."""

from dataclasses import dataclass

import cv2
import numpy as np

from whenwhere.records import Floats, Pixels
from whenwhere.video.frame import Size, fitted


@dataclass(frozen=True, slots=True)
class Letterbox:
    """A frame scaled to `inner`, in the middle of the least `outer` that the strides divide."""

    frame: Size
    inner: Size
    outer: Size

    @classmethod
    def fit(cls, frame: Size, size: int, stride: int) -> "Letterbox":
        width, height = fitted(frame, size)
        return cls(frame, (width, height), (width + -width % stride, height + -height % stride))

    @classmethod
    def into(cls, frame: Size, outer: Size) -> "Letterbox":
        """For a graph whose input has one size."""
        factor = min(outer[0] / frame[0], outer[1] / frame[1])
        width, height = (max(1, round(side * factor)) for side in frame)
        return cls(frame, (width, height), outer)

    @property
    def corner(self) -> tuple[int, int]:
        return (self.outer[0] - self.inner[0]) // 2, (self.outer[1] - self.inner[1]) // 2

    def pad(self, rgb: Pixels, value: int) -> Pixels:
        left, top = self.corner
        right, bottom = self.outer[0] - self.inner[0] - left, self.outer[1] - self.inner[1] - top
        sides = top, bottom, left, right
        return np.asarray(cv2.copyMakeBorder(rgb, *sides, cv2.BORDER_CONSTANT, value=[value] * 3))

    def to_frame(self, boxes: Floats) -> Floats:
        return np.asarray((boxes - self.corner * 2) * (self.frame * 2) / (self.inner * 2))
