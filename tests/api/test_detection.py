"""`detect` and `detect_activities`, as a user calls them."""

import csv
import json
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import numpy as np
import pytest
from activities.made_up import write_set
from archives import saved

import whenwhere
from rigs.squares import encode, scene
from whenwhere.errors import IncompleteError, InputError

IMAGES = [scene((20 + 3 * i, 60)) for i in range(10)]


class Redness:
    """A caller's own detector. It calls whatever is red both a square and a tile."""

    labels = ("square", "tile")

    def detect(self, image, state):
        rgb = image.rgb().astype(int)
        ys, xs = np.nonzero(rgb[..., 0] - rgb[..., 1] > 150)
        boxes = np.array([[xs.min(), ys.min(), xs.max() + 1, ys.max() + 1]] * 2, float)
        scores, tracks = np.array([0.9, 0.8]), np.full(2, -1)
        return whenwhere.Detections(boxes, scores, np.array(self.labels), tracks), None


@pytest.fixture(autouse=True)
def videos(tmp_path, monkeypatch, capfd):
    monkeypatch.chdir(tmp_path)
    for name in "ab":
        encode(Path("in", f"{name}.mp4"), IMAGES)
    yield
    assert capfd.readouterr() == ("", "")


@pytest.fixture(scope="module")
def activity_model(tmp_path_factory):
    """With new features, and the activities that are drawn into them."""
    folder = tmp_path_factory.mktemp("activities")
    write_set(folder, overlap=True)
    data = {"features": folder / "features", "rate": 4, "labels": folder / "labels.csv"}
    options = {"epochs": 40, "set": {"layers": 2, "noise": 0.3}, "causal": False}
    model = whenwhere.train_activities(folder / "model", **data, **options)
    truth = write_set(folder / "new", videos=2, overlap=True, seed=1)
    return model, folder / "new" / "features", truth


def lines(path):
    return [json.loads(line) for line in Path(path).read_text().splitlines()]


def lefts(frames):
    return [frame.objects.boxes[0, 0] for frame in frames]


def test_a_string_a_list_and_arrays_give_frames_and_write_nothing(finder):
    walk = pytest.approx(20 + 3 * np.arange(10), abs=2)
    assert lefts(whenwhere.detect("in/a.mp4", str(finder))) == walk
    for arrays in IMAGES, np.stack(IMAGES), iter(IMAGES):
        assert lefts(whenwhere.detect(arrays, finder)) == walk
    both = whenwhere.detect(["in/a.mp4", Path("in/b.mp4")], whenwhere.load(finder))
    assert [frame.video for frame in both] == ["a"] * 10 + ["b"] * 10
    assert sorted(saved(Path())) == ["in/a.mp4", "in/b.mp4"]


def test_with_out_the_work_is_done_at_once_and_each_videos_files_are_returned(finder):
    statuses = []
    done = whenwhere.detect(
        "in", whenwhere.load(finder), ["all.csv", "out"], progress=statuses.append
    )
    assert [(each.video, [*map(str, each.files)]) for each in done] == [
        (video, ["all.csv", f"out/{video}.jsonl", f"out/{video}.annotated.mp4"]) for video in "ab"
    ]
    assert all(file.stat().st_size for each in done for file in each.files)
    assert statuses[-1] == (2, 2, 1)


@pytest.mark.parametrize("own", [False, True])
def test_a_bad_video_is_raised_with_what_was_saved(finder, own):
    Path("in/a.mp4").write_bytes(b"")
    with pytest.raises(IncompleteError, match=r"a\.mp4: the file is empty") as raised:
        whenwhere.detect("in", Redness() if own else finder, "all.jsonl")
    assert [each.video for each in raised.value.result] == ["b"]
    assert [line["video"] for line in lines("all.jsonl")] == ["b"] * 10


def test_a_callers_own_detector_is_tracked_and_saved():
    done = whenwhere.detect("in", Redness(), ["all.csv", "out"], label="tile", annotate=False)
    assert [each.files[1] for each in done] == [Path("out/a.jsonl"), Path("out/b.jsonl")]
    rows = list(csv.DictReader(Path("all.csv").read_text().splitlines()))
    assert [(row["video"], row["label"], row["track"]) for row in rows] == [
        (video, "tile", "1") for video in "ab" for _ in range(10)
    ]
    assert [float(row["x"]) for row in rows[:10]] == pytest.approx(20 + 3 * np.arange(10), abs=2)


def test_ctrl_c_in_a_callers_own_detector_replaces_no_earlier_results():
    class Interrupted(Redness):
        def detect(self, image, state):
            if image.index == 5:
                raise KeyboardInterrupt
            return super().detect(image, state)

    Path("old.jsonl").write_text("earlier")
    for out in "old.jsonl", "new.jsonl":
        with pytest.raises(KeyboardInterrupt):
            whenwhere.detect("in/a.mp4", Interrupted(), out, every_frame=True, overwrite=True)
    assert Path("old.jsonl").read_text() == "earlier"
    assert 0 < len(lines("new.jsonl")) <= 5


