"""The model card and its figures."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from whenwhere.activities.segments import find_runs, find_segments
from whenwhere.models.activities import ActivityConfig, SegmentRule
from whenwhere.models.folder import CARD
from whenwhere.models.recipe import Recipe
from whenwhere.nn.tgm import TGM
from whenwhere.report.kernels import plot_kernels
from whenwhere.report.timelines import plot_timelines
from whenwhere.train.activities.data import Split
from whenwhere.train.activities.network import ActivityNetwork
from whenwhere.train.activities.validation import Validation
from whenwhere.train.activities.verdict import weak_classes

WORST_SHOWN = 3
PER_PERSON = (
    "It follows each person that the bundled detector finds, and reads the shape and motion of "
    "their box. It began as the bundled fall model, and so has also seen that model's clips.\n"
)
DETAILS = (
    "It also reads how they look inside that box, their hands, and the nearest other person.\n"
)
TERMS = (
    "\nScores run from 0 to 100. The offline model is for files. The causal one, if any, never "
    "looks ahead, and is for cameras.\n"
)
ROUTINE = (
    "Where it is in doubt, the offline model leans to the training videos' order, lengths and "
    "shares of activities. To look for departures from those, train with `--set routine=false`.\n"
)


def write_card(
    folder: Path,
    config: ActivityConfig,
    network: ActivityNetwork,
    validation: Validation,
    split: Split,
    flaw: str | None = None,
) -> None:
    figures = {"curves.png": "Training curves"}
    if layers := [module for module in network.modules() if isinstance(module, TGM)]:
        figures["kernels.png"] = "The weights that each layer's filters give to nearby times"
        _draw_kernels(layers, config.rate, folder / "kernels.png")
    if validation.clips:
        figures["mistakes.png"] = "The validation videos with the most mistakes"
        _draw_mistakes(validation, config, folder / "mistakes.png")
    minutes = sum(map(len, split.training)) / config.rate / 60
    causal = f"The causal model confirms an activity after {config.delay_seconds or 0:.3g} s."
    advice = None if flaw else weak_classes(config.labels, validation)
    lines = [
        "# Activity model\n",
        *([f"**Not fit for use:** {flaw}.\n"] if flaw else []),
        *([f"**{_plain(advice)}**\n"] if advice else []),
        f"Looks for {len(config.labels)} activities in {sum(config.streams)} features at "
        f"{config.rate:g} steps a second. Trained on {len(split.training)} videos "
        f"({minutes:.1f} minutes), with thresholds and scores from {len(split.validation)} held "
        f"out. {split.caveat} {causal if config.causal else ''}\n",
        f"```\nwhenwhere activities {'video.mp4' if config.takes_video else 'features.npy'} "
        "--model THIS_FOLDER\n```\n",
        *([_describe(config.recipe)] if config.recipe else []),
        *([PER_PERSON] if config.per_person else []),
        *([DETAILS] if config.details else []),
        *([ROUTINE] if config.offline.routine else []),
        "| Model | Parameters | Frame mAP | Frame F1 | Segment F1 at 0.5 |\n|---|---|---|---|---|",
    ]
    for name, variant in config.variants.items():
        scores = map(_percent, variant.validation.values() or [np.nan] * 3)
        lines.append(f"| {name} | {variant.parameters:,} | {' | '.join(scores)} |")
    lines.append(TERMS)
    lines.append("| Activity | Training examples | Frame AP | Threshold |\n|---|---|---|---|")
    taught = np.concatenate([find_runs(clip.targets).classes for clip in split.training])
    precisions, thresholds = validation.precisions(), config.offline.rule.thresholds
    for k, label in enumerate(config.labels):
        cells = _plain(label), np.sum(taught == k), _percent(precisions[k]), thresholds[k]
        lines.append(f"| {' | '.join(map(str, cells))} |")
    lines.append(f"\nHeld out: {', '.join(_plain(c.video) for c in split.validation) or 'none'}.")
    lines += [f"\n![{title}]({name})" for name, title in figures.items()]
    (folder / CARD).write_text("\n".join(lines) + "\n", "utf-8")


def _describe(recipe: Recipe) -> str:
    parts = [f"{each.model} on {each.input} (licence: {each.license})" for each in recipe.backbones]
    parts += ["coarse optical flow"] * recipe.motion
    parts += [f"a detector (licence: {recipe.boxes.license})"] if recipe.boxes else []
    return _plain(f"Features come from {', '.join(parts)}. They are in the folder recipe.") + "\n"


def _draw_kernels(layers: Sequence[TGM], rate: float, path: Path) -> None:
    seconds = [(np.arange(tgm.length) * tgm.dilation - tgm.reach[0]) / rate for tgm in layers]
    filters = [tgm.kernels().detach().flatten(0, 1).numpy() for tgm in layers]
    plot_kernels(list(zip(seconds, filters, strict=True)), path)


def _draw_mistakes(validation: Validation, config: ActivityConfig, path: Path) -> None:
    errors = [
        np.square(validation.scores[place] - validation.targets[place]).mean()
        for place in validation.places
    ]
    exact = SegmentRule(thresholds=(0.5,) * len(config.labels))
    overlapping = config.model_copy(update={"exclusive": False})
    videos = []
    for index in np.argsort(errors)[::-1][:WORST_SHOWN]:
        clip, place = validation.clips[index], validation.places[index]
        lead = (clip.steps.start, 0), (0, 0)
        truth = find_segments(clip.video, np.pad(clip.targets, lead), exact, overlapping)
        scores = np.pad(validation.scores[place], lead)
        found = find_segments(clip.video, scores, config.offline.rule, config)
        videos.append((clip.video, truth, found))
    plot_timelines(videos, path)


def _percent(score: float) -> str:
    return "unmeasured" if np.isnan(score) else f"{100 * score:.1f}"


def _plain(text: str) -> str:
    """A user's text, which Markdown must not take for markup."""
    return "".join(f"&#{ord(c)};" if c in "\\`*[]<>|&\n" else c for c in text)
