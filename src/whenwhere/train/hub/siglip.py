"""SigLIP (Zhai et al., 2023) as two graphs, one for pictures and one for words."""

from pathlib import Path

import torch
from tokenizers import Tokenizer
from torch import Tensor, nn
from torch.nn import functional as F
from transformers import SiglipModel

from whenwhere.models.embeddings import IMAGE_GRAPH, TEXT_GRAPH, EmbeddingConfig
from whenwhere.models.text import TOKENIZER
from whenwhere.train.hub.loading import pretrained, reading, save_tokenizer
from whenwhere.train.onnx_export import export_graph


class ImageTower(nn.Module):
    def __init__(self, tower: nn.Module) -> None:
        super().__init__()
        self.tower = tower

    def forward(self, image: Tensor) -> Tensor:
        pixels = image.permute(0, 3, 1, 2).float() / 127.5 - 1
        return F.normalize(self.tower(pixel_values=pixels).pooler_output)


class TextTower(nn.Module):
    def __init__(self, tower: nn.Module) -> None:
        super().__init__()
        self.tower = tower

    def forward(self, tokens: Tensor) -> Tensor:
        return F.normalize(self.tower(input_ids=tokens).pooler_output)


def convert(source: Path, folder: Path, license: str) -> None:
    network = pretrained(SiglipModel, source)
    vision, length = (
        network.config.vision_config,
        network.config.text_config.max_position_embeddings,
    )
    config = EmbeddingConfig(
        license=license,
        size=vision.image_size,
        width=vision.hidden_size,
        scale=network.logit_scale.exp().item(),
        bias=network.logit_bias.item(),
    )
    with reading(source):
        save_tokenizer(Tokenizer.from_file(str(source / TOKENIZER)), folder, length, "</s>")
    image = {"image": torch.zeros(1, config.size, config.size, 3, dtype=torch.uint8)}
    tokens = {"tokens": torch.ones(1, length, dtype=torch.int64)}
    for tower, inputs, name in (
        (ImageTower(network.vision_model), image, IMAGE_GRAPH),
        (TextTower(network.text_model), tokens, TEXT_GRAPH),
    ):
        export_graph(tower, inputs, ["embedding"], {}, folder / name, config)
    config.write(folder)
