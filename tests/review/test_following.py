"""Boxes that are drawn or moved, against clips with the answer drawn into them."""

import cv2
import numpy as np
import pytest
from review.conftest import FRAMES, by_score, labelling, true_box

from rigs.squares import backdrop, encode, scene
from whenwhere.geometry import box_iou


def overlaps(boxes, truth):
    return [box_iou(np.array([box]), np.array([truth(i)]))[0, 0] for i, box in boxes.items()]


def test_a_box_is_followed_both_ways_for_as_long_as_its_object_is_there(tmp_path, out):
    images = [scene(*[true_box(i)[:2]] * (8 <= i < 30)) for i in range(FRAMES)]
    with labelling(encode(tmp_path / "a.mp4", images, rate=10), out) as user:
        boxes = user.boxes(user.do("draw", video="a", label="square", time=2, box=true_box(20)))
    assert list(boxes) == list(range(8, 30))
    assert min(overlaps(boxes, true_box)) > 0.8


@pytest.mark.parametrize(("radius", "growth"), [(2, 0), (20, 0.15)])
def test_a_speck_in_noise_is_followed_and_so_is_what_comes_nearer(tmp_path, out, radius, growth):
    rng, images, truth = np.random.default_rng(0), [], []
    for i in range(90):
        x, y, r = 60 + 2 * i, round(90 + 30 * np.sin(i / 12)), round(radius + growth * i)
        image = cv2.circle(backdrop() // 8 + 60, (x, y), r, (200,) * 3, cv2.FILLED)
        images.append((image + rng.normal(0, 6, (*image.shape[:2], 1))).astype(np.uint8))
        truth.append([x - r - 4, y - r - 4, x + r + 5, y + r + 5])
    with labelling(encode(tmp_path / "a.mp4", images, rate=30), out) as user:
        boxes = user.boxes(user.do("draw", video="a", label="drone", time=0, box=truth[0]))
    assert len(boxes) == 90
    assert min(overlaps(boxes, truth.__getitem__)) > 0.7


def test_a_moved_box_corrects_the_stretch_up_to_those_that_the_user_placed(user):
    def loose(frame):
        return np.add(true_box(frame), [-8, -8, 8, 8]).tolist()

    drawn = user.do("draw", video="yard", label="square", time=1, box=loose(10))
    before = user.boxes(drawn)
    user.do("move", drawn, time=2, box=true_box(20))
    after = user.boxes(drawn)
    fits = overlaps(after, true_box)
    assert [after[i] for i in range(11)] == [before[i] for i in range(11)]
    assert fits[10] < fits[13] < fits[17] < fits[20] == 1
    assert min(fits[20:]) > 0.8


def test_a_detectors_track_is_corrected_for_two_seconds_around(user):
    square = by_score(user)[2]
    user.do("move", square, time=0.5, box=np.add(true_box(5), [0, 0, 0, 10]).tolist())
    heights = [bottom - top for _, top, _, bottom in user.boxes(square).values()]
    assert heights[5] == 42
    assert 34 < heights[15] < 40
    assert heights[25:] == [32] * 15


def test_a_box_is_found_again_after_a_jerk_of_the_camera(tmp_path, out):
    def jerked(frame):
        x = 40 + 2 * frame + 55 * (frame >= 10)
        return [x, 60, x + 32, 92]

    images = [scene(jerked(i)[:2]) for i in range(20)]
    with labelling(encode(tmp_path / "a.mp4", images, rate=10), out) as user:
        boxes = user.boxes(user.do("draw", video="a", label="square", time=0, box=jerked(0)))
    assert len(boxes) == 20
    assert min(overlaps(boxes, jerked)) > 0.8
