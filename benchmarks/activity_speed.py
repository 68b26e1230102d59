"""Raw 720p video to activities, beside the paper's I3D recipe and beside `detect`.

    python benchmarks/activity_speed.py DATA RUNS [--detector MODEL] [--rounds 3]

It first times training on DATA/falls from raw video. I3D gets random weights, which cost the same
as real ones. Loading and compiling are left out. The set-ups take turns, and each figure is the
median of the rounds. With `--rounds 0`, it only prepares.
"""

import argparse
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

import numpy as np
from scenes import ffmpeg, scene

import whenwhere
from whenwhere.api.features import RecipeChoice
from whenwhere.features.cache import FeatureCache
from whenwhere.features.extraction import Extractor
from whenwhere.features.recording import Recording
from whenwhere.models.folder import RECIPE_FOLDER
from whenwhere.video.reader import probe, read_frames

LAPS = 4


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
        call += [
            "--videos",
            falls / "videos",
            "--labels",
            falls / "segments.csv",
            "--view",
            "whole",
        ]
        call += ["--detector", options.detector] if options.detector else []
        seconds = timed(lambda: subprocess.run(call, check=True, capture_output=True))
        print(f"Training on falls from raw video: {seconds:.0f} s\n")
    if not FeatureCache.exists(runs / "i3d"):
        import torch

        from whenwhere.nn import I3D

        torch.save(I3D().state_dict(), runs / "i3d.pt")
        FeatureCache.prepare(runs / "i3d", RecipeChoice("i3d-rgb", runs / "i3d.pt", None).maker())

    loaded, i3d = whenwhere.load(runs / "falls"), FeatureCache(runs / "i3d")
    model = loaded.activity_model()
    detector = whenwhere.load(model.detector_folder)
    without = model.config.recipe.model_copy(update={"boxes": None})

    def features(recipe, graphs):
        extractor = Extractor(recipe, graphs)

        def record(video):
            recording = Recording(extractor, runs / "rows.npy")
            recording.read(read_frames(video), lambda seconds: None)
            recording.finish()

        return record

    setups = {
        "`activities`": loaded.activities,
        "`detect`": lambda video: exhaust(detector.detect(video)),
        "Both in one pass": lambda video: loaded.boxes_and_activities(video, lambda frame: None),
        "Features by `no-detector`": features(without, model.folder / RECIPE_FOLDER),
        "Features by `i3d-rgb`": features(i3d.recipe, i3d.graphs),
        "Decoding alone": lambda video: exhaust(read_frames(video)),
    }
    videos = [scene(options.data, runs, "TUD", 720).video, runs / "still.mp4"]
    # The still scene is cut to as many frames as TUD has, from where someone is in the room.
    if not videos[1].exists():
        whole = scene(options.data, runs, "Still", 720).video
        ffmpeg("-ss", 2, "-i", whole, "-frames:v", probe(videos[0]).frames, "-crf", 23, videos[1])
    looped = {video: runs / f"laps-{video.name}" for video in videos}
    for video, laps in looped.items():
        ffmpeg("-stream_loop", LAPS - 1, "-i", video, "-c", "copy", laps)
    if not options.rounds:
        return
    longer = f"`activities`, on the scene played {LAPS} times"
    setups[longer] = lambda video: loaded.activities(looped[video])
    for name in list(setups)[:-2]:
        setups[name](videos[0])
    rounds = [
        [[timed(partial(work, video)) for video in videos] for work in setups.values()]
        for _ in range(options.rounds)
    ]
    seconds = np.median(rounds, axis=0)
    seconds[-1] /= LAPS
    rows = {
        name: [f"{speed:.1f}x" for speed in probe(videos[0]).duration / own]
        for name, own in zip(setups, seconds, strict=True)
    }
    rows["`activities` against `i3d-rgb`"] = [f"{x:.1f}x" for x in seconds[4] / seconds[0]]
    rows["One pass against two"] = [f"{x:.0%}" for x in seconds[2] / seconds[:2].sum(axis=0)]
    print("| | TUD 720p | Still 720p |\n|---|--:|--:|")
    for name, cells in rows.items():
        print(f"| {name} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
