"""The named feature recipes, and the making of their graphs from PyTorch weights."""

import logging
import pickle
import re
import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import timm
import torch
from safetensors import SafetensorError
from safetensors.torch import load_file
from torch import Tensor, nn

from whenwhere.errors import InputError
from whenwhere.features.extraction import detector_digest, detector_files
from whenwhere.files import digest
from whenwhere.models.detector import DetectorConfig
from whenwhere.models.folder import CARD, locate
from whenwhere.models.hub import hub_progress_if_asked
from whenwhere.models.recipe import (
    DETECTOR_FOLDER,
    MAX_BOX_LABELS,
    PRETRAINED,
    BackboneConfig,
    BoxFeaturesConfig,
    Input,
    Recipe,
)
from whenwhere.nn.i3d import I3D
from whenwhere.train.onnx_export import export_graph

log = logging.getLogger(__name__)

Weights = dict[str, Tensor]

DEFAULT_BACKBONE, DEFAULT_SIZE = "mobilenetv4_conv_small.e2400_r224_in1k", 128
# At 24 frames a second, I3D gives 3 steps a second and InceptionV3 gives 8.
PAPER_FRAME_RATE, PAPER_STRIDES = 24, {"i3d": 8, "inception": 3}
STREAMS: dict[str, list[Input]] = {"": ["rgb", "flow"], "-rgb": ["rgb"], "-flow": ["flow"]}
PAPER = {model + suffix: inputs for model in PAPER_STRIDES for suffix, inputs in STREAMS.items()}
OURS = ("default", "no-detector")
# Boxes are described by how they stand to the first two. These come first, if a detector has them.
LEADING_LABELS = ("person", "hand", "handgun", "phone", "bag")
BOX_STRIDE = 2
FLOW_STACK = 10
_UNREADABLE = AttributeError, EOFError, LookupError, RuntimeError, TypeError, ValueError


def build_recipe(name: str, weights: Sequence[Path], detector: Path | None, folder: Path) -> Recipe:
    """Write the graphs of a named recipe, or of a timm model, into `folder`."""
    if detector and name != "default":
        raise InputError(f"`detector`: has no effect on the recipe {name}; leave it out")
    if name in PAPER:
        if len(weights) != len(inputs := PAPER[name]):
            raise InputError(
                f"the recipe {name} needs `weights` for {' and again for '.join(inputs)}, "
                f"but {len(weights)} were given"
            )
        model = name.partition("-")[0]
        build = _i3d if model == "i3d" else _inception
        backbones = tuple(_export(*built, folder) for built in map(build, inputs, weights))
        stride = PAPER_STRIDES[model]
        return Recipe(name=name, frame_rate=PAPER_FRAME_RATE, stride=stride, backbones=backbones)
    if weights[1:]:
        raise InputError(f"the recipe {name} takes one `weights`, not {len(weights)}")
    boxes = _copy_detector(locate(detector), folder) if name == "default" else None
    ours, name = name in OURS, name.removeprefix("timm/")
    network, backbone = _timm(DEFAULT_BACKBONE if ours else name, next(iter(weights), None))
    if ours:
        backbone = backbone.model_copy(update={"input": "changes", "size": DEFAULT_SIZE})
    backbone = _export(network, backbone, folder)
    return Recipe(
        name=name,
        frame_rate=10,
        stride=2,
        backbones=(backbone,),
        motion=ours,
        wavering=ours,
        boxes=boxes,
    )


class _OnFrames(nn.Module):
    """A network behind the contract in `models/recipe.py`."""

    def __init__(self, network: nn.Module, backbone: BackboneConfig) -> None:
        super().__init__()
        self.network = network
        unit = 1 if backbone.input == "flow" else 255
        self.mean = nn.Buffer(torch.tensor(backbone.mean) * unit)
        self.deviation = nn.Buffer(torch.tensor(backbone.deviation) * unit)

    def forward(self, frames: Tensor) -> Tensor:
        x = ((frames.float() - self.mean) / self.deviation).movedim(4, 2)
        if isinstance(self.network, I3D):
            features: Tensor = self.network(x.flatten(0, 1).transpose(0, 1)[None])[0]
        else:
            features = self.network(x.flatten(1, 2))
        return features


def _export(network: nn.Module, backbone: BackboneConfig, folder: Path) -> BackboneConfig:
    channels, kind = (2, torch.float32) if backbone.input == "flow" else (3, torch.uint8)
    # I3D takes any size, and a small frame traces much sooner.
    size = 32 if backbone.context else backbone.size
    frames = torch.zeros(1, backbone.frames, size, size, channels, dtype=kind)
    axes = {"frames": {0: "steps", 2: "height", 3: "width"}} if backbone.context else {}
    module = _OnFrames(network, backbone).eval().requires_grad_(False)
    path = folder / backbone.graph
    try:
        backbone = backbone.model_copy(update={"width": module(frames).shape[1]})
        export_graph(module, {"frames": frames}, ["features"], axes, path, backbone)
    except RuntimeError as error:
        cause = str(error).splitlines()[0]
        raise InputError(f"{backbone.model}: cannot be exported ({cause:.150})") from error
    return backbone.model_copy(update={"digest": digest(path)})


