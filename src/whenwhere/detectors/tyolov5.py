"""The graph of a model folder, as a detector."""

from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np

from whenwhere.detectors.decoding import decode
from whenwhere.detectors.letterbox import Letterbox
from whenwhere.errors import InputError
from whenwhere.files import is_image
from whenwhere.models.detector import INT8_GRAPH, DetectorConfig
from whenwhere.models.folder import CONFIG, GRAPH
from whenwhere.models.runtime import Runtime, Tensors
from whenwhere.records import Detections, Pixels
from whenwhere.video.frame import VideoFrame

# Without these instructions, sums of 8-bit products gain little and may overflow.
HAS_VNNI = any(
    "VNNI" in cv2.getHardwareFeatureName(i) for i in range(64) if cv2.checkHardwareSupport(i)
)


class TYolov5Detector:
    """Reports boxes from `min_score`. Its state is the graph's memory, if it has any."""

    def __init__(
        self, folder: Path, config: DetectorConfig, runtime: Runtime, min_score: float
    ) -> None:
        self.config, self.labels = config, config.labels
        self._runtime, self._min_score = runtime, min_score
        self._for_photos = folder / (INT8_GRAPH if config.int8 else GRAPH)
        self._for_video = (
            folder / INT8_GRAPH if config.int8_video and HAS_VNNI else self._for_photos
        )
        self._stride = max(level.stride for level in config.levels)

    def detect(self, image: VideoFrame, state: Tensors | None) -> tuple[Detections, Tensors | None]:
        pixels = self.pixels(image)
        # A fixed shape runs a sixth faster, but photos come in too many shapes to compile each.
        fixed = not is_image(image.source)
        path = self._for_video if fixed else self._for_photos
        outputs = self._runtime.run(path, self.inputs(pixels, state), fixed)
        self._check(path, outputs, pixels)
        found = self.decode(outputs, self._min_score)
        found = replace(found, boxes=self._letterbox(image).to_frame(found.boxes))
        return found, outputs if self.config.states else None

    def pixels(self, image: VideoFrame) -> Pixels:
        """The frame as the graph takes it."""
        letterbox = self._letterbox(image)
        return letterbox.pad(image.rgb(letterbox.inner), self.config.padding)

    def inputs(self, pixels: Pixels, previous: Tensors | None) -> Tensors:
        """All that the graph takes, given its outputs for the frame before, if there was one."""
        inputs: Tensors = {"image": pixels[None]}
        for i, state in enumerate(self.config.states):
            rows, columns = (side // state.stride for side in pixels.shape[:2])
            if previous:
                inputs[f"state_{i}"] = previous[f"next_state_{i}"]
            else:
                inputs[f"state_{i}"] = np.zeros((1, state.channels, rows, columns), np.float32)
            inputs["fresh"] = np.array([previous is None], np.float32)
        return inputs

    def decode(self, outputs: Tensors, min_score: float) -> Detections:
        """Boxes in the pixels of the graph's input."""
        maps = [outputs[f"level_{i}"][0] for i in range(len(self.config.levels))]
        return decode(maps, self.config, min_score)

    def _letterbox(self, image: VideoFrame) -> Letterbox:
        return Letterbox.fit(image.size, self.config.longer_side(image.size), self._stride)

    def _check(self, path: Path, outputs: Tensors, pixels: Pixels) -> None:
        for i, level in enumerate(self.config.levels):
            cells = (side // level.stride for side in pixels.shape[:2])
            depth = len(level.anchors) * (5 + len(self.labels))
            if np.shape(outputs.get(f"level_{i}", ())) != (1, *cells, depth):
                raise InputError(f"{path}: does not fit the labels and levels in {CONFIG}")
