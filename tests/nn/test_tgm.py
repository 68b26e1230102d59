import itertools

import pytest
import torch
from torch.nn import functional as F

from whenwhere.nn import TGM, SuperEvents, TGMNetwork, WithSuperEvents, tgm_network
from whenwhere.nn.baselines import PerFrame


@pytest.fixture(autouse=True)
def seeded():
    torch.manual_seed(0)


def shaken(module):
    for parameter in module.double().parameters():
        parameter.data += 0.5 * torch.randn_like(parameter)
    return module


def literal_kernel(layer, i, j):
    """Equations 1 to 4, one Gaussian and one tap at a time."""
    omega = layer.mixture[i, j if layer.combine in ("conv", "soft") else 0]
    if layer.basis == "free":
        return omega
    kernel = 0
    for m in range(len(omega)):
        if layer.basis == "random":
            bell = layer.filters[m]
        else:
            mu = (layer.length - 1) * (torch.tanh(layer.center[m]) + 1) / 2
            variance = torch.exp(layer.log_variance[m])
            taps = [torch.exp(-((tap - mu) ** 2) / (2 * variance)) for tap in range(layer.length)]
            bell = torch.stack(taps) / sum(taps)
        kernel = kernel + omega[m].exp() / omega.exp().sum() * bell
    return kernel


def literal_layer(layer, f, causal=False):
    """Equations 5 to 8, one pair of channels at a time."""
    left = layer.length - 1 if causal else (layer.length - 1) // 2

    def convolve(i, j):
        padded = F.pad(f[:, j], (left * layer.dilation, layer.length * layer.dilation))
        taps = enumerate(literal_kernel(layer, i, j))
        return sum(k * padded[..., tap * layer.dilation :][..., : f.shape[3]] for tap, k in taps)

    outputs = []
    for i in range(len(layer.mixture)):
        if layer.combine == "grouped":
            outputs.append(convolve(i, i if f.shape[1] > 1 else 0))
            continue
        w = layer.combination[i]
        w = w.exp() / w.exp().sum() if layer.combine == "soft" else w
        s = sum(w[j] * convolve(i, j) for j in range(f.shape[1]))
        outputs.append(s if layer.combine == "soft" else s.clamp(min=0))
    return torch.stack(outputs, 1)


def assert_same_with_gradients(ours, literal, module, x):
    torch.testing.assert_close(ours, literal)
    inputs = [x, *(parameter for parameter in module.parameters() if parameter.requires_grad)]
    direction = torch.randn_like(ours)
    gradients = [torch.autograd.grad(y, inputs, direction) for y in (ours, literal)]
    torch.testing.assert_close(*gradients)


@pytest.mark.parametrize(
    ("inputs", "length", "options"),
    [
        (2, 5, {}),
        (2, 4, {}),
        (1, 15, {}),
        (2, 4, {"causal": True}),
        (2, 3, {"dilation": 2}),
        (2, 5, {"combine": "soft"}),
        (2, 5, {"combine": "shared"}),
        (1, 5, {"combine": "grouped"}),
        (3, 5, {"combine": "grouped"}),
        (2, 5, {"basis": "fixed"}),
        (2, 5, {"basis": "random"}),
        (2, 5, {"basis": "free"}),
    ],
)
def test_layer_follows_the_papers_equations(inputs, length, options):
    layer = shaken(TGM(inputs, 3, length, 4, **options))
    x = torch.randn(2, inputs, 3, 9, dtype=torch.double, requires_grad=True)
    literal = literal_layer(layer, x, options.get("causal"))
    assert_same_with_gradients(layer(x), literal, layer, x)
    torch.testing.assert_close(layer.kernels()[2, -1], literal_kernel(layer, 2, -1))


