"""Training along each person's track."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

import numpy as np
import torch

from whenwhere.activities.people import likeliest
from whenwhere.errors import InputError
from whenwhere.features.details import DETAILS
from whenwhere.features.sightings import COLUMNS, FEATURES, describe
from whenwhere.models.activities import ActivityConfig, Design, SegmentRule, Variant
from whenwhere.models.folder import FALL
from whenwhere.names import listing
from whenwhere.records import Bools, Floats
from whenwhere.train.activities.cast import Track
from whenwhere.train.activities.data import Corpus, Example, Split
from whenwhere.train.activities.folder import load_networks
from whenwhere.train.activities.method import adamw
from whenwhere.train.activities.named import by_person
from whenwhere.train.activities.network import ActivityNetwork
from whenwhere.train.activities.start import take_over
from whenwhere.train.activities.track_batches import TrackWindows, best_fit_loss
from whenwhere.train.activities.validation import Validation
from whenwhere.train.stage import Stage

DESIGN = Design(
    kind="multiscale",
    layers=3,
    length=5,
    gaussians=4,
    channels=24,
    dilation=3,
    method="ours",
    learning_rate=0.004,
)
BATCH_CLIPS = 32
MIN_UPDATES = 200
LEAST_THRESHOLD, LEAST_STEPS = 0.7, 2
# An activity is no person's unless someone is there for this share of its labelled time.
LEAST_PRESENCE = 0.5
FALL_LEVEL = 0.25


class EachPerson:
    """A model of each person's box and motion, and if asked their `details`.

    Its classes may overlap, as two people may do two things.
    """

    def __init__(self, corpus: Corpus, split: Split, details: bool) -> None:
        self.title, self.labels = "each person" + " in detail" * details, corpus.labels
        self._corpus, self._details = replace(corpus, exclusive=False), details
        self._streams = (FEATURES + DETAILS * details,)
        self._training, self._validation = map(self._examples, (split.training, split.validation))
        if not (tracks := [own for clip in self._training for _, own in clip.present()]):
            raise InputError("the detector finds none of the labelled people; use `view` whole")
        rows = np.concatenate([each[:, COLUMNS:] for each in tracks])
        self._spread = np.array([rows.mean(axis=0), rows.std(axis=0) + 0.02], np.float32)

    def network(self, causal: bool) -> ActivityNetwork:
        network = ActivityNetwork(DESIGN, self._streams, len(self.labels), False, causal)
        network.mean[FEATURES:], network.deviation[FEATURES:] = torch.from_numpy(self._spread)
        return network

    def stage(self, name: str, until: float) -> Stage:
        network = self.network(name == "causal")
        is_fall = self._start_from_falls(network, name)
        return self.stage_of(network, f"{name} on {self.title}", until, is_fall)

    def stage_of(self, network: ActivityNetwork, name: str, until: float, is_fall: Bools) -> Stage:
        samples = TrackWindows(self._training, is_fall, self._spread)
        return Stage(
            name=name,
            until=until,
            network=network,
            samples=len(samples.clips),
            batch_size=BATCH_CLIPS,
            load=samples.batch,
            loss=lambda forward, batch: best_fit_loss(forward(batch.features, batch.mask), batch),
            optimizer=partial(adamw, rate=DESIGN.learning_rate),
            validate=lambda averaged: self.validate(averaged).frame_map(),
            epochs=max(math.ceil(MIN_UPDATES / math.ceil(len(samples.clips) / BATCH_CLIPS)), 20),
            checks=5,
            averaging=0.25,
            clip=1,
            mixed=False,
            keep_best=False,
        )

    def validate(self, network: ActivityNetwork) -> Validation:
        return Validation(partial(_score, network), self._validation, self._corpus)

    def conclude(self, network: ActivityNetwork, name: str) -> tuple[Variant, Validation]:
        """A few clips hold few of a detector's glitches, so they cannot argue for a lower rule."""
        rule = (validation := self.validate(network)).choose_rule()
        rule = SegmentRule(
            thresholds=tuple(max(each, LEAST_THRESHOLD) for each in rule.thresholds),
            min_steps=max(rule.min_steps, LEAST_STEPS),
            gap_steps=rule.gap_steps,
        )
        return validation.variant(network, rule), validation

    def made(self, config: ActivityConfig) -> bool:
        return config.per_person and config.details == self._details

    def config(self, variants: Mapping[str, Variant]) -> ActivityConfig:
        live = variants.get("causal")
        return ActivityConfig(
            labels=self.labels,
            rate=self._corpus.rate,
            streams=self._streams,
            per_person=True,
            details=self._details,
            exclusive=False,
            design=DESIGN,
            offline=variants["offline"],
            causal=live,
            delay_seconds=live.rule.min_steps / self._corpus.rate if live else None,
        )

    def _examples(self, clips: Sequence[Example]) -> list[Example]:
        width = COLUMNS + DETAILS * self._details
        return [
            replace(own, people=[Track(first, rows[:, :width]) for first, rows in own.people])
            for clip in clips
            for own in by_person(clip, self.labels)
        ]

    def _start_from_falls(self, network: ActivityNetwork, name: str) -> Bools:
        """Take the bundled model's layers, which have seen many more people and glitches.

        A class that it already finds, whatever its name, also takes its last layer. Returns which
        classes those are.
        """
        earlier = load_networks(FALL)[0][name]
        found = Validation(partial(_score, earlier), self._training, self._corpus)
        frequency = found.targets[found.known].mean(axis=0).clip(1e-3, 0.999)
        network.prior.copy_(torch.from_numpy(frequency).logit())
        # Faint scores may rank a class well by chance, so they must also be high on it.
        levels = (found.scores * found.targets).sum(axis=0) / found.targets.sum(axis=0).clip(1)
        is_fall = np.asarray((found.precisions() > (1 + frequency) / 2) & (levels > FALL_LEVEL))
        take_over(network, ["fall" if each else "" for each in is_fall], earlier, ["fall"])
        return is_fall


def why_not_people(corpus: Corpus, clips: Sequence[Example]) -> str | None:
    peopled, labelled = np.zeros((2, len(corpus.labels)))
    for clip in clips:
        present = np.zeros(len(clip), bool)
        for track in clip.present():
            present[track.steps] = True
        peopled += clip.targets[present].sum(axis=0)
        labelled += clip.targets.sum(axis=0)
    lonely = [corpus.labels[k] for k in np.flatnonzero(peopled < LEAST_PRESENCE * labelled)]
    return f"no person is in view for most of {listing(lonely)}" if lonely else None


def _score(network: ActivityNetwork, clip: Example) -> Floats:
    width = len(network.mean)
    people = ((first, network.score(describe(own)[:, :width])) for first, own in clip.present())
    return likeliest(people, clip.targets.shape)
