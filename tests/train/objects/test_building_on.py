"""Several data sets in one training, and a model that keeps what it knew."""

from dataclasses import replace

import numpy as np
import pytest
import torch

import whenwhere
from whenwhere.errors import InputError
from whenwhere.evaluation.metrics.coco import Found, Truth
from whenwhere.models.detector import DetectorConfig
from whenwhere.models.folder import locate
from whenwhere.train.detector_folder import load_detector
from whenwhere.train.loop import Run
from whenwhere.train.objects import start, training
from whenwhere.train.objects.anchors import COCO_LEVELS
from whenwhere.train.objects.clips import Clips
from whenwhere.train.objects.comparison import compare
from whenwhere.train.objects.frame_cache import IGNORE_CLASS, cache_frames
from whenwhere.train.objects.presets import PRESETS
from whenwhere.train.objects.stats import DatasetStats
from whenwhere.train.objects.validation import Outcome, Validation

QUICK = replace(PRESETS["scratch"], mosaic=(64, 2))


@pytest.fixture(scope="module", autouse=True)
def brief_validation():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(training, "CHECKED_PIXELS", 4000)
        yield


def only(folder, label, spelled=None):
    """The other shape stays in the footage, with no label."""
    header, *rows = (folder / "boxes.csv").read_text("utf-8").splitlines()
    rows = [row.replace(label, spelled or label) for row in rows if label in row]
    (folder / "boxes.csv").write_text("\n".join([header, *rows]), "utf-8")
    return folder


def divided(stats, folder):
    caches, _ = cache_frames(stats.labels, 96, np.inf, folder)
    return stats.divide(caches, stats.labels.classes)


def test_classes_merge_by_name_and_a_set_masks_those_it_lacks(labelled, tmp_path):
    both, rings = labelled(tmp_path / "a", 2, 4), labelled(tmp_path / "b", 2, 4)
    stats = DatasetStats.of([both, only(rings, "ring", " Ring")], seed=0)
    assert stats.labels.classes == ("ring", "square")
    assert "b has no labels for square" in stats.describe(96)
    for side in divided(stats, tmp_path):
        codes = {cache.name[0]: sorted(cache.boxes(0)[:, 4]) for cache in side}
        assert codes == {"a": [0, 1], "b": [IGNORE_CLASS - 1, 0]}


def test_a_class_that_only_false_alerts_name_is_pointed_out(labelled, stills, tmp_path):
    alerts = stills(tmp_path / "alerts", 1)
    (alerts / "data.yaml").write_text("train: images\nnames: [square, ring, handgun]\n")
    stats = DatasetStats.of([labelled(tmp_path / "a", 2, 4), alerts], seed=0)
    assert "No training box shows handgun," in stats.describe(96)


def test_few_validation_videos_do_not_choose_earlier_weights(labelled, tmp_path, monkeypatch):
    planned, fit = [], Run.fit
    monkeypatch.setattr(training, "CHECKED_PIXELS", 3e6)
    monkeypatch.setattr(Run, "fit", lambda run, stage: planned.append(stage) or fit(run, stage))
    preset = replace(QUICK, static_share=1)
    whenwhere.train_detector(
        labelled(tmp_path / "a", 2, 4), tmp_path / "m", epochs=1, preset=preset
    )
    assert [stage.keep_best for stage in planned] == [False]


def test_footage_that_two_sets_share_is_on_one_side(labelled, tmp_path):
    data = labelled(tmp_path, 4, 2, splits=["train"] * 3 + ["val"])
    (data / "more.csv").write_bytes((data / "boxes.csv").read_bytes().replace(b"ring", b"disc"))
    (data / "boxes.csv.split.csv").write_bytes((data / "split.csv").read_bytes())
    stats = DatasetStats.of([data / "more.csv", data / "boxes.csv"], seed=0)
    assert stats.validation == ["more.csv/é 3", "boxes.csv/é 3"]


def test_no_set_holds_out_the_only_video_in_which_another_labels_its_class(labelled, tmp_path):
    data = labelled(tmp_path, 2, 2)
    (data / "more.csv").write_text("video,frame,label,x,y,w,h\né 0,0,disc,1,1,9,9", "utf-8")
    for seed in range(6):
        stats = DatasetStats.of([data / "boxes.csv", data / "more.csv"], seed)
        assert (stats.validation, stats.cut) == (["boxes.csv/é 1"], ["more.csv/é 0"])


