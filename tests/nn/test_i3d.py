import torch
from torch.nn import functional as F

from whenwhere.nn import I3D


def test_weights_have_the_names_and_the_count_of_the_public_checkpoints():
    network = I3D()
    weights = network.state_dict()
    assert weights["Conv3d_1a_7x7.conv3d.weight"].shape == (64, 3, 7, 7, 7)
    assert weights["Mixed_3b.b1a.bn.weight"].shape == (96,)
    # 12,697,264 with the classifier for the 400 classes of Kinetics.
    assert sum(p.numel() for p in network.parameters()) == 12_697_264 - 400 * 1025


@torch.no_grad()
def test_padding_is_tensorflows():
    stem, x = I3D(2).eval()._modules["Conv3d_1a_7x7"], torch.randn(1, 2, 8, 8, 8)
    padded = F.conv3d(F.pad(x, (2, 3) * 3), stem.conv3d.weight, stride=2)
    torch.testing.assert_close(stem(x), (padded / 1.001**0.5).relu())


@torch.no_grad()
def test_a_feature_sees_six_steps_to_either_side():
    video = torch.zeros(1, 3, 15 * 8, 32, 32)
    video[:, :, 7 * 8 : 8 * 8] = torch.nan
    reached = I3D().eval()(video)[0].isnan().any(1)
    assert reached.tolist() == [False, *[True] * 13, False]
