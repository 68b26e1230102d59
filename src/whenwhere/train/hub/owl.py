"""OWL-ViT (Minderer et al., 2022) as two graphs, one for prompts and one that finds them."""

from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn
from transformers import CLIPTokenizer, OwlViTForObjectDetection, OwlViTImageProcessor

from whenwhere.models.folder import GRAPH
from whenwhere.models.foreign import TEXT_GRAPH, OwlConfig
from whenwhere.train.hub.loading import pretrained, reading, save_tokenizer
from whenwhere.train.hub.pixels import Pixels, read_processor
from whenwhere.train.onnx_export import export_graph


class TextTower(nn.Module):
    def __init__(self, network: Any) -> None:
        super().__init__()
        self.tower, self.projection = network.owlvit.text_model, network.owlvit.text_projection

    def forward(self, tokens: Tensor) -> Any:
        # Attention is causal, so the padding after the words needs no mask.
        return self.projection(self.tower(input_ids=tokens).pooler_output)


class Owl(nn.Module):
    def __init__(self, network: Any, processor: Any) -> None:
        super().__init__()
        self.network, self.pixels = network, Pixels(processor)

    def forward(self, image: Tensor, prompts: Tensor) -> tuple[Tensor, Tensor]:
        grid, _ = self.network.image_embedder(self.pixels(image))
        patches = grid.flatten(1, 2)
        logits, _ = self.network.class_predictor(patches, prompts)
        return self.network.box_predictor(patches, grid), logits.sigmoid()


def settings(source: Path) -> tuple[Any, Any]:
    with reading(source):
        tokenizer = CLIPTokenizer.from_pretrained(source, local_files_only=True)
    return tokenizer, read_processor(OwlViTImageProcessor, source)


def convert(source: Path, folder: Path, license: str) -> None:
    tokenizer, processor = settings(source)
    network = pretrained(OwlViTForObjectDetection, source)
    size, text = network.config.vision_config.image_size, network.config.text_config
    config = OwlConfig(license=license, size=size, min_score=0.1, moving_gap=0.5, still_gap=2.0)
    length = text.max_position_embeddings
    save_tokenizer(tokenizer.backend_tokenizer, folder, length, tokenizer.pad_token)
    tokens = {"tokens": torch.ones(1, length, dtype=torch.int64)}
    export_graph(TextTower(network), tokens, ["embedding"], {}, folder / TEXT_GRAPH, config)
    inputs = {
        "image": torch.zeros(1, size, size, 3, dtype=torch.uint8),
        "prompts": torch.ones(1, 2, text.hidden_size),
    }
    graph = Owl(network, processor)
    free = {"prompts": {1: "classes"}}
    export_graph(graph, inputs, ["boxes", "scores"], free, folder / GRAPH, config)
    config.write(folder)
