"""What release 0.1.0 stored still opens. No internal module may be imported here."""

import csv
import json
import re
import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path

import cv2
import httpx
import numpy as np
import pytest

import whenwhere

V1 = Path(__file__).with_name("v1")
# Detectors run in bfloat16 where a CPU has it, and their boxes feed the video model's features.
PIXELS, SCORE, STEP = 1.5, 0.03, 0.2
SCORES = {"feature": 1e-4, "video": 0.15}
SOURCES = {"feature": "steps.npy", "video": "videos/a.mp4"}

FEATURES = "features videos --out features --detector detector"
RESULTS = "detect videos --model detector --out results --no-annotate"
TABLE = "detect videos --model detector --out boxes.csv --min-score 0.5"
SEGMENTS = "activities videos --model video-model --out segments --scores scores --boxes boxes"
# Each command, with the files that it keeps for each video. The table's parts are added below.
RERUNS = {
    "features": (FEATURES, ["features/{}.npy", "features/{}.npy.json"]),
    "results": (RESULTS, ["results/{}.jsonl"]),
    "table": (TABLE, []),
    "segments": (SEGMENTS, ["segments/{}.csv", "scores/{}.npz", "boxes/{}.jsonl"]),
}
EVENT = "57ac9218588d4fde9f9e87c7417740e6"


@pytest.fixture
def site(tmp_path):
    return shutil.copytree(V1, tmp_path / "site")


@pytest.fixture
def run(command, site):
    return lambda line, **options: command(*line.split(), cwd=site, **options)


def rows(path):
    return list(csv.DictReader(path.read_text().splitlines()))


def lines(path):
    return list(map(json.loads, path.read_text().splitlines()))


def pixels(jpeg):
    return cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_COLOR).astype(int)


def spans(table):
    return [(row["video"], row["label"], float(row["start"]), float(row["end"])) for row in table]


def assert_same_boxes(found, expected):
    exact = "source", "video", "frame", "time", "width", "height"
    for ours, theirs in zip(found, expected, strict=True):
        assert [ours[key] for key in exact] == [theirs[key] for key in exact]
        for one, other in zip(ours["objects"], theirs["objects"], strict=True):
            assert (one["label"], one["track"]) == (other["label"], other["track"])
            # The other frames' boxes are the tracker's guesses, which are free to get better.
            if theirs["inferred"]:
                assert one["box"] == pytest.approx(other["box"], abs=PIXELS)
            assert one["score"] == pytest.approx(other["score"], abs=SCORE)


def assert_same_spans(found, expected, tolerance):
    """Where scores may differ, an edge may move by a step."""
    slack = 1e-6 + STEP * (tolerance == SCORES["video"])
    for ours, theirs in zip(found, expected, strict=True):
        assert ours[:2] == theirs[:2]
        assert ours[2:] == pytest.approx(theirs[2:], abs=slack)


def assert_same_activities(site, table, scores, tolerance):
    """Compare `new.csv` and `new.npz` with the release's."""
    found, expected = rows(site / "new.csv"), rows(V1 / table)
    assert_same_spans(spans(found), spans(expected), tolerance)
    close = partial(np.testing.assert_allclose, rtol=0, atol=tolerance)
    close(*([float(row["score"]) for row in each] for each in (found, expected)))
    with np.load(site / "new.npz") as ours, np.load(V1 / scores) as theirs:
        assert list(ours["labels"]) == list(theirs["labels"])
        np.testing.assert_allclose(ours["times"], theirs["times"])
        close(ours["scores"], theirs["scores"])


def test_the_detector_gives_the_same_boxes(site, run):
    run("detect videos/a.mp4 --model detector --out new.jsonl")
    assert_same_boxes(lines(site / "new.jsonl"), lines(V1 / "results/a.jsonl"))


