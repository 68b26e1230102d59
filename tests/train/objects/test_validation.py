import numpy as np
import pytest

from whenwhere.evaluation.metrics.coco import Found, Truth
from whenwhere.train.objects.card import scores
from whenwhere.train.objects.validation import Outcome


@pytest.fixture
def outcome():
    """Four objects in four frames. The detections, surest first, go hit, false, hit, hit, false."""
    box, zeros, no = np.array([0.0, 0, 9, 9]), np.zeros(5, int), np.zeros(4, bool)
    boxes = box + np.array([[0], [50], [0], [0], [50]])
    found = Found(np.array([0, 0, 1, 2, 3]), zeros, boxes, np.array([0.9, 0.8, 0.7, 0.6, 0.2]))
    truth = Truth(np.arange(4), zeros[:4], np.tile(box, (4, 1)), no, no)
    return Outcome(["cat", "dog"], [(name, 0) for name in "abcd"], found, truth)


def test_the_threshold_lies_in_the_gap_that_gives_the_best_f1(outcome):
    assert outcome.operating_point() == (0.4, 0.75, 0.75)


def test_mistakes_are_the_false_and_the_missed_at_the_threshold(outcome):
    assert [(m.frame[0], m.fault[:5]) for m in outcome.above({"cat": 0.4}).mistakes(5)] == [
        ("a", "false"),
        ("d", "misse"),
    ]


def test_a_class_absent_from_validation_is_unmeasured(outcome):
    assert "dog | unmeasured" in " ".join(scores(outcome, ["dog"]).split())
    assert outcome.ap() == pytest.approx((26 + 50 * 0.75) / 101)
