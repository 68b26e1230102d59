"""`find` and `write_report`, as a user calls them."""

from datetime import datetime, time

import pytest
from archives import write_results

import whenwhere
from whenwhere.errors import IncompleteError, InputError
from whenwhere.notebook import to_pandas
from whenwhere.records import Segment

TOP, BOTTOM = [10, 10, 40, 80], [10, 100, 40, 190]
TRACKS = [
    ("person", 1, 4, lambda t: TOP),
    ("person", 12, 15, lambda t: TOP),
    ("person", 12, 15, lambda t: BOTTOM),
    ("dog", 12, 15, lambda t: TOP),
]


@pytest.fixture(autouse=True)
def results(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_results(tmp_path / "results" / "door.jsonl", "door", TRACKS, 20, rate=2)


@pytest.mark.parametrize("zone", ["0,0,1,0.5", (0, 0, 1, 0.5), [(0, 0), (1, 0), (0, 1)]])
def test_one_path_one_label_and_numbers_are_enough(zone, capsys):
    (found,) = whenwhere.find("results", label="person", between=(10, 20), zone=zone)
    assert isinstance(found, Segment)
    assert (found.video, found.label, found.start, found.end) == ("door", "person", 12, 15)
    assert (found.track, found.seconds, found.box) == (2, 3, TOP)
    assert capsys.readouterr() == ("", "")


def test_numbers_are_never_taken_for_times_of_day(caplog):
    assert whenwhere.find("results", between=(1400, 1600)) == []
    assert not caplog.text


def test_times_may_be_pythons_own():
    began = datetime(2026, 3, 1, 21, 59, 50)
    found = whenwhere.find("results", "person", between=(time(22), time(6)), start_time=began)
    assert [each.clock_start[:19] for each in found] == ["2026-03-01T22:00:02"] * 2


def test_a_data_frame_has_the_commands_columns():
    columns = "video,label,start,end,score,track,seconds,clock_start,clock_end,clip"
    assert list(to_pandas(whenwhere.find("results"))) == columns.split(",")


@pytest.mark.parametrize(
    "wrong", [{"between": (20, 10)}, {"zone": "door"}, {"start_time": 5}, {"clips": "clips"}]
)
def test_an_error_names_no_flag(wrong):
    with pytest.raises((InputError, IncompleteError), match=r"^(?!.*--)"):
        whenwhere.find("results", **wrong)


def test_a_report_takes_strings(tmp_path, capsys):
    whenwhere.write_report("results", "door.html")
    assert '"label":"dog"' in (tmp_path / "door.html").read_text()
    assert capsys.readouterr().out == ""
