"""Which anchors answer for which boxes, and what their mistakes cost.

`maps` are the head's outputs, (N, H, W, anchors * (5 + classes)) for each level. `targets` are rows
of left, top, right, bottom, class and the frame's place among N.
"""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional as F
from torchvision.ops import complete_box_iou_loss

from whenwhere.models.detector import Level
from whenwhere.train.objects.anchors import MAX_RATIO
from whenwhere.train.objects.frame_cache import IGNORE, IGNORE_CLASS

BOX_WEIGHT, LABEL_WEIGHT, OBJECT_WEIGHT = 2.0, 1.0, 2.0


class Errors(NamedTuple):
    """Predictions beside their aims.

    The first three have a row for each pair of an anchor and a box that it was given: the anchor's
    place and the two losses. The others have one for every anchor: its logit of objectness, and
    how much it counts.
    """

    place: Tensor
    box: Tensor
    label: Tensor
    objectness: Tensor
    weight: Tensor

    def overlaps(self) -> Tensor:
        return (1 - self.box.detach()).clamp(min=0)

    def aims(self, of_pairs: Tensor) -> Tensor:
        """For each anchor, the highest aim of its pairs, or 0."""
        return torch.zeros_like(self.weight).scatter_reduce(0, self.place, of_pairs, "amax")

    def missed(self, aims: Tensor) -> Tensor:
        return F.binary_cross_entropy_with_logits(
            self.objectness, aims, self.weight, reduction="none"
        )

    def focal(self, aims: Tensor) -> Tensor:
        """The quality focal loss (Li et al. 2020)."""
        return (self.missed(aims) * (self.objectness.sigmoid() - aims).square()).sum()


def yolov5_loss(maps: Sequence[Tensor], targets: Tensor, levels: Sequence[Level]) -> Tensor:
    """The paper's loss, with YOLOv5's weights for 640-pixel images."""
    total = maps[0].new_zeros(())
    classes = maps[0].shape[-1] // len(levels[0].anchors) - 5
    area = maps[0].shape[1] * maps[0].shape[2] * (levels[0].stride / 640) ** 2
    for raw, level, balance in zip(maps, levels, (4.0, 1.0, 0.4), strict=True):
        errors = compare(raw, targets, level)
        total = total + area * balance * errors.missed(errors.aims(errors.overlaps())).mean()
        paired = 0.05 * errors.box.sum() + 0.5 / 80 * errors.label.sum() * (classes > 1)
        total = total + paired / max(len(errors.box), 1)
    return total * len(maps[0])


def quality_loss(maps: Sequence[Tensor], targets: Tensor, levels: Sequence[Level]) -> Tensor:
    """Each assigned anchor learns its box, and scores the overlap that it reaches.

    Every term is divided by the number of assigned anchors, so the balance between the terms does
    not depend on the crop, on the number of classes or on how crowded the frames are.
    """
    errors = _compare_all(maps, targets, levels)
    paired = BOX_WEIGHT * errors.box.sum() + LABEL_WEIGHT * errors.label.sum()
    focal = errors.focal(errors.aims(errors.overlaps()))
    return (paired + OBJECT_WEIGHT * focal) / max(len(errors.box), 1)


def _compare_all(maps: Sequence[Tensor], targets: Tensor, levels: Sequence[Level]) -> Errors:
    parts, start = [], 0
    for raw, level in zip(maps, levels, strict=True):
        errors = compare(raw, targets, level)
        parts.append(errors._replace(place=errors.place + start))
        start += len(errors.weight)
    return Errors(*map(torch.cat, zip(*parts, strict=True)))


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

    boxes = anchor_boxes(chosen, cell, raw.new_tensor(level.anchors)[anchor], level.stride)
    box = complete_box_iou_loss(boxes, truth[:, :4])
    classes = F.one_hot(truth[:, 4].long(), raw.shape[1] - 5).to(raw.dtype)
    label = F.binary_cross_entropy_with_logits(chosen[:, 5:], classes, reduction="none").sum(dim=1)

    logits = raw[:, 5:].detach().unflatten(0, (frames, rows, columns, anchors))
    weight = _weights(logits, targets[ignored], level.stride).flatten().index_fill(0, places, 1)
    return Errors(places, box, label, raw[:, 4], weight)


def anchor_boxes(logits: Tensor, cells: Tensor, anchors: Tensor, stride: int) -> Tensor:
    """The corners that anchors predict from their cells, which are a column and a row each."""
    offsets = 2 * logits[..., :4].sigmoid()
    centres = (offsets[..., :2] - 0.5 + cells) * stride
    # CIoU divides a box's width by its height, so neither may round to nothing.
    halves = (offsets[..., 2:].square() * anchors / 2).clamp(min=1e-3)
    return torch.cat([centres - halves, centres + halves], dim=-1)


def counted_classes(regions: Tensor, shape: tuple[int, int, int, int], stride: int) -> Tensor:
    """(N, classes, H, W): false where a region that ignores the class touches the cell."""
    frames, classes, rows, columns = shape
    x, y = (torch.arange(n, device=regions.device) * stride for n in (columns, rows))
    across = (x + stride > regions[:, 0:1]) & (x < regions[:, 2:3])
    down = (y + stride > regions[:, 1:2]) & (y < regions[:, 3:4])
    codes = IGNORE_CLASS - torch.arange(classes, device=regions.device)
    named = (regions[:, 4:5] == codes) | (regions[:, 4:5] == IGNORE)
    region, label = named.nonzero(as_tuple=True)
    touched = (down[region, :, None] & across[region, None]).float()
    covers = regions.new_zeros(frames * classes, rows, columns)
    return (
        covers.index_add(0, regions[region, 5].long() * classes + label, touched).view(shape) == 0
    )


def _weights(logits: Tensor, regions: Tensor, stride: int) -> Tensor:
    """(N, H, W, anchors): an anchor counts as far as it claims a class not ignored in its cell."""
    frames, rows, columns, _, classes = logits.shape
    counted = counted_classes(regions, (frames, classes, rows, columns), stride)
    # With the classes first, the softmax runs along whole maps, which is many times quicker.
    claims = logits.permute(0, 4, 3, 1, 2).contiguous().softmax(dim=1)
    return (claims * counted[:, :, None]).sum(1).permute(0, 2, 3, 1)
