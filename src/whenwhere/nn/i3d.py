"""I3D: Inception V1 inflated to three dimensions (Carreira and Zisserman, 2017)."""

from collections import OrderedDict

import torch
from torch import Tensor, nn
from torch.nn import functional as F

Shape = tuple[int, int, int]


class Unit(nn.Module):
    """Convolution, batch norm and ReLU. Padding is TensorFlow's, with the odd cell at the end."""

    def __init__(self, inputs: int, outputs: int, kernel: int = 1, stride: int = 1) -> None:
        super().__init__()
        self.odd = (kernel - stride) % 2
        self.conv3d = nn.Conv3d(inputs, outputs, kernel, stride, (kernel - stride) // 2, bias=False)
        self.bn = nn.BatchNorm3d(outputs, eps=0.001)

    def forward(self, x: Tensor) -> Tensor:
        return F.relu(self.bn(self.conv3d(F.pad(x, (0, 1) * 3) if self.odd else x)))


class Mixed(nn.Module):
    """Four branches side by side. `widths` are those of their six units, in order."""

    def __init__(self, inputs: int, *widths: int) -> None:
        super().__init__()
        self.b0 = Unit(inputs, widths[0])
        self.b1a, self.b1b = Unit(inputs, widths[1]), Unit(widths[1], widths[2], 3)
        self.b2a, self.b2b = Unit(inputs, widths[3]), Unit(widths[3], widths[4], 3)
        self.b3b = Unit(inputs, widths[5])

    def forward(self, x: Tensor) -> Tensor:
        pooled = F.max_pool3d(x, 3, 1, 1)
        branches = self.b0(x), self.b1b(self.b1a(x)), self.b2b(self.b2a(x)), self.b3b(pooled)
        return torch.cat(branches, 1)


class I3D(nn.Sequential):
    """Video (B, C, T, H, W) from -1 to 1, to features (B, T / 8, 1024) that each span 99 frames.

    T is a multiple of 8, and H and W of 32. Layers are named as in the public Kinetics and Charades
    checkpoints, whose classifier, `logits`, is left out.
    """

    def __init__(self, channels: int = 3) -> None:
        super().__init__(
            OrderedDict(
                Conv3d_1a_7x7=Unit(channels, 64, 7, 2),
                MaxPool3d_2a_3x3=_pool((1, 3, 3), (1, 2, 2)),
                Conv3d_2b_1x1=Unit(64, 64),
                Conv3d_2c_3x3=Unit(64, 192, 3),
                MaxPool3d_3a_3x3=_pool((1, 3, 3), (1, 2, 2)),
                Mixed_3b=Mixed(192, 64, 96, 128, 16, 32, 32),
                Mixed_3c=Mixed(256, 128, 128, 192, 32, 96, 64),
                MaxPool3d_4a_3x3=_pool((3, 3, 3), (2, 2, 2)),
                Mixed_4b=Mixed(480, 192, 96, 208, 16, 48, 64),
                Mixed_4c=Mixed(512, 160, 112, 224, 24, 64, 64),
                Mixed_4d=Mixed(512, 128, 128, 256, 24, 64, 64),
                Mixed_4e=Mixed(512, 112, 144, 288, 32, 64, 64),
                Mixed_4f=Mixed(528, 256, 160, 320, 32, 128, 128),
                MaxPool3d_5a_2x2=_pool((2, 2, 2), (2, 2, 2)),
                Mixed_5b=Mixed(832, 256, 160, 320, 32, 128, 128),
                Mixed_5c=Mixed(832, 384, 192, 384, 48, 128, 128),
            )
        )

    def forward(self, input: Tensor) -> Tensor:
        for layer in self:
            input = layer(input)
        return input.mean((3, 4)).transpose(1, 2)


def _pool(kernel: Shape, stride: Shape) -> nn.Module:
    return nn.MaxPool3d(kernel, stride, ceil_mode=True)