@pytest.mark.parametrize("folder", ["detector", "video-model/recipe/detector"])
def test_a_detector_loads_in_python_with_its_memory(site, folder):
    model = whenwhere.load(site / folder)
    assert list(model.labels) == ["square"]
    found = np.concatenate([frame.objects.boxes for frame in model.detect(site / "videos/a.mp4")])
    keys = [line for line in lines(V1 / "results/a.jsonl") if line["inferred"]]
    expected = [line["objects"][0]["box"] for line in keys]
    np.testing.assert_allclose(found[[k["frame"] for k in keys]], expected, rtol=0, atol=PIXELS)
    widths = found[:, 2] - found[:, 0]
    assert widths[-1] > widths[0] + PIXELS


@pytest.mark.parametrize("mode", ["offline", "causal"])
@pytest.mark.parametrize("kind", SOURCES)
def test_an_activity_model_gives_the_same_results(site, run, kind, mode):
    flag, stem = "--causal" * (mode == "causal"), f"expected/{kind}-{mode}"
    run(f"activities {SOURCES[kind]} --model {kind}-model --out new.csv --scores new.npz {flag}")
    assert_same_activities(site, f"{stem}.csv", f"{stem}.npz", SCORES[kind])


@pytest.mark.parametrize("kind", SOURCES)
def test_an_activity_model_loads_in_python(site, kind):
    segments = whenwhere.load(site / f"{kind}-model").activities(site / SOURCES[kind])
    # A table quotes a label that a spreadsheet would take for a formula.
    expected = spans(rows(V1 / f"expected/{kind}-offline.csv"))
    expected = [(video, label.lstrip("'"), *span) for video, label, *span in expected]
    found = [(each.video, each.label, each.start, each.end) for each in segments]
    assert_same_spans(found, expected, SCORES[kind])


def test_the_video_model_gives_boxes_from_its_own_detector(site, run):
    shutil.rmtree(site / "detector")
    outputs = "--out new.csv --scores new.npz --boxes new.jsonl"
    run(f"activities videos/a.mp4 --model video-model {outputs}")
    assert_same_activities(site, "segments/a.csv", "scores/a.npz", SCORES["video"])
    assert_same_boxes(lines(site / "new.jsonl"), lines(V1 / "boxes/a.jsonl"))


class Kept:
    """A command's files for each video. Hard links stop a new file from getting an old inode."""

    def __init__(self, site, name):
        self.line, patterns = RERUNS[name]
        self.files = {video: [site / each.format(video) for each in patterns] for video in "abc"}
        for part in site.glob(".whenwhere/*.csv") if name == "table" else ():
            self.files[rows(part)[0]["video"]].append(part)
        assert all(self.files.values())
        self._before = {video: self._state(video) for video in self.files}
        for video, files in self.files.items():
            for number, file in enumerate(files):
                (site.parent / f"{video}{number}").hardlink_to(file)

    def redone(self):
        return "".join(video for video in self.files if self._state(video) != self._before[video])

    def _state(self, video):
        return [(f.stat().st_ino, f.stat().st_mtime_ns, f.read_bytes()) for f in self.files[video]]


@pytest.mark.parametrize("name", RERUNS)
def test_a_rerun_redoes_nothing(site, run, name):
    kept = Kept(site, name)
    run(f"{kept.line} --workers 1")
    assert kept.redone() == ""
    assert (site / "boxes.csv").read_bytes() == (V1 / "boxes.csv").read_bytes()


@pytest.mark.parametrize("name", RERUNS)
def test_a_changed_video_is_refused_and_then_alone_redone(site, run, name):
    kept = Kept(site, name)
    shutil.copyfile(site / "videos/c.mp4", site / "videos/b.mp4")
    assert "another video" in run(f"{kept.line} --workers 1", status=2).stderr
    assert kept.redone() == ""
    # Told to overwrite, `features` would build today's default recipe.
    line = (
        "features videos --out features --recipe video-model" if name == "features" else kept.line
    )
    run(f"{line} --workers 1 --overwrite")
    assert kept.redone() == "b"


@pytest.mark.parametrize(
    ("name", "option"),
    [("results", "--every-frame"), ("table", "--min-score 0.6"), ("segments", "--causal")],
)
def test_a_changed_option_is_redone(site, run, name, option):
    kept = Kept(site, name)
    run(f"{kept.line} {option} --workers 1")
    assert kept.redone() == "abc"


