"""The network that a design describes, with what it needs before and after."""

import bisect
import math

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional as F

from whenwhere.errors import InputError
from whenwhere.models.activities import Design
from whenwhere.nn import baselines
from whenwhere.nn.multiscale import MultiScaleTGM
from whenwhere.nn.padding import Reach
from whenwhere.nn.super_events import WithSuperEvents
from whenwhere.nn.tgm import TGM
from whenwhere.nn.tgm_network import TGMNetwork
from whenwhere.nn.two_stream import TwoStream
from whenwhere.records import Floats
from whenwhere.train.activities.batches import Batch
from whenwhere.train.activities.statistics import Statistics


class ActivityNetwork(nn.Module):
    """Raw features to scores. By our method, exclusive classes compete in a softmax."""

    def __init__(
        self, design: Design, streams: tuple[int, ...], classes: int, exclusive: bool, causal: bool
    ) -> None:
        super().__init__()
        self.softmax = exclusive and design.method == "ours"
        bodies = [_body(design, width, classes, self.softmax, causal) for width in streams]
        if design.super_events and not causal:
            bodies = [WithSuperEvents(b, w, classes) for b, w in zip(bodies, streams, strict=True)]
        self.body = TwoStream(bodies[0], bodies[1], streams[0]) if streams[1:] else bodies[0]
        self.mean = nn.Buffer(torch.zeros(sum(streams)))
        self.deviation = nn.Buffer(torch.ones(sum(streams)))
        self.prior = nn.Buffer(torch.zeros(classes))

    @property
    def reach(self) -> Reach | None:
        reach = self.body.reach
        return reach if isinstance(reach, tuple) else None

    @property
    def size(self) -> int:
        return sum(each.numel() for each in self.parameters() if each.requires_grad)

    def adapt(self, statistics: Statistics) -> None:
        """Standardise the features, and start each class at its own frequency."""
        self.mean.copy_(torch.from_numpy(statistics.mean))
        self.deviation.copy_(torch.from_numpy(statistics.deviation))
        frequency = torch.from_numpy(statistics.frequency)
        rest = (1 - frequency.sum()).clamp(min=0.01) if self.softmax else 1 - frequency
        self.prior.copy_((frequency / rest).log())

    def forward(self, features: Tensor, mask: Tensor | None = None) -> Tensor:
        """Scores (B, T, K) or, in training, the logits that `loss` takes."""
        logits: Tensor = self.body((features - self.mean) / self.deviation, mask) + self.prior
        if self.training:
            return logits
        return F.pad(logits, (0, 1)).softmax(2)[..., :-1] if self.softmax else logits.sigmoid()

    def loss(self, logits: Tensor, batch: Batch) -> Tensor:
        """Cross-entropy over the known steps (eq. 9), for each stage and stream alike."""
        targets = batch.targets.float()
        if self.softmax:
            # The background's logit is 0. Two brief activities that share a step split it.
            shares = targets / targets.sum(2, keepdim=True).clamp(min=1)
            losses = F.pad(logits, (0, 1)).logsumexp(-1) - (shares * logits).sum(-1)
        else:
            losses = (F.softplus(logits) - targets * logits).sum(-1)
        return (losses * batch.known).sum((-2, -1)).mean() / batch.known.sum().clamp(min=1)

    @torch.no_grad()
    def score(self, rows: Floats) -> Floats:
        return np.asarray(self(torch.from_numpy(rows).to(self.mean.device)[None])[0].cpu())


def _body(design: Design, width: int, classes: int, exclusive: bool, causal: bool) -> nn.Module:
    def tgm(inputs: int, outputs: int) -> TGM:
        shape = inputs, outputs, design.length, design.gaussians
        return TGM(*shape, causal=causal, combine=design.combine, basis=design.basis)

    match design.kind:
        case "multiscale":
            widest = design.dilation or 1
            scales = np.geomspace(1, widest, design.layers).round().astype(int).tolist()
            # With features in view for long, a network learns the training videos by heart.
            near = scales[:1] + [d for d in scales[1:] if 12 * d <= widest]
            return MultiScaleTGM(
                width,
                classes,
                [near, *[scales] * (design.stages - 1)] if design.stages > 1 else [scales],
                channels=design.channels or min(max(16 * math.ceil(classes / 16), 48), 128),
                length=design.length,
                gaussians=design.gaussians,
                exclusive=exclusive,
                causal=causal,
                basis=design.basis,
                deep_supervision=True,
            )
        case "tgm":
            hidden = design.channels or 80
            last = hidden if design.pooled else classes
            inner = [last if design.combine == "grouped" else hidden] * (design.layers - 1)
            layers = list(map(tgm, [1, *inner], [*inner, last]))
            return TGMNetwork(width, classes, layers, design.pooled)
        case "conv":
            channels = design.channels or width
            inputs = [width] + [channels] * (design.layers - 1)
            if design.combine == "grouped" and channels != width:
                raise InputError(f"`set` combine=grouped needs channels={width}, one a feature")
            if design.basis != "free":
                return baselines.ConvNetwork(channels, classes, [tgm(n, channels) for n in inputs])
            each = (design.weights or 0) / (design.layers * channels * design.length)
            tied = max(round(each), 1) if design.weights else max(inputs)
            convolutions = [
                baselines.Convolution(n, channels, design.length, causal, min(tied, n))
                for n in inputs
            ]
            return baselines.ConvNetwork(channels, classes, convolutions)
        case "lstm":
            hidden = design.channels or 512
            if design.weights:
                sizes = range(1, design.weights)
                hidden = bisect.bisect(sizes, design.weights, key=lambda h: 8 * h * (width + h + 2))
            return baselines.BiLSTM(width, classes, max(hidden, 1))
        case "pyramid":
            return baselines.TemporalPyramid(width, classes, design.length, causal)
        case "gating":
            return baselines.ContextGating(width, classes, design.length, causal)
        case "frame":
            return baselines.PerFrame(width, classes)
