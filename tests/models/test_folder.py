import hashlib
import http.server
import json
import os
import shutil
import subprocess
import sys
import threading
from urllib.parse import unquote, urlsplit

import cv2
import numpy as np
import onnx
import pytest
from onnx.external_data_helper import set_external_data

import whenwhere
from rigs.squares import scene
from whenwhere.errors import InputError
from whenwhere.models.folder import editable


@pytest.fixture
def folder(finder, tmp_path):
    return shutil.copytree(finder, tmp_path / "model")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format_version": 2}, "format version 2 is newer"),
        ({"task": "activities"}, "finds activities, not objects"),
        ({"size": -1}, "config.json: size: "),
        ({"architecture": {"backbone": "hf-hub:someone/net"}}, "architecture.backbone: "),
        ({"license": " " * 10**7}, "over a config's limit"),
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


@pytest.mark.parametrize("way", ["relative", "absolute", "link"])
def test_a_graph_cannot_read_a_file_outside_its_folder(folder, way):
    graph, outside = onnx.load(folder / "model.onnx"), folder.parent / "outside.data"
    tensor = graph.graph.initializer[0]
    outside.write_bytes(tensor.raw_data)
    (folder / "link.data").symlink_to(outside)
    places = {"relative": "../outside.data", "absolute": str(outside), "link": "link.data"}
    set_external_data(tensor, places[way])
    tensor.ClearField("raw_data")
    (folder / "model.onnx").write_bytes(graph.SerializeToString())
    with pytest.raises(InputError, match=r"model\.onnx"):
        list(whenwhere.load(folder).detect(np.zeros((64, 64, 3), np.uint8)))


@pytest.mark.parametrize(
    "name", ["model.onnx", "model.int8.bin", "README.md", "recipe", "recipe/detector/.hidden"]
)
def test_a_link_out_of_the_folder_is_neither_read_nor_copied_nor_written_through(folder, name):
    private = shutil.copyfile(folder / "model.onnx", folder.parent / "private")
    (link := folder / name).parent.mkdir(parents=True, exist_ok=True)
    link.unlink(missing_ok=True)
    link.symlink_to(private)
    with pytest.raises(InputError, match=f"{name}: links out of its model's folder"):
        whenwhere.load(folder)
    with pytest.raises(InputError, match="links out"), editable(folder, None):
        pass


def test_a_linked_folder_and_links_beside_a_model_are_fine(folder):
    (folder / "footage").symlink_to(folder.parent)
    (folder.parent / "latest").symlink_to(folder)
    assert len(next(whenwhere.load(folder.parent / "latest").detect(scene((9, 9)))).objects) == 1


def test_a_pipe_in_the_place_of_a_graph_is_not_waited_for(folder):
    (folder / "model.onnx").unlink()
    os.mkfifo(folder / "model.onnx")
    with pytest.raises(InputError, match="is not a plain file"):
        whenwhere.load(folder)


