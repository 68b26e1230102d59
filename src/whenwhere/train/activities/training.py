"""From features and labels to a model folder."""

import logging
import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, cast

import numpy as np

from whenwhere.errors import InputError
from whenwhere.models.activities import ActivityConfig, Design, Variant
from whenwhere.models.folder import CARD, CONFIG, RECIPE_FOLDER, model_digest
from whenwhere.names import listing
from whenwhere.train.activities.card import write_card
from whenwhere.train.activities.data import Corpus, Split, View
from whenwhere.train.activities.folder import load_networks, save_networks
from whenwhere.train.activities.method import WholeView, fit_to_labels
from whenwhere.train.activities.network import ActivityNetwork
from whenwhere.train.activities.people import EachPerson, why_not_people
from whenwhere.train.activities.start import take_over
from whenwhere.train.activities.validation import Validation
from whenwhere.train.activities.verdict import (
    choose,
    no_better_than_constant,
    too_few_steps,
    weak_classes,
)
from whenwhere.train.loop import Run
from whenwhere.train.options import Training
from whenwhere.train.workspace import digest, draft_folder

log = logging.getLogger(__name__)

Approach = EachPerson | WholeView


class Fitted(NamedTuple):
    network: ActivityNetwork
    variant: Variant
    validation: Validation
    updates: int


def train_activities(
    corpus: Corpus,
    design: Design,
    out: Path,
    training: Training,
    causal: bool = True,
    view: View = "whole",
    start: Path | None = None,
) -> ActivityConfig | None:
    """Train the offline model and then the causal one. Only the main process gets the config.

    It goes on from the model `start`, or else from the draft that an earlier run did not deliver.
    """
    design = _design_of(start, corpus) or fit_to_labels(design, corpus)
    reach = ActivityNetwork(design, corpus.streams, 1, corpus.exclusive, False).reach
    split = corpus.split(training.seed, gap=sum(reach or ()) + 1)
    _describe(corpus, split)
    approaches = _approaches(corpus, split, design, view)
    # A bidirectional LSTM has no causal form.
    causal = causal and design.kind != "lstm"
    identity = _identity(corpus, split, f"{design.model_dump_json()} in {1 + causal} stages")
    identity["view"] = view
    if start:
        approaches = [each for each in approaches if each.made(ActivityConfig.read(start))]
        identity["starting model"] = model_digest(start)
    start = start or _draft(out, approaches)

    with Run(out, training, identity) as run:
        ends = np.linspace(0, 0.55 if causal else 0.9, len(approaches) + 1)[1:]
        tried = {
            each: _fit(run, each, "offline", end, start)
            for each, end in zip(approaches, ends, strict=True)
        }
        scores = {each.title: tried[each].validation.frame_map() for each in approaches}
        approach = approaches[choose(scores, len(split.validation))]
        fitted = {"offline": tried[approach]}
        if causal:
            fitted["causal"] = _fit(run, approach, "causal", 0.9, start)
        if not run.main:
            return None
        config = approach.config({name: each.variant for name, each in fitted.items()})

        def save(folder: Path) -> None:
            if config.recipe and corpus.cache:
                _copy_folder(corpus.cache.graphs, folder / RECIPE_FOLDER)
            save_networks({name: each.network for name, each in fitted.items()}, config, folder)

        network, _, validation, _ = fitted["offline"]
        updates = min(each.updates for each in (*tried.values(), *fitted.values()))
        flaw = too_few_steps(updates) if training.minutes else None
        flaw = flaw or no_better_than_constant(validation)
        if flaw and not training.epochs:
            with run.shelve() as folder:
                save(folder)
            raise InputError(
                f"{out}: not finished: {flaw}. Run it again, with more `minutes` or with no "
                "limit, and it goes on from here"
            )
        if flaw:
            log.warning(
                "%s: not fit for use: %s, or go on `from_` it with more `epochs`", out, flaw
            )
        elif advice := weak_classes(config.labels, validation):
            log.warning(advice)
        with run.publish() as folder:
            save(folder)
            write_card(folder, config, network, validation, split, flaw)
    log.info("The score of each class is in %s.", out / CARD)
    return config