def test_a_changed_recipe_is_refused_and_then_redone(site, run):
    kept, path = Kept(site, "features"), site / "video-model/config.json"
    config = json.loads(path.read_text())
    config["recipe"]["boxes"]["stride"] = 1
    path.write_text(json.dumps(config))
    line = "features videos --out features --recipe video-model --workers 1"
    assert "stride" in run(line, status=2).stderr
    assert kept.redone() == ""
    run(f"{line} --overwrite")
    assert kept.redone() == "abc"


@pytest.mark.parametrize("mode", ["offline", "causal"])
def test_activities_reads_the_cache(site, run, mode):
    """No detector runs here, so this holds the video model's own graphs to the fine tolerance."""
    shutil.rmtree(site / "videos")
    flag, stem = "--causal" * (mode == "causal"), f"expected/video-{mode}"
    run(f"activities features/a.npy --model video-model --out new.csv --scores new.npz {flag}")
    assert_same_activities(site, f"{stem}.csv", f"{stem}.npz", SCORES["feature"])


def test_a_model_trained_from_the_cache_runs_on_video(site, run):
    options = "--epochs 1 --no-causal --preset per-frame --device cpu"
    run(f"train activities --features features --labels labels.csv --out new {options}")
    run("activities videos/a.mp4 --model new --out new.csv --scores new.npz")
    with np.load(site / "new.npz") as found:
        assert list(found["labels"]) == ["bob", "slide"]
        assert found["scores"].shape == (20, 2)


@pytest.mark.parametrize("boxes", ["results", "boxes.csv"])
def test_find_reads_the_results(run, boxes):
    found = csv.DictReader(run(f"find {boxes} segments --videos videos").stdout.splitlines())
    tracks = [("a", 0, 4), ("b", 0, 2.1), ("b", 2.1, 4), ("c", 0, 4)]
    expected = [(video, "square", start, end) for video, start, end in tracks]
    expected += [span for video in "abc" for span in spans(rows(V1 / f"segments/{video}.csv"))]
    assert sorted(spans(found)) == sorted(expected)


def test_report_reads_the_results(site, run):
    run("report results segments scores --videos videos --out page.html")
    page = (site / "page.html").read_text()
    assert all(f'"{label}"' in page for label in ("square", "bob", "slide"))


@pytest.fixture
def web(site):
    """A client of `watch`, on the old site file. That keeps events for a million days."""
    call = [sys.executable, "-m", "whenwhere", "watch", "site.yaml"]
    with subprocess.Popen(call, cwd=site, stderr=subprocess.PIPE, text=True) as process:
        try:
            said = ""
            while not (url := re.search(r"http://127\.0\.0\.1:\d+", said)):
                line = process.stderr.readline()
                assert line, said
                said += line
            with httpx.Client(base_url=url[0], trust_env=False, timeout=60) as client:
                yield client
        finally:
            process.kill()


def test_watch_serves_the_old_event(web):
    expected = {
        "id": EVENT,
        "rule": "seen",
        "camera": "door",
        "start": "2027-01-02T14:37:32.355Z",
        "alerted": "2027-01-02T14:37:32.855Z",
        "end": "2027-01-02T14:37:34.455Z",
        "label": "square",
        "score": 0.9363,
        "box": [200.1, 139.9, 232.7, 171.9],
        "track": 1,
        "clip": "ready",
        "false_alert": True,
        "keep": True,
    }
    url, media = f"/api/events/{EVENT}", V1 / "events/media"
    [listed] = web.get("/api/events", params={"keep": True}).json()
    for event in listed, web.get(url).json():
        assert {key: event[key] for key in expected} == expected
    assert web.get(f"{url}/clip.mp4").content == (media / f"{EVENT}.mp4").read_bytes()
    # The server encodes the snapshot anew.
    plain, drawn = (
        pixels(web.get(f"{url}/snapshot.jpg", params={"boxes": boxes}).content)
        for boxes in (False, True)
    )
    assert abs(plain - pixels((media / f"{EVENT}.jpg").read_bytes())).mean() < 2
    assert abs(drawn - plain).max() > 50