def _i3d(stream: Input, path: Path) -> tuple[nn.Module, BackboneConfig]:
    network = I3D(3 if stream == "rgb" else 2)
    _fill(network, _read(path), path, f"I3D on {stream}")
    return network, _paper("i3d", stream, path, scale=256, size=224, frames=8, context=6)


def _inception(stream: Input, path: Path) -> tuple[nn.Module, BackboneConfig]:
    """The flow network reads as many flows as its first filters take."""
    weights, key, channels = _read(path), "Conv2d_1a_3x3.conv.weight", 3
    if stream == "flow" and key in weights:
        if weights[key].shape[1] == 3:
            log.warning("%s: is for RGB, so its first filters are averaged to read flow", path)
            spread = weights[key].sum(1, keepdim=True) / (2 * FLOW_STACK)
            weights[key] = spread.expand(-1, 2 * FLOW_STACK, -1, -1)
        channels = weights[key].shape[1] // 2 * 2
    network = timm.create_model("inception_v3", num_classes=0, in_chans=channels)
    _fill(network, weights, path, f"InceptionV3 on {stream}")
    return network, _paper("inception_v3", stream, path, scale=299, size=299, frames=channels // 2)


def _paper(model: str, stream: Input, path: Path, **geometry: int) -> BackboneConfig:
    """Both networks take RGB and flow from -1 to 1."""
    mean = (0.5, 0.5, 0.5) if stream == "rgb" else (0.0, 0.0)
    deviation = (0.5, 0.5, 0.5) if stream == "rgb" else (1.0, 1.0)
    settings = {"model": model, "weights": digest(path), "input": stream, **geometry}
    return BackboneConfig.model_validate(settings | {"mean": mean, "deviation": deviation})


def _timm(name: str, path: Path | None) -> tuple[nn.Module, BackboneConfig]:
    # timm would take a prefix such as `hf-hub:` as a place to fetch from.
    if not (re.fullmatch(r"\w+(\.[\w-]+)?", name) and timm.is_model(name)):
        raise InputError(
            f'no recipe is called "{name}"; choose {", ".join([*OURS, *PAPER])}, '
            "a timm model's name, or an activity model's folder"
        )
    logging.getLogger("timm").setLevel(logging.ERROR)
    try:
        with hub_progress_if_asked():
            network = timm.create_model(name, pretrained=not path, num_classes=0, exportable=True)
    except (OSError, RuntimeError) as error:
        raise InputError(
            f"timm/{name}: its weights could not be had ({str(error).splitlines()[0]:.150}); "
            "give them with `weights`"
        ) from None
    if path:
        _fill(network, _read(path), path, f"timm's {name}")
    settings = network.pretrained_cfg
    return network, BackboneConfig(
        model=f"timm/{name}",
        weights=digest(path) if path else PRETRAINED,
        license=settings.get("license") or "unknown",
        input="rgb",
        size=settings["input_size"][-1],
        mean=settings["mean"],
        deviation=settings["std"],
    )


def _read(path: Path) -> Weights:
    """Tensors and nothing else: no code in the file is run."""
    if not path.is_file():
        raise InputError(f"{path}: no such file")
    try:
        safe = path.suffix.lower() == ".safetensors"
        saved: Any = load_file(path) if safe else torch.load(path, "cpu", weights_only=True)
        found = dict(saved.get("state_dict", saved))
    except (pickle.UnpicklingError, SafetensorError, *_UNREADABLE) as error:
        raise InputError(f"{path}: damaged, or not a plain state dict of tensors") from error
    return {str(k).removeprefix("module."): v for k, v in found.items() if isinstance(v, Tensor)}


def _fill(network: nn.Module, weights: Mapping[str, Tensor], path: Path, kind: str) -> None:
    """Every weight must be there. A classifier that the file also holds goes unused."""
    for key, ours in network.state_dict().items():
        if key.endswith("num_batches_tracked"):
            continue
        if key not in weights or weights[key].shape != ours.shape:
            found = f"has shape {tuple(weights[key].shape)}" if key in weights else "is missing"
            raise InputError(f"{path}: not the weights of {kind}, since {key} {found}")
        ours.copy_(weights[key])


def _copy_detector(source: Path, folder: Path) -> BoxFeaturesConfig:
    config, own = DetectorConfig.read(source), folder / DETECTOR_FOLDER
    own.mkdir()
    for file in [*detector_files(source), *source.glob(CARD)]:
        shutil.copyfile(file, own / file.name)
    leading = [label for label in LEADING_LABELS if label in config.labels]
    labels = tuple(dict.fromkeys([*leading, *config.labels]))
    if labels[MAX_BOX_LABELS:] and source != locate(None):
        log.info("Of the detector's classes, features use %s", ", ".join(labels[:MAX_BOX_LABELS]))
    used, mark = labels[:MAX_BOX_LABELS], detector_digest(own)
    return BoxFeaturesConfig(labels=used, license=config.license, digest=mark, stride=BOX_STRIDE)