@pytest.mark.parametrize("label", ["tile", ["tile"], ["tile", "square"]])
def test_one_label_stands_for_a_list_of_one(label):
    frame = next(whenwhere.detect("in/a.mp4", Redness(), label=label))
    assert set(frame.objects.labels) == ({label} if isinstance(label, str) else set(label))


def test_a_stream_is_yielded_or_saved(finder):
    class Quiet(SimpleHTTPRequestHandler):
        def log_message(self, *_):
            pass

    encode(Path("door.mkv"), IMAGES)
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=Path.cwd())) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/door.mkv"
        frames, [done] = (
            list(whenwhere.detect(url, finder)),
            whenwhere.detect(url, finder, "a.jsonl"),
        )
        server.shutdown()
    assert done.files == (Path("a.jsonl"),)
    assert [line["source"] for line in lines("a.jsonl")] == [f.source for f in frames] == [url] * 10


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"label": "gun"}, 'no object is called "gun"; this model finds square'),
        ({"label": "gun", "out": None}, 'no object is called "gun"'),
        ({"min_score": 2}, "`min_score` is 2"),
        ({"size": 1}, "size.? is 1"),
        ({"workers": 0}, "`workers` is 0"),
        ({"workers": 2, "cluster": "auto"}, "`workers` or `cluster`"),
        ({"model": Redness(), "cluster": "auto"}, "leave `cluster` out"),
        ({"out": "a.avi"}, "`out` takes"),
        ({"out": "a.mp4"}, "give `out` a folder"),
        ({"sources": "gone.mp4"}, r"gone\.mp4: no such file"),
        ({"sources": IMAGES}, "needs a path or a URL"),
        ({"sources": np.stack(IMAGES)}, "needs a path or a URL"),
    ],
)
def test_a_wrong_call_names_its_argument_once_and_no_flag(finder, changes, message):
    with pytest.raises(InputError, match=message) as raised:
        whenwhere.detect(**{"sources": "in", "model": finder, "out": "out"} | changes)
    assert "--" not in str(raised.value)
    assert "\n" not in str(raised.value)
    assert not Path("out").exists()


@pytest.mark.slow
def test_saving_boxes_loads_nothing_of_activities_or_pytorch(finder):
    code = "import sys, whenwhere; whenwhere.detect(*sys.argv[1:]); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code, "in", finder, "out"], text=True)
    unwanted = "torch", "whenwhere.features", "whenwhere.datasets.activity_formats"
    assert not set(unwanted) & set(loaded.split())


@pytest.mark.slow
def test_activities_are_returned_with_or_without_out(activity_model):
    model, features, truth = activity_model
    for out in None, "all.csv", "all.jsonl", "each", "each":
        found = whenwhere.detect_activities(str(features), str(model.folder), out)
        assert sorted((s.video, s.label, s.start, s.end) for s in found) == sorted(truth)
        assert out or sorted(path.name for path in Path().iterdir()) == ["in"]
    direct = model.activities(features)
    assert [s.score for s in found] == pytest.approx([s.score for s in direct], abs=1e-3)


@pytest.mark.slow
@pytest.mark.parametrize("out", [None, "a.csv", "a.jsonl", "each"])
def test_a_video_with_no_activity_gives_an_empty_list(activity_model, out):
    np.save("still.npy", np.zeros((20, 8)))
    assert whenwhere.detect_activities("still.npy", activity_model[0], out) == []


@pytest.mark.slow
def test_a_bad_file_is_raised_with_the_others_activities(activity_model):
    model, features, truth = activity_model
    Path("bad.npy").write_text("no")
    with pytest.raises(IncompleteError, match=r"bad\.npy") as raised:
        whenwhere.detect_activities([features, "bad.npy"], model, scores="scores")
    assert len(raised.value.result) == len(truth)
    with pytest.raises(InputError, match="`boxes` needs the video"):
        whenwhere.detect_activities(features, model, boxes="boxes")
    with pytest.raises(InputError, match="`detector` chooses the model for `boxes`"):
        whenwhere.detect_activities(features, model, detector="default")


@pytest.mark.slow
def test_boxes_come_from_the_same_pass_as_a_videos_activities(video_model, finder):
    whenwhere.detect_activities("in/a.mp4", video_model, boxes="both.jsonl", scores="a.npz")
    whenwhere.detect("in/a.mp4", finder, "alone.jsonl")
    assert lines("both.jsonl") == lines("alone.jsonl")
    assert np.load("a.npz")["scores"].shape == (2, 1)
