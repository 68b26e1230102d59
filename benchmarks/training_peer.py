"""Ultralytics' side of `training.py`, which runs this with the peer's own Python."""

import csv
import json
import os
import sys
from pathlib import Path

folder, weights, minutes, seed, size = Path(sys.argv[1]).resolve(), *sys.argv[2:]
# Offline also turns its usage reports off.
os.environ.update(YOLO_OFFLINE="true", YOLO_AUTOINSTALL="false", YOLO_CONFIG_DIR=str(folder))

import torch  # noqa: E402
from ultralytics import YOLO  # noqa: E402

model = YOLO(weights)
# On a CPU it would leave one core idle.
model.add_callback("on_train_start", lambda _: torch.set_num_threads(len(os.sched_getaffinity(0))))
model.train(
    data=folder / "data.yaml",
    time=float(minutes) / 60,
    imgsz=int(size),
    seed=int(seed),
    device="cpu",
    project=folder,
    exist_ok=True,
    plots=False,
)
with (folder / "found.csv").open("w", newline="") as file:
    rows = csv.writer(file)
    for name, (video, length) in json.loads((folder / "test.json").read_text()).items():
        results = model.predict(video, stream=True, conf=0.001, imgsz=int(size), verbose=False)
        for frame, result in zip(range(length), results, strict=False):
            for x1, y1, x2, y2, score, label in result.boxes.data.tolist():
                rows.writerow([name, frame, result.names[label], x1, y1, x2 - x1, y2 - y1, score])
