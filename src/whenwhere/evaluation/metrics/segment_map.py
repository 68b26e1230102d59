"""Average precision of segments, as the THUMOS14 kit and as ActivityNet score it."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from whenwhere.evaluation.metrics.matching import (
    UNMATCHED,
    Ranking,
    close_pairs,
    greedy_match,
    precision_envelope,
    precisions_at_hits,
)
from whenwhere.geometry import span_iou
from whenwhere.records import Bools, Floats, Ints


class Spans(NamedTuple):
    """Segments of many videos, as parallel arrays. `spans` is (N, 2), in seconds."""

    videos: Ints
    classes: Ints
    spans: Floats
    scores: Floats

    def take(self, rows: Ints) -> "Spans":
        return Spans(self.videos[rows], self.classes[rows], self.spans[rows], self.scores[rows])


def activitynet(
    found: Spans, truth: Spans, ambiguous: Spans, classes: int, overlaps: Floats
) -> Floats:
    """(classes, overlaps): the area under the precision envelope. NaN for a class with no truth."""
    rankings = activitynet_rankings(found, truth, ambiguous, classes, overlaps)
    return _precisions(rankings, (classes, len(overlaps)), precision_envelope)


def activitynet_rankings(
    found: Spans, truth: Spans, ambiguous: Spans, classes: int, overlaps: Floats
) -> Iterator[Ranking]:
    """Each detection, from the best score down, takes the free truth that it overlaps most."""
    found = found.take(found.scores.argsort(kind="stable")[::-1])
    matches = greedy_match(
        found.videos * classes + found.classes,
        truth.videos * classes + truth.classes,
        lambda rows, true_rows: span_iou(found.spans[rows], truth.spans[true_rows]),
        overlaps,
    )
    return _rankings(found, matches != UNMATCHED, truth, ambiguous, classes)


def thumos14(
    found: Spans, truth: Spans, ambiguous: Spans, classes: int, overlaps: Floats
) -> Floats:
    """(classes, overlaps): the mean precision at the hits. Number videos in their names' order.

    Each truth takes the free detection that it overlaps most, whatever its score.
    """
    found = found.take(np.lexsort((found.videos, -found.scores)))
    # The kit takes the better score of two equal overlaps, where our matcher takes the later row.
    last_first = found.take(np.arange(len(found.scores))[::-1])

    def overlap(true_rows: Ints, rows: Ints) -> Floats:
        # The kit's own arithmetic, since rounding decides an overlap of just one half.
        a, b = np.sort(truth.spans[true_rows]), np.sort(last_first.spans[rows])
        low, high = np.minimum(a, b), np.maximum(a, b)
        return np.asarray((low[:, 1] - high[:, 0]) / np.maximum(high[:, 1] - low[:, 0], 1e-12))

    taken = greedy_match(
        truth.videos * classes + truth.classes,
        last_first.videos * classes + last_first.classes,
        overlap,
        np.nextafter(overlaps, 1),
    )
    hits = np.zeros((len(found.scores), len(overlaps)), bool)
    rows, columns = np.nonzero(taken != UNMATCHED)
    hits[taken[rows, columns], columns] = True
    rankings = _rankings(found, hits[::-1], truth, ambiguous, classes)
    return _precisions(rankings, (classes, len(overlaps)), precisions_at_hits)


def _precisions(
    rankings: Iterator[Ranking], shape: tuple[int, int], curve: Callable[[Bools], Floats]
) -> Floats:
    precisions = np.full(shape, np.nan)
    for label, step, hits, positives in rankings:
        precisions[label, step] = curve(hits).sum() / positives
    return precisions


def _rankings(
    found: Spans, hits: Bools, truth: Spans, ambiguous: Spans, classes: int
) -> Iterator[Ranking]:
    """A miss that touches an ambiguous span is not counted."""

    def shared(rows: Ints, others: Ints) -> Floats:
        a, b = found.spans[rows], ambiguous.spans[others]
        return np.asarray(np.minimum(a[:, 1], b[:, 1]) - np.maximum(a[:, 0], b[:, 0]))

    blamed = np.ones(len(hits), bool)
    blamed[close_pairs(found.videos, ambiguous.videos, shared, np.nextafter(0, 1))[0]] = False
    positives = np.bincount(truth.classes, minlength=classes)
    for label in np.flatnonzero(positives).tolist():
        rows = np.flatnonzero(found.classes == label)
        for step, column in enumerate(hits[rows].T):
            yield Ranking(label, step, column[column | blamed[rows]], positives[label])
