"""Each other kind of file that a stranger's model or results hold runs no code and opens nothing.

Links and external data are in `test_folder.py`, and checkpoints beside the code that reads them.
"""

import io
import json
import shutil
import socket
import zipfile
from pathlib import Path

import numpy as np
import onnx
import openvino
import pytest
import torch

import whenwhere
from rigs.squares import encode, scene
from whenwhere.datasets.step_scores import read_npz
from whenwhere.errors import InputError
from whenwhere.features.arrays import Features
from whenwhere.models.folder import editable
from whenwhere.train.export import export_model
from whenwhere.train.quantize import quantize


class Marker:
    """Unpickled, it makes a file."""

    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return Path.touch, (self.path,)


def test_pickles_in_arrays_are_refused_unread(tmp_path):
    pickled = np.array([[Marker(tmp_path / "ran")]])
    np.save(tmp_path / "a.npy", pickled)
    np.savez(tmp_path / "a.npz", times=[0.0], labels=pickled[0], scores=[[1.0]])
    with pytest.raises(InputError, match=r"a\.npy"):
        Features.open(tmp_path / "a.npy")
    with pytest.raises(InputError, match=r"a\.npz"):
        read_npz(tmp_path / "a.npz")
    assert not (tmp_path / "ran").exists()


def test_a_pickle_that_poses_as_safetensors_is_refused_unread(tmp_path):
    with editable(whenwhere.load().folder, tmp_path / "model") as folder:
        torch.save({"weight": Marker(tmp_path / "ran")}, folder / "weights.safetensors")
    with pytest.raises(InputError, match=r"weights\.safetensors: damaged"):
        export_model(folder)
    assert not (tmp_path / "ran").exists()


@pytest.mark.slow
def test_a_graph_that_is_also_a_pytorch_archive_is_only_ever_a_graph(finder, tmp_path, monkeypatch):
    folder, archive, opened = shutil.copytree(finder, tmp_path / "model"), io.BytesIO(), []
    with zipfile.ZipFile(archive, "w") as members:
        members.writestr("model/data.pkl", b"")
    graph = onnx.load(folder / "model.onnx")
    graph.graph.initializer.append(
        onnx.numpy_helper.from_array(np.frombuffer(archive.getvalue(), np.uint8), "unused")
    )
    onnx.save(graph, folder / "model.onnx")
    assert zipfile.is_zipfile(folder / "model.onnx")
    for loader in (torch.jit, torch.export):
        monkeypatch.setattr(loader, "load", opened.append)
    quantize(folder, encode(tmp_path / "a.mp4", [scene((20 + 8 * i, 60)) for i in range(8)]))
    assert not opened


def test_an_8_bit_graphs_xml_names_no_file_or_host_that_is_opened(finder, tmp_path):
    folder = shutil.copytree(finder, tmp_path / "model")
    config, graph = folder / "config.json", folder / "model.int8.xml"
    config.write_text(json.dumps(json.loads(config.read_text()) | {"int8": True}))
    openvino.save_model(openvino.Core().read_model(folder / "model.onnx"), graph)
    text = graph.read_text()
    assert len(next(whenwhere.load(folder).detect(scene((9, 9)))).objects) == 1
    (tmp_path / "name.txt").write_text("level_0")
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.setblocking(False)
        url = f"http://127.0.0.1:{server.getsockname()[1]}/name.txt"
        for place in ((tmp_path / "name.txt").as_uri(), url):
            entity = f'?><!DOCTYPE net [<!ENTITY name SYSTEM "{place}">]>'
            graph.write_text(text.replace("?>", entity, 1).replace("level_0", "&name;"))
            with pytest.raises(InputError, match=r"model\.int8\.xml"):
                next(whenwhere.load(folder).detect(scene()))
        with pytest.raises(BlockingIOError):
            server.accept()
