"""`count`, on results with the answer written into them."""

import json
import tracemalloc
from dataclasses import astuple
from datetime import datetime

import pytest
from archives import walks, write_results

from whenwhere import count, detect, find
from whenwhere.errors import IncompleteError, InputError
from whenwhere.notebook import to_pandas
from whenwhere.results import reading

LINE = "0.5,0,0.5,1"


def at(x, y=150):
    return [x - 10, y - 60, x + 10, y]


TRACKS = [
    ("person", 1, 9, lambda t: at(20 + 35 * (t - 1))),  # to the right, crossing at 5 s
    ("person", 8, 16, lambda t: at(300 - 35 * (t - 8), 80)),  # to the left, crossing at 12 s
    ("=dog", 2, 3, lambda t: at(40)),
]


@pytest.fixture
def results(tmp_path):
    return write_results(tmp_path / "results" / "door.jsonl", "door", TRACKS, 25).parent


@pytest.fixture(params=[5000, 14], ids=["whole", "in parts"])
def either_way(request, monkeypatch):
    monkeypatch.setattr(reading, "PART_LINES", request.param)


def rows(counts):
    return [tuple(each.row().values())[2:] for each in counts]


def test_periods_have_those_who_were_there_their_seconds_and_their_crossings(results, either_way):
    assert rows(count(results, "Person", line=LINE, every=10)) == [
        (0, 10, 2, 10, 2, 1, 0),
        (10, 20, 1, 6, 1, 0, 1),
        (20, 25, 0, 0, 0, 0, 0),
    ]
    assert rows(count(results, "person")) == [(0, 25, 2, 16, 2)]
    assert rows(count(results, "person", zone=(0, 0.5, 1, 1))) == [(0, 25, 1, 8, 1)]
    assert rows(count(results, "person", (0, 0.5, 1, 1), LINE)) == [(0, 25, 1, 8, 1, 1, 0)]


def test_a_stay_that_ends_as_a_period_starts_is_not_in_it(results):
    counts = count(results, "=dog", every=1)
    assert [each.start for each in counts if each.count or each.most_at_once] == [2]
    assert len(counts) == 25


def test_find_lists_the_crossings_that_count_adds_up(results, either_way):
    found = find(results, line=LINE)
    assert [(e.track, e.start, e.direction) for e in found] == [
        (1, 5, "forward"),
        (2, 12, "backward"),
    ]
    assert find(results, line=LINE, direction="backward") == found[1:]
    assert find(results, line=LINE, between=(5, 12)) == found[:1]
    assert [(e.start, e.seconds) for e in find(results)] == [(1, 8), (2, 1), (8, 8)]


def test_a_track_whose_class_changes_counts_once_under_its_longest(tmp_path, either_way):
    file = write_results(tmp_path / "a.jsonl", "a", [("car", 1, 9, TRACKS[0][3])], 25)
    lines = file.read_text().splitlines(keepends=True)
    lines[30:60] = [line.replace("car", "truck") for line in lines[30:60]]
    file.write_text("".join(lines))
    assert rows(count(file, line=LINE)) == [(0, 25, 1, 8, 1, 1, 0), (0, 25, 0, 0, 0, 0, 0)]
    assert [each.seconds for each in find(file, "truck")] == [3]


@pytest.mark.parametrize("start", [1, 20])
def test_classes_that_are_each_numbered_from_one_count_apart(tmp_path, start):
    tracks = [("car", 1, 9, lambda t: at(50)), ("dog", start, start + 2, lambda t: at(250))]
    file = write_results(tmp_path / "a.jsonl", "a", tracks, 25)
    file.write_text(file.read_text().replace('"track": 2', '"track": 1'))
    assert [each.count for each in count(file)] == [1, 1]


def test_the_commands_write_tables_in_which_names_stay_text(command, results):
    command("count", results, "--line", LINE, "--out", results / "counts.csv")
    assert (results / "counts.csv").read_text().splitlines() == [
        "video,label,start,end,count,seconds,most_at_once,forward,backward",
        "door,'=dog,0,25,1,1,1,0,0",
        "door,person,0,25,2,16,2,1,1",
    ]
    find(results, out=results / "found.csv")
    assert command("find", results).stdout == (results / "found.csv").read_text()


