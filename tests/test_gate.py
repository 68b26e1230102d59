"""Unasked, only the same command replaces a file, and only from the same sources."""

import json
import shutil
import signal
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest
from archives import saved, wait_for

import whenwhere
from rigs.squares import encode, ffmpeg, scene
from rigs.web import serving
from whenwhere.api.demo import run_demo
from whenwhere.errors import IncompleteError, InputError
from whenwhere.files import atomic_text
from whenwhere.gate import Origin, gate
from whenwhere.video import fingerprint

V1 = Path(__file__).parent / "released" / "v1"


def walk(path, height=60):
    return encode(Path(path), [scene((20 + 3 * i, height)) for i in range(10)])


def manifests(folder):
    return [json.loads(path.read_text()) for path in Path(folder).glob(".whenwhere/*.manifest")]


@pytest.fixture(autouse=True)
def site(tmp_path, monkeypatch, finder):
    (tmp_path / "site").mkdir()
    monkeypatch.chdir(tmp_path / "site")
    walk("one/a.mp4"), walk("two/a.mp4", 100)
    rules = "rules: [{name: seen, object: square}]"
    Path("site.yaml").write_text(f"models: {{objects: {finder}}}\n{rules}\n")


@pytest.fixture
def detect(finder):
    return lambda sources, out, **options: whenwhere.detect(sources, finder, out, **options)


def refused(call, message="add `overwrite`"):
    before = saved(Path())
    with pytest.raises(InputError, match=message):
        call()
    assert saved(Path()) == before


@pytest.fixture
def commands(detect, finder):
    """Each takes a camera's folder, and writes the file that it is listed under."""

    def boxes(camera):
        return Path(f"{camera}.jsonl")

    detect("one", boxes("one")), detect("two", boxes("two"))
    moves = V1 / "video-model"
    return {
        "boxes.csv": lambda c, **o: detect(c, "boxes.csv", **o),
        "boxes.mp4": lambda c, **o: detect(c, "boxes.mp4", **o),
        "out/a.jsonl": lambda c, **o: detect(c, "out", **o),
        "segments.csv": lambda c, **o: whenwhere.detect_activities(c, moves, "segments.csv", **o),
        "feat/a.npy": lambda c, **o: whenwhere.extract_features(c, "feat", recipe=moves, **o),
        "demo/a.html": lambda c, **o: run_demo(Path(c, "a.mp4"), Path("demo"), finder, **o),
        "coco.json": lambda c, **o: whenwhere.convert(boxes(c), "coco.json", "coco", **o),
        "set/boxes.csv": lambda c, **o: whenwhere.convert(boxes(c), "set", "csv", **o),
        "page.html": lambda c, **o: whenwhere.write_report(boxes(c), "page.html", **o),
        "ev.jsonl": lambda c, **o: whenwhere.replay("site.yaml", c, out="ev.jsonl", **o),
        "clips/a_square_0s-2s.mp4": lambda c, **o: whenwhere.find(boxes(c), clips="clips", **o),
    }


@pytest.mark.slow
def test_each_command_replaces_only_what_it_made_from_the_same_sources(commands):
    for name, run in commands.items():
        (file := Path(name)).parent.mkdir(exist_ok=True)
        file.write_text("a day's work\n")
        refused(partial(run, "one"), "already exists")
        run("one", overwrite=True)
        assert file.read_bytes() != b"a day's work\n"
        run("one")
        refused(partial(run, "two"), "holds the results of .*one")
        file.write_bytes(file.read_bytes() + b"\n")
        refused(partial(run, "one"), "has changed since")


def test_another_commands_results_and_a_recording_are_kept(detect):
    detect("one", "a.jsonl")
    refused(partial(whenwhere.replay, "site.yaml", "one", out="a.jsonl"), "by `whenwhere detect`")
    refused(partial(detect, "one/a.mp4", ["new.csv", "two/a.mp4"]))
    refused(partial(detect, "one/a.mp4", "one/a.mp4", overwrite=True), "is an input")


@pytest.mark.parametrize("out", ["out", "all.csv"])
def test_another_video_under_the_same_name_is_refused_before_any_work(detect, out):
    walk("one/b.mp4", 20)
    detect("one", out, annotate=False)
    walk("one/0.mp4", 40), shutil.copyfile("two/a.mp4", "one/b.mp4")
    refused(partial(detect, "one", out, annotate=False), r"another video that was called one/b")


