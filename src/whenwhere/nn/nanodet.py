"""NanoDet-m's backbone and neck (Lyu 2020), as a trunk that can start from its COCO weights.

Widths are rounded up to powers of two, which costs a CPU's vector units next to nothing.
"""

from functools import partial
from itertools import pairwise

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from whenwhere.nn.blocks import Conv, Float32OnCpu, batch_norm

STEM, WIDTHS, UNITS = 24, (128, 256, 512), (3, 7, 3)
NECK = 96
Leaky = partial(nn.LeakyReLU, 0.1, inplace=True)


def _depthwise(channels: int, stride: int = 1) -> nn.Sequential:
    conv = nn.Conv2d(channels, channels, 3, stride, 1, groups=channels, bias=False)
    return nn.Sequential(Float32OnCpu(conv), batch_norm(channels))


def _unit(inputs: int, outputs: int, stride: int = 1) -> nn.Sequential:
    enter, leave = Conv(inputs, outputs, Leaky), Conv(outputs, outputs, Leaky)
    return nn.Sequential(enter, _depthwise(outputs, stride), leave)


class ShuffleStage(nn.Module):
    """A stage of ShuffleNetV2 (Ma et al. 2018), which halves the size.

    Its channel shuffles amount to each unit taking half of what is left of every earlier output.
    Written that way, it spares OpenVINO two fifths of the network's time.
    """

    def __init__(self, inputs: int, outputs: int, units: int) -> None:
        super().__init__()
        half = outputs // 2
        self.side = nn.Sequential(_depthwise(inputs, 2), Conv(inputs, half, Leaky))
        self.main = _unit(inputs, half, 2)
        self.units = nn.ModuleList(_unit(half, half) for _ in range(units))

    def forward(self, x: Tensor) -> Tensor:
        parts = [self.side(x), self.main(x)]
        for unit in self.units:
            # A width that is a plain number exports as one split, not as arithmetic on shapes.
            halves = [torch.split(part, int(part.shape[1]) // 2, dim=1) for part in parts]
            parts = [*(left for left, _ in halves), unit(_join([taken for _, taken in halves]))]
        return _join(parts)


def _join(parts: list[Tensor]) -> Tensor:
    return torch.cat(parts, dim=1).contiguous(memory_format=torch.channels_last)


class ShuffleBackbone(nn.Module):
    """Features at the three strides."""

    channels = WIDTHS

    def __init__(self) -> None:
        super().__init__()
        self.stem = nn.Sequential(Conv(3, STEM, Leaky, 3, stride=2), nn.MaxPool2d(3, 2, 1))
        plan = zip(pairwise((STEM, *WIDTHS)), UNITS, strict=True)
        self.low, self.mid, self.high = (ShuffleStage(*widths, units) for widths, units in plan)

    def forward(self, images: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        low = self.low(self.stem(images))
        mid = self.mid(low)
        return low, mid, self.high(mid)

    def freeze_basics(self) -> None:
        """Stop training the stem: few weights, but much time."""
        self.stem.requires_grad_(False)


class AddingNeck(nn.Module):
    """A PANet that only resizes and adds, then two separable convolutions on each level."""

    channels = (NECK,) * len(WIDTHS)

    def __init__(self) -> None:
        super().__init__()
        self.laterals = nn.ModuleList(nn.Conv2d(width, NECK, 1) for width in WIDTHS)
        self.towers = nn.ModuleList(nn.Sequential(_separable(), _separable()) for _ in WIDTHS)

    def forward(self, *features: Tensor) -> tuple[Tensor, ...]:
        low, mid, high = (conv(x) for conv, x in zip(self.laterals, features, strict=True))
        mid = mid + F.interpolate(high, scale_factor=2.0, mode="bilinear")
        low = low + F.interpolate(mid, scale_factor=2.0, mode="bilinear")
        mid = mid + F.avg_pool2d(low, 2)
        high = high + F.avg_pool2d(mid, 2)
        return tuple(tower(x) for tower, x in zip(self.towers, (low, mid, high), strict=True))


def _separable() -> nn.Sequential:
    return nn.Sequential(_depthwise(NECK), Leaky(), Conv(NECK, NECK, Leaky))
