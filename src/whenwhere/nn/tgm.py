"""The Temporal Gaussian Mixture layer (Piergiovanni and Ryoo, ICML 2019)."""

import math
from typing import Literal

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from whenwhere.nn.padding import Reach, convolve, filter_reach

Combine = Literal["conv", "soft", "grouped", "shared"]
Basis = Literal["learned", "fixed", "random", "free"]


class TGM(nn.Module):
    """(B, C_in, D, T) to (B, C_out, D, T), by filters that are mixtures of a few Gaussians.

    `combine` is how input channels meet:
      conv     a 1x1 convolution and a ReLU (eq. 8)
      soft     soft attention, which is a weighted mean
      grouped  they do not: each output filters the one input (eq. 5), or its own (eq. 6)
      shared   as conv, but with one mixture for all the inputs of an output (fig. 2b)

    `basis` is what is mixed: `learned` Gaussians or, for the paper's ablations, `fixed` ones,
    fixed `random` filters, or single taps with `free` weights of any sign (fig. 9).
    """

    filters: Tensor

    def __init__(
        self,
        in_channels: int,
        out_channels: int,
        length: int,
        gaussians: int = 16,
        *,
        causal: bool = False,
        dilation: int = 1,
        combine: Combine = "conv",
        basis: Basis = "learned",
    ) -> None:
        super().__init__()
        if min(in_channels, out_channels, length, gaussians, dilation) < 1:
            raise ValueError("channels, length, gaussians and dilation must be at least 1")
        if combine == "grouped" and in_channels not in (1, out_channels):
            raise ValueError(f"grouped takes 1 or {out_channels} channels, not {in_channels}")
        self.length, self.dilation, self.combine, self.basis = length, dilation, combine, basis
        self.groups = in_channels if combine == "grouped" else 1
        self.reach = filter_reach(length, causal, dilation)
        pairs = out_channels, in_channels if combine in ("conv", "soft") else 1
        if basis == "free":
            self.mixture = nn.Parameter(torch.randn(*pairs, length) / math.sqrt(length))
        else:
            # Peaked mixtures make the filters differ from the start.
            self.mixture = nn.Parameter(2 * torch.randn(*pairs, gaussians))
        if basis == "random":
            self.register_buffer("filters", torch.randn(gaussians, length).softmax(1))
        elif basis != "free":
            spread = (2 * torch.arange(gaussians) + 1) / gaussians - 1
            widths = torch.full((gaussians,), 2 * math.log(max(length / 10, 0.5)))
            self.center = nn.Parameter(spread.atanh(), requires_grad=basis == "learned")
            self.log_variance = nn.Parameter(widths, requires_grad=basis == "learned")
        if combine != "grouped":
            # Later layers get no negative input, so a row with a negative sum would start dead.
            noise = torch.randn(out_channels, in_channels) / math.sqrt(in_channels)
            noise -= noise.mean(1, keepdim=True) if in_channels > 1 else 0
            self.combination = nn.Parameter(noise + 1 / in_channels)

    def kernels(self) -> Tensor:
        """(C_out, C_in, L), earliest tap first, without `combination` (eq. 1 to 4).

        C_in is 1 where an output has only one mixture.
        """
        if self.basis == "free":
            return self.mixture
        return self.mixture.softmax(2) @ (self.filters if self.basis == "random" else self._bells())

    def _bells(self) -> Tensor:
        mean = (self.length - 1) * (self.center.tanh() + 1) / 2
        taps = torch.arange(self.length, dtype=mean.dtype, device=mean.device)
        variance = self.log_variance.clamp(min=-20).exp()
        # As a softmax, eq. 2 stays finite however narrow a Gaussian grows.
        return ((taps - mean[:, None]) ** 2 / (-2 * variance[:, None])).softmax(1)

    def weight(self) -> Tensor:
        """The kernels times their combination weights: the whole layer as one convolution's."""
        if self.combine == "grouped":
            return self.kernels()
        shares = self.combination.softmax(1) if self.combine == "soft" else self.combination
        return self.kernels() * shares[..., None]

    def forward(self, x: Tensor, weight: Tensor | None = None) -> Tensor:
        """Pass `weight()` in to share it between several calls."""
        weight = self.weight() if weight is None else weight
        return self._convolve(x, weight, self.reach)

    def step(self, x: Tensor, state: Tensor | None = None) -> tuple[Tensor, Tensor]:
        """Go on with a causal layer for any number of steps. The state is the latest input."""
        before, after = self.reach
        if after:
            raise ValueError("only a layer made with causal=True can go step by step")
        seen = F.pad(x, (before, 0)) if state is None else torch.cat([state, x], 3)
        return self._convolve(seen, self.weight(), (0, 0)), seen[..., x.shape[3] :]

    def _convolve(self, x: Tensor, weight: Tensor, padding: Reach) -> Tensor:
        y = convolve(x, weight, padding, self.dilation, self.groups)
        return y.relu_() if self.combine in ("conv", "shared") else y
