"""Which anchors answer for which boxes, and what their mistakes cost.

`maps` are the head's outputs, (N, H, W, anchors * (5 + classes)) for each level. `targets` are rows
of left, top, right, bottom, class and the frame's place among N.
"""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional as F
from torchvision.ops import box_convert, complete_box_iou_loss

from whenwhere.models.detector import Level
from whenwhere.train.objects.anchors import MAX_RATIO
from whenwhere.train.objects.footage import IGNORE, IGNORE_CLASS

BOX_WEIGHT, LABEL_WEIGHT, OBJECT_WEIGHT = 2.0, 1.0, 2.0


class Errors(NamedTuple):
    """One level's predictions beside their aims.

    `box` and `label` are the losses of the anchors that were given a box. `objectness` holds the
    logits of all anchors, `quality` their aims (the overlap reached, or 0), and `weight` how much
    each counts.
    """

    box: Tensor
    label: Tensor
    objectness: Tensor
    quality: Tensor
    weight: Tensor


def yolov5_loss(maps: Sequence[Tensor], targets: Tensor, levels: Sequence[Level]) -> Tensor:
    """The paper's loss, with YOLOv5's weights for 640-pixel images."""
    total = maps[0].new_zeros(())
    classes = maps[0].shape[-1] // len(levels[0].anchors) - 5
    area = maps[0].shape[1] * maps[0].shape[2] * (levels[0].stride / 640) ** 2
    for raw, level, balance in zip(maps, levels, (4.0, 1.0, 0.4), strict=True):
        box, label, objectness, quality, weight = compare(raw, targets, level)
        missed = F.binary_cross_entropy_with_logits(objectness, quality, weight)
        total = total + area * balance * missed
        total = total + (0.05 * box.sum() + 0.5 / 80 * label.sum() * (classes > 1)) / max(
            len(box), 1
        )
    return total * len(maps[0])


def quality_loss(maps: Sequence[Tensor], targets: Tensor, levels: Sequence[Level]) -> Tensor:
    """Our default. Objectness takes the quality focal loss (Li et al. 2020).

    Every term is divided by the number of assigned anchors, so the balance between the terms does
    not depend on the crop, on the number of classes or on how crowded the frames are.
    """
    errors = [compare(raw, targets, level) for raw, level in zip(maps, levels, strict=True)]
    box, label, objectness, quality, weight = map(torch.cat, zip(*errors, strict=True))
    missed = F.binary_cross_entropy_with_logits(objectness, quality, weight, reduction="none")
    focal = missed * (objectness.sigmoid() - quality).square()
    total = BOX_WEIGHT * box.sum() + LABEL_WEIGHT * label.sum() + OBJECT_WEIGHT * focal.sum()
    return total / max(len(box), 1)


def assign(boxes: Tensor, level: Level, rows: int, columns: int) -> tuple[Tensor, Tensor, Tensor]:
    """YOLOv5's rule: every anchor of a like shape, in a box's cell and the two nearest to it.

    Gives the index of the box, the cell as column and row, and the index of the anchor.
    """
    ratios = (boxes[:, None, 2:4] - boxes[:, None, :2]) / boxes.new_tensor(level.anchors)
    alike = torch.maximum(ratios, 1 / ratios).amax(dim=2) < MAX_RATIO
    centres = (boxes[:, :2] + boxes[:, 2:4]) / (2 * level.stride)
    towards = torch.where(centres % 1 < 0.5, -1, 1)
    steps = towards.new_tensor([[0, 0], [1, 0], [0, 1]])
    cells = centres.long()[:, None] + steps * towards[:, None]
    inside = ((cells >= 0) & (cells < cells.new_tensor([columns, rows]))).all(dim=2)
    box, neighbour, anchor = (inside[:, :, None] & alike[:, None]).nonzero(as_tuple=True)
    return box, cells[box, neighbour], anchor


def compare(raw: Tensor, targets: Tensor, level: Level) -> Errors:
    frames, rows, columns, _ = raw.shape
    anchors = len(level.anchors)
    raw = raw.reshape(frames * rows * columns * anchors, -1)
    ignored = targets[:, 4] < 0
    index, cell, anchor = assign(targets[~ignored], level, rows, columns)
    truth = targets[~ignored][index]
    places = ((truth[:, 5].long() * rows + cell[:, 1]) * columns + cell[:, 0]) * anchors + anchor
    chosen = raw.index_select(0, places)

    offsets = 2 * chosen[:, :4].sigmoid()
    centres = (offsets[:, :2] - 0.5 + cell) * level.stride
    sizes = offsets[:, 2:].square() * raw.new_tensor(level.anchors)[anchor]
    boxes = box_convert(torch.cat([centres, sizes], dim=1), "cxcywh", "xyxy")
    box = complete_box_iou_loss(boxes, truth[:, :4])
    classes = F.one_hot(truth[:, 4].long(), raw.shape[1] - 5).to(raw.dtype)
    label = F.binary_cross_entropy_with_logits(chosen[:, 5:], classes, reduction="none").sum(dim=1)

    quality = raw.new_zeros(len(raw)).scatter_reduce(0, places, 1 - box.detach(), "amax")
    logits = raw[:, 5:].detach().unflatten(0, (frames, rows, columns, anchors))
    weight = _weights(logits, targets[ignored], level.stride).flatten().index_fill(0, places, 1)
    return Errors(box, label, raw[:, 4], quality, weight)


def _weights(logits: Tensor, regions: Tensor, stride: int) -> Tensor:
    """(N, H, W, anchors): an anchor counts as far as it claims a class not ignored in its cell."""
    frames, rows, columns, _, classes = logits.shape
    x, y = (torch.arange(n, device=regions.device) * stride for n in (columns, rows))
    across = (x + stride > regions[:, 0:1]) & (x < regions[:, 2:3])
    down = (y + stride > regions[:, 1:2]) & (y < regions[:, 3:4])
    codes = IGNORE_CLASS - torch.arange(classes, device=regions.device)
    named = (regions[:, 4:5] == codes) | (regions[:, 4:5] == IGNORE)
    region, label = named.nonzero(as_tuple=True)
    touched = (down[region, :, None] & across[region, None]).float()
    covers = regions.new_zeros(frames * classes, rows, columns)
    counted = covers.index_add(0, regions[region, 5].long() * classes + label, touched) == 0
    # With the classes first, the softmax runs along whole maps, which is many times quicker.
    claims = logits.permute(0, 4, 3, 1, 2).contiguous().softmax(dim=1)
    return (claims * counted.view(frames, classes, 1, rows, columns)).sum(1).permute(0, 2, 3, 1)
