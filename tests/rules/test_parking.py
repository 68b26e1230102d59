"""A car alerts when it arrives, on made-up boxes."""

from datetime import datetime, timedelta

import numpy as np
import pytest
from rules.test_evaluator import run, thing

VEHICLES = ["car", "truck"]


def car(time, arrives, leaves=1e9, track=1, label="car"):
    """It drives in from the left for 3 s, stands at 300, and drives off to the right."""
    x = np.interp(time, [arrives, arrives + 3, leaves, leaves + 2], [0, 300, 300, 520])
    return [thing(x, 100, 100, label=label, track=track)] * bool(arrives <= time < leaves + 2)


def starts(script, seconds, **rule):
    return [round(event.start) for event in run(script, seconds, **{"object": VEHICLES} | rule)]


def passed_by(time):
    """Someone hides the car for 40 s. It then shows in two halves, and whole as a truck."""
    if time < 10:
        return car(time, 0)
    if time < 50:
        return [thing(290, 90, 120, label="person", track=5)]
    halves = [([x, 100, x + 35, 200], 0.8, "car", x) for x in (300, 365)]
    return halves if time < 52 else car(time, 0, track=7, label="truck")


def test_a_parked_car_that_is_hidden_and_shows_again_alerts_once():
    assert starts(passed_by, 60) == [0]


@pytest.mark.parametrize(("label", "end"), [("car", 35), ("person", 102)])
def test_a_cars_event_ends_when_it_has_been_parked_a_while_and_leaving_is_no_other(label, end):
    (event,) = run(lambda time: car(time, 0, 100, label=label), 110, object=label)
    assert event.end == pytest.approx(end, abs=0.5)


def test_a_person_who_is_hidden_in_the_same_way_alerts_again():
    def script(time):
        return car(time, 0, label="person", track=int(time > 15)) * (not 10 < time < 20)

    assert starts(script, 30, object="person") == [0, 20]


@pytest.mark.parametrize("rule", [{}, {"for": 5}, {"zone": "0.53,0,0.57,1"}])
@pytest.mark.parametrize("seen_leaving", [True, False])
def test_the_next_car_in_its_place_alerts(rule, seen_leaving):
    def script(time):
        first = car(time, 0, 10) if seen_leaving or time < 10 else []
        return first + car(time, 17, track=2)

    assert len(starts(script, 30, **rule)) == 2


def test_a_place_that_stays_empty_is_forgotten():
    def script(time):
        return car(time, 0, track=int(time > 10)) * (not 10 < time < 50)

    assert starts(script, 60) == [0, 50]


def test_a_car_that_came_before_the_rule_applied_alerts_only_when_it_moves():
    def clock(time):
        return datetime(2026, 3, 1, 21, 59, 50) + timedelta(seconds=time)

    assert starts(lambda time: car(time, 0, 20), 30, clock=clock, hours="22:00-06:00") == [20]


def test_each_who_comes_near_a_parked_car_alerts():
    def script(time):
        return car(time, 0) + [thing(260, label="person", track=2)] * bool(5 <= time % 20 < 12)

    assert starts(script, 40, near="person") == [5, 25]
