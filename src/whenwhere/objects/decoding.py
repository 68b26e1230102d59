"""From the head's raw maps to boxes."""

from collections.abc import Sequence

import cv2
import numpy as np

from whenwhere.models.detector import DetectorConfig, Level
from whenwhere.records import NO_TRACK, Detections, Floats, Ints

LOWEST_SCORE = 0.001
MAX_CANDIDATES = 3000
MAX_BOXES = 300


def decode(maps: Sequence[Floats], config: DetectorConfig, min_score: float) -> Detections:
    """The boxes of one frame in input pixels, best first. Each map is (H, W, A * (5 + K))."""
    found = [_candidates(*pair, min_score) for pair in zip(maps, config.levels, strict=True)]
    rects, scores, classes = (np.concatenate(column) for column in zip(*found, strict=True))
    best = np.argsort(-scores, kind="stable")[:MAX_CANDIDATES]
    kept = cv2.dnn.NMSBoxesBatched(
        rects[best].tolist(), scores[best].tolist(), classes[best].tolist(), 0, config.nms_overlap
    )
    rows = best[np.asarray(kept, np.intp)[:MAX_BOXES]]
    boxes = np.hstack([rects[rows, :2], rects[rows, :2] + rects[rows, 2:]])
    labels = np.asarray(config.labels)[classes[rows]]
    return Detections(boxes, scores[rows], labels, np.full(len(rows), NO_TRACK))


def _candidates(raw: Floats, level: Level, min_score: float) -> tuple[Floats, Floats, Ints]:
    """Left, top, width and height, with score and class, of the anchors that reach `min_score`."""
    raw = raw.reshape(*raw.shape[:2], len(level.anchors), -1)
    # A score never exceeds its objectness, so one comparison of logits spares nearly every anchor.
    floor = np.clip(min_score, 1e-9, 1 - 1e-9)
    row, column, anchor = np.nonzero(raw[..., 4] >= np.log(floor / (1 - floor)))
    logits = raw[row, column, anchor]
    classes = logits[:, 5:].argmax(axis=1)
    scores = _sigmoid(logits[:, 4]) * _sigmoid(logits[np.arange(len(logits)), 5 + classes])
    offsets = 2 * _sigmoid(logits[:, :4])
    centres = (offsets[:, :2] - 0.5 + np.stack([column, row], axis=1)) * level.stride
    sizes = offsets[:, 2:] ** 2 * np.asarray(level.anchors)[anchor]
    good = scores >= min_score
    return np.hstack([centres - sizes / 2, sizes])[good], scores[good], classes[good]


def _sigmoid(x: Floats) -> Floats:
    return np.asarray(0.5 + 0.5 * np.tanh(x / 2, dtype=np.float64))
