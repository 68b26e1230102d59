"""The converted SigLIP against transformers' own: a tiny one, and the real one from the hub."""

import csv
import os
from pathlib import Path

import cv2
import huggingface_hub.constants
import numpy as np
import pytest
import torch
from huggingface_hub import hf_hub_download
from torch.nn.functional import normalize
from transformers import SiglipModel

from rigs.siglip import save_tiny_siglip
from rigs.squares import backdrop, encode
from whenwhere.features.embedder import Embedder
from whenwhere.models.embeddings import DEFAULT_EMBEDDER
from whenwhere.models.text import read_tokenizer, token_ids
from whenwhere.train.hub import prepare
from whenwhere.train.hub.descriptions import DESCRIPTIONS
from whenwhere.train.hub.siglip import DISCOUNT, ImageTower

pytestmark = pytest.mark.slow

NAME = DEFAULT_EMBEDDER.removeprefix("hf://")


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(huggingface_hub.constants, "HF_ASSETS_CACHE", tmp_path / "cache")
    monkeypatch.setenv("HF_ASSETS_CACHE", str(tmp_path / "cache"))
    monkeypatch.chdir(tmp_path)


@torch.inference_mode()
def theirs(network, rgb, tokens):
    pixels = torch.tensor(rgb).permute(2, 0, 1)[None] / 127.5 - 1
    seen = network.vision_model(pixels).pooler_output
    said = network.text_model(torch.tensor([tokens])).pooler_output
    return normalize(seen)[0].numpy(), normalize(said)[0].numpy()


@torch.inference_mode()
def test_without_merging_the_tower_is_that_of_transformers_and_the_graph_is_the_tower():
    network, rgb = save_tiny_siglip(Path("tiny")), backdrop(size=(32, 32))
    seen, said = theirs(network, rgb, [2, 3, 6, 1, 1, 1, 1, 1])
    image = torch.tensor(rgb)[None]
    assert ImageTower(network.vision_model, 0)(image)[0].numpy() == pytest.approx(seen, abs=1e-5)
    embedder = Embedder(folder := prepare("tiny", "embeddings"))
    assert embedder.picture(rgb) @ ImageTower(network.vision_model)(image)[0].numpy() > 0.995
    ordinary = [
        theirs(network, rgb, row)[1]
        for row in token_ids(read_tokenizer(folder), DESCRIPTIONS).tolist()
    ]
    expected = said - DISCOUNT * np.mean(ordinary, axis=0)
    assert embedder.words("a red square") == pytest.approx(expected, abs=0.01)


def test_the_real_siglip_finds_what_is_described_offline_and_without_pytorch(command, finder):
    try:
        hf_hub_download(NAME, "model.safetensors")
    except OSError:
        pytest.skip(f"{NAME} cannot be downloaded")
    white = np.full((224, 224, 3), 255, np.uint8)
    triangle = cv2.fillPoly(
        white.copy(), [np.array([(112, 20), (20, 200), (204, 200)])], (0, 160, 0)
    )
    circle = cv2.circle(white.copy(), (112, 112), 90, (0, 0, 255), cv2.FILLED)
    embedder = Embedder(folder := prepare(DEFAULT_EMBEDDER, "embeddings"))
    assert embedder.config.license == "apache-2.0"
    # "a photo of 2 cats", as SentencePiece splits it with the model's own vocabulary.
    tokens = [262, 266, 1304, 267, 454, 6473, *[1] * 58]
    network = SiglipModel.from_pretrained(NAME)
    seen, said = theirs(network, circle, tokens)
    assert embedder.picture(circle) @ seen > 0.9
    with torch.inference_mode():
        ordinary = network.text_model(
            torch.tensor(token_ids(read_tokenizer(folder), DESCRIPTIONS[::4]))
        )
    expected = said - DISCOUNT * normalize(ordinary.pooler_output).mean(0).numpy()
    assert embedder.words("A photo of 2 cats!") == pytest.approx(expected, abs=0.03)

    encode(Path("shapes.mp4"), [triangle] * 30 + [circle] * 30, rate=10)
    for module in ("torch", "transformers"):
        Path(f"{module}.py").write_text("raise ImportError")
    offline = {"env": os.environ | {"HF_HUB_OFFLINE": "1", "HF_HUB_CACHE": "emptied"}}
    command("index", "shapes.mp4", "--out", "index", "--model", finder, **offline)
    found = command("find", "index", "--text", "a blue circle", **offline).stdout
    rows = [(row["start"], row["end"], row["match"]) for row in csv.DictReader(found.splitlines())]
    assert rows == [("3", "6", "strong"), ("0", "3", "weak")]
