"""`train objects`, from labels to a finished model folder."""

import logging
import math
from dataclasses import replace
from pathlib import Path

import torch
from accelerate import PartialState

from whenwhere.errors import IncompleteError, InputError
from whenwhere.models.folder import WEIGHTS
from whenwhere.train.detector_folder import save_detector
from whenwhere.train.loop import Run
from whenwhere.train.objects import card, start
from whenwhere.train.objects.clips import Clips
from whenwhere.train.objects.feature_bank import FeatureBank
from whenwhere.train.objects.frame_cache import cache_frames
from whenwhere.train.objects.presets import DEFAULT, Preset
from whenwhere.train.objects.stages import banked_stage, stages
from whenwhere.train.objects.stats import DatasetStats
from whenwhere.train.objects.validation import validate
from whenwhere.train.options import Training
from whenwhere.train.workspace import check_target, digest

log = logging.getLogger(__name__)

# Allowances for each of the user's minutes, so that a short run still spends them on learning.
STORED_PIXELS = 300e6
CHECKED_PIXELS = 3e6
BANKED_CLIPS = 40
FEW_STEPS = 100


def train_detector(
    data: Path, out: Path, training: Training, preset: Preset = DEFAULT, source: Path | None = None
) -> None:
    """Train on the labelled footage in `data`, starting from the model folder `source` if given."""
    check_target(out, training)
    if preset.refines and not source:
        raise InputError("this preset refines a finished model; name one with `from_`")
    stats = DatasetStats.of(data, training.seed)
    torch.manual_seed(training.seed)
    network, config, origin = _start(stats, preset, source)
    stats, size = (
        replace(stats, labels=replace(stats.labels, classes=config.labels)),
        config.size,
    )
    summary = stats.describe(size)
    log.info("%s\n", summary)
    media = ([c.video] if c.video else c.images.values() for c in stats.labels.clips.values())
    identity = {
        "labels": digest([*stats.labels.files, summary.encode()]),
        "footage": digest(file for files in media for file in files),
        "preset": repr(preset),
        "starting weights": digest([source / WEIGHTS]) if source else origin,
    }
    minutes = training.minutes or math.inf
    # In refining, validation chooses neither weights nor threshold, so less of it will do.
    pixels = CHECKED_PIXELS * min(minutes, 30) / (6 if preset.refines else 1)

    with Run(out, training, identity) as run:
        with PartialState().main_process_first():
            caches, problems = cache_frames(
                stats.labels, size, STORED_PIXELS * minutes, run.scratch
            )
        taught, held = ([r for r in side if r.checked.any()] for side in stats.divide(caches))
        if not (taught and held):
            raise InputError(f"{data}: too little could be read to train on. {'; '.join(problems)}")
        mosaic = preset.mosaic or stats.mosaic(size)
        clips = Clips(
            taught, config, preset.augmentation, *mosaic, preset.length, preset.gap_seconds
        )
        # What remains is for the last, larger validation and for the export.
        until = max(0.985 - 0.07 / minutes, 0.5)
        if preset.banked_clips:
            count = math.ceil(min(preset.banked_clips, BANKED_CLIPS * minutes))
            bank = FeatureBank(run.scratch / "bank", count)
            network.to(memory_format=torch.channels_last).to(run.device)
            with PartialState().main_process_first():
                bank.fill(network, clips, training.seed)
            ends = run.fit(banked_stage(network, config, bank, preset, until))[-1:]
        else:
            planned = stages(network, clips, preset, run, held, pixels, until)
            ends = [run.fit(stage)[-1] for stage in planned]
        if source and preset.kept_change < 1:
            start.step_back(network, source, 1 - preset.kept_change)
        if run.main:
            if not source and ends[0].step < FEW_STEPS:
                log.warning("%d steps make a weak detector; train for longer.", ends[0].step)
            bfloat16 = run.precision == "bfloat16"
            outcome = validate(network.to(run.device), config, held, 3 * pixels, bfloat16)
            if not preset.refines and (point := outcome.operating_point()):
                config = config.model_copy(update={"min_score": point[0]})
            history = (
                f"It was trained from {origin} for {sum(end.step for end in ends)} steps "
                f"({ends[-1].seconds / 60:.1f} minutes, {run.precision}, seed {training.seed})."
            )
            with run.publish() as folder:
                card.write_batch(clips, folder / "batch.jpg")
                card.write_mistakes(outcome, config.min_score, folder / "mistakes.jpg")
                text = card.card_text(config, history, summary, outcome, bool(preset.refines))
                save_detector(network, config, folder, text)
            log.info("\n%s\n\nThe model is in %s.", card.scores(outcome), out)
    if problems:
        raise IncompleteError(*problems)


def _start(stats: DatasetStats, preset: Preset, source: Path | None) -> start.Start:
    if source and preset.refines:
        return start.to_refine(source, preset, stats)
    size = preset.size or stats.size
    begun = (
        start.from_model(source, preset.architecture.temporal, stats, size)
        if source
        else start.from_backbone(preset.architecture, stats, size)
    )
    settings = {
        "short_size": preset.short_size,
        "voting": True,
        "nms_overlap": stats.nms_overlap(),
    }
    return begun._replace(config=begun.config.model_copy(update=settings))