def _approaches(corpus: Corpus, split: Split, design: Design, view: View) -> list[Approach]:
    """Those that are worth training. Each sees more than the one before."""
    if view == "whole":
        return [WholeView(corpus, split, design)]
    named = any(clip.actors for clip in corpus.clips)
    if cause := None if named else why_not_people(corpus, split.training):
        if view == "person":
            raise InputError(f"{cause}, so this model cannot follow people; use `view` whole")
        log.info("Watching the whole view, as %s.", cause)
        return [WholeView(corpus, split, design)]
    people: list[Approach] = [EachPerson(corpus, split, details) for details in (False, True)]
    return people if view == "person" else [*people, WholeView(corpus, split, design)]


def _fit(run: Run, approach: Approach, name: str, until: float, start: Path | None) -> Fitted:
    stage = approach.stage(name, until)
    network = cast(ActivityNetwork, stage.network)
    at_first = None
    if start:
        earlier, before = load_networks(start)
        if name in earlier and approach.made(before):
            take_over(network, approach.labels, earlier[name], before.labels)
            at_first = approach.validate(network.eval()).frame_map()
    updates = max((check.step for check in run.fit(stage)), default=0)
    if at_first is not None:
        now = approach.validate(network).frame_map() or 0
        log.info(
            "%s: validation mAP is %.1f, against %.1f for the model that it went on from",
            *(stage.name, 100 * now, 100 * at_first),
        )
    return Fitted(network, *approach.conclude(network, name), updates)


def _design_of(start: Path | None, corpus: Corpus) -> Design | None:
    if not start or (config := ActivityConfig.read(start)).per_person:
        return None
    if (config.streams, config.rate) != (corpus.streams, corpus.rate):
        raise InputError(
            f"{start}: takes {sum(config.streams)} features at {config.rate:g} steps a second, "
            f"but these are {sum(corpus.streams)} at {corpus.rate:g}"
        )
    return config.design


def _draft(out: Path, approaches: Sequence[Approach]) -> Path | None:
    """One of another design, or for other features, is passed over."""
    if not ((folder := draft_folder(out)) / CONFIG).is_file():
        return None
    if not any(each.made(ActivityConfig.read(folder)) for each in approaches):
        return None
    log.info("Going on from the unfinished model.")
    return folder


def _copy_folder(source: Path, target: Path) -> None:
    """`shutil.copytree` would report a full disk as a list of all that it failed to copy."""
    for file in filter(Path.is_file, source.rglob("*")):
        (copy := target / file.relative_to(source)).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, copy)


def _identity(corpus: Corpus, split: Split, settings: str) -> dict[str, str]:
    clips = corpus.clips
    inputs = [stream for clip in clips for stream in clip.features.streams]
    inputs += [track.sightings for clip in clips for track in clip.people]
    marks = [np.packbits(each) for clip in clips for each in (clip.targets, clip.known)]
    named = [a for clip in clips for each in clip.actors for a in (each.boxes, each.scores)]
    videos = [(clip.video, clip.steps) for clip in (*clips, *split.validation)]
    names = repr((corpus.labels, corpus.exclusive, videos)).encode()
    return {
        "features": digest(each if isinstance(each, Path) else each.tobytes() for each in inputs),
        "labels": digest([names, *(each.tobytes() for each in (*marks, *named))]),
        "rate": str(corpus.rate),
        "settings": settings,
    }


def _describe(corpus: Corpus, split: Split) -> None:
    training, held, caveat = split
    short, middle, long = np.percentile(corpus.durations, [10, 50, 90]) / corpus.rate
    log.info(
        f"Found {len(corpus.durations):,} activities of {len(corpus.labels)} classes, which "
        f"{'never' if corpus.exclusive else 'may'} overlap and mostly last {short:.3g} to "
        f"{long:.3g} s (median {middle:.3g}).\nTraining on {len(training):,} videos "
        f"({sum(map(len, training)):,} steps), validating on {len(held):,}: "
        f"{listing(clip.video for clip in held)}" + f"\n{caveat}" * bool(held)
    )
    if all(clip.targets[clip.known].any(axis=1).all() for clip in corpus.clips):
        log.warning(
            "No step is free of activity, so the model may report one at all times, even in an "
            "empty scene. If that is not meant, add such clips, as in a folder called background."
        )
    for side, clips in (("training", training), ("validation, so unmeasured", held)):
        seen = {k for clip in clips for k in np.flatnonzero(clip.targets.any(axis=0))}
        if absent := [label for k, label in enumerate(corpus.labels) if k not in seen]:
            log.warning("Absent from %s: %s", side, listing(absent))
