import json
import shutil

import numpy as np
import onnx
import pytest
from onnx.external_data_helper import set_external_data
from squares import scene

import whenwhere
from whenwhere.errors import InputError


@pytest.fixture
def folder(finder, tmp_path):
    return shutil.copytree(finder, tmp_path / "model")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format_version": 2}, "format version 2 is newer"),
        ({"task": "activities"}, "finds activities, not objects"),
        ({"size": -1}, "config.json: size: "),
        ({"labels": ["one", "too many"]}, "does not fit"),
        ({"states": [{"stride": 8, "channels": 1}]}, "fits its config"),
    ],
)
def test_a_wrong_config_is_refused_by_name(folder, change, message):
    config = folder / "config.json"
    config.write_text(json.dumps(json.loads(config.read_text()) | change))
    with pytest.raises(InputError, match=message):
        list(whenwhere.load(folder).detect(scene()))


def test_a_damaged_graph_is_refused_by_name(folder):
    (folder / "model.onnx").write_bytes((folder / "model.onnx").read_bytes()[:500])
    with pytest.raises(InputError, match=r"model\.onnx: missing, damaged"):
        list(whenwhere.load(folder).detect(scene()))


@pytest.mark.parametrize("absolute", [False, True])
def test_a_graph_cannot_read_a_file_outside_its_folder(folder, absolute):
    graph, outside = onnx.load(folder / "model.onnx"), folder.parent / "outside.bin"
    tensor = graph.graph.initializer[0]
    outside.write_bytes(tensor.raw_data)
    set_external_data(tensor, str(outside) if absolute else "../outside.bin")
    tensor.ClearField("raw_data")
    (folder / "model.onnx").write_bytes(graph.SerializeToString())
    with pytest.raises(InputError, match=r"model\.onnx"):
        list(whenwhere.load(folder).detect(np.zeros((64, 64, 3), np.uint8)))
