"""Rules on made-up boxes, ten key frames a second."""

import math
from datetime import datetime, timedelta

import numpy as np
import pytest

from whenwhere.records import NO_TRACK, Detections, Frame
from whenwhere.rules.evaluator import RuleEvaluator
from whenwhere.rules.rule import Rule

SIZE = 640, 360
THRESHOLDS = dict.fromkeys(["gun", "hand", "person", "car", "truck"], 0.25)
LOWER_HALF = [[0, 0.5], [1, 0.5], [1, 1], [0, 1]]


def thing(x=100, y=100, side=40, score=0.9, label="gun", track=1):
    return [x, y, x + side, y + side], score, label, track


def evaluator(clock=None, **rule):
    subject = {} if "activity" in rule else {"object": "gun"}
    return RuleEvaluator(
        Rule.model_validate({"name": "r"} | subject | rule), "door", THRESHOLDS, clock
    )


def run(script, seconds, size=SIZE, times=None, **rule):
    """The finished events, where `script(time)` lists what is seen."""
    one, events = evaluator(**rule), []
    for time in np.arange(10 * seconds) / 10 if times is None else times:
        things = script(time)
        found = Detections(*map(np.array, zip(*things, strict=True))) if things else None
        found = found or Detections.empty()
        events += one.see_frame(Frame("", "", 0, time, *size, True, found))
        events += one.see_objects(time, size, found)
    events += one.close()
    ended = sorted((event for event in events if event.end is not None), key=lambda e: e.alerted)
    assert [event.id for event in events if event.end is None] == [event.id for event in ended]
    return ended


def times(events):
    return [(event.start, event.alerted, event.end) for event in events]


