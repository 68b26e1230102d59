"""Quasi-recurrent layers over video (TYolov5, section 3.1.1 and figure 3).

The gates see only the input, never the state, so one convolution serves all frames of a clip.
"""

import torch
from torch import Tensor, nn

from whenwhere.nn.temporal import State, Temporal, per_frame, same_conv

MEAN_LOGIT = 2.0  # A forget gate that averages over about eight frames.


def blend(new: Tensor, old: Tensor, keep: Tensor) -> Tensor:
    # `torch.lerp` exports as two formulas and a choice between them, which runs slower.
    return new + keep * (old - new)


def f_pool(z: Tensor, f: Tensor, h: Tensor) -> Tensor:
    """Blend candidates into a running state (eq. 2).

    `z` and `f` are (B, T, C, H, W), and `h` is the state before the first step.
    """
    states = []
    for z_t, f_t in zip(z.unbind(1), f.unbind(1), strict=True):
        h = blend(z_t, h, f_t)
        states.append(h)
    return torch.stack(states, dim=1)


class Gates(nn.Module):
    """The candidate `z` and the forget gate `f`, from the previous input and this one (eq. 1).

    The figure's 3-D convolution spans two frames, so it is a 2-D one over both frames' channels.
    """

    def __init__(self, channels: int, z_kernel: int, f_kernel: int) -> None:
        super().__init__()
        self.z = same_conv(2 * channels, channels, z_kernel)
        self.f = same_conv(2 * channels, channels, f_kernel)

    def forward(self, previous: Tensor, x: Tensor) -> tuple[Tensor, Tensor]:
        pair = torch.cat([previous, x], dim=1)
        return self.z(pair).tanh(), self.f(pair).sigmoid()

    def of_clip(self, previous: Tensor, x: Tensor) -> tuple[Tensor, Tensor]:
        """The same for all frames of clips (B, T, C, H, W) at once."""
        z, f = self(previous.flatten(0, 1), x.flatten(0, 1))
        return z.unflatten(0, x.shape[:2]), f.unflatten(0, x.shape[:2])


class QRNN2d(Temporal):
    """The paper's QRNN. Its state is the previous input and `h`."""

    def __init__(self, channels: int, kernel_size: int = 3) -> None:
        super().__init__()
        self.first = same_conv(channels, channels, kernel_size)
        self.gates = Gates(channels, kernel_size, kernel_size)
        self.state_channels = (channels, channels)

    def forward(self, x: Tensor, state: State | None = None) -> tuple[Tensor, State]:
        if state is None:
            h = self.first(x[:, :1].flatten(0, 1)).tanh()[:, None]
            if x.shape[1] > 1:
                rest = f_pool(*self.gates.of_clip(x[:, :-1], x[:, 1:]), h[:, 0])
                h = torch.cat([h, rest], dim=1)
        else:
            h = f_pool(*self.gates.of_clip(_before(state[0], x), x), state[1])
        return h, (x[:, -1], h[:, -1])

    def step(self, x: Tensor, state: State, fresh: Tensor) -> tuple[Tensor, State]:
        previous, h = state
        z, f = self.gates(previous, x)
        h = blend(blend(z, h, f), self.first(x).tanh(), fresh)
        return h, (x, h)


class LightQRNN2d(Temporal):
    """A narrow QRNN that steadies its input. It starts as the identity.

    The candidate is the narrowed input itself with a correction, and what is added to the input is
    how far `h` differs from that. So the layer pulls features towards their recent past, which the
    head can already read. Its gates see how much each feature has just changed.

    Its state is the previous input, as narrowed, and `h`. A first frame counts as having always
    been there, so a still scene gives the same output on every frame.
    """

    def __init__(self, channels: int, kernel_size: int = 3) -> None:
        super().__init__()
        # With a quarter of the channels and a wide forget gate, it adds a fifth to a nano's time.
        hidden = max(channels // 8, min(channels, 16))
        self.narrow = nn.Conv2d(channels, hidden, 1, bias=False)
        self.gates = Gates(hidden, kernel_size, 1)
        self.widen = nn.Conv2d(hidden, channels, 1, bias=False)
        nn.init.zeros_(self.widen.weight)
        self.gates.z.weight.data *= 0.1
        # Short clips can teach a gate to forget, but hardly to remember for longer than they last.
        self.gates.f.bias = nn.Parameter(torch.full((hidden,), 3.0))
        self.state_channels = (hidden, hidden)

    def forward(self, x: Tensor, state: State | None = None) -> tuple[Tensor, State]:
        u = per_frame(self.narrow, x)
        change = (_before(u[:, 0] if state is None else state[0], u) - u).abs()
        correction, f = self.gates.of_clip(change, u)
        z = u + correction
        h = f_pool(z, f, z[:, 0] if state is None else state[1])
        return x + per_frame(self.widen, h - u), (u[:, -1], h[:, -1])

    def step(self, x: Tensor, state: State, fresh: Tensor) -> tuple[Tensor, State]:
        (previous, h), kept = state, 1 - fresh
        u = self.narrow(x)
        correction, f = self.gates((previous - u).abs() * kept, u)
        h = blend(u + correction, h, f * kept)
        return x + self.widen(h - u), (u, h)

    @torch.no_grad()
    def start_as_mean(self, head: Tensor, rows: Tensor) -> None:
        """Let a new layer begin as a running mean of some outputs of the linear `head` after it.

        `head` is (outputs, channels), and `rows` says which to steady. The others stay as they are.
        From the identity, it would take thousands of steps to find these few directions.
        """
        left, scales, right = torch.linalg.svd(head[rows], full_matrices=False)
        used = min(len(scales), 3 * self.state_channels[0] // 4)
        back = torch.linalg.pinv(head, rtol=0.01)[:, rows] @ (left * scales)
        self.narrow.weight[:used, :, 0, 0] = right[:used]
        self.widen.weight[:, :used, 0, 0] = back[:, :used]
        for gate, bias in (self.gates.z, 0), (self.gates.f, MEAN_LOGIT):
            assert gate.bias is not None
            gate.weight[:used], gate.bias[:used] = 0, bias


class Control(LightQRNN2d):
    """The light QRNN cut off from earlier frames: as many weights, but no memory."""

    def __init__(self, channels: int) -> None:
        super().__init__(channels)
        self.state_channels = ()

    def forward(self, x: Tensor, state: State | None = None) -> tuple[Tensor, State]:
        return per_frame(self._alone, x), ()

    def step(self, x: Tensor, state: State, fresh: Tensor) -> tuple[Tensor, State]:
        return self._alone(x), ()

    def _alone(self, x: Tensor) -> Tensor:
        u = self.narrow(x)
        # With no change to see and nothing to keep, all weights still get work to do.
        correction, f = self.gates(u.abs(), u)
        y: Tensor = x + self.widen(f * (u + correction))
        return y


def _before(previous: Tensor, x: Tensor) -> Tensor:
    """The frame before each of clips `x` (B, T, C, H, W), which follow the frames `previous`."""
    return torch.cat([previous[:, None], x[:, :-1]], dim=1)
