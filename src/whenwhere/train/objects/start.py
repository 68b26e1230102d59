"""The network that training starts from."""

import logging
from pathlib import Path
from typing import NamedTuple

import torch

from whenwhere.errors import InputError
from whenwhere.models.detector import Architecture, DetectorConfig
from whenwhere.names import listing
from whenwhere.nn.tyolov5 import TYolov5
from whenwhere.train.detector_folder import build_network, load_detector
from whenwhere.train.objects.anchors import COCO_LEVELS, fit_anchors
from whenwhere.train.objects.presets import Preset
from whenwhere.train.objects.stats import DatasetStats

log = logging.getLogger(__name__)


class Start(NamedTuple):
    network: TYolov5
    config: DetectorConfig
    origin: str


def from_backbone(architecture: Architecture, stats: DatasetStats, size: int) -> Start:
    """Pretrained weights for a timm backbone, and random ones for all else."""
    levels = fit_anchors(stats.box_sizes(size), COCO_LEVELS)
    labels = stats.labels.classes
    config = DetectorConfig(labels=labels, architecture=architecture, levels=levels, size=size)
    # timm would warn that the classifier's weights go unused.
    logging.getLogger("timm").setLevel(logging.ERROR)
    try:
        network = build_network(config, pretrained=True)
    except OSError:
        log.warning(
            "timm/%s could not be downloaded, so no weights are pretrained.", architecture.backbone
        )
        return from_backbone(architecture.model_copy(update={"backbone": None}), stats, size)
    name = architecture.backbone
    return Start(network, config, f"the pretrained `timm/{name}`" if name else "random weights")


def to_refine(folder: Path, preset: Preset, stats: DatasetStats) -> Start:
    """A model as it is, but for new memory where the preset asks for another kind."""
    network, before = load_detector(folder)
    if unknown := [k for k in (*stats.labels.classes, *preset.refines) if k not in before.labels]:
        raise InputError(
            f"{folder}: this preset keeps the model's classes ({listing(before.labels)}), which "
            f"lack {listing(unknown)}; use the default preset to change them"
        )
    if absent := [k for k in preset.refines if k not in stats.labels.classes]:
        raise InputError(f"this preset teaches {listing(absent)}, which the labels do not have")
    if preset.banked_clips and preset.refines != before.labels[:1]:
        raise InputError(
            f"{folder}: memory after the head is for a model's first class, which here is "
            f"{before.labels[0]} and not {listing(preset.refines)}"
        )
    temporal = preset.architecture.temporal
    architecture = before.architecture.model_copy(update={"temporal": temporal})
    config = before.model_copy(update={"architecture": architecture, "int8": False})
    if preset.size:
        config = config.model_copy(update={"size": preset.size})
    if temporal != before.architecture.temporal:
        old, network = network, build_network(config)
        network.backbone, network.neck, network.heads = old.backbone, old.neck, old.heads
    return Start(network, config, f"the model `{folder.resolve().name}`")


def from_model(folder: Path, temporal: str, stats: DatasetStats, size: int) -> Start:
    """A model's trunk and licence, its memory if of the same kind, and what fits of its head."""
    old, before = load_detector(folder)
    config = DetectorConfig(
        labels=stats.labels.classes,
        license=before.license,
        architecture=before.architecture.model_copy(update={"temporal": temporal}),
        levels=fit_anchors(stats.box_sizes(size), before.levels),
        size=size,
        padding=before.padding,
    )
    network = build_network(config)
    network.backbone, network.neck = old.backbone, old.neck
    if temporal == before.architecture.temporal:
        network.temporal = old.temporal
    known = [label for label in config.labels if label in before.labels]
    ours, theirs = ([*range(5), *(5 + c.labels.index(k) for k in known)] for c in (config, before))
    anchors = len(config.levels[0].anchors)
    with torch.no_grad():
        for new, kept in zip(network.heads.parameters(), old.heads.parameters(), strict=True):
            new.unflatten(0, (anchors, -1))[:, ours] = kept.unflatten(0, (anchors, -1))[:, theirs]
    return Start(network, config, f"the model `{folder.resolve().name}`")


@torch.no_grad()
def step_back(network: TYolov5, folder: Path, share: float) -> None:
    """Move a refined network's trunk and heads `share` of the way back to the model in `folder`."""
    original = dict(load_detector(folder)[0].named_parameters())
    for name, parameter in network.named_parameters():
        if not name.startswith("temporal."):
            parameter.lerp_(original[name], share)
