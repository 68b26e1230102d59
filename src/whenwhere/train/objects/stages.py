"""The paper's two stages (section 4.2): a static detector first, and then its memory."""

import copy
import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from whenwhere.models.detector import DetectorConfig
from whenwhere.nn.nanodet import ShuffleBackbone
from whenwhere.nn.qrnn import LightQRNN2d
from whenwhere.nn.score_qrnn import ScoreQRNN2d
from whenwhere.nn.temporal import Temporal
from whenwhere.nn.tyolov5 import STRIDES, Head, TimmBackbone, TYolov5
from whenwhere.train.loop import Run
from whenwhere.train.objects.alignment import aligned_loss
from whenwhere.train.objects.clips import Clips, as_input
from whenwhere.train.objects.feature_bank import FeatureBank, FirstClassTop
from whenwhere.train.objects.hardware import Hardware
from whenwhere.train.objects.loss import quality_loss, yolov5_loss
from whenwhere.train.objects.optimizer import Muon
from whenwhere.train.objects.presets import Preset
from whenwhere.train.objects.refining import only_classes, refining_loss
from whenwhere.train.objects.rehearsal import rehearsal_loss, rehearsing_batch
from whenwhere.train.objects.validation import Validation
from whenwhere.train.stage import Stage

LOSSES: dict[str, Callable[..., Tensor]] = {
    "yolov5": yolov5_loss,
    "quality": quality_loss,
    "aligned": aligned_loss,
}
DEFAULT_STEPS = 4000
NORM_BATCHES = 24
# On fewer pixels, or fewer videos and images, earlier weights would beat the last by chance.
CHOOSING_PIXELS, CHOOSING_SCENES = 30e6, 8
BANKED_BATCH_CLIPS = 4