class Hub(http.server.BaseHTTPRequestHandler):
    """As much of the Hugging Face hub as a download uses. It has one model, at revision v1 too."""

    COMMIT = "c0ffee" * 6 + "c0de"

    def do_GET(self):
        path, files = unquote(urlsplit(self.path).path), self.server.files
        self.server.asked.append(path)
        tags = {name: hashlib.sha1(content).hexdigest() for name, content in files.items()}
        name, status, headers = path.partition(f"/resolve/{self.COMMIT}/")[2], 200, {}
        if name in files and path.startswith("/us/finder/"):
            body, headers = files[name], {"ETag": tags[name], "X-Repo-Commit": self.COMMIT}
        elif path.startswith(f"/api/models/us/finder/tree/{self.COMMIT}"):
            tree = [
                {"type": "file", "path": n, "size": len(files[n]), "oid": tags[n]} for n in tags
            ]
            body = json.dumps(tree).encode()
        elif path.removeprefix("/api/models/us/finder") in ("", "/revision/main", "/revision/v1"):
            siblings = [{"rfilename": name} for name in files]
            body = json.dumps(
                {"id": "us/finder", "sha": self.COMMIT, "siblings": siblings}
            ).encode()
        else:
            code = "RevisionNotFound" if "/us/finder/" in path else "RepoNotFound"
            body, status, headers = b"", 404, {"X-Error-Code": code}
        self.send_response(status)
        for header in (headers | {"Content-Length": len(body)}).items():
            self.send_header(*header)
        self.end_headers()
        self.wfile.write(body * (self.command == "GET"))

    do_HEAD = do_GET  # noqa: N815

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(finder, command, tmp_path):
    cv2.imwrite(tmp_path / "a.png", scene((9, 9))[..., ::-1])
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        server.files = {file.name: file.read_bytes() for file in finder.iterdir()}
        server.files |= {"code.py": b"raise SystemExit", "pytorch_model.bin": b"a pickle"}
        server.asked = []
        ours = {name: value for name, value in os.environ.items() if not name.startswith("HF_")}
        ours |= {
            "HF_ENDPOINT": f"http://127.0.0.1:{server.server_port}",
            "HF_HOME": tmp_path / "hf",
        }
        server.environment = ours
        server.run = lambda line, **more: command(*line.split(), env=ours, cwd=tmp_path, **more)
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


def test_a_hub_model_is_fetched_without_its_code_and_then_runs_offline(hub, finder):
    local = hub.run(f"detect a.png --model {finder}").stdout
    assert '"square"' in local
    assert not hub.asked
    assert hub.run("detect a.png --model hf://us/finder@v1").stdout == local
    assert "/api/models/us/finder/revision/v1" in hub.asked
    fetched = {path.rpartition("/")[2] for path in hub.asked if "/resolve/" in path}
    assert fetched == {"config.json", "model.onnx"}
    assert all("/us/finder" in path for path in hub.asked)
    assert "add --out for a copy" in hub.run("export hf://us/finder@v1", status=2).stderr
    hub.shutdown()
    hub.server_close()
    assert hub.run("detect a.png --model hf://us/finder@v1").stdout == local


@pytest.mark.parametrize(
    ("config", "cause"),
    [
        ({"model_type": "bert", "architectures": ["BertModel"]}, "is a 'BertModel'; for objects"),
        ({"model_type": "siglip", "architectures": ["SiglipModel"]}, "is a 'SiglipModel'; for"),
        (
            {
                "model_type": "detr",
                "architectures": ["DetrForObjectDetection"],
                "backbone_config": {"model_type": "timm_backbone", "backbone": "hf-hub:us/other"},
            },
            "its backbone 'hf-hub:us/other' is not a plain name",
        ),
        ({"architecture": "resnet18"}, "is no model of transformers or of this whenwhere"),
    ],
)
def test_an_unsupported_hub_model_is_refused_before_its_weights_are_fetched(hub, config, cause):
    hub.files = {"config.json": json.dumps(config).encode(), "model.safetensors": b"weights"}
    program = "from whenwhere.train.hub import prepare; prepare('hf://us/finder')"
    call = [sys.executable, "-c", program]
    done = subprocess.run(call, env=hub.environment, capture_output=True, text=True)
    assert f"InputError: hf://us/finder: {cause}" in done.stderr
    assert not any("safetensors" in path for path in hub.asked)


def test_loading_from_the_hub_draws_no_progress_bar(hub):
    call = [
        sys.executable,
        "-c",
        "import whenwhere; print(*whenwhere.load('hf://us/finder').labels)",
    ]
    done = subprocess.run(call, env=hub.environment, capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("square\n", "")


@pytest.mark.parametrize("name", ["hf://us/other", "hf://us/finder@v2", "hf://a/b/c", "us/finder"])
def test_a_name_that_the_hub_lacks_gets_one_line_and_a_folders_name_is_never_asked_for(hub, name):
    [line] = hub.run(f"detect a.png --model {name}", status=2).stderr.splitlines()
    assert line.startswith(f"{name}: ")
    assert name.startswith("hf://") or not hub.asked
