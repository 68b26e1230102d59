import pytest
import torch
from torch.nn import functional as F

from whenwhere.nn import ConvLSTM2d, LightQRNN2d, QRNN2d
from whenwhere.nn.qrnn import Control

LAYERS = [QRNN2d, ConvLSTM2d, LightQRNN2d]


def stirred(kind):
    torch.manual_seed(0)
    layer = kind(channels=8).double().requires_grad_(False)
    for parameter in layer.parameters():
        parameter.normal_(std=0.2)
    return layer


@pytest.fixture
def x():
    return torch.randn(2, 6, 8, 5, 7, generator=torch.Generator().manual_seed(1)).double()


def over_two_frames(conv, previous, current):
    """Equation 1 as figure 3 draws it: a 3-D convolution that is two frames deep."""
    kernel = torch.stack(conv.weight.chunk(2, dim=1), dim=2)
    pair = torch.stack([previous, current], dim=2)
    return F.conv3d(pair, kernel, conv.bias, padding=(0, *conv.padding))[:, :, 0]


def test_qrnn_follows_equations_1_and_2(x):
    layer = stirred(QRNN2d)
    h = [torch.tanh(layer.first(x[:, 0]))]
    for t in range(1, 6):
        z = torch.tanh(over_two_frames(layer.gates.z, x[:, t - 1], x[:, t]))
        f = torch.sigmoid(over_two_frames(layer.gates.f, x[:, t - 1], x[:, t]))
        h.append(f * h[-1] + (1 - f) * z)
    y, state = layer(x, state=None)
    torch.testing.assert_close(y, torch.stack(h, dim=1))
    torch.testing.assert_close(state, (x[:, -1], h[-1]))


def test_convlstm_follows_equation_3(x):
    layer = stirred(ConvLSTM2d)
    gates = list(zip(layer.gates.weight.chunk(4), layer.gates.bias.chunk(4), strict=True))
    y, _ = layer(x)
    h = s = torch.zeros_like(x[:, 0])
    for t in range(6):
        i, f, o, c = (F.conv2d(torch.cat([x[:, t], h], 1), w, b, padding=1) for w, b in gates)
        s = torch.sigmoid(f) * s + torch.sigmoid(i) * torch.tanh(c)
        h = torch.sigmoid(o) * torch.tanh(s)
        torch.testing.assert_close(y[:, t], h)


def test_light_qrnn_pulls_its_input_towards_a_narrow_running_state(x):
    layer = stirred(LightQRNN2d)
    y, _ = layer(x)
    h = None
    for t in range(6):
        u = layer.narrow(x[:, t])
        pair = abs(layer.narrow(x[:, max(t - 1, 0)]) - u), u
        z = u + torch.tanh(over_two_frames(layer.gates.z, *pair))
        f = torch.sigmoid(over_two_frames(layer.gates.f, *pair))
        h = z if h is None else f * h + (1 - f) * z
        torch.testing.assert_close(y[:, t], x[:, t] + layer.widen(h - u))


def test_light_qrnn_starts_as_the_identity_and_can_leave_it(x):
    layer = LightQRNN2d(channels=8).double()
    y, _ = layer(x)
    assert torch.equal(y, x)
    y.square().sum().backward()
    assert layer.widen.weight.grad.abs().min() > 0


def test_light_qrnn_can_start_as_a_running_mean_of_some_of_a_heads_outputs():
    torch.manual_seed(0)
    layer, head, x = LightQRNN2d(64), torch.randn(9, 64), torch.randn(1, 6, 64, 3, 3)
    layer.start_as_mean(head, torch.arange(9) >= 5)
    plain, steadied = (torch.einsum("oc,btchw->tohw", head, y) for y in (x, layer(x)[0]))
    for t in range(1, 6):
        plain[t, 5:] = 0.8808 * plain[t - 1, 5:] + 0.1192 * plain[t, 5:]
    torch.testing.assert_close(steadied, plain, atol=1e-3, rtol=0)


def test_light_qrnn_does_not_drift_in_a_still_scene(x):
    y, _ = stirred(LightQRNN2d)(x[:, :1].expand(-1, 50, -1, -1, -1))
    torch.testing.assert_close(y[:, -1], y[:, 0])


@pytest.mark.parametrize("kind", LAYERS)
@pytest.mark.parametrize("lengths", [[1] * 6, [1, 5], [4, 2]])
def test_a_clip_in_chunks_equals_the_whole(kind, lengths, x):
    layer, state, parts = stirred(kind), None, []
    for chunk in x.split(lengths, dim=1):
        y, state = layer(chunk, state)
        parts.append(y)
    torch.testing.assert_close((torch.cat(parts, dim=1), state), layer(x))


@pytest.mark.parametrize("kind", LAYERS)
def test_a_fresh_step_ignores_the_state_it_is_given(kind, x):
    layer = stirred(kind)
    y, _ = layer.step(x[:, 0], layer(x)[1], fresh=torch.ones(1))
    torch.testing.assert_close(y, layer(x[:, :1])[0][:, 0])


@pytest.mark.parametrize("kind", [*LAYERS, Control])
def test_a_frame_reaches_later_frames_only_and_never_in_the_control(kind, x):
    layer, changed = stirred(kind), x.clone()
    changed[:, 2] += 1
    moved = (layer(x)[0] - layer(changed)[0]).abs().amax((0, 2, 3, 4)) > 1e-9
    assert moved.tolist() == [False, False, True] + [kind is not Control] * 3


def test_the_control_uses_as_many_weights_as_the_light_qrnn(x):
    control = stirred(Control).requires_grad_()
    control(x)[0].square().sum().backward()
    used = sum(int(parameter.grad.count_nonzero()) for parameter in control.parameters())
    assert used == sum(parameter.numel() for parameter in LightQRNN2d(8).parameters())


@pytest.mark.parametrize("kind", LAYERS)
@pytest.mark.parametrize("size", [2, 32, -1])
def test_a_kernel_that_would_change_the_maps_size_is_refused(kind, size):
    with pytest.raises(ValueError, match=f"`kernel_size` must be odd and positive, not {size}"):
        kind(16, size)
