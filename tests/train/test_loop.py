import itertools
import json
import os
import socket
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import torch
from train import toy_task
from train.toy_task import X, Y, train

from whenwhere.errors import InputError
from whenwhere.train import loop, options
from whenwhere.train.loop import Run
from whenwhere.train.options import Training


@pytest.fixture(autouse=True)
def no_drawing(monkeypatch):
    """Drawing the curves takes longer than the toy task does."""
    monkeypatch.setattr(loop, "plot_curves", lambda stages, path: None)


def stop_at(batch):
    count = itertools.count(1)

    def on_batch(_):
        if next(count) == batch:
            raise KeyboardInterrupt

    return on_batch


def interrupt(out, training, batch, **changes):
    with pytest.raises(KeyboardInterrupt):
        train(out, training, on_batch=stop_at(batch), **changes)


def outcome(out):
    stages = json.loads((out / "history.json").read_text())["stages"]
    checks = [{**check, "seconds": 0} for stage in stages.values() for check in stage]
    return (out / "weights.safetensors").read_bytes(), checks


@pytest.fixture(scope="module")
def unbroken(tmp_path_factory):
    out = tmp_path_factory.mktemp("unbroken")
    network, frozen = train(out, Training())
    return out, network, frozen


def test_training_fits_the_data_and_leaves_only_the_model(unbroken):
    out, network, _ = unbroken
    assert (network(X) - Y).square().mean() < 0.1 * Y.var()
    names = {path.name for path in out.iterdir()}
    assert names == {"config.json", "weights.safetensors", "history.json", "curves.png"}


def test_frozen_layers_keep_their_weights_and_statistics(unbroken):
    _, network, frozen = unbroken
    torch.testing.assert_close(network[0].state_dict(), frozen, rtol=0, atol=0)


@pytest.mark.parametrize(("batch", "left"), [(20, 48), (45, 24)])
def test_a_resumed_run_equals_an_unbroken_one(tmp_path, unbroken, batch, left):
    interrupt(tmp_path, Training(), batch)
    seen = []
    train(tmp_path, Training(), on_batch=seen.append)
    assert len(seen) == left
    assert outcome(tmp_path) == outcome(unbroken[0])


def test_the_seed_changes_the_result_and_loader_processes_do_not(tmp_path, unbroken):
    train(tmp_path / "a", Training(seed=1))
    train(tmp_path / "b", Training(), workers=1)
    assert outcome(tmp_path / "a") != outcome(unbroken[0]) == outcome(tmp_path / "b")


def test_a_stop_while_saving_keeps_the_previous_checkpoint(tmp_path, unbroken, monkeypatch):
    write, stop = Path.write_bytes, stop_at(3)

    def torn(path, content):
        write(path, b"half")
        stop(None)
        write(path, content)

    monkeypatch.setattr(Path, "write_bytes", torn)
    with pytest.raises(KeyboardInterrupt):
        train(tmp_path, Training())
    train(tmp_path, Training())
    assert outcome(tmp_path) == outcome(unbroken[0])


def test_the_best_checked_weights_are_kept(tmp_path):
    scores, seen = iter([0, 0, 0, 0, 1, 5, 2, 3]), []

    def validate(network):
        seen.append(network(X))
        return next(scores)

    network, _ = train(tmp_path, Training(), validate=validate)
    assert torch.equal(network(X), seen[5])


def test_minutes_are_shared_between_stages_and_sittings(tmp_path, monkeypatch):
    seen = []
    monkeypatch.setattr(options, "clock", lambda: len(seen))
    stop = stop_at(40)
    with pytest.raises(KeyboardInterrupt):
        train(tmp_path, Training(minutes=1), on_batch=lambda batch: stop(seen.append(batch)))
    train(tmp_path, Training(minutes=1), on_batch=seen.append)
    stages = json.loads((tmp_path / "history.json").read_text())["stages"]
    assert [checks[-1]["step"] for checks in stages.values()] == [30, 29]
    assert stages["second"][-1]["rate"] < 0.02 * 0.05


def test_a_slow_start_costs_all_stages_alike(tmp_path, monkeypatch):
    seen = []
    monkeypatch.setattr(options, "clock", lambda: len(seen))
    training = Training(minutes=1)
    seen += range(40)
    train(tmp_path, training, on_batch=seen.append)
    stages = json.loads((tmp_path / "history.json").read_text())["stages"]
    assert [checks[-1]["step"] for checks in stages.values()] == [10, 10]


def test_a_finished_model_and_changed_data_are_refused(tmp_path, unbroken):
    with pytest.raises(InputError, match=r"finished model.*`overwrite`"):
        train(unbroken[0], Training())
    interrupt(tmp_path, Training(), 20)
    with pytest.raises(InputError, match="the data changed"):
        train(tmp_path, Training(), data="b")
    train(tmp_path, Training(overwrite=True), data="b")
    assert outcome(tmp_path) == outcome(unbroken[0])


def test_overwriting_keeps_the_old_model_until_the_end_and_other_files_for_good(tmp_path):
    train(tmp_path, Training(), extra="old.onnx")
    (tmp_path / "notes.txt").write_text("mine")
    old = outcome(tmp_path)
    interrupt(tmp_path, Training(seed=1, overwrite=True), 45)
    assert outcome(tmp_path) == old
    train(tmp_path, Training(seed=1, overwrite=True))
    assert outcome(tmp_path) != old
    assert (tmp_path / "notes.txt").read_text() == "mine"
    assert not (tmp_path / "old.onnx").exists()


def test_a_folder_of_other_things_is_never_written_to(tmp_path):
    (tmp_path / "config.json").write_text("{}")
    with pytest.raises(InputError, match="no model"):
        train(tmp_path, Training(overwrite=True))
    assert [path.name for path in tmp_path.iterdir()] == ["config.json"]


def test_a_second_run_in_the_same_folder_is_refused(tmp_path):
    with Run(tmp_path, Training(), {"data": "a"}), pytest.raises(InputError, match="another run"):
        train(tmp_path, Training())


def test_a_loss_that_is_never_finite_stops_the_run(tmp_path):
    with pytest.raises(InputError, match="no longer a number"):
        train(tmp_path, Training(), loss=lambda forward, batch: forward(batch[0]).sum() * torch.nan)


def test_two_processes_share_each_epoch_and_end_with_the_same_weights(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    launch = [sys.executable, "-m", "torch.distributed.run", "--nproc-per-node=2"]
    launch += ["--master-addr=127.0.0.1", f"--master-port={port}"]
    environment = os.environ | {"GLOO_SOCKET_IFNAME": "lo", "CUDA_VISIBLE_DEVICES": ""}
    subprocess.run([*launch, toy_task.__file__, tmp_path / "m"], env=environment, check=True)
    first, second = (np.load(tmp_path / f"m-{rank}.npz") for rank in (0, 1))
    assert sorted([*first["seen"][:4].flat, *second["seen"][:4].flat]) == list(range(64))
    assert np.array_equal(first["weights"], second["weights"])
    assert outcome(tmp_path / "m")[1][-1]["score"] > -0.1 * Y.var()


@pytest.mark.parametrize(
    "choice",
    [{"minutes": 1, "epochs": 1}, {"minutes": float("nan")}, {"epochs": 0}, {"device": "tpu"}],
)
def test_impossible_options_are_refused_by_name(choice):
    with pytest.raises(InputError, match=f"`{next(iter(choice))}`"):
        Training(**choice)
