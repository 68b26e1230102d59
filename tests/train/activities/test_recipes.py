"""Each recipe's graph, fed by the whole path from pictures, against PyTorch on the same pixels."""

import numpy as np
import pytest
import timm
import torch
import torchvision
from activities.moves import untrained

from rigs.squares import backdrop
from whenwhere.errors import InputError
from whenwhere.features.extraction import Extractor, FeatureStream
from whenwhere.nn import I3D
from whenwhere.train.activities.recipes import build_recipe
from whenwhere.video.sources import read_arrays

pytestmark = pytest.mark.slow


def features(recipe, folder, images):
    stream = FeatureStream(Extractor(recipe, folder))
    rows = [row for p in read_arrays(images, recipe.frame_rate) for row in stream.push(p)]
    return np.array([*rows, *stream.finish()])


def coloured(count, size):
    return np.array([backdrop(seed, size) // np.uint8([1, 2, 3]) for seed in range(count)])


def assert_near(found, expected):
    np.testing.assert_allclose(found, expected, atol=1e-3 * float(expected.std()), rtol=1e-3)


@torch.no_grad()
def test_i3d_loads_a_checkpoint_as_published_and_crops_the_middle(tmp_path):
    network = I3D().eval()
    for weight in network.parameters():
        weight *= 2.4 if weight.ndim > 1 else 1  # Or the signal would die away.
    weights = {k: v for k, v in network.state_dict().items() if "num_batches" not in k}
    weights["logits.conv3d.bias"] = torch.zeros(157)
    torch.save(weights, tmp_path / "rgb.pt", _use_new_zipfile_serialization=False)
    recipe = build_recipe("i3d-rgb", [tmp_path / "rgb.pt"], None, tmp_path)
    assert (recipe.rate, recipe.streams) == (3, (1024,))
    small = recipe.backbones[0].model_copy(update={"scale": 48, "size": 32})
    images = coloured(24, (64, 48))
    found = features(recipe.model_copy(update={"backbones": (small,)}), tmp_path, images)
    video = torch.tensor(images[:, 8:40, 16:48]).permute(3, 0, 1, 2) / 127.5 - 1
    assert_near(found, network(video[None])[0])
    with pytest.raises(InputError, match=r"not the weights of I3D on flow.*\(64, 3, 7, 7, 7\)"):
        build_recipe("i3d-flow", [tmp_path / "rgb.pt"], None, tmp_path)


@torch.no_grad()
def test_inception_gives_torchvisions_features_on_every_third_frame(tmp_path):
    network = torchvision.models.Inception3(transform_input=True, init_weights=False).eval()
    for weight in network.parameters():
        weight *= 2.4 if weight.ndim > 1 else 1
    torch.save(network.state_dict(), tmp_path / "v3.pth")
    recipe = build_recipe("inception-rgb", [tmp_path / "v3.pth"], None, tmp_path)
    images, network.fc = coloured(3, (299, 299)), torch.nn.Identity()
    normalise = torchvision.transforms.Normalize((0.485, 0.456, 0.406), (0.229, 0.224, 0.225))
    expected = network(normalise(torch.tensor(images[2:]).permute(0, 3, 1, 2) / 255))
    assert recipe.rate == 8
    assert_near(features(recipe, tmp_path, images), expected)


@torch.no_grad()
@pytest.mark.parametrize("name", ["test_resnet", "test_vit"])
def test_a_timm_model_gets_its_own_size_and_normalisation(tmp_path, name):
    path = untrained(tmp_path / "w.safetensors", name)
    recipe = build_recipe(f"timm/{name}", [path], None, tmp_path)
    network = timm.create_model(name, num_classes=3, checkpoint_path=path).eval()
    settings, images = network.pretrained_cfg, coloured(4, (160, 160))
    normalise = torchvision.transforms.Normalize(settings["mean"], settings["std"])
    maps = network.forward_features(normalise(torch.tensor(images[1::2]).movedim(3, 1) / 255))
    assert_near(features(recipe, tmp_path, images), network.forward_head(maps, pre_logits=True))


class Trap:
    def __reduce__(self):
        return print, ("ran",)


def test_what_cannot_be_a_recipe_is_refused_and_no_code_in_it_runs(tmp_path, capsys):
    torch.save({"weights": Trap()}, tmp_path / "trap.pt")
    (tmp_path / "text.pt").write_text("version https://git-lfs")
    for name, files, message in [
        ("i3d", ["trap.pt"], "for rgb and again for flow, but 1"),
        ("i3d-rgb", ["trap.pt"], "not a plain state dict"),
        ("i3d-rgb", ["text.pt"], "not a plain state dict"),
        ("i3d-rgb", ["none.pt"], "no such file"),
        ("hf-hub:someone/resnet18", [], "no recipe is called"),
    ]:
        with pytest.raises(InputError, match=message):
            build_recipe(name, [tmp_path / file for file in files], None, tmp_path)
    assert not capsys.readouterr().out
