"""Anchors that suit the sizes of the labelled boxes, chosen as YOLOv5 chooses them."""

import numpy as np

from whenwhere.models.detector import Level
from whenwhere.records import Floats

MAX_RATIO = 4.0  # The head can stretch an anchor's side by no more than this.
GOOD_RECALL = 0.98
COCO_LEVELS = (
    Level(stride=8, anchors=((10, 13), (16, 30), (33, 23))),
    Level(stride=16, anchors=((30, 61), (62, 45), (59, 119))),
    Level(stride=32, anchors=((116, 90), (156, 198), (373, 326))),
)


def fit_anchors(sizes: Floats, levels: tuple[Level, ...]) -> tuple[Level, ...]:
    """Keep `levels` if they can reach nearly all boxes (N, 2); else cluster, then evolve."""
    rng = np.random.default_rng(0)
    logs = np.log(rng.choice(sizes, 2000).clip(2))
    present = np.log([anchor for level in levels for anchor in level.anchors])
    if _recall(logs, present) >= GOOD_RECALL:
        return levels
    by_area = logs[logs.sum(axis=1).argsort()]
    anchors = np.array([part.mean(axis=0) for part in np.array_split(by_area, len(present))])
    for _ in range(20):
        nearest = _misfits(logs, anchors).argmin(axis=1)
        for i in np.unique(nearest):
            anchors[i] = logs[nearest == i].mean(axis=0)
    mutations = rng.normal(0, 0.1, (300, *anchors.shape)) * rng.random((300, 1, 1))
    for mutation in mutations:
        anchors = max(anchors, anchors + mutation, key=lambda each: _fitness(logs, each))
    if _recall(logs, anchors) <= _recall(logs, present):
        return levels
    groups = np.exp(anchors[anchors.sum(axis=1).argsort()]).round(1).reshape(len(levels), -1, 2)
    pairs = zip(levels, groups, strict=True)
    return tuple(Level(stride=level.stride, anchors=group.tolist()) for level, group in pairs)


def _misfits(logs: Floats, anchors: Floats) -> Floats:
    """(N, anchors): the logarithm of the worse of the two sides' ratios."""
    return np.maximum(abs(logs[:, :1] - anchors[:, 0]), abs(logs[:, 1:] - anchors[:, 1]))


def _recall(logs: Floats, anchors: Floats) -> float:
    return float(np.mean(_misfits(logs, anchors).min(axis=1) < np.log(MAX_RATIO)))


def _fitness(logs: Floats, anchors: Floats) -> float:
    fit = np.exp(-_misfits(logs, anchors).min(axis=1))
    return float(np.mean(fit * (fit > 1 / MAX_RATIO)))
