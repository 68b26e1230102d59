"""COCO box AP, equal to pycocotools'."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from whenwhere.evaluation.metrics.matching import (
    UNMATCHED,
    Ranking,
    greedy_match,
    precision_envelope,
    ranks,
)
from whenwhere.records import Bools, Floats, Ints

THRESHOLDS = np.linspace(0.5, 0.95, 10)
RECALLS = np.linspace(0, 1, 101)
MAX_DETECTIONS = 100


class Found(NamedTuple):
    """Detections in many images, as parallel arrays. Boxes are corners; classes count from 0."""

    images: Ints
    classes: Ints
    boxes: Floats
    scores: Floats


class Truth(NamedTuple):
    """An `ignored` box excuses one detection. If it is also a `crowd`, it excuses all inside it."""

    images: Ints
    classes: Ints
    boxes: Floats
    ignored: Bools
    crowd: Bools


def average_precisions(found: Found, truth: Truth, classes: int) -> Floats:
    """(classes, 10): AP at each of `THRESHOLDS`. NaN for a class with no truth."""
    precisions = np.full((classes, len(THRESHOLDS)), np.nan)
    for ranking in rankings(found, truth, classes, THRESHOLDS):
        precisions[ranking.label, ranking.step] = curve(ranking).sum() / len(RECALLS)
    return precisions


def curve(ranking: Ranking) -> Floats:
    """The best precision at each of the `RECALLS` that is reached."""
    needed = (np.arange(1, ranking.positives + 1) / ranking.positives).searchsorted(RECALLS)
    envelope = precision_envelope(ranking.hits)
    return np.asarray(envelope[needed[needed < len(envelope)]])


def rankings(found: Found, truth: Truth, classes: int, thresholds: Floats) -> Iterator[Ranking]:
    """One for each threshold and each class that has truth."""
    # Equal scores keep the order of their images, and then their own.
    order = np.lexsort((found.images, -found.scores, found.classes))
    order = order[ranks((found.images * classes + found.classes)[order]) < MAX_DETECTIONS]
    found = Found(
        found.images[order], found.classes[order], found.boxes[order], found.scores[order]
    )
    matches = match(found, truth, classes, thresholds).T
    hits = matches != UNMATCHED
    counted = ~np.append(truth.ignored, False)[matches]

    positives = np.bincount(truth.classes[~truth.ignored], minlength=classes)
    edges = found.classes.searchsorted(np.arange(classes + 1))
    for label in np.flatnonzero(positives).tolist():
        rows = slice(edges[label], edges[label + 1])
        for step in range(len(thresholds)):
            yield Ranking(label, step, hits[step, rows][counted[step, rows]], positives[label])


def match(found: Found, truth: Truth, classes: int, thresholds: Floats) -> Ints:
    """(N, thresholds): the row of `truth` that each detection takes. Give the best scores first."""
    # Rounding gives back the very sides that were written, which decide an overlap of just 0.5.
    sizes, true_sizes = ((b[:, 2:] - b[:, :2]).round(9).prod(1) for b in (found.boxes, truth.boxes))

    def overlap(rows: Ints, true_rows: Ints) -> Floats:
        a, b = found.boxes.take(rows, 0).T, truth.boxes.take(true_rows, 0).T
        width = np.maximum(np.minimum(a[2], b[2]) - np.maximum(a[0], b[0]), 0)
        shared = width * np.maximum(np.minimum(a[3], b[3]) - np.maximum(a[1], b[1]), 0)
        union = sizes[rows] + true_sizes[true_rows] - shared
        return np.asarray(
            shared / np.maximum(np.where(truth.crowd[true_rows], sizes[rows], union), 1e-12)
        )

    groups = found.images * classes + found.classes
    true_groups = truth.images * classes + truth.classes
    return greedy_match(groups, true_groups, overlap, thresholds, truth.ignored, truth.crowd)
