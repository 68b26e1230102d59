import numpy as np
import pytest
import torch
from torchvision.ops import batched_nms

from whenwhere.detectors import decoding
from whenwhere.detectors.decoding import decode
from whenwhere.models.detector import DetectorConfig, Level

LEVELS = tuple(Level(stride=s, anchors=((2 * s, 3 * s), (4 * s, 2 * s))) for s in (8, 16))
CONFIG = DetectorConfig(labels=("a", "b", "c"), levels=LEVELS)


@pytest.mark.parametrize("min_score", [0.001, 0.4])
def test_boxes_follow_yolov5s_formulas_and_torchvisions_suppression(min_score):
    rng = np.random.default_rng(0)
    maps = [rng.normal(size=(48 // s, 80 // s, 16)).astype(np.float32) for s in (8, 16)]
    rows = []
    for raw, level in zip(maps, LEVELS, strict=True):
        for row, column, anchor in np.ndindex(*raw.shape[:2], 2):
            x, y, w, h, sure, *classes = 1 / (1 + np.exp(-raw[row, column].reshape(2, 8)[anchor]))
            centre = (2 * np.array([x, y]) - 0.5 + [column, row]) * level.stride
            half = (2 * np.array([w, h])) ** 2 * level.anchors[anchor] / 2
            rows.append([*centre - half, *centre + half, sure * max(classes), np.argmax(classes)])
    table = torch.tensor([row for row in rows if row[4] >= min_score])
    table = table[batched_nms(table[:, :4], table[:, 4], table[:, 5], CONFIG.nms_overlap)].numpy()

    found = decode(maps, CONFIG, min_score)
    np.testing.assert_allclose(found.boxes, table[:, :4], atol=1e-4)
    np.testing.assert_allclose(found.scores, table[:, 4], atol=1e-6)
    assert found.labels.tolist() == ["abc"[int(i)] for i in table[:, 5]]


def test_an_empty_scene_gives_no_boxes():
    maps = [np.full((2, 2, 16), -9, np.float32)] * 2
    assert decode(maps, CONFIG, 0.25).boxes.shape == (0, 4)


def claims(*rows):
    """Maps in which the given cells of the top row claim a box of their first anchor's size."""
    maps = [np.full((48 // s, 80 // s, 16), -20, np.float32) for s in (8, 16)]
    for column, sure, *classes in rows:
        chances = np.array([sure, *classes])
        maps[0][0, column, :8] = [0, 0, 0, 0, *np.log(chances / (1 - chances))]
    return maps


@pytest.mark.parametrize("min_score", [0.001, 0.7])
def test_a_voted_box_is_the_weighted_mean_of_its_class_whatever_the_threshold(min_score):
    config = CONFIG.model_copy(update={"voting": True, "nms_overlap": 0.3})
    sure, no = 1 - 1e-6, 1e-6
    maps = claims((1, 0.8, sure, no, no), (2, 0.4, sure, no, no), (0, 0.6, no, sure, no))
    found = decode(maps, config, min_score)
    centre = (0.8**2 * 12 + 0.4**2 * 20) / (0.8**2 + 0.4**2)
    np.testing.assert_allclose(found.boxes[0], [centre - 8, -8, centre + 8, 16], atol=1e-3)
    assert found.labels.tolist() == (["a"] if min_score > 0.6 else ["a", "b"])


def test_with_voting_an_unsure_class_is_scored_beside_the_likelier_one():
    maps = claims((1, 0.5, 0.6, 0.4, 1e-6))
    assert decode(maps, CONFIG, 0.01).labels.tolist() == ["a"]
    found = decode(maps, CONFIG.model_copy(update={"voting": True}), 0.01)
    assert dict(zip(found.labels, found.scores, strict=True)) == pytest.approx({"a": 0.3, "b": 0.2})


def test_two_boxes_that_the_vote_draws_together_are_one_object():
    config = CONFIG.model_copy(update={"nms_overlap": 0.3})
    maps = claims(
        *((column, sure, 0.99, 1e-6, 1e-6) for column, sure in enumerate([0.5, 0.49, 0.5]))
    )
    assert len(decode(maps, config, 0.2)) == 2
    assert len(decode(maps, config.model_copy(update={"voting": True}), 0.2)) == 1


def test_rival_classes_give_one_thing_one_box():
    maps = claims((1, 0.9, 0.6, 0.5, 0.4))
    config = CONFIG.model_copy(update={"voting": True, "rivals": (("b", "a"),)})
    assert decode(maps, config, 0.01).labels.tolist() == ["a", "c"]


@pytest.mark.parametrize(("rows", "boxes"), [(12, 360), (34, 1000)])
def test_a_crowd_is_whole_up_to_a_limit_that_is_reported(rows, boxes, caplog):
    decoding._report_limit.cache_clear()
    maps = [np.full((rows * 32 // s, 30 * 32 // s, 16), -20, np.float32) for s in (8, 16)]
    maps[0][::4, ::4, :6] = 0, 0, 0, 0, 5, 5
    assert len(decode(maps, CONFIG.model_copy(update={"voting": True}), 0.25)) == boxes
    assert ("limit of 1,000 boxes" in caplog.text) == (boxes == 1000)
