"""What a task tells the training loop."""

import itertools
import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.utils.data import DataLoader, Dataset

from whenwhere.records import Ints


def warm_cosine(progress: float) -> float:
    """Rise for the first twentieth of a stage, then fall along a cosine to a hundredth."""
    return min(1, 0.1 + 18 * progress) * (0.01 + 0.99 * math.cos(progress * math.pi / 2) ** 2)


@dataclass(frozen=True, kw_only=True)
class Stage:
    """One network, trained on one source of batches.

    `load` makes a batch from indices below `samples`, with all its chance drawn from the generator
    given. `loss` gets the network, to call, and a batch. `validate` scores the averaged weights,
    higher being better, `checks` times in all. `schedule` scales the learning rates by progress
    from 0 to 1. After `settling_steps` they also fall as the root of the step, so that a long run
    strays little further from its first weights than a short one. The average spans about the
    share `averaging` of the steps so far.

    The stage lasts `epochs` unless the user chose a length. Under `minutes` it ends when the
    share `until` has passed of the time that was left for training. Without `mixed`, arithmetic
    is float32 on all hardware. Without `keep_best`, the last weights are kept whatever they score.
    """

    name: str
    network: nn.Module
    samples: int
    batch_size: int
    load: Callable[[Ints, np.random.Generator], Any]
    loss: Callable[[Callable[..., Any], Any], Tensor]
    optimizer: Callable[[nn.Module], torch.optim.Optimizer]
    validate: Callable[[Any], float | None]
    epochs: int
    until: float = 0.97
    schedule: Callable[[float], float] = warm_cosine
    settling_steps: float = math.inf
    checks: int = 10
    averaging: float = 0.1
    clip: float = 10.0
    mixed: bool = True
    keep_best: bool = True
    workers: int = 0


class Batches(Dataset[Any]):
    """One process's batches. Each depends only on the seed and its step, so any can come first."""

    def __init__(self, stage: Stage, seed: list[int], process: int, processes: int) -> None:
        self.stage = stage
        self.seed = seed
        self.process = process
        self.processes = processes
        self.per_epoch = math.ceil(stage.samples / (stage.batch_size * processes))

    def __getitem__(self, step: int) -> Any:
        epoch, place = divmod(step, self.per_epoch)
        order = np.random.default_rng([*self.seed, 0, epoch]).permutation(self.stage.samples)
        # The last batch wraps round, because a small one would upset batch normalisation.
        size = min(self.stage.batch_size, self.stage.samples)
        first = (place * self.processes + self.process) * size
        indices = order.take(range(first, first + size), mode="wrap")
        return self.stage.load(indices, np.random.default_rng([*self.seed, 1, step, self.process]))

    def starting_at(self, step: int, pinned: bool = False) -> Iterator[Any]:
        """`pinned` batches can be copied to a GPU while it works on the one before."""
        steps, workers = itertools.count(step), self.stage.workers
        if not workers:
            return map(self.__getitem__, steps)
        return iter(DataLoader(self, None, sampler=steps, num_workers=workers, pin_memory=pinned))
