"""Results know their video and what they cover, and finding files accounts for all of them."""

import json
import logging
import os
import re
import shutil
import subprocess
import sys
import tracemalloc
from contextlib import redirect_stdout
from pathlib import Path

import cv2
import pytest
from archives import write_results

from rigs.squares import encode, ffmpeg, scene
from whenwhere import detect, detect_activities, evaluate_objects, find, write_report
from whenwhere.errors import IncompleteError, InputError
from whenwhere.video.sources import name_sources


@pytest.fixture(scope="module")
def films(tmp_path_factory):
    """Two videos of 2 s, of one size."""
    folder = tmp_path_factory.mktemp("films")
    for name, y in (("door", 60), ("yard", 120)):
        encode(folder / f"{name}.mp4", [scene((20 + 3 * i, y)) for i in range(20)], rate=10)
    return folder


@pytest.fixture(autouse=True)
def archive(films, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(films, "in")


@pytest.fixture
def run(finder):
    return lambda out="out", source="in": detect(source, finder, out, annotate=False, workers=1)


def videos(*arguments, **options):
    return [each.video for each in find(*arguments, **options)]


def index():
    """What the report knows of each video."""
    data = re.search(r'id="index">(.*?)</script>', Path("r.html").read_text())[1]
    return {entry["name"]: entry for entry in json.loads(data)["videos"]}


@pytest.mark.parametrize("suffix", ["jsonl", "csv"])
def test_results_that_stop_early_name_the_rest(run, suffix):
    run(f"all.{suffix}", "in/door.mp4")
    lines = Path(f"all.{suffix}").read_text().splitlines(keepends=True)
    lines[0] = lines[0].replace('["square"]', '["square", "handgun"]')
    (part := Path(f"in/part.{suffix}")).write_text("".join(lines[:-12]))
    Path("in/truth.csv").write_text("video,frame,label,x,y,w,h\ndoor,0,square,20,60,32,32\n")
    for read in (
        lambda: find(part),
        lambda: find(part, "handgun"),
        lambda: write_report(part, "r.html"),
        lambda: evaluate_objects("in/truth.csv", predictions=part),
    ):
        with pytest.raises(IncompleteError, match=r"not analysed from 0\.80 s to 2\.00 s"):
            read()
    assert index()["door"]["gaps"] == [pytest.approx([0.8, 2])]


def test_missing_and_damaged_frames_are_gaps():
    file = write_results(Path("a.jsonl"), "a", [], 2)
    lines = file.read_text().splitlines(keepends=True)
    lines[4] = lines[4].replace("{", '{"incomplete": true, ')
    file.write_text("".join(lines[:5] + lines[9:]))
    with pytest.raises(IncompleteError, match=r"not analysed from 0\.40 s to 0\.90 s$"):
        find(file, "person")


def test_an_empty_file_is_not_an_empty_scene():
    Path("a.jsonl").touch()
    with pytest.raises(InputError, match="is empty"):
        find("a.jsonl")


@pytest.mark.parametrize("out", ["out", "all.csv", "all.jsonl"])
def test_a_video_that_could_not_be_read_is_named_until_it_is_deleted(run, out):
    Path("in/broken.mp4").write_text("no video")
    with pytest.raises(IncompleteError):
        run(out)
    with pytest.raises(IncompleteError, match=r"broken\.mp4: was not analysed") as error:
        find(out)
    assert len(error.value.result) == 2
    with pytest.raises(IncompleteError):
        write_report(out, "r.html")
    assert [name for name, entry in index().items() if entry["problems"]] == ["broken"]
    Path("in/broken.mp4").unlink()
    assert videos(out) == ["door", "yard"]


@pytest.mark.parametrize("out", ["out", "all.csv", "all.jsonl"])
def test_old_boxes_are_never_put_on_new_footage(run, out):
    run(out)
    shutil.copy("in/yard.mp4", "in/door.mp4")
    with pytest.raises(IncompleteError, match=r"door\.mp4: is not the video"):
        find(out, clips="clips")
    assert [path.name for path in Path("clips").glob("*.mp4")] == ["yard_square_0s-3s.mp4"]
    with pytest.raises(IncompleteError, match="is not the video"):
        write_report(out, "r.html")
    assert not index()["door"]["layers"]


@pytest.mark.parametrize("change", [("-t", 1), ("-s", "160x96")])
def test_piped_results_refuse_a_video_of_another_length_or_size(change):
    write_results(Path("a.jsonl"), "a", [], 2, source="a.mp4")
    ffmpeg("-i", "in/door.mp4", *change, "a.mp4")
    with pytest.raises(InputError, match="is not the video"):
        write_report("a.jsonl", "r.html")
    assert not Path("r.html").exists()


def test_a_moved_video_counts_once_and_a_copied_project_still_holds(run, monkeypatch):
    run()
    Path("in/door.mp4").rename("in/gate.mp4")
    run()
    assert videos("out") == ["gate", "yard"]
    for folder in ("in", "out"):
        shutil.copytree(folder, f"copy/{folder}")
        shutil.rmtree(folder)
    assert videos("copy/out", clips="clips") == ["gate", "yard"]


def test_a_class_that_was_not_looked_for_is_refused(run):
    run()
    with pytest.raises(InputError, match='no class is called "person"'):
        find("out", "person")
    write_results(Path("a.jsonl"), "a", [("person", 0, 1, lambda t: [0, 0, 9, 9])], 1)
    with pytest.raises(InputError, match='no class is called "forklift"'):
        find("a.jsonl", "forklift")
    with pytest.raises(IncompleteError, match='"person" was not looked for in door, yard'):
        find(["out", "a.jsonl"], "person")


def test_a_class_that_was_looked_for_may_be_absent(run, caplog):
    encode(Path("empty/a.mp4"), [scene()] * 3)
    run(source="empty")
    assert find("out", "Square") == []
    assert not caplog.text


def test_boxes_without_tracks_count():
    file = write_results(
        Path("out/two.jsonl"), "two", [("cat", 0, 1, lambda t: [0, 0, 9, 9])] * 2, 2
    )
    file.write_text(re.sub(r'"track": \d', '"track": null', file.read_text()))
    assert [each.track for each in find("out")] == [None, None]
    write_report("out", "r.html")
    assert [total["count"] for total in index()["two"]["totals"]] == [2]


@pytest.mark.parametrize("row", ["door.mp4,wave", "DOOR,wave", "door,square"])
def test_a_typed_name_is_the_same_video(run, row):
    run()
    Path("typed.csv").write_text(f"video,label,start,end,score\n{row},0,1,0.5\n")
    for given in (["out", "typed.csv"], ["typed.csv", "out"]):
        assert len(set(videos(given))) == 2
        assert len(videos(given)) == 3


@pytest.mark.parametrize("out", ["out", "all.csv"])
def test_a_file_name_in_latin_1_leads_back_to_its_video(run, out):
    Path("in/door.mp4").rename(os.fsdecode(b"in/caf\xe9.mp4"))
    run(out)
    assert videos(out, clips="in/clips") == [r"caf\udce9", "yard"]
    assert len(name_sources("in")) == 2
    write_report(out, "r.html")
    assert index()[r"caf\udce9"]["video"]


def test_clips_are_footage_only_away_from_their_videos(run):
    run()
    find("out", clips="in/clips")
    assert list(name_sources("in")) == ["door", "yard"]
    assert len(name_sources("in/clips")) == 2


def test_every_file_in_a_folder_is_read_or_counted(run, caplog):
    for name, kind in {
        "a.MOD": "vob",
        "b.3g2": "3g2",
        "c.f4v": "f4v",
        "d.m2v": "mpeg2video",
    }.items():
        codec = "libx264" if kind in ("3g2", "f4v") else "mpeg2video"
        ffmpeg("-i", "in/door.mp4", "-t", 0.3, "-r", 25, "-c:v", codec, "-f", kind, f"in/{name}")
    for name, kind in {"e.jfif": ".jpg", "f.avif": ".avif"}.items():
        Path("in", name).write_bytes(cv2.imencode(kind, scene((20, 20))[..., ::-1])[1])
    for name in ("notes.txt", "x.annotated.mp4", ".y.mp4"):
        Path("in", name).touch()
    with caplog.at_level(logging.INFO, "whenwhere"):
        run()
    assert "in: passed over 3 of its files" in caplog.text
    assert set(videos("out")) == {*"abcdef", "door", "yard"}


def test_a_link_to_a_folder_that_has_gone_is_named(run):
    Path("in/cam2").symlink_to("/not/mounted")
    with pytest.raises(IncompleteError, match="cam2: No such file"):
        run()


@pytest.mark.slow
def test_a_folder_that_cannot_be_read_is_named(finder):
    as_user = ["setpriv", "--bounding-set=-dac_override,-dac_read_search"] * (os.getuid() == 0)
    Path("in/locked").mkdir(0)
    for call, named in (
        (f"detect in --model {finder} --out out --no-annotate", "in/locked: Permission denied"),
        ("find out", "locked: was not analysed"),
    ):
        words = [*as_user, sys.executable, "-m", "whenwhere", *call.split()]
        done = subprocess.run(words, capture_output=True, text=True, check=False)
        assert (done.returncode, named in done.stderr) == (3, True), done.stderr
    Path("in/locked").chmod(0o700)


@pytest.mark.slow
def test_a_line_of_results_takes_little_memory():
    tracks = [("person", 0, 4000, lambda t: [10, 10, 40, 80])]
    find(write_results(Path("warm.jsonl"), "a", tracks, 1))
    file = write_results(Path("a.jsonl"), "a", tracks, 4000)
    tracemalloc.start()
    assert len(find(file)) == 1
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 450 * 40_000


@pytest.mark.slow
def test_activities_of_a_damaged_video_say_what_was_not_seen():
    released = Path(__file__).parents[1] / "released" / "v1"
    ffmpeg("-i", "in/door.mp4", "-c", "copy", "-movflags", "faststart", "whole.mp4")
    whole = Path("whole.mp4").read_bytes()
    Path("in/door.mp4").write_bytes(whole[: len(whole) * 3 // 4])
    with pytest.raises(IncompleteError):
        detect_activities("in", released / "video-model", "out", workers=1)
    with pytest.raises(IncompleteError, match=r'"door" was not analysed .* to 2\.00 s'):
        write_report("out", "r.html")
    assert [bool(entry["gaps"]) for entry in index().values()] == [True, False]
    with pytest.raises(InputError, match='no class is called "fall"'):
        find("out", "fall")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux tells where output leads")
@pytest.mark.parametrize("source", ["in/door.mp4", "in"])
def test_redirected_results_know_their_video(run, source):
    with Path("piped.jsonl").open("w") as file, redirect_stdout(file):
        run("-", source)
    assert "door" in videos("piped.jsonl")
    shutil.copyfile("in/yard.mp4", "in/door.mp4")
    with pytest.raises(IncompleteError, match="is not the video"):
        find("piped.jsonl")


def test_lines_without_a_manifest_know_their_video_and_classes(run):
    run("a.jsonl", "in/door.mp4")
    shutil.rmtree(".whenwhere")
    assert videos("a.jsonl") == ["door"]
    with pytest.raises(InputError, match='no class is called "person"'):
        find("a.jsonl", "person")
    shutil.copyfile("in/yard.mp4", "in/door.mp4")
    with pytest.raises(IncompleteError, match="is not the video"):
        find("a.jsonl")


def test_clips_are_not_cut_by_another_rate_than_the_runs(run, monkeypatch):
    ffmpeg("-i", "in/door.mp4", "raw.mjpeg")
    monkeypatch.setenv("WHENWHERE_RATE", "10")
    run("raw.jsonl", "raw.mjpeg"), run("door.jsonl", "in/door.mp4")
    monkeypatch.delenv("WHENWHERE_RATE")
    assert videos("door.jsonl") == ["door"]
    with pytest.raises(IncompleteError, match="WHENWHERE_RATE=10"):
        find("raw.jsonl", clips="clips")
