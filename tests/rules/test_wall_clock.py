from datetime import UTC, date, datetime
from zoneinfo import ZoneInfo

import pytest

from whenwhere.rules.wall_clock import TimeWindow, WallClock

BERLIN = ZoneInfo("Europe/Berlin")


@pytest.mark.parametrize("night", [(2026, 10, 24), (2026, 3, 28)])
@pytest.mark.parametrize(
    "between", [("02:00", "02:30"), ("01:30", "02:30"), ("02:30", "04:00"), ("23:00", "02:10")]
)
def test_a_window_is_open_whenever_the_wall_shows_its_times_as_clocks_change(night, between):
    clock, window = WallClock(datetime(*night, 20, tzinfo=UTC), BERLIN), TimeWindow.read(*between)
    spans = window.spans(clock, 10 * 3600)
    for second in range(0, 10 * 3600, 300):
        assert any(a <= second < b for a, b in spans) == window.holds(clock.at(second))


@pytest.mark.parametrize(
    ("last", "hours"),
    [("2026-03-01", 24), ("2026-03-02", 48), (date(2026, 3, 2), 48), ("2026-03-02 00:00", 24)],
)
def test_a_last_date_without_a_time_is_included(last, hours):
    clock = WallClock(datetime(2026, 3, 1, tzinfo=UTC), UTC)
    assert TimeWindow.read("2026-03-01", last).spans(clock, 1) == [(0, hours * 3600)]