@pytest.mark.parametrize(("depth", "pooled"), [(1, False), (3, False), (5, False), (3, True)])
def test_stack_and_classifier_follow_the_paper(depth, pooled, monkeypatch):
    monkeypatch.setattr(tgm_network, "FEATURES_AT_ONCE", 2)
    widths = [1, *[3] * (depth - 1), 2]
    layers = [TGM(a, b, 3, 2) for a, b in itertools.pairwise(widths)]
    network = shaken(TGMNetwork(5, 2, layers, pooled))
    for layer in layers:
        layer.combination.data += 1  # Or the ReLUs of so narrow a stack would let nothing through.
    x = torch.randn(2, 7, 5, dtype=torch.double, requires_grad=True)
    s = x.transpose(1, 2)[:, None]
    for layer in layers:
        s = literal_layer(layer, s)
    assert s.count_nonzero()
    if pooled:
        weight = torch.cat([network.classify.weight, network.direct.weight], 1)
        literal = torch.cat([s.amax(1).transpose(1, 2), x], 2) @ weight.T
    else:
        literal = torch.einsum("bkdt,kd->btk", s, network.classify.weight)
    assert_same_with_gradients(network(x), literal + network.classify.bias, network, x)


def test_the_papers_three_layers_have_the_weights_of_its_formula():
    layers = [TGM(1, 80, 5), TGM(80, 80, 5), TGM(80, 65, 5)]
    assert sum(p.numel() for layer in layers for p in layer.parameters()) == 198_656
    shapes = {name: p.shape for name, p in layers[2].named_parameters()}
    assert shapes == {
        "center": (16,),
        "log_variance": (16,),
        "mixture": (65, 80, 16),
        "combination": (65, 80),
    }


@pytest.mark.parametrize("basis", ["fixed", "random"])
def test_ablations_learn_only_their_mixtures(basis):
    learned = {n for n, p in TGM(2, 2, 5, basis=basis).named_parameters() if p.requires_grad}
    assert learned == {"mixture", "combination"}


@pytest.mark.parametrize("length", [1, 4])
def test_causal_steps_equal_the_whole_sequence(length):
    layer, x = TGM(2, 3, length, causal=True, dilation=2), torch.randn(2, 2, 3, 12)
    state, parts = None, []
    for part in x.split([1, 1, 7, 3], 3):
        y, state = layer.step(part, state)
        parts.append(y)
    torch.testing.assert_close(torch.cat(parts, 3), layer(x))
    with pytest.raises(ValueError, match="causal"):
        TGM(2, 3, 5).step(x)


@pytest.mark.parametrize("log_variance", [-30.0, -200.0])
def test_a_needle_thin_gaussian_stays_finite(log_variance):
    layer = TGM(1, 2, 15)
    layer.log_variance.data.fill_(log_variance)
    layer(torch.randn(1, 1, 2, 9)).sum().backward()
    torch.testing.assert_close(layer.kernels().sum(2), torch.ones(2, 1))
    assert all(parameter.grad.isfinite().all() for parameter in layer.parameters())


def literal_super_events(module, v):
    steps, events = len(v), []
    for attention in module.attention:
        event = 0
        for m, share in enumerate(attention.exp() / attention.exp().sum()):
            pooled = []
            for center, width in zip(module.center[m], module.width[m], strict=True):
                x = (steps - 1) * (torch.tanh(center) + 1) / 2
                gamma = torch.exp(1 - 2 * torch.tanh(width).abs())
                f = [1 / (torch.pi * gamma * (1 + ((t - x) / gamma) ** 2)) for t in range(steps)]
                pooled.append(sum(f[t] / sum(f) * v[t] for t in range(steps)))
            event = event + share * torch.cat(pooled)
        events.append(event)
    return torch.stack(events)


def test_super_events_follow_their_equations():
    module = shaken(SuperEvents(classes=2, sets=2))
    x = torch.randn(1, 6, 4, dtype=torch.double, requires_grad=True)
    assert_same_with_gradients(module(x)[0], literal_super_events(module, x[0]), module, x)


def test_super_events_are_concatenated_to_every_step():
    joined = shaken(WithSuperEvents(PerFrame(4, 2), 4, 2))
    x = torch.randn(1, 6, 4, dtype=torch.double, requires_grad=True)
    events, linear = literal_super_events(joined.events, x[0]), joined.network.classify
    weights = torch.cat([linear.weight, joined.weight], 1)
    rows = [(torch.cat([step.expand(2, 4), events], 1) * weights).sum(1) for step in x[0]]
    assert_same_with_gradients(joined(x)[0], torch.stack(rows) + linear.bias, joined, x)
