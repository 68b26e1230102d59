"""`features`, `activities` and `train activities`, as commands and as calls, small and large.

    python benchmarks/activity_commands.py DATA RUNS MODEL [--only WORD...]

MODEL is an activity model that runs on video. The footage, at 360p and 50 fps, is one on which
nothing was tuned. Times are of the CPU, all threads and processes together. A library call
leaves out the imports and, for `Model.activities`, the compiling.
"""

import argparse
import logging
import shutil
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

from scenes import ffmpeg

import whenwhere
from whenwhere.batch.workers import Workers
from whenwhere.train.activities.data import read_corpus
from whenwhere.train.activities.presets import PRESETS
from whenwhere.train.activities.training import train_activities
from whenwhere.train.activities.videos import RecipeChoice, save_features
from whenwhere.train.options import Training
from whenwhere.video.reader import read_frames

SHORT, LONG = 500, 10_000
FEW, MANY = 4, 40
# A process starts with its parent's peak memory as its own, so a small parent stands between.
MEASURE = """
import os, subprocess, sys
child = subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
_, status, used = os.wait4(child.pid, 0)
assert status == 0
print(f"{used.ru_utime + used.ru_stime:.1f} s, {used.ru_maxrss / 1024:.0f} MB", end="")
"""


def command(*words):
    call = [sys.executable, "-c", MEASURE, sys.executable, "-m", "whenwhere", *map(str, words)]
    return subprocess.check_output(call, text=True)


def library(work):
    began = time.process_time()
    work()
    return f"{time.process_time() - began:.1f} s"


def first_videos(fold, count, out):
    """The labels of a 50 Salads fold's first `count` training videos."""
    header, *rows = (fold / "train.csv").read_text().splitlines()
    kept = sorted({row.split(",")[0] for row in rows})[:count]
    out.write_text("\n".join([header, *(row for row in rows if row.split(",")[0] in kept)]))
    return out


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("data", "runs", "model"):
        parser.add_argument(name, type=Path)
    parser.add_argument("--only", nargs="+", default=[""], help="just the rows with these words")
    given = parser.parse_args()
    logging.disable(logging.WARNING)
    runs, out, fold = given.runs, given.runs / "out", given.data / "50salads" / "fold1"
    runs.mkdir(parents=True, exist_ok=True)
    videos = [runs / f"{frames}.mp4" for frames in (SHORT, LONG)]
    if not videos[1].exists():
        source = given.data / "clips" / "worker-zone-detection-preview.mp4"
        ffmpeg(
            "-stream_loop",
            -1,
            "-i",
            source,
            "-vf",
            "fps=50,scale=640:360",
            "-frames:v",
            SHORT,
            videos[0],
        )
        ffmpeg("-stream_loop", LONG // SHORT - 1, "-i", videos[0], "-c", "copy", videos[1])
    labels = [first_videos(fold, count, runs / f"{count}.csv") for count in (FEW, MANY)]
    model = whenwhere.load(given.model)
    model.activities(videos[0])

    def features(video):
        save_features([video], RecipeChoice(str(given.model)), out, Workers(1), overwrite=False)

    def train(table):
        corpus = read_corpus(fold / "features", 1, table)
        train_activities(corpus, PRESETS["default"], out, Training())

    def twice(*words):
        return f"{command(*words)}; again {command(*words)}"

    training = "train", "activities", "--features", fold / "features", "--rate", 1, "--out", out
    copying = "features", "--recipe", given.model, "--out", out
    rows = {
        "Decoding alone": lambda i: library(lambda: sum(1 for _ in read_frames(videos[i]))),
        "`activities`": lambda i: command("activities", videos[i], "--model", given.model),
        "`Model.activities`": lambda i: library(partial(model.activities, videos[i])),
        "`features`": lambda i: twice("features", videos[i], "--out", out),
        "`features --recipe MODEL`": lambda i: command(*copying, videos[i]),
        "`save_features`": lambda i: library(partial(features, videos[i])),
        "`train activities`": lambda i: command(*training, "--labels", labels[i]),
        "`train_activities`": lambda i: library(partial(train, labels[i])),
    }
    print("| | Small | Large |\n|---|--:|--:|")
    for name, measure in rows.items():
        if any(word in name for word in given.only):
            cells = []
            for size in range(2):
                shutil.rmtree(out, ignore_errors=True)
                cells.append(measure(size))
            print(f"| {name} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
