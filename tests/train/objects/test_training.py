import json
import os
import socket
import subprocess
import sys
from dataclasses import replace

import pytest
import timm
import torch
from safetensors.torch import load_file

import whenwhere
from whenwhere.errors import IncompleteError, InputError
from whenwhere.train.objects import clips, start, training
from whenwhere.train.objects.presets import DEFAULT, PRESETS
from whenwhere.train.objects.stats import DatasetStats
from whenwhere.train.objects.training import train_detector
from whenwhere.train.options import Training

QUICK = replace(PRESETS["scratch"], mosaic=(64, 2))


@pytest.fixture(scope="module", autouse=True)
def brief_validation():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(training, "CHECKED_PIXELS", 4000)
        yield


@pytest.fixture(scope="module")
def data(labelled, tmp_path_factory):
    splits = ["train"] * 6 + ["val", "test"]
    return labelled(tmp_path_factory.mktemp("data"), 8, 16, splits=splits)


@pytest.fixture(scope="module")
def model(data, tmp_path_factory):
    out = tmp_path_factory.mktemp("out") / "model"
    train_detector(data, out, Training(epochs=16), replace(QUICK, learning_rate=0.01))
    return out


def test_the_trained_folder_finds_objects_in_a_video_it_never_saw(data, model):
    assert whenwhere.evaluate_objects(data, model=model, split="test").ap50 > 0.8
    frames = list(whenwhere.load(model).detect(data / "videos/é 7.mp4"))
    assert sum(set(frame.objects.labels) == {"ring", "square"} for frame in frames) >= 12


def test_the_folder_explains_itself(model):
    assert {path.name for path in model.iterdir()} == {
        *("config.json", "weights.safetensors", "model.onnx", "README.md"),
        *("curves.png", "history.json", "batch.jpg", "mistakes.jpg"),
    }
    config, card = (
        json.loads((model / "config.json").read_text()),
        (model / "README.md").read_text(),
    )
    assert f"threshold {config['min_score']} has the best F1" in card
    assert str(model.parent) not in card
    assert load_file(model / "weights.safetensors")["temporal.0.widen.weight"].any()


def test_a_finished_model_is_kept_unless_overwritten(data, model):
    with pytest.raises(InputError, match="`overwrite`"):
        train_detector(data, model, Training(epochs=1), QUICK)


def test_an_interrupted_run_resumes_to_the_same_weights(labelled, tmp_path, monkeypatch, caplog):
    data = labelled(tmp_path / "data", 2, 16)
    train_detector(data, tmp_path / "a", Training(epochs=2), QUICK)
    batch, calls = clips.Clips.batch, []

    def interrupted(self, *arguments):
        calls.append(self.length)
        if calls.count(QUICK.length) == 2:
            raise KeyboardInterrupt
        return batch(self, *arguments)

    monkeypatch.setattr(clips.Clips, "batch", interrupted)
    monkeypatch.setattr("whenwhere.train.loop.SAVE_EVERY_SECONDS", 0)
    with pytest.raises(KeyboardInterrupt):
        train_detector(data, tmp_path / "b", Training(epochs=2), QUICK)

    labels = (data / "boxes.csv").read_bytes()
    (data / "boxes.csv").write_bytes(labels[:-1] + bytes([labels[-1] ^ 1]))
    with pytest.raises(InputError, match="labels changed"):
        train_detector(data, tmp_path / "b", Training(epochs=2), QUICK)
    (data / "boxes.csv").write_bytes(labels)

    monkeypatch.undo()
    caplog.set_level("INFO")
    train_detector(data, tmp_path / "b", Training(epochs=2), QUICK)
    assert "Resuming temporal at 50%" in caplog.text
    a, b = ((tmp_path / name / "weights.safetensors").read_bytes() for name in "ab")
    assert a == b


