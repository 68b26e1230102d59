import itertools
import math

import pytest
import torch

from whenwhere.detectors.decoding import decode
from whenwhere.models.detector import DetectorConfig
from whenwhere.train.objects.anchors import COCO_LEVELS
from whenwhere.train.objects.frame_cache import IGNORE, IGNORE_CLASS
from whenwhere.train.objects.loss import aligned_loss, quality_loss, yolov5_loss

TARGETS = torch.tensor([[3, 6, 20, 29, 1, 0], [30, 9, 93, 60, 0, 0], [70, 50, 95, 63, 2, 1.0]])


def random_maps():
    torch.manual_seed(0)
    return [torch.randn(2, 64 // s, 96 // s, 24, requires_grad=True) for s in (8, 16, 32)]


def cross_entropy(p, aim):
    return -aim * math.log(p) - (1 - aim) * math.log(1 - p)


def complete_iou(a, b):
    """Zheng et al. 2020, for boxes given as centre and size."""
    shared, hull = 1, 0
    for i in (0, 1):
        lows, highs = ([box[i] + sign * box[i + 2] / 2 for box in (a, b)] for sign in (-1, 1))
        shared *= max(min(highs) - max(lows), 0)
        hull += (max(highs) - min(lows)) ** 2
    iou = shared / (a[2] * a[3] + b[2] * b[3] - shared)
    v = 4 / math.pi**2 * (math.atan(a[2] / a[3]) - math.atan(b[2] / b[3])) ** 2
    return iou - math.dist(a[:2], b[:2]) ** 2 / hull - v**2 / (1 - iou + v)


def test_yolov5_loss_equals_its_definition_written_as_loops():
    maps, expected = random_maps(), 0
    for raw, level, balance in zip(maps, COCO_LEVELS, [4, 1, 0.4], strict=True):
        boxes, labels, objects = [], [], []
        for frame, row, column, anchor in itertools.product(*map(range, (*raw.shape[:3], 3))):
            x, y, w, h, sure, *classes = (
                raw[frame, row, column].view(3, 8)[anchor].sigmoid().tolist()
            )
            (aw, ah), s, aim = level.anchors[anchor], level.stride, 0
            guess = (
                (2 * x - 0.5 + column) * s,
                (2 * y - 0.5 + row) * s,
                4 * w * w * aw,
                4 * h * h * ah,
            )
            for left, top, right, bottom, label, place in TARGETS.tolist():
                true = (left + right) / 2, (top + bottom) / 2, right - left, bottom - top
                apart = sorted([abs(true[0] / s - column - 0.5), abs(true[1] / s - row - 0.5)])
                alike = 0.25 < true[2] / aw < 4 and 0.25 < true[3] / ah < 4
                if place == frame and alike and apart[0] < 0.5 and apart[1] < 1:
                    boxes.append(1 - complete_iou(guess, true))
                    labels += [cross_entropy(p, k == label) for k, p in enumerate(classes)]
                    aim = max(aim, 1 - boxes[-1])
            objects.append(cross_entropy(sure, aim))
        expected += 0.05 * sum(boxes) / len(boxes) + 0.5 * 3 / 80 * sum(labels) / len(labels)
        expected += 64 * 96 / 640**2 * balance * sum(objects) / len(objects)
    assert yolov5_loss(maps, TARGETS, COCO_LEVELS).item() == pytest.approx(2 * expected, rel=1e-4)


@pytest.mark.parametrize("loss", [yolov5_loss, quality_loss, aligned_loss])
def test_maps_that_minimise_the_loss_decode_to_the_targets(loss):
    maps = random_maps()
    optimizer = torch.optim.Adam(maps, 0.2, betas=(0.8, 0.9), eps=1e-12)
    for step in range(120):
        optimizer.param_groups[0]["lr"] = 0.2 * (1 - step / 120)
        optimizer.zero_grad()
        loss(maps, TARGETS, COCO_LEVELS).backward()
        optimizer.step()
    config = DetectorConfig(labels=("a", "b", "c"), levels=COCO_LEVELS)
    found = decode([level[0].detach().numpy() for level in maps], config, 0.5)
    found = found[found.boxes[:, 0].argsort()]
    assert found.labels.tolist() == ["b", "a"]
    assert found.boxes == pytest.approx(TARGETS[:2, :4].numpy(), abs=1)


@pytest.mark.parametrize("loss", [yolov5_loss, quality_loss, aligned_loss])
def test_an_ignored_region_teaches_nothing_and_an_empty_frame_teaches_background(loss):
    maps = random_maps()
    loss(maps, torch.tensor([[0, 0, 32, 64, IGNORE, 1.0]]), COCO_LEVELS).backward()
    for level in maps:
        objectness, edge = level.grad[..., 4::8], level.shape[2] // 3
        assert (objectness[0] > 0).all()
        assert (objectness[1, :, :edge] == 0).all()
        assert (objectness[1, :, edge:] > 0).all()


def test_a_region_that_ignores_one_class_still_teaches_that_the_others_are_absent():
    maps = [level.detach() for level in random_maps()]
    for level in maps:
        anchors = level.view(*level.shape[:3], 3, 8)
        anchors[..., 5:] = 40 * torch.eye(3) - 20  # Each anchor claims the class of its number.
        level.requires_grad_()
    quality_loss(
        maps, torch.tensor([[0, 0, 96, 64, IGNORE_CLASS - 1, 0.0]]), COCO_LEVELS
    ).backward()
    for level in maps:
        taught = (level.grad[..., 4::8] > 1e-12).all(dim=(1, 2))
        assert taught.tolist() == [[True, False, True], [True, True, True]]


def test_alignment_silences_an_anchor_that_another_beats_and_the_quality_loss_does_not():
    target = torch.tensor([[20, 13, 36, 43, 0, 0.0]])  # The second anchor's own box, in one cell.
    pushes = []
    for loss in (aligned_loss, quality_loss):
        maps = [torch.zeros_like(level) for level in random_maps()]
        maps[0][..., 4::8] = -1.5
        loss([level.requires_grad_() for level in maps], target, COCO_LEVELS).backward()
        pushes.append((maps[0].grad[0, 3, 3, 4::8] < 0).tolist())
    assert pushes == [[False, True, False], [True, True, True]]
