import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from whenwhere.evaluation.metrics.segment_map import Spans, activitynet, thumos14

OVERLAPS = np.array([0.1, 0.25, 0.5, 0.75])


def made_up(random, count):
    starts = random.integers(0, 12, count)
    spans = np.stack([starts, starts + random.integers(1, 6, count)], 1).astype(float)
    return Spans(*random.integers(0, 2, (2, count)), spans, random.random(count).round(1))


def iou(a, b):
    return max(min(a[1], b[1]) - max(a[0], b[0]), 0) / (max(a[1], b[1]) - min(a[0], b[0]))


def rows(spans, label):
    return [
        (v, tuple(span), score)
        for v, c, span, score in zip(*spans, strict=True)
        if label in (c, None)
    ]


def thumos_loops(found, truth, ambiguous, threshold):
    judged = []
    for video in (0, 1):
        free = sorted((row for row in found if row[0] == video), key=lambda row: -row[2])
        hits = [False] * len(free)
        for _, span, _ in (row for row in truth if row[0] == video):
            overlaps = [
                -1 if hit else iou(span, row[1]) for row, hit in zip(free, hits, strict=True)
            ]
            if max(overlaps, default=0) > threshold:
                hits[np.argmax(overlaps)] = True
        for (_, span, score), hit in zip(free, hits, strict=True):
            if hit or not any(v == video and iou(span, other) for v, other, _ in ambiguous):
                judged.append((score, hit))
    ranked = [hit for _, hit in sorted(judged, key=lambda row: -row[0])]
    return sum(sum(ranked[:n]) / n for n, hit in enumerate(ranked, 1) if hit) / len(truth)


def activitynet_loops(found, truth, threshold):
    free, ranked = list(truth), []
    for video, span, _ in sorted(found, key=lambda row: row[2])[::-1]:
        options = [(iou(span, row[1]), i) for i, row in enumerate(free) if row[0] == video]
        best, index = max(options, default=(0, 0))
        ranked.append(best >= threshold)
        if ranked[-1]:
            del free[index]
    precisions = [sum(ranked[:n]) / n for n in range(1, len(ranked) + 1)]
    return sum(max(precisions[n:]) for n, hit in enumerate(ranked) if hit) / len(truth)


@given(st.integers(0, 2**32), st.integers(0, 40))
def test_both_protocols_equal_their_rules_written_as_loops(seed, detections):
    random = np.random.default_rng(seed)
    found, truth, ambiguous, none = (made_up(random, count) for count in (detections, 14, 2, 0))
    kit = thumos14(found, truth, ambiguous, 3, OVERLAPS)
    anet = activitynet(found, truth, none, 3, OVERLAPS)
    for label in np.unique(truth.classes):
        pair = rows(found, label), rows(truth, label)
        assert kit[label] == pytest.approx(
            [thumos_loops(*pair, rows(ambiguous, None), t) for t in OVERLAPS]
        )
        assert anet[label] == pytest.approx([activitynet_loops(*pair, t) for t in OVERLAPS])
    assert np.isnan([kit[2], anet[2]]).all()
