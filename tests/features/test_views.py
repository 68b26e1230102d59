import numpy as np
import pytest

from rigs.squares import backdrop
from whenwhere.features.views import SceneViews, TrackViews, surroundings
from whenwhere.records import Detections, Frame
from whenwhere.video.frame import VideoFrame

GROUND, RATE = backdrop(), 2


def views_of(chooser, boxes_at, seconds, tracked=True):
    """`boxes_at` gives each frame's boxes, which are drawn in a colour that follows each."""
    found = []
    for number in range(seconds * RATE):
        rgb, drawn = GROUND.copy(), boxes_at(number / RATE)
        for left, top, right, bottom, colour in drawn:
            rgb[top:bottom, left:right] = colour
        count = len(drawn) * tracked
        boxes = np.array([each[:4] for each in drawn[:count]], float).reshape(-1, 4)
        objects = Detections(boxes, np.ones(count), np.full(count, "person"), np.arange(count))
        image = VideoFrame.of(rgb, "v", number, RATE)
        found += chooser.see(image, Frame("v", "v", number, image.time, *image.size, True, objects))
    return [view for view, _ in [*found, *chooser.finish()]]


def test_a_still_scene_and_a_parked_thing_get_one_view_each():
    def parked(time):
        return [(50, 50, 90, 150, (255, 0, 0))]

    for chooser in (SceneViews(32), TrackViews(32, ["person"])):
        assert [view.stays for view in views_of(chooser, parked, 60)] == [[(0, 60)]]


def test_a_small_passer_by_is_in_a_view_of_the_scene_and_a_close_one():
    def passing(time):
        return [(100, 100, 130, 130, (255, 0, 255))] * (20 <= time < 22)

    views = views_of(SceneViews(32), passing, 60, tracked=False)
    whole, close = ([view for view in views if bool(view.box) == has] for has in (False, True))
    assert [view.stays for view in whole] == [[(0, 20)], [(20, 22)], [(22, 60)]]
    assert 20 <= whole[1].moment == close[0].moment < 22
    assert close[0].box == pytest.approx([100, 100, 130, 130], abs=7)


def test_a_track_is_viewed_where_it_is_large_and_alone():
    def approaching(time):
        passer = [(120, 20, 160, 140, (0, 0, 255))] * (time >= 4)
        return [(100, 20, 130 + int(2 * time), 100 + int(6 * time), (255, 0, 0)), *passer]

    views = views_of(TrackViews(224, ["person"]), approaching, 6)
    assert next(view.moment for view in views if view.track == 0) == 3.5


def test_a_crowd_shares_its_further_views_but_a_fall_always_gets_one():
    def crowd(time):
        colour = (255, 0, 0) if time < 3 else (0, 0, 255)
        standing = [(10 + 30 * i, 10, 30 + 30 * i, 70, colour) for i in range(10)]
        return [*standing, (100, 100, 120, 160, 0) if time < 4 else (100, 140, 160, 160, 0)]

    tracks = [view.track for view in views_of(TrackViews(32, ["person"]), crowd, 6)]
    assert set(tracks) == set(range(11))
    assert (len(tracks), tracks.count(10)) == (11 + 3 + 1, 2)


@pytest.mark.parametrize(
    ("box", "shape"),
    [
        ((0, 0, 10, 50), (55, 55)),
        ((0, 0, 320, 192), (192, 320)),
        ((319.7, 191.7, 320, 192), (1, 1)),
    ],
)
def test_the_square_around_a_box_stays_in_the_picture(box, shape):
    assert surroundings(GROUND, np.array(box, float)).shape[:2] == shape


def test_a_van_that_was_briefly_a_truck_is_one_car_for_all_of_its_stay():
    chooser, box = TrackViews(32, ["car", "truck"]), np.array([[50.0, 50, 150, 100]])
    for number, label in enumerate(["truck"] + ["car"] * 9):
        objects = Detections(box, np.ones(1), np.array([label]), np.ones(1, int))
        image = VideoFrame.of(GROUND, "v", number, RATE)
        list(chooser.see(image, Frame("v", "v", number, image.time, *image.size, True, objects)))
    assert [(view.label, view.stays) for view, _ in chooser.finish()] == [("car", [(0, 5)])]
