"""Ultralytics' side of `tracking.py`, which runs this with the peer's own Python.

It is given a video, a table of boxes, and in JSON each file to write with its tracker's settings.
"""

import json
import os
import sys
from pathlib import Path

import numpy as np

video, table, jobs = sys.argv[1:]
# Offline also turns its usage reports off.
os.environ.update(YOLO_OFFLINE="true", YOLO_AUTOINSTALL="false")
os.environ["YOLO_CONFIG_DIR"] = str(Path(table).parent.resolve())

import cv2  # noqa: E402
from ultralytics.engine.results import Boxes  # noqa: E402
from ultralytics.trackers.track import TRACKER_MAP  # noqa: E402
from ultralytics.utils import ROOT, YAML, IterableSimpleNamespace  # noqa: E402


def tracker(settings):
    name = settings["tracker_type"]
    defaults = YAML.load(ROOT / "cfg" / "trackers" / f"{name}.yaml")
    return TRACKER_MAP[name](IterableSimpleNamespace(**defaults | settings))


trackers = {out: tracker(settings) for out, settings in json.loads(jobs).items()}
boxes, capture, frame = np.load(table), cv2.VideoCapture(video), 0
rows = {out: [] for out in trackers}
while (image := capture.read()[1]) is not None:
    found = Boxes(boxes[boxes[:, 0] == frame, 1:], image.shape[:2])
    frame += 1
    for out, each in trackers.items():
        for x1, y1, x2, y2, track, score, *_ in each.update(found, image):
            rows[out].append((frame, track, x1 + 1, y1 + 1, x2 - x1, y2 - y1, score, -1, -1, -1))
for out in rows:
    np.savetxt(out, rows[out], "%g", ",")
