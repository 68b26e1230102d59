"""Put a trained detector into the package, as the bundled one.

    python recipes/bundled/ship.py MODEL --min-score 0.4

Its card stays as it is, to be brought up to date from `benchmarks/bundled.py`.
"""

import argparse
from pathlib import Path

from safetensors.torch import load_file, save_file

from whenwhere.models.folder import CARD, WEIGHTS, locate
from whenwhere.train.detector_folder import load_detector, save_detector


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path)
    parser.add_argument("--min-score", type=float, required=True, help="chosen on validation")
    options = parser.parse_args()

    network, config = load_detector(options.model)
    # Kernels are stored in 16 bits, to save 4 MB. The graph is made from those same values.
    for weight in network.parameters():
        weight.data = weight.data.half().float() if weight.ndim == 4 else weight.data
    config = config.model_copy(update={"license": "CC-BY-SA-4.0", "min_score": options.min_score})
    folder = locate(None)
    save_detector(network, config, folder, (folder / CARD).read_text("utf-8"))
    stored = {
        k: x.half() if x.ndim == 4 else x.clone() for k, x in load_file(folder / WEIGHTS).items()
    }
    save_file(stored, folder / WEIGHTS)


if __name__ == "__main__":
    main()
