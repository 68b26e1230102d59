"""A Ray cluster of two workers, on loopback."""

import fnmatch
import json
import os
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

import psutil
import pytest
from activities.moves import film
from archives import saved, wait_for, walks

import whenwhere
from rigs.siglip import save_colour_embedder
from rigs.squares import ffmpeg
from whenwhere.errors import IncompleteError

pytestmark = pytest.mark.slow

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
    if not any(Path().rglob(name)):
        return None
    for process in psutil.Process(head.pid).children(recursive=True):
        try:
            if any(Path(file.path).match(name) for file in process.open_files()):
                return process
        except psutil.Error:
            continue
    return None


def results(folder):
    """A feature file's manifest also says where and when the file was written."""
    files = saved(folder)
    for name in fnmatch.filter(files, "*.npy.json"):
        manifest = json.loads(files[name])
        files[name] = manifest | {"outputs": [each["digest"] for each in manifest["outputs"]]}
    return files


def survive(head, name, *arguments):
    """Run a command on the cluster, and kill the worker that is writing a file of that name."""
    call = [sys.executable, "-m", "whenwhere", *arguments, "--cluster", head.address]
    with subprocess.Popen(call, env=ENVIRONMENT, stderr=subprocess.PIPE, text=True) as run:
        victim = wait_for(lambda: run.poll() is not None or writer_of(head, name), 300)
        assert victim is not True, run.stderr.read()
        victim.kill()
        said = [line for line in run.stderr.read().splitlines() if " done" not in line]
    assert (run.returncode, said) == (3, ["in/empty.mp4: the file is empty"])
    assert results(Path("ray")) == results(Path("local"))
    assert not list(Path().rglob("*.part*"))


def test_a_worker_killed_in_mid_run_loses_nothing_and_doubles_nothing(
    head, finder, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    first, *_ = walks(Path("in"))
    ffmpeg("-stream_loop", 60, "-i", first, "-c", "copy", "in/long.mp4")
    Path("in/empty.mp4").touch()
    with pytest.raises(IncompleteError):
        whenwhere.detect("in", finder, ["local/each", "local/all.csv"], annotate=False)

    outs = "--out", "ray/each", "--out", "ray/all.csv", "--no-annotate"
    survive(head, ".long.*.part.jsonl", "detect", "in", "--model", finder, *outs)


@pytest.fixture
def moves(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    first, _ = (film(Path(f"in/day {i}/v.mp4"), "bs.", seed=i, rate=10) for i in range(2))
    ffmpeg("-stream_loop", 60, "-i", first, "-c", "copy", "in/long.mp4")
    Path("in/empty.mp4").touch()


def test_features_of_raw_video_outlive_a_worker(head, video_model, moves):
    with pytest.raises(IncompleteError):
        whenwhere.extract_features("in", "local", recipe=video_model, workers=1)
    survive(head, ".long.*.part.npy", "features", "in", "--recipe", video_model, "--out", "ray")
    assert len(list(Path("ray").rglob("*.npy"))) == 3


def test_activities_in_raw_video_outlive_a_worker_and_are_not_found_twice(
    head, command, video_model, moves
):
    outs = {"scores": "local/scores", "boxes": "local/boxes"}
    with pytest.raises(IncompleteError):
        whenwhere.detect_activities("in", video_model, "local/a.csv", **outs)
    call = "activities", "in", "--model", video_model, "--out", "ray/a.csv"
    call += "--scores", "ray/scores", "--boxes", "ray/boxes"
    survive(head, ".long.*.part.jsonl", *call)
    assert len(saved(Path("ray"))) == 7
    again = command(*call, "--cluster", head.address, status=3, env=ENVIRONMENT)
    assert again.stderr.startswith("3 of 4 already had complete results\n")


def test_an_index_from_a_cluster_gives_the_hits_of_a_local_one(head, command, finder, tmp_path):
    videos, colours = walks(tmp_path / "in"), save_colour_embedder(tmp_path)
    whenwhere.index(videos, tmp_path / "local", finder, embedder=colours)
    options = "--model", finder, "--embedder", colours, "--cluster", head.address
    command("index", *videos, "--out", "ray", *options, env=ENVIRONMENT, cwd=tmp_path)
    local, ray = (whenwhere.find(tmp_path / out, text="red") for out in ("local", "ray"))
    assert ray == local != []


def test_a_dead_address_is_refused_at_once(command, finder, tmp_path):
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        address = "{}:{}".format(*unanswered.getsockname())
        call = "detect", walks(tmp_path, 1)[0], "--model", finder, "--cluster", address
        [line] = command(*call, status=2, env=ENVIRONMENT, cwd=tmp_path).stderr.splitlines()
    assert line.startswith(f"{address}: cannot join a Ray cluster")
