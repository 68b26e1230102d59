import csv
import json
import shutil
import zlib
from pathlib import Path

import numpy as np
import pytest

import whenwhere
from whenwhere.detectors import tyolov5
from whenwhere.errors import InputError
from whenwhere.features.extraction import detector_files
from whenwhere.geometry import box_iou
from whenwhere.models.folder import BUNDLED, locate
from whenwhere.models.runtime import Runtime
from whenwhere.report.demo import sample_video
from whenwhere.video.reader import read_frames

CLASSES = "person hand handgun phone bicycle car motorcycle bus truck dog cat bag".split()  # noqa: SIM905


def test_the_bundled_detectors_have_their_classes():
    default, fast = map(whenwhere.load, BUNDLED)
    assert whenwhere.load().folder == default.folder
    assert list(default.labels) == CLASSES
    assert list(fast.labels) == [label for label in CLASSES if label != "cat"]


@pytest.mark.slow
def test_the_package_fits_a_wheel_of_30_mb():
    files = [file for file in Path(whenwhere.__file__).parent.rglob("*.*") if file.suffix != ".pyc"]
    assert sum(len(zlib.compress(file.read_bytes())) for file in files) < 29.8e6


@pytest.mark.parametrize("name", BUNDLED)
def test_a_path_of_a_bundled_name_is_not_that_detector(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(InputError, match="no such model folder"):
        locate(f"./{name}")


@pytest.mark.slow
@pytest.mark.parametrize(("name", "least"), [("default", 0.83), ("fast", 0.8)])
def test_it_finds_people_in_a_street_that_it_never_saw(shared_data, name, least):
    truth = shared_data / "people/TUD-Stadtmitte.gt.txt"
    assert whenwhere.evaluate_objects(truth, model=name).ap50 > least


@pytest.mark.slow
def test_the_demo_shows_people_cars_and_bicycles_and_no_weapon(command):
    lines = command("detect", sample_video()).stdout
    labels = {each["label"] for line in lines.splitlines() for each in json.loads(line)["objects"]}
    assert labels >= {"person", "car", "bicycle"}
    assert "handgun" not in labels


@pytest.mark.slow
def test_label_keeps_only_its_classes(command, tmp_path):
    options = "--model", "fast", "--label", "Bicycle", "--label", "car", "--out", tmp_path / "a.csv"
    command("detect", sample_video(), *options)
    rows = csv.DictReader((tmp_path / "a.csv").read_text().splitlines())
    assert {row["label"] for row in rows} == {"", "bicycle", "car"}


@pytest.mark.slow
def test_the_classes_asked_for_set_the_second_looks_budget(monkeypatch):
    shapes, run = [], Runtime.run

    def counted(self, path, inputs, fixed):
        shapes.append(inputs["image"].shape)
        return run(self, path, inputs, fixed)

    monkeypatch.setattr(Runtime, "run", counted)
    model = whenwhere.load("fast")
    # A second of a cyclist who waits in traffic.
    frames = [frame.rgb() for frame in read_frames(sample_video()) if 110 <= frame.index < 135]

    def looks(*labels):
        shapes.clear()
        list(model.detect(frames, label=labels))
        return shapes.count((1, 320, 320, 3))

    assert 0 == looks("car") < looks() <= 4 < looks("handgun")


@pytest.mark.slow
@pytest.mark.parametrize("vnni", [False, True])
def test_the_files_that_a_recipe_copies_detect_on_either_kind_of_cpu(monkeypatch, tmp_path, vnni):
    for file in detector_files(locate("fast")):
        shutil.copy(file, tmp_path)
    monkeypatch.setattr(tyolov5, "HAS_VNNI", vnni)
    frames = whenwhere.load(tmp_path).detect(sample_video(), label="person", between=(4, 5))
    assert any(len(frame.objects) for frame in frames)


@pytest.mark.slow
@pytest.mark.skipif(not tyolov5.HAS_VNNI, reason="this CPU runs no 8-bit graph")
@pytest.mark.parametrize("name", BUNDLED)
def test_video_in_8_bits_has_nearly_the_boxes_of_floating_point(monkeypatch, name):
    def people():
        frames = whenwhere.load(name).detect(images, label="person", every_frame=True)
        return [frame.objects for frame in frames]

    images = [frame.rgb() for frame in read_frames(sample_video()) if 110 <= frame.index < 135]
    quantised = people()
    monkeypatch.setattr(tyolov5, "HAS_VNNI", False)
    pairs = zip(people(), quantised, strict=True)
    overlaps = [box_iou(a.boxes, b.boxes).max(axis=1, initial=0) for a, b in pairs]
    assert 0.85 < np.concatenate(overlaps).mean() < 1
