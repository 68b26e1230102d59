"""A SigLIP that is tiny and random, saved as transformers saves the real one."""

import torch
from tokenizers import Tokenizer, models, pre_tokenizers
from transformers import SiglipConfig, SiglipModel

WORDS = ["<unk>", "</s>", "a", "red", "green", "blue", "square"]


def save_tiny_siglip(folder, seed=0):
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
    tokenizer = Tokenizer(models.WordLevel({word: i for i, word in enumerate(WORDS)}, "<unk>"))
    tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
    tokenizer.save(str(folder / "tokenizer.json"))
    return network.eval()
