"""Make the model that the bundled detector's training starts from: NanoDet-m's trunk, from COCO.

    python recipes/bundled/start.py CLONES --data runs/bundled/data --out runs/bundled/start

Its makers publish it as an OpenVINO graph, with batch norm folded into the convolutions. Training
needs the norms back, so their statistics are measured on some of the training pictures. The trunk
computes what NanoDet's does. The head is new.
"""

import argparse
import tempfile
from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np
import torch
from teachers import NANODET_SIDE, nanodet_graph
from torch import Tensor, nn

from whenwhere.models.detector import Architecture, DetectorConfig
from whenwhere.nn.nanodet import NECK, STEM, ShuffleStage
from whenwhere.nn.tyolov5 import TYolov5
from whenwhere.train.detector_folder import build_network, save_detector
from whenwhere.train.objects.anchors import COCO_LEVELS

LABELS = ("person", "hand", "handgun", "phone")
MEAN, SPREAD = torch.tensor([[123.675, 116.28, 103.53], [58.395, 57.12, 57.375]]) / 255
PICTURES = 24
NEW_SPREAD = 0.3  # That of a channel which NanoDet lacks. Nothing reads it at first.

Layer = tuple[Tensor, Tensor]


def layers(graph: Path) -> Iterator[Layer]:
    """Each convolution's kernel and bias, in the order in which NanoDet runs them."""
    import openvino  # Only after whenwhere, which switches its telemetry off.

    nodes = openvino.Core().read_model(graph).get_ops()
    convolutions = [node for node in nodes if node.get_type_name().endswith("Convolution")]
    for node in sorted(convolutions, key=lambda n: int(n.friendly_name.split("/")[0][5:])):
        [added] = node.output(0).get_target_inputs()
        kernel, bias = (n.input_value(1).get_node().get_data() for n in (node, added.get_node()))
        yield torch.tensor(kernel).flatten(0, -4), torch.tensor(bias).flatten()


def copy(layer: Layer, module: nn.Module, inputs: Tensor, outputs: Tensor) -> None:
    """`inputs` and `outputs` give our place for each of NanoDet's channels."""
    kernel, bias = layer
    conv, *norms = (m for m in module.modules() if isinstance(m, nn.Conv2d | nn.BatchNorm2d))
    # Under a norm a row's length is free, and rows of one length learn at one pace.
    lengths = kernel.flatten(1).norm(dim=1).clamp(min=1e-3) if norms else torch.ones(len(bias))
    conv.weight[outputs] = 0
    columns = inputs if conv.groups == 1 else torch.arange(1)
    conv.weight[outputs[:, None], columns] = kernel / lengths.view(-1, 1, 1, 1)
    if not norms:
        conv.bias[outputs] = bias
        return

    def unfold(norm: nn.Module, arguments: tuple[Tensor]) -> None:
        norm.running_var, norm.running_mean = torch.var_mean(arguments[0], (0, 2, 3))
        norm.weight.fill_(NEW_SPREAD)
        norm.weight[outputs] = lengths * (norm.running_var[outputs] + norm.eps).sqrt()
        norm.bias[outputs] = bias + lengths * norm.running_mean[outputs]
        hook.remove()

    hook = norms[0].register_forward_pre_hook(unfold)


def copy_stage(source: Iterator[Layer], stage: ShuffleStage, inputs: Tensor) -> Tensor:
    """Gives our place for each channel that NanoDet's stage puts out."""
    first = [next(source) for _ in range(5 + 3 * len(stage.units))]
    theirs, ours, count = len(first[1][1]), stage.main[0].conv.out_channels, len(stage.units)
    # A channel is named by its maker and number. Follow each to the unit that takes it.
    held, takers = [], []
    for maker in range(count + 2):
        made = [(maker, i) for i in range(theirs)]
        if maker > 1:
            takers.append(held[theirs:])
        held = [c for pair in zip(held, made, strict=False) for c in pair] if held else made
    takers.append(held)
    parts, made_at, taken_at = [list(range(ours))] * 2, {}, []
    for step, channels in enumerate(takers):
        taken = parts if step == count else [part[len(part) // 2 :] for part in parts]
        starts, used = np.cumsum([0, *map(len, taken)]), [0] * len(taken)
        taken_at.append(torch.zeros(len(channels), dtype=torch.long))
        for i, (maker, number) in enumerate(channels):
            made_at[maker, number] = taken[maker][used[maker]]
            taken_at[-1][i] = starts[maker] + used[maker]
            used[maker] += 1
        parts = [*(part[: len(part) // 2] for part in parts), list(range(ours))]
    made = [torch.tensor([made_at[m, i] for i in range(theirs)]) for m in range(count + 2)]

    rest, inner, units = iter(first), torch.arange(theirs), [stage.main, *stage.units]
    copy(next(rest), stage.side[0], inputs, inputs)
    copy(next(rest), stage.side[1], inputs, made[0])
    for unit, reads, writes in zip(units, [inputs, *taken_at[:-1]], made[1:], strict=True):
        copy(next(rest), unit[0], reads, inner)
        copy(next(rest), unit[1], inner, inner)
        copy(next(rest), unit[2], inner, writes)
    return taken_at[-1]


@torch.no_grad()
def load_trunk(network: TYolov5, graph: Path, images: Tensor) -> None:
    source, backbone, neck = layers(graph), network.backbone, network.neck
    kernel, bias = next(source)
    # NanoDet takes standardised BGR, and we take RGB from 0 to 1.
    kernel = kernel.flip(1) / SPREAD.view(3, 1, 1)
    stem = kernel, bias - (kernel * MEAN.view(3, 1, 1)).sum((1, 2, 3))
    places, every = [torch.arange(STEM)], torch.arange(NECK)
    copy(stem, backbone.stem, torch.arange(3), places[0])
    for stage in (backbone.low, backbone.mid, backbone.high):
        places.append(copy_stage(source, stage, places[-1]))
    for lateral, inputs in zip(neck.laterals, places[1:], strict=True):
        copy(next(source), lateral, inputs, every)
    for tower, head in zip(neck.towers, network.heads, strict=True):
        for depthwise, _, pointwise in tower:
            copy(next(source), depthwise, every, every)
            copy(next(source), pointwise, every, every)
        next(source)
        head.conv.weight.mul_(0.1)
    neck.eval()(*backbone.eval()(images))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clones", type=Path)
    parser.add_argument("--data", type=Path, required=True, help="made by assemble.py")
    parser.add_argument("--out", type=Path, required=True)
    options = parser.parse_args()

    torch.manual_seed(0)
    architecture = Architecture(trunk="nanodet")
    config = DetectorConfig(
        labels=LABELS, license="Apache-2.0", architecture=architecture, levels=COCO_LEVELS
    )
    network = build_network(config)
    paths = sorted((options.data / "train").iterdir())
    pictures = [cv2.imread(str(path)) for path in paths[:: len(paths) // PICTURES]]
    images = cv2.dnn.blobFromImages(pictures, 1 / 255, (NANODET_SIDE,) * 2, swapRB=True)
    with tempfile.TemporaryDirectory() as work:
        load_trunk(network, nanodet_graph(options.clones, Path(work)), torch.from_numpy(images))
    save_detector(network, config, options.out, "NanoDet-m's trunk, under an untrained head.\n")


if __name__ == "__main__":
    main()
