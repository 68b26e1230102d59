"""A frozen trunk's features of clips, computed once and then replayed in many ways.

The trunk costs several times as much as a step of the memory above it. Each clip is kept clean and
spoilt, so a replay can choose which of its frames are spoilt, and which way time runs.
"""

import copy
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor, nn

from whenwhere.files import atomic
from whenwhere.nn.temporal import Temporal
from whenwhere.nn.tyolov5 import STRIDES, TYolov5
from whenwhere.records import Bools, Ints
from whenwhere.train.objects.camera_faults import spoil
from whenwhere.train.objects.clips import Clips, as_input

ALL_CLEAN, ALL_SPOILT = 0.15, 0.1


class FirstClassTop(nn.Module):
    """A network's own memory, with frozen copies of its heads that know only the first class."""

    def __init__(self, network: TYolov5, anchors: int) -> None:
        super().__init__()
        self.temporal, self.heads = network.temporal, copy.deepcopy(network.heads)
        for parameter in self.heads.requires_grad_(False).parameters():
            parameter.data = parameter.data.unflatten(0, (anchors, -1))[:, :6].flatten(0, 1)

    def forward(self, features: Sequence[Tensor]) -> list[Tensor]:
        """From (B, T, C, H, W) to a map (B * T, H, W, anchors * 6) for each level."""
        maps = []
        for x, memory, head in zip(features, self.temporal, self.heads, strict=True):
            assert isinstance(memory, Temporal)
            maps.append(memory.maps(x, head, None)[0].flatten(0, 1))
        return maps


@dataclass(frozen=True)
class FeatureBank:
    """`count` clips, each as a file for every level and one for its targets."""

    folder: Path
    count: int

    def fill(self, network: TYolov5, clips: Clips, seed: int) -> None:
        """Add the clips that the folder lacks."""
        device = next(network.eval().parameters()).device
        for i in range(self.count):
            if self._file(i, "targets").exists():
                continue
            rng = np.random.default_rng([seed, i])
            [clean], targets = clips.batch(rng.integers(len(clips), size=1), rng)
            both = torch.stack([clean, torch.from_numpy(spoil(clean.numpy(), rng))])
            with torch.no_grad():
                features = network.neck(*network.backbone(as_input(both.to(device)).flatten(0, 1)))
            levels = [x.movedim(1, -1).unflatten(0, (2, -1)).half() for x in features]
            for part, values in zip((*STRIDES, "targets"), (*levels, targets), strict=True):
                with atomic(self._file(i, part)) as scratch:
                    np.save(scratch, values.cpu().numpy())

    def __len__(self) -> int:
        return self.count

    def batch(self, indices: Ints, rng: Generator) -> tuple[list[Tensor], Tensor]:
        """Features (B, T, C, H, W) for each level, and targets as `Clips` gives them."""
        clips, targets = [], []
        for place, i in enumerate(indices):
            levels = [np.load(self._file(i, stride), mmap_mode="r") for stride in STRIDES]
            length, boxes = levels[0].shape[1], np.load(self._file(i, "targets"))
            order = np.arange(length)[:: rng.choice([-1, 1])]
            spoilt = draw_burst(length, rng).astype(int)
            clips.append([level[spoilt, order] for level in levels])
            boxes[:, 5] = place * length + order[boxes[:, 5].astype(int)]
            targets.append(boxes)
        stacks = (torch.from_numpy(np.stack(level)) for level in zip(*clips, strict=True))
        return [x.float().movedim(-1, 2) for x in stacks], torch.from_numpy(np.concatenate(targets))

    def _file(self, clip: int, part: object) -> Path:
        return self.folder / f"{clip}-{part}.npy"


def draw_burst(length: int, rng: Generator) -> Bools:
    """Which frames are spoilt: none, all, or a run that follows at least one clean frame."""
    kind, times = rng.random(), np.arange(length)
    if kind < ALL_CLEAN + ALL_SPOILT:
        return np.full(length, kind >= ALL_CLEAN)
    start = rng.integers(1, max(length // 2, 1) + 1)
    return (start <= times) & (times < start + rng.integers(1, max(length, 2)))
