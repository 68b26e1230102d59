import importlib
from pathlib import Path

import pytest
import torch
from torch import nn
from torch.nn.utils.fusion import fuse_conv_bn_weights
from torchvision.models import shufflenet_v2_x1_0

from whenwhere.nn.nanodet import ShuffleStage


@pytest.mark.parametrize(
    ("name", "theirs", "ours"), [("stage2", 24, (24, 128, 3)), ("stage3", 116, (128, 256, 7))]
)
@torch.no_grad()
def test_a_stage_without_shuffles_computes_what_torchvisions_does(monkeypatch, name, theirs, ours):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "recipes" / "bundled")
    torch.manual_seed(0)
    reference = getattr(shufflenet_v2_x1_0(), name).eval()
    for path, module in list(reference.named_modules()):
        if isinstance(module, nn.ReLU):
            reference.set_submodule(path, nn.LeakyReLU(0.1))
        elif isinstance(module, nn.BatchNorm2d):
            module.weight.uniform_(1, 2)
            module.bias.normal_()
    found = [m for m in reference.modules() if isinstance(m, nn.Conv2d | nn.BatchNorm2d)]
    layers = (
        fuse_conv_bn_weights(c.weight, None, n.running_mean, n.running_var, n.eps, n.weight, n.bias)
        for c, n in zip(found[::2], found[1::2], strict=True)
    )
    stage, inputs = ShuffleStage(*ours).eval(), torch.randperm(ours[0])[:theirs]
    places = importlib.import_module("start").copy_stage(layers, stage, inputs)
    x = torch.randn(2, ours[0], 16, 12)
    torch.testing.assert_close(stage(x)[:, places], reference(x[:, inputs]), atol=1e-4, rtol=1e-4)
