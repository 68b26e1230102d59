from types import SimpleNamespace

import pytest
import torch

from whenwhere.train.objects.hardware import Hardware

GB = 10**9


@pytest.mark.parametrize(
    ("gpu_bytes", "crop", "wanted", "frames"),
    [
        (0, 256, None, 4),
        (0, 160, None, 10),
        (0, 416, 128, 4),
        (0, 64, 2, 2),
        (80 * GB, 416, 128, 128),
        (8 * GB, 416, 128, 30),
        (8 * GB, 256, None, 32),
        (1 * GB, 4096, 128, 2),
    ],
)
def test_a_batch_is_as_large_as_is_wanted_and_fits(gpu_bytes, crop, wanted, frames):
    assert Hardware(16, gpu_bytes).batch_frames(crop, wanted) == frames


def test_a_gpu_gets_nearly_all_cores_as_loaders_and_a_cpu_few():
    assert [Hardware(cores, GB).workers for cores in (1, 4, 64)] == [0, 3, 16]
    assert [Hardware(cores).workers for cores in (1, 4, 64)] == [0, 0, 8]


def test_processes_on_one_machine_share_its_cores(monkeypatch):
    monkeypatch.setattr("os.cpu_count", lambda: 16)
    monkeypatch.setenv("LOCAL_WORLD_SIZE", "4")
    card = SimpleNamespace(total_memory=GB)
    monkeypatch.setattr(torch.cuda, "get_device_properties", lambda _: card)
    assert Hardware.of(torch.device("cuda")) == Hardware(4, GB)
    assert Hardware.of(torch.device("cpu")) == Hardware(4)
