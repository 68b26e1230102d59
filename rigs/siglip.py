"""Stand-ins for SigLIP: one that is tiny and random, and one that knows three colours."""

import numpy as np
import openvino
import openvino.opset13 as ops
from tokenizers import Tokenizer, models, pre_tokenizers

from whenwhere.models.embeddings import IMAGE_GRAPH, TEXT_GRAPH, EmbeddingConfig

WORDS = ["<unk>", "</s>", "a", "red", "green", "blue", "square"]


def save_tiny_siglip(folder, seed=0):
    """As transformers saves the real one."""
    import torch
    from transformers import SiglipConfig, SiglipModel

    torch.manual_seed(seed)
    tower = {
        "hidden_size": 32,
        "intermediate_size": 64,
        "num_hidden_layers": 1,
        "num_attention_heads": 2,
    }
    text = {"vocab_size": len(WORDS), "max_position_embeddings": 8}
    text |= {"bos_token_id": None, "eos_token_id": 1}
    vision = {"image_size": 32, "patch_size": 8}
    network = SiglipModel(SiglipConfig(text_config=tower | text, vision_config=tower | vision))
    network.save_pretrained(folder)
    _save_tokenizer(folder)
    return network.eval()


def save_colour_embedder(folder, checksum="colours"):
    """A model folder. Its vectors hold how red, green and blue a picture is, and some grey."""
    image = ops.parameter([1, 32, 32, 3], np.uint8, name="image")
    pixels = ops.convert(image, np.float32)
    tints = ops.relu(ops.subtract(pixels, ops.reduce_mean(pixels, [3], True)))
    grey = np.full((1, 1), 10, np.float32)
    seen = ops.concat([ops.reduce_mean(tints, [1, 2]), ops.constant(grey)], 1)
    tokens = ops.parameter([1, 8], np.int64, name="tokens")
    meanings = np.array([[w == c for c in ("red", "green", "blue", "")] for w in WORDS], np.float32)
    said = ops.reduce_sum(ops.gather(ops.constant(meanings), tokens, 0), [1])
    for given, vector, name in (image, seen, IMAGE_GRAPH), (tokens, said, TEXT_GRAPH):
        unit = ops.normalize_l2(vector, [1], 1e-9, "add")
        unit.output(0).get_tensor().set_names({"embedding"})
        openvino.save_model(openvino.Model([unit], [given]), folder / name)
    _save_tokenizer(folder, length=8)
    EmbeddingConfig(checksum=checksum, size=32, width=4, scale=14).write(folder)
    return folder


def _save_tokenizer(folder, length=None):
    tokenizer = Tokenizer(models.WordLevel({word: i for i, word in enumerate(WORDS)}, "<unk>"))
    tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
    if length:
        tokenizer.enable_padding(length=length, pad_id=1)
    tokenizer.save(str(folder / "tokenizer.json"))
