"""What adding a class costs the bundled detector.

    python benchmarks/training_keep.py DATA --out runs/keep --minutes 3

DATA holds `drone-thermal` and `people`. The new class is `drone`, from infrared videos of the sky.
They show nothing that the model knew, which is the hardest case for keeping it.
"""

import argparse
import logging
import time
from pathlib import Path
from unittest.mock import patch

import torch

import whenwhere
from whenwhere.datasets.loading import read_box_labels
from whenwhere.train.objects.stats import table

EVERY_NTH_VIDEO = 4


def drones(source: Path, out: Path) -> Path:
    """A data set of some of the videos that show only drones, with their split."""
    clips = read_box_labels(source).clips.values()
    videos = [c.video for c in clips if set(c.objects.labels) == {"drone"}][::EVERY_NTH_VIDEO]
    (out / "videos").mkdir(parents=True, exist_ok=True)
    for video in videos:
        (out / "videos" / video.name).write_bytes(video.read_bytes())
    names = {"video", *(video.stem for video in videos)}
    for name in ("boxes.csv", "split.csv"):
        lines = (source / name).read_text().splitlines(keepends=True)
        (out / name).write_text("".join(line for line in lines if line.split(",")[0] in names))
    return out


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--from", dest="source", default="default")
    parser.add_argument("--minutes", type=float, default=3)
    parser.add_argument("--cpu-clock", action="store_true", help="as in training.py")
    options = parser.parse_args()
    logging.basicConfig(format="%(message)s")
    logging.getLogger("whenwhere").setLevel(logging.INFO)
    if options.cpu_clock:
        torch.set_num_threads(1)
        patch("whenwhere.train.options.clock", time.process_time).start()

    data = drones(options.data / "drone-thermal", options.out / "drones")
    new = whenwhere.train_detector(
        data, options.out / "model", from_=options.source, minutes=options.minutes
    )
    rows = [("AP50", "before", "after")]
    for truth in sorted((options.data / "people").glob("*.gt.txt")):
        scores = (whenwhere.evaluate_objects(truth, model=m) for m in (options.source, new))
        rows.append((f"person, {truth.name}", *(f"{100 * s.ap50:.1f}" for s in scores)))
    learnt = whenwhere.evaluate_objects(data, model=new, split="test")
    print(table([*rows, ("drone, test videos", "-", f"{100 * learnt.ap50:.1f}")]))


if __name__ == "__main__":
    main()
