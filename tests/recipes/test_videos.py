import importlib
from pathlib import Path

import numpy as np
import pytest

from whenwhere.datasets.boxes import SCORED
from whenwhere.datasets.loading import read_box_labels
from whenwhere.records import NO_TRACK, Detections

RECIPE = Path(__file__).parents[2] / "recipes" / "bundled"


@pytest.fixture
def videos(monkeypatch):
    monkeypatch.syspath_prepend(RECIPE)
    return importlib.import_module("videos")


def walk(scores, track=1):
    """One person who goes right by 2 pixels a frame, and is missed where the score is 0."""
    return [
        Detections(
            np.array([[2.0 * t, 10, 2 * t + 20, 50]]),
            np.array([score]),
            np.array(["person"]),
            np.array([track]),
        )[: int(score > 0)]
        for t, score in enumerate(scores)
    ]


def test_a_short_gap_is_filled_and_a_long_one_masked(videos):
    labels = videos.labels_of(walk([0.9, 0, 0.3, 0.9, 0, 0, 0, 0, 0.9]), rate=5)
    assert [label.corners[0] for label in labels] == pytest.approx(range(0, 18, 2))
    assert [label.masked for label in labels] == [False] * 4 + [True] * 4 + [False]


def test_a_flicker_is_dropped_and_lasting_doubt_masked(videos):
    labels = videos.labels_of(walk([0.3, 0, 0, 0.3, 0.3], NO_TRACK), rate=5)
    assert [(label.frame, label.masked) for label in labels] == [(3, True), (4, True)]


def test_training_reads_a_scene_as_it_was_labelled(videos, tmp_path):
    labels = videos.labels_of(walk([0.9, 0.9, 0, 0, 0, 0, 0.9]), rate=5)
    videos.write_scene(tmp_path / "a.mp4", [np.zeros((64, 96, 3), np.uint8)] * 7, 5, labels)
    [clip] = read_box_labels(tmp_path).clips.values()
    assert (clip.length, clip.rate) == (7, pytest.approx(5))
    assert clip.objects.boxes.tolist() == [label.corners.tolist() for label in labels]
    assert (clip.roles != SCORED).tolist() == [label.masked for label in labels]


def test_every_set_of_videos_is_pinned_and_credited(videos):
    for source in videos.read_videos(RECIPE / "videos.toml"):
        assert len(source.commit) == 40
        assert source.credit
        assert source.licence
