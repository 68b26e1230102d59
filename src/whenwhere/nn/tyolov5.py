"""TYolov5 (Duran-Vega et al. 2021, figure 2): backbone, neck, temporal modules and head."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from whenwhere.nn.blocks import C3, SPP, Activation, BottleneckCSP, Conv, Float32OnCpu, Focus
from whenwhere.nn.convlstm import ConvLSTM2d
from whenwhere.nn.nanodet import AddingNeck, ShuffleBackbone
from whenwhere.nn.qrnn import Control, LightQRNN2d, QRNN2d
from whenwhere.nn.score_qrnn import ScoreControl, ScoreQRNN2d
from whenwhere.nn.temporal import State, Temporal

STRIDES = (8, 16, 32)


class Scale(NamedTuple):
    """The stem's channels, and the bottlenecks in the shallowest block."""

    width: int
    depth: int


class Trunk(NamedTuple):
    """The kinds of layer that one generation of YOLOv5 is made of."""

    block: type[BottleneckCSP] | type[C3]
    act: Activation
    focus: bool


SCALES = {
    "nano": Scale(16, 1),
    "small": Scale(32, 1),
    "medium": Scale(48, 2),
    "large": Scale(64, 3),
    "xlarge": Scale(80, 4),
}
TRUNKS = {
    "paper": Trunk(BottleneckCSP, nn.Hardswish, focus=True),  # YOLOv5 v3
    "interim": Trunk(C3, nn.SiLU, focus=True),  # v4 and v5
    "modern": Trunk(C3, nn.SiLU, focus=False),  # v6 and v7
}
TEMPORALS: dict[str, Callable[[int], Temporal]] = {
    "none": lambda channels: Temporal(),
    "qrnn": QRNN2d,
    "convlstm": ConvLSTM2d,
    "light": LightQRNN2d,
    "control": Control,
}
AFTER_HEAD = {"score": ScoreQRNN2d, "score-control": ScoreControl}


