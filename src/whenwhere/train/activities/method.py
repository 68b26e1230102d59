"""Training on the whole view's features, in the paper's way or in ours."""

import math
from collections.abc import Mapping
from functools import partial
from typing import Any

import numpy as np
import torch
from torch import nn

from whenwhere.features.backbones import lag_steps
from whenwhere.models.activities import ActivityConfig, Design, Variant
from whenwhere.nn.tgm import TGM
from whenwhere.train.activities.batches import Noise, Videos, Windows
from whenwhere.train.activities.data import Corpus, Split
from whenwhere.train.activities.decoys import make_decoys
from whenwhere.train.activities.network import ActivityNetwork
from whenwhere.train.activities.noise import Mistakes, Shifts
from whenwhere.train.activities.routine import learn_routine
from whenwhere.train.activities.statistics import measure
from whenwhere.train.activities.validation import Validation
from whenwhere.train.stage import Stage

BATCH_STEPS = 512
MIN_UPDATES = 600
# A recipe's features are wide, and a few clips of them are soon known by heart.
MIN_UPDATES_ON_VIDEO = 120
ROUTINE_TOLERANCE = 0.05


def fit_to_labels(design: Design, corpus: Corpus) -> Design:
    """Set the widest dilation, so that a stage sees a few long activities to either side."""
    if design.kind != "multiscale" or design.dilation:
        return design
    lengths = [len(clip) for clip in corpus.clips]
    # A lone video must leave room for a gap between its training and validation parts.
    room = max(lengths) / 2 if lengths[1:] else lengths[0] / (16 * design.stages)
    context = min(3 * np.percentile(corpus.durations, 90), room)
    dilation = max(round(2 * context / design.length), 1)
    return design.model_copy(update={"dilation": min(dilation, 10_000)})


class WholeView:
    """A model of one row of features a step."""

    title = "the whole view"

    def __init__(self, corpus: Corpus, split: Split, design: Design) -> None:
        self.labels, self._corpus, self._split = corpus.labels, corpus, split
        self._statistics = measure(split.training)
        if design.noise is None:
            design = design.model_copy(update={"noise": self._noise_level()})
        self.design, self._decoys = design, []
        if corpus.cache and corpus.videos and design.method == "ours":
            videos = [corpus.videos[clip.video] for clip in split.training]
            self._decoys = make_decoys(videos, corpus.cache, len(corpus.labels))

    def stage(self, name: str, until: float) -> Stage:
        design, corpus, training = self.design, self._corpus, self._split.training
        shape = corpus.streams, len(corpus.labels), corpus.exclusive
        network = ActivityNetwork(design, *shape, name == "causal")
        network.adapt(self._statistics)
        samples = Videos(training)
        if design.method == "ours":
            whole = max(map(len, training))
            window = max(sum(network.reach) // 2, 128) if network.reach else whole
            samples = Windows([*training, *self._decoys], window, self._noise())
        batch_size = max(int(BATCH_STEPS / samples.steps), 1)
        stage = partial(
            Stage,
            name=f"{name} on {self.title}" if corpus.videos else name,
            until=until,
            network=network,
            samples=len(samples.clips),
            batch_size=batch_size,
            load=samples.batch,
            loss=lambda forward, batch: network.loss(forward(batch.features, batch.mask), batch),
            validate=lambda averaged: self.validate(averaged).frame_map(),
            checks=5,
            mixed=design.kind != "lstm",  # Recurrence is slower in bfloat16.
        )
        if design.method == "paper":
            return stage(
                optimizer=partial(_adam, rate=design.learning_rate),
                epochs=50,
                schedule=lambda progress: 0.1 ** math.floor(5 * progress),
                averaging=0,
                clip=math.inf,
            )
        updates = MIN_UPDATES_ON_VIDEO if corpus.cache else MIN_UPDATES
        return stage(
            optimizer=partial(adamw, rate=design.learning_rate),
            epochs=max(math.ceil(updates / math.ceil(len(samples.clips) / batch_size)), 20),
            averaging=0.25,
            clip=1,
            # Among a few clips, the best check is often an early one that was lucky.
            keep_best=not corpus.cache,
        )

    def validate(self, network: ActivityNetwork) -> Validation:
        return Validation.of(network, self._split.validation, self._corpus)

    def conclude(self, network: ActivityNetwork, name: str) -> tuple[Variant, Validation]:
        """The offline model follows the labels' routine, unless validation clearly speaks against.

        A routine mends mistakes, of which validation on familiar features shows few.
        """
        plain, corpus, routine = self.validate(network), self._corpus, None
        if name == "offline" and self.design.routine and network.softmax:
            routine = learn_routine(self._split.training)
        if routine:
            decoded = Validation.of(network, self._split.validation, corpus, routine)
            if (decoded.frame_map() or 0) >= (plain.frame_map() or 0) - ROUTINE_TOLERANCE:
                return decoded.variant(network, decoded.choose_rule(), routine), decoded
        return plain.variant(network, plain.choose_rule()), plain

    def made(self, config: ActivityConfig) -> bool:
        return (config.design, config.streams) == (self.design, self._corpus.streams)

    def config(self, variants: Mapping[str, Variant]) -> ActivityConfig:
        corpus, live = self._corpus, variants.get("causal")
        recipe = corpus.cache.recipe if corpus.cache else None
        lag = max(map(lag_steps, recipe.backbones)) if recipe else 0
        return ActivityConfig(
            labels=corpus.labels,
            rate=corpus.rate,
            streams=corpus.streams,
            recipe=recipe,
            exclusive=corpus.exclusive,
            design=self.design,
            offline=variants["offline"],
            causal=live,
            delay_seconds=(lag + live.rule.min_steps) / corpus.rate if live else None,
        )

    def _noise_level(self) -> float:
        """Features that are already hard to read a step at a time need few mistakes."""
        if self._corpus.cache:
            return 1.0
        ease = self._statistics.ease(self._split.validation or self._split.training)
        return round(float(np.interp(ease, [0.3, 0.75], [0.3, 1])), 1)

    def _noise(self) -> Noise | None:
        if not (level := self.design.noise):
            return None
        if self._corpus.cache:
            return Shifts(level, self._statistics, self._corpus.streams)
        return Mistakes(level, self._statistics, float(np.median(self._corpus.durations)))


def _adam(network: nn.Module, rate: float) -> torch.optim.Optimizer:
    """The 1x1 combinations learn more slowly the more inputs they have.

    Their inputs are all alike, so Adam moves a whole row one way. At the full rate, two steps can
    shut a class's ReLU for good.
    """
    groups = [
        {
            "params": [p],
            "lr": rate / math.sqrt(p.shape[1]) if name.endswith("combination") else rate,
        }
        for name, p in network.named_parameters()
    ]
    return torch.optim.Adam(groups, fused=True)


def adamw(network: nn.Module, rate: float) -> torch.optim.Optimizer:
    """The Gaussians' few numbers have far to go, so they learn faster and never decay."""
    shapes = [p for m in network.modules() if isinstance(m, TGM) for p in m.parameters()]
    others = [p for p in network.parameters() if all(p is not shape for shape in shapes)]
    quick: dict[str, Any] = {"params": shapes, "lr": 5 * rate, "weight_decay": 0}
    return torch.optim.AdamW([{"params": others}, quick], rate, weight_decay=0.05, fused=True)
