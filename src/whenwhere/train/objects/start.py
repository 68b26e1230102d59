"""The network that training starts from."""

import logging
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import torch

from whenwhere.errors import InputError
from whenwhere.models.detector import Architecture, DetectorConfig
from whenwhere.models.folder import BUNDLED, locate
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


def choose(stats: DatasetStats, preset: Preset, source: Path | None) -> Start:
    if source and preset.keeps:
        return to_extend(source, stats.labels.classes, preset.size)
    if source and preset.refines:
        return to_refine(source, preset, stats)
    size, architecture = preset.size or stats.size, preset.architecture
    source = source or (_bundled(architecture) if preset.bundled else None)
    begun = (
        from_model(source, architecture.temporal, stats, size)
        if source
        else from_backbone(architecture, stats, size)
    )
    settings = {"short_size": preset.short_size, "voting": True, "nms_overlap": stats.nms_overlap()}
    return begun._replace(config=begun.config.model_copy(update=settings))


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
    config = before.model_copy(update={"architecture": architecture})
    if preset.size:
        config = config.model_copy(update={"size": preset.size})
    if temporal != before.architecture.temporal:
        old, network = network, build_network(config)
        network.backbone, network.neck, network.heads = old.backbone, old.neck, old.heads
    return Start(network, config, _origin(folder))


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
    _copy_heads(network, config, old, before)
    return Start(network, config, _origin(folder))


def to_extend(folder: Path, classes: Sequence[str], size: int | None) -> Start:
    """A model with all its settings and its memory, and with any of `classes` that it lacks."""
    network, before = load_detector(folder)
    labels = tuple(dict.fromkeys([*before.labels, *classes]))
    config = before.model_copy(update={"labels": labels})
    wider = build_network(config)
    _copy_heads(wider, config, network, before)
    network.heads = wider.heads
    return Start(network, config.resized(size) if size else config, _origin(folder))


def _bundled(architecture: Architecture) -> Path | None:
    """The bundled detector that has this architecture, memory apart."""
    for folder in map(locate, BUNDLED):
        own = DetectorConfig.read(folder).architecture
        if own.model_copy(update={"temporal": architecture.temporal}) == architecture:
            return folder
    return None


@torch.no_grad()
def _copy_heads(
    network: TYolov5, config: DetectorConfig, old: TYolov5, before: DetectorConfig
) -> None:
    """The boxes, the objectness and the classes that both have."""
    known = [label for label in config.labels if label in before.labels]
    ours, theirs = ([*range(5), *(5 + c.labels.index(k) for k in known)] for c in (config, before))
    anchors = len(config.levels[0].anchors)
    for new, kept in zip(network.heads.parameters(), old.heads.parameters(), strict=True):
        new.unflatten(0, (anchors, -1))[:, ours] = kept.unflatten(0, (anchors, -1))[:, theirs]


def _origin(folder: Path) -> str:
    return f"the model `{folder.resolve().name}`"


@torch.no_grad()
def step_back(network: TYolov5, folder: Path, share: float) -> None:
    """Move a refined network's trunk and heads `share` of the way back to the model in `folder`."""
    original = dict(load_detector(folder)[0].named_parameters())
    for name, parameter in network.named_parameters():
        if not name.startswith("temporal."):
            parameter.lerp_(original[name], share)
