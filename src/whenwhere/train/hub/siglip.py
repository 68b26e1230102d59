"""SigLIP (Zhai et al., 2023) as two graphs, one for pictures and one for words."""

import logging
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path
from typing import Any

import nncf
import openvino
import torch
from tokenizers import Tokenizer
from torch import Tensor, nn
from torch.nn import functional as F
from transformers import SiglipModel

from whenwhere.files import digest, short_hash
from whenwhere.models.embeddings import IMAGE_GRAPH, TEXT_GRAPH, EmbeddingConfig
from whenwhere.models.hub import CONVERSION_VERSION
from whenwhere.models.text import read_tokenizer, token_ids
from whenwhere.train.hub.descriptions import DESCRIPTIONS
from whenwhere.train.hub.loading import pretrained, reading, save_tokenizer
from whenwhere.train.onnx_export import export_graph

# The share of a picture's patches that all layers together merge away.
MERGED = 0.8
# The share of the mean ordinary description that is taken from a query.
DISCOUNT = 0.75


class ImageTower(nn.Module):
    """With token merging (Bolya et al., 2023), which nearly halves the work and needs no training.

    Each token has a `size`, the patches that it stands for, and draws attention in proportion.
    """

    def __init__(self, tower: Any, merged: float = MERGED) -> None:
        super().__init__()
        self.tower = tower
        # A layer can merge only half of its tokens, which a network of few layers would pass.
        layers = max(len(tower.encoder.layers), 12)
        self.per_layer = int(merged * tower.embeddings.num_patches / layers)

    def forward(self, image: Tensor) -> Tensor:
        tower, head = self.tower, self.tower.head
        x = tower.embeddings(image.permute(0, 3, 1, 2).float() / 127.5 - 1)[0]
        size = torch.ones_like(x[:, :1])
        for layer in tower.encoder.layers:
            attention, normed = layer.self_attn, layer.layer_norm1(x)
            q, k, v = (
                project(normed).view(-1, attention.num_heads, attention.head_dim).transpose(0, 1)
                for project in (attention.q_proj, attention.k_proj, attention.v_proj)
            )
            weights = (q * attention.scale @ k.transpose(1, 2) + size.log().T).softmax(-1)
            x = x + attention.out_proj((weights @ v).transpose(0, 1).flatten(1))
            x, size = merge(x, size, F.normalize(k.mean(0)), self.per_layer)
            x = x + layer.mlp(layer.layer_norm2(x))
        x = tower.post_layernorm(x)[None]
        pooled = head.attention(head.probe, x, x, attn_mask=size.log().T)[0][:, 0]
        return F.normalize(pooled + head.mlp(head.layernorm(pooled)))


def merge(x: Tensor, size: Tensor, keys: Tensor, count: int) -> tuple[Tensor, Tensor]:
    """The `count` even tokens whose keys are most like an odd one's are averaged into that one."""
    likeness, partners = (keys[::2] @ keys[1::2].T).max(dim=1)
    order = likeness.argsort(descending=True)
    merged, kept = order[:count], order[count:]
    sums = torch.cat([x * size, size], dim=1)
    even, odd = sums[::2], sums[1::2]
    goes_to = torch.arange(odd.shape[0])[:, None] == partners[merged]
    sums = torch.cat([even[kept], odd + goes_to.float() @ even[merged]])
    return sums[:, :-1] / sums[:, -1:], sums[:, -1:]


class TextTower(nn.Module):
    """Some pictures, such as blurred ones, fit all words a little and would lead every ranking.

    So a query scores by how much better it fits than the `ordinary` rows of tokens do.
    """

    def __init__(self, tower: nn.Module, ordinary: Tensor) -> None:
        super().__init__()
        self.tower = tower
        with torch.no_grad():
            self.discount = DISCOUNT * self.embed(ordinary).mean(0)

    def embed(self, tokens: Tensor) -> Tensor:
        return F.normalize(self.tower(input_ids=tokens).pooler_output)

    def forward(self, tokens: Tensor) -> Tensor:
        return self.embed(tokens) - self.discount


def settings(source: Path) -> Tokenizer:
    return read_tokenizer(source)


def convert(source: Path, folder: Path, license: str) -> None:
    network = pretrained(SiglipModel, source)
    vision, text = network.config.vision_config, network.config.text_config
    config = EmbeddingConfig(
        license=license,
        checksum=short_hash(CONVERSION_VERSION, *map(digest, sorted(source.glob("*.safetensors")))),
        size=vision.image_size,
        width=vision.hidden_size,
        scale=network.logit_scale.exp().item(),
    )
    length = text.max_position_embeddings
    with reading(source):
        save_tokenizer(settings(source), folder, length, "</s>")
    image = {"image": torch.zeros(1, config.size, config.size, 3, dtype=torch.uint8)}
    tokens = {"tokens": torch.ones(1, length, dtype=torch.int64)}
    ordinary = torch.tensor(token_ids(read_tokenizer(folder), DESCRIPTIONS))
    for tower, inputs, graph in (
        (ImageTower(network.vision_model), image, folder / IMAGE_GRAPH),
        (TextTower(network.text_model, ordinary), tokens, folder / TEXT_GRAPH),
    ):
        traced = graph.with_suffix(".onnx")
        export_graph(tower, inputs, ["embedding"], {}, traced, config)
        _save_in_8_bits(traced, graph)
        traced.unlink()
    config.write(folder)


def _save_in_8_bits(traced: Path, graph: Path) -> None:
    """Activations are quantised as they come, on a CPU with VNNI, which needs no calibration."""
    nncf.disable_logging()
    logging.getLogger("torch.utils.cpp_extension").setLevel(logging.ERROR)  # It would miss CUDA.
    with redirect_stdout(StringIO()):  # NNCF always draws its progress.
        model = nncf.compress_weights(
            openvino.convert_model(traced), mode=nncf.CompressWeightsMode.INT8_SYM
        )
    model.set_rt_info("128", ["runtime_options", "DYNAMIC_QUANTIZATION_GROUP_SIZE"])
    openvino.save_model(model, graph, compress_to_fp16=False)
