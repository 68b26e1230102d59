import numpy as np

from whenwhere.train.objects.anchors import COCO_LEVELS, fit_anchors


def test_anchors_that_reach_the_boxes_are_kept():
    sizes = np.random.default_rng(0).uniform(10, 300, (500, 1)) * [1, 1.5]
    assert fit_anchors(sizes, COCO_LEVELS) == COCO_LEVELS


def test_thin_poles_get_thin_anchors_in_order_of_size():
    sizes = np.random.default_rng(0).uniform(2, 8, (500, 1)) * [1, 40]
    anchors = np.array([level.anchors for level in fit_anchors(sizes, COCO_LEVELS)]).reshape(9, 2)
    ratios = sizes[:, None] / anchors
    assert np.maximum(ratios, 1 / ratios).max(axis=2).min(axis=1).max() < 1.3
    assert (np.diff(anchors.prod(axis=1)) >= 0).all()
