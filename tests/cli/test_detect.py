import csv
import json
import signal
import subprocess
import sys
import time
from functools import partial

import cv2
import numpy as np
import pytest

from rigs.squares import encode, ffmpeg, ffprobe, save_finder, scene
from whenwhere.video.reader import read_frames

pytestmark = pytest.mark.slow


def walk(path, frames=12):
    return encode(path, [scene((20 + 3 * i, 60)) if i < 10 else scene() for i in range(frames)])


def lines(text):
    return [json.loads(line) for line in text.splitlines()]


def test_standard_output_is_one_json_line_a_frame(command, finder, tmp_path):
    walk(tmp_path / "door.mp4")
    done = command("detect", "door.mp4", "--model", finder, cwd=tmp_path)
    frames = lines(done.stdout)
    assert [frame["time"] for frame in frames] == pytest.approx(np.arange(12) / 25)
    [found] = frames[0].pop("objects")
    assert frames[0].pop("fingerprint")
    assert frames[0] == {
        "source": "door.mp4",
        "video": "door",
        "frame": 0,
        "time": 0,
        "width": 320,
        "height": 192,
        "inferred": True,
        "looked_for": ["square"],
    }
    assert found == {
        "label": "square",
        "score": pytest.approx(0.9, abs=0.05),
        "box": pytest.approx([20, 60, 52, 92], abs=1),
        "track": 1,
    }
    assert not done.stderr


def test_one_pass_writes_every_format_under_awkward_names(command, tmp_path):
    model = save_finder(tmp_path / "모델", label="=1+1")
    video, out = walk(tmp_path / "[cam 1]" / "입구 é: 50%.mp4"), tmp_path / "[out]" / "결과 %d"
    outs = [f"--out={out}{suffix}" for suffix in (".jsonl", ".csv", ".json", ".mp4")]
    assert not command("detect", video, "--model", model, "--every-frame", *outs).stdout
    frames = lines(out.with_suffix(".jsonl").read_text())
    assert {frame["video"] for frame in frames} == {"입구 é: 50%"}
    boxes = np.array([found["box"] for frame in frames for found in frame["objects"]])
    boxes[:, 2:] -= boxes[:, :2]
    results = json.loads(out.with_suffix(".json").read_text())
    assert np.array([result["bbox"] for result in results]) == pytest.approx(boxes)
    assert [(r["image_id"], r["category_id"]) for r in results] == [(i + 1, 1) for i in range(10)]
    rows = list(csv.DictReader(out.with_suffix(".csv").read_text("utf-8").splitlines()))
    assert [row["label"] for row in rows] == ["'=1+1"] * 10 + [""] * 2
    assert np.array([[float(row[key]) for key in "xywh"] for row in rows[:10]]) == pytest.approx(
        boxes
    )
    assert ffprobe(out.with_suffix(".mp4"), "format=duration")["format"] == {"duration": "0.480000"}
    drawn, plain = (next(read_frames(p)).rgb() for p in (out.with_suffix(".mp4"), video))
    changed = cv2.absdiff(drawn, plain).max(axis=2)
    assert changed[91:94, 25:45].max(axis=0).min() > 25 > changed[110:].max()


def test_colliding_names_stay_apart_and_a_rerun_adds_nothing(command, finder, tmp_path):
    for name in ("a/cam.mp4", "b/cam.mp4", "a/cam.mkv"):
        walk(tmp_path / name)
    cv2.imwrite(str(tmp_path / "photo.png"), scene((9, 9))[..., ::-1])
    inputs = {path: path.read_bytes() for path in tmp_path.rglob("*.*")}
    for _ in range(2):
        command("detect", tmp_path, "--model", finder, "--out", tmp_path)
        made = {p.relative_to(tmp_path).as_posix() for p in set(tmp_path.rglob("*.*")) - {*inputs}}
        made = {name for name in made if ".whenwhere" not in name}
        videos = ["a/cam.mp4", "a/cam.mkv", "b/cam"]
        expected = {v + end for v in videos for end in (".jsonl", ".annotated.mp4")}
        assert made == expected | {"photo.jsonl", "photo.annotated.jpg"}
        frames = lines((tmp_path / "b/cam.jsonl").read_text())
        assert [frame["source"] for frame in frames] == [str(tmp_path / "b/cam.mp4")] * 12
    assert all(path.read_bytes() == data for path, data in inputs.items())


