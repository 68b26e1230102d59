"""How few actions in the labelling page train as good a detector as full labels?

    python benchmarks/labelling.py DATA --out runs/labelling

DATA is a folder of fully labelled videos with a test split. Each seed draws ten training videos,
which a script labels from nothing, through the page's own requests. It takes the boxes that it
draws from the truth. Detectors are trained on its labels and on the full ones for as many steps,
and are scored on the test videos' openings. Scores are kept in `--out`, for a second run.
"""

import argparse
import json
import re
import shutil
from itertools import chain, zip_longest
from pathlib import Path

import numpy as np

import whenwhere
from rigs.labelling import User
from whenwhere.activities.segments import find_runs
from whenwhere.api.evaluation import AP_MIN_SCORE
from whenwhere.datasets.box_formats import plain
from whenwhere.datasets.loading import read_box_labels
from whenwhere.datasets.output import Output
from whenwhere.geometry import best_pairs, box_iou
from whenwhere.train.objects.presets import PRESETS
from whenwhere.train.objects.stats import table

VIDEOS, SCORED_SECONDS = 10, 3
# Each user mends a fault that lasts so many frames, with so many drags or cuts to a video at most.
USERS = {"quick": (30, 1), "careful": (15, 8)}
RIGHT = 0.5
# The quickest to train.
PRESET = PRESETS["fast"].with_architecture(temporal="none")


