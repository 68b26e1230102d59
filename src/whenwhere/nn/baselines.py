"""What the TGM paper compares with. Each maps features (B, T, D) to logits (B, T, K)."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from whenwhere.nn.padding import blank, chain, convolve, filter_reach
from whenwhere.nn.tgm import TGM


class PerFrame(nn.Module):
    """One fully connected layer, which sees no other step."""

    reach = (0, 0)

    def __init__(self, features: int, classes: int) -> None:
        super().__init__()
        self.classify = nn.Linear(features, classes)

    def forward(self, x: Tensor, mask: Tensor | None = None) -> Tensor:
        return F.linear(x, self.classify.weight, self.classify.bias)


class BiLSTM(nn.Module):
    """An LSTM in each direction. The backward one starts at each video's own last step."""

    reach = None

    def __init__(self, features: int, classes: int, hidden: int = 512) -> None:
        super().__init__()
        self.onward = nn.LSTM(features, hidden, batch_first=True)
        self.backward = nn.LSTM(features, hidden, batch_first=True)
        self.classify = nn.Linear(2 * hidden, classes)

    def forward(self, x: Tensor, mask: Tensor | None = None) -> Tensor:
        def reverse(y: Tensor) -> Tensor:
            if mask is None:
                return y.flip(1)
            order = mask.sum(1, keepdim=True) - 1 - torch.arange(y.shape[1], device=y.device)
            return y.take_along_dim(order[..., None] % y.shape[1], 1)

        states = [self.onward(x)[0], reverse(self.backward(reverse(x))[0])]
        logits: Tensor = self.classify(torch.cat(states, 2))
        return logits


class TemporalPyramid(nn.Module):
    """Maxima over a sliding window, its halves and its quarters (Ryoo et al., 2015)."""

    def __init__(self, features: int, classes: int, length: int, causal: bool = False) -> None:
        super().__init__()
        self.reach = filter_reach(length, causal)
        self.parts = [
            (i * length // n, max((i + 1) * length // n, i * length // n + 1))
            for n in (1, 2, 4)
            for i in range(n)
        ]
        self.classify = nn.Linear(len(self.parts) * features, classes)

    def forward(self, x: Tensor, mask: Tensor | None = None) -> Tensor:
        padded = F.pad(blank(x, mask).transpose(1, 2), self.reach)
        maxima = [
            F.max_pool1d(padded[..., start:], end - start, 1)[..., : x.shape[1]]
            for start, end in self.parts
        ]
        logits: Tensor = self.classify(torch.cat(maxima, 1).transpose(1, 2))
        return logits


class ContextGating(nn.Module):
    """Each step's features times gates (Miech et al., 2017) set by a sliding window's mean."""

    def __init__(self, features: int, classes: int, length: int = 30, causal: bool = False) -> None:
        super().__init__()
        self.reach = filter_reach(length, causal)
        self.gate = nn.Linear(features, features)
        self.classify = nn.Linear(features, classes)

    def forward(self, x: Tensor, mask: Tensor | None = None) -> Tensor:
        padded = F.pad(blank(x, mask).transpose(1, 2), self.reach)
        context = F.avg_pool1d(padded, sum(self.reach) + 1, 1).transpose(1, 2)
        logits: Tensor = self.classify(x * self.gate(context).sigmoid())
        return logits


class Convolution(nn.Module):
    """A standard temporal convolution and a ReLU (fig. 2a), on (B, C, 1, T).

    With `tied`, neighbouring input channels share their filters, so that only so many differ.
    """

    def __init__(
        self, inputs: int, outputs: int, length: int, causal: bool = False, tied: int | None = None
    ) -> None:
        super().__init__()
        self.reach = filter_reach(length, causal)
        self.conv = nn.Conv1d(tied or inputs, outputs, length, bias=False)
        self.bias = nn.Parameter(torch.zeros(outputs, 1, 1))
        self.group = [channel * (tied or inputs) // inputs for channel in range(inputs)]

    def forward(self, x: Tensor) -> Tensor:
        weight = self.conv.weight
        if self.conv.in_channels < len(self.group):
            weight = weight[:, self.group]
        return (convolve(x, weight, self.reach) + self.bias).relu()


class ConvNetwork(nn.Module):
    """1-D convolutions, which take the features as their channels, then a classifier.

    `TGM` layers here give the convolutions with Gaussian mixture kernels of fig. 2b and 2c.
    """

    def __init__(self, channels: int, classes: int, layers: Sequence[Convolution | TGM]) -> None:
        super().__init__()
        self.layers = nn.ModuleList(layers)
        self.classify = nn.Linear(channels, classes)
        self.reach = chain(*(layer.reach for layer in layers))

    def forward(self, x: Tensor, mask: Tensor | None = None) -> Tensor:
        x = x.transpose(1, 2)[:, :, None]
        for layer in self.layers:
            x = layer(blank(x, mask, time=3))
        logits: Tensor = self.classify(x[:, :, 0].transpose(1, 2))
        return logits