def test_bad_files_are_named_and_good_ones_finish(command, finder, tmp_path):
    folder = walk(tmp_path / "in" / "a.mp4").parent
    (folder / "no-index.mp4").write_bytes(walk(folder / "z.mp4").read_bytes().split(b"moov")[0])
    (folder / "empty.mp4").touch()
    ffmpeg("-f", "lavfi", "-i", "sine=d=0.2", folder / "sound.mp4")
    short = encode(folder / "short.mkv", [scene((20 + 3 * i, 60)) for i in range(50)], g="1")
    short.write_bytes(short.read_bytes()[: short.stat().st_size * 9 // 10])
    done = command("detect", "in", "--model", finder, "--out", "all.jsonl", status=3, cwd=tmp_path)
    empty, no_index, damaged, sound = done.stderr.splitlines()
    assert empty == "in/empty.mp4: the file is empty"
    assert no_index.startswith("in/no-index.mp4: ")
    assert damaged.startswith("in/short.mkv: damaged at 1.7")
    assert sound == "in/sound.mp4: holds no picture"
    frames = lines((tmp_path / "all.jsonl").read_text())
    videos = [frame["video"] for frame in frames]
    assert videos.count("a") == videos.count("z") == 12
    assert [f["frame"] for f in frames if f.get("incomplete")] == [videos.count("short") - 1]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["a.mp4", "--out", "a.mp4"], "a.mp4: is an input"),
        (["a.mp4", "--out", "link.mp4"], "link.mp4: is an input"),
        (["a.mp4", "old.csv", "--out", "x.mp4"], "x.mp4: cannot hold 2 sources"),
        (["a.mp4", "--out", "x.avi"], "x.avi: --out takes"),
        (["a.mp4", "--out", "old.csv/x.csv"], "old.csv: "),
        (["b.mp4", "--out", "old.csv"], "b.mp4: no such file"),
        (["empty.mp4", "--out", "old.csv", "--overwrite"], "empty.mp4: the file is empty"),
        (["a.mp4", "--model", "nowhere"], "nowhere: no such model folder"),
        (["a.mp4", "--size", "large"], "--size"),
    ],
)
def test_a_wrong_call_gets_one_line_and_loses_nothing(
    command, finder, tmp_path, arguments, message
):
    (tmp_path / "link.mp4").symlink_to(walk(tmp_path / "a.mp4"))
    (tmp_path / "old.csv").write_text("earlier results")
    (tmp_path / "empty.mp4").touch()
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    done = command("detect", "--model", finder, *arguments, status=2, cwd=tmp_path)
    [line] = done.stderr.splitlines()
    assert message in line
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


@pytest.fixture
def long_run(finder, tmp_path):
    ffmpeg(
        "-stream_loop", 3000, "-i", walk(tmp_path / "a.mp4"), "-c", "copy", tmp_path / "long.mp4"
    )
    return [sys.executable, "-m", "whenwhere", "detect", tmp_path / "long.mp4", "--model", finder]


def test_ctrl_c_leaves_valid_files_and_replaces_none(long_run, tmp_path):
    def interrupt():
        call = [*long_run, "--out", out / "x.json", "--out", out / "x.mp4", "--overwrite"]
        # A shell's background jobs, and so their children, start with Ctrl-C ignored.
        heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
        with subprocess.Popen(call, stderr=subprocess.PIPE, text=True, preexec_fn=heed) as process:
            while process.poll() is None and not any(p.stat().st_size for p in out.glob(".*.json")):
                time.sleep(0.05)
            process.send_signal(signal.SIGINT)
            assert "Traceback" not in process.stderr.read()
        assert process.returncode == 130

    out = tmp_path / "out"
    interrupt()
    assert json.loads((out / "x.json").read_text())
    assert 10 < len(list(read_frames(out / "x.mp4"))) < 36000
    (out / "x.json").write_text("earlier")
    interrupt()
    assert sorted(path.name for path in out.iterdir()) == [".whenwhere", "x.json", "x.mp4"]
    assert (out / "x.json").read_text() == "earlier"


def test_a_program_may_end_in_the_middle_of_a_video(finder, tmp_path):
    video = encode(tmp_path / "a.mkv", [cv2.resize(scene(), (1920, 1080))] * 12)
    program = (
        "import sys, whenwhere\n"
        "streams = [whenwhere.load(sys.argv[1]).detect(sys.argv[2], size=1280) for _ in range(3)]\n"
        "print([next(frames).index for frames in streams], *(next(f).index for f in streams))\n"
    )
    done = subprocess.run([sys.executable, "-c", program, finder, video], capture_output=True)
    assert (done.returncode, done.stdout, done.stderr) == (0, b"[0, 0, 0] 1 1 1\n", b"")


def test_running_imports_no_pytorch_and_importing_loads_nothing_heavy(finder, tmp_path):
    program = (
        "import sys, whenwhere\n"
        "assert not {'numpy', 'av', 'openvino'} & set(sys.modules)\n"
        "import whenwhere.cli.app, whenwhere.results.writing\n"
        "assert len(list(whenwhere.load(sys.argv[1]).detect(sys.argv[2]))) == 12\n"
        "assert 'torch' not in sys.modules\n"
    )
    subprocess.run([sys.executable, "-c", program, finder, walk(tmp_path / "a.mp4")], check=True)


def test_a_missing_extra_is_named(finder):
    program = "import sys; sys.modules['torch'] = None; from whenwhere.cli.app import main; main()"
    done = subprocess.run(
        [sys.executable, "-c", program, "export", finder], capture_output=True, text=True
    )
    assert done.returncode == 2
    assert done.stderr == "this command needs torch: install whenwhere with its [train] extra\n"


def test_a_program_survives_a_signal_after_another_thread_freed_its_graph(finder):
    program = (
        "import signal, sys, threading; from whenwhere.models.runtime import Graph\n"
        "graphs = [Graph(sys.argv[1] + '/model.onnx')]\n"
        "(freeing := threading.Thread(target=graphs.clear)).start(), freeing.join()\n"
        "signal.signal(signal.SIGTERM, lambda *_: None)\n"
        "signal.raise_signal(signal.SIGTERM)\n"
    )
    subprocess.run([sys.executable, "-c", program, finder], check=True)
