"""From labels to a model folder to segments, as a user goes."""

import csv
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import onnx
import pytest
from activities.made_up import LABELS, write_labels, write_set
from torch.optim.optimizer import register_optimizer_step_pre_hook

import whenwhere
from whenwhere.datasets.activity_formats import read_activities
from whenwhere.errors import InputError
from whenwhere.models.runtime import Graph
from whenwhere.train.activities.data import read_corpus
from whenwhere.train.activities.validation import Validation


def corpus_in(folder):
    return read_corpus(folder / "features", 4, folder / "labels.csv")


def train_in(folder, name, **options):
    data = {"features": folder / "features", "rate": 4, "labels": folder / "labels.csv"}
    return whenwhere.train_activities(folder / name, **data, **options)


@pytest.fixture(scope="module")
def trained(tmp_path_factory, command):
    folder = tmp_path_factory.mktemp("activities") / "[cam 1] 입구 50%"
    write_set(folder, overlap=True)
    data = "--features", folder / "features", "--rate", 4, "--labels", folder / "labels.csv"
    options = "--epochs", 40, "--set", "layers=2", "--set", "noise=0.3"
    done = command("train", "activities", *data, "--out", folder / "model", *options)
    rows = write_set(folder / "new", videos=2, steps=300, overlap=True, seed=1)
    return SimpleNamespace(
        model=folder / "model", new=folder / "new" / "features", rows=rows, said=done.stdout
    )


def test_training_reports_both_models_and_leaves_a_card_with_pictures(trained):
    assert [line.split(": ")[1].split()[0] for line in trained.said.splitlines()] == [
        "offline",
        "causal",
    ]
    assert "delay" in trained.said
    card = (trained.model / "README.md").read_text()
    for picture in ("curves.png", "kernels.png", "mistakes.png"):
        assert picture in card
        assert (trained.model / picture).read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize("causal", [False, True])
def test_overlapping_activities_in_new_videos_come_back_at_their_seconds(trained, causal):
    found = whenwhere.detect_activities(trained.new, trained.model, causal=causal)
    assert sorted((s.video, s.label, s.start, s.end) for s in found) == sorted(trained.rows)


def test_command_python_and_arrays_agree_without_pytorch(trained, tmp_path):
    file = trained.new / "v0.npy"
    call = [sys.executable, "-X", "importtime", "-m", "whenwhere", "activities", file]
    call += ["--model", trained.model, "--scores", tmp_path / "s.npz"]
    done = subprocess.run(call, capture_output=True, text=True, check=True)
    assert "| torch" not in " ".join(done.stderr.split())
    assert "'=wave" in done.stdout
    rows = list(csv.DictReader(done.stdout.splitlines()))
    found = whenwhere.load(trained.model).activities(np.load(file))
    assert [(float(row["start"]), float(row["end"])) for row in rows] == [
        (s.start, s.end) for s in found
    ]
    with np.load(tmp_path / "s.npz") as saved:
        assert tuple(saved["labels"]) == LABELS
        assert saved["scores"].shape == (300, 3)
        assert saved["times"][:2].tolist() == [0.125, 0.375]


@pytest.mark.parametrize("graph", ["model.onnx", "causal.onnx"])
def test_a_graph_alone_holds_its_classes_rate_and_standardisation(trained, tmp_path, graph):
    alone, rows = shutil.copy(trained.model / graph, tmp_path), np.load(trained.new / "v0.npy")
    [note] = onnx.load(alone).metadata_props
    assert (json.loads(note.value)["labels"], json.loads(note.value)["rate"]) == ([*LABELS], 4)
    scores = Graph(Path(alone))({"features": rows[None].astype("f4")})["scores"][0]
    assert ((scores > 0.5) == (rows[:, :3] > 1.5)).mean() > 0.99


def test_a_bad_file_among_good_ones_is_named_and_the_rest_are_saved(trained, tmp_path, command):
    (tmp_path / "bad.npy").write_text("no")
    np.save(tmp_path / "still.npy", np.zeros((1, 8)))
    sources = trained.new, tmp_path / "bad.npy", tmp_path / "still.npy"
    out = "--out", tmp_path / "found.csv", "--scores", tmp_path / "scores"
    done = command("activities", *sources, "--model", trained.model, *out, status=3)
    assert "bad.npy" in done.stderr
    videos = read_activities(tmp_path / "found.csv").videos
    assert {video: bool(videos[video].segments) for video in videos} == {
        "v0": True,
        "v1": True,
        "still": False,
    }
    assert len(list((tmp_path / "scores").glob("*.npz"))) == 3


def test_outputs_follow_their_suffix_and_what_cannot_be_written_is_refused(trained, tmp_path):
    model = whenwhere.load(trained.model)
    whenwhere.detect_activities(trained.new, model, str(tmp_path / "all.jsonl"))
    lines = (tmp_path / "all.jsonl").read_text().splitlines()
    assert [json.loads(line)["end"] for line in lines] == [
        s.end for s in model.activities(trained.new)
    ]
    for out, scores in ((str(trained.new / "v0.npy"), None), (None, str(tmp_path / "s.npz"))):
        with pytest.raises(InputError, match="folder"):
            whenwhere.detect_activities(trained.new, model, out, scores=scores)


