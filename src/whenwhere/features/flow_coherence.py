"""Whether motion keeps to one direction, from place to place and from moment to moment.

A crowd that walks and one that scuffles may move equally fast, but only the second one's flow
cancels out when it is averaged.
"""

import math
from collections import deque

import cv2
import numpy as np

from whenwhere.features.motion import lengths
from whenwhere.records import Floats

SIDES = (5, 11, 25)
TRAIL_SECONDS = (0.2, 0.6)
LAG_SAMPLES = (2, 4)
# Keeps the noise of a still scene from counting as disorder.
FLOOR = 0.5


class FlowCoherence:
    """One stream's recent flow, a map (H, W, 2) for each sample."""

    def __init__(self, frame_rate: float) -> None:
        self._fades = [math.exp(-1 / frame_rate / seconds) for seconds in TRAIL_SECONDS]
        self._recent = deque[Floats]()

    def take(self, flow: Floats) -> Floats:
        """How much is lost by averaging over space and over time, and how much turned back."""
        blurred = [np.asarray(cv2.blur(flow, (side, side)), np.float32) for side in SIDES]
        near = blurred[0]
        if not self._recent or self._recent[0].shape != flow.shape:
            self._recent = deque([near] * (max(LAG_SAMPLES) + 1), max(LAG_SAMPLES) + 1)
            self._trails = [(np.zeros_like(flow), 0.0) for _ in self._fades]
        self._recent.appendleft(near)
        whole, *kept = (float(lengths(each).sum()) for each in (flow, *blurred))
        self._trails = [
            (fade * trail + (1 - fade) * near, fade * path + (1 - fade) * kept[0])
            for fade, (trail, path) in zip(self._fades, self._trails, strict=True)
        ]
        pairs = [(each, whole) for each in kept]
        pairs += [(lengths(trail).sum(), path) for trail, path in self._trails]
        row = [1 - (left + FLOOR) / (total + FLOOR) for left, total in pairs]
        for lag in LAG_SAMPLES:
            along = near * self._recent[lag]
            against = np.maximum(-along[..., 0] - along[..., 1], 0)
            row.append(math.log1p(300 * math.sqrt(against.mean())))
        return np.array(row)
