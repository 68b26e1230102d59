import json
import sys

import huggingface_hub.constants
import pytest
import torch
from safetensors.torch import load_file, save_file

from rigs.siglip import save_tiny_siglip
from whenwhere.errors import InputError
from whenwhere.models.folder import locate
from whenwhere.models.text import read_tokenizer, token_ids
from whenwhere.train.hub import prepare

pytestmark = pytest.mark.slow


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr(huggingface_hub.constants, "HF_ASSETS_CACHE", tmp_path / "cache")
    return tmp_path / "cache"


@pytest.fixture
def source(tmp_path, cache):
    save_tiny_siglip(tmp_path / "siglip")
    return tmp_path / "siglip"


def test_a_model_is_converted_once_and_again_when_it_changes(source, monkeypatch):
    with pytest.raises(InputError, match="not yet converted"):
        locate(source)
    folder = prepare(source, "embeddings")
    assert token_ids(read_tokenizer(folder), ["a red square"]).tolist() == [
        [2, 3, 6, 1, 1, 1, 1, 1]
    ]
    with pytest.raises(InputError, match="is 9 tokens long, and the model reads 8"):
        token_ids(read_tokenizer(folder), ["a " * 9])

    monkeypatch.setitem(sys.modules, "whenwhere.train.hub.siglip", None)
    assert prepare(source, "embeddings") == locate(source) == folder
    save_tiny_siglip(source, seed=1)
    with pytest.raises(InputError, match=r"install whenwhere with its \[train\] extra"):
        prepare(source, "embeddings")


def test_a_pickle_is_never_loaded(source):
    torch.save(load_file(source / "model.safetensors"), source / "pytorch_model.bin")
    (source / "model.safetensors").unlink()
    with pytest.raises(InputError, match="has no weights as safetensors"):
        prepare(source, "embeddings")


def test_code_that_a_config_names_is_not_run(source, tmp_path):
    (source / "own.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    config = json.loads((source / "config.json").read_text())
    config["auto_map"] = {"AutoConfig": "own.Config", "AutoModel": "own.Model"}
    (source / "config.json").write_text(json.dumps(config))
    assert prepare(source, "embeddings").is_dir()
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize("cause", ["its weights lack logit_bias", "cannot be read"])
def test_damaged_weights_get_one_line_and_leave_no_model(source, cache, cause):
    file = source / "model.safetensors"
    save_file({k: v for k, v in load_file(file).items() if k != "logit_bias"}, file)
    if cause == "cannot be read":
        file.write_bytes(file.read_bytes()[:2000])
    with pytest.raises(InputError, match=f"^{source}: {cause}.*$"):
        prepare(source, "embeddings")
    assert not [path for path in cache.glob("*/*/*") if path.is_dir()]
