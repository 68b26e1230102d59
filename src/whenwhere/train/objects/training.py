"""`train objects`, from labels to a finished model folder."""

import logging
import math
from dataclasses import replace
from pathlib import Path

import torch
from accelerate import PartialState

from whenwhere.arguments import Locations
from whenwhere.errors import IncompleteError, InputError
from whenwhere.models.detector import DetectorConfig
from whenwhere.models.folder import WEIGHTS
from whenwhere.names import listing
from whenwhere.nn.tyolov5 import TYolov5
from whenwhere.train.detector_folder import load_detector, save_detector
from whenwhere.train.loop import Run
from whenwhere.train.objects import card, start
from whenwhere.train.objects.clips import Clips
from whenwhere.train.objects.comparison import compare
from whenwhere.train.objects.feature_bank import FeatureBank
from whenwhere.train.objects.frame_cache import cache_frames
from whenwhere.train.objects.presets import DEFAULT, Preset
from whenwhere.train.objects.stages import banked_stage, stages
from whenwhere.train.objects.stats import DatasetStats
from whenwhere.train.objects.validation import Outcome, Validation
from whenwhere.train.options import Training
from whenwhere.train.workspace import check_target, digest

log = logging.getLogger(__name__)

# Allowances for each of the user's minutes, so that a short run still spends them on learning.
STORED_PIXELS = 300e6
CHECKED_PIXELS = 3e6
BANKED_CLIPS = 40
FEW_STEPS = 100
LAST_CHECKS = 3  # The last validation is so many times as large as those on the way.
EXPORT_FRAMES = 200  # Writing the folder takes about as long as validating so many.


def train_detector(
    data: Locations,
    out: Path,
    training: Training,
    preset: Preset = DEFAULT,
    source: Path | None = None,
) -> None:
    """Train on the data sets `data`, starting from the model folder `source` if given."""
    check_target(out, training)
    if preset.refines and not source:
        raise InputError("this preset refines a finished model; name one with `from_`")
    known = DetectorConfig.read(source).labels if source else ()
    stats = DatasetStats.of(data, training.seed, known)
    if source and preset.keeps:
        preset = preset.keeping(stats.labels.classes)
    stats.check_background(known if preset.refines else ())
    torch.manual_seed(training.seed)
    network, config, origin = start.choose(stats, preset, source)
    summary = stats.describe(config.size)
    log.info("%s\n\nTraining starts from %s.\n", summary, origin)
    media = ([c.video] if c.video else c.images.values() for c in stats.labels.clips.values())
    identity = {
        "labels": digest([*stats.labels.files, summary.encode()]),
        "footage": digest(file for files in media for file in files),
        "preset": repr(preset),
        "starting weights": digest([source / WEIGHTS]) if source else origin,
    }
    minutes = training.minutes or math.inf
    pixels = CHECKED_PIXELS * min(minutes, 30)

    with Run(out, training, identity) as run:
        labels = replace(stats.labels, classes=config.labels)
        with PartialState().main_process_first():
            caches, problems = cache_frames(
                labels, config.size, STORED_PIXELS * minutes, run.scratch
            )
        sides = stats.divide(caches, config.labels)
        taught, held = ([cache for cache in side if cache.checked.any()] for side in sides)
        if not (taught and held):
            faults = "; ".join(problems)
            raise InputError(f"{listing(stats.sets)}: too little was read to train on. {faults}")
        mosaic = preset.mosaic or stats.mosaic(config.size)
        clips = Clips(
            taught, config, preset.augmentation, *mosaic, preset.length, preset.gap_seconds
        )
        bfloat16 = run.precision == "bfloat16"
        # Neighbouring frames are all but the same, so single ones choose weights far better.
        checks = Validation.spread(held, config, pixels, bfloat16, longest=1)
        until = 1.0
        if training.minutes:
            # What remains is for a check, the last validation, of the old model too, and export.
            frames = len(checks.snippets) * (1 + LAST_CHECKS * (2 if source else 1)) + EXPORT_FRAMES
            seconds = frames * _frame_seconds(checks, network.to(run.device), config, training)
            until = max(1 - seconds / (60 * minutes), 0.5)
        if preset.banked_clips:
            count = math.ceil(min(preset.banked_clips, BANKED_CLIPS * minutes))
            bank = FeatureBank(run.scratch / "bank", count)
            network.to(memory_format=torch.channels_last).to(run.device)
            with PartialState().main_process_first():
                bank.fill(network, clips, training.seed)
            ends = run.fit(banked_stage(network, config, bank, preset, until))[-1:]
        else:
            teacher = load_detector(source)[0] if source and preset.refines else None
            planned = stages(network, clips, preset, run, checks, teacher, until)
            ends = [run.fit(stage)[-1] for stage in planned]
        if source and preset.kept_change < 1:
            start.step_back(network, source, 1 - preset.kept_change)
        if run.main:
            if not source and ends[0].step < FEW_STEPS:
                log.warning("%d steps make a weak detector; train for longer.", ends[0].step)
            validation = Validation.spread(held, config, LAST_CHECKS * pixels, bfloat16)
            outcome = validation.run(network.to(run.device), config)
            kept = known if preset.refines else ()
            config, thresholds = _choose_threshold(config, outcome, kept)
            results = [card.scores(outcome, stats.labels.classes), thresholds]
            if source:
                old, before = load_detector(source)
                earlier = validation.run(old.to(run.device), before), before
                results.append(compare((outcome, config), earlier, origin, stats.labels.classes))
            history = (
                f"It was trained from {origin} for {sum(end.step for end in ends)} steps "
                f"({ends[-1].seconds / 60:.1f} minutes, {run.precision}, seed {training.seed})."
            )
            with run.publish() as folder:
                card.write_batch(clips, folder / "batch.jpg")
                card.write_mistakes(outcome.above(config.class_thresholds), folder / "mistakes.jpg")
                text = card.card_text(config, history, summary, results, len(outcome.frames))
                save_detector(network, config, folder, text)
            log.info("\n%s\n\nThe model is in %s.", "\n\n".join(results), out)
    if problems:
        raise IncompleteError(*problems)


def _frame_seconds(
    checks: Validation, network: TYolov5, config: DetectorConfig, training: Training
) -> float:
    """How long a frame of validation takes here. A first call is far slower than the rest."""
    few, times = replace(checks, snippets=checks.snippets[:2]), []
    network.to(memory_format=torch.channels_last).eval()
    for _ in range(3):
        began = training.elapsed_seconds()
        few.run(network, config)
        times.append(training.elapsed_seconds() - began)
    return min(times) / len(few.snippets)


def _choose_threshold(
    config: DetectorConfig, outcome: Outcome, kept: tuple[str, ...]
) -> tuple[DetectorConfig, str]:
    """One for all classes but those `kept` from an earlier model, and a sentence about it."""
    new = [label for label in config.labels if label not in kept]
    if not new:
        return config, "The model keeps the thresholds of the one that it started from."
    if not (point := outcome.of_classes(new).operating_point()):
        return config, (
            f"Validation has no hit of {listing(new)}, so the threshold stays at "
            f"{config.min_score}."
        )
    text = "The threshold {} has the best F1: precision {:.0%}, recall {:.0%}.".format(*point)
    if not kept:
        return config.model_copy(update={"min_score": point[0]}), text
    config = config.model_copy(
        update={"thresholds": config.thresholds | dict.fromkeys(new, point[0])}
    )
    return config, f"{text} It is for {listing(new)}; the other classes keep theirs."
