"""A stream of steps through a pretrained network."""

from collections import deque
from collections.abc import Sequence
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from whenwhere.features.frame_difference import FrameDifference
from whenwhere.models.recipe import BackboneConfig
from whenwhere.models.runtime import Graph
from whenwhere.records import Floats, Pixels
from whenwhere.video.frame import VideoFrame

# Longer chunks waste less on their overlap, but I3D needs about 30 MB for each step.
CHUNK_STEPS = 32
FLOW_LIMIT_PIXELS = 20


def lag_steps(backbone: BackboneConfig) -> int:
    """The longest that a step's features wait for later steps."""
    return CHUNK_STEPS + backbone.context - 1 if backbone.context else 0


class BackboneStream:
    """Chunks overlap by all that a feature can see, so they give the numbers of one whole pass."""

    def __init__(self, backbone: BackboneConfig, graph: Graph) -> None:
        self._backbone, self._graph = backbone, graph
        self._frames: deque[NDArray[Any]] = deque(maxlen=backbone.frames)
        self._steps: list[NDArray[Any]] = []
        self._given = 0
        self._gray: Pixels | None = None
        self._changes = FrameDifference(backbone.size)

    def take(self, images: Sequence[VideoFrame], grays: Sequence[Pixels] = ()) -> list[Floats]:
        """The rows that one more step completes. Changes are read from the motion's `grays`."""
        backbone = self._backbone
        if backbone.input == "changes":
            self._frames.append(self._changes.take(grays))
        elif backbone.input == "flow":
            self._frames.extend(map(self._flow, images))
        else:
            self._frames.extend(self._crop(self._rgb(p)) for p in images[-backbone.frames :])
        missing = backbone.frames - len(self._frames)
        self._steps.append(np.stack([self._frames[0]] * missing + list(self._frames)))
        if len(self._steps) - self._given <= lag_steps(backbone):
            return []
        return self._run(len(self._steps) - backbone.context)

    def finish(self) -> list[Floats]:
        return self._run(len(self._steps)) if self._steps else []

    def _run(self, end: int) -> list[Floats]:
        [features] = self._graph({"frames": np.stack(self._steps)}).values()
        rows = features[self._given : end]
        self._given = min(self._backbone.context, end)
        del self._steps[: end - self._given]
        return list(rows)

    def _rgb(self, image: VideoFrame) -> Pixels:
        scale, size = self._backbone.scale, self._backbone.size
        if scale is None:
            return image.rgb((size, size))
        width, height = (round(side * scale / min(image.size)) for side in image.size)
        return image.rgb((width, height))

    def _crop(self, pixels: NDArray[Any]) -> NDArray[Any]:
        size = self._backbone.size
        top, left = ((side - size) // 2 for side in pixels.shape[:2])
        return pixels[top : top + size, left : left + size]

    def _flow(self, image: VideoFrame) -> NDArray[Any]:
        """TV-L1 flow from the sample before to this one."""
        gray = np.asarray(cv2.cvtColor(self._rgb(image), cv2.COLOR_RGB2GRAY), np.uint8)
        before, self._gray = self._gray, gray
        flow: NDArray[Any] = np.zeros((*gray.shape, 2), np.float32)
        if before is not None and before.shape == gray.shape and (before != gray).any():
            flow = cv2.optflow.DualTVL1OpticalFlow.create().calc(before, gray, flow)
        return self._crop((flow / FLOW_LIMIT_PIXELS).clip(-1, 1))