@pytest.mark.slow
def test_a_stopped_run_resumes_exactly_and_notices_a_changed_digit_or_class(tmp_path):
    rows = write_set(tmp_path)

    def train(name, stop_after=99):
        updates = iter(range(stop_after))
        with register_optimizer_step_pre_hook(lambda *_: (next(updates), None)[1]):
            train_in(tmp_path, name, epochs=3, set={"layers": 1})
        return (tmp_path / name / "weights.safetensors").read_bytes()

    with pytest.raises(StopIteration):
        train("stopped", stop_after=8)
    later = [(*rows[0][:3], rows[0][3] + 1), *rows[1:]]
    for changed in later, [row for row in rows if row[1] != "jump"]:
        write_labels(tmp_path, changed)
        with pytest.raises(InputError, match="labels"):
            train("stopped")
    write_labels(tmp_path, rows)
    assert train("stopped", stop_after=4) == train("unbroken")


@pytest.mark.slow
def test_with_nothing_to_hold_out_scores_are_unmeasured(tmp_path):
    write_set(tmp_path, videos=2)
    write_labels(tmp_path, [("v0", "a", 1, 29), ("v1", "b", 1, 29)])
    model = train_in(tmp_path, "m", preset="per-frame", epochs=1)
    assert model.activity_model().config.offline.validation == {}
    assert "| a | 1 | unmeasured |" in (tmp_path / "m" / "README.md").read_text()


@pytest.mark.slow
def test_a_run_that_is_cut_short_is_not_delivered_and_the_next_goes_on_from_it(tmp_path, caplog):
    write_set(tmp_path)
    small = {"set": {"layers": 1}, "causal": False}
    with pytest.raises(InputError, match=r"not finished: time ran out after \d of"):
        train_in(tmp_path, "m", minutes=1e-6, **small)
    with pytest.raises(InputError, match="has not finished"):
        whenwhere.load(tmp_path / "m")
    with caplog.at_level("INFO", "whenwhere"):
        assert train_in(tmp_path, "m", epochs=1, **small).labels == LABELS
    assert "Going on from the unfinished model" in caplog.text


@pytest.mark.slow
def test_a_model_no_better_than_a_constant_guess_is_not_delivered(tmp_path):
    write_set(tmp_path)
    for file in (tmp_path / "features").iterdir():
        np.save(file, np.ones((120, 8)))
    with pytest.raises(InputError, match="no better than a constant guess"):
        train_in(tmp_path, "m", preset="per-frame", causal=False)
    assert not (tmp_path / "m" / "config.json").exists()
    train_in(tmp_path, "m", preset="per-frame", causal=False, epochs=1)
    assert "Not fit for use" in (tmp_path / "m" / "README.md").read_text()


@pytest.mark.slow
def test_going_on_from_a_model_keeps_what_it_knew_when_a_class_is_added(trained, tmp_path, caplog):
    rows = write_set(tmp_path, overlap=True, seed=2)
    write_labels(tmp_path, [(f"v{i}", "!new", 0, 0.5) for i in range(6)] + rows)
    with caplog.at_level("INFO", "whenwhere"):
        model = train_in(tmp_path, "more", from_=trained.model, epochs=1, causal=False)
    assert float(re.search(r"against (\S+) for the model that it went on", caplog.text)[1]) > 70
    assert "Do not rely on it for !new, whose" in (model.folder / "README.md").read_text()
    assert model.labels == ("!new", *LABELS)
    [found] = model.activity_model().annotate(rows := np.load(trained.new / "v0.npy"))
    assert ((found.steps.scores[:, 1:] > 0.5) == (rows[:, :3] > 1.5)).mean() > 0.97
    with pytest.raises(InputError, match="brings its own"):
        train_in(tmp_path, "other", from_=trained.model, preset="tgm1")


def test_the_rule_is_fitted_to_timid_scores_with_holes_and_blips(tmp_path):
    write_set(tmp_path, overlap=True)
    corpus = corpus_in(tmp_path)

    def score(rows):
        on = rows[:, :3] > 1.5
        inside = on & np.roll(on, 1, 0) & np.roll(on, -1, 0)
        far = ~np.any([np.roll(on, shift, 0) for shift in range(-4, 5)], 0)
        return 0.25 * (on ^ ((inside | far) & (np.arange(len(on)) % 5 == 0)[:, None]))

    validation = Validation.of(SimpleNamespace(score=score, reach=None), corpus.clips, corpus)
    rule = validation.choose_rule()
    assert (set(rule.thresholds), rule.min_steps, rule.gap_steps) == ({0.2}, 2, 1)
    assert validation.summary(rule)["segment_f1"] == 1
