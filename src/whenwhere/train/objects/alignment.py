"""Task alignment (Feng et al. 2021): a box's anchors count by how well they already find it.

The others learn to keep quiet, which rids large objects of loose and nested boxes. `maps` and
`targets` are as in `loss`.
"""

from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn import functional as F
from torchvision.ops import complete_box_iou_loss

from whenwhere.models.detector import Level
from whenwhere.train.objects.loss import anchor_boxes, counted_classes

BOX_WEIGHT = 4.0
BEST_ANCHORS = 9
# A box's sides over its anchor's. The head reaches 4 only with an infinite logit.
LEAST_RATIO, MOST_RATIO = 0.22, 3.8


def aligned_loss(maps: Sequence[Tensor], targets: Tensor, levels: Sequence[Level]) -> Tensor:
    """CIoU for the chosen anchors, and cross-entropy on every score that no region masks."""
    truth, regions = targets[targets[:, 4] >= 0], targets[targets[:, 4] < 0]
    labels, raw = truth[:, 4:5].long(), by_anchor(maps, levels)
    places, boxes, usable = _candidates(maps, truth, levels)
    corners = truth[:, None, :4].expand_as(boxes)
    scores = log_scores(raw)
    with torch.no_grad():
        overlaps = _overlaps(boxes, corners) * usable
        wanted = _aims(scores[places, labels].exp(), overlaps, places, len(raw))
        chosen = wanted > 0
        aims = torch.zeros_like(scores)
        aims[places[chosen], labels.expand_as(places)[chosen]] = wanted[chosen]
    counted = counted_scores(maps, regions, levels) | (aims > 0)
    score_loss = (cross_entropy(scores, aims) * counted).sum()
    box_loss = wanted[chosen] @ complete_box_iou_loss(boxes[chosen], corners[chosen])
    total: Tensor = (score_loss + BOX_WEIGHT * box_loss) / wanted.sum().clamp(min=1)
    return total


def by_anchor(maps: Sequence[Tensor], levels: Sequence[Level]) -> Tensor:
    """All levels as one table, with a row of 5 + classes logits for each anchor."""
    depth = maps[0].shape[-1] // len(levels[0].anchors)
    return torch.cat([raw.reshape(-1, depth) for raw in maps])


def log_scores(raw: Tensor) -> Tensor:
    """The logarithm of objectness times class, which is the score that a user sees."""
    return F.logsigmoid(raw[:, 4:5]) + F.logsigmoid(raw[:, 5:])


def cross_entropy(logs: Tensor, aims: Tensor) -> Tensor:
    return -aims * logs - (1 - aims) * torch.log(1e-6 - torch.expm1(logs))


def _candidates(
    maps: Sequence[Tensor], truth: Tensor, levels: Sequence[Level]
) -> tuple[Tensor, Tensor, Tensor]:
    """For each box, the anchors of the four cells around its centre on every level.

    Gives their rows in `by_anchor`, the boxes that they predict, and whether they can reach it.
    """
    centres, sides = (truth[:, :2] + truth[:, 2:4]) / 2, truth[:, 2:4] - truth[:, :2]
    around = torch.tensor([[0, 0], [1, 0], [0, 1], [1, 1]], device=truth.device)
    places, boxes, usable, start = [], [], [], 0
    for raw, level in zip(maps, levels, strict=True):
        frames, rows, columns, _ = raw.shape
        anchors = truth.new_tensor(level.anchors)
        near = (centres / level.stride - 0.5).floor().long()[:, None] + around
        cells = near.clamp(min=0).minimum(near.new_tensor([columns - 1, rows - 1]))
        ratios = sides[:, None] / anchors
        alike = ((ratios > LEAST_RATIO) & (ratios < MOST_RATIO)).all(dim=2)
        usable.append((cells == near).all(dim=2)[:, :, None] & alike[:, None])

        cell = (truth[:, 5:].long() * rows + cells[..., 1]) * columns + cells[..., 0]
        place = cell[..., None] * len(anchors) + torch.arange(len(anchors), device=raw.device)
        logits = by_anchor([raw], levels).index_select(0, place.flatten())
        logits = logits.unflatten(0, place.shape)
        boxes.append(anchor_boxes(logits, cells[:, :, None], anchors, level.stride))
        places.append(start + place)
        start += frames * rows * columns * len(anchors)

    def joined(parts: list[Tensor]) -> Tensor:
        return torch.cat(parts, dim=1).flatten(1, 2)

    return joined(places), joined(boxes), joined(usable)


def _overlaps(a: Tensor, b: Tensor) -> Tensor:
    """IoU of boxes in pairs. Never 0, so that a box which all anchors miss is still learnt."""
    shared = (a[..., 2:].minimum(b[..., 2:]) - a[..., :2].maximum(b[..., :2])).clamp(min=0).prod(-1)
    areas = (a[..., 2:] - a[..., :2]).prod(-1) + (b[..., 2:] - b[..., :2]).prod(-1)
    return (shared / (areas - shared + 1e-6)).clamp(min=0.01)


def _aims(scores: Tensor, overlaps: Tensor, places: Tensor, anchors: int) -> Tensor:
    """The score that each candidate should give. A box's best one aims at its best overlap."""
    fit = scores.clamp(min=1e-8).sqrt() * overlaps**4
    best = fit.topk(min(BEST_ANCHORS, fit.shape[1]), dim=1).indices
    claims = torch.zeros_like(fit).scatter(1, best, overlaps.gather(1, best))
    # An anchor predicts one box, so it goes to the one that it overlaps most.
    highest = fit.new_zeros(anchors).scatter_reduce(0, places.flatten(), claims.flatten(), "amax")
    claims *= claims == highest[places]
    fit *= claims > 0
    share = fit / fit.amax(dim=1, keepdim=True).clamp(min=1e-20)
    return share.sqrt() * claims.amax(dim=1, keepdim=True)


def counted_scores(maps: Sequence[Tensor], regions: Tensor, levels: Sequence[Level]) -> Tensor:
    """Whether each class counts, for each row of `by_anchor`."""
    parts = []
    for raw, level in zip(maps, levels, strict=True):
        frames, rows, columns, depth = raw.shape
        classes = depth // len(level.anchors) - 5
        cells = counted_classes(regions, (frames, classes, rows, columns), level.stride)
        parts.append(cells.movedim(1, 3).flatten(0, 2).repeat_interleave(len(level.anchors), dim=0))
    return torch.cat(parts)
