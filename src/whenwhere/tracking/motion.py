"""Cheap views of a picture, which tell whether anything moved and whether the scene was cut."""

import math
from dataclasses import dataclass

import cv2
import numpy as np

from whenwhere.records import Floats, Pixels
from whenwhere.video.frame import Size, VideoFrame, fitted, halve
from whenwhere.video.pace import OUTAGE_SECONDS, gap_limit

# A block of 4x4 pixels averages noise away, and still shows an object two pixels wide.
BLOCK = 4
# A block has moved when it changes by this many grey levels: more, the noisier the picture.
# Change that would pass for more noise than that, such as a fade, counts as motion too.
CLEAN_LEVELS, NOISY_LEVELS = 4, 12
CUT_LEVELS = 16
CUT_CORRELATION = 0.5


@dataclass(frozen=True, slots=True)
class MotionFrame:
    """A picture's brightness, at about the network's size, at half of that, and block by block."""

    picture: VideoFrame
    longer_side: int
    gray: Pixels
    half: Pixels
    blocks: Pixels

    @classmethod
    def of(cls, picture: VideoFrame, longer_side: int) -> "MotionFrame":
        # Halving is twice as quick as any other scaling.
        halvings = max(0, round(math.log2(max(picture.size) / longer_side)))
        width, height = (max(1, (side >> halvings) // BLOCK) * BLOCK for side in picture.size)
        gray = picture.gray((width, height))
        half = halve(gray)
        return cls(picture, longer_side, gray, half, halve(half))

    @property
    def size(self) -> Size:
        return self.gray.shape[1], self.gray.shape[0]

    def rgb(self) -> Pixels:
        """At the network's own size, so that a key frame is converted once."""
        picture = self.picture
        return picture.rgb(fitted(picture.size, min(self.longer_side, max(picture.size))))

    def moved_since(self, earlier: "MotionFrame") -> bool:
        limit = CLEAN_LEVELS + 4 * self._mean_change(earlier)
        return limit > NOISY_LEVELS or cv2.norm(self.blocks, earlier.blocks, cv2.NORM_INF) > limit

    def changed_share(self, earlier: "MotionFrame") -> float:
        return cv2.countNonZero(self._changed(earlier, CLEAN_LEVELS)) / self.blocks.size

    def changes(self, earlier: "MotionFrame", boxes: Floats) -> tuple[Floats, float]:
        """The share of each box that has changed clearly, and of such change that is in none."""
        changed = self._changed(earlier, 2 * NOISY_LEVELS)
        scale = np.divide(changed.shape[::-1] * 2, self.picture.size * 2)
        parts = [
            changed[top : bottom + 1, left : right + 1]
            for left, top, right, bottom in (boxes * scale).clip(0).astype(int).tolist()
        ]
        inside = np.array([np.count_nonzero(part) / max(part.size, 1) for part in parts])
        total = cv2.countNonZero(changed)
        for part in parts:
            part[:] = 0
        return inside, cv2.countNonZero(changed) / max(total, 1)

    def follows(self, previous: "MotionFrame") -> bool:
        """False after a seek, an outage, a change of size or a change of video."""
        now, before = self.picture, previous.picture
        if (now.video, now.size) != (before.video, before.size) or now.index <= before.index:
            return False
        return 0 <= now.time - before.time <= gap_limit(OUTAGE_SECONDS, now.pace)

    def continues(self, previous: "MotionFrame") -> bool:
        """Whether it follows, and shows the same scene."""
        if not self.follows(previous):
            return False
        if self._mean_change(previous) < CUT_LEVELS:
            return True
        # A pan or a change of light alters many pixels too, but keeps the coarse layout.
        if _correlated(_layout(self.blocks), _layout(previous.blocks)):
            return True
        # A switch to infrared gives every surface another brightness, but keeps its edges.
        return _correlated(_edges(self.blocks), _edges(previous.blocks))

    def _changed(self, earlier: "MotionFrame", levels: int) -> Pixels:
        return (cv2.absdiff(self.blocks, earlier.blocks) >= levels).astype(np.uint8)

    def _mean_change(self, other: "MotionFrame") -> float:
        return cv2.norm(self.blocks, other.blocks, cv2.NORM_L1) / self.blocks.size


def _layout(blocks: Pixels) -> Pixels:
    return np.asarray(cv2.resize(blocks, (16, 16), interpolation=cv2.INTER_AREA))


def _edges(blocks: Pixels) -> Floats:
    strength = np.abs(cv2.Laplacian(blocks, cv2.CV_32F))
    # Taken against their surroundings, edges count alike in bright and in dark parts.
    return np.asarray(strength / (cv2.blur(strength, (9, 9)) + 1))


def _correlated(a: Pixels | Floats, b: Pixels | Floats) -> bool:
    x, y = (each.ravel() - each.astype(float).mean() for each in (a, b))
    return bool((x * y).sum() > CUT_CORRELATION * math.sqrt((x * x).sum() * (y * y).sum()))
