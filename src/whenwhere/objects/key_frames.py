"""When the network has to run."""

import math

import numpy as np

from whenwhere.metrics.overlap import box_iou
from whenwhere.objects.motion import View
from whenwhere.objects.tracking import Tracker
from whenwhere.records import Detections

MOVING_GAP_SECONDS = 0.2
STILL_GAP_SECONDS = 1.0
# Bounds the frames that wait for a key frame, even where timestamps stand still.
MOVING_GAP_FRAMES = 24
# The most that carried boxes should miss the next key frame's by, as 1 - IoU. A network's own
# jitter accounts for about 0.15 of it.
MAX_MISS = 0.24


class KeyFrames:
    """The schedule of one scene. It shortens the gap wherever carrying has lately gone badly."""

    def __init__(self, first: View) -> None:
        self.last = first
        self._miss_per_frame = 0.0

    def is_due(self, view: View, carried_frames: int, tracker: Tracker, still_gap: float) -> bool:
        """`carried_frames` counts from the first motion after the last key frame, up to `view`."""
        gap = MOVING_GAP_SECONDS if carried_frames else still_gap
        # Waiting for the next frame must not overrun the gap.
        late = view.picture.time + view.picture.duration - self.last.picture.time > gap + 1e-4
        # Errors add up like a random walk. A gap of 2 is always allowed, to keep measuring them.
        miss = self._miss_per_frame * math.sqrt(carried_frames + 1)
        strained = carried_frames >= MOVING_GAP_FRAMES or (carried_frames >= 2 and miss > MAX_MISS)
        return late or strained or tracker.unconfirmed or tracker.doubtful

    def note(self, view: View, carried_frames: int, carried: Detections, found: Detections) -> None:
        """Take a key frame, with the boxes carried up to it and those found there."""
        self.last = view
        if carried_frames >= 2 and len(carried):
            overlaps = box_iou(carried.boxes, found.boxes).max(axis=1, initial=0)
            miss = np.average(1 - overlaps, weights=carried.scores**2) / math.sqrt(carried_frames)
            self._miss_per_frame += (miss - self._miss_per_frame) * 0.3
