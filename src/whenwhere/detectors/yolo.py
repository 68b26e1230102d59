"""An ONNX export of Ultralytics' YOLO, as a detector. Its boxes are the exporter's own."""

from pathlib import Path

import cv2
import numpy as np

from whenwhere.detectors.decoding import MAX_BOXES, MAX_CANDIDATES, how_many
from whenwhere.detectors.letterbox import Letterbox
from whenwhere.detectors.suppression import unsuppressed
from whenwhere.errors import InputError
from whenwhere.files import is_image
from whenwhere.geometry import corners
from whenwhere.models.foreign import YoloConfig
from whenwhere.models.runtime import Runtime
from whenwhere.records import NO_TRACK, Detections, Floats, Ints
from whenwhere.video.frame import VideoFrame

# These are the defaults of the two exporters' own predictors.
PADDING, V5_OVERLAP, OVERLAP = 114, 0.45, 0.7
MASK_WEIGHTS = 32

# Corners, scores and the numbers of classes.
_Boxes = tuple[Floats, Floats, Ints]


class YoloDetector:
    """Reports boxes from `min_score`. Masks and key points are left out."""

    def __init__(self, path: Path, config: YoloConfig, runtime: Runtime, min_score: float) -> None:
        self.labels, self._config = config.labels, config
        self._path, self._runtime, self._min_score = path, runtime, min_score

    def detect(self, image: VideoFrame, state: None) -> tuple[Detections, None]:
        config = self._config
        if config.shape:
            letterbox = Letterbox.into(image.size, config.shape)
        else:
            letterbox = Letterbox.fit(image.size, config.size, config.stride)
        # `image.rgb(size)` is quicker, but it scales otherwise than Ultralytics, and boxes move.
        pixels = letterbox.pad(np.asarray(cv2.resize(image.rgb(), letterbox.inner)), PADDING)
        inputs = {config.input: pixels.transpose(2, 0, 1)[None].astype(np.float32, "C") / 255}
        # The graph computes coordinates, which bfloat16 would round to several pixels.
        outputs = self._runtime.run(self._path, inputs, not is_image(image.source), exact=True)
        boxes, scores, classes = self._decode(next(iter(outputs.values())).astype(np.float32))
        labels, tracks = np.array(config.classes)[classes], np.full(len(scores), NO_TRACK)
        return Detections(letterbox.to_frame(boxes), scores.astype(float), labels, tracks), None

    def _decode(self, output: Floats) -> _Boxes:
        config, count = self._config, len(self._config.classes)
        rows, columns = output.shape[1:] if output.ndim == 3 else (0, 0)
        if not (config.head or config.final) and columns - 5 in (count, count + MASK_WEIGHTS):
            # YOLOv5 gives each anchor a row: its box, its objectness and a score for each class.
            table = output[0]
            return self._best(table[:, :4], table[:, 4:5] * table[:, 5 : 5 + count], V5_OVERLAP)
        if columns == 6 or (config.final and columns > 6):
            table = output[0][output[0, :, 4] >= self._min_score]
            if np.isin(table[:, 5], range(count)).all():
                return table[:, :4], table[:, 4], table[:, 5].astype(int)
        elif rows == 4 + count or (rows > 4 + count and config.head in ("segment", "pose")):
            # From YOLOv8 on, an anchor has a column, and no objectness.
            table = output[0].T
            return self._best(table[:, :4], table[:, 4 : 4 + count], OVERLAP)
        raise InputError(f"{self._path}: its output {output.shape} is no YOLO's of {count} classes")

    def _best(self, boxes: Floats, class_scores: Floats, overlap: float) -> _Boxes:
        scores = class_scores.max(axis=1)
        rows = np.flatnonzero(scores >= self._min_score)
        rows = rows[np.argsort(-scores[rows])[: how_many(scores[rows], MAX_CANDIDATES, 3000)]]
        boxes, scores, classes = corners(boxes[rows]), scores[rows], class_scores[rows].argmax(1)
        kept = unsuppressed(boxes, scores, classes, overlap)
        kept = kept[: how_many(scores[kept], MAX_BOXES)]
        return boxes[kept], scores[kept], classes[kept]
