"""DETR through `detect`, beside transformers on every frame.

    python benchmarks/detr.py peer PEOPLE --work runs/detr    # resumable; its boxes are kept
    python benchmarks/detr.py compare PEOPLE --work runs/detr [--scene TUD]

PEOPLE is a folder with two scenes of MOT15. `detect` is timed as a whole command.
transformers takes as long for one frame as for the next, so it is timed on a few, without its
start-up. Both are scored on every frame, with boxes down to a score of 0.05.
"""

import argparse
import csv
import json
import subprocess
import sys
import time
from functools import cache
from itertools import islice
from pathlib import Path

import av
import numpy as np

import whenwhere

NAME, LEAST_SCORE, TIMED_FRAMES = "facebook/detr-resnet-50", 0.05, 8
# Each scene's file, and how many of its frames are used: all 7 s at 25 fps, and 20 s at 7 fps.
SCENES = {"TUD": ("TUD-Stadtmitte", 179), "PETS": ("PETS09-S2L1", 140)}


def excerpt(people, work, scene):
    name, frames = SCENES[scene]
    video, truth = work / f"{name}.mp4", work / f"{name}.gt.txt"
    if not truth.exists():
        cut = "-frames:v", str(frames), "-crf", "12"
        subprocess.run(["ffmpeg", "-v", "error", "-y", "-i", people / video.name, *cut, video])
        rows = np.loadtxt(people / truth.name, delimiter=",")
        np.savetxt(truth, rows[rows[:, 0] <= frames], "%g", ",")
    return video, truth


@cache
def transformers_detector():
    import torch
    from transformers import AutoImageProcessor, AutoModelForObjectDetection

    network = AutoModelForObjectDetection.from_pretrained(NAME).eval()
    processor = AutoImageProcessor.from_pretrained(NAME)

    @torch.inference_mode()
    def people(frame):
        outputs = network(**processor(images=frame.to_image(), return_tensors="pt"))
        size = [(frame.height, frame.width)]
        [found] = processor.post_process_object_detection(outputs, LEAST_SCORE, size)
        rows = torch.column_stack([found["boxes"], found["scores"]])
        return rows[found["labels"] == network.config.label2id["person"]].tolist()

    return people


def frames_of(video, start, stop=None):
    with av.open(video) as container:
        yield from islice(container.decode(video=0), start, stop)


def peer(video, truth):
    with video.with_suffix(".peer").open("a+") as saved:
        saved.seek(0)
        for frame in frames_of(video, len(saved.readlines())):
            print(json.dumps(transformers_detector()(frame)), file=saved, flush=True)


def compare(video, truth):
    lines = video.with_suffix(".peer").read_text().splitlines()
    with (theirs := video.with_suffix(".peer.csv")).open("w", newline="") as file:
        rows = csv.writer(file)
        rows.writerow(["video", "frame", "label", "x", "y", "w", "h", "score"])
        for number, boxes in enumerate(map(json.loads, lines)):
            for x1, y1, x2, y2, score in boxes:
                rows.writerow([video.stem, number, "person", x1, y1, x2 - x1, y2 - y1, score])

    ours, model = video.with_suffix(".csv"), f"hf://{NAME}"
    whenwhere.load(model)
    options = "--model", model, "--min-score", str(LEAST_SCORE), "--out", ours, "--overwrite"
    began = time.perf_counter()
    subprocess.run([sys.executable, "-m", "whenwhere", "detect", video, *options], check=True)
    seconds = time.perf_counter() - began

    people, (first, *frames) = transformers_detector(), frames_of(video, 0, TIMED_FRAMES + 1)
    people(first)
    began = time.perf_counter()
    for frame in frames:
        people(frame)
    plain = (time.perf_counter() - began) / len(frames) * len(lines)

    scores = [100 * whenwhere.evaluate_objects(truth, predictions=p).ap50 for p in (ours, theirs)]
    print(
        f"{video.stem}, {len(lines)} frames: {seconds:.1f} s at AP50 {scores[0]:.1f}, and "
        f"transformers {plain:.1f} s at {scores[1]:.1f}: {plain / seconds:.1f}x"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("step", choices=["peer", "compare"])
    parser.add_argument("people", type=Path)
    parser.add_argument("--work", type=Path, required=True)
    parser.add_argument("--scene", choices=SCENES, action="append")
    arguments = parser.parse_args()
    arguments.work.mkdir(parents=True, exist_ok=True)
    for scene in arguments.scene or SCENES:
        step = peer if arguments.step == "peer" else compare
        step(*excerpt(arguments.people, arguments.work, scene))