@pytest.mark.parametrize("suffix", [".mp4", ".mkv", ".ts"])
def test_a_recording_may_grow(detect, suffix):
    for loops in 0, 1:
        ffmpeg("-y", "-stream_loop", loops, "-i", "one/a.mp4", "-c", "copy", f"cam{suffix}")
        detect(f"cam{suffix}", "cam.jsonl", every_frame=bool(loops))
    assert len(Path("cam.jsonl").read_text().splitlines()) == 20


def test_an_archive_may_gain_and_lose_videos_and_be_moved(detect, tmp_path, monkeypatch):
    def run():
        detect("one", ["all.csv", "out"], annotate=False)
        whenwhere.write_report("out", "page.html")

    walk("one/b.mp4", 20)
    Path("one/c.mp4").write_bytes(b"still being recorded")
    with pytest.raises(IncompleteError):
        run()
    walk("one/c.mp4", 40), walk("one/d.mp4", 80)
    run()
    monkeypatch.chdir(shutil.copytree(Path.cwd(), tmp_path / "copy"))
    run()
    Path("one/d.mp4").unlink()
    detect("one", ["all.csv", "out"], annotate=False)
    refused(partial(detect, "one/a.mp4", "all.csv"), r"results of .*b\.mp4")


@pytest.mark.parametrize("table", ["all.csv", "all.json"])
def test_a_table_keeps_the_rows_of_deleted_videos(detect, table):
    walk("one/b.mp4", 20), walk("one/c.mp4", 40)
    detect("one", table)
    before = Path(table).read_text()
    for name in "ab":
        Path(f"one/{name}.mp4").unlink()
        detect("one", table)
        assert Path(table).read_text() == before
    walk("one/a.mp4", 80)
    refused(partial(detect, "one", table), "another video that was called one/a")
    Path("one/a.mp4").rename("one/a.mkv")
    refused(partial(detect, "one", table), r"results of .*a\.mp4")
    Path("one/a.mkv").unlink()
    detect("one", table, overwrite=True)
    assert len(Path(table).read_text()) < len(before) / 2


def test_events_of_a_video_that_has_gone_are_not_dropped():
    walk("one/b.mp4", 20)
    replay = partial(whenwhere.replay, "site.yaml", "one", out="events.jsonl")
    replay()
    Path("one/b.mp4").write_text("no video")
    refused(replay, "can no longer be read")
    Path("one/b.mp4").unlink()
    refused(replay, r"results of .*b\.mp4")


@pytest.mark.parametrize("out", ["cam.jsonl", "out"])
def test_a_capture_of_a_stream_is_replaced_only_when_asked(detect, out):
    with serving(Path("one")) as url:
        detect(f"{url}/a.mp4", out)
        refused(partial(detect, f"{url}/a.mp4", out), "earlier capture")
        detect(f"{url}/a.mp4", out, overwrite=True)


@pytest.mark.parametrize("suffix", [".mp4", ".mkv", ".ts", ".h264"])
def test_videos_that_open_alike_are_told_apart(suffix, monkeypatch):
    monkeypatch.setattr(fingerprint, "OPENING_BYTES", 100)
    walk("b.mp4", 20), walk("c.mp4", 40)
    for name, rest in {"old": "b", "longer": "bc", "other": "cc"}.items():
        Path("list").write_text("file one/a.mp4\n" + "".join(f"file {x}.mp4\n" for x in rest))
        ffmpeg("-f", "concat", "-i", "list", "-c", "copy", name + suffix)
    shutil.copyfile(f"old{suffix}", f"copy{suffix}")
    old = fingerprint.Fingerprint.of(Path(f"old{suffix}"))
    alike = [old.is_of(Path(name + suffix)) for name in ("copy", "longer", "other")]
    assert alike == [True, True, False]


@pytest.mark.parametrize("text", ["[" * 5000, '{"name": [], "sources": [1]}', '{"name": "a.csv"}'])
def test_damaged_records_are_no_records(detect, text):
    detect("one", "a.csv")
    for file in list(Path(".whenwhere").iterdir()):
        file.write_text(text), file.with_suffix(".claim").write_text(text)
    assert len(whenwhere.find("a.csv")) == 1
    with pytest.raises(InputError, match="has no record"):
        detect("one", "a.csv")


