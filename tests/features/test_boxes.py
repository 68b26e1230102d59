import math
from collections import defaultdict

import numpy as np
import pytest

from whenwhere.features.boxes import BoxFeatures
from whenwhere.models.recipe import BoxFeaturesConfig
from whenwhere.records import Detections, Frame

LABELS = "person", "hand", "handgun"
STANDING, LYING = ("person", 40, 20, 60, 100), ("person", 10, 80, 90, 100)
SCORE, ASPECT, GUN_NEAR_HAND = 0, 5, -1


def rows(*moments, scale=1):
    features, found = BoxFeatures(LABELS, thresholds=defaultdict(lambda: 0.25), rate=5), []
    for objects in moments:
        boxes = scale * np.array([box for _, *box in objects], float).reshape(-1, 4)
        labels = np.array([label for label, *_ in objects], np.str_)
        seen = Detections(boxes, np.full(len(boxes), 0.9), labels, np.arange(len(boxes)))
        frame = Frame("", "", 0, 0, 160 * scale, 100 * scale, True, seen)
        found.append(features.take(frame, np.zeros((60, 96))))
    return np.array(found)


def test_a_person_who_is_lost_on_the_floor_is_remembered_lying_at_any_resolution():
    moments = [], [STANDING], [LYING], []
    found = rows(*moments)
    assert found.shape == (4, BoxFeaturesConfig(labels=LABELS, license="", digest="").width)
    np.testing.assert_allclose(found[:, SCORE], [0, 0.9, 0.9, 0])
    np.testing.assert_allclose(found[:, ASPECT], [0, math.log(4), -math.log(4), -math.log(4)])
    np.testing.assert_allclose(rows(*moments, scale=7), found, atol=1e-9)


def test_a_held_object_differs_from_one_that_lies_apart():
    hand = "hand", 55, 50, 65, 60
    held, apart = (rows([STANDING, hand, ("handgun", x, 50, x + 10, 60)])[0] for x in (55, 120))
    assert (held[GUN_NEAR_HAND], apart[GUN_NEAR_HAND]) == pytest.approx((0.9, 0), abs=0.01)
