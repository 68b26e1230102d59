"""When the detector has to run."""

import math
from dataclasses import dataclass

import numpy as np

from whenwhere.geometry import areas, box_iou, lengths, widened
from whenwhere.records import Detections, Floats
from whenwhere.tracking.motion import MotionFrame

MOVING_GAP_SECONDS = 0.2
STEADY_GAP_SECONDS = 0.5
STILL_GAP_SECONDS = 1.0
# Bounds the frames that wait for a key frame, even where timestamps stand still.
MOVING_GAP_FRAMES = 24
# The most that propagated boxes should miss the next key frame's by, as 1 - IoU. A network's own
# jitter accounts for about 0.15 of it. The gap is stretched only while they miss by less.
MAX_MISS, STRETCH_MISS = 0.35, 0.3
# Nor is it stretched until things have gone this far, in their own sizes, or while more than this
# share of all motion lies outside the boxes.
MOST_TRAVEL, UNEXPLAINED_SHARE = 0.7, 0.25
# What has changed in a smaller share of its box only stirs, and counts as still.
STIR_SHARE = 0.05
# A box with less of itself in the picture is leaving, and does not count as missed.
LEAVING_SHARE = 0.8


@dataclass(frozen=True, slots=True)
class KeyFramePolicy:
    """The longest gaps between key frames, in seconds, while anything moves and while nothing does.

    While the boxes hold what moves, and go as expected, the gap may stretch to `steady_gap`, and
    while they only stir to `still_gap`, unless there is a sign of an `urgent` class. `step` is the
    time to the next frame, for a caller who skips some of the source's. Nothing brings a key frame
    sooner than `least_gap`.
    """

    moving_gap: float = MOVING_GAP_SECONDS
    still_gap: float = STILL_GAP_SECONDS
    step: float | None = None
    steady_gap: float = 0.0
    urgent: tuple[str, ...] = ()
    least_gap: float = 0.0

    @property
    def every_frame(self) -> bool:
        return self.still_gap == 0


USUAL_GAPS = KeyFramePolicy(steady_gap=STEADY_GAP_SECONDS)
EVERY_FRAME = KeyFramePolicy(0, 0)


class KeyFrames:
    """The schedule of one shot. Its gap follows how well propagation has lately gone."""

    def __init__(self, first: MotionFrame) -> None:
        self.last = first
        self._miss_per_frame = 0.0
        self._measured = False
        self._found = Detections.empty()

    def is_due(
        self,
        frame: MotionFrame,
        propagated: int,
        boxes: Floats,
        speed: float,
        policy: KeyFramePolicy,
    ) -> bool:
        """`propagated` counts frames from the first motion after the last key frame, to `frame`.

        `boxes` are where things are thought to be in it, and `speed` is as `Tracks` measures it.
        """
        # Errors add up like a random walk. A gap of 2 is always allowed, to keep measuring them.
        miss = self._miss_per_frame * math.sqrt(propagated + 1)
        strained = propagated >= 2 and miss > MAX_MISS and len(boxes) > 0
        if policy.every_frame or strained or propagated >= MOVING_GAP_FRAMES:
            return True
        next_time = frame.picture.time + (policy.step or frame.picture.duration)
        gap = next_time - self.last.picture.time - 1e-4
        if gap <= (policy.moving_gap if propagated else policy.still_gap):
            return False
        if not (policy.steady_gap and self._measured) or gap > policy.still_gap:
            return True
        if gap * speed > MOST_TRAVEL or self._found.among(policy.urgent).any():
            return True
        known = widened(np.concatenate([self._found.boxes, boxes]))
        inside, outside = frame.changes(self.last, known)
        stirring = len(inside) > 0 and inside.max() < STIR_SHARE
        steady = gap <= policy.steady_gap and miss <= STRETCH_MISS
        return outside > UNEXPLAINED_SHARE or not (stirring or steady)

    def note(
        self, frame: MotionFrame, propagated: int, expected: Detections, found: Detections
    ) -> None:
        """Take a key frame, with the boxes propagated up to it and those found there."""
        self.last, self._found = frame, found
        in_view = areas(expected.boxes.clip(0, frame.picture.size * 2))
        expected = expected[in_view > LEAVING_SHARE * areas(expected.boxes)]
        if propagated >= 2 and len(expected):
            overlaps = box_iou(expected.boxes, found.boxes).max(axis=1, initial=0)
            weights = expected.scores**2 * lengths(expected.boxes)
            miss = np.average(1 - overlaps, weights=weights) / math.sqrt(propagated)
            self._miss_per_frame += (miss - self._miss_per_frame) * (0.3 if self._measured else 1)
            self._measured = True
