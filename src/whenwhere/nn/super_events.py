"""Super-events (Piergiovanni and Ryoo, CVPR 2018): a summary of the whole video for each class."""

import torch
from torch import Tensor, nn

from whenwhere.nn.padding import blank


class SuperEvents(nn.Module):
    """Features (B, T, D) to (B, K, filters * D).

    Each class attends softly over shared `sets` of Cauchy filters, whose centres stretch with the
    video's length.
    """

    def __init__(self, classes: int, sets: int = 5, filters: int = 3) -> None:
        super().__init__()
        self.center = nn.Parameter(0.5 * torch.randn(sets, filters))
        self.width = nn.Parameter(0.1 * torch.randn(sets, filters))
        self.attention = nn.Parameter(torch.randn(classes, sets))

    def forward(self, x: Tensor, mask: Tensor | None = None) -> Tensor:
        present = blank(torch.ones_like(x[..., 0], dtype=self.center.dtype), mask)[:, None, None]
        steps = present.cumsum(3) - 1
        center = (present.sum(3, keepdim=True) - 1) * (self.center.tanh()[..., None] + 1) / 2
        width = (1 - 2 * self.width.tanh().abs()).exp()[..., None]
        filters = present / (1 + ((steps - center) / width) ** 2)
        pooled = (filters / filters.sum(3, keepdim=True)) @ x[:, None]
        return self.attention.softmax(1) @ pooled.flatten(2)


class WithSuperEvents(nn.Module):
    """A network whose classifier also reads each class's super-event at every step.

    The classifier is linear, so the concatenation comes to adding one number a class and video.
    """

    reach = None

    def __init__(self, network: nn.Module, features: int, classes: int) -> None:
        super().__init__()
        self.network = network
        self.events = SuperEvents(classes)
        self.weight = nn.Parameter(torch.zeros(classes, self.events.center.shape[1] * features))

    def forward(self, x: Tensor, mask: Tensor | None = None) -> Tensor:
        logits: Tensor = self.network(x, mask)
        context: Tensor = (self.events(x, mask) * self.weight).sum(2)
        return logits + context[:, None]
