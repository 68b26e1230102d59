"""From features and labels to a model folder."""

import logging
import shutil
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from whenwhere.errors import InputError
from whenwhere.features.backbones import lag_steps
from whenwhere.features.sightings import FEATURES
from whenwhere.models.activities import ActivityConfig, Design, Variant
from whenwhere.models.folder import CONFIG, RECIPE_FOLDER, model_digest
from whenwhere.names import listing
from whenwhere.train.activities.card import write_card
from whenwhere.train.activities.cast import Cast, View, prefers_people, without_people
from whenwhere.train.activities.data import Corpus, Example
from whenwhere.train.activities.folder import load_networks, save_networks
from whenwhere.train.activities.method import fit_to_features, fit_to_labels, make_stage
from whenwhere.train.activities.network import ActivityNetwork
from whenwhere.train.activities.people import (
    DESIGN,
    cautious,
    person_network,
    person_stage,
    start_from_falls,
    validate,
)
from whenwhere.train.activities.start import take_over
from whenwhere.train.activities.statistics import measure
from whenwhere.train.activities.validation import Validation
from whenwhere.train.activities.verdict import no_better_than_constant, too_few_steps
from whenwhere.train.loop import Run
from whenwhere.train.options import Training
from whenwhere.train.workspace import digest, draft_folder

log = logging.getLogger(__name__)


def train_activities(
    corpus: Corpus,
    design: Design,
    out: Path,
    training: Training,
    causal: bool = True,
    cast: Cast | None = None,
    view: View = "auto",
    start: Path | None = None,
) -> ActivityConfig | None:
    """Train the offline model and then the causal one. Only the main process gets the config.

    With a `cast`, the model may follow each person. It goes on from the model `start`, or else from
    the draft that an earlier run did not deliver.
    """
    design = _design_of(start, corpus) or fit_to_labels(design, corpus)
    shape = design, corpus.streams, len(corpus.labels), corpus.exclusive
    clips = train, held = corpus.split(
        training.seed, gap=sum(ActivityNetwork(*shape, False).reach or ()) + 1
    )
    _describe(corpus, train, held)
    statistics = measure(train)
    design = fit_to_features(design, corpus, statistics, held or train)
    views = _views(corpus, train, cast, view)
    # A bidirectional LSTM has no causal form.
    causal = causal and design.kind != "lstm"
    identity = _identity(corpus, held, design, 1 + causal)
    identity |= {"view": view} if cast else {}
    identity |= {"starting model": model_digest(start)} if start else {}
    start = start or _draft(out, design, corpus)
    earlier, before = load_networks(start) if start else ({}, None)
    updates = []

    def fit(run: Run, view: View, name: str, until: float) -> tuple[ActivityNetwork, Validation]:
        if cast and view == "person":
            network = person_network(len(corpus.labels), name == "causal")
            is_fall = start_from_falls(network, name, train, corpus, cast)
            stage = person_stage(f"{name} by person", until, network, corpus, cast, clips, is_fall)
        else:
            network = ActivityNetwork(*shape, name == "causal")
            network.adapt(statistics)
            stage = make_stage(name, until, network, design, corpus, clips, statistics)
        if before and name in earlier and before.per_person == (view == "person"):
            take_over(network, corpus.labels, earlier[name], before.labels)
        updates.append(max((check.step for check in run.fit(stage)), default=0))
        if cast and view == "person":
            return network, validate(network, held, corpus, cast)
        return network, Validation.of(network, held, corpus)

    with Run(out, training, identity) as run:
        ends = np.linspace(0, 0.55 if causal else 0.9, len(views) + 1)[1:]
        tried = {
            each: fit(run, each, "offline", end) for each, end in zip(views, ends, strict=True)
        }
        view = views[0]
        if views[1:]:
            person, whole = (validation.frame_map() for _, validation in tried.values())
            view = "person" if prefers_people(person, whole, len(held)) else "whole"
        fitted = {"offline": tried[view]} | (
            {"causal": fit(run, view, "causal", 0.9)} if causal else {}
        )
        if not run.main:
            return None
        networks = {name: network for name, (network, _) in fitted.items()}
        variants = {name: _variant(*each, view) for name, each in fitted.items()}
        config = _config(corpus, design, variants, view)

        def save(folder: Path) -> None:
            if config.recipe and corpus.cache:
                _copy_folder(corpus.cache.graphs, folder / RECIPE_FOLDER)
            save_networks(networks, config, folder)

        flaw = too_few_steps(min(updates)) if training.minutes else None
        flaw = flaw or no_better_than_constant(fitted["offline"][1])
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
        with run.publish() as folder:
            save(folder)
            write_card(folder, config, *fitted["offline"], train, flaw)
    return config


