"""The TGM paper's network (fig. 5): a stack of TGM layers and one fully connected layer."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from whenwhere.nn.padding import blank, chain
from whenwhere.nn.tgm import TGM

FEATURES_AT_ONCE = 128


class TGMNetwork(nn.Module):
    """Features (B, T, D) to logits (B, T, K), through `layers` that start from one channel.

    The last layer has a channel for each class, which only that class reads. With `pooled` it may
    have any number, and all classes read their maximum beside the input.
    """

    def __init__(
        self, features: int, classes: int, layers: Sequence[TGM], pooled: bool = False
    ) -> None:
        super().__init__()
        self.layers = nn.ModuleList(layers)
        self.classify = nn.Linear(features, classes)
        # Random weights here would teach the last ReLU to shut, and it has no bias to reopen by.
        nn.init.zeros_(self.classify.weight)
        self.direct = nn.Linear(features, classes, bias=False) if pooled else None
        self.reach = chain(*(layer.reach for layer in layers))

    def forward(self, x: Tensor, mask: Tensor | None = None) -> Tensor:
        layers = [(layer, layer.weight()) for layer in self.layers if isinstance(layer, TGM)]
        logits = self.classify.bias if self.direct is None else self.classify.bias + self.direct(x)
        # Features first meet in the classifier, so a few at a time can go through all the layers.
        # Outside training, the C x D x T tensors are then never whole.
        blocks = x.transpose(1, 2)[:, None].split(FEATURES_AT_ONCE, 2)
        for s, w in zip(blocks, self.classify.weight.split(FEATURES_AT_ONCE, 1), strict=True):
            for layer, weight in layers:
                s = layer(blank(s, mask, time=3), weight)
            if self.direct is None:
                logits = logits + (s.permute(0, 2, 3, 1) * w.T[:, None].to(s.dtype)).sum(1)
            else:
                logits = logits + torch.matmul(s.amax(1).transpose(1, 2), w.T)
        return logits
