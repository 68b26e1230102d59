"""How much moves, how fast, which way and how wildly, from coarse optical flow.

Lengths are in frame heights and speeds are per second, so neither the size nor the rate of a video
matters. Nothing tells left from right.
"""

import math
from collections import deque
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from whenwhere.models.recipe import MOTION_WIDTH
from whenwhere.records import Floats, Pixels
from whenwhere.video.frame import VideoFrame, halve

HEIGHT, WIDEST = 120, 400
SPEEDS = (0.04, 0.1, 0.25, 0.6)
# Flow is guesswork on plain surfaces, so it counts only where brightness changed by more than this.
NOISE_LEVELS = 3
TRAIL_SECONDS = 0.3
# A frame that stays for longer than this shows a still scene, and not that others were dropped.
LONGEST_DROP_SECONDS = 1.0

_SHIFTED, _EDGE = cv2.INTER_LINEAR | cv2.WARP_RELATIVE_MAP, cv2.BORDER_REPLICATE
_SPREADS = "mu20", "mu02"


class MotionFeatures:
    """One stream's motion.

    `flow` and `speed` are its latest maps, at half of `HEIGHT`. `grays` are its last three frames,
    at twice it.
    """

    def __init__(self, frame_rate: float) -> None:
        self._slot = 1 / frame_rate
        self._solver = cv2.DISOpticalFlow.create(cv2.DISOPTICAL_FLOW_PRESET_ULTRAFAST)
        self._solver.setFinestScale(1)
        self._image: VideoFrame | None = None
        self._gray: Pixels = np.zeros((0, 0), np.uint8)
        self.grays: deque[Pixels] = deque(maxlen=3)
        self._held_seconds = 0.0
        self._row: Floats = np.zeros(MOTION_WIDTH)

    def take(self, image: VideoFrame) -> Floats:
        """The motion from the sample before to this one."""
        before, self._image = self._image, image
        if before is image:
            self._held_seconds += self._slot
            if self._held_seconds < LONGEST_DROP_SECONDS:
                return self._row
        else:
            self._held_seconds = 0
        width = min(max(round(HEIGHT * image.size[0] / image.size[1] / 4) * 4, 32), WIDEST)
        # Going by way of twice the size averages a large frame's noise away.
        if image.size[1] >= 4 * HEIGHT:
            self.grays.append(halve(image.gray((4 * width, 4 * HEIGHT))))
        else:
            self.grays.append(image.gray((2 * width, 2 * HEIGHT)))
        gray = halve(self.grays[-1])
        if before is None or gray.shape != self._gray.shape:
            self._gray, before = gray, image
            self.grays += [self.grays[-1]] * 2
            self.flow = np.zeros((HEIGHT // 2, width // 2, 2), np.float32)
            self._trail: Floats = np.full((HEIGHT // 2, width // 2), 1e-6, np.float32)
        self._row = self._describe(gray, max(image.time - before.time, self._slot / 2))
        self._gray = gray
        return self._row

    def _describe(self, gray: Pixels, seconds: float) -> Floats:
        # Solved backwards, so that the flow lies where things are now.
        shift = self._solver.calc(gray, self._gray, None)  # type: ignore[call-overload]
        undone = cv2.remap(self._gray, shift, None, _SHIFTED, borderMode=_EDGE)
        change, unexplained = (_shrink(cv2.absdiff(gray, each)) for each in (self._gray, undone))
        flow = _shrink(shift) * np.float32(-1 / HEIGHT / seconds)
        camera = np.median(flow[::4, ::4].reshape(-1, 2), axis=0)
        trust = (cv2.blur(change, (3, 3)) / NOISE_LEVELS - 1).clip(0, 1)
        x, y = ((flow[..., i] - camera[i]) * trust for i in (0, 1))
        flow = np.dstack([x, y])
        speed, jolt, swirl = map(lengths, (flow, flow - self.flow, flow - cv2.blur(flow, (7, 7))))
        self.speed, self.flow = speed, flow
        self._trail = self._trail * np.float32(math.exp(-seconds / TRAIL_SECONDS)) + speed + 1e-6

        energy = float(speed.mean())
        weights = speed.ravel() / (speed.size * (energy + 1e-4))
        mean_speed, jolts, swirls, changes, misses = (
            float(weights @ each.ravel()) for each in (speed, jolt, swirl, change, unexplained)
        )
        across, down = float(x.mean()), float(y.mean())
        sideways, upright = float(abs(x).mean()), float(abs(y).mean())
        moments = cv2.moments(self._trail)
        wide, tall = (math.sqrt(moments[k] / moments["m00"] + 1) * 2 / HEIGHT for k in _SPREADS)
        amounts = [int(np.count_nonzero(speed > limit)) / speed.size for limit in SPEEDS]
        amounts += [energy, sideways, (upright + down) / 2, (upright - down) / 2]
        relative_speed = mean_speed / (4 * math.sqrt(wide * tall))
        rates = [mean_speed, jolts, swirls, relative_speed, math.hypot(*camera)]
        return np.array(
            [
                *np.log1p(np.maximum(amounts, 0) * 1000),
                *np.log1p(np.multiply(rates, 30)),
                math.hypot(across, down) / (energy + 1e-4),
                down / (energy + 1e-3),
                math.asinh(10 * float(weights @ y.ravel())),
                jolts / (mean_speed + 0.02),
                swirls / (mean_speed + 0.02),
                misses / (changes + 1),
                moments["m01"] / moments["m00"] * 2 / HEIGHT,
                math.log(tall),
                math.log(tall / wide),
            ]
        )


def lengths(flow: NDArray[Any]) -> NDArray[np.float32]:
    """OpenCV's own differ in the last bit from run to run."""
    return np.asarray(np.sqrt(flow[..., 0] ** 2 + flow[..., 1] ** 2))


def _shrink(values: NDArray[Any]) -> NDArray[np.float32]:
    return np.asarray(halve(values), np.float32)