def test_a_few_false_alerts_are_drawn_often_beside_many_frames(labelled, stills, tmp_path):
    alerts = stills(tmp_path / "export/objects", 3)
    for file in (alerts / "labels").iterdir():
        file.write_text("")
    stats = DatasetStats.of([labelled(tmp_path / "film", 4, 60), alerts.parent], seed=0)
    taught, _ = divided(stats, tmp_path)
    config = DetectorConfig(labels=stats.labels.classes, levels=COCO_LEVELS)
    clips = Clips(taught, config, QUICK.augmentation, 64, 2, 1, 0)
    is_alert = np.array([cache.name.startswith("export/") for cache in taught])[clips.ends[:, 0]]
    assert is_alert.mean() < 0.012
    assert clips.chances[is_alert].sum() > 0.08


def test_a_class_that_is_masked_all_round_its_boxes_is_refused_unless_known(labelled, tmp_path):
    stats = DatasetStats.of(labelled(tmp_path, 2, 4), seed=0)
    stats.check_background([])
    clip = stats.labels.clips[stats.training[0]]
    rings = clip.objects.labels == "ring"
    clip.roles[rings], clip.objects.boxes[rings] = 2, (0, 0, 96, 64)
    with pytest.raises(InputError, match="checked in full for ring,"):
        stats.check_background([])
    stats.check_background(["ring"])


def test_the_only_video_that_was_checked_in_full_is_not_held_out(labelled, tmp_path):
    table = only(labelled(tmp_path, 3, 2), "ring") / "boxes.csv"
    header, *rows = table.read_text("utf-8").splitlines()
    masks = [f"é {video},{frame},ring,0,0,96,64,1" for video in (1, 2) for frame in (0, 1)]
    table.write_text("\n".join([f"{header},masked", *(f"{r}," for r in rows), *masks]), "utf-8")
    for seed in range(8):
        assert "é 0" in DatasetStats.of(tmp_path, seed).training


def test_validation_prefers_frames_in_which_a_box_can_be_wrong(labelled, stored, tmp_path):
    masked, plain = stored(labelled(tmp_path / "data", 2, 4))
    config = DetectorConfig(labels=("ring", "square"), levels=COCO_LEVELS)
    caches = [replace(masked, masked=(0, 1)), plain]
    assert {cache for cache, _ in Validation.spread(caches, config, 1e9, False).snippets} == {plain}


@pytest.mark.parametrize("name", ["default", "fast"])
def test_a_new_model_starts_from_the_bundled_one_under_its_licence(labelled, tmp_path, name):
    begun = start.choose(DatasetStats.of(labelled(tmp_path, 2, 2), seed=0), PRESETS[name], None)
    bundled, config = load_detector(locate(name))
    assert (begun.config.labels, begun.config.license) == (("ring", "square"), config.license)
    torch.testing.assert_close(begun.network.neck.state_dict(), bundled.neck.state_dict())


@pytest.mark.slow
def test_adding_to_the_bundled_model_keeps_its_settings_unless_told_to_forget(labelled, tmp_path):
    data = only(labelled(tmp_path / "data", 2, 4), "ring", "Person")
    kept = whenwhere.train_detector(data, tmp_path / "a", from_="fast", epochs=1)
    assert DetectorConfig.read(kept.folder) == DetectorConfig.read(locate("fast")).in_float()
    bare = whenwhere.train_detector(data, tmp_path / "b", from_="fast", forget=True, epochs=1)
    assert bare.labels == ("person",)


def test_the_comparison_counts_what_each_model_gets_wrong():
    labels, box, no = ["cat", "dog", "fox", "owl"], np.array([0.0, 0, 9, 9]), np.zeros(3, bool)
    truth = Truth(np.array([0, 1, 0]), np.array([0, 0, 3]), np.tile(box, (3, 1)), no, no)

    def trial(classes, *finds):
        images, kinds = np.array(finds).T
        found = Found(images, kinds, np.tile(box, (len(finds), 1)), np.full(len(finds), 0.9))
        config = DetectorConfig(labels=classes, levels=COCO_LEVELS)
        return Outcome(labels, [None] * 3, found, truth), config

    old = trial([*labels[:3], "bat"], (0, 0), (2, 0), (0, 1), (1, 1))
    new = trial(labels, (0, 0), (1, 0), (1, 1), (2, 1), (0, 3))
    assert compare(new, old, "the old", ["cat", "owl"]).splitlines()[2:] == [
        "- cat is better: its AP50 went from 50.5 to 100.0, misses from 1 to 0 of 2, "
        "and false boxes from 1 to 0.",
        "- dog has no labels here. Of the old model's 2 boxes, the new one has 1, and it adds 1.",
        "- owl is new, with an AP50 of 100.0. It misses 0 of 1, and false boxes number 0.",
        "- It still has fox, but neither model finds any here. "
        "Try it on footage of any that you rely on.",
        "- It does not find bat.",
    ]
