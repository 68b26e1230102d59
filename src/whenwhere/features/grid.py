"""Frames at any rate, sampled on a fixed grid of time."""

import math
from collections.abc import Iterator

from whenwhere.errors import InputError
from whenwhere.records import Frame
from whenwhere.video.frame import VideoFrame

LONGEST_HOLD_SECONDS = 3600
# Just short of the middle, where the frames of rates such as 20 and 60 would change.
PHASE = 0.49

Sample = tuple[VideoFrame, Frame | None]


class Grid:
    """Each sample is the frame on screen in the middle of its slot. Steps hold `stride` of them.

    So a frame fills several samples where frames are slow or missing, and none where they are
    quick. Time counts from the first frame.
    """

    def __init__(self, frame_rate: float, stride: int) -> None:
        self._frame_rate, self._stride = frame_rate, stride
        self.start_time = self.seconds = 0.0
        self._taken = 0
        self._step: list[Sample] = []
        self._latest: Sample | None = None

    def push(self, sample: Sample) -> Iterator[list[Sample]]:
        """The steps that a frame completes."""
        image, before = sample[0], self._latest
        if before is None:
            self.start_time = image.time
        start = image.time - self.start_time
        if (held := start + image.duration - self.seconds) > LONGEST_HOLD_SECONDS:
            raise InputError(
                f"{image.source}: its timestamps jump by {held:,.0f} s at {self.seconds:.2f} s, "
                f"past the limit of {LONGEST_HOLD_SECONDS:,} s; cut the video there"
            )
        self._latest, self.seconds = sample, start + image.duration
        yield from self._fill(before or sample, start)
        yield from self._fill(sample, self.seconds)

    def finish(self) -> list[list[Sample]]:
        """The step that was begun, filled with the last frame. Any video has at least one."""
        if self._latest is None or (self._taken and not self._step):
            return []
        return [self._step + [self._latest] * (self._stride - len(self._step))]

    def _fill(self, sample: Sample, until: float) -> Iterator[list[Sample]]:
        while self._taken < math.ceil(until * self._frame_rate - PHASE):
            self._taken += 1
            self._step.append(sample)
            if len(self._step) == self._stride:
                step, self._step = self._step, []
                yield step
