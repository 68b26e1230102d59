import pytest
import torch
from nn.test_tgm import assert_same_with_gradients, literal_layer, shaken
from torch import nn
from torch.nn import functional as F

from whenwhere.nn import (
    TGM,
    BiLSTM,
    ContextGating,
    ConvNetwork,
    Convolution,
    MultiScaleTGM,
    PerFrame,
    TemporalPyramid,
    TwoStream,
)
from whenwhere.nn.multiscale import FILTERS, Block


@pytest.fixture
def x():
    torch.manual_seed(0)
    return torch.randn(1, 10, 4, dtype=torch.double, requires_grad=True)


def windows(x, length):
    padded = F.pad(x[0], (0, 0, (length - 1) // 2, length // 2))
    return [padded[t : t + length] for t in range(x.shape[1])]


def test_lstm_equals_pytorchs_bidirectional_one(x):
    ours, theirs = BiLSTM(4, 3, hidden=5).double(), nn.LSTM(4, 5, bidirectional=True)
    weights = dict(ours.onward.named_parameters())
    weights |= {f"{name}_reverse": value for name, value in ours.backward.named_parameters()}
    states = torch.func.functional_call(theirs.double(), weights, x[0])[0]
    assert_same_with_gradients(ours(x)[0], ours.classify(states), ours, x)


def test_pyramid_pools_a_window_its_halves_and_its_quarters(x):
    network = TemporalPyramid(4, 3, length=8).double()
    pooled = [
        torch.cat([part.amax(0) for n in (1, 2, 4) for part in w.chunk(n)]) for w in windows(x, 8)
    ]
    assert_same_with_gradients(network(x)[0], network.classify(torch.stack(pooled)), network, x)


def test_context_gating_scales_each_step_by_its_windows_gates(x):
    network = ContextGating(4, 3, length=6).double()
    gates = torch.stack([torch.sigmoid(network.gate(w.mean(0))) for w in windows(x, 6)])
    assert_same_with_gradients(network(x)[0], network.classify(gates * x[0]), network, x)


@pytest.mark.parametrize(("tied", "columns"), [(None, [0, 1, 2, 3]), (2, [0, 0, 1, 1])])
def test_convolution_weighs_every_feature_at_every_tap(x, tied, columns):
    layer = Convolution(4, 5, length=4, tied=tied)
    network = shaken(ConvNetwork(5, 3, [layer]))
    kernel = layer.conv.weight[:, columns]
    hidden = torch.stack([(kernel * w.T).sum((1, 2)) + layer.bias.flatten() for w in windows(x, 4)])
    assert_same_with_gradients(network(x)[0], network.classify(hidden.relu()), network, x)


def test_two_streams_learn_apart_and_are_averaged_in_use(x):
    rgb, flow = PerFrame(1, 3).double(), PerFrame(3, 3).double()
    apart = rgb.classify(x[..., :1]), flow.classify(x[..., 1:])
    fused = TwoStream(rgb, flow, 1)
    torch.testing.assert_close(fused(x), torch.stack(apart))
    torch.testing.assert_close(fused.eval()(x), (apart[0] + apart[1]) / 2)


@pytest.mark.parametrize("causal", [False, True])
def test_a_folded_block_equals_its_tgm_layer_followed_by_channel_mixing(x, causal):
    block = shaken(Block(4, TGM(1, FILTERS, 3, 2, causal=causal, dilation=2, combine="grouped")))
    here = block.norm(x)
    around = literal_layer(block.tgm, here.transpose(1, 2)[:, None], causal).permute(0, 3, 2, 1)
    mixed = block.mix(torch.cat([here[..., None], around], 3).flatten(2))
    assert_same_with_gradients(block(x, None), x + block.out(mixed.relu()), block, x)


def test_logits_have_one_shape_in_training_unless_each_stage_is_to_be_supervised():
    x = torch.zeros(2, 9, 8)
    assert MultiScaleTGM(8, 3)(x).shape == (2, 9, 3)
    assert MultiScaleTGM(8, 3, deep_supervision=True)(x).shape == (2, 2, 9, 3)
