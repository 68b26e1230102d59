import cv2
import numpy as np
import pytest
from activities.moves import frames

from whenwhere.features.flow_coherence import FlowCoherence
from whenwhere.features.frame_difference import FrameDifference
from whenwhere.features.motion import MotionFeatures
from whenwhere.video.sources import read_arrays

TIMES = np.arange(5) / 10


def follow(images, rate=10):
    motion = MotionFeatures(frame_rate=10)
    rows = [motion.take(picture) for picture in read_arrays(images, rate)]
    return motion, rows[-1]


@pytest.mark.parametrize(("rate", "scale"), [(10, 1), (20, 1), (10, 4)])
def test_speed_is_in_frame_heights_a_second_at_any_rate_and_size(rate, scale):
    images = [
        cv2.resize(each, None, fx=scale, fy=scale) for each in frames("s", np.arange(5) / rate)
    ]
    speed = follow(images, rate)[0].speed
    assert np.sort(speed, None)[-40] == pytest.approx(100 / 192, rel=0.2)
    assert np.median(speed) == 0


def test_a_mirror_changes_little_but_rising_differs_from_falling():
    rising = frames("b", TIMES)
    row, mirrored, falling = (
        follow(images)[1] for images in (rising, [i[:, ::-1] for i in rising], rising[::-1])
    )
    assert abs(mirrored - row).max() < 0.2 * abs(falling - row).max()


def test_the_view_of_changes_closes_in_on_what_moves_and_hides_the_scene():
    moving, still = (FrameDifference(64).take(follow(frames(c, TIMES))[0].grays) for c in "s.")
    assert (still == 128).all()
    # The square's path covers a thirtieth of the frame.
    assert (moving != 128).any(axis=2).mean() > 0.2


def test_flow_coherence_tells_a_steady_march_from_jostling_and_from_turning_back():
    def last(flow_at):
        coherence = FlowCoherence(frame_rate=10)
        return [coherence.take(flow_at(i).astype("f4")) for i in range(20)][-1]

    ones, stripes = np.ones((60, 80, 2)), np.ones((60, 80, 2)) * (-1) ** np.arange(80)[:, None]
    np.testing.assert_allclose(last(lambda i: ones), 0, atol=1e-5)
    np.testing.assert_allclose(last(lambda i: 0 * ones), 0, atol=1e-5)
    # Of an odd number of stripes, all but one cancel out.
    np.testing.assert_allclose(last(lambda i: stripes)[:3], [4 / 5, 10 / 11, 24 / 25], atol=1e-3)
    turning = last(lambda i: ones * (-1) ** (i // 2))
    assert (turning > 0.3).tolist() == [False] * 3 + [True] * 3 + [False]
