"""What `commands.py` compares with: a peer, or the least that the job needs."""

import contextlib
import io
import json
from pathlib import Path

import cv2
import numpy as np
from inputs import ACTIVITIES, STEPS
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval
from scenes import ffmpeg
from sklearn.metrics import average_precision_score


def ffmpeg_decodes(video):
    ffmpeg("-i", video, "-f", "null", "-")


def ffmpeg_transcodes(video):
    ffmpeg("-i", video, "-preset", "ultrafast", "-f", "mp4", "/dev/null")


def opencv_reads(folder):
    return [cv2.imread(file).shape for file in Path(folder).iterdir()]


def json_parses(results):
    with Path(results).open() as lines:
        return sum(len(json.loads(line)["objects"]) for line in lines)


def pycocotools_scores(truth):
    with contextlib.redirect_stdout(io.StringIO()):
        reference = COCO(truth)
        scorer = COCOeval(reference, reference.loadRes("found.json"), "bbox")
        # We report no AP by object size, so the peer is spared that work too.
        scorer.params.areaRng, scorer.params.maxDets = scorer.params.areaRng[:1], [100]
        scorer.evaluate()
        scorer.accumulate()


def scikit_learn_scores(truth):
    videos = len(list(Path().glob("*.npz")))
    scores = np.concatenate([np.load(f"{video}.npz")["scores"] for video in range(videos)])
    targets = np.zeros((videos, STEPS, ACTIVITIES), bool)
    for row in Path(truth).read_text().splitlines()[1:]:
        video, label, start, end = row.split(",")
        targets[int(video), 3 * int(start) : 3 * int(end), int(label.split()[1])] = True
    return average_precision_score(targets.reshape(scores.shape), scores)
