"""A Ray cluster of two workers, on loopback."""

import os
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

import psutil
import pytest
from activities.made_up import write_set
from archives import saved, wait_for, walks
from squares import ffmpeg

from whenwhere.errors import IncompleteError
from whenwhere.report.archives import save_activities, save_objects
from whenwhere.train.activities.data import read_corpus
from whenwhere.train.activities.presets import choose_design
from whenwhere.train.activities.training import train_activities
from whenwhere.train.options import Training

# Ray's dashboard process asks cloud metadata services where it runs, even with usage reports and
# the dashboard turned off. So it is never started.
HEAD = """
import sys, ray
from unittest import mock
sizes = {"num_cpus": 2, "num_gpus": 0, "object_store_memory": 10**8}
with mock.patch("ray._private.node.Node.start_api_server"):
    head = ray.init("local", _temp_dir=sys.argv[1], **sizes)
print(head.address_info["gcs_address"], flush=True)
sys.stdin.read()
ray.shutdown()
"""
# Despite its name, this keeps Ray on loopback on every system.
ENVIRONMENT = os.environ | {
    "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
    "RAY_USAGE_STATS_ENABLED": "0",
}


@pytest.fixture(scope="module")
def head():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    # The path of a socket must be short.
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch,
        subprocess.Popen([sys.executable, "-c", HEAD, scratch], env=ENVIRONMENT, **pipes) as head,
    ):
        head.address = head.stdout.readline().strip()
        assert head.address.startswith("127.0.0.1:")
        yield head


def writer_of(head, name):
    for process in psutil.Process(head.pid).children(recursive=True):
        try:
            if any(Path(file.path).match(name) for file in process.open_files()):
                return process
        except psutil.Error:
            continue
    return None


def test_a_worker_killed_in_mid_run_loses_nothing_and_doubles_nothing(
    head, finder, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    first, *_ = walks(Path("in"))
    ffmpeg("-stream_loop", 60, "-i", first, "-c", "copy", "in/long.mp4")
    Path("in/empty.mp4").touch()
    with pytest.raises(IncompleteError):
        save_objects(finder, ["in"], ["local/each", "local/all.csv"], annotate=False)

    call = [sys.executable, "-m", "whenwhere", "detect", "in", "--model", finder, "--no-annotate"]
    call += ["--out", "ray/each", "--out", "ray/all.csv", "--cluster", head.address]
    with subprocess.Popen(call, env=ENVIRONMENT, stderr=subprocess.PIPE, text=True) as run:
        wait_for(lambda: run.poll() or writer_of(head, ".long.*.part.jsonl"), 300).kill()
        said = [line for line in run.stderr.read().splitlines() if " done" not in line]
    assert (run.returncode, said) == (3, ["in/empty.mp4: the file is empty"])
    assert saved(tmp_path / "ray") == saved(tmp_path / "local")
    assert not list(tmp_path.rglob("*.part*"))


def test_activities_are_the_same_on_a_cluster_and_are_not_found_twice(head, command, tmp_path):
    write_set(tmp_path)
    features, model = tmp_path / "features", tmp_path / "model"
    corpus = read_corpus(features, 4, tmp_path / "labels.csv")
    train_activities(
        corpus, choose_design("default", {"layers": 1}), model, Training(epochs=3), False
    )
    save_activities(
        model, [features], tmp_path / "local" / "all.csv", tmp_path / "local" / "scores"
    )
    outs = "--out", tmp_path / "ray" / "all.csv", "--scores", tmp_path / "ray" / "scores"
    call = "activities", features, "--model", model, *outs, "--cluster", head.address
    command(*call, env=ENVIRONMENT)
    assert len(saved(tmp_path / "local")) == 7
    assert saved(tmp_path / "ray") == saved(tmp_path / "local")
    assert command(*call, env=ENVIRONMENT).stderr == "6 of 6 already had complete results\n"


def test_a_dead_address_is_refused_at_once(command, finder, tmp_path):
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        address = "{}:{}".format(*unanswered.getsockname())
        call = "detect", walks(tmp_path, 1)[0], "--model", finder, "--cluster", address
        [line] = command(*call, status=2, env=ENVIRONMENT, cwd=tmp_path).stderr.splitlines()
    assert line.startswith(f"{address}: cannot join a Ray cluster")
