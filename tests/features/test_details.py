"""A person's details, on pictures with the answer drawn into them."""

import numpy as np

from whenwhere.features.details import GROUPS, describe_details
from whenwhere.records import Detections
from whenwhere.video.frame import VideoFrame

BOX = [100, 40, 163, 295]
PICTURE = np.random.default_rng(0).integers(0, 128, (360, 640, 1), np.uint8).repeat(3, 2)


def details(boxes=(BOX,), picture=PICTURE, motion=None, **things):
    """The first person's edges, motion, hands and company."""
    motion = np.zeros((144, 256, 3), np.float32) if motion is None else motion
    places, count = np.reshape([*things.values()], (-1, 4)), len(things)
    found = Detections(places, np.full(count, 0.8), np.array([*things], str), np.arange(count))
    rows = describe_details(np.array(boxes, float), VideoFrame.of(picture), motion, found)
    return np.split(rows[0], np.cumsum(GROUPS)[:-1])


def test_edges_tell_stripes_apart_whatever_the_light_or_the_mirror():
    edges = details()[0]
    mirrored = [[639 - BOX[2], BOX[1], 639 - BOX[0], BOX[3]]]
    np.testing.assert_allclose(details(mirrored, PICTURE[:, ::-1].copy())[0], edges, atol=0.01)
    np.testing.assert_allclose(details(picture=2 * PICTURE)[0], edges, atol=0.01)
    stripes = np.zeros_like(PICTURE)
    stripes[np.arange(360) % 32 < 16] = 200
    assert np.flatnonzero(details(picture=stripes)[0].reshape(-1, 6).sum(axis=0)).tolist() == [3]


def test_motion_is_placed_on_the_body():
    motion = np.zeros((144, 256, 3), np.float32)
    motion[16:40, 40:66] = 1
    changed = details(motion=motion)[1].reshape(4, 2, 3)[..., 0]
    assert changed[0].min() > 0.9
    assert not changed[1:].any()


def test_hands_and_things_go_to_the_one_who_holds_them():
    other, hand = [400, 40, 463, 295], [150, 30, 170, 50]
    seen, height, _, *held = details([BOX, other], hand=hand, phone=hand, bag=other)[2]
    assert (seen, height, held) == (0.8, 1, [0, 0.8, 0])


def test_company_fades_with_distance():
    near, far = (details([BOX, np.add(BOX, [gap, 0, gap, 0])])[3] for gap in (30, 450))
    assert near[0] > 0.8 > 0.2 > far[0]
    assert near[1] > far[1] == 0
    assert not details()[3].any()