class ScriptedUser:
    """Counts every key, click and drag: also those that only seek, pick a box or choose a class."""

    def __init__(self, url, classes, shortest, most):
        self.page, self.classes, self.shortest, self.most = User(url), classes, shortest, most
        self.actions, self.pen, self.right, self.drawn, self.true = 0, None, 0, 0, 0

    def label(self, name, clip):
        self.name, self.clip, self.frame, self.chosen = name, clip, 0, None
        self.times = self.page.get("video", name=name)["times"]
        # One drag for each object is the least that labels it.
        for _ in range(self.most * max(np.bincount(clip.frames))):
            if not self.mend():
                break
        missed, false = self.faults()
        self.true += len(clip.frames)
        self.right += len(clip.frames) - len(missed)
        self.drawn += len(clip.frames) - len(missed) + len(false)
        # This key also opens the next video.
        self.do("check", video=name, labels=self.classes, start=0, end=self.times[-1])

    def mend(self):
        """Mend the longest fault, if it is long enough to be seen."""
        missed, false = self.faults()
        unseen = {frame for frame, _ in missed}
        lost = longest_run(unseen)
        stray = longest_run({frame for frame, _ in false} - unseen)
        if max(len(lost), len(stray)) < self.shortest:
            return False
        if len(stray) > len(lost):
            mark = next(mark for frame, mark in false if frame == stray[0])
            boxes, back = self.page.boxes(mark), stray[0] - 1
            ends = back - min(boxes) > max(boxes) - stray[-1]
            self.go(back if ends else stray[-1] + 1, mark)
            edge = {"end": self.times[back + 1]} if ends else {"start": self.times[stray[-1] + 1]}
            self.do("trim", mark, **edge)
            return True
        frame = lost[len(lost) // 2] if self.chosen or lost[0] else 0
        row = next(row for at, row in missed if at == frame)
        box, label = self.clip.objects.boxes[row], str(self.clip.objects.labels[row])
        placed = {"time": self.times[frame], "box": box.tolist()}
        if slipped := next((mark for at, mark in false if at == frame), None):
            self.go(frame, slipped)
            self.actions += 1  # To move a box and to resize it are two drags.
            self.do("move", slipped, **placed)
        else:
            self.go(frame)
            self.actions += label != self.pen
            self.pen = label
            self.chosen = self.do("draw", video=self.name, label=label, **placed)["id"]
        return True

    def go(self, frame, mark=None):
        self.actions += frame != self.frame
        self.actions += bool(mark) and mark["id"] != self.chosen
        self.frame, self.chosen = frame, mark["id"] if mark else self.chosen

    def do(self, *action, **fields):
        self.actions += 1
        return self.page.do(*action, **fields)

    def faults(self):
        """The frame and row of each missed box, and the frame and mark of each false one."""
        marks = [mark for mark in self.page.marks("accepted") if mark["video"] == self.name]
        tracks = [(mark, self.page.boxes(mark)) for mark in marks]
        missed, false = [], []
        for frame in range(len(self.times) - 1):
            rows = np.arange(len(self.clip.frames))[self.clip.rows(frame)]
            here = [(mark, boxes[frame]) for mark, boxes in tracks if frame in boxes]
            drawn = np.reshape([box for _, box in here], (-1, 4))
            overlaps = box_iou(self.clip.objects.boxes[rows], drawn)
            found, right = best_pairs(overlaps, overlaps >= RIGHT)
            missed += [(frame, row) for row in np.delete(rows, found)]
            false += [(frame, mark) for i, (mark, _) in enumerate(here) if i not in right]
        return missed, false


def longest_run(frames):
    marked = np.isin(np.arange(max(frames, default=0) + 1), list(frames))
    runs = find_runs(marked[:, None])
    return max(map(range, runs.starts, runs.ends), key=len, default=range(0))


def choose_videos(truth, seed):
    """From each class in turn."""
    rng, by_class = np.random.default_rng(seed), {}
    for name in rng.permutation([name for name, c in truth.clips.items() if c.split == "train"]):
        by_class.setdefault(truth.clips[name].objects.labels[0], []).append(str(name))
    return sorted(list(filter(None, chain(*zip_longest(*by_class.values()))))[:VIDEOS])


def write_full(labels, folder):
    plain.write(labels, out := Output(folder))
    (folder / "videos").mkdir()
    for copy, original in out.copies.items():
        copy.symlink_to(original.resolve())
    return {}


def write_by_user(labels, folder, habits):
    videos, classes = [clip.video for clip in labels.clips.values()], list(labels.classes)
    with whenwhere.label(videos, folder, classes, port=0) as page:
        user = ScriptedUser(page.url, classes, *habits)
        for name, clip in labels.clips.items():
            user.label(name, clip)
    shares = {"right": user.right / user.drawn, "found": user.right / user.true}
    return {"actions": user.actions} | {name: 100 * share for name, share in shares.items()}


def score(model, truth):
    """AP50 on the opening of each test video."""
    tests = truth.select(name for name, clip in truth.clips.items() if clip.split == "test")
    videos = [clip.video for clip in tests.clips.values()]
    found = list(
        whenwhere.detect(videos, model, between=(0, SCORED_SECONDS), min_score=AP_MIN_SCORE)
    )
    for name, clip in tests.clips.items():
        clip.whole, clip.listed = False, {frame.index for frame in found if frame.video == name}
        clip.keep(np.isin(clip.frames, clip.checked))
    return 100 * whenwhere.evaluate_objects(tests, predictions=found).ap50


def measure(truth, labels, kind, seed, epochs, folder):
    if not (kept := folder / "figures.json").exists():
        shutil.rmtree(folder, ignore_errors=True)
        made = folder / "labels"
        figures = (
            write_by_user(labels, made, USERS[kind]) if kind in USERS else write_full(labels, made)
        )
        model = whenwhere.train_detector(
            made, folder / "model", epochs=epochs, seed=seed, preset=PRESET
        )
        figures["steps"] = int(
            re.search(r"(\d+) steps", (model.folder / "README.md").read_text())[1]
        )
        figures["AP50"] = score(model, truth)
        kept.write_text(json.dumps(figures))
    return json.loads(kept.read_text())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--epochs", type=int, default=3)
    parser.add_argument("--users", nargs="+", choices=USERS, default=list(USERS))
    options = parser.parse_args()
    truth = read_box_labels(options.data)
    rows = [("Labels", "Actions", "Boxes right, %", "Boxes found, %", "Steps", "AP50", "Share, %")]
    runs = {kind: [] for kind in ("full", *options.users)}
    for seed in range(options.seeds):
        labels = truth.select(choose_videos(truth, seed))
        for kind, own in runs.items():
            folder = options.out / f"{kind}-{seed}"
            own.append(measure(truth, labels, kind, seed, options.epochs, folder))
            print(folder.name, own[-1], flush=True)
    for kind, own in runs.items():
        keys = "actions", "right", "found", "steps", "AP50"
        cells = [", ".join(f"{run[k]:.0f}" for run in own if k in run) for k in keys]
        share = sum(run["AP50"] for run in own) / sum(run["AP50"] for run in runs["full"])
        rows.append((kind, *cells, f"{100 * share:.0f}"))
    print(table(rows))


if __name__ == "__main__":
    main()
