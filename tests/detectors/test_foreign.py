"""A caller's own detector under our tracker."""

from dataclasses import replace

import numpy as np
import pytest

import whenwhere
from rigs.squares import SIDE, scene
from whenwhere.errors import InputError
from whenwhere.records import Detections

CORNERS = [(20 + 4 * i, 60) for i in range(30)]


class Reds:
    labels = ("red",)

    def __init__(self, spoil=lambda found, state: (found, state)):
        self.states, self.spoil = [], spoil

    def detect(self, image, state):
        self.states.append(state)
        rgb = image.rgb().astype(int)
        rows, columns = np.nonzero(rgb[..., 0] - rgb[..., 1] > 100)
        box = [columns.min(), rows.min(), columns.max() + 1, rows.max() + 1]
        return self.spoil(Detections([box], [0.9], ["red"], [-1]), (state or 0) + 1)


@pytest.mark.parametrize("every_frame", [False, True])
def test_it_gets_key_frames_tracks_and_its_own_state_back(every_frame):
    detector = Reds()
    frames = list(whenwhere.load(detector).detect(map(scene, CORNERS), every_frame=every_frame))
    assert [frame.objects.tracks.tolist() for frame in frames] == [[1]] * 30
    found = np.concatenate([frame.objects.boxes for frame in frames])
    assert found == pytest.approx(np.hstack([CORNERS, np.add(CORNERS, SIDE)]), abs=1.5)
    runs = sum(frame.inferred for frame in frames)
    assert runs == 30 if every_frame else runs < 10
    assert detector.states == [None, *range(1, runs)]


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda found, state: [], "a pair of Detections and a state"),
        (lambda found, state: (replace(found, scores=[]), state), "each box one score"),
        (lambda found, state: (replace(found, scores=[np.nan]), state), "not a finite number"),
        (lambda found, state: (replace(found, labels=["blue"]), state), "gave blue"),
        (lambda found, state: (replace(found, boxes=[[90, 90, 30, 30]]), state), "not left, top"),
    ],
)
def test_a_wrong_answer_is_named(spoil, message):
    with pytest.raises(InputError, match=f"Reds.detect: .*{message}"):
        list(whenwhere.load(Reds(spoil)).detect(scene((50, 50))))
