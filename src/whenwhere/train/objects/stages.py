"""The paper's two stages (section 4.2): a static detector first, and then its memory."""

import copy
import math
import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from whenwhere.models.detector import DetectorConfig
from whenwhere.nn.nanodet import ShuffleBackbone
from whenwhere.nn.temporal import Temporal
from whenwhere.nn.tyolov5 import STRIDES, TimmBackbone, TYolov5
from whenwhere.train.loop import Run
from whenwhere.train.objects.clips import Clips, as_input
from whenwhere.train.objects.frame_cache import FrameCache
from whenwhere.train.objects.loss import aligned_loss, quality_loss, yolov5_loss
from whenwhere.train.objects.optimizer import Muon
from whenwhere.train.objects.presets import Preset
from whenwhere.train.objects.validation import validate
from whenwhere.train.stage import Stage

LOSSES = {"yolov5": yolov5_loss, "quality": quality_loss, "aligned": aligned_loss}
BATCH_PIXELS = 8 * 256**2
DEFAULT_STEPS = 4000
NORM_BATCHES = 24


def stages(
    network: TYolov5,
    clips: Clips,
    preset: Preset,
    run: Run,
    held: Sequence[FrameCache],
    pixels: float,
    until: float,
) -> Iterator[Stage]:
    """Fit each stage before asking for the next.

    A check looks at about `pixels` of `held`. The last stage ends at the share `until` of the time.
    """
    network.to(memory_format=torch.channels_last)
    on_gpu = run.device.type != "cpu"
    frames = min(max(BATCH_PIXELS // clips.crop**2, 4), 16)
    if preset.batch_frames:
        # The paper's batches are for a GPU. On a CPU they would only exhaust the memory.
        frames = preset.batch_frames if on_gpu else min(frames, preset.batch_frames)
    precision = getattr(torch, run.precision)

    stills = replace(clips, length=1)

    def check(trunk_learns: bool, averaged: TYolov5) -> float | None:
        if trunk_learns:
            with torch.autocast(run.device.type, torch.bfloat16, precision == torch.bfloat16):
                _remeasure_norms(averaged, stills, frames, pixels / 2, run.device)
        return validate(averaged, clips.config, held, pixels, precision == torch.bfloat16).ap()

    def stage(trained: TYolov5, trunk_learns: bool, end: float) -> Stage:
        source = stills if trunk_learns else clips
        size = max(frames // source.length, 1)
        steps = DEFAULT_STEPS if trunk_learns else DEFAULT_STEPS // 4
        parts = (trained.neck, trained.temporal, trained.heads)
        rates: list[tuple[nn.Module, float]] = [(part, preset.learning_rate) for part in parts]
        rates.append((trained.backbone, preset.learning_rate * preset.backbone_rate))
        return Stage(
            name="static" if trunk_learns else "temporal",
            network=trained,
            samples=len(source),
            batch_size=size,
            load=source.batch,
            loss=partial(_loss, LOSSES[preset.loss], clips.config),
            optimizer=lambda _: Muon(rates, precision),
            validate=partial(check, trunk_learns),
            epochs=preset.epochs or math.ceil(steps / math.ceil(len(source) / size)),
            until=end,
            checks=4 if trunk_learns else 1,
            # On a CPU, a loader process is worth its core only when there are many.
            workers=min((os.cpu_count() or 1) // (2 if on_gpu else 8), 8),
        )

    if isinstance(network.backbone, TimmBackbone | ShuffleBackbone):
        network.backbone.freeze_basics()
    if preset.static_share and clips.config.architecture.temporal == "none":
        yield stage(network, True, until)
        return
    if preset.static_share:
        yield stage(_without_memory(network), True, until * preset.static_share)
    for part in (network.backbone, network.neck):
        part.requires_grad_(False)
    yield stage(network, False, until)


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
