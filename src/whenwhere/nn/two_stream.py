"""Late fusion of networks on RGB and on optical flow (Simonyan and Zisserman, 2014)."""

import torch
from torch import Tensor, nn


class TwoStream(nn.Module):
    """The mean logits of two networks. The first `rgb_features` columns go to `rgb`.

    In training, all logits come stacked, (S, B, T, K), so that each stream learns on its own.
    """

    def __init__(self, rgb: nn.Module, flow: nn.Module, rgb_features: int) -> None:
        super().__init__()
        self.rgb, self.flow, self.rgb_features = rgb, flow, rgb_features
        self.reach = rgb.reach

    def forward(self, x: Tensor, mask: Tensor | None = None) -> Tensor:
        rgb = self.rgb(x[..., : self.rgb_features], mask)
        flow = self.flow(x[..., self.rgb_features :], mask)
        both = torch.stack([rgb, flow])
        return both.flatten(0, -4) if self.training else both.mean(0)
