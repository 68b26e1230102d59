import numpy as np
import pytest

import whenwhere
from rigs.squares import encode, save_finder, scene
from whenwhere.detectors.tyolov5 import TYolov5Detector
from whenwhere.errors import InputError
from whenwhere.models.detector import DetectorConfig
from whenwhere.models.runtime import Runtime
from whenwhere.report.demo import sample_video
from whenwhere.train.export import export_model
from whenwhere.train.quantize import quantize
from whenwhere.video.frame import VideoFrame
from whenwhere.video.reader import read_frames

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("memory", [False, True])
def test_an_8_bit_model_runs_and_reports_what_it_cost(command, tmp_path, memory):
    model = save_finder(tmp_path / "model", memory)
    video = encode(tmp_path / "a.mp4", [scene((20 + 7 * i, 60)) for i in range(20)])
    done = command("export", model, "--int8", "--calibrate", video)
    assert "10 boxes in 10 frames as the truth, it loses 0.0 points of AP50" in done.stdout
    assert 'element_type="i8"' in (model / "model.int8.xml").read_text()
    (model / "model.onnx").unlink()
    [frame] = whenwhere.load(model).detect(scene((100, 50)))
    assert frame.objects.boxes.ravel() == pytest.approx([100, 50, 132, 82], abs=2)


def test_a_memory_of_scores_survives_quantising(tmp_path):
    clip = [frame.rgb((160, 68)) for frame in read_frames(sample_video())][110:134]
    video = encode(tmp_path / "a.mp4", clip)
    whenwhere.export("default", tmp_path / "model")
    config = DetectorConfig.read(tmp_path / "model").resized(256)
    config.write(tmp_path / "model")
    assert quantize(tmp_path / "model", video).ap50 > 0.8
    detector = TYolov5Detector(tmp_path / "model", config.read(tmp_path / "model"), Runtime(), 0.5)
    _, state = detector.detect(VideoFrame.of(clip[0]), None)
    assert all(np.isfinite(each).all() for each in state.values())


def test_footage_with_nothing_in_it_is_refused(tmp_path):
    model = save_finder(tmp_path / "model")
    with pytest.raises(InputError, match="finds too little"):
        quantize(model, encode(tmp_path / "a.mp4", [scene()] * 4))
    assert not DetectorConfig.read(model).int8


def test_a_plain_export_goes_back_to_floating_point(tmp_path):
    from whenwhere.train.detector_folder import build_network, save_detector
    from whenwhere.train.objects.anchors import COCO_LEVELS

    config = DetectorConfig(labels=("a",), levels=COCO_LEVELS)
    save_detector(build_network(config), config, tmp_path, "")
    config.read(tmp_path).model_copy(update={"int8": True, "int8_video": True}).write(tmp_path)
    (tmp_path / "model.int8.xml").touch()
    export_model(tmp_path)
    assert not (tmp_path / "model.int8.xml").exists()
    assert len(list(whenwhere.load(tmp_path).detect(scene(), size=64))) == 1
