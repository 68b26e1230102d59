"""From raw video to a model and back to segments, as a user goes."""

import csv
import hashlib
import json
import re
import shutil
import subprocess
import sys
from dataclasses import replace
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
from activities.made_up import write_labels
from activities.moves import film, frames, spans, untrained
from archives import rewritten

import whenwhere
from rigs.squares import encode, save_finder
from whenwhere.errors import IncompleteError, InputError
from whenwhere.features.cache import FeatureCache
from whenwhere.features.extraction import Extractor, FeatureStream
from whenwhere.models.recipe import Recipe
from whenwhere.train.activities.data import read_corpus
from whenwhere.video.reader import read_frames
from whenwhere.video.sources import read_arrays

pytestmark = pytest.mark.slow

SCRIPTS = ["bb.ss.", ".ssbb.", "s.bb.s", "b.s.bb", "..bss.", "ssb..b"]
NEW = ".bb..ss.."
WITHOUT_PYTORCH = "import sys; sys.modules['torch'] = None; import whenwhere.cli.app as a; a.main()"


@pytest.fixture(scope="module")
def made(tmp_path_factory, command, finder):
    folder = tmp_path_factory.mktemp("videos") / "[cam 1] 입구 50%"
    for i, script in enumerate(SCRIPTS):
        film(folder / "videos" / f"v{i}.mp4", script, seed=i, rate=10)
    (folder / "videos" / "empty.mp4").touch()
    rows = [(f"v{i}", *span) for i, script in enumerate(SCRIPTS) for span in spans(script)]
    write_labels(folder, [*rows, ("empty", "bob", 0, 1)])
    detector = shutil.copytree(finder, folder / "detector")
    data = "--videos", folder / "videos", "--labels", folder / "labels.csv"
    recipe = "--weights", untrained(folder / "w.safetensors"), "--detector", detector
    options = "--out", folder / "model", "--epochs", 60, "--set", "stages=1", "--set", "layers=2"
    done = command("train", "activities", *data, *recipe, *options, status=3)
    shutil.rmtree(detector)
    return SimpleNamespace(
        path=folder / "model",
        loaded=(loaded := whenwhere.load(folder / "model")),
        model=loaded.activity_model(),
        said=done.stderr,
        video=film(folder / "new.mp4", NEW, seed=7, rate=25),
    )


def assert_found(segments, within=0.41):
    assert [label for label, *_ in segments] == [label for label, *_ in spans(NEW)]
    times = [[times for _, *times in each] for each in (segments, spans(NEW))]
    np.testing.assert_allclose(*times, atol=within)


def triples(segments):
    return [(s.label, s.start, s.end) for s in segments]


def test_training_names_the_video_that_it_could_not_read_and_leaves_no_cache(made):
    assert "empty.mp4: the file is empty" in made.said.splitlines()[-1]
    assert not list(made.path.rglob("*.npy"))


def test_the_folder_alone_finds_activities_in_new_video_without_pytorch(made):
    call = [sys.executable, "-c", WITHOUT_PYTORCH, "activities", made.video, "--model", made.path]
    rows = csv.DictReader(subprocess.check_output(call, text=True).splitlines())
    assert_found([(row["label"], float(row["start"]), float(row["end"])) for row in rows])


def test_ten_frames_a_second_with_drops_give_the_same_activities(made, tmp_path):
    times = np.delete(np.arange(10 * len(NEW)), np.s_[3::5]) / 10
    video = encode(tmp_path / "thin.mkv", frames(NEW, times, seed=7), times, rate=10)
    assert_found(triples(made.loaded.activities(video)))


def test_a_model_is_scored_on_video(made, command, tmp_path):
    write_labels(tmp_path, [("new", *span) for span in spans(NEW)])
    options = "--truth", tmp_path / "labels.csv", "--model", made.path, "--json"
    report = json.loads(command("eval", "activities", *options, made.video).stdout)
    assert (report["videos"], report["segment_map"]["0.5"]) == (1, 1)