def _views(corpus: Corpus, train: Sequence[Example], cast: Cast | None, view: View) -> list[View]:
    """Those that are worth training."""
    if not cast:
        return ["whole"]
    if not (lonely := without_people(corpus, train, cast)):
        return ["person"] if view == "person" else ["person", "whole"]
    cause = f"no person is in view for most of {listing(lonely)}"
    if view == "person":
        raise InputError(f"{cause}, so this model cannot follow people; use `view` whole")
    log.info("Watching the whole view, as %s.", cause)
    return ["whole"]


def _design_of(start: Path | None, corpus: Corpus) -> Design | None:
    if not start or (config := ActivityConfig.read(start)).per_person:
        return None
    if (config.streams, config.rate) != (corpus.streams, corpus.rate):
        raise InputError(
            f"{start}: takes {sum(config.streams)} features at {config.rate:g} steps a second, "
            f"but these are {sum(corpus.streams)} at {corpus.rate:g}"
        )
    return config.design


def _draft(out: Path, design: Design, corpus: Corpus) -> Path | None:
    """One of another design, or for other features, is passed over."""
    if not ((folder := draft_folder(out)) / CONFIG).is_file():
        return None
    config = ActivityConfig.read(folder)
    if not (config.per_person or (config.design, config.streams) == (design, corpus.streams)):
        return None
    log.info("Going on from the unfinished model.")
    return folder


def _config(
    corpus: Corpus, design: Design, variants: dict[str, Variant], view: View
) -> ActivityConfig:
    per_person, live = view == "person", variants.get("causal")
    recipe = corpus.cache.recipe if corpus.cache and not per_person else None
    lag = max(map(lag_steps, recipe.backbones)) if recipe else 0
    return ActivityConfig(
        labels=corpus.labels,
        rate=corpus.rate,
        streams=(FEATURES,) if per_person else corpus.streams,
        recipe=recipe,
        per_person=per_person,
        exclusive=corpus.exclusive and not per_person,
        design=DESIGN if per_person else design,
        offline=variants["offline"],
        causal=live,
        delay_seconds=(lag + live.rule.min_steps) / corpus.rate if live else None,
    )


def _copy_folder(source: Path, target: Path) -> None:
    """`shutil.copytree` would report a full disk as a list of all that it failed to copy."""
    for file in filter(Path.is_file, source.rglob("*")):
        (copy := target / file.relative_to(source)).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, copy)


def _variant(network: ActivityNetwork, validation: Validation, view: View) -> Variant:
    rule = validation.choose_rule()
    if view == "person":
        rule = cautious(rule)
    return Variant(
        reach=network.reach, rule=rule, parameters=network.size, validation=validation.summary(rule)
    )


def _identity(
    corpus: Corpus, held: Sequence[Example], design: Design, stages: int
) -> dict[str, str]:
    clips = corpus.clips
    streams = (stream for clip in clips for stream in clip.features.streams)
    marks = (np.packbits(each).tobytes() for clip in clips for each in (clip.targets, clip.known))
    names = (
        corpus.labels,
        corpus.exclusive,
        [(clip.video, clip.steps) for clip in (*clips, *held)],
    )
    return {
        "features": digest(s if isinstance(s, Path) else s.tobytes() for s in streams),
        "labels": digest([repr(names).encode(), *marks]),
        "rate": str(corpus.rate),
        "settings": f"{design.model_dump_json()} in {stages} stages",
    }


def _describe(corpus: Corpus, training: Sequence[Example], held: Sequence[Example]) -> None:
    short, middle, long = np.percentile(corpus.durations, [10, 50, 90]) / corpus.rate
    log.info(
        f"Found {len(corpus.durations):,} activities of {len(corpus.labels)} classes, which "
        f"{'never' if corpus.exclusive else 'may'} overlap and mostly last {short:.3g} to "
        f"{long:.3g} s (median {middle:.3g}).\nTraining on {len(training):,} videos "
        f"({sum(map(len, training)):,} steps of {sum(corpus.streams)} features), validating on "
        f"{len(held):,}: {listing(clip.video for clip in held)}"
    )
    if all(clip.targets[clip.known].any(axis=1).all() for clip in corpus.clips):
        log.warning(
            "No step is free of activity, so the model will report one at all times, even in an "
            "empty scene. If that is not meant, add such clips, as in a folder called background."
        )
    for side, clips in (("training", training), ("validation, so unmeasured", held)):
        seen = {k for clip in clips for k in np.flatnonzero(clip.targets.any(axis=0))}
        if absent := [label for k, label in enumerate(corpus.labels) if k not in seen]:
            log.warning("Absent from %s: %s", side, listing(absent))
