"""A converted DETR, RT-DETR or D-FINE, as a detector. Each query of the network gives one box."""

from pathlib import Path

import numpy as np

from whenwhere.detectors.letterbox import Letterbox
from whenwhere.errors import InputError
from whenwhere.files import is_image
from whenwhere.geometry import corners
from whenwhere.models.folder import CONFIG, GRAPH
from whenwhere.models.foreign import ConvertedConfig
from whenwhere.models.runtime import Runtime, Tensors
from whenwhere.records import NO_TRACK, Detections
from whenwhere.video.frame import VideoFrame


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
        inputs = {"image": image.rgb(size)[None], **self._constants}
        fixed = bool(config.shape) or not is_image(image.source)
        outputs = self._runtime.run(self._path, inputs, fixed, config.exact)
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