def test_the_papers_second_stage_leaves_the_trunk_as_it_was(stills, tmp_path, monkeypatch):
    paper = PRESETS["small-qrnn"].with_architecture(scale="nano")
    fit, after = training.Run.fit, []

    def watched(run, stage):
        checks = fit(run, stage)
        after.append({name: x.clone() for name, x in stage.network.state_dict().items()})
        return checks

    monkeypatch.setattr(training.Run, "fit", watched)
    small = replace(paper, size=96, mosaic=(64, 2), batch_frames=4)
    train_detector(stills(tmp_path / "data", 6), tmp_path / "m", Training(epochs=1), small)
    static, temporal = after
    changed = {name.split(".")[0] for name in static if not static[name].equal(temporal[name])}
    assert changed == {"heads"}


def test_a_damaged_video_is_named_after_the_model_is_made(labelled, tmp_path):
    data = labelled(tmp_path / "data", 2, 16)
    video = bytearray((data / "videos/é 0.mp4").read_bytes())
    end = video.rindex(b"moov") - 4
    video[end - 200 : end] = bytes(200)
    (data / "videos/é 0.mp4").write_bytes(video)
    with pytest.raises(IncompleteError, match=r"é 0\.mp4: damaged"):
        train_detector(
            data, tmp_path / "m", Training(epochs=1), QUICK.with_architecture(temporal="none")
        )
    assert (tmp_path / "m/config.json").exists()


def test_starting_from_a_model_matches_its_classes_by_name(data, model):
    stats = DatasetStats.of(data, seed=0)
    same = start.from_model(model, "light", stats, 96)
    first, second = same.config.labels
    renamed = replace(stats, labels=replace(stats.labels, classes=("new", second, first)))
    other = start.from_model(model, "light", renamed, 96)
    clip = torch.rand(1, 2, 3, 64, 64)
    before, after = (s.network.eval()(clip)[0][0].unflatten(-1, (3, -1)) for s in (same, other))
    torch.testing.assert_close(after[..., [0, 1, 2, 3, 4, 7, 6]], before)
    saved = load_file(model / "weights.safetensors")
    torch.testing.assert_close(dict(same.network.state_dict()), saved)


def test_a_class_is_added_and_those_that_the_labels_leave_out_are_kept(
    data, labelled, model, tmp_path
):
    tiles = labelled(tmp_path / "tiles", 3, 16, splits=["train", "train", "val"])
    rows = (tiles / "boxes.csv").read_text("utf-8").replace("square", "tile").splitlines()
    (tiles / "boxes.csv").write_text("\n".join(row for row in rows if "ring" not in row), "utf-8")
    new = whenwhere.train_detector(tiles, tmp_path / "m", from_=model, epochs=10, preset=QUICK)
    assert new.labels == ("ring", "square", "tile")
    before, after = (whenwhere.evaluate_objects(data, model=m, split="test") for m in (model, new))
    assert after.ap50 > before.ap50 - 0.03
    assert whenwhere.evaluate_objects(tiles, model=new, split="val").ap50 > 0.8
    assert "ring has no labels here" in (new.folder / "README.md").read_text()


def test_without_the_hub_training_starts_from_random_weights_and_says_so(data, monkeypatch, caplog):
    def offline(*_, **__):
        raise FileNotFoundError

    monkeypatch.setattr(timm, "create_model", offline)
    begun = start.from_backbone(DEFAULT.architecture, DatasetStats.of(data, seed=0), 96)
    assert (begun.origin, begun.config.architecture.backbone) == ("random weights", None)
    assert "could not be downloaded" in caplog.text


def test_two_processes_train_one_model_from_the_command_line(labelled, model, tmp_path):
    data = labelled(tmp_path / "data", 2, 8)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    launch = [sys.executable, "-m", "torch.distributed.run", "--nproc-per-node=2"]
    launch += ["--master-addr=127.0.0.1", f"--master-port={port}", "-m", "--", "whenwhere"]
    options = [data, "--out", tmp_path / "m", "--from", model, "--epochs", "1"]
    environment = os.environ | {"GLOO_SOCKET_IFNAME": "lo", "CUDA_VISIBLE_DEVICES": ""}
    subprocess.run([*launch, "train", "objects", *options], env=environment, check=True)
    assert "trained from the model `model`" in (tmp_path / "m/README.md").read_text()


