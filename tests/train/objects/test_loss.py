import itertools
import math

import pytest
import torch
from torchvision.ops import box_convert, box_iou

from whenwhere.detectors.decoding import decode
from whenwhere.models.detector import DetectorConfig
from whenwhere.train.objects.alignment import aligned_loss
from whenwhere.train.objects.anchors import COCO_LEVELS
from whenwhere.train.objects.frame_cache import IGNORE, IGNORE_CLASS
from whenwhere.train.objects.loss import quality_loss, yolov5_loss
from whenwhere.train.objects.refining import refining_loss
from whenwhere.train.objects.rehearsal import rehearsal_loss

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


def test_aligned_loss_equals_its_definition_written_as_loops():
    maps, mask = random_maps(), [40, 0, 96, 30, IGNORE_CLASS - 2, 0]
    scores, claims = {}, []
    for raw, level in zip(maps, COCO_LEVELS, strict=True):
        for frame, row, column, anchor in itertools.product(*map(range, (*raw.shape[:3], 3))):
            x, y, w, h, sure, *kinds = raw[frame, row, column].view(3, 8)[anchor].sigmoid().tolist()
            (aw, ah), s = level.anchors[anchor], level.stride
            place = frame, row, column, anchor, s
            scores |= {(place, k): sure * chance for k, chance in enumerate(kinds)}
            centre = (2 * x - 0.5 + column) * s, (2 * y - 0.5 + row) * s
            guess = *centre, 4 * w * w * aw, 4 * h * h * ah
            for box, (left, top, right, bottom, label, own) in enumerate(TARGETS.tolist()):
                true = (left + right) / 2, (top + bottom) / 2, right - left, bottom - top
                near = -1 <= true[0] / s - column - 0.5 < 1 and -1 <= true[1] / s - row - 0.5 < 1
                if own == frame and near and 0.22 < true[2] / aw < 3.8 > true[3] / ah > 0.22:
                    pair = box_convert(torch.tensor([guess, true]), "cxcywh", "xyxy")
                    iou = max(box_iou(pair, pair)[0, 1].item(), 0.01)
                    fit = scores[place, label] ** 0.5 * iou**4
                    claims.append((box, fit, iou, (place, label), complete_iou(guess, true)))
    aims, expected = {}, 0
    for box in range(len(TARGETS)):
        best = sorted((claim for claim in claims if claim[0] == box), reverse=True)[:9]
        for _, fit, _, key, complete in best:
            aims[key] = (fit / best[0][1]) ** 0.5 * max(claim[2] for claim in best)
            expected += 4 * aims[key] * (1 - complete)
    for key, score in scores.items():
        (frame, row, column, _, s), label = key
        if not (frame == 0 and label == 2 and (column + 1) * s > 40 and row * s < 30):
            expected += cross_entropy(score, aims.get(key, 0))
    loss = aligned_loss(maps, torch.cat([TARGETS, torch.tensor([mask])]), COCO_LEVELS)
    assert loss.item() == pytest.approx(expected / sum(aims.values()), rel=1e-4)


def test_a_mask_over_a_whole_picture_leaves_its_boxes_to_be_learnt():
    maps = [(level.detach() - 4).requires_grad_() for level in random_maps()]
    targets = torch.tensor([[20, 13, 36, 43, 0, 0], [0, 0, 96, 64, IGNORE_CLASS, 0.0]])
    aligned_loss(maps, targets, COCO_LEVELS).backward()
    pushes = torch.cat([level.grad[0, ..., 5::8].flatten() for level in maps])
    assert 0 < (pushes < 0).sum() <= pushes.count_nonzero() <= 9


def test_refining_ignores_the_labels_of_held_classes_and_pulls_them_back():
    def pushes(shift):
        before = [level.detach() for level in random_maps()]
        maps = [level.clone() for level in before]
        for level in maps:
            level[..., 5::8] += shift
        refining_loss(
            [m.requires_grad_() for m in maps], before, TARGETS, COCO_LEVELS, [1]
        ).backward()
        return torch.cat([level.grad.view(-1, 8) for level in maps])

    assert pushes(0)[:, [5, 7]].abs().max() < 1e-5 < pushes(0)[:, 6].abs().max()
    assert pushes(1)[:, 5].min() >= 0 < pushes(1)[:, 5].max()
    assert pushes(-1)[:, 5].max() <= 0 > pushes(-1)[:, 5].min()


def test_where_a_taught_class_is_masked_the_old_model_teaches_it():
    before = [level.detach() for level in random_maps()]
    maps = [level.clone() for level in before]
    for level in maps:
        level[..., 6::8] -= 1
    mask = torch.tensor([[0, 0, 96, 64, IGNORE_CLASS - 1, 0.0]])
    refining_loss([m.requires_grad_() for m in maps], before, mask, COCO_LEVELS, [1]).backward()
    masked, checked = maps[0].grad[..., 6::8]
    assert masked.max() <= 0 > masked.min()
    assert checked.min() > 0


def test_rehearsal_holds_the_old_logits_of_the_last_frames_and_leaves_a_new_class_free():
    maps = random_maps()
    before = [level.detach().unflatten(3, (3, 8))[..., :7].flatten(3) - 1 for level in maps]
    rehearsal_loss(maps, before, 1, COCO_LEVELS).backward()
    real, made_up = maps[0].grad.unflatten(3, (3, 8))
    assert not real.any()
    assert not made_up[..., 7].any()
    assert made_up[..., :7].min() > 0


@pytest.mark.parametrize("loss", [yolov5_loss, quality_loss, aligned_loss])
def test_boxes_that_have_shrunk_to_nothing_leave_the_gradients_finite(loss):
    maps = random_maps()
    loss([each - 30 for each in maps], TARGETS, COCO_LEVELS).backward()
    assert all(each.grad.isfinite().all() for each in maps)
