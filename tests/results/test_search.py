import csv
import time

import pytest
from archives import walks, write_results

from rigs.squares import encode, ffmpeg, number_of, numbered
from whenwhere import detect, find
from whenwhere.errors import IncompleteError, InputError
from whenwhere.video.reader import read_frames

DOOR = "0,0.5 0.25,0.5 0.25,1 0,1"
AT_DOOR, AWAY = [10, 60, 40, 192], [200, 60, 230, 150]
TRACKS = [
    ("person", 1, 4, lambda t: AT_DOOR),
    ("person", 2, 30, lambda t: AWAY if 5 <= t < 25 else AT_DOOR),
    ("person", 10, 12, lambda t: AWAY),
    ("=hand", 20, 21, lambda t: AT_DOOR),
]
IMAGES = numbered(60, (320, 192))


@pytest.fixture(autouse=True)
def berlin(monkeypatch):
    monkeypatch.setenv("TZ", "CET-1CEST,M3.5.0,M10.5.0/3")
    time.tzset()
    yield
    monkeypatch.undo()
    time.tzset()


@pytest.fixture(scope="module")
def footage(tmp_path_factory):
    """30 s that began 10 s before midnight in Berlin. A frame's brightness is twice its time."""
    plain = encode(tmp_path_factory.mktemp("footage") / "plain.mp4", IMAGES, rate=2, g="2")
    dated = plain.with_name("door.mp4")
    ffmpeg("-i", plain, "-c", "copy", "-metadata", "creation_time=2026-01-31T22:59:50Z", dated)
    return dated


@pytest.fixture
def results(tmp_path, footage):
    write_results(tmp_path / "results" / "door.jsonl", "door", TRACKS, 30, source=footage)
    return tmp_path / "results"


def tracks(*arguments, **options):
    return [match.track for match in find(*arguments, **options)]


@pytest.mark.slow
def test_the_command_prints_a_row_a_track_with_its_clock_time_and_clip(command, results, tmp_path):
    question = "--zone", DOOR, "--between", "00:00", "4:00", "--clips", tmp_path / "clips"
    done = command("find", results, "--label", "Person", "--label", "=hand", *question)
    person, hand = csv.DictReader(done.stdout.splitlines())
    assert person | {"clip": ""} == {
        **{"video": "door", "label": "person", "start": "2", "end": "30", "score": "0.52"},
        **{"track": "2", "seconds": "8", "clock_start": "2026-01-31T23:59:52.000+01:00"},
        **{"clock_end": "2026-02-01T00:00:20.000+01:00", "clip": ""},
    }
    assert hand["label"] == "'=hand"
    shown = [number_of(picture.rgb()) / 2 for picture in read_frames(tmp_path / hand["clip"])]
    assert shown[0] == 19
    assert 21.5 <= shown[-1] <= 23


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({}, [1, 2, 3]),
        ({"min_seconds": 3}, [1, 2]),
        ({"zone": "0,0.5,0.25,1"}, [1, 2]),
        ({"zone": "[[0, 0.5], [0.25, 0.5], [0.25, 1], [0, 1]]", "min_seconds": 9}, []),
        ({"zone": DOOR, "between": ("00:00", "00:00:10")}, []),
        ({"between": ("4", "10")}, [2]),
        ({"between": ("23:59:55", "00:00:01")}, [2, 3]),
        ({"between": ("00:00", "24:00")}, [1, 2, 3]),
        ({"between": ("2026-02-01", "2026-02-02")}, [2, 3]),
        ({"between": ("2026-01-31T22:00Z", "2026-01-31T22:59:52Z")}, [1]),
        ({"between": ("02:00", "04:00")}, []),
        ({"between": ("02:00", "04:00"), "start_time": "1:59:55"}, [2, 3]),
        # Clocks go from 02:00 to 03:00 five seconds in.
        ({"between": ("03:00", "04:00"), "start_time": "2026-03-29 01:59:55"}, [2, 3]),
    ],
)
def test_conditions_hold_together(results, options, expected):
    assert tracks([results], ["person"], **options) == expected


def test_each_video_of_one_file_takes_its_clock_from_its_name_or_is_named(tmp_path):
    for name in ("cam7_20260301_015958", "cam7_20260301_120000", "other"):
        write_results(tmp_path / "all.jsonl", name, TRACKS[:1], 5)
    question = {"between": ("02:00", "04:00"), "start_time": "%Y%m%d_%H%M%S"}
    with pytest.raises(IncompleteError, match=r'^"other": `start_time`') as error:
        find([tmp_path / "all.jsonl"], **question)
    assert [match.clock_start for match in error.value.result] == ["2026-03-01T01:59:59.000+01:00"]


def test_tables_and_lines_of_one_run_agree_and_count_once(finder, tmp_path):
    walks(tmp_path / "in", 2)
    detect(tmp_path / "in", finder, [tmp_path / "out" / f"a.{s}" for s in ("csv", "jsonl")])
    question = {"zone": "0,0.3,1,1", "videos": [tmp_path / "in"]}
    answers = [
        [tuple(match.row().values()) for match in find([tmp_path / "out" / name], **question)]
        for name in ("a.csv", "a.jsonl", "")
    ]
    assert answers[0] == answers[1] == answers[2]
    assert [row[:4] for row in answers[0]] == [("day 1/v1", "square", 0, 0.4)]


