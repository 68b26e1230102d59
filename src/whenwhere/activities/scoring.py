"""From features to scores, for a whole video or as they arrive."""

from collections.abc import Callable
from pathlib import Path

import numpy as np

from whenwhere.activities.routine import follow_routine
from whenwhere.errors import InputError
from whenwhere.features.arrays import Features
from whenwhere.models.activities import CAUSAL_GRAPH, ActivityConfig
from whenwhere.models.folder import GRAPH
from whenwhere.records import Floats

CHUNK_STEPS = 2048


def step_times(steps: range, rate: float) -> Floats:
    return (np.arange(steps.start, steps.stop) + 0.5) / rate


def score_in_chunks(
    network: Callable[[Floats], Floats],
    reach: tuple[int, int] | None,
    features: Features,
    steps: range,
) -> Floats:
    """The (T, K) scores of one pass over `steps`, with only a chunk of features in memory."""
    before, after = reach or (0, 0)
    size = max(CHUNK_STEPS, 2 * (before + after)) if reach else len(steps)
    parts = []
    for start in range(0, len(steps), size):
        lead = min(before, start)
        scores = network(features.read(steps[start - lead : start + size + after]))
        parts.append(scores[lead : lead + size])
    return np.concatenate(parts)


class Scorer:
    """A model folder's offline or causal graph. It keeps nothing between calls."""

    def __init__(self, folder: Path, causal: bool = False) -> None:
        from whenwhere.models.runtime import Graph

        self.config = ActivityConfig.read(folder)
        variant = self.config.causal if causal else self.config.offline
        if variant is None:
            raise InputError(f"{folder}: was trained without a causal model")
        self.variant = variant
        self._graph = Graph(folder / (CAUSAL_GRAPH if causal else GRAPH))

    def scores(self, features: Features) -> Floats:
        features.require(self.config.streams, "the model")
        scores = score_in_chunks(self._run, self.variant.reach, features, range(features.length))
        return follow_routine(scores, self.variant.routine) if self.variant.routine else scores

    def step(self, rows: Floats, state: Floats | None = None) -> tuple[Floats, Floats]:
        """Score the next rows (T, D) of a stream. The state is the rows that can still matter."""
        if self.variant.reach is None or self.variant.reach[1]:
            raise ValueError("only the causal model can go step by step")
        features = Features.open(rows)
        features.require(self.config.streams, "the model")
        new = features.read(range(features.length))
        seen = new if state is None else np.concatenate([state, new])
        return self._run(seen)[-len(new) :], seen[max(len(seen) - self.variant.reach[0], 0) :]

    def _run(self, rows: Floats) -> Floats:
        return np.asarray(self._graph({"features": rows[None]})["scores"][0])
