"""Our default activity network: residual TGM blocks at several time scales, then refinement."""

from collections.abc import Sequence
from functools import partial

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from whenwhere.nn.padding import blank, chain, convolve
from whenwhere.nn.tgm import TGM, Basis

FILTERS = 4


class Block(nn.Module):
    """Look along time with a few Gaussian mixtures, mix what they saw, and add it to the input."""

    def __init__(self, channels: int, tgm: TGM) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(channels)
        self.tgm = tgm
        self.mix = nn.Linear(channels * (FILTERS + 1), channels)
        self.out = nn.Linear(channels, channels)
        self.now = nn.Buffer(
            torch.eye(tgm.length)[None, tgm.reach[0] // tgm.dilation], persistent=False
        )

    def forward(self, x: Tensor, mask: Tensor | None) -> Tensor:
        # Filtering each channel and then mixing them all is one convolution, which is quicker.
        filters = torch.cat([self.now, self.tgm.kernels()[:, 0]])
        weight = self.mix.weight.reshape(self.mix.out_features, -1, FILTERS + 1) @ filters
        seen = blank(self.norm(x), mask).transpose(1, 2)[:, :, None]
        mixed = convolve(seen, weight, self.tgm.reach, self.tgm.dilation)[:, :, 0].transpose(1, 2)
        change: Tensor = self.out((mixed + self.mix.bias.to(mixed.dtype)).relu())
        return x + change


class Stage(nn.Module):
    def __init__(self, inputs: int, channels: int, classes: int, layers: Sequence[TGM]) -> None:
        super().__init__()
        self.embed = nn.Linear(inputs, channels)
        self.blocks = nn.ModuleList(Block(channels, layer) for layer in layers)
        self.classify = nn.Linear(channels, classes)

    def forward(self, x: Tensor, mask: Tensor | None) -> Tensor:
        x = self.embed(x)
        for block in self.blocks:
            x = block(x, mask)
        logits: Tensor = self.classify(x)
        return logits


class MultiScaleTGM(nn.Module):
    """Features (B, T, D) to logits (B, T, K). Each stage has a block for each of its `dilations`.

    Every stage after the first sees only the scores of the one before, a softmax if the classes are
    `exclusive`, and corrects them from their order and duration. With `deep_supervision`, all
    stages' logits come stacked in training, (S, B, T, K), so that each can have a loss.
    """

    def __init__(
        self,
        features: int,
        classes: int,
        dilations: Sequence[Sequence[int]] = ((1,), (1, 3, 9, 27)),
        *,
        channels: int = 48,
        length: int = 9,
        gaussians: int = 8,
        exclusive: bool = False,
        causal: bool = False,
        basis: Basis = "learned",
        deep_supervision: bool = False,
    ) -> None:
        super().__init__()
        tgm = partial(TGM, 1, FILTERS, length, gaussians, causal=causal, basis=basis)
        layers = [[tgm(dilation=d, combine="grouped") for d in own] for own in dilations]
        self.stages = nn.ModuleList(
            Stage(classes if i else features, channels, classes, own)
            for i, own in enumerate(layers)
        )
        self.exclusive, self.deep_supervision = exclusive, deep_supervision
        self.reach = chain(*(layer.reach for own in layers for layer in own))

    def forward(self, x: Tensor, mask: Tensor | None = None) -> Tensor:
        logits: list[Tensor] = [self.stages[0](x, mask)]
        for stage in self.stages[1:]:
            last = logits[-1]
            # A softmax is scaled up to about the spread that a layer expects of its input.
            scores = (
                3 * F.pad(last, (0, 1)).softmax(2)[..., :-1] if self.exclusive else last.sigmoid()
            )
            logits.append(last + stage(scores, mask))
        return torch.stack(logits) if self.training and self.deep_supervision else logits[-1]