def test_activities_are_found_in_either_format_and_labels_are_not(results, footage, tmp_path):
    (results / "a.csv").write_text("video,label,start,end,score\ndoor,fall,12,15,0.7\n")
    (results / "b.jsonl").write_text('{"video": "door", "label": "fall", "start": 1, "end": 2}\n')
    (results / "truth.csv").write_text("video,label,start,end\ndoor,fall,11,15\n")
    found = find([results], ["fall"], videos=[footage.parent], between=("00:00", "01:00"))
    assert [(match.start, match.clock_start[11:19]) for match in found] == [(12, "00:00:02")]
    found = [(match.video, match.start) for match in find([results], ["fall"])]
    assert found == [("door", 1), (f"door ({results / 'a.csv'})", 12)]


def test_two_videos_of_one_name_stay_apart_even_if_their_results_are_equal(footage, tmp_path):
    for day, source in enumerate([footage, footage.with_name("plain.mp4")]):
        write_results(tmp_path / str(day) / "door.jsonl", "door", TRACKS[:1], 30, source=source)
    assert len({match.video for match in find([tmp_path])}) == 2


def test_a_name_in_the_results_cannot_lead_a_clip_out_of_its_folder(tmp_path, footage):
    write_results(tmp_path / "a.jsonl", "../../x", [("../y", *TRACKS[0][1:])], 30, source=footage)
    [match] = find([tmp_path / "a.jsonl"], clips=tmp_path / "deep" / "er" / "clips")
    assert [str(path) for path in (tmp_path / "deep/er/clips").rglob("*.mp4")] == [match.clip]


def test_a_broken_file_is_named_and_the_rest_is_searched(results, caplog):
    (results / "cut.jsonl").write_text((results / "door.jsonl").read_text()[:1000])
    with pytest.raises(IncompleteError, match=r"cut\.jsonl, line \d") as error:
        find([results], ["person"])
    assert len(error.value.result) == 3
    assert not tracks([results / "door.jsonl"], ["handgun"])
    assert caplog.messages == ["These results hold no handgun; they hold =hand, person"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"between": ("2am", "4am")}, '`between` "2am"'),
        ({"between": ("02:00", "90")}, "two times"),
        ({"between": ("2026-02-02", "2026-02-01")}, "must end after"),
        ({"between": ("02:00", "04:00")}, "clock time is unknown"),
        ({"between": ("2026-02-01", "2026-02-02"), "start_time": "02:00"}, "does not tell"),
        ({"start_time": "%A"}, "`start_time`"),
        ({"between": ("0200", "0400")}, "write 02:00 04:00 for times of day"),
        ({"between": ("2200", "0600")}, "write 22:00 06:00 for times of day"),
        ({"between": ("02.00", "04.30")}, "write 02:00 04:30 for times of day"),
    ],
)
def test_a_question_that_cannot_be_answered_is_refused(tmp_path, options, message):
    with pytest.raises(InputError, match=message):
        tracks([write_results(tmp_path / "a.jsonl", "a", TRACKS, 5)], **options)


def test_seconds_that_look_like_times_of_day_are_said_to_be_seconds(tmp_path, caplog):
    results = [write_results(tmp_path / "a.jsonl", "a", TRACKS, 5)]
    assert tracks(results, between=("0", "1600"))
    assert not caplog.text
    assert not tracks(results, between=("1400", "1600"))
    assert "is seconds; for times of day write 14:00 16:00" in caplog.text


@pytest.mark.parametrize(
    ("name", "clock"), [("cam7_20260301_220000", "22:00:01.000"), ("220301_220000", None)]
)
def test_a_pattern_takes_whole_numbers_and_never_guesses(tmp_path, name, clock):
    results = write_results(tmp_path / "a.jsonl", name, TRACKS[:1], 5)
    assert [match.clock_start for match in find([results], start_time="%H%M%S")] == [clock]


def test_a_video_beside_its_results_is_found_from_anywhere_and_counts_once(
    footage, tmp_path, monkeypatch
):
    for day, source in (("mon", footage), ("tue", footage.with_name("plain.mp4"))):
        (tmp_path / day).mkdir()
        (tmp_path / day / "door.mp4").symlink_to(source)
    for name in ("door", "door.mp4"):
        write_results(tmp_path / "mon" / f"{name}.jsonl", name, TRACKS[:1], 30, source="door.mp4")
    (tmp_path / "mon" / "hits.csv").write_text(
        "video,label,start,end,score,clock_start\na,b,1,2,1,"
    )
    monkeypatch.chdir(tmp_path / "tue")
    assert [match.clock_start for match in find(["../mon"])] == ["2026-01-31T23:59:51.000+01:00"]


def test_footage_that_is_given_hides_none_beside_the_results(footage, tmp_path):
    (tmp_path / "door.mp4").symlink_to(footage)
    results = write_results(tmp_path / "door.jsonl", "door", TRACKS[:1], 30)
    assert find(results, videos=footage.with_name("plain.mp4"))[0].clock_start
