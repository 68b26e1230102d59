"""Per-frame mean average precision, over the frames of all videos pooled."""

from collections.abc import Iterable

import numpy as np

from whenwhere.evaluation.metrics.matching import precisions_at_hits
from whenwhere.records import Bools, Floats


def average_precisions(scores: Floats, targets: Bools, weights: Floats | None = None) -> Floats:
    """Each class's mean precision at its positives, from (T, K) arrays. NaN where it has none.

    Tied scores are one threshold, as in scikit-learn, so the order of the videos cannot matter.
    """
    weights = np.ones(len(scores)) if weights is None else weights
    precisions = np.full(scores.shape[1], np.nan)
    for column, positive in enumerate((targets.T != 0) & (weights > 0)):
        if positive.any():
            values = np.ascontiguousarray(scores[:, column])
            hits, hit_weights = values[positive], weights[positive]
            found = _at_least(hits, hits, hit_weights) / _at_least(hits, values, weights)
            precisions[column] = np.average(found, weights=hit_weights)
    return precisions


def of_runs(videos: Iterable[tuple[Floats, Bools, Floats]], classes: int) -> Floats:
    """As `average_precisions` of all videos' arrays joined, for columns that seldom change.

    Each run of equal cells is kept as one, so memory follows the runs and not T x K.
    """
    runs = []
    for scores, targets, weights in videos:
        starts = np.ones(scores.shape, bool)
        starts[1:] = (scores[1:] != scores[:-1]) | (targets[1:] != targets[:-1])
        columns, rows = np.nonzero(starts.T)
        totals = np.add.reduceat(np.tile(weights, classes), columns * len(weights) + rows)
        runs.append((columns, scores[rows, columns, None], targets[rows, columns, None], totals))
    owners, *arrays = map(np.concatenate, zip(*runs, strict=True))
    parts = np.split(owners.argsort(), np.bincount(owners, minlength=classes).cumsum()[:-1])
    return np.concatenate([average_precisions(*(a[part] for a in arrays)) for part in parts])


def _at_least(thresholds: Floats, values: Floats, weights: Floats) -> Floats:
    """The weight of the values that reach each threshold."""
    if (weights == 1).all():
        # Sorting values is several times as fast as finding their order.
        return (len(values) - np.sort(values).searchsorted(thresholds)).astype(float)
    order = values.argsort()
    return np.asarray(weights[order[::-1]].cumsum()[::-1][values[order].searchsorted(thresholds)])


def in_row_order(scores: Floats, targets: Bools) -> Floats:
    """As `average_precisions`, but tied scores rank in the order of their rows, as in Charades."""
    ranked = (
        hits[(-row).argsort(kind="stable")] for row, hits in zip(scores.T, targets.T, strict=True)
    )
    return np.array([precisions_at_hits(hits).mean() if hits.any() else np.nan for hits in ranked])


def frame_map(scores: Floats, targets: Bools) -> float:
    """The mean over the classes that have positives, or NaN if none has."""
    return measured_mean(average_precisions(scores, targets))


def measured_mean(values: Floats) -> float:
    measured = values[~np.isnan(values)]
    return float(measured.mean()) if len(measured) else np.nan
