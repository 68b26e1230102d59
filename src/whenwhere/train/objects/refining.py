"""The loss that teaches a finished model more about some classes, and keeps it from forgetting.

The other classes are held at what the model said before (Li and Hoiem 2016). Unlike labels, that
gives no gradient until something drifts, so a short run adds no noise to a long one's result.
"""

from collections.abc import Sequence

import torch
from torch import Tensor

from whenwhere.models.detector import Level
from whenwhere.train.objects.alignment import aligned_loss, by_anchor, cross_entropy, log_scores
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
    """Labels teach the classes `taught`, and the maps `before` teach the rest."""
    columns = torch.tensor([*range(5), *(5 + k for k in taught)], device=targets.device)
    anchors = len(levels[0].anchors)
    own = [raw.unflatten(3, (anchors, -1)).index_select(4, columns).flatten(3) for raw in maps]
    held = drift(by_anchor(maps, levels), by_anchor(before, levels), taught)
    return aligned_loss(own, only_classes(targets, taught), levels) + HOLD_WEIGHT * held


def drift(raw: Tensor, before: Tensor, free: Sequence[int]) -> Tensor:
    """How far the scores and boxes of all classes but `free` have moved, between two tables."""
    # Nearly all anchors are silent in both, and would only cost time.
    heard = (_loudest(raw.detach()).maximum(_loudest(before)) > FAINT_LOGIT).nonzero()[:, 0]
    raw, before = raw.index_select(0, heard), before[heard]
    held = [k for k in range(raw.shape[1] - 5) if k not in free]
    logs = log_scores(before)
    aims = logs.exp()
    divergence = cross_entropy(log_scores(raw), aims) - cross_entropy(logs, aims)
    moves = (raw[:, :4].sigmoid() - before[:, :4].sigmoid()).square().sum(dim=1)
    total = divergence[:, held].sum() + BOX_WEIGHT * aims[:, held].sum(dim=1) @ moves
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
