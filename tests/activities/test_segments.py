import itertools
from types import SimpleNamespace

import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from whenwhere.activities.segments import find_segments
from whenwhere.models.activities import SegmentRule

SCORES = arrays(
    float,
    st.tuples(st.integers(1, 30), st.just(2)),
    elements=st.sampled_from([0.1, 0.6, 0.9]),
    fill=st.nothing(),
)


def segments(scores, exclusive=False, thresholds=(0.5, 0.5), **lengths):
    config = SimpleNamespace(labels="ab", rate=2, exclusive=exclusive)
    found = find_segments(
        "v", np.array(scores), SegmentRule(thresholds=thresholds, **lengths), config
    )
    return [(s.label, s.start, s.end) for s in found]


def drawn(text):
    return [[0.9 * (letter == "a"), 0.9 * (letter == "b")] for letter in text]


@given(SCORES, st.integers(1, 4), st.integers(0, 3))
def test_segments_equal_closing_gaps_and_dropping_short_runs_by_hand(scores, shortest, gap):
    wanted = []
    for label, column, threshold in zip("ab", scores.T, (0.5, 0.8), strict=True):
        spans = []
        for step in np.flatnonzero(column >= threshold):
            if spans and step - spans[-1][1] <= gap:
                spans[-1][1] = step + 1
            else:
                spans.append([step, step + 1])
        wanted += [(label, start / 2, end / 2) for start, end in spans if end - start >= shortest]
    found = segments(scores, thresholds=(0.5, 0.8), min_steps=shortest, gap_steps=gap)
    assert sorted(found) == wanted


@given(SCORES, st.integers(1, 4), st.integers(0, 9))
def test_exclusive_segments_never_overlap(scores, shortest, gap):
    found = segments(scores / 2, True, min_steps=shortest, gap_steps=gap)
    assert all(first[2] <= second[1] for first, second in itertools.pairwise(found))


def test_a_blip_joins_the_activity_that_it_cuts_off_and_a_lone_one_goes():
    assert segments(drawn("aaabaa..b..bbb"), True, min_steps=2) == [("a", 0, 3), ("b", 5.5, 7)]


def test_doubt_between_exclusive_classes_still_gives_the_leader():
    assert segments([[0.4, 0.35], [0.2, 0.1]], True) == [("a", 0, 0.5)]
