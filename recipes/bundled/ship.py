"""Put a trained detector into the package, as one of the bundled ones.

    python recipes/bundled/ship.py MODEL default

Its card stays as it is, to be brought up to date from `benchmarks/bundled.py`.
"""

import argparse
from pathlib import Path

from whenwhere.models.detector import SecondLookConfig
from whenwhere.models.folder import BUNDLED, CARD, locate
from whenwhere.train.detector_folder import load_detector, save_detector

RIVALS = (
    ("car", "truck", "bus"),
    ("bicycle", "motorcycle"),
    ("dog", "cat"),
    ("handgun", "rifle", "phone"),
)
# From `benchmarks/bundled.py --split val`.
THRESHOLDS = {
    "default": {"handgun": 0.5, "rifle": 0.5, "phone": 0.5},
    "fast": {"handgun": 0.5, "rifle": 0.5, "phone": 0.5},
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path)
    parser.add_argument("name", choices=BUNDLED)
    parser.add_argument("--out", type=Path, help="another folder, to try it there first")
    options = parser.parse_args()

    network, config = load_detector(options.model)
    settings = {
        "license": "CC-BY-SA-4.0",
        "min_score": 0.4,
        "thresholds": THRESHOLDS[options.name],
        "rivals": RIVALS,
        "second_look": SecondLookConfig(),
    }
    bundled = locate(options.name)
    card = (bundled / CARD).read_text("utf-8")
    save_detector(network, config.model_copy(update=settings), options.out or bundled, card, True)


if __name__ == "__main__":
    main()
