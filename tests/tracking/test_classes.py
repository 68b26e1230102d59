"""Thresholds for each class, rival classes, and keeping only some."""

import numpy as np
import pytest

from rigs.squares import backdrop
from whenwhere.errors import InputError
from whenwhere.models.detector import TrackingConfig
from whenwhere.records import Detections
from whenwhere.tracking.classes import Classes
from whenwhere.tracking.key_frames import EVERY_FRAME
from whenwhere.tracking.tracker import VideoTracker
from whenwhere.video.sources import read_arrays

CONFIG = TrackingConfig(
    labels=("car", "truck", "handgun"),
    min_score=0.3,
    thresholds={"handgun": 0.6},
    sustained={"handgun": 0.4},
    rivals=(("car", "truck"),),
)


class Script:
    """Each frame's scores by label. Vehicles share one place, and a handgun has another."""

    labels = CONFIG.labels

    def __init__(self, frames):
        self.frames = frames

    def detect(self, image, state):
        scores = self.frames[image.index]
        boxes = [np.array([10.0, 10, 60, 60]) + 100 * (label == "handgun") for label in scores]
        columns = boxes, list(scores.values()), list(scores), [-1] * len(scores)
        return Detections(*map(np.array, columns)), None


def tracked(frames, *labels, min_score=None):
    classes = Classes.choose(CONFIG, labels, min_score)
    tracker = VideoTracker(Script(frames), CONFIG, classes, EVERY_FRAME)
    results = tracker.track(read_arrays([backdrop()] * len(frames)))
    return [dict(zip(f.objects.labels, f.objects.tracks, strict=True)) for _, f in results]


def test_each_class_has_its_own_threshold_which_min_score_does_not_move():
    frames = [{"car": 0.5, "handgun": 0.5}]
    assert tracked(frames) == [{"car": 1}]
    assert tracked(frames, min_score=0.4) == [{"car": 1, "handgun": -1}]
    assert tracked([{"car": 0.2, "handgun": 0.7}]) == [{"handgun": 1}]


def test_a_track_that_has_started_is_reported_down_to_a_lower_score():
    frames = [{"handgun": 0.5}] + [{"handgun": 0.7}] * 10 + [{"handgun": 0.45}] * 60
    assert tracked(frames) == [{}] + [{"handgun": 1}] * 70
    assert tracked(frames, min_score=0.5)[-1] == {}
    assert tracked(frames[:11] + [{"handgun": 0.3}] * 60)[-1] == {}


def test_a_van_that_is_now_and_then_called_a_truck_stays_one_car():
    frames = [{"truck" if i % 3 == 2 else "car": 0.6} for i in range(12)]
    assert tracked(frames) == [{"car": 1}] * 12
    assert tracked(frames, "truck") == [{}] * 12


def test_a_track_takes_the_other_label_once_that_leads():
    found = tracked([{"car": 0.4}] * 3 + [{"truck": 0.9}] * 4)
    assert found == [{"car": 1}] * 4 + [{"truck": 1}] * 3


def test_only_the_classes_asked_for_are_kept_in_any_letter_case():
    assert tracked([{"car": 0.9, "handgun": 0.9}], "Handgun") == [{"handgun": 1}]
    with pytest.raises(InputError, match=r'no object is called "gun"; .* car, truck, handgun'):
        tracked([], "gun")


def test_a_config_may_name_only_its_own_labels():
    with pytest.raises(ValueError, match='"bus" is not among the labels'):
        TrackingConfig(labels=("car",), rivals=(("car", "bus"),))
