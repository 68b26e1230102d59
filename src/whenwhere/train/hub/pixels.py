"""An image processor of transformers, as the first layer of a graph."""

from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn

from whenwhere.train.hub.loading import reading


def read_processor(kind: Any, source: Path) -> Any:
    """A model that was saved without one has the defaults of its `kind`."""
    with reading(source):
        saved = any(source.glob("*processor_config.json"))
        return kind.from_pretrained(source, local_files_only=True) if saved else kind()


class Pixels(nn.Module):
    """From a (1, H, W, 3) frame of the right size to what the network takes."""

    def __init__(self, processor: Any) -> None:
        super().__init__()
        self.factor = processor.rescale_factor if processor.do_rescale else 1.0
        mean, std = (
            (processor.image_mean, processor.image_std) if processor.do_normalize else (0, 1)
        )
        self.mean, self.std = (torch.tensor(x).float().view(-1, 1, 1) for x in (mean, std))

    def forward(self, image: Tensor) -> Tensor:
        return (image.permute(0, 3, 1, 2).float() * self.factor - self.mean) / self.std
