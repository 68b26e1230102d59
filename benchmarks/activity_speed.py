"""Raw 720p video to activities, in multiples of real time.

    python benchmarks/activity_speed.py DATA RUNS [--model WHOLE_VIEW] [--i3d] [--rounds 3]

The bundled model follows each person. `--model` adds one of your own, and `--i3d` the paper's RGB
features, with random weights, which cost the same as real ones. Loading and compiling are left out.
The set-ups take turns, and each figure is the median of the rounds. `--rounds 0` only prepares.
"""

import argparse
import time
from collections import deque
from pathlib import Path

import numpy as np
from scenes import SOURCES, ffmpeg, scene

import whenwhere
from whenwhere.api.features import RecipeChoice
from whenwhere.features.cache import FeatureCache
from whenwhere.features.extraction import Extractor
from whenwhere.features.recording import Recording
from whenwhere.video.reader import probe, read_frames

STILL_FRAMES = 500


def timed(work, video):
    began = time.perf_counter()
    work(video)
    return time.perf_counter() - began


def i3d_features(runs):
    if not FeatureCache.exists(runs / "i3d"):
        import torch

        from whenwhere.nn import I3D

        torch.save(I3D().state_dict(), runs / "i3d.pt")
        FeatureCache.prepare(runs / "i3d", RecipeChoice("i3d-rgb", runs / "i3d.pt", None).maker())
    cache = FeatureCache(runs / "i3d")
    extractor = Extractor(cache.recipe, cache.graphs)

    def record(video):
        recording = Recording(extractor, runs / "rows.npy")
        recording.read(read_frames(video), lambda seconds: None)
        recording.finish()

    return record


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("runs", type=Path)
    parser.add_argument("--model")
    parser.add_argument("--i3d", action="store_true")
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    runs, fall, detector = options.runs, whenwhere.load("fall"), whenwhere.load()

    setups = {
        "`activities`, each person": fall.activities,
        "`detect`": lambda video: deque(detector.detect(video), 0),
        "Both in one pass": lambda video: fall.boxes_and_activities(video, lambda frame: None),
        "Decoding alone": lambda video: deque(read_frames(video), 0),
    }
    if options.model:
        setups["`activities --model`"] = whenwhere.load(options.model).activities
    if options.i3d:
        setups["Features by `i3d-rgb`"] = i3d_features(runs)
    videos = [scene(options.data, runs, "TUD", 720).video, runs / "still.mp4"]
    if not videos[1].exists():
        source = options.data / f"{SOURCES['Still']}.mp4"
        shape = "-frames:v", STILL_FRAMES, "-vf", "scale=1280:720,setsar=1"
        ffmpeg("-r", 25, "-i", source, *shape, "-c:v", "libx264", "-crf", 23, videos[1])
    if not options.rounds:
        return
    for work in setups.values():
        work(videos[0])
    rounds = [
        [[timed(work, video) for video in videos] for work in setups.values()]
        for _ in range(options.rounds)
    ]
    speeds = [probe(video).duration for video in videos] / np.median(rounds, axis=0)
    print("| | Busy street | Mostly still room |\n|---|--:|--:|")
    for name, own in zip(setups, speeds, strict=True):
        print(f"| {name} | {' | '.join(f'{speed:.1f}x' for speed in own)} |")


if __name__ == "__main__":
    main()
