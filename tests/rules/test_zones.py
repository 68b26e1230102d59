import cv2
import numpy as np
import pytest

from whenwhere.errors import InputError
from whenwhere.rules.rule import Rule
from whenwhere.rules.zones import in_zone, read_zone

NOTCHED = [(0, 0.25), (0.5, 0.75), (1, 0.25), (1, 1), (0.25, 1)]


@pytest.mark.parametrize("size", [(64, 32), (1920, 1080)])
def test_a_zone_holds_the_bottom_centres_that_opencv_finds_in_it_or_on_its_edge(size):
    feet = np.mgrid[0:17, 0:17].reshape(2, -1).T / 16
    boxes = np.hstack([feet - (0.1, 0.3), feet + np.array([0.1, 0])]) * np.tile(size, 2)
    polygon = np.float32(NOTCHED)
    expected = [cv2.pointPolygonTest(polygon, foot, False) >= 0 for foot in feet.tolist()]
    assert in_zone(NOTCHED, boxes, size).tolist() == expected
    assert in_zone(NOTCHED[::-1], boxes, size).tolist() == expected


@pytest.mark.parametrize("zone", [[], [(0, 0), (0.5, 0.5), (1, 1)], [(0, 0), (640, 0), (0, 480)]])
def test_a_line_or_a_zone_in_pixels_is_refused(zone):
    with pytest.raises(InputError):
        read_zone(zone)


@pytest.mark.parametrize(
    "zone", ["left", "0,0 1,0 1", [[0, 0, 1], [1, 1, 0], [0, 1, 1]], 5, {"a": 1}]
)
def test_what_is_not_corners_is_refused_with_an_example(zone):
    with pytest.raises(InputError, match="such as"):
        read_zone(zone)


@pytest.mark.parametrize(
    "written",
    [
        "0,0.5,1,1",
        "0,0.5 1,0.5 1,1 0,1",
        "[[0, 0.5], [1, 0.5], [1, 1], [0, 1]]",
        ["0", "0.5", "1", "1"],
        [[0, 0.5], [1, 0.5], [1, 1], [0, 1]],
    ],
)
def test_a_search_and_a_rule_spell_a_zone_alike(written):
    def rule(**settings):
        return Rule.model_validate({"name": "r", "object": "dog"} | settings)

    corners = [(0, 0.5), (1, 0.5), (1, 1), (0, 1)]
    assert read_zone(written) == rule(zone=written).zone == corners
    assert rule(ignore=written).ignore == [corners]
    assert rule(ignore=[written, written]).ignore == [corners, corners]
