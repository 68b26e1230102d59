"""Raw 720p video to activities, beside the paper's I3D recipe and beside `detect`.

    python benchmarks/activity_speed.py DATA RUNS [--detector MODEL] [--rounds 3]

It first times training on DATA/falls from raw video. I3D gets random weights, which cost the same
as real ones. Loading and compiling are left out. The set-ups take turns, and each figure is the
median of the rounds.
"""

import argparse
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import torch
from scenes import scene

import whenwhere
from whenwhere.activities.extraction import Extractor
from whenwhere.nn import I3D
from whenwhere.pipeline.activities import ActivityModel
from whenwhere.pipeline.features import FeatureCache, Recording
from whenwhere.train.activities.videos import RecipeChoice
from whenwhere.video.reader import read_pictures


def timed(work):
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def exhaust(items):
    for _ in items:
        pass


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("runs", type=Path)
    parser.add_argument("--detector")
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    runs, falls = options.runs, options.data / "falls"

    if not (runs / "falls" / "config.json").exists():
        call = [sys.executable, "-m", "whenwhere", "train", "activities", "--out", runs / "falls"]
        call += ["--videos", falls / "videos", "--labels", falls / "segments.csv"]
        call += ["--detector", options.detector] if options.detector else []
        seconds = timed(lambda: subprocess.run(call, check=True, capture_output=True))
        print(f"Training on falls from raw video: {seconds:.0f} s\n")
    if not FeatureCache.exists(runs / "i3d"):
        torch.save(I3D().state_dict(), runs / "i3d.pt")
        FeatureCache.prepare(runs / "i3d", RecipeChoice("i3d-rgb", [runs / "i3d.pt"]).make)

    model, cache = ActivityModel(runs / "falls"), FeatureCache(runs / "i3d")
    detector, both = whenwhere.load(model.detector_folder), model.beside(model.detector_folder)
    i3d = Extractor(cache.recipe, cache.graphs)
    setups = {
        "Decoding alone": lambda video: exhaust(read_pictures(video)),
        "`activities`": model.segments,
        "`detect`": lambda video: exhaust(detector.detect(video)),
        "Both in one pass": lambda video: exhaust(both.follow(read_pictures(video))),
        "I3D RGB": lambda video: Recording(i3d, runs / "i3d.npy").read(video, lambda time: None),
    }
    print(f"| Scene | {' | '.join(setups)} | x I3D | One pass / apart |\n|---|{'--:|' * 7}")
    for name in ("TUD", "Still"):
        footage = scene(options.data, runs, name, 720)
        # The still scene is a minute long, which I3D would make ten.
        chosen = [key for key in setups if name == "TUD" or key != "I3D RGB"]
        rounds = [
            [timed(lambda key=key, video=footage.video: setups[key](video)) for key in chosen]
            for _ in range(1 + options.rounds)
        ]
        seconds = np.median(rounds[1:], axis=0)
        cells = [f"{footage.frames / 25 / each:.1f}x" for each in seconds]
        cells += [f"{seconds[4] / seconds[1]:.1f}"] if name == "TUD" else ["", ""]
        print(f"| {footage.name} | {' | '.join(cells)} | {seconds[3] / seconds[1:3].sum():.0%} |")


if __name__ == "__main__":
    main()
