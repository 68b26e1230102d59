"""Ultralytics' side of `detect.py`, which runs this with the peer's own Python.

Each line of standard input is a job. Each answer is its seconds from file to finished results.
"""

import csv
import json
import os
import shutil
import sys
import time
from functools import cache
from itertools import islice
from pathlib import Path

weights, work = Path(sys.argv[1]), Path(sys.argv[2]).resolve()
# Offline also turns its usage reports off.
os.environ.update(YOLO_OFFLINE="true", YOLO_AUTOINSTALL="false", YOLO_CONFIG_DIR=str(work))
os.environ["OPENVINO_TELEMETRY_OPTOUT"] = "1"
answers, sys.stdout = sys.stdout, sys.stderr

from ultralytics import YOLO  # noqa: E402

SIZE = 384, 640


@cache
def exported(int8):
    folder = work / f"{weights.stem}_{'int8' if int8 else 'float'}_openvino_model"
    if not folder.exists():
        model, data = YOLO(shutil.copy(weights, work)), work / "calibration.yaml"
        images = str(work / "calibration")
        data.write_text(
            json.dumps({"train": images, "val": images, "names": [*model.names.values()]})
        )
        options = {"quantize": 8, "data": str(data)} if int8 else {}
        # The head without NMS is the quicker one.
        Path(model.export(format="openvino", imgsz=SIZE, nms=False, **options)).rename(folder)
    return YOLO(folder, task="detect")


def run(video, out, min_score, int8=False, stride=1, annotate=False, frames=None):
    model, began = exported(int8), time.perf_counter()
    options = {"imgsz": SIZE, "conf": min_score, "vid_stride": stride, "verbose": False}
    options |= {"save": annotate, "project": work, "name": "saved", "exist_ok": True}
    results = islice(model.predict(video, stream=True, **options), frames)
    found = [result.boxes.data.tolist() for result in results]
    seconds = time.perf_counter() - began
    with Path(out).open("w", newline="") as file:
        rows = csv.writer(file)
        rows.writerow(["video", "frame", "label", "x", "y", "w", "h", "score"])
        # With a stride, the last frame of each group is read. Its boxes are held until the next.
        for number, boxes in enumerate(found, 1):
            for frame in range(number * stride - 1, (number + 1) * stride - 1):
                for x1, y1, x2, y2, score, label in boxes:
                    box = x1, y1, x2 - x1, y2 - y1
                    rows.writerow([Path(video).stem, frame, model.names[label], *box, score])
    return seconds


for line in sys.stdin:
    print(run(**json.loads(line)), file=answers, flush=True)
