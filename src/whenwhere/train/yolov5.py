"""Bringing in a YOLOv5 checkpoint, releases 3 to 7, without running any of it.

A checkpoint pickles a whole model, classes included. Each class that PyTorch does not vouch for is
replaced by an inert record of the same name, and the tensors are read from that tree.
"""

import pickle
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import torch
from pydantic import ValidationError
from torch import Tensor, nn

from whenwhere.errors import InputError
from whenwhere.files import new_folder
from whenwhere.models.detector import Architecture, DetectorConfig, Level
from whenwhere.nn.blocks import Bottleneck, Conv
from whenwhere.nn.tyolov5 import SCALES, STRIDES, TYolov5
from whenwhere.train.detector_folder import build_network, save_detector

NECK = "Conv Upsample Concat {0} " * 2 + "Conv Concat {0} " * 2 + "Detect"
LAYOUTS = {
    "paper": ("Focus" + " Conv {0}" * 3 + " Conv SPP {0} " + NECK).format("BottleneckCSP"),
    "interim": ("Focus" + " Conv {0}" * 3 + " Conv SPP {0} " + NECK).format("C3"),
    "modern": ("Conv" + " Conv {0}" * 4 + " SPPF " + NECK).format("C3"),
}
WIRING = {12: [-1, 6], 16: [-1, 4], 19: [-1, 14], 22: [-1, 10], 24: [17, 20, 23]}
# For each of their classes, our names for its parts.
PARTS = {
    "Conv": {"conv": "conv", "bn": "norm"},
    "Focus": {"conv": "0"},
    "Bottleneck": {"cv1": "mix", "cv2": "spread"},
    "BottleneckCSP": {
        "cv1": "enter",
        "cv2": "bypass",
        "cv3": "leave",
        "cv4": "merge",
        "bn": "norm",
        "m": "blocks",
    },
    "C3": {"cv1": "enter", "cv2": "bypass", "cv3": "merge", "m": "blocks"},
    "SPP": {"cv1": "enter", "cv2": "merge"},
    "SPPF": {"cv1": "enter", "cv2": "merge"},
}
CARD = """\
---
license: agpl-3.0
pipeline_tag: object-detection
---

# YOLOv5 {scale}, converted

The weights of `{name}`, unchanged. The network has no memory; `whenwhere train objects --from`
adds one.

It finds: {labels}.

Ultralytics licenses YOLOv5 and the weights made with it under AGPL-3.0 (GPL-3.0 up to release
7.0). Those terms pass to this folder and to any model trained from it.
"""


class _Record:
    """Stands in for a pickled class or function. It keeps attributes, and does nothing."""

    def __init__(self, *arguments: object) -> None:
        self.fields: Any = {}

    def __setstate__(self, fields: object) -> None:
        self.fields = fields

    @property
    def kind(self) -> str:
        return type(self).__name__

    @property
    def parts(self) -> dict[str, "_Record"]:
        return dict(self.fields["_modules"])

    @property
    def tensors(self) -> dict[str, Tensor]:
        both = {**self.fields["_parameters"], **self.fields["_buffers"]}
        return {name: tensor for name, tensor in both.items() if tensor is not None}


class _MismatchError(Exception):
    """The model is a YOLOv5, but not one that the builder makes."""


def import_yolov5(checkpoint: Path, folder: Path) -> None:
    """Write the model folder of a YOLOv5 detection checkpoint."""
    model = _unpickle(checkpoint)
    try:
        network, config = _convert(model)
    except _MismatchError as error:
        raise InputError(f"{checkpoint}: not a standard YOLOv5 v3 to v7, since {error}") from None
    except (AttributeError, LookupError, TypeError, ValidationError) as error:
        raise InputError(f"{checkpoint}: not a YOLOv5 detection checkpoint") from error
    labels = ", ".join(config.labels)
    card = CARD.format(scale=config.architecture.scale, name=checkpoint.name, labels=labels)
    with new_folder(folder) as scratch:
        save_detector(network, config, scratch, card)


def _unpickle(checkpoint: Path) -> _Record:
    if not checkpoint.is_file():
        raise InputError(f"{checkpoint}: no such file")
    try:
        names = torch.serialization.get_unsafe_globals_in_checkpoint(checkpoint)
        records: list[Any] = [(type(n.rpartition(".")[2], (_Record,), {}), n) for n in names]
        with torch.serialization.safe_globals(records):
            saved = torch.load(checkpoint, map_location="cpu", weights_only=True)
    except pickle.UnpicklingError as error:
        raise InputError(f"{checkpoint}: holds more than a model, so it was not opened") from error
    except (EOFError, LookupError, RuntimeError, TypeError, ValueError) as error:
        raise InputError(f"{checkpoint}: not a PyTorch checkpoint, or a damaged one") from error
    model = (saved.get("ema") or saved.get("model")) if isinstance(saved, dict) else saved
    if not isinstance(model, _Record):
        raise InputError(f"{checkpoint}: holds no whole model, as YOLOv5's checkpoints do")
    return model


