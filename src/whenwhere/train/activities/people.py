"""Training along each person's track, from labels that name no one."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional as F
from torch.nn.utils.rnn import pad_sequence

from whenwhere.features.sightings import FEATURES, SEEN, SINKING, describe
from whenwhere.models.activities import Design, SegmentRule
from whenwhere.models.folder import FALL
from whenwhere.records import Bools, Floats, Ints
from whenwhere.train.activities.batches import STRETCH
from whenwhere.train.activities.cast import Cast, people_in
from whenwhere.train.activities.data import Corpus, Example
from whenwhere.train.activities.folder import load_networks
from whenwhere.train.activities.glitches import add_glitches
from whenwhere.train.activities.method import adamw
from whenwhere.train.activities.network import ActivityNetwork
from whenwhere.train.activities.simulation import simulate
from whenwhere.train.activities.start import take_over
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
WINDOW_STEPS = 150
BATCH_CLIPS = 32
SIMULATED, SIMULATED_A_BATCH = 3000, 64
MIN_UPDATES = 200
LEAST_THRESHOLD, LEAST_STEPS = 0.7, 2


class TrackBatch(NamedTuple):
    """A row is one person. `spans` (B, T, K) numbers each labelled span from 1, across rows."""

    features: Tensor
    spans: Tensor
    known: Tensor
    mask: Tensor


def person_network(classes: int, causal: bool) -> ActivityNetwork:
    """Its classes may overlap, as two people may do two things."""
    return ActivityNetwork(DESIGN, (FEATURES,), classes, False, causal)


def start_from_falls(
    network: ActivityNetwork, name: str, clips: Sequence[Example], corpus: Corpus, cast: Cast
) -> Bools:
    """Take the bundled model's layers, which have seen many more people and glitches than `clips`.

    A class that the bundled model already finds, whatever its name, also takes its last layer.
    Returns which classes those are.
    """
    earlier = load_networks(FALL)[0][name]
    frequency = np.concatenate([clip.targets for clip in clips]).mean(axis=0).clip(1e-3, 0.999)
    network.prior.copy_(torch.from_numpy(frequency).logit())
    precisions = validate(earlier, clips, corpus, cast).precisions()
    is_fall = precisions > (1 + frequency) / 2
    take_over(network, ["fall" if each else "" for each in is_fall], earlier, ["fall"])
    return np.asarray(is_fall)


def person_stage(
    name: str,
    until: float,
    network: ActivityNetwork,
    corpus: Corpus,
    cast: Cast,
    clips: tuple[Sequence[Example], Sequence[Example]],
    is_fall: Bools | None = None,
) -> Stage:
    """Classes that are a fall also go on learning from simulated people, or they would forget."""
    training, validation = clips
    peopled = [clip for clip in training if people_in(clip, cast)]
    samples = [clip for clip in peopled for _ in range(math.ceil(len(clip) / WINDOW_STEPS))]
    rng, simulated = np.random.default_rng(0), []
    if is_fall is not None and is_fall.any():
        for sightings, falls, known in (simulate(rng) for _ in range(SIMULATED)):
            simulated.append((sightings, np.outer(falls, is_fall), np.outer(known, is_fall)))
    return Stage(
        name=name,
        until=until,
        network=network,
        samples=len(samples),
        batch_size=BATCH_CLIPS,
        load=partial(_batch, samples, cast, simulated),
        loss=lambda forward, batch: _loss(forward(batch.features, batch.mask), batch),
        optimizer=partial(adamw, rate=DESIGN.learning_rate),
        validate=lambda averaged: validate(averaged, validation, corpus, cast).frame_map(),
        epochs=max(math.ceil(MIN_UPDATES / math.ceil(len(samples) / BATCH_CLIPS)), 20),
        checks=5,
        averaging=0.25,
        clip=1,
        mixed=False,
        keep_best=False,
    )


def cautious(rule: SegmentRule) -> SegmentRule:
    """A few clips hold few of a detector's glitches, so they cannot argue for a lower rule."""
    return SegmentRule(
        thresholds=tuple(max(each, LEAST_THRESHOLD) for each in rule.thresholds),
        min_steps=max(rule.min_steps, LEAST_STEPS),
        gap_steps=rule.gap_steps,
    )


