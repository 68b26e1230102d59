"""A frozen trunk's features of clips, computed once and then replayed in many ways.

The trunk costs several times as much as a step of the memory above it. Each clip is kept clean and
spoilt, so a replay can choose which of its frames are spoilt, and which way time runs.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor, nn

from whenwhere.files import atomic
from whenwhere.nn.temporal import per_frame
from whenwhere.nn.tyolov5 import STRIDES, TYolov5
from whenwhere.records import Bools, Ints
from whenwhere.train.objects.camera_faults import spoil
from whenwhere.train.objects.clips import Clips, as_input

ALL_CLEAN, ALL_SPOILT = 0.15, 0.1


class Top(nn.Module):
    """The layers of a network that come after its trunk. It shares their weights."""

    def __init__(self, network: TYolov5) -> None:
        super().__init__()
        self.temporal, self.heads = network.temporal, network.heads

    def forward(self, features: Sequence[Tensor], memory: bool = True) -> list[Tensor]:
        """From (B, T, C, H, W) to a map (B * T, H, W, anchors * (5 + classes)) for each level."""
        levels = zip(features, self.temporal, self.heads, strict=True)
        return [
            per_frame(head, layer(x)[0] if memory else x).flatten(0, 1) for x, layer, head in levels
        ]


@dataclass(frozen=True)
class FeatureBank:
    """Clip `i` is the file `i.npz` in `folder`."""

    folder: Path
    count: int

    @classmethod
    def fill(cls, folder: Path, count: int, network: TYolov5, clips: Clips, seed: int) -> Self:
        """Add the clips that `folder` lacks."""
        device = next(network.eval().parameters()).device
        for i in (i for i in range(count) if not (folder / f"{i}.npz").exists()):
            rng = np.random.default_rng([seed, i])
            [clean], targets = clips.batch(rng.integers(len(clips), size=1), rng)
            both = torch.stack([clean, torch.from_numpy(spoil(clean.numpy(), rng))])
            with torch.no_grad():
                features = network.neck(*network.backbone(as_input(both.to(device)).flatten(0, 1)))
            levels = [x.movedim(1, -1).unflatten(0, (2, -1)).half().cpu().numpy() for x in features]
            with atomic(folder / f"{i}.npz") as scratch:
                np.savez(scratch, *levels, targets=targets.numpy())
        return cls(folder, count)

    def __len__(self) -> int:
        return self.count

    def batch(self, indices: Ints, rng: Generator) -> tuple[list[Tensor], list[Tensor], Tensor]:
        """Features (B, T, C, H, W) as a camera would give them, the clean ones, and targets."""
        seen, clean, targets = [], [], []
        for place, i in enumerate(indices):
            with np.load(self.folder / f"{i}.npz") as saved:
                levels, boxes = [saved[f"arr_{k}"] for k in range(len(STRIDES))], saved["targets"]
            length = levels[0].shape[1]
            order = np.arange(length)[:: rng.choice([-1, 1])]
            spoilt = draw_burst(length, rng).astype(int)
            seen.append([level[spoilt, order] for level in levels])
            clean.append([level[0, order] for level in levels])
            boxes[:, 5] = place * length + order[boxes[:, 5].astype(int)]
            targets.append(boxes)
        return _by_level(seen), _by_level(clean), torch.from_numpy(np.concatenate(targets))


def draw_burst(length: int, rng: Generator) -> Bools:
    """Which frames are spoilt: none, all, or a run that follows at least one clean frame."""
    kind, times = rng.random(), np.arange(length)
    if kind < ALL_CLEAN + ALL_SPOILT:
        return np.full(length, kind >= ALL_CLEAN)
    start = rng.integers(1, max(length // 2, 1) + 1)
    return (start <= times) & (times < start + rng.integers(1, max(length, 2)))


def _by_level(clips: list[list[np.ndarray]]) -> list[Tensor]:
    levels = zip(*clips, strict=True)
    return [torch.from_numpy(np.stack(level)).float().movedim(-1, 2) for level in levels]