def stages(
    network: TYolov5,
    clips: Clips,
    preset: Preset,
    run: Run,
    validation: Validation,
    teacher: TYolov5 | None,
    until: float,
) -> Iterator[Stage]:
    """Fit each stage before asking for the next.

    Refining needs a `teacher`. The last stage ends at the share `until` of the time.
    """
    network.to(memory_format=torch.channels_last)
    _freeze(network, preset)
    hardware = Hardware.of(run.device)
    frames = hardware.batch_frames(clips.crop, preset.batch_frames)
    loss = partial(_loss, LOSSES[preset.loss], clips.config)
    rehearsed = math.ceil(preset.rehearsal * frames)
    if teacher:
        taught = [clips.config.labels.index(label) for label in preset.refines]
        teacher.to(memory_format=torch.channels_last).to(run.device).requires_grad_(False)
        loss = partial(_refining_loss, _for_stills(teacher), taught, rehearsed, clips.config)
    precision = getattr(torch, run.precision)

    stills = replace(clips, length=1)
    scenes = {cache for cache, _ in validation.snippets}
    choosing = validation.pixels >= CHOOSING_PIXELS and len(scenes) >= CHOOSING_SCENES

    def check(trunk_learns: bool, averaged: TYolov5) -> float | None:
        if trunk_learns and not preset.refines:
            with torch.autocast(run.device.type, torch.bfloat16, precision == torch.bfloat16):
                _remeasure_norms(averaged, stills, frames, validation.pixels / 2, run.device)
        return validation.run(averaged, clips.config).ap()

    def stage(trained: TYolov5, trunk_learns: bool, end: float) -> Stage:
        source = stills if trunk_learns else clips
        size = max(frames // source.length, 1)
        steps = DEFAULT_STEPS if trunk_learns and not rehearsed else DEFAULT_STEPS // 4
        parts = (trained.neck, trained.temporal, trained.heads, trained.backbone)
        shares = (1, 1, preset.head_rate if trunk_learns else 1, preset.backbone_rate)
        rates = [(part, preset.learning_rate * s) for part, s in zip(parts, shares, strict=True)]
        return Stage(
            name="static" if trunk_learns else "temporal",
            network=trained,
            samples=len(source),
            batch_size=size,
            load=partial(rehearsing_batch, source, rehearsed) if rehearsed else source.batch,
            loss=loss,
            optimizer=lambda _: Muon(rates, precision),
            validate=partial(check, trunk_learns),
            epochs=preset.epochs or math.ceil(steps / math.ceil(len(source) / size)),
            until=end,
            settling_steps=preset.settling_steps,
            checks=(4 if choosing else 2) if trunk_learns and not preset.refines else 1,
            keep_best=choosing,
            workers=hardware.workers,
        )

    if preset.static_share == 1 or (
        preset.static_share and clips.config.architecture.temporal == "none"
    ):
        network.temporal.requires_grad_(False)
        yield stage(_for_stills(network), True, until)
        return
    if preset.static_share:
        yield stage(_without_memory(network), True, until * preset.static_share)
    for part in (network.backbone, network.neck):
        part.requires_grad_(False)
    _start_memory(network, clips.config)
    yield stage(network, False, until)


def banked_stage(
    network: TYolov5, config: DetectorConfig, bank: FeatureBank, preset: Preset, until: float
) -> Stage:
    """Memory after the head, alone. Clean footage says little about it, so nothing is validated."""

    def loss(forward: Callable[..., Any], batch: tuple[list[Tensor], Tensor]) -> Tensor:
        features, targets = batch
        return LOSSES[preset.loss](forward(features), only_classes(targets, [0]), config.levels)

    return Stage(
        name="temporal",
        network=FirstClassTop(network, len(config.levels[0].anchors)),
        samples=len(bank),
        batch_size=BANKED_BATCH_CLIPS,
        load=bank.batch,
        loss=loss,
        optimizer=lambda top: Muon([(top, preset.learning_rate)], torch.float32),
        validate=lambda _: None,
        epochs=preset.epochs or math.ceil(DEFAULT_STEPS / len(bank)),
        until=until,
    )


def _start_memory(network: TYolov5, config: DetectorConfig) -> None:
    """Untrained light memory begins by averaging the classes, which flicker most."""
    for memory, head, level in zip(network.temporal, network.heads, config.levels, strict=True):
        if type(memory) is LightQRNN2d and len(config.labels) > 1 and not memory.widen.weight.any():
            assert isinstance(head, Head)
            classes = (torch.arange(5 + len(config.labels)) >= 5).repeat(len(level.anchors))
            memory.start_as_mean(head.conv.weight.flatten(1), classes)


def _freeze(network: TYolov5, preset: Preset) -> None:
    backbone = network.backbone
    if preset.frozen == "backbone":
        backbone.requires_grad_(False)
    elif preset.frozen == "basics" and isinstance(backbone, TimmBackbone | ShuffleBackbone):
        backbone.freeze_basics()
    for layer in network.modules() if preset.refines else ():
        if isinstance(layer, nn.BatchNorm2d):
            layer.requires_grad_(False)


def _remeasure_norms(
    network: TYolov5, clips: Clips, size: int, pixels: float, device: torch.device
) -> None:
    """The mean of many networks' batch statistics can be far from those of their mean network."""
    rng = np.random.default_rng(0)
    count = min(max(round(pixels / (size * clips.crop**2)), 2), NORM_BATCHES)
    # PyTorch's `update_bn` would also change the frozen ones, which training relied on.
    norms = [
        m for m in network.modules() if isinstance(m, nn.BatchNorm2d) and m.weight.requires_grad
    ]
    for seen in range(1, count + 1):
        for norm in norms:
            norm.training, norm.momentum = True, 1 / seen
        network(as_input(clips.batch(rng.integers(len(clips), size=size), rng)[0].to(device)))
    network.eval()


def _for_stills(network: TYolov5) -> TYolov5:
    """Memory after the head does nothing to a first frame, and would only cost time."""
    return _without_memory(network) if isinstance(network.temporal[0], ScoreQRNN2d) else network


def _without_memory(network: TYolov5) -> TYolov5:
    """A network that shares all other layers with this one."""
    static = copy.deepcopy(network)
    static.backbone, static.neck, static.heads = network.backbone, network.neck, network.heads
    static.temporal = nn.ModuleList(Temporal() for _ in STRIDES)
    return static


def _loss(
    function: Callable[..., Tensor],
    config: DetectorConfig,
    forward: Callable[..., Any],
    batch: Sequence[Tensor],
) -> Tensor:
    pixels, targets = batch
    maps, _ = forward(as_input(pixels))
    return function([level.flatten(0, 1) for level in maps], targets, config.levels)


def _refining_loss(
    original: TYolov5,
    taught: Sequence[int],
    rehearsed: int,
    config: DetectorConfig,
    forward: Callable[..., Any],
    batch: Sequence[Tensor],
) -> Tensor:
    pixels, targets = batch
    images = as_input(pixels)
    maps, before = ([level.flatten(0, 1) for level in f(images)[0]] for f in (forward, original))
    loss = refining_loss(maps, before, targets, config.levels, taught)
    return loss + rehearsal_loss(maps, before, rehearsed, config.levels) if rehearsed else loss