def test_overwriting_a_folder_keeps_the_files_that_are_not_ours(detect):
    detect("one", "a.jsonl")
    whenwhere.convert("a.jsonl", "set", "csv")
    Path("set/notes.md").write_text("mine")
    refused(partial(whenwhere.convert, "a.jsonl", "set", "cvat"))
    whenwhere.convert("a.jsonl", "set", "cvat", overwrite=True)
    assert (Path("set/notes.md").read_text(), Path("set/boxes.csv").exists()) == ("mine", False)


def test_a_failed_overwrite_does_not_make_the_file_ours(detect):
    Path("a.csv").write_text("mine"), Path("bad.mp4").write_text("no video")
    refused(partial(detect, "bad.mp4", "a.csv", overwrite=True), "not a video")
    refused(partial(detect, "bad.mp4", "a.csv"), "already exists")


@pytest.mark.slow
@pytest.mark.parametrize("out", ["a.csv", "out"])
def test_a_second_run_is_refused_and_a_killed_one_is_cleared(detect, finder, out):
    ffmpeg("-stream_loop", 20000, "-i", "one/a.mp4", "-c", "copy", "long.mp4")
    call = [sys.executable, "-m", "whenwhere", "detect", "long.mp4", "--model", finder]
    with subprocess.Popen([*call, "--out", out]) as first:
        try:
            wait_for(lambda: list(Path().rglob("*.part.*")))
            first.send_signal(signal.SIGSTOP)
            with pytest.raises(InputError, match=f"^{out}: another run is writing it"):
                detect("one", out, overwrite=True)
            detect("one", "beside.csv")
            assert list(Path().rglob("*.part.*"))
        finally:
            first.kill()
    detect("one", out)
    assert not [*Path().rglob("*.part*"), *Path().rglob("*.lock"), *Path().rglob("*.claim")]


@pytest.mark.slow
def test_after_a_kill_only_what_was_finished_is_ours():
    script = """if True:
        import os; from pathlib import Path
        from whenwhere.files import atomic_text; from whenwhere.gate import Origin, gate
        with gate([Path("done.csv"), Path("late.csv")], Origin("detect")):
            with atomic_text(Path("done.csv")) as stream:
                stream.write("ours")
            os._exit(9)
    """
    assert subprocess.run([sys.executable, "-c", script]).returncode == 9
    Path("late.csv").write_text("mine")

    def write(name):
        with gate([Path(name)], Origin("detect")), atomic_text(Path(name)) as stream:
            stream.write("again")

    write("done.csv")
    refused(partial(write, "late.csv"), "already exists")


def test_every_result_has_a_manifest_beside_it(detect):
    detect("one/a.mp4", "single/a.csv")
    detect(["one", "two"], ["each", "table/all.csv"], annotate=False)
    for folder, name in ("single", "a.csv"), ("each/one", "a.mp4.jsonl"):
        [manifest] = manifests(folder)
        assert str(Path(folder, name).resolve()) in [each["path"] for each in manifest["outputs"]]
        assert (manifest["span"], manifest["problems"]) == ([0, 0.4], [])
    spans = {each["video"]: each["span"][1] for each in manifests("table")}
    assert spans == {"one/a.mp4": 0.4, "two/a.mp4": 0.4}


@pytest.mark.slow
def test_an_interrupted_run_says_how_far_it_came(finder):
    ffmpeg("-stream_loop", 20000, "-i", "one/a.mp4", "-c", "copy", "long.mp4")
    call = [sys.executable, "-m", "whenwhere", "detect", "long.mp4", "--model", finder]
    with subprocess.Popen([*call, "--out", "a.jsonl"]) as run:
        try:
            wait_for(lambda: any(part.stat().st_size > 999 for part in Path().glob(".*.part.*")))
        finally:
            run.terminate()
    [manifest] = manifests(".")
    last = json.loads(Path("a.jsonl").read_text().splitlines()[-1])
    assert manifest["interrupted"]
    assert manifest["span"] == pytest.approx([0, last["time"] + 0.02], abs=0.021)


def test_an_annotated_copy_that_its_user_named_is_no_footage(detect, monkeypatch):
    monkeypatch.chdir("one")
    detect("a.mp4", "b.mp4")
    assert [each.video for each in detect(".", "../results")] == ["a"]


@pytest.mark.parametrize("path", ["\\u0000", "\\ud800", "a" * 300])
def test_a_record_that_names_an_impossible_path_counts_as_none(detect, path):
    detect("one/a.mp4", "a.csv")
    for file in Path(".whenwhere").glob("*.ma*"):
        file.write_text(file.read_text().replace("one/a.mp4", path))
    refused(partial(detect, "one/a.mp4", "a.csv"), "no record")