class Backbone(nn.Module):
    """Features at the three strides."""

    def __init__(self, scale: Scale, trunk: Trunk) -> None:
        super().__init__()
        (c, n), (block, act, focus) = scale, trunk
        halve = partial(Conv, act=act, kernel=3, stride=2)
        self.low = nn.Sequential(
            Focus(3, c, act) if focus else Conv(3, c, act, kernel=6, stride=2),
            halve(c, 2 * c),
            block(2 * c, 2 * c, act, n),
            halve(2 * c, 4 * c),
            block(4 * c, 4 * c, act, 3 * n if focus else 2 * n),
        )
        self.mid = nn.Sequential(halve(4 * c, 8 * c), block(8 * c, 8 * c, act, 3 * n))
        pool, last = SPP(16 * c, 16 * c, act), block(16 * c, 16 * c, act, n, residual=not focus)
        self.high = nn.Sequential(halve(8 * c, 16 * c), *((pool, last) if focus else (last, pool)))
        self.channels = (4 * c, 8 * c, 16 * c)

    def forward(self, images: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        low = self.low(images)
        mid = self.mid(low)
        return low, mid, self.high(mid)


class TimmBackbone(nn.Module):
    """One of timm's image classifiers in the backbone's place, cut short and ending in SPP."""

    mean: Tensor
    std: Tensor

    def __init__(self, name: str, pretrained: bool, scale: Scale, trunk: Trunk) -> None:
        import timm

        super().__init__()
        self.body = timm.create_model(
            name, pretrained, features_only=True, out_indices=(-3, -2, -1)
        )
        if tuple(self.body.feature_info.reduction()) != STRIDES:
            raise ValueError(f"{name} has no features at strides {STRIDES}")
        for path, layer in list(self.body.named_modules()):
            if isinstance(layer, nn.Conv2d) and layer.groups > 1:
                self.body.set_submodule(path, Float32OnCpu(layer))
            elif isinstance(layer, nn.BatchNorm2d):
                # Some channels are all but dead. A smaller epsilon lets them explode on waking.
                layer.eps = max(layer.eps, 1e-3)
        for statistic in ("mean", "std"):
            values = torch.tensor(self.body.pretrained_cfg[statistic])
            self.register_buffer(statistic, values.view(3, 1, 1))
        low, mid, high = self.body.feature_info.channels()
        self.pool = SPP(high, 16 * scale.width, trunk.act)
        self.channels = (low, mid, 16 * scale.width)

    def forward(self, images: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        low, mid, high = self.body((images - self.mean) / self.std)
        return low, mid, self.pool(high)

    def freeze_basics(self) -> None:
        """Stop training the finest stages and the depthwise filters: few weights, but much time."""
        last = self.body.feature_info.info[-4]["module"]
        names = [name for name, _ in self.body.named_parameters()]
        count = max(i for i, name in enumerate(names, 1) if name.startswith(f"{last}."))
        for parameter in islice(self.body.parameters(), count):
            parameter.requires_grad_(False)
        for layer in self.body.modules():
            if isinstance(layer, Float32OnCpu):
                layer.requires_grad_(False)


class Neck(nn.Module):
    """PANet: meaning flows down to the fine maps, then detail flows back up."""

    def __init__(self, inputs: Sequence[int], scale: Scale, trunk: Trunk) -> None:
        super().__init__()
        (low, mid, high), c, act = inputs, 4 * scale.width, trunk.act
        block = partial(trunk.block, act=act, depth=scale.depth, residual=False)
        self.from_high = Conv(high, 2 * c, act)
        self.down_mid = block(2 * c + mid, 2 * c)
        self.from_mid = Conv(2 * c, c, act)
        self.down_low = block(c + low, c)
        self.to_mid = Conv(c, c, act, kernel=3, stride=2)
        self.up_mid = block(2 * c, 2 * c)
        self.to_high = Conv(2 * c, 2 * c, act, kernel=3, stride=2)
        self.up_high = block(4 * c, 4 * c)
        self.channels = (c, 2 * c, 4 * c)

    def forward(self, low: Tensor, mid: Tensor, high: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        high = self.from_high(high)
        mid = self.from_mid(self.down_mid(torch.cat([_double(high), mid], dim=1)))
        low = self.down_low(torch.cat([_double(mid), low], dim=1))
        mid = self.up_mid(torch.cat([self.to_mid(low), mid], dim=1))
        high = self.up_high(torch.cat([self.to_high(mid), high], dim=1))
        return low, mid, high


def _double(x: Tensor) -> Tensor:
    return F.interpolate(x, scale_factor=2.0)


class Head(nn.Module):
    """For each cell and anchor, the logits of x, y, width, height, objectness and each class."""

    def __init__(self, channels: int, anchors: int, classes: int) -> None:
        super().__init__()
        self.conv = nn.Conv2d(channels, anchors * (5 + classes), 1)
        # Few anchors hold an object. Starting from that belief spares the first steps a huge loss.
        prior = [0.0] * 4 + [math.log(0.005)] + [-math.log(classes)] * classes
        self.conv.bias = nn.Parameter(torch.tensor(prior * anchors))

    def forward(self, x: Tensor) -> Tensor:
        y: Tensor = self.conv(x).permute(0, 2, 3, 1)
        return y


def _trunk(
    scale: str, trunk: str, timm_name: str | None, pretrained: bool
) -> tuple[Backbone | TimmBackbone | ShuffleBackbone, Neck | AddingNeck]:
    if trunk == "nanodet":
        return ShuffleBackbone(), AddingNeck()
    plan = SCALES[scale], TRUNKS[trunk]
    backbone = TimmBackbone(timm_name, pretrained, *plan) if timm_name else Backbone(*plan)
    return backbone, Neck(backbone.channels, *plan)


class TYolov5(nn.Module):
    """The detector. Pixels are RGB from 0 to 1, with sides that are multiples of 32.

    `scale`, `trunk` and `temporal` are keys of `SCALES`, `TRUNKS` and `TEMPORALS` or `AFTER_HEAD`.
    `backbone` names a timm model to use instead of YOLOv5's own, which `pretrained` downloads. The
    trunk `nanodet` has one scale and its own backbone.
    """

    def __init__(
        self,
        classes: int,
        scale: str = "nano",
        trunk: str = "modern",
        temporal: str = "light",
        *,
        anchors: int = 3,
        backbone: str | None = None,
        pretrained: bool = False,
    ) -> None:
        super().__init__()
        self.backbone, self.neck = _trunk(scale, trunk, backbone, pretrained)
        make = TEMPORALS.get(temporal) or partial(AFTER_HEAD[temporal], anchors=anchors)
        memories = [make(channels) for channels in self.neck.channels]
        if temporal in AFTER_HEAD:
            # Large things move many cells between frames, so held scores would trail behind them.
            memories[-1] = Temporal()
        self.temporal = nn.ModuleList(memories)
        self.heads = nn.ModuleList(Head(c, anchors, classes) for c in self.neck.channels)
        self.state_channels = [memory.state_channels for memory in memories]

    def forward(self, clips: Tensor, state: State | None = None) -> tuple[list[Tensor], State]:
        """From (B, T, 3, H, W) to a map (B, T, H / s, W / s, anchors * (5 + classes)) a stride."""
        features = self.neck(*self.backbone(clips.flatten(0, 1)))
        states = self._by_level(state) if state else [None] * len(STRIDES)
        maps, carried = [], list[Tensor]()
        for x, memory, head, before in zip(
            features, self.temporal, self.heads, states, strict=True
        ):
            assert isinstance(memory, Temporal)
            y, after = memory.maps(x.unflatten(0, clips.shape[:2]), head, before)
            maps.append(y)
            carried += after
        return maps, tuple(carried)

    def step(self, images: Tensor, state: State, fresh: Tensor) -> tuple[list[Tensor], State]:
        """The same for one frame (B, 3, H, W). See `Temporal.step`."""
        features = self.neck(*self.backbone(images))
        states = self._by_level(state)
        maps, carried = [], list[Tensor]()
        for x, memory, head, before in zip(
            features, self.temporal, self.heads, states, strict=True
        ):
            assert isinstance(memory, Temporal)
            y, after = memory.step_map(x, head, before, fresh)
            maps.append(y)
            carried += after
        return maps, tuple(carried)

    def _by_level(self, state: State) -> Sequence[State]:
        tensors = iter(state)
        return [tuple(islice(tensors, len(channels))) for channels in self.state_channels]
