import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import average_precision_score

from whenwhere.evaluation.metrics.frame_map import (
    average_precisions,
    frame_map,
    in_row_order,
    of_runs,
)


def made_up(seed):
    random = np.random.default_rng(seed)
    targets = random.random((60, 3)) < 0.3
    targets[0] = True
    return random.random((60, 3)).round(1), targets, random.uniform(0.1, 2, 60)


@given(st.integers(0, 2**32), st.booleans())
def test_tied_and_weighted_frames_score_as_in_scikit_learn(seed, weighted):
    scores, targets, weights = made_up(seed)
    weights = weights if weighted else None
    expected = average_precision_score(targets, scores, average=None, sample_weight=weights)
    assert average_precisions(scores, targets, weights) == pytest.approx(expected)


@given(st.integers(0, 2**32))
def test_charades_ranks_tied_frames_in_their_order(seed):
    scores, targets, _ = made_up(seed)
    ranked = [
        hit for _, hit in sorted(zip(-scores[:, 0], targets[:, 0], strict=True), key=lambda p: p[0])
    ]
    precisions = [sum(ranked[:rank]) / rank for rank, hit in enumerate(ranked, 1) if hit]
    assert in_row_order(scores, targets)[0] == pytest.approx(np.mean(precisions))


def test_class_without_positives_is_left_out_of_the_mean():
    scores, targets = np.array([[0.9, 0.5], [0.1, 0.2]]), np.array([[False, False], [True, False]])
    assert np.isnan(average_precisions(scores, targets)[1])
    assert frame_map(scores, targets) == 0.5


def test_runs_score_as_the_frames_that_they_stand_for():
    random = np.random.default_rng(3)
    videos = [
        (random.integers(3, size=(t, 4)) / 2, random.random((t, 4)) < 0.3, random.random(t))
        for t in (40, 0, 1, 25)
    ]
    scores, targets, weights = map(np.concatenate, zip(*videos, strict=True))
    expected = average_precision_score(targets, scores, average=None, sample_weight=weights)
    assert of_runs(videos, 4) == pytest.approx(expected)
