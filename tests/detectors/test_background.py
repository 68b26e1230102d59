"""The background check, over a detector that reports one box with the scores that it is told."""

import numpy as np
import pytest

from whenwhere.detectors.background import BackgroundCheck
from whenwhere.models.detector import DetectorConfig, Level
from whenwhere.records import NO_TRACK, Detections
from whenwhere.video.sources import read_arrays

RATE = 5
CONFIG = DetectorConfig(
    labels=("person",), levels=(Level(stride=8, anchors=((8, 8),)),), size=320, min_score=0.6
)


class Told:
    labels = CONFIG.labels

    def __init__(self, scores):
        self.scores = scores

    def detect(self, image, state):
        box, score = np.array([[100.0, 40, 140, 140]]), np.array([self.scores[image.index]])
        return Detections(box, score, np.array(self.labels), np.array([NO_TRACK])), None


def view(figure, gain=1.0):
    """A wall with a sign on it, or with someone in front of that."""
    image = np.full((180, 320, 3), 160.0)
    image[50:90, 110:130] = 60
    image[45:135, 108:132] -= 50 * figure
    return (image * gain).astype(np.uint8)


def checked(images, scores):
    detector, state, given = BackgroundCheck(Told(scores), CONFIG, "person"), None, []
    for picture in read_arrays(images, RATE):
        found, state = detector.detect(picture, state)
        given += found.scores.tolist()
    return given


def test_a_sign_keeps_no_score_that_a_passer_by_left_on_it():
    images = [view(0)] * 15 + [view(1)] * 3 + [view(0)] * 30
    scores = checked(images, [0.45] * 15 + [0.75] * 33)
    assert scores[15:18] == [0.75] * 3
    assert max(scores[18:]) < 0.2


@pytest.mark.parametrize("gain", [1, 0.1])
def test_someone_who_comes_and_stays_is_kept_however_faint_or_dark(gain):
    told = [0.1] * 15 + [0.7] + [0.4] * 30 + [0.0] * 30 + [0.7] * 5
    assert checked([view(0, gain)] * 15 + [view(1, gain)] * 66, told) == told


def test_someone_who_never_moves_is_kept():
    told = [0.7] + [0.5, 0.7] * 20
    assert checked([view(1)] * len(told), told) == told


def test_a_sure_box_is_not_doubted():
    assert checked([view(1)] * 20, [0.5] * 18 + [0.7, 0.85])[-2:] == [0.7 / 4, 0.85]
