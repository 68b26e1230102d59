"""A detector network to and from its model folder."""

from collections.abc import Sequence
from pathlib import Path

import torch
from safetensors import SafetensorError
from safetensors.torch import load_file, save
from torch import Tensor, nn

from whenwhere.errors import InputError
from whenwhere.files import atomic
from whenwhere.models.detector import DetectorConfig, State
from whenwhere.models.folder import CARD, CONFIG, GRAPH, WEIGHTS
from whenwhere.nn.tyolov5 import STRIDES, TYolov5
from whenwhere.train.onnx_export import export_graph


def build_network(config: DetectorConfig, *, pretrained: bool = False) -> TYolov5:
    return TYolov5(
        len(config.labels),
        anchors=len(config.levels[0].anchors),
        pretrained=pretrained,
        **config.architecture.model_dump(),
    )


def load_detector(folder: Path) -> tuple[TYolov5, DetectorConfig]:
    config = DetectorConfig.read(folder)
    try:
        network = build_network(config)
        network.load_state_dict(load_file(folder / WEIGHTS))
    except (RuntimeError, ValueError, SafetensorError) as error:
        raise InputError(f"{folder / WEIGHTS}: damaged, or not what {CONFIG} describes") from error
    return network.eval(), config


def save_detector(
    network: TYolov5, config: DetectorConfig, folder: Path, card: str, half: bool = False
) -> None:
    """Write all of a model folder. With `half`, kernels are stored in float16, at half the size.

    The config comes last, since it marks the folder as a model.
    """
    config = config.in_float().model_copy(update={"states": _states(network)})
    weights = {name: tensor.cpu().contiguous() for name, tensor in network.state_dict().items()}
    if half:
        weights |= {name: tensor.half() for name, tensor in weights.items() if tensor.ndim == 4}
    with atomic(folder / WEIGHTS) as scratch:
        scratch.write_bytes(save(weights))
    write_graph(network, config, folder / GRAPH, half)
    with atomic(folder / CARD) as scratch:
        scratch.write_text(card, "utf-8")
    config.write(folder)


def write_graph(network: TYolov5, config: DetectorConfig, path: Path, half: bool = False) -> None:
    """One ONNX file that keeps the contract in `models.detector`, with the config inside."""
    states = _states(network)
    image = torch.zeros(1, 64, 96, 3, dtype=torch.uint8)
    inputs = {"image": image} | ({"fresh": torch.ones(1)} if states else {})
    axes = {"image": {1: "height", 2: "width"}}
    outputs = [f"level_{i}" for i in range(len(STRIDES))]
    for name, stride in zip(outputs, STRIDES, strict=True):
        axes[name] = {1: f"rows_{stride}", 2: f"columns_{stride}"}
    for i, state in enumerate(states):
        stride = state.stride
        inputs[f"state_{i}"] = torch.zeros(1, state.channels, 64 // stride, 96 // stride)
        outputs.append(f"next_state_{i}")
        axes[f"state_{i}"] = axes[outputs[-1]] = {2: f"rows_{stride}", 3: f"columns_{stride}"}
    export_graph(_OnOneFrame(network), inputs, outputs, axes, path, config, half)


def _states(network: TYolov5) -> tuple[State, ...]:
    levels = zip(STRIDES, network.state_channels, strict=True)
    return tuple(State(stride=stride, channels=c) for stride, level in levels for c in level)


class _OnOneFrame(nn.Module):
    def __init__(self, network: TYolov5) -> None:
        super().__init__()
        self.network = network

    def forward(self, image: Tensor, *memory: Tensor) -> Sequence[Tensor]:
        fresh, *state = memory or [torch.ones(1)]
        maps, carried = self.network.step(image.permute(0, 3, 1, 2) / 255, tuple(state), fresh)
        return (*maps, *carried)
