"""The building blocks of YOLOv5. All take and return (N, C, H, W)."""

from collections.abc import Callable
from typing import cast

import torch
from torch import Tensor, nn

Activation = Callable[[], nn.Module]


def batch_norm(channels: int) -> nn.BatchNorm2d:
    return nn.BatchNorm2d(channels, eps=1e-3, momentum=0.03)


class Conv(nn.Module):
    """Convolution, batch norm and activation. The output is the input's size over `stride`."""

    def __init__(
        self, inputs: int, outputs: int, act: Activation, kernel: int = 1, stride: int = 1
    ) -> None:
        super().__init__()
        self.conv = nn.Conv2d(inputs, outputs, kernel, stride, (kernel - 1) // 2, bias=False)
        self.norm = batch_norm(outputs)
        self.act = act()

    def forward(self, x: Tensor) -> Tensor:
        y: Tensor = self.act(self.norm(self.conv(x)))
        return y


class Float32OnCpu(nn.Sequential):
    """On a CPU, a depthwise convolution that strides or learns is very slow in bfloat16."""

    def forward(self, x: Tensor) -> Tensor:
        conv = cast(nn.Conv2d, self[0])
        slow = conv.weight.requires_grad or (conv.stride != (1, 1) and x.requires_grad)
        if not (slow and torch.is_autocast_enabled("cpu")):
            return conv.forward(x)
        with torch.autocast("cpu", enabled=False):
            return conv.forward(x.float()).to(x.dtype)


class Focus(nn.Sequential):
    """Halve the size by moving each 2 x 2 patch into channels, then convolve."""

    def __init__(self, inputs: int, outputs: int, act: Activation) -> None:
        super().__init__(Conv(4 * inputs, outputs, act, kernel=3))

    def forward(self, x: Tensor) -> Tensor:
        phases = [x[..., row::2, column::2] for column in (0, 1) for row in (0, 1)]
        y: Tensor = self[0](torch.cat(phases, dim=1))
        return y


class Bottleneck(nn.Module):
    def __init__(self, channels: int, act: Activation, residual: bool) -> None:
        super().__init__()
        self.mix = Conv(channels, channels, act)
        self.spread = Conv(channels, channels, act, kernel=3)
        self.residual = residual

    def forward(self, x: Tensor) -> Tensor:
        y: Tensor = self.spread(self.mix(x))
        return x + y if self.residual else y


class BottleneckCSP(nn.Module):
    """The paper's cross-stage partial block: half the channels go round the bottlenecks."""

    def __init__(
        self, inputs: int, outputs: int, act: Activation, depth: int, residual: bool = True
    ) -> None:
        super().__init__()
        half = outputs // 2
        self.enter = Conv(inputs, half, act)
        self.blocks = nn.Sequential(*(Bottleneck(half, act, residual) for _ in range(depth)))
        self.leave = nn.Conv2d(half, half, 1, bias=False)
        self.bypass = nn.Conv2d(inputs, half, 1, bias=False)
        self.norm = batch_norm(outputs)
        self.act = nn.LeakyReLU(0.1)
        self.merge = Conv(outputs, outputs, act)

    def forward(self, x: Tensor) -> Tensor:
        both = torch.cat([self.leave(self.blocks(self.enter(x))), self.bypass(x)], dim=1)
        y: Tensor = self.merge(self.act(self.norm(both)))
        return y


class C3(nn.Module):
    """Today's cross-stage partial block, with three convolutions around the bottlenecks."""

    def __init__(
        self, inputs: int, outputs: int, act: Activation, depth: int, residual: bool = True
    ) -> None:
        super().__init__()
        half = outputs // 2
        self.enter = Conv(inputs, half, act)
        self.blocks = nn.Sequential(*(Bottleneck(half, act, residual) for _ in range(depth)))
        self.bypass = Conv(inputs, half, act)
        self.merge = Conv(outputs, outputs, act)

    def forward(self, x: Tensor) -> Tensor:
        y: Tensor = self.merge(torch.cat([self.blocks(self.enter(x)), self.bypass(x)], dim=1))
        return y


class SPP(nn.Module):
    """Spatial pyramid pooling: maxima over windows of 5, 9 and 13.

    Pooling by 5 three times gives the same numbers for less work, so this is SPPF as well.
    """

    def __init__(self, inputs: int, outputs: int, act: Activation) -> None:
        super().__init__()
        self.enter = Conv(inputs, outputs // 2, act)
        self.pool = nn.MaxPool2d(5, stride=1, padding=2)
        self.merge = Conv(2 * outputs, outputs, act)

    def forward(self, x: Tensor) -> Tensor:
        pyramid = [self.enter(x)]
        for _ in range(3):
            pyramid.append(self.pool(pyramid[-1]))
        y: Tensor = self.merge(torch.cat(pyramid, dim=1))
        return y
