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

Noise = Callable[[Floats, np.random.Generator], Floats]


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
        features, targets, known = ([*map(torch.tensor, c)] for c in zip(*samples, strict=True))
        columns = features, targets, known, list(map(torch.ones_like, known))
        return Batch(*(pad_sequence(column, batch_first=True) for column in columns))

    def sample(self, clip: Example, rng: np.random.Generator) -> tuple[Floats, Bools, Bools]:
        return clip.features.read(clip.steps), clip.targets, clip.known


class Windows(Videos):
    """Each sample is a random window, played faster or slower, and put through any `add_noise`."""

    def __init__(self, clips: Sequence[Example], window: int, add_noise: Noise | None) -> None:
        super().__init__([clip for clip in clips for _ in range(math.ceil(len(clip) / window))])
        self.steps = sum(min(len(clip), window) for clip in self.clips) / len(self.clips)
        self.window, self.add_noise = window, add_noise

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
        if self.add_noise:
            features = self.add_noise(features, rng)
        return features, part.targets[rows], part.known[rows]