@pytest.mark.parametrize("call", [count, find])
def test_a_table_replaces_only_its_own_earlier_self(call, results, tmp_path):
    for _ in range(2):
        call(results, out=tmp_path / "table.csv")
    (mine := tmp_path / "mine.csv").write_text("notes")
    with pytest.raises(InputError, match="already exists"):
        call(results, out=mine)
    (falls := results / "falls.csv").write_text("video,label,start,end,score\ndoor,fall,1,2,1\n")
    with pytest.raises(InputError, match="is an input"):
        call(results, out=falls, overwrite=True)
    with pytest.raises(InputError, match="unicorn"):
        call(results / "door.jsonl", "unicorn", out=mine, overwrite=True)
    assert mine.read_text() == "notes"


def test_no_zero_is_given_for_what_was_not_analysed(results, either_way):
    lines = (file := results / "door.jsonl").read_text().splitlines(keepends=True)
    file.write_text("".join(lines[:165] + lines[170:180] + lines[220:]))
    with pytest.raises(IncompleteError, match=r"from 16.50 s to 17.00 s, from 18.00 s to 22") as e:
        count(results, "person", every=2)
    assert rows(e.value.result)[-5:] == [
        (14, 16, 1, 2, 1),
        (16, 16.5, 0, 0, 0),
        (17, 18, 0, 0, 0),
        (22, 24, 0, 0, 0),
        (24, 25, 0, 0, 0),
    ]


@pytest.mark.slow
def test_a_video_without_any_has_a_zero_and_two_formats_count_once(finder, tmp_path, either_way):
    from rigs.squares import encode, scene

    walks(tmp_path / "in", 1, frames=30)
    encode(tmp_path / "in" / "empty.mp4", [scene()] * 30)
    encode(tmp_path / "in" / "faint.mp4", [scene((50, 50), red=120)] * 30)
    files = [tmp_path / "out" / f"a.{suffix}" for suffix in ("csv", "jsonl")]
    detect(tmp_path / "in", finder, files, min_score=0.1)
    assert [astuple(each)[:5] for each in count(tmp_path / "out")] == [
        ("day 0/v0", "square", 0, 1.2, 1),
        ("empty", "square", 0, 1.2, 0),
        ("faint", "square", 0, 1.2, 0),
    ]


def test_activities_are_counted_and_have_no_place(results):
    spans = (1, 4), (3, 12), (12, 13)
    lines = [json.dumps({"video": "door", "label": "fall", "start": a, "end": b}) for a, b in spans]
    (results / "falls.jsonl").write_text("\n".join(lines))
    assert rows(count(results, "fall", every=5)) == [
        (0, 5, 2, 5, 2),
        (5, 10, 1, 5, 1),
        (10, 13, 2, 3, 1),
    ]
    assert {each.label for each in count(results, line=LINE)} == {"=dog", "person"}
    with pytest.raises(IncompleteError, match="no place; leave out `line`"):
        count(results, "fall", line=LINE)


def test_a_start_time_adds_the_clock_and_pandas_gets_the_tables_columns(results):
    table = to_pandas(count(results, "person", every=20, start_time=datetime(2026, 3, 1, 8)))
    assert ",".join(table) == "video,label,start,end,count,seconds,most_at_once,clock_start"
    assert [text[11:19] for text in table["clock_start"]] == ["08:00:00", "08:00:20"]


@pytest.mark.parametrize("every", [0, -1, float("nan"), float("inf")])
def test_a_period_has_a_length(results, every):
    with pytest.raises(InputError, match="`every`"):
        count(results, every=every)


def test_boxes_without_tracks_cross_no_line(results):
    text = (file := results / "door.jsonl").read_text()
    file.write_text(text.replace('"track"', '"other"'))
    with pytest.raises(InputError, match="no tracks"):
        count(results, line=LINE)


@pytest.mark.slow
def test_memory_does_not_grow_with_a_videos_length(tmp_path, monkeypatch):
    def peak(seconds):
        pacing = [("person", 0, seconds, lambda t: at(20 + 28 * abs((t + 10) % 20 - 10)))]
        file = write_results(tmp_path / f"{seconds}.jsonl", "door", pacing, seconds)
        tracemalloc.start()
        (counted,) = count(file, line=LINE)
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        assert (counted.count, counted.forward, counted.backward) == (1, *[seconds // 20] * 2)
        return most

    monkeypatch.setattr(reading, "PART_LINES", 200)
    peak(20)
    assert peak(600) < 1.3 * peak(60)


def test_a_table_of_find_is_not_counted(results, tmp_path):
    find(results, out=tmp_path / "found.csv")
    with pytest.raises(InputError, match="is a table of find"):
        count(tmp_path / "found.csv")
