"""From the head's raw maps to boxes."""

import math
from collections.abc import Sequence
from functools import lru_cache

import cv2
import numpy as np

from whenwhere.models.detector import DetectorConfig, Level
from whenwhere.records import NO_TRACK, Detections, Floats

LOWEST_SCORE = 0.001
MAX_CANDIDATES = 3000
MAX_BOXES = 300


def decode(maps: Sequence[Floats], config: DetectorConfig, min_score: float) -> Detections:
    """The boxes of one frame in input pixels, best first. Each map is (H, W, A * (5 + K))."""
    # A score never exceeds its objectness, so one comparison of logits spares nearly every anchor.
    floor = max(min_score, LOWEST_SCORE)
    least = math.log(floor / max(1 - floor, 1e-9))
    found = [_candidates(raw, level, least) for raw, level in zip(maps, config.levels, strict=True)]
    logits, priors = (np.concatenate(column) for column in zip(*found, strict=True))
    scores = _sigmoid(logits[:, 4]) * _sigmoid(logits[:, 5:].max(axis=1))
    best = np.argsort(-scores, kind="stable")[: min((scores >= floor).sum(), MAX_CANDIDATES)]
    logits, priors, scores = logits[best], priors[best], scores[best]

    offsets, classes = 2 * _sigmoid(logits[:, :4]), logits[:, 5:].argmax(axis=1)
    sizes = offsets[:, 2:] ** 2 * priors[:, 3:]
    corners = (offsets[:, :2] - 0.5 + priors[:, :2]) * priors[:, 2:3] - sizes / 2
    rects = np.hstack([corners, sizes]).tolist()
    kept = cv2.dnn.NMSBoxesBatched(rects, scores.tolist(), classes.tolist(), 0, config.nms_overlap)
    rows = np.asarray(kept, np.intp)[:MAX_BOXES]
    boxes = np.hstack([corners, corners + sizes])[rows]
    labels = np.array([config.labels[i] for i in classes[rows]], np.str_)
    return Detections(boxes, scores[rows], labels, np.full(len(rows), NO_TRACK))


def _candidates(raw: Floats, level: Level, least: float) -> tuple[Floats, Floats]:
    """The logits of the anchors whose objectness reaches `least`, and their priors."""
    priors = _priors(raw.shape[0], raw.shape[1], level)
    logits = raw.reshape(len(priors), -1)
    rows = np.flatnonzero(logits[:, 4] >= least)
    return logits[rows], priors[rows]


@lru_cache(maxsize=32)
def _priors(rows: int, columns: int, level: Level) -> Floats:
    """Each anchor's column, row, stride, width and height."""
    row, column, anchor = np.indices((rows, columns, len(level.anchors))).reshape(3, -1)
    stride = np.full(len(row), level.stride)
    return np.column_stack([column, row, stride, np.array(level.anchors)[anchor]])


def _sigmoid(x: Floats) -> Floats:
    return np.asarray(0.5 + 0.5 * np.tanh(x / 2, dtype=np.float64))
