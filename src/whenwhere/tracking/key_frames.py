"""When the detector has to run."""

import math
from dataclasses import dataclass

import numpy as np

from whenwhere.geometry import box_iou
from whenwhere.records import Detections
from whenwhere.tracking.motion import MotionFrame

MOVING_GAP_SECONDS = 0.2
STILL_GAP_SECONDS = 1.0
# Bounds the frames that wait for a key frame, even where timestamps stand still.
MOVING_GAP_FRAMES = 24
# The most that propagated boxes should miss the next key frame's by, as 1 - IoU. A network's own
# jitter accounts for about 0.15 of it.
MAX_MISS = 0.24


@dataclass(frozen=True, slots=True)
class KeyFramePolicy:
    """The longest gaps between key frames, in seconds, while anything moves and while nothing does.

    `step` is the time to the next frame, for a caller who skips some of the source's.
    """

    moving_gap: float = MOVING_GAP_SECONDS
    still_gap: float = STILL_GAP_SECONDS
    step: float | None = None

    @property
    def every_frame(self) -> bool:
        return self.still_gap == 0


USUAL_GAPS = KeyFramePolicy()
EVERY_FRAME = KeyFramePolicy(0, 0)


class KeyFrames:
    """The schedule of one shot. It shortens the gap wherever propagation has lately gone badly."""

    def __init__(self, first: MotionFrame) -> None:
        self.last = first
        self._miss_per_frame = 0.0

    def is_due(self, frame: MotionFrame, propagated: int, policy: KeyFramePolicy) -> bool:
        """`propagated` counts frames from the first motion after the last key frame, to `frame`."""
        gap = policy.moving_gap if propagated else policy.still_gap
        next_time = frame.picture.time + (policy.step or frame.picture.duration)
        late = next_time - self.last.picture.time > gap + 1e-4
        # Errors add up like a random walk. A gap of 2 is always allowed, to keep measuring them.
        miss = self._miss_per_frame * math.sqrt(propagated + 1)
        strained = propagated >= MOVING_GAP_FRAMES or (propagated >= 2 and miss > MAX_MISS)
        return policy.every_frame or late or strained

    def note(
        self, frame: MotionFrame, propagated: int, expected: Detections, found: Detections
    ) -> None:
        """Take a key frame, with the boxes propagated up to it and those found there."""
        self.last = frame
        if propagated >= 2 and len(expected):
            overlaps = box_iou(expected.boxes, found.boxes).max(axis=1, initial=0)
            miss = np.average(1 - overlaps, weights=expected.scores**2) / math.sqrt(propagated)
            self._miss_per_frame += (miss - self._miss_per_frame) * 0.3
