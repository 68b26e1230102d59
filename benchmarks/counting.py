"""Line crossings on two streets: `detect` and then `count`, against the true tracks.

    python benchmarks/counting.py DATA [--model fast]

The lines were chosen from the true tracks alone, where many people cross. The true tracks go
through the same `count`. As a control, "every change of side" counts each step over the line.
"""

import argparse
import csv
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from whenwhere.datasets.table import save_table
from whenwhere.results.tables import COLUMNS
from whenwhere.video.reader import probe

LINES = {
    "PETS09-S2L1": ["0.4,0,0.4,1", "0.7,0,0.7,1", "0,0.5,1,0.5"],
    "TUD-Stadtmitte": ["0.7,0,0.7,1", "0.8,0,0.8,1", "0.9,0,0.9,1"],
}


def whenwhere(*arguments):
    call = [sys.executable, "-m", "whenwhere", *map(str, arguments)]
    return subprocess.run(call, check=True, stdout=subprocess.PIPE, text=True).stdout


def save_truth(video, file):
    """As `detect` would have saved it. MOT counts frames and pixels from 1."""
    rate, rows = probe(video).rate, np.loadtxt(video.with_suffix(".gt.txt"), delimiter=",")
    boxes = [
        (video.stem, frame - 1, "person", x - 1, y - 1, w, h, (frame - 1) / rate, 1, track)
        for frame, track, x, y, w, h in rows[:, :6].tolist()
    ]
    save_table(file, [COLUMNS, *boxes])


def crossings(file, video, line):
    table = whenwhere("count", file, "--videos", video, "--label", "person", "--line", line)
    (row,) = csv.DictReader(table.splitlines())
    return np.array([int(row["forward"]), int(row["backward"])])


def side_changes(file, video, line):
    """Written apart from the product's own arithmetic. Each line spans the frame."""
    info, (x1, y1, x2, _) = probe(video), map(float, line.split(","))
    last, changes = {}, 0
    for row in csv.DictReader(file.read_text().splitlines()):
        if row["label"] == "person" and row["track"]:
            x, y, w, h = (float(row[key]) for key in "xywh")
            side = x + w / 2 > x1 * info.width if x1 == x2 else y + h > y1 * info.height
            changes += side != last.get(row["track"], side)
            last[row["track"]] = side
    return changes


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--model", default="default")
    options = parser.parse_args()
    print("| Scene | Line | True: forward, backward | Ours | Every change of side: true, ours |")
    print("|---|---|--:|--:|--:|")
    totals = {}
    for scene, lines in LINES.items():
        video, counts = options.data / "people" / f"{scene}.mp4", []
        with TemporaryDirectory() as scratch:
            files = Path(scratch, "true.csv"), Path(scratch, "ours.csv")
            save_truth(video, files[0])
            whenwhere("detect", video, "--model", options.model, "--out", files[1])
            for line in lines:
                counts.append([crossings(file, video, line) for file in files])
                cells = [*counts[-1], [side_changes(file, video, line) for file in files]]
                print(f"| {scene} | `{line}` |", *(f"{a}, {b} |" for a, b in cells), flush=True)
        totals[scene] = np.array(counts).transpose(1, 0, 2)
    for scene, (true, ours) in totals.items():
        net, gross = (ours - true).sum() / true.sum(), abs(ours - true).sum() / true.sum()
        print(f"{scene}: {ours.sum()} crossings for {true.sum()}, {net:+.1%}.", end=" ")
        print(f"The errors of each line and direction add up to {gross:.1%}.")


if __name__ == "__main__":
    main()
