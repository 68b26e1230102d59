"""A converted DETR, RT-DETR or D-FINE, as a detector. Each query of the network gives one box."""

from pathlib import Path

import av
import numpy as np

from whenwhere.detectors.letterbox import Letterbox
from whenwhere.errors import InputError
from whenwhere.files import is_image
from whenwhere.geometry import corners
from whenwhere.models.folder import CONFIG, GRAPH
from whenwhere.models.foreign import ConvertedConfig
from whenwhere.models.runtime import Runtime, Tensors
from whenwhere.records import NO_TRACK, Detections, Pixels
from whenwhere.video.frame import Size, VideoFrame


class DetrDetector:
    """Reports boxes from `min_score`. The graph is given its `constants` beside each frame."""

    def __init__(
        self,
        folder: Path,
        config: ConvertedConfig,
        runtime: Runtime,
        min_score: float,
        constants: Tensors | None = None,
    ) -> None:
        self.labels, self._config = config.labels, config
        self._path, self._runtime, self._min_score = folder / GRAPH, runtime, min_score
        self._constants = constants or {}

    def detect(self, image: VideoFrame, state: None) -> tuple[Detections, None]:
        config = self._config
        size = config.shape or Letterbox.fit(image.size, config.longer_side(image.size), 1).inner
        inputs = {"image": _scaled(image, size, config.resample)[None], **self._constants}
        # Photos come in too many shapes to compile each, and have no need of bfloat16's speed.
        is_photo = is_image(image.source)
        fixed, exact = bool(config.shape) or not is_photo, config.exact or is_photo
        outputs = self._runtime.run(self._path, inputs, fixed, exact)
        if "boxes" not in outputs or np.shape(outputs.get("scores", ()))[2:] != (
            len(config.classes),
        ):
            raise InputError(f"{self._path}: does not fit the classes in {CONFIG}")
        boxes, scores = outputs["boxes"][0], outputs["scores"][0].astype(float)
        if config.every_class:
            best = np.argsort(-scores, axis=None)[: len(scores)]
            queries, classes = np.divmod(best, len(config.classes))
        else:
            queries = np.argsort(-scores.max(axis=1))
            classes = scores[queries].argmax(axis=1)
        found = Detections(
            corners(boxes[queries]) * (image.size * 2),
            scores[queries, classes],
            np.array(config.classes)[classes],
            np.full(len(queries), NO_TRACK),
        )
        return found[(found.scores >= self._min_score) & found.among(self.labels)], None


def _scaled(image: VideoFrame, size: Size, resample: str) -> Pixels:
    """FFmpeg smooths as transformers does. With OpenCV's scaling, scores move by up to 0.3."""
    whole = av.VideoFrame.from_ndarray(image.rgb(), "rgb24")
    scaled = whole.reformat(*size, interpolation=resample.upper(), threads=1)
    return np.ascontiguousarray(scaled.to_ndarray())
