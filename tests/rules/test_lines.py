"""Crossings of made-up walks, ten frames a second."""

import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from whenwhere.errors import InputError
from whenwhere.records import Detections
from whenwhere.rules.lines import LineCrossings, read_line

SIZE = 600, 400
UPRIGHT = "0.5,0,0.5,1"


def walk(*points, jitter=0, hidden=(0, 0)):
    """Times and boxes of a walker 30 by 80 pixels, whose feet pass each time, x and y."""
    times = np.arange(10 * points[0][0], 10 * points[-1][0] + 1) / 10
    moments, *places = np.transpose(points)
    feet = np.stack([np.interp(times, moments, each) for each in places], 1)
    feet += np.random.default_rng(0).uniform(-jitter, jitter, feet.shape)
    boxes = (np.tile(feet, 2) + np.array([-15, -80, 15, 0])).clip(0, SIZE * 2)
    shown = (times <= hidden[0]) | (times >= hidden[1])
    return times[shown], boxes[shown]


def crossings(times, boxes, line=UPRIGHT, labels=None, step=None):
    count = len(times)
    labels = np.array(labels or ["person"] * count)
    found = Detections(boxes, np.ones(count), labels, np.ones(count, int))
    engine, seen = LineCrossings(read_line(line)), []
    for start in range(0, count, step or count):
        rows = slice(start, start + (step or count))
        seen += engine.see(times[rows], SIZE, found[rows], np.ones(count, bool)[rows])
        seen += engine.settle(times[rows][-1])
    return [(each.direction, each.time) for each in [*seen, *engine.settle(math.inf)]]


def ways(*arguments, **options):
    return "".join(direction[0] for direction, _ in crossings(*arguments, **options))


@pytest.mark.parametrize(
    ("line", "direction"),
    [
        ("0.5,0,0.5,1", "forward"),
        ("0.5,1 0.5,0", "backward"),
        ([[0, 0.5], [1, 0.5]], "backward"),
        ((1, 0.5, 0, 0.5), "forward"),
    ],
)
def test_forward_is_from_the_right_to_the_left_of_one_who_walks_along_the_line(line, direction):
    assert crossings(*walk((0, 100, 100), (4, 500, 300)), line) == [(direction, 2)]


@pytest.mark.parametrize(("goal", "expected"), [(500, "f"), (100, "")])
def test_a_minute_of_jitter_on_the_line_adds_nothing(goal, expected):
    path = (0, 100, 200), (2, 300, 200), (62, 300, 200), (64, goal, 200)
    assert ways(*walk(*path, jitter=9)) == expected


def test_what_stands_on_the_line_never_crosses():
    for seconds in range(1, 30):
        assert not ways(*walk((0, 300, 200), (seconds, 300, 200), jitter=9))


def test_going_and_coming_back_is_two_crossings():
    path = (0, 200, 200), (3, 320, 200), (6, 200, 200)
    assert crossings(*walk(*path)) == [("forward", 2.5), ("backward", 3.5)]


def test_one_who_is_hidden_at_the_line_has_crossed():
    assert crossings(*walk((0, 0, 200), (10, 600, 200), hidden=(3, 7))) == [("forward", 5)]


def test_a_track_that_breaks_at_the_line_crosses_once():
    for x in (295, 303):
        halves = walk((0, 100, 200), (2, x, 200)), walk((2, x, 200), (4, 500, 200))
        assert "".join(ways(*half) for half in halves) == "f"


def test_beyond_its_ends_a_line_is_not_crossed():
    short = "0.5,0.25,0.5,0.5"
    assert [ways(*walk((0, 0, y), (5, 600, y)), short) for y in (99, 101, 199, 201)] == [
        *["", "f", "f", ""]
    ]
    round_and_back = (0, 200, 300), (2, 400, 300), (3, 400, 150), (5, 200, 150)
    assert ways(*walk(*round_and_back), short) == "b"


def test_a_line_near_the_bottom_is_crossed_while_the_box_is_still_in_view():
    times, boxes = walk((0, 300, 300), (2, 300, 420), (4, 300, 300))
    assert ways(times, boxes, "0,0.98,1,0.98") == "bf"


def test_a_track_that_changes_its_class_crosses_once():
    labels = ["car"] * 15 + ["truck"] * 11 + ["car"] * 15
    assert ways(*walk((0, 100, 200), (4, 500, 200)), labels=labels) == "f"


def test_two_classes_that_are_both_numbered_from_one_stay_apart():
    left, right = walk((0, 100, 200), (2, 100, 200)), walk((0, 500, 200), (2, 500, 200))
    times, boxes = left[0].repeat(2), np.hstack([left[1], right[1]]).reshape(-1, 4)
    assert not ways(times, boxes, labels=["car", "dog"] * 21)


@given(st.lists(st.integers(260, 340), max_size=12), st.integers(0, 12))
def test_ways_alternate_and_do_not_depend_on_how_boxes_are_handed_over(xs, gap):
    path = [(time, x, 200) for time, x in enumerate([100, *xs, 500])]
    times, boxes = walk(*path, hidden=(gap, min(gap + 4, len(path) - 1)))
    found = ways(times, boxes)
    assert found == "fb" * (len(found) // 2) + "f"
    assert crossings(times, boxes) == crossings(times, boxes, step=1)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("0.5,0,0.5", "its two ends"),
        ("0,0 1,1 0,1", "its two ends"),
        ("0.5,0.5,0.5,0.5", "its two ends"),
        ("", "its two ends"),
        (5, "its two ends"),
        ("320,0,320,480", "320,0 must be in fractions"),
        ("nan,0,1,1", "must be in fractions"),
        ("0,1,1,1", "frame's edge"),
    ],
)
def test_what_is_no_line_is_refused(line, message):
    with pytest.raises(InputError, match=message):
        read_line(line)
