"""The loss that teaches a finished model more about some classes, and keeps it from forgetting.

The other classes are held at what the model said before (Li and Hoiem 2016). Unlike labels, that
gives no gradient until something drifts, so a short run adds no noise to a long one's result.
"""

from collections.abc import Sequence

import torch
from torch import Tensor

from whenwhere.models.detector import Level
from whenwhere.train.objects.alignment import (
    aligned_loss,
    by_anchor,
    counted_scores,
    cross_entropy,
    log_scores,
)
from whenwhere.train.objects.frame_cache import IGNORE, IGNORE_CLASS

HOLD_WEIGHT = 4.0
BOX_WEIGHT = 10.0
FAINT_LOGIT = -6.0


def refining_loss(
    maps: Sequence[Tensor],
    before: Sequence[Tensor],
    targets: Tensor,
    levels: Sequence[Level],
    taught: Sequence[int],
) -> Tensor:
    """Labels teach the classes `taught`. The maps `before` teach the rest, and all that is masked.

    `maps` may have further classes, after those of `before`.
    """
    columns = torch.tensor([*range(5), *(5 + k for k in taught)], device=targets.device)
    anchors, targets = len(levels[0].anchors), only_classes(targets, taught)
    own = [raw.unflatten(3, (anchors, -1)).index_select(4, columns).flatten(3) for raw in maps]
    now, then = by_anchor(maps, levels), by_anchor(before, levels)
    held = torch.ones_like(now, dtype=torch.bool)
    held[:, columns[5:]] = ~counted_scores(own, targets[targets[:, 4] < 0], levels)
    depth = then.shape[1]
    moved = drift(now[:, :depth], then, held[:, 5:depth])
    return aligned_loss(own, targets, levels) + HOLD_WEIGHT * moved


def drift(raw: Tensor, before: Tensor, held: Tensor) -> Tensor:
    """How far two tables differ in the scores that are `held`, and in the boxes of those."""
    # Nearly all anchors are silent in both, and would only cost time.
    heard = (_loudest(raw.detach()).maximum(_loudest(before)) > FAINT_LOGIT).nonzero()[:, 0]
    raw, before, held = raw.index_select(0, heard), before[heard], held[heard]
    logs = log_scores(before)
    aims = logs.exp()
    divergence = cross_entropy(log_scores(raw), aims) - cross_entropy(logs, aims)
    moves = (raw[:, :4].sigmoid() - before[:, :4].sigmoid()).square().sum(dim=1)
    total = (divergence * held).sum() + BOX_WEIGHT * (aims * held).sum(dim=1) @ moves
    return total / aims.sum().clamp(min=1)


def _loudest(raw: Tensor) -> Tensor:
    """No less than the logarithm of each anchor's best score."""
    return raw[:, 4].clamp(max=0) + raw[:, 5:].amax(dim=1).clamp(max=0)


def only_classes(targets: Tensor, classes: Sequence[int]) -> Tensor:
    """The boxes and masks of `classes`, which are numbered anew by their order."""
    parts = [targets[targets[:, 4] == IGNORE]]
    for new, old in enumerate(classes):
        for code, renamed in [(old, new), (IGNORE_CLASS - old, IGNORE_CLASS - new)]:
            parts.append(targets[targets[:, 4] == code])
            parts[-1][:, 4] = renamed
    return torch.cat(parts)
