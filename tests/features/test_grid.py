from dataclasses import replace

import numpy as np
import pytest

from rigs.squares import encode, number_of, numbered
from whenwhere.errors import InputError
from whenwhere.features.grid import Grid
from whenwhere.video.reader import read_frames
from whenwhere.video.sources import read_arrays


def sampled(pictures):
    grid = Grid(frame_rate=10, stride=2)
    steps = [step for picture in pictures for step in grid.push((picture, None))] + grid.finish()
    return [[number_of(picture.rgb()) for picture, _ in step] for step in steps]


@pytest.mark.parametrize(
    ("times", "expected"),
    [
        (np.arange(15) / 25, [[1, 3], [6, 8], [11, 13]]),
        (np.arange(3) / 5, [[0, 0], [1, 1], [2, 2]]),
        (10 + np.array([0, 0.1, 0.4, 0.5]), [[0, 1], [1, 1], [2, 3]]),
    ],
)
def test_each_sample_is_the_frame_on_screen_at_its_time(tmp_path, times, expected):
    rate = round(1 / (times[-1] - times[-2]))
    video = encode(tmp_path / "a.mkv", numbered(len(times)), times, rate)
    assert sampled(read_frames(video)) == expected


def test_frames_that_a_camera_dropped_are_filled_with_the_one_before():
    pictures = [p for p in read_arrays(numbered(7), rate=10) if p.index not in (2, 3)]
    assert sampled(pictures) == [[0, 1], [1, 1], [4, 5], [6, 6]]


def test_a_single_frame_makes_a_step():
    assert sampled(read_arrays(numbered(1), rate=100)) == [[0, 0]]


def test_a_jump_of_years_is_refused_and_not_filled():
    first, second = read_arrays(numbered(2))
    with pytest.raises(InputError, match="timestamps jump"):
        sampled([first, replace(second, time=1e8)])
