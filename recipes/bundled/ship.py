"""Put a trained detector into the package, as one of the bundled ones.

    python recipes/bundled/ship.py MODEL default CALIBRATION

CALIBRATION is a folder of pictures and short videos, for the 8-bit graph that runs on video.
The card stays as it is, to be brought up to date from `benchmarks/bundled.py`.
"""

import argparse
from pathlib import Path

from torch import nn

from whenwhere.models.detector import DetectorConfig, SecondLookConfig
from whenwhere.models.folder import BUNDLED, CARD, locate
from whenwhere.nn.tyolov5 import TYolov5
from whenwhere.train.detector_folder import load_detector, save_detector
from whenwhere.train.quantize import quantize

RIVALS = (("car", "truck", "bus"), ("bicycle", "motorcycle"), ("dog", "cat"), ("handgun", "phone"))
# Added to the logits of classes that training showed seldom, chosen by validation AP.
LIFTS = {"bus": 1.5, "cat": 1.5, "bag": 2.0}
# The classes that ship, with thresholds from `benchmarks/bundled.py --split val`. They are raised
# where validation videos showed false tracks, since the pictures hold few scenes without the class.
THRESHOLDS = {
    # For default and fast. None leaves a class out, as `rifle` is: its AP50 is under 50.
    "person": (0.6, 0.5),
    "hand": (0.35, 0.4),
    "handgun": (0.55, 0.55),
    "phone": (0.6, 0.55),
    "bicycle": (0.5, 0.45),
    "car": (0.5, 0.45),
    "motorcycle": (0.5, 0.45),
    "bus": (0.65, 0.6),
    "truck": (0.55, 0.5),
    "dog": (0.5, 0.5),
    "cat": (0.4, None),
    "bag": (0.6, 0.55),
}
# Someone who was seen well is still reported when they score less, as on the floor.
SUSTAINED = {"person": 0.35}


def keep_classes(network: TYolov5, trained: tuple[str, ...], kept: tuple[str, ...]) -> None:
    """Cut the other classes out of the heads, and apply the `LIFTS`."""
    rows = [*range(5), *(5 + trained.index(label) for label in kept)]
    for head in network.heads:
        weight = head.conv.weight.data.unflatten(0, (-1, 5 + len(trained)))[:, rows]
        bias = head.conv.bias.data.unflatten(0, (-1, 5 + len(trained)))[:, rows]
        bias[:, 5:] += bias.new_tensor([LIFTS.get(label, 0) for label in kept])
        head.conv.weight = nn.Parameter(weight.flatten(0, 1))
        head.conv.bias = nn.Parameter(bias.flatten())


def add_int8(folder: Path, calibration: Path) -> None:
    config = DetectorConfig.read(folder)
    print(quantize(folder, calibration))
    config.model_copy(update={"int8_video": True}).write(folder)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path)
    parser.add_argument("name", choices=BUNDLED)
    parser.add_argument("calibration", type=Path)
    parser.add_argument("--out", type=Path, help="another folder, to try it there first")
    options = parser.parse_args()

    network, config = load_detector(options.model)
    column = BUNDLED.index(options.name)
    thresholds = {label: row[column] for label, row in THRESHOLDS.items() if row[column]}
    keep_classes(network, config.labels, tuple(thresholds))
    settings = {
        "labels": tuple(thresholds),
        "license": "CC-BY-SA-4.0",
        "thresholds": thresholds,
        "sustained": SUSTAINED,
        "rivals": tuple(group for group in RIVALS if set(group) <= set(thresholds)),
        "second_look": SecondLookConfig(),
    }
    bundled = locate(options.name)
    card = (bundled / CARD).read_text("utf-8")
    config = config.model_copy(update=settings)
    folder = options.out or bundled
    save_detector(network, config, folder, card, half=True)
    add_int8(folder, options.calibration)


if __name__ == "__main__":
    main()
