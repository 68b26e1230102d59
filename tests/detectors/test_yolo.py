"""ONNX files in each layout that Ultralytics exports, and then its real exporter."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import cv2
import numpy as np
import pytest

import whenwhere
from rigs.squares import SIDE, backdrop, encode, scene
from rigs.yolo import LAYOUTS, save_yolo
from whenwhere.errors import InputError
from whenwhere.geometry import box_iou


def found_in(image, model, **options):
    return next(whenwhere.detect(image, model, **options)).objects


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("names", [("square",), ("dot", "square"), ("a", "b", "square")])
def test_each_layout_gives_one_box_a_thing_in_the_frames_pixels(tmp_path, layout, names):
    model = whenwhere.load(save_yolo(tmp_path / "yolo.onnx", layout, names))
    assert model.labels == names
    doubled = cv2.resize(scene((40, 64), (200, 96)), None, fx=2, fy=2)
    found = found_in(doubled, model)
    assert found.labels.tolist() == ["square"] * 2
    expected = 2 * np.array([[40, 64, 72, 96], [200, 96, 232, 128]])
    assert found.boxes[found.boxes[:, 0].argsort()] == pytest.approx(expected, abs=1)
    assert not len(found_in(scene(), model))


@pytest.mark.parametrize("shape", [(320, 320), (480, 192), None])
def test_fixed_and_free_shapes_are_letterboxed(tmp_path, shape):
    path = save_yolo(tmp_path / "yolo.onnx", shape=shape)
    found = found_in(scene((40, 64))[:160], path)
    scale = 1.2 if shape == (480, 192) else 1
    centre = (found.boxes[:, :2] + found.boxes[:, 2:]) / 2
    assert centre[:1] == pytest.approx(np.array([[56, 80]]), abs=1.5)
    assert found.boxes[0, 2] - found.boxes[0, 0] == pytest.approx(SIDE / scale)


def test_only_a_free_shape_takes_a_size(tmp_path):
    small = cv2.resize(scene((40, 64)), None, fx=0.5, fy=0.5)
    free = save_yolo(tmp_path / "free.onnx", shape=None, imgsz=[160, 160])
    assert [len(found_in(small, free, size=size)) for size in (None, 320)] == [0, 1]
    with pytest.raises(InputError, match="takes only 320x320 pixels"):
        found_in(small, save_yolo(tmp_path / "fixed.onnx"), size=640)


@pytest.mark.parametrize(
    ("notes", "message"),
    [
        ({"names": None}, "is no YOLO export of Ultralytics that names its classes"),
        ({"names": "open('ran', 'w')"}, "is no YOLO export"),
        ({"names": "{0: 'square'"}, "is no YOLO export"),
        ({"names": {}}, "labels: .* at least 1 item"),
        ({"names": ["a\tb"]}, "no tab, line break"),
        ({"names": ["a", "b", "c"]}, r"its output \(1, 5, 1600\) is no YOLO's of 3 classes"),
        ({"task": "obb"}, "gives no upright boxes"),
        ({"head": "RTDETRDecoder"}, "RT-DETR runs in the form that transformers saves"),
        ({"stride": 0}, "stride: .* greater than or equal to 1"),
    ],
)
def test_a_file_of_another_kind_is_named(tmp_path, monkeypatch, notes, message):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(InputError, match=rf"yolo\.onnx: .*{message}"):
        found_in(scene(), save_yolo(tmp_path / "yolo.onnx", notes=notes))
    assert not (tmp_path / "ran").exists()


def test_other_files_are_named(tmp_path, finder):
    cut = tmp_path / "cut.onnx"
    cut.write_bytes(save_yolo(tmp_path / "yolo.onnx").read_bytes()[:5000])
    for path, message in [
        (cut, "is damaged"),
        (tmp_path / "none.onnx", "no such file"),
        (finder / "model.onnx", "give its folder"),
    ]:
        with pytest.raises(InputError, match=f"{path}: .*{message}"):
            whenwhere.load(path)


def test_a_rerun_knows_the_file_by_its_content(tmp_path):
    video, out = encode(tmp_path / "a.mp4", [scene((40, 64))] * 3), tmp_path / "out"
    model = save_yolo(tmp_path / "yolo.onnx")

    def written(model):
        [saved] = whenwhere.detect(video, model, out, annotate=False)
        return saved.files[0].stat().st_mtime_ns

    first = written(model)
    assert written(shutil.copy(model, tmp_path / "copy.onnx")) == first
    assert written(save_yolo(model, "nms")) != first


@pytest.mark.slow
@pytest.mark.parametrize(
    ("network", "options"),
    [
        ("yolov5n", {}),
        ("yolov8n", {"imgsz": [192, 320]}),
        ("yolov8n", {"nms": True}),
        ("yolov8n-seg", {}),
        ("yolo11n", {"dynamic": True}),
        ("yolo11n", {"dynamic": True, "nms": True}),
        ("yolo11n-pose", {"nms": True}),
        ("yolo26n", {}),
        ("yolo26n", {"nms": False}),
    ],
    ids=str,
)
def test_boxes_are_the_exporters_own(tmp_path, network, options):
    python = os.environ.get("ULTRALYTICS_PYTHON") or pytest.skip("ULTRALYTICS_PYTHON is not set")
    image = np.dstack([backdrop(seed, (700, 400))[..., 0] for seed in range(3)])
    cv2.imwrite(str(tmp_path / "a.png"), image)
    peer, asked = Path(__file__).with_name("ultralytics_peer.py"), {"imgsz": 320} | options
    subprocess.run(
        [python, peer, f"{network}.yaml", json.dumps(asked), "a.png"], cwd=tmp_path, check=True
    )
    rows = json.loads((tmp_path / "boxes.json").read_text())
    theirs, labels = np.array([row[:5] for row in rows]), np.array([row[5] for row in rows])
    # Boxes that lie wholly in the padding are not reported.
    seen = (theirs[:, 2:4] > theirs[:, :2]).all(axis=1)
    theirs, labels = theirs[seen], labels[seen]

    found = found_in(tmp_path / "a.png", tmp_path / "model.onnx")
    assert len(found) == len(theirs) > 5
    fit = box_iou(theirs[:, :4], found.boxes) - abs(theirs[:, 4:] - found.scores)
    nearest = (fit + (labels[:, None] == found.labels)).argmax(1)
    assert found.labels[nearest].tolist() == labels.tolist()
    assert found.boxes[nearest] == pytest.approx(theirs[:, :4], abs=0.1)
    assert found.scores[nearest] == pytest.approx(theirs[:, 4], abs=0.001)
