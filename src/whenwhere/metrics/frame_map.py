"""Per-frame mean average precision, over the frames of all videos pooled."""

import numpy as np

from whenwhere.records import Bools, Floats


def average_precisions(scores: Floats, targets: Bools) -> Floats:
    """Each class's mean precision at its positives, from (T, K) arrays. NaN where it has none.

    Tied scores are one threshold, as in scikit-learn, so the order of the videos cannot matter.
    """
    precisions = np.full(scores.shape[1], np.nan)
    for column, (values, positive) in enumerate(zip(scores.T, targets.T.astype(bool), strict=True)):
        hits = np.sort(values[positive])
        if len(hits):
            found = len(hits) - hits.searchsorted(hits)
            precisions[column] = np.mean(found / (len(values) - np.sort(values).searchsorted(hits)))
    return precisions


def frame_map(scores: Floats, targets: Bools) -> float:
    """The mean over the classes that have positives, or NaN if none has."""
    return measured_mean(average_precisions(scores, targets))


def measured_mean(values: Floats) -> float:
    measured = values[~np.isnan(values)]
    return float(measured.mean()) if len(measured) else np.nan
