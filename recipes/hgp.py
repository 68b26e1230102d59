"""Train the paper's six models on its HGP and THGP sets, and score them on THGP's test videos.

    python recipes/hgp.py HGP THGP --out runs/hgp --checkpoints yolov5-v3

Each set is a folder of `images/` and `labels/`, divided into `train2017` and `val2017`. The paper
chooses its epochs on THGP's `val2017` and reports on it too. Here that is the test set alone, and
validation videos are held out of training. Run it again to resume.
"""

import argparse
import logging
from pathlib import Path

import yaml

import whenwhere
from whenwhere.train.objects.presets import PRESETS
from whenwhere.train.objects.training import train_detector
from whenwhere.train.options import Training
from whenwhere.train.yolov5 import import_yolov5

# AP50 and AP 50:95 in the paper's tables 4 to 6.
PAPER = {
    "small-qrnn": (88.3, 55.9),
    "small-convlstm": (88.5, 55.6),
    "medium-qrnn": (90.7, 59.0),
    "medium-convlstm": (90.7, 59.7),
    "large-qrnn": (90.6, 60.2),
    "large-convlstm": (90.7, 60.0),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("hgp", type=Path)
    parser.add_argument("thgp", type=Path)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--presets", nargs="+", choices=PAPER, default=list(PAPER))
    parser.add_argument("--epochs", type=int, help="for each stage; the paper's 200 if left out")
    parser.add_argument(
        "--checkpoints",
        type=Path,
        help="a folder of YOLOv5 v3's yolov5s.pt, yolov5m.pt and yolov5l.pt, which the paper "
        "starts from and whose licence passes on; without it, weights start at random",
    )
    options = parser.parse_args()
    logging.basicConfig(format="%(message)s")
    logging.getLogger("whenwhere").setLevel(logging.INFO)

    hgp, thgp = options.hgp.resolve() / "images", options.thgp.resolve() / "images"
    sets = {
        "train": [str(hgp / "train2017"), str(thgp / "train2017")],
        "test": str(thgp / "val2017"),
    }
    data = options.out / "data.yaml"
    options.out.mkdir(parents=True, exist_ok=True)
    data.write_text(yaml.safe_dump({**sets, "names": ["phone", "gun", "hand"]}), "utf-8")

    for name in options.presets:
        model, start = options.out / name, None
        if options.checkpoints:
            start = options.out / f"yolov5{name[0]}"
            if not start.exists():
                import_yolov5(options.checkpoints / f"{start.name}.pt", start)
        if not (model / "config.json").exists():
            train_detector(data, model, Training(epochs=options.epochs), PRESETS[name], start)
        scores = whenwhere.evaluate_objects(data, model=model, split="test", every_frame=True)
        ours = f"AP50 {100 * scores.ap50:.1f}, AP {100 * scores.ap:.1f}"
        print(f"{name}: {ours}; the paper has {PAPER[name][0]} and {PAPER[name][1]}")


if __name__ == "__main__":
    main()
