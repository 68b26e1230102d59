"""Ultralytics' side of `tracking.py`, which runs this with the peer's own Python.

It is given a video, a table of boxes, a tracker, its changed settings and the file to write.
"""

import json
import os
import sys
from pathlib import Path

import numpy as np

video, table, name, settings, out = sys.argv[1:]
# Offline also turns its usage reports off.
os.environ.update(YOLO_OFFLINE="true", YOLO_AUTOINSTALL="false")
os.environ["YOLO_CONFIG_DIR"] = str(Path(table).parent.resolve())

import cv2  # noqa: E402
from ultralytics.engine.results import Boxes  # noqa: E402
from ultralytics.trackers.track import TRACKER_MAP  # noqa: E402
from ultralytics.utils import ROOT, YAML, IterableSimpleNamespace  # noqa: E402

defaults = YAML.load(ROOT / "cfg" / "trackers" / f"{name}.yaml")
tracker = TRACKER_MAP[name](IterableSimpleNamespace(**defaults | json.loads(settings)))
boxes, capture, rows, frame = np.load(table), cv2.VideoCapture(video), [], 0
while (image := capture.read()[1]) is not None:
    found = Boxes(boxes[boxes[:, 0] == frame, 1:], image.shape[:2])
    frame += 1
    for x1, y1, x2, y2, track, score, *_ in tracker.update(found, image):
        rows.append((frame, track, x1 + 1, y1 + 1, x2 - x1, y2 - y1, score, -1, -1, -1))
np.savetxt(out, rows, "%g", ",")
