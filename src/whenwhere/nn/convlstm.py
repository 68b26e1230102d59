"""The convolutional LSTM (Shi et al. 2015), as TYolov5 uses it in section 3.1.2."""

import torch
from torch import Tensor

from whenwhere.nn.temporal import State, Temporal, same_conv


class ConvLSTM2d(Temporal):
    """Eq. 3, with a tanh candidate and no attention. Its state is `h` and the memory `s`."""

    def __init__(self, channels: int, kernel_size: int = 3) -> None:
        super().__init__()
        self.gates = same_conv(2 * channels, 4 * channels, kernel_size)
        self.state_channels = (channels, channels)

    def forward(self, x: Tensor, state: State | None = None) -> tuple[Tensor, State]:
        state = state or (torch.zeros_like(x[:, 0]),) * 2
        outputs = []
        for x_t in x.unbind(1):
            state = self._cell(x_t, *state)
            outputs.append(state[0])
        return torch.stack(outputs, dim=1), state

    def step(self, x: Tensor, state: State, fresh: Tensor) -> tuple[Tensor, State]:
        state = self._cell(x, *(part * (1 - fresh) for part in state))
        return state[0], state

    def _cell(self, x: Tensor, h: Tensor, s: Tensor) -> State:
        i, f, o, c = self.gates(torch.cat([x, h], dim=1)).split(self.state_channels[0], dim=1)
        s = f.sigmoid() * s + i.sigmoid() * c.tanh()
        return o.sigmoid() * s.tanh(), s
