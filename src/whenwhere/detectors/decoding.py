"""From the head's raw maps to boxes."""

import logging
import math
from collections.abc import Sequence
from functools import cache, lru_cache

import numpy as np

from whenwhere.detectors.suppression import unsuppressed
from whenwhere.geometry import box_iou
from whenwhere.models.detector import DetectorConfig, Level
from whenwhere.records import NO_TRACK, Detections, Floats, Ints

log = logging.getLogger(__name__)

LOWEST_SCORE = 0.001
# An object has about ten candidates.
MAX_BOXES, MAX_CANDIDATES = 1000, 10_000
# Suppression takes time as the square of its candidates, so faint ones only fill up to fewer.
FAINT_SCORE, MAX_FAINT = 0.1, 300


def decode(maps: Sequence[Floats], config: DetectorConfig, min_score: float) -> Detections:
    """The boxes of one frame in input pixels, best first. Each map is (H, W, A * (5 + K))."""
    min_score = max(min_score, LOWEST_SCORE)
    # All but faint claims vote, so that a box does not move with `min_score`.
    floor = min(min_score, FAINT_SCORE) if config.voting else min_score
    # A score never exceeds its objectness, so one comparison of logits spares nearly every anchor.
    least = math.log(floor / max(1 - floor, 1e-9))
    found = [_candidates(raw, level, least) for raw, level in zip(maps, config.levels, strict=True)]
    logits, priors = (np.concatenate(column) for column in zip(*found, strict=True))
    anchors, classes, scores = _best(logits, floor, config.voting)
    offsets, priors = 2 * _sigmoid(logits[anchors, :4]), priors[anchors]
    sizes = offsets[:, 2:] ** 2 * priors[:, 3:]
    corners = (offsets[:, :2] - 0.5 + priors[:, :2]) * priors[:, 2:3] - sizes / 2
    everything = np.hstack([corners, corners + sizes])

    kinds = np.array([config.kinds[label] for label in config.labels])[classes]

    def suppress(boxes: Floats, rows: Ints) -> tuple[Floats, Ints]:
        kept = unsuppressed(boxes, scores[rows], kinds[rows], config.nms_overlap)
        kept = kept[: how_many(scores[rows[kept]], MAX_BOXES)]
        return boxes[kept], rows[kept]

    wanted = np.flatnonzero(scores >= min_score)
    boxes, rows = suppress(everything[wanted], wanted)
    if config.voting:
        sure = np.count_nonzero(scores >= FAINT_SCORE)
        voters, leaders = everything[:sure], rows[rows < sure]
        alike = box_iou(everything[leaders], voters) > config.nms_overlap
        alike[range(len(leaders)), leaders] = True
        votes = (alike & (kinds[leaders, None] == kinds[:sure])) * scores[:sure] ** 2
        # Unlike a matrix product, this wakes no threads of BLAS.
        boxes[rows < sure] = np.vecdot(votes[:, None], voters.T) / votes.sum(axis=1, keepdims=True)
        # The vote can draw two boxes onto one object.
        boxes, rows = suppress(boxes, rows)
    labels = np.array([config.labels[i] for i in classes[rows]], np.str_)
    return Detections(boxes, scores[rows], labels, np.full(len(rows), NO_TRACK))


def how_many(scores: Floats, limit: int, faint: int = MAX_FAINT) -> int:
    """The number of the best to keep: up to `limit`, but faint ones fill up only to `faint`."""
    sure = int(np.sum(scores >= FAINT_SCORE))
    if sure > limit:
        _report_limit()
    return min(max(sure, faint), limit)


@cache
def _report_limit() -> None:
    log.warning(
        "A frame holds more than the limit of %s boxes or %s candidates; the surest are kept",
        f"{MAX_BOXES:,}",
        f"{MAX_CANDIDATES:,}",
    )


def _best(logits: Floats, floor: float, every_class: bool) -> tuple[Ints, Ints, Floats]:
    """The row, class and score of each claim worth weighing, best first."""
    labels = logits[:, 5:]
    if every_class:
        classes = np.broadcast_to(np.arange(labels.shape[1]), labels.shape)
    else:
        classes, labels = labels.argmax(axis=1, keepdims=True), labels.max(axis=1, keepdims=True)
    scores = _sigmoid(logits[:, 4:5]) * _sigmoid(labels)
    rows, columns = np.nonzero(scores >= floor)
    scores = scores[rows, columns]
    count = how_many(scores, MAX_CANDIDATES)
    best = np.arange(len(scores)) if len(scores) <= count else (-scores).argpartition(count)[:count]
    best = best[np.argsort(-scores[best], kind="stable")]
    return rows[best], classes[rows[best], columns[best]], scores[best]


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
