"""Batches of whole videos as the paper takes them, or of augmented windows."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from whenwhere.records import Bools, Floats, Ints
from whenwhere.train.activities.data import Example

STRETCH = 1.4

Spoil = Callable[[Floats, np.random.Generator], Floats]


class Batch(NamedTuple):
    """`mask` is false on the filler after a short video, and `known` wherever no label counts."""

    features: Tensor
    targets: Tensor
    known: Tensor
    mask: Tensor


class Videos:
    """Each sample is one whole clip."""

    def __init__(self, clips: Sequence[Example]) -> None:
        self.clips = clips
        self.steps = sum(map(len, clips)) / len(clips)

    def batch(self, indices: Ints, rng: np.random.Generator) -> Batch:
        samples = [self.sample(self.clips[index], rng) for index in indices]
        columns = zip(*((*each, np.ones_like(each[2])) for each in samples), strict=True)
        return Batch(*(pad_sequence(list(map(torch.tensor, c)), batch_first=True) for c in columns))

    def sample(self, clip: Example, rng: np.random.Generator) -> tuple[Floats, Bools, Bools]:
        return clip.features.read(clip.steps), clip.targets, clip.known


class Windows(Videos):
    """Each sample is a random window, played faster or slower, and spoilt by `spoil`, if any."""

    def __init__(self, clips: Sequence[Example], window: int, spoil: Spoil | None) -> None:
        super().__init__([clip for clip in clips for _ in range(math.ceil(len(clip) / window))])
        self.steps = sum(min(len(clip), window) for clip in self.clips) / len(self.clips)
        self.window, self.spoil = window, spoil

    def sample(self, clip: Example, rng: np.random.Generator) -> tuple[Floats, Bools, Bools]:
        speed = STRETCH ** rng.uniform(-1, 1)
        covered = min(math.ceil(self.window * speed), len(clip))
        # Starts past either end are pulled in, or the first and last steps would be seldom seen.
        spare = len(clip) - covered
        start = int(np.clip(rng.integers(-covered // 2, spare + covered // 2 + 1), 0, spare))
        part = clip.part(range(start, start + covered))
        count = min(max(round(covered / speed), 1), self.window)
        rows = ((np.arange(count) + rng.uniform()) * covered / count).astype(int)
        features = part.features.read(part.steps)[rows]
        if self.spoil:
            features = self.spoil(features, rng)
        return features, part.targets[rows], part.known[rows]
