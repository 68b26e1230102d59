"""From features and labels to a model folder."""

import logging
import shutil
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from whenwhere.features.backbones import lag_steps
from whenwhere.models.activities import ActivityConfig, Design, Variant
from whenwhere.models.folder import RECIPE_FOLDER
from whenwhere.names import listing
from whenwhere.train.activities.card import write_card
from whenwhere.train.activities.data import Corpus, Example
from whenwhere.train.activities.folder import save_networks
from whenwhere.train.activities.method import fit_to_features, fit_to_labels, make_stage
from whenwhere.train.activities.network import ActivityNetwork
from whenwhere.train.activities.statistics import measure
from whenwhere.train.activities.validation import Validation
from whenwhere.train.loop import Run
from whenwhere.train.options import Training
from whenwhere.train.workspace import digest

log = logging.getLogger(__name__)


def train_activities(
    corpus: Corpus, design: Design, out: Path, training: Training, causal: bool = True
) -> ActivityConfig | None:
    """Train the offline model and then the causal one. Only the main process gets the config."""
    design = fit_to_labels(design, corpus)
    shape = design, corpus.streams, len(corpus.labels), corpus.exclusive
    train, held = corpus.split(
        training.seed, gap=sum(ActivityNetwork(*shape, False).reach or ()) + 1
    )
    _describe(corpus, train, held)
    statistics = measure(train)
    design = fit_to_features(design, corpus, statistics, held or train)
    # A bidirectional LSTM has no causal form.
    causal = causal and design.kind != "lstm"
    ends = {"offline": 0.55, "causal": 0.9} if causal else {"offline": 0.9}
    with Run(out, training, _identity(corpus, held, design, len(ends))) as run:
        networks = {}
        for name, until in ends.items():
            networks[name] = network = ActivityNetwork(*shape, name == "causal")
            network.adapt(statistics)
            run.fit(make_stage(name, until, network, design, corpus, (train, held), statistics))
        if not run.main:
            return None
        checked = {name: Validation.of(each, held, corpus) for name, each in networks.items()}
        variants = {name: _variant(networks[name], checked[name]) for name in networks}
        live, recipe = variants.get("causal"), corpus.cache.recipe if corpus.cache else None
        lag = max(map(lag_steps, recipe.backbones)) if recipe else 0
        config = ActivityConfig(
            labels=corpus.labels,
            rate=corpus.rate,
            streams=corpus.streams,
            recipe=recipe,
            exclusive=corpus.exclusive,
            design=design,
            offline=variants["offline"],
            causal=live,
            delay_seconds=(lag + live.rule.min_steps) / corpus.rate if live else None,
        )
        with run.publish() as folder:
            if corpus.cache:
                _copy_folder(corpus.cache.graphs, folder / RECIPE_FOLDER)
            save_networks(networks, config, folder)
            write_card(folder, config, networks["offline"], checked["offline"], train)
    return config


def _copy_folder(source: Path, target: Path) -> None:
    """`shutil.copytree` would report a full disk as a list of all that it failed to copy."""
    for file in filter(Path.is_file, source.rglob("*")):
        (copy := target / file.relative_to(source)).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, copy)


def _variant(network: ActivityNetwork, validation: Validation) -> Variant:
    rule = validation.choose_rule()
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