def test_an_unknown_preset_is_refused_with_the_known_ones(command, data, tmp_path):
    done = command("train", "objects", data, "--out", tmp_path, "--preset", "big", status=2)
    assert "large-convlstm" in done.stderr


def test_a_pretrained_backbones_frozen_layers_keep_their_weights_and_statistics(
    stills, tmp_path, monkeypatch
):
    create, before = timm.create_model, {}

    def offline(name, _, **options):
        body = create(name, False, **options)
        before.update({name: x.clone() for name, x in body.state_dict().items()})
        return body

    monkeypatch.setattr(timm, "create_model", offline)
    preset = replace(PRESETS["imagenet"], mosaic=(64, 2), batch_frames=4, static_share=1)
    train_detector(stills(tmp_path / "data", 6), tmp_path / "m", Training(epochs=1), preset)
    after = load_file(tmp_path / "m/weights.safetensors")
    names = ["conv_stem.weight", "blocks.0.1.bn1.running_var", "blocks.1.0.bn1.running_var"]
    kept = [before[name].equal(after[f"backbone.body.{name}"]) for name in names]
    assert kept == [True, True, False]


def refine(data, model, out, preset, **changes):
    preset = replace(PRESETS[preset], **{"refines": ("ring",), "mosaic": (64, 2), **changes})
    train_detector(data, out, Training(epochs=1), preset, model)
    before, after = (load_file(folder / "weights.safetensors") for folder in (model, out))
    return {name for name in after if name not in before or not after[name].equal(before[name])}


def test_refining_keeps_a_models_settings_and_batch_statistics(data, model, tmp_path):
    changed = refine(data, model, tmp_path, "lying")
    assert {name.split(".")[0] for name in changed} == {"backbone", "neck", "heads"}
    assert not any(".norm." in name for name in changed)
    before, after = (json.loads((each / "config.json").read_text()) for each in (model, tmp_path))
    assert {key for key in before if before[key] != after[key]} == {"architecture", "states"}


def test_refining_keeps_the_share_of_its_change_that_is_asked_for(data, model, tmp_path):
    for share in (1, 0.25):
        refine(data, model, tmp_path / str(share), "lying", kept_change=share)
    before, whole, part = (
        load_file(folder / "weights.safetensors")["heads.0.conv.weight"]
        for folder in (model, tmp_path / "1", tmp_path / "0.25")
    )
    torch.testing.assert_close(part, 0.75 * before + 0.25 * whole)


@pytest.mark.parametrize("preset", ["memory", "memory-control"])
def test_memory_after_the_head_trains_nothing_else(data, model, tmp_path, preset):
    changed = refine(data, model, tmp_path, preset, banked_clips=6)
    assert {name.split(".")[0] for name in changed} == {"temporal"}
    assert whenwhere.evaluate_objects(data, model=tmp_path, split="test").ap50 > 0.8


def test_refining_names_what_it_lacks(data, model, tmp_path):
    with pytest.raises(InputError, match="`from_`"):
        train_detector(data, tmp_path, Training(epochs=1), PRESETS["lying"])
    with pytest.raises(InputError, match=r"lack.*person"):
        train_detector(data, tmp_path, Training(epochs=1), PRESETS["lying"], model)
    with pytest.raises(InputError, match="first class"):
        refine(data, model, tmp_path, "memory", refines=("square",))


@pytest.mark.parametrize("name", ["photos", "photos-fast"])
def test_the_photo_presets_train(stills, tmp_path, name):
    preset = replace(PRESETS[name].with_architecture(backbone=None), size=96, mosaic=(96, 4))
    train_detector(stills(tmp_path / "data", 6), tmp_path / "m", Training(epochs=1), preset)
    assert len(list(whenwhere.load(tmp_path / "m").detect(tmp_path / "data/images"))) == 6
