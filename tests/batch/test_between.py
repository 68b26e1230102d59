"""`detect` on part of a video."""

import json
from pathlib import Path

import numpy as np
import pytest

from rigs.squares import encode, ffmpeg, number_of, numbered, scene
from whenwhere import detect, find
from whenwhere.errors import IncompleteError, InputError
from whenwhere.video import reader
from whenwhere.video.reader import read_frames


@pytest.fixture(autouse=True)
def door(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("in").mkdir()
    encode(Path("in/door_1200.mp4"), [scene((20 + 3 * i, 60)) for i in range(20)], rate=10)
    return "in/door_1200.mp4"


def frames_in(file):
    return [json.loads(line)["frame"] for line in Path(file).read_text().splitlines()]


@pytest.mark.parametrize(
    ("name", "options", "skips"),
    [
        ("uneven.mp4", "-fps_mode passthrough -enc_time_base 1:1000 -bf 2", True),
        ("open.mkv", "-bf 3 -x264-params open-gop=1:b-adapt=0", True),
        ("refresh.ts", "-x264-params intra-refresh=1", True),
        ("open.ts", "-c:v mpeg2video -bf 2", True),
        ("plain.avi", "-c:v mpeg4", True),
        ("shuffled.avi", "-c:v mpeg4 -bf 2", False),
        ("raw.h264", "", False),
    ],
)
def test_a_span_has_the_frames_of_the_whole_video(name, options, skips, monkeypatch):
    times = np.cumsum([0.04 + 0.04 * (i % 7 == 0) for i in range(60)]) - 0.08
    encode(Path("first.mp4"), numbered(60), times=times.tolist())
    ffmpeg("-i", "first.mp4", "-g", "8", *options.split(), name)

    def described(images):
        return [(each.index, each.time, each.incomplete, number_of(each.rgb())) for each in images]

    whole, decoded, decode = described(read_frames(Path(name))), [], reader.decode
    monkeypatch.setattr(
        reader, "decode", lambda *given: (decoded.append(0) or each for each in decode(*given))
    )
    part = described(read_frames(Path(name), spans=[(2, 2.3)]))
    assert part == [each for each in whole if 2 <= round(each[1], 6) < 2.3] != []
    assert (len(decoded) < 40) == skips


def test_readers_name_the_rest_and_another_span_replaces_nothing(finder, door):
    detect(door, finder, "out", between=(0.5, 1), annotate=False)
    assert frames_in("out/door_1200.jsonl") == [5, 6, 7, 8, 9]
    (manifest,) = Path("out/.whenwhere").glob("*.manifest")
    assert json.loads(manifest.read_text())["span"] == [0.5, 1]
    with pytest.raises(IncompleteError, match=r"0\.00 s to 0\.50 s.* 1\.00 s to 2\.00 s"):
        find("out")
    with pytest.raises(InputError, match=r"holds the results of 0\.5 s to 1 s"):
        detect(door, finder, "out", between=(1, 2), annotate=False)
    detect(door, finder, "out", annotate=False)
    assert len(find("out")) == 1
    with pytest.raises(InputError, match="all of the footage"):
        detect(door, finder, "out", between=(0.5, 1), annotate=False)
    assert frames_in("out/door_1200.jsonl") == list(range(20))


def test_results_of_a_start_say_so_without_their_video(finder, door):
    detect(door, finder, ["a.jsonl", "a.json"], between=(0, 1))
    Path(door).unlink()
    with pytest.raises(IncompleteError, match="only from 0 s to 1 s"):
        find("a.jsonl")


def test_times_of_day_choose_videos_and_may_come_twice(finder, door):
    Path("in/door_1100.mp4").write_bytes(Path(door).read_bytes())
    detect("in", finder, "a.jsonl", between=("12:00:01", "12:30"), start_time="%H%M")
    assert frames_in("a.jsonl") == list(range(10, 20))
    with pytest.raises(IncompleteError, match=r"door_1100\.mp4: was not analysed"):
        find("a.jsonl")
    assert len(find("a.jsonl", between=("12:00:01", "13:00"), start_time="%H%M")) == 1
    with pytest.raises(IncompleteError, match="was not analysed"):
        find("a.jsonl", between=("12:00", "13:00"), start_time="%H%M")
    found = detect(door, finder, between=("12:00:01.8", "12:00:00.2"), start_time="12:00")
    assert [frame.index for frame in found] == [0, 1, 18, 19]


def test_a_span_that_holds_no_frame_is_refused(finder, door):
    for between, cause in [((5, 6), "no frame from 5 s"), (("1:00", "2:00"), "does not say when")]:
        with pytest.raises(InputError, match=cause):
            detect(door, finder, "a.csv", between=between)
    arrays = detect([scene()] * 5, finder, between=(0.04, 0.12))
    assert [frame.index for frame in arrays] == [1, 2]
