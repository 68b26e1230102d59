import pytest
import torch

from whenwhere.nn import TYolov5


@pytest.mark.parametrize(
    ("scale", "trunk", "weights"),
    [
        # What YOLOv5 prints for its own models with COCO's 80 classes.
        ("nano", "modern", 1_872_157),
        ("small", "modern", 7_235_389),
        ("medium", "modern", 21_190_557),
        ("large", "modern", 46_563_709),
        ("xlarge", "modern", 86_749_405),
        ("small", "interim", 7_276_605),
        ("small", "paper", 7_468_157),
        ("medium", "paper", 21_805_053),
        ("large", "paper", 47_818_749),
    ],
)
def test_static_networks_have_as_many_weights_as_yolov5(scale, trunk, weights):
    with torch.device("meta"):
        network = TYolov5(80, scale, trunk, "none")
    assert sum(parameter.numel() for parameter in network.parameters()) == weights


@pytest.mark.parametrize(("scale", "channels"), [("small", 128), ("medium", 192), ("large", 256)])
def test_maps_have_the_shapes_that_the_paper_lists(scale, channels):
    with torch.device("meta"):
        maps, state = TYolov5(3, scale, "paper", "qrnn")(torch.empty(4, 2, 3, 640, 640))
    assert [level.shape for level in maps] == [(4, 2, side, side, 24) for side in (80, 40, 20)]
    assert [h.shape[1:] for h in state[1::2]] == [
        (channels, 80, 80),
        (2 * channels, 40, 40),
        (4 * channels, 20, 20),
    ]