def test_a_damaged_video_keeps_what_could_be_read(made, tmp_path):
    whole = film(tmp_path / "whole.mkv", NEW, seed=7, rate=10).read_bytes()
    (tmp_path / "cut.mkv").write_bytes(whole[: len(whole) * 9 // 10])
    results = made.model.annotate(tmp_path / "cut.mkv")
    assert next(results).segments[0].label == "bob"
    with pytest.raises(IncompleteError, match=r"cut\.mkv: damaged"):
        next(results)


def test_one_pass_gives_detects_boxes_and_runs_a_second_network_only_for_other_weights(
    made, finder, tmp_path
):
    alone = list(whenwhere.detect(made.video, finder))
    # Only where the model's own detector runs too are the scores those of a pass without boxes.
    for detector, shared in [(finder, True), (save_finder(tmp_path, label="tile"), False)]:
        seen = []
        segments = made.loaded.boxes_and_activities(made.video, seen.append, detector=detector)
        assert_found(triples(segments))
        assert [f.objects.boxes.tolist() for f in seen] == [f.objects.boxes.tolist() for f in alone]
        assert (segments != made.loaded.activities(made.video)) == shared


def test_the_manuals_step_by_step_example_runs_as_written(made, tmp_path, monkeypatch, capsys):
    page = (Path(__file__).parents[2] / "docs/reference/activities.md").read_text()
    code = re.search(r"### Step by step.*?```python\n(.*?)```", page, re.DOTALL)[1]
    (tmp_path / "falls").symlink_to(made.path)
    (tmp_path / "ward.mp4").symlink_to(made.video)
    monkeypatch.chdir(tmp_path)
    exec(code, names := {})
    times = [float(time) for time in re.findall(r"^[\d.]+", capsys.readouterr().out, re.MULTILINE)]
    assert times == pytest.approx(np.arange(1, 5 * len(NEW) + 1) / 5)
    np.testing.assert_allclose(names["scores"][-1], names["step"].scores, atol=1e-4)


def test_cameras_that_share_a_model_each_get_the_scores_of_their_whole_video(made):
    model = made.loaded.activity_model(causal=True)
    videos = made.video, made.video.parent / "videos" / "v1.mp4"
    cameras, steps = [model.live(), model.live()], [[], []]
    mixed = [(p.time, i, p) for i, video in enumerate(videos) for p in read_frames(video)]
    for _, i, image in sorted(mixed, key=lambda each: each[:2]):
        steps[i] += cameras[i].push(image)
    wholes = [model.score("", video) for video in videos]
    for own, whole in zip(steps, wholes, strict=True):
        np.testing.assert_allclose([step.scores for step in own], whole.steps.scores, atol=1e-4)
    for segment in wholes[0].segments:
        k = model.config.labels.index(segment.label)
        told = next(step.time for step in steps[0] if step.since[k] == pytest.approx(segment.start))
        assert told == pytest.approx(segment.start + model.config.delay_seconds)
    assert_found(triples(wholes[0].segments), within=0.61)
    assert np.isnan(steps[0][-1].since).all()

    for camera, start in zip(cameras, (0, 60), strict=True):  # A seek, and an outage.
        later = (replace(p, time=p.time + start) for p in read_frames(videos[1]))
        again = [step.scores for image in later for step in camera.push(image)]
        np.testing.assert_allclose(again, wholes[1].steps.scores, atol=1e-4)


def test_a_clip_scores_the_same_alone_and_after_one_of_another_size(made, tmp_path):
    tall = [image.swapaxes(0, 1).copy() for image in frames("b", np.arange(10) / 10)]
    clip = encode(tmp_path / "z.mp4", tall, rate=10)
    [alone] = whenwhere.load(made.path).activity_model().annotate(clip)
    *_, second = made.model.annotate([made.video, clip])
    assert second.video == "z"
    np.testing.assert_array_equal(second.steps.scores, alone.steps.scores)


@pytest.mark.parametrize(("count", "steps"), [(1, 1), (3, 2)])
def test_a_clip_shorter_than_any_filter_is_scored_to_its_end(made, tmp_path, count, steps):
    clip = encode(tmp_path / "brief.mp4", frames("b", np.arange(count) / 10), rate=10)
    assert made.model.score("", clip).steps.scores.shape == (steps, 2)


def test_a_recipe_of_the_first_release_keeps_its_columns_and_boxes_at_every_step(made):
    def rows(recipe):
        stream = FeatureStream(Extractor(recipe, made.path / "recipe"))
        images = read_arrays(frames("s", np.arange(10) / 10), 10)
        return np.array([row for image in images for row in stream.push(image)])

    saved = made.model.config.recipe.model_dump(exclude={"wavering": True, "boxes": {"stride"}})
    old, new = rows(Recipe.model_validate(saved)), rows(made.model.config.recipe)
    assert (old.shape, new.shape) == ((5, 1302 + 22), (5, 1302 + 7 + 22))
    np.testing.assert_array_equal(old[:, :1302], new[:, :1302])
    assert [len(np.unique(each[:, -22:], axis=0)) for each in (old, new)] == [5, 3]


@pytest.mark.parametrize("file", ["changes.onnx", "detector/model.onnx"])
def test_a_graph_that_was_swapped_is_refused(made, tmp_path, file):
    shutil.copytree(made.path, tmp_path / "m")
    shutil.copy(made.path / "model.onnx", tmp_path / "m" / "recipe" / file)
    with pytest.raises(InputError, match="that the recipe was made with"):
        whenwhere.load(tmp_path / "m").activities(made.video)


@pytest.fixture
def cached(made, tmp_path):
    """Run `features` on two clips in a folder for each class, and tell which were made anew."""
    film(tmp_path / "in" / "bob" / "a.mp4", "b")
    film(tmp_path / "in" / "slide" / "b.mp4", "s")
    call = partial(whenwhere.extract_features, tmp_path / "in", tmp_path / "out", recipe=made.path)

    def run(**options):
        return [path.stem for path in rewritten(partial(call, **options), tmp_path, "*.npy")]

    assert run() == ["a", "b"]
    return run


def test_a_rerun_makes_only_the_features_that_are_stale(cached, tmp_path):
    first = tmp_path / "out" / "bob" / "a.npy"
    before = first.read_bytes()
    assert cached() == []
    film(tmp_path / "in" / "slide" / "b.mp4", "s", seed=1)
    with pytest.raises(InputError, match="another video"):
        cached()
    assert cached(overwrite=True) == ["b"]
    first.write_bytes(before[:-4])
    with pytest.raises(InputError, match=r"a\.npy: half written, or changed"):
        read_corpus(tmp_path / "out", None, tmp_path / "in")
    assert (cached(), first.read_bytes()) == (["a"], before)
    (tmp_path / "in" / "bob" / "a.mp4").write_bytes(b"")
    with pytest.raises(IncompleteError, match="the file is empty"):
        cached()
    assert first.read_bytes() == before


def test_a_feature_file_records_how_it_was_made(made, cached, tmp_path):
    recipe = json.loads((tmp_path / "out" / "bob" / "a.npy.json").read_text())["settings"]["recipe"]
    [network], weights = recipe["backbones"], (made.path.parent / "w.safetensors").read_bytes()
    assert network["weights"] == hashlib.sha256(weights).hexdigest()
    assert (recipe["frame_rate"], recipe["stride"], network["frames"]) == (10, 2, 1)
    manifest = json.loads((tmp_path / "out" / "bob" / "a.npy.json").read_text())
    video = hashlib.sha256((tmp_path / "in" / "bob" / "a.mp4").read_bytes()).hexdigest()
    assert (manifest["sources"][0]["digest"], manifest["span"]) == (video, pytest.approx([0, 1]))
    assert (network["input"], network["size"]) == ("changes", 128)
    assert (network["mean"][0], network["deviation"][0]) == (0.485, 0.229)


def test_a_rerun_needs_pytorch_only_for_other_weights_and_then_leaves_nothing_behind(
    made, cached, finder, tmp_path
):
    def needs_pytorch(out, weights=made.path.parent / "w.safetensors", detector=finder):
        call = [sys.executable, "-c", WITHOUT_PYTORCH, "features", "in", "--out", out]
        call += ["--weights", weights, "--detector", detector]
        done = subprocess.run(call, cwd=tmp_path, capture_output=True, text=True)
        assert done.returncode == 0 or "[train]" in done.stderr, done.stderr
        return bool(done.returncode)

    assert not needs_pytorch("out")
    assert needs_pytorch("out", weights=made.video)
    assert needs_pytorch("out", detector=save_finder(tmp_path, label="tile"))
    assert needs_pytorch("new")
    assert not (tmp_path / "new").exists()


def test_cached_features_stand_for_their_video_in_training_and_running(made, cached, tmp_path):
    corpus = read_corpus(tmp_path / "out", None, tmp_path / "in")
    assert (corpus.labels, corpus.rate) == (("bob", "slide"), 5)
    assert corpus.cache.recipe == made.model.config.recipe
    for pair in zip(*map(made.model.annotate, (tmp_path / "in", tmp_path / "out")), strict=True):
        np.testing.assert_array_equal(pair[0].steps.scores, pair[1].steps.scores)


def test_features_of_another_recipe_are_refused_by_their_difference(made, cached, tmp_path):
    other = made.model.config.recipe.model_copy(update={"stride": 3})
    with pytest.raises(InputError, match=r"recipe\.stride is 2, not 3.*`overwrite`"):
        FeatureCache.prepare(tmp_path / "out", lambda folder: other)
    settings = {"settings": {"recipe": other.model_dump()}}
    note = tmp_path / "out" / "bob" / "a.npy.json"
    note.write_text(json.dumps(json.loads(note.read_text()) | settings))
    with pytest.raises(InputError, match=r"recipe\.stride is 3, not 2"):
        made.loaded.activities(tmp_path / "out" / "bob" / "a.npy")
    assert cached() == ["a"]
    note.unlink()
    assert cached() == ["a"]


def test_a_rule_alerts_on_the_causal_models_activity_with_or_without_a_shared_pass(
    made, finder, tmp_path
):
    models = {"objects": str(finder), "activities": str(made.path)}
    model = made.loaded.activity_model(causal=True)
    (bob,) = (segment for segment in model.score("", made.video).segments if segment.label == "bob")
    for others in [], [{"name": "red", "object": "square"}]:
        rules = [{"name": "bobbing", "activity": "bob"}, *others]
        (tmp_path / "site.yaml").write_text(json.dumps({"models": models, "rules": rules}))
        events = whenwhere.replay(tmp_path / "site.yaml", made.video)
        (event,) = (event for event in events if event.rule == "bobbing")
        assert (event.start, event.box) == (pytest.approx(bob.start, abs=0.21), None)
        assert 0 < event.alerted - event.start <= model.config.delay_seconds + 0.3


def test_boxes_and_segments_saved_in_one_pass_are_those_of_two(made, finder, tmp_path):
    whenwhere.detect(made.video, finder, tmp_path / "alone.json")
    table, outs = tmp_path / "a.csv", {"scores": tmp_path / "s", "boxes": tmp_path / "boxes.json"}
    whenwhere.detect_activities(made.video, made.path, table, **outs)
    assert (tmp_path / "boxes.json").read_text() == (tmp_path / "alone.json").read_text()
    rows = csv.DictReader(table.read_text().splitlines())
    assert_found([(row["label"], float(row["start"]), float(row["end"])) for row in rows])