def test_ten_minutes_of_jitter_dips_and_new_tracks_are_one_event_and_a_newcomer_another():
    rng = np.random.default_rng(0)

    def script(time):
        first = thing(*rng.normal(100, 4, 2), track=10 + int(time // 45))
        dip = [] if time % 14 < 7 else [thing(score=0.12, track=first[3])]
        return ([first] if time % 7 < 6 else dip) + [thing(400, track=2)] * bool(300 <= time < 310)

    events = run(script, 600, cooldown=30)
    assert times(events) == [(0, 0.2, 599.9), (300, 300.2, 309.9)]


@pytest.mark.parametrize(
    ("count", "rule", "alerts"), [(2, {}, 0), (3, {}, 1), (1, {"frames": 1}, 1)]
)
def test_an_alert_needs_three_frames_by_default(count, rule, alerts):
    assert len(run(lambda time: [thing()] * bool(time < count / 10), 5, **rule)) == alerts


def test_second_boxes_on_a_target_are_no_event_but_one_who_steps_out_from_behind_it_is():
    def script(time):
        whole, part = thing(side=100), thing(110, 150, score=0.5, track=2)
        twin = thing(115, side=100, score=0.95 if time % 2 < 1 else 0.8, track=3)
        return [whole, part, twin, thing(120 if time < 10 else 220, score=0.6, track=4)]

    assert times(run(script, 20)) == [(0, 0.2, 19.9), (10, 10.2, 19.9)]


def test_targets_that_cross_keep_their_own_events():
    def script(time):
        return [thing(100 + 40 * time, 100), thing(300 - 40 * time, 130, track=2)][: 1 + (time < 4)]

    assert [(event.track, event.end) for event in run(script, 5)] == [(1, 4.9), (2, 3.9)]


def test_boxes_without_a_track_are_followed_by_their_place():
    def script(time):
        return [thing(x + 20 * time, score=0.2, track=NO_TRACK) for x in (100, 400)]

    assert times(run(script, 5, score=0.1)) == [(0, 0.2, 4.9)] * 2


def test_rare_flickers_and_scattered_ones_do_not_add_up():
    assert not run(lambda time: [thing()] * bool(time % 1 == 0), 20)
    assert not run(lambda t: [thing(round(t * 10) % 5 * 120, track=round(t * 10))], 20)


def test_for_counts_from_the_first_sighting_of_each_target():
    assert times(run(lambda time: [thing()] * bool(2 <= time < 9), 20, **{"for": 5})) == [
        (2, 7, 8.9)
    ]
    passers = run(lambda time: [thing(time // 3 % 3 * 200, track=int(time // 3))], 30, **{"for": 5})
    assert not passers


def test_passers_by_who_enter_where_the_last_one_left_are_no_loiterer():
    def script(time):
        return [thing(track=int(time // 3))] * bool(time % 3 < 2)

    # The empty street is still, so it gets a single key frame.
    moments = [tenth / 10 for tenth in range(300) if tenth % 30 <= 20]
    assert not run(script, 0, times=moments, **{"for": 10})


@pytest.mark.parametrize(("pause", "entry"), [(1, 600), (0, 540)])
def test_someone_who_comes_in_where_another_went_out_alerts_too(pause, entry):
    def script(time):
        if time <= 2:
            return [thing(400 + 100 * time)]
        return [thing(entry - 100 * (time - 2.1 - pause), track=2)] * bool(time > 2 + pause)

    first, second = run(script, 6)
    assert (first.track, first.end, second.track) == (1, 2, 2)


def test_someone_who_stays_at_the_side_alerts_once_though_their_track_breaks():
    assert len(run(lambda time: [thing(600, track=int(time // 3))] * bool(time % 3 < 2), 9)) == 1


def test_a_look_alike_whose_score_wavers_alerts_once_and_swallows_no_one_beside_it():
    def script(time):
        wavering = thing(score=0.3 if time % 10 < 2 else 0.2)
        return [wavering] + [thing(145, track=2)] * bool(15 <= time < 16)

    assert [(event.track, event.start) for event in run(script, 60)] == [(1, 0), (2, 15)]


def test_a_track_that_leaves_the_zone_and_returns_alerts_again():
    events = run(lambda time: [thing(y=100 if 2 <= time < 8 else 200)], 10, zone=LOWER_HALF)
    assert times(events) == [(0, 0.2, 1.9), (8, 8.2, 9.9)]


def test_each_object_of_a_list_alerts_under_its_own_label_even_in_front_of_another():
    things = [
        thing(side=100, label="person"),
        thing(score=0.5, track=2),
        thing(label="hand", track=3),
    ]
    events = run(lambda time: things, 1, object=["person", "gun"])
    assert [(event.label, event.track) for event in events] == [("person", 1), ("gun", 2)]


def test_sizes_are_the_longer_side_as_a_share_of_the_frames():
    def alerts(side):
        return len(run(lambda time: [thing(side=side)], 1, min_size=0.05, max_size=0.25))

    assert [alerts(side) for side in (31, 32, 160, 161)] == [0, 1, 1, 0]


def test_a_crowd_is_one_event_however_its_members_change_and_only_once_it_has_lasted():
    def script(time):
        number = 4 if 2 <= time < 5 or 10 <= time < 30 else 2
        number -= 2 * (12 <= time < 12.5)
        return [thing(50 * i, track=i + 10 * int(time)) for i in range(number)]

    (event,) = run(script, 40, count=3, **{"for": 5})
    assert times([event]) == [(10, 15, 29.9)]
    assert (event.count, event.track, event.box) == (4, None, (0, 100, 190, 140))
    assert not run(script, 40, count=5)
    assert not run(script, 40, count=3, zone="0,0,0.15,1")


def pacing(time):
    """Across the middle to the right at 2 s, back at 6 s, and so on."""
    return [thing(200 + 50 * abs((time + 4) % 8 - 4))]


@pytest.mark.parametrize(
    ("rule", "expected"),
    [
        ({}, [(2, "forward"), (6, "backward"), (10, "forward"), (14, "backward")]),
        ({"direction": "backward"}, [(6, "backward"), (14, "backward")]),
        ({"cooldown": 10}, [(2, "forward"), (14, "backward")]),
        ({"frames": 30, "direction": "forward"}, [(10, "forward")]),
        ({"hours": "05:00-07:00"}, [(6, "backward")]),
        ({"score": 0.95}, []),
        ({"min_size": 0.1}, []),
        ({"object": "hand"}, []),
    ],
)
def test_each_crossing_that_meets_the_rule_is_an_event(rule, expected):
    def clock(time):
        return datetime(2026, 3, 1) + timedelta(hours=time)

    events = run(pacing, 16, clock=clock, line="0.5,0,0.5,1", **rule)
    assert [(event.start, event.direction) for event in events] == expected
    assert all(0 < event.alerted - event.start < 0.35 for event in events)


def test_a_crossing_in_the_last_frames_is_not_lost():
    assert times(run(pacing, 2.2, line="0.5,0,0.5,1")) == [(2, 2.1, 2.1)]


def test_score_is_the_highest_that_would_still_have_alerted():
    def script(time):
        return [thing(score=[0.95, 0.9, 0.6, 0.5, 0.5][round(10 * time)])]

    assert [event.score for event in run(script, 0.5)] == [0.6]
    assert (len(run(script, 0.5, score=0.6)), len(run(script, 0.5, score=0.61))) == (1, 0)


@pytest.mark.parametrize(("gap", "alerts"), [(-10, 1), (40, 1), (41, 0)])
def test_near_is_a_gap_of_at_most_the_smaller_boxs_longer_side(gap, alerts):
    hand = thing(140 + gap, side=100, label="hand", track=2)
    assert len(run(lambda time: [thing(), hand], 1, near="hand")) == alerts


def test_an_object_is_not_near_itself():
    assert not run(lambda time: [thing()], 1, near="gun")


@pytest.mark.parametrize("scale", [1, 3])
def test_zones_hold_the_bottom_centre_at_any_resolution(scale):
    def seen(y, **rule):
        box = thing(100 * scale, y * scale, 40 * scale)
        return len(run(lambda time: [box], 1, (640 * scale, 360 * scale), **rule))

    assert [seen(y, zone=LOWER_HALF) for y in (135, 145)] == [0, 1]
    assert [seen(y, ignore=LOWER_HALF) for y in (135, 145)] == [1, 0]


def test_a_cool_down_delays_the_next_alert_and_loses_no_target_that_stays():
    def script(time):
        return [thing(track=int(time // 10))] * bool(time < 2 or 10 <= time < 12 or time >= 20)

    assert [event.alerted for event in run(script, 40)] == [0.2, 10.2, 20.2]
    assert times(run(script, 40, cooldown=30)) == [(0, 0.2, 1.9), (20, 31.9, 39.9)]


@pytest.mark.parametrize(
    ("hours", "spans"),
    [
        ("22:00-06:00", [(0, 5.9), (22, 23.9)]),
        ("9:30 \u2013 17:00", [(9.5, 16.9)]),
        ("00:00-24:00", [(0, 23.9)]),
        ("18:00-24:00", [(18, 23.9)]),
    ],
)
def test_hours_may_pass_midnight(hours, spans):
    def clock(time):
        return datetime(2026, 3, 1) + timedelta(hours=time)

    events = run(lambda time: [thing()], 24, clock=clock, hours=hours)
    assert [(event.start, event.end) for event in events] == spans


@pytest.mark.parametrize(("outage", "count"), [(30, 1), (90, 2)])
def test_an_event_outlives_a_short_outage_only(outage, count):
    moments = [*np.arange(10) / 10, *(outage + np.arange(10) / 10)]
    assert len(run(lambda time: [thing(track=int(time > 1))], 0, times=moments)) == count


def test_an_activity_follows_the_models_own_rule_unless_the_rule_has_a_score():
    def alerts(**rule):
        one = evaluator(activity="fall", **rule)
        steps = [(1, 0.1, math.nan), (2, 0.6, math.nan), (3, 0.7, 1.0), (4, 0.9, 1.0)]
        return [(e.start, e.alerted, e.box) for step in steps for e in one.see_activity(*step)]

    assert alerts() == [(1, 3, None)]
    assert alerts(score=0.8) == [(4, 4, None)]
