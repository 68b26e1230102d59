import numpy as np
import pytest
import torch
from torch import nn

from whenwhere.models.detector import DetectorConfig
from whenwhere.nn import TYolov5
from whenwhere.train.objects.anchors import COCO_LEVELS
from whenwhere.train.objects.augmentation import Augmentation
from whenwhere.train.objects.camera_faults import FAULTS
from whenwhere.train.objects.clips import Clips
from whenwhere.train.objects.feature_bank import FeatureBank, FirstClassTop, draw_burst


class Pixels(nn.Module):
    """A trunk whose features are the picture itself."""

    def __init__(self):
        super().__init__()
        self.unused = nn.Parameter(torch.zeros(1))
        self.backbone, self.neck = lambda x: (x, x, x), lambda *levels: levels


def test_boxes_stay_on_their_objects_in_every_replay(stills, stored, tmp_path, monkeypatch):
    monkeypatch.setattr("whenwhere.train.objects.feature_bank.spoil", lambda clip, _: clip // 2)
    config = DetectorConfig(labels=("square", "ring"), levels=COCO_LEVELS, size=96, padding=0)
    settings = Augmentation(mosaic=0, mixup=0, erasing=0, blur=0, hsv=(0, 0, 0))
    clips = Clips(stored(stills(tmp_path / "data", 3)), config, settings, 128, 2, 8, 0.2)
    bank = FeatureBank(tmp_path / "bank", 6)
    bank.fill(Pixels(), clips, seed=0)
    (features, *_), targets = bank.batch(np.arange(24) % 6, np.random.default_rng(0))
    frames = features.flatten(0, 1)[:, 0]
    for left, top, right, bottom, _, place in targets[targets[:, 4] == 0].round().int():
        assert (frames[place, top:bottom, left:right] > 0.3).float().mean() > 0.8
    assert 0.2 < (frames.amax(dim=(1, 2)) < 0.6).float().mean() < 0.6


def test_a_burst_follows_a_clean_frame_unless_all_are_spoilt():
    rng = np.random.default_rng(0)
    bursts = np.array([draw_burst(8, rng) for _ in range(300)])
    assert set(bursts.sum(axis=1)) == set(range(9))
    assert bursts[bursts[:, 0]].all()


def test_the_top_gives_the_networks_own_maps_of_its_first_class():
    torch.manual_seed(0)
    network, clip = TYolov5(4, temporal="none").eval(), torch.rand(1, 2, 3, 64, 64)
    features = [x[None] for x in network.neck(*network.backbone(clip[0]))]
    for top, whole in zip(FirstClassTop(network, 3)(features), network(clip)[0], strict=True):
        torch.testing.assert_close(top, whole[0].unflatten(-1, (3, 9))[..., :6].flatten(-2))


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_changes_every_frame_repeatably_and_spares_its_input(fault):
    clip = np.random.default_rng(0).integers(0, 256, (4, 64, 64, 3), np.uint8)
    original = clip.copy()
    first, second = (fault(clip, np.random.default_rng(1)) for _ in range(2))
    assert (first.dtype, first.shape) == (clip.dtype, clip.shape)
    assert (first != clip).any(axis=(1, 2, 3)).all()
    assert np.array_equal(first, second)
    assert np.array_equal(clip, original)
