"""Pictures at any rate, sampled on a fixed grid of time."""

import math
from collections.abc import Iterator

from whenwhere.errors import InputError
from whenwhere.records import Frame
from whenwhere.video.frame import VideoFrame

LONGEST_HOLD_SECONDS = 3600
# Just short of the middle, where the frames of rates such as 20 and 60 would change.
PHASE = 0.49

Shown = tuple[VideoFrame, Frame | None]


class Grid:
    """Each sample is the picture on screen in the middle of its slot. Steps hold `stride` of them.

    So a picture fills several samples where frames are slow or missing, and none where they are
    quick. Time counts from the first picture.
    """

    def __init__(self, frame_rate: float, stride: int) -> None:
        self._frame_rate, self._stride = frame_rate, stride
        self.origin = self.seconds = 0.0
        self._taken = 0
        self._step: list[Shown] = []
        self._latest: Shown | None = None

    def push(self, shown: Shown) -> Iterator[list[Shown]]:
        """The steps that a picture completes."""
        picture, before = shown[0], self._latest
        if before is None:
            self.origin = picture.time
        start = picture.time - self.origin
        if (held := start + picture.duration - self.seconds) > LONGEST_HOLD_SECONDS:
            raise InputError(
                f"{picture.source}: its timestamps jump by {held:,.0f} s at {self.seconds:.2f} s, "
                f"past the limit of {LONGEST_HOLD_SECONDS:,} s; cut the video there"
            )
        self._latest, self.seconds = shown, start + picture.duration
        yield from self._fill(before or shown, start)
        yield from self._fill(shown, self.seconds)

    def finish(self) -> list[list[Shown]]:
        """The step that was begun, filled with the last picture. Any video has at least one."""
        if self._latest is None or (self._taken and not self._step):
            return []
        return [self._step + [self._latest] * (self._stride - len(self._step))]

    def _fill(self, shown: Shown, until: float) -> Iterator[list[Shown]]:
        while self._taken < math.ceil(until * self._frame_rate - PHASE):
            self._taken += 1
            self._step.append(shown)
            if len(self._step) == self._stride:
                step, self._step = self._step, []
                yield step
