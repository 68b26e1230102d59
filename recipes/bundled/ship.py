"""Put a trained detector into the package, as the bundled one.

    python recipes/bundled/ship.py MODEL --lift 0.85 --min-score 0.45

Its card stays as it is, to be brought up to date from `benchmarks/bundled.py`.
"""

import argparse
from pathlib import Path

from whenwhere.models.folder import CARD, locate
from whenwhere.train.detector_folder import load_detector, save_detector


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path)
    parser.add_argument("--lift", type=float, required=True, help="added to objectness logits")
    parser.add_argument("--min-score", type=float, required=True, help="chosen on validation")
    options = parser.parse_args()

    network, config = load_detector(options.model)
    # Training's scores are far below the share of boxes that are right, which is what users expect.
    for head in network.heads:
        head.conv.bias.data[4 :: 5 + len(config.labels)] += options.lift
    config = config.model_copy(update={"license": "CC-BY-SA-4.0", "min_score": options.min_score})
    folder = locate(None)
    save_detector(network, config, folder, (folder / CARD).read_text("utf-8"))


if __name__ == "__main__":
    main()
