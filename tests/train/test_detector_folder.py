import json
import shutil

import numpy as np
import onnx
import openvino
import pytest
import torch

from whenwhere.errors import InputError
from whenwhere.models.detector import Architecture, DetectorConfig, Level
from whenwhere.train.detector_folder import (
    build_network,
    load_detector,
    save_detector,
)
from whenwhere.train.export import export_model


def saved(folder, **architecture):
    """A model whose every weight and statistic matters to its outputs."""
    torch.manual_seed(0)
    levels = tuple(Level(stride=s, anchors=((s, s), (2 * s, s))) for s in (8, 16, 32))
    config = DetectorConfig(
        labels=("입구", "a"), levels=levels, architecture=Architecture(**architecture)
    )
    network = build_network(config).requires_grad_(False)
    for parameter in network.temporal.parameters():
        parameter.normal_(std=parameter[0].numel() ** -0.5)
    for module in network.modules():
        if isinstance(module, torch.nn.BatchNorm2d):
            module.momentum = 1
            module.weight.uniform_(0.2, 0.6)
            module.bias.normal_(0.2, 0.2)
    network(torch.rand(2, 4, 3, 96, 96))
    save_detector(network.eval(), config, folder, "card")
    return network


@pytest.mark.parametrize(
    "architecture",
    [
        {"temporal": "none"},
        {"temporal": "light"},
        {"temporal": "control"},
        {"temporal": "score"},
        {"temporal": "score-control"},
        {"temporal": "qrnn", "trunk": "paper"},
        {"temporal": "convlstm", "trunk": "interim"},
        {"temporal": "light", "backbone": "mobilenetv4_conv_small"},
        {"temporal": "light", "trunk": "nanodet"},
    ],
    ids=lambda architecture: "-".join(architecture.values()),
)
@pytest.mark.slow
def test_clip_steps_and_graph_agree_on_wide_and_tall_frames(architecture, tmp_path):
    original = saved(tmp_path, **architecture)
    network, config = load_detector(tmp_path)
    network.requires_grad_(False)
    precision = {"INFERENCE_PRECISION_HINT": "f32"}
    graph = openvino.Core().compile_model(tmp_path / "model.onnx", "CPU", precision)
    for height, width in [(64, 160), (128, 32)]:
        frames = np.random.default_rng(0).integers(0, 256, (30, height, width, 3), np.uint8)
        clip = torch.from_numpy(frames).permute(0, 3, 1, 2)[None] / 255
        whole, _ = original(clip)
        state = None
        carried = {
            f"state_{i}": np.zeros((1, s.channels, height // s.stride, width // s.stride), "f4")
            for i, s in enumerate(config.states)
        }
        for t, frame in enumerate(frames):
            stepped, state = network(clip[:, t : t + 1], state)
            fresh = {"fresh": np.float32([t == 0])} if carried else {}
            outputs = graph({"image": frame[None], **fresh, **carried})
            carried = {name: outputs[f"next_{name}"] for name in carried}
            for i, level in enumerate(whole):
                np.testing.assert_allclose(stepped[i][:, 0], level[:, t], atol=1e-4, rtol=0)
                np.testing.assert_allclose(outputs[f"level_{i}"], level[:, t], atol=1e-4, rtol=0)
        alone, _ = network(clip[:, -1:])
        remembered = float((alone[0][:, 0] - whole[0][:, -1]).abs().max()) > 0.01
        assert remembered == (architecture["temporal"] not in ("none", "control", "score-control"))


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    folder = tmp_path_factory.mktemp("model")
    saved(folder)
    return folder


@pytest.mark.slow
def test_the_graph_stands_alone_and_tells_nothing_of_where_it_was_made(model):
    files = {path.name for path in model.iterdir()}
    assert files == {"config.json", "weights.safetensors", "model.onnx", "README.md"}
    data = (model / "model.onnx").read_bytes()
    graph = onnx.load_from_string(data)
    onnx.checker.check_model(graph)
    metadata = {entry.key: entry.value for entry in graph.metadata_props}
    assert json.loads(metadata["config.json"]) == json.loads((model / "config.json").read_bytes())
    assert "BatchNormalization" not in {node.op_type for node in graph.graph.node}
    assert b"site-packages" not in data
    assert b"tyolov5.py" not in data


@pytest.mark.slow
def test_export_makes_the_same_graph_from_the_weights(model, tmp_path):
    shutil.copytree(model, tmp_path / "m", ignore=shutil.ignore_patterns("*.onnx"))
    export_model(tmp_path / "m")
    assert (tmp_path / "m/model.onnx").read_bytes() == (model / "model.onnx").read_bytes()


@pytest.mark.parametrize(
    ("file", "change", "message"),
    [
        ("weights.safetensors", lambda data: data[:1000], "damaged"),
        ("config.json", lambda data: data.replace(b'"light"', b'"qrnn"'), "not what config.json"),
        ("config.json", lambda data: data.replace(b"null", b'"hf-hub:a/b"'), "backbone"),
    ],
)
def test_a_spoilt_folder_is_refused(model, tmp_path, file, change, message):
    shutil.copytree(model, tmp_path / "m")
    (tmp_path / "m" / file).write_bytes(change((model / file).read_bytes()))
    with pytest.raises(InputError, match=message):
        load_detector(tmp_path / "m")
