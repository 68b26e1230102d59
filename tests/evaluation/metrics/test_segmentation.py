from functools import cache
from itertools import groupby

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from whenwhere.evaluation.metrics.segmentation import BACKGROUND, accuracy, edit_score, f1_score

videos = st.lists(
    st.lists(
        st.tuples(st.integers(-1, 2), st.integers(-1, 2), st.integers(1, 4)),
        min_size=1,
        max_size=15,
    ),
    min_size=1,
    max_size=3,
)


def runs(frames):
    start = 0
    for label, group in groupby(frames):
        end = start + len(list(group))
        if label != BACKGROUND:
            yield label, start, end
        start = end


@cache
def levenshtein(a, b):
    if not a or not b:
        return len(a) + len(b)
    swap = levenshtein(a[1:], b[1:]) + (a[0] != b[0])
    return min(swap, levenshtein(a[1:], b) + 1, levenshtein(a, b[1:]) + 1)


def counts(predicted, truth, overlap):
    truths, taken, false = list(runs(truth)), set(), 0
    for label, start, end in runs(predicted):
        ious = [
            (min(end, e) - max(start, s)) / (max(end, e) - min(start, s)) * (label == name)
            for name, s, e in truths
        ]
        if ious and max(ious) >= overlap and np.argmax(ious) not in taken:
            taken.add(np.argmax(ious))
        else:
            false += 1
    return len(taken), false, len(truths) - len(taken)


@given(videos, st.sampled_from([0.1, 0.25, 0.5]))
def test_scores_equal_their_definitions_written_as_loops(stretches, overlap):
    ours, theirs, lengths = zip(*(np.array(video).T for video in stretches), strict=True)
    predicted, truth = ([*map(np.repeat, side, lengths)] for side in (ours, theirs))

    hits, false, missed = np.sum(
        [counts(*pair, overlap) for pair in zip(predicted, truth, strict=True)], 0
    )
    f1 = 2 * hits / max(2 * hits + false + missed, 1)
    assert f1_score(predicted, truth, overlap) == pytest.approx(f1)
    assert f1_score(ours, theirs, overlap, lengths) == pytest.approx(f1)

    orders = [
        [tuple(run[0] for run in runs(v)) for v in pair]
        for pair in zip(predicted, truth, strict=True)
    ]
    edits = [1 - levenshtein(a, b) / max(len(a), len(b), 1) for a, b in orders]
    assert edit_score(predicted, truth) == pytest.approx(np.mean(edits))

    right = sum(length for video in stretches for a, b, length in video if a == b)
    joined = map(np.concatenate, (ours, theirs, lengths))
    assert accuracy(*joined) == pytest.approx(right / sum(map(len, truth)))