def validate(
    network: ActivityNetwork, clips: Sequence[Example], corpus: Corpus, cast: Cast
) -> Validation:
    """A step's score is that of its likeliest person, and 0 with no one there."""

    def score(clip: Example) -> Floats:
        scores = np.zeros(clip.targets.shape, np.float32)
        for first, sightings in people_in(clip, cast):
            own = scores[first : first + len(sightings)]
            np.maximum(own, network.score(describe(sightings)), out=own)
        return scores

    return Validation(score, clips, replace(corpus, exclusive=False))


def _batch(
    clips: Sequence[Example],
    cast: Cast,
    simulated: Sequence[tuple[Floats, Bools, Bools]],
    indices: Ints,
    rng: np.random.Generator,
) -> TrackBatch:
    rows, numbered = [], 0
    for clip in map(clips.__getitem__, indices):
        # A window is laid about a person, so that it is never empty.
        people = people_in(clip, cast)
        first, sightings = people[rng.integers(len(people))]
        middle = first + int(rng.integers(len(sightings)))
        start = max(min(middle - WINDOW_STEPS // 2, len(clip) - WINDOW_STEPS), 0)
        part, speed = (
            clip.part(range(start, start + WINDOW_STEPS)),
            STRETCH ** rng.uniform(-0.5, 0.5),
        )
        begins = np.diff(part.targets.T, prepend=False) & part.targets.T
        spans = (numbered + begins.cumsum().reshape(begins.shape).T) * part.targets
        numbered += begins.sum()
        for first, sightings in people_in(part, cast):
            played, steps = _at_speed(sightings, speed)
            features = describe(add_glitches(played, rng))
            known = part.known[first + steps, None].repeat(spans.shape[1], axis=1)
            rows.append((features, spans[first + steps], known, np.ones(len(steps), bool)))
    for index in rng.integers(len(simulated), size=SIMULATED_A_BATCH) if simulated else ():
        sightings, targets, known = simulated[index]
        features, numbered = describe(add_glitches(sightings, rng)), numbered + 1
        rows.append((features, numbered * targets, known, np.ones(len(known), bool)))
    columns = ([*map(torch.from_numpy, column)] for column in zip(*rows, strict=True))
    return TrackBatch(*(pad_sequence(column, batch_first=True) for column in columns))


def _at_speed(sightings: Floats, speed: float) -> tuple[Floats, Ints]:
    """Played faster or slower, with the step that each new one is nearest to."""
    times = np.arange(0, len(sightings) - 0.999, speed)
    before, steps = times.astype(int), times.round().astype(int)
    after = np.minimum(before + 1, len(sightings) - 1)
    played = sightings[before] + (times % 1)[:, None] * (sightings[after] - sightings[before])
    played[:, SEEN] = sightings[steps, SEEN]
    played[:, SINKING:] *= speed
    return played, steps


def _loss(logits: Tensor, batch: TrackBatch) -> Tensor:
    """Outside a span no one does it. Inside, the person who fits best does, and others may."""
    spans, scores = batch.spans, logits[-1].detach().sigmoid()
    fits = scores.new_zeros(len(spans), int(spans.max()) + 1)
    best = fits.scatter_add(1, spans.flatten(1), scores.flatten(1)).argmax(0)
    rows = torch.arange(len(spans), device=spans.device)[:, None, None]
    counts = batch.known & ((spans == 0) | (best[spans] == rows))
    losses = F.softplus(logits) - (spans > 0) * logits
    return (losses * counts).sum() / batch.known.any(2).sum().clamp(min=1)