def _convert(model: _Record) -> tuple[TYolov5, DetectorConfig]:
    layers = list(model.parts["model"].parts.values())
    names = model.fields["names"]  # A list, or a dict by number.
    config = DetectorConfig(
        labels=tuple(str(names[i]) for i in range(len(names))),
        license="AGPL-3.0",
        architecture=_architecture(layers),
        levels=tuple(
            Level(stride=stride, anchors=(anchors.float() * stride).tolist())
            for stride, anchors in zip(STRIDES, layers[-1].tensors["anchors"], strict=True)
        ),
    )
    network = build_network(config)
    ours = [layer for stage in network.backbone.children() for layer in stage.children()]
    ours += [*network.neck.children(), *(h.get_submodule("conv") for h in network.heads)]
    theirs = [layer for layer in layers[:-1] if layer.parts]
    theirs += layers[-1].parts["m"].parts.values()
    for source, target in zip(theirs, ours, strict=True):
        _copy(source, target)
    return network.eval(), config


def _architecture(layers: list[_Record]) -> Architecture:
    if layers[-1].kind != "Detect" or "anchors" not in layers[-1].tensors:
        raise _MismatchError(f"its head, {layers[-1].kind}, is not YOLOv5's Detect with anchors")
    if (levels := len(layers[-1].tensors["anchors"])) != len(STRIDES):
        raise _MismatchError(f"it has {levels} output levels, not {len(STRIDES)}")
    layout = " ".join(layer.kind for layer in layers)
    trunks = [trunk for trunk, known in LAYOUTS.items() if known == layout]
    if not trunks or any(layer.fields["f"] != WIRING.get(i, -1) for i, layer in enumerate(layers)):
        raise _MismatchError("its layers are of other kinds, or joined in another way")
    width = layers[1].parts["conv"].tensors["weight"].shape[1]
    scales = [name for name, scale in SCALES.items() if scale.width == width]
    if not scales:
        raise _MismatchError(f"its stem has {width} channels, which is none of {', '.join(SCALES)}")
    return Architecture.model_validate({"scale": scales[0], "trunk": trunks[0], "temporal": "none"})


def _copy(source: _Record, target: nn.Module) -> None:
    """Fill one of our layers from theirs, refusing any difference that would change a result."""
    for setting, theirs, ours in _settings(source, target):
        if theirs != ours:
            raise _MismatchError(f"a {source.kind} has {setting} {theirs} instead of {ours}")
    if isinstance(target, nn.Conv2d | nn.BatchNorm2d):
        target.load_state_dict(source.tensors)
        return
    for theirs, ours in PARTS.get(source.kind, {name: name for name in source.parts}).items():
        if theirs not in source.parts:
            raise _MismatchError(f"a {source.kind} lacks its {theirs}, as in a fused model")
        _copy(source.parts[theirs], target.get_submodule(ours))


def _settings(source: _Record, target: nn.Module) -> Iterator[tuple[str, object, object]]:
    if isinstance(target, nn.Conv2d | nn.BatchNorm2d):
        shapes = {name: tuple(tensor.shape) for name, tensor in target.state_dict().items()}
        yield "tensors", {name: tuple(t.shape) for name, t in source.tensors.items()}, shapes
    if isinstance(target, nn.Conv2d):
        yield from ((n, source.fields[n], getattr(target, n)) for n in ("stride", "padding"))
    elif isinstance(target, nn.BatchNorm2d):
        yield "epsilon", source.fields["eps"], target.eps
    elif isinstance(target, Conv):
        yield "activation", source.parts["act"].kind, type(target.act).__name__
    elif isinstance(target, Bottleneck):
        yield "shortcut", source.fields["add"], target.residual
    elif source.kind == "Sequential":
        yield "depth", len(source.parts), len(list(target.children()))
    elif source.kind == "SPP":
        windows = [pool.fields["kernel_size"] for pool in source.parts["m"].parts.values()]
        yield "windows", windows, [5, 9, 13]
    elif source.kind == "SPPF":
        yield "window", source.parts["m"].fields["kernel_size"], 5
