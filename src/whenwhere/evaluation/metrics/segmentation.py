"""Accuracy, edit score and F1@k as MS-TCN scores them, from 0 to 1, on one class per frame.

Frames may be of unequal `lengths`, so that a whole stretch in which nothing changes can be one.
"""

from collections.abc import Sequence

import numpy as np

from whenwhere.geometry import span_iou
from whenwhere.records import Floats, Ints

BACKGROUND = -1


def accuracy(predicted: Ints, truth: Ints, lengths: Floats | None = None) -> float:
    """The share of frames that have the right class, background included."""
    return float(np.average(predicted == truth, weights=lengths))


def edit_score(predicted: Sequence[Ints], truth: Sequence[Ints]) -> float:
    """How alike the orders of activities are, whatever their timing, as a mean over videos."""
    scores = []
    for ours, theirs in zip(predicted, truth, strict=True):
        shorter, longer = sorted((_runs(ours)[0], _runs(theirs)[0]), key=len)
        steps = distances = np.arange(len(longer) + 1)
        for row, label in enumerate(shorter, 1):
            direct = np.minimum(distances[1:] + 1, distances[:-1] + (longer != label))
            # Levenshtein's insertions, one after another, are a running minimum.
            distances = np.minimum.accumulate(np.append(row, direct) - steps) + steps
        scores.append(1 - distances[-1] / max(len(longer), 1))
    return float(np.mean(scores))


def f1_score(
    predicted: Sequence[Ints],
    truth: Sequence[Ints],
    overlap: float,
    lengths: Sequence[Floats] | None = None,
) -> float:
    """F1 of segments at an IoU of at least `overlap`, with the counts of all videos pooled."""
    hits = segments = 0
    for video, (ours, theirs) in enumerate(zip(predicted, truth, strict=True)):
        edges, true_edges = _runs(ours)[1], _runs(theirs)[1]
        times = np.append(0, np.cumsum(np.ones(len(ours)) if lengths is None else lengths[video]))
        spans, true_spans = times[edges], times[true_edges]
        segments += len(spans) + len(true_spans)
        # Two segments of a class overlap only where both sides give a frame that class.
        agreed = np.flatnonzero((ours == theirs) & (ours != BACKGROUND))
        rows, true_rows = (runs[:, 1].searchsorted(agreed, "right") for runs in (edges, true_edges))
        iou = span_iou(spans[rows], true_spans[true_rows])
        order = np.lexsort((-iou, rows))
        best = order[np.flatnonzero(np.diff(rows[order], prepend=-1))]
        # A prediction whose best match is taken has no second choice.
        hits += len(np.unique(true_rows[best[iou[best] >= overlap]]))
    return 2 * hits / max(segments, 1)


def _runs(frames: Ints) -> tuple[Ints, Ints]:
    """The class and the span of each run of equal frames that is not background."""
    edges = np.flatnonzero(np.diff(frames, prepend=BACKGROUND, append=BACKGROUND))
    labels = frames[edges[:-1]]
    spans = np.stack([edges[:-1], edges[1:]], 1)
    return labels[labels != BACKGROUND], spans[labels != BACKGROUND]
