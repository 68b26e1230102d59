"""Ultralytics' side of `test_yolo.py`, which runs this with the peer's own Python.

    python ultralytics_peer.py MODEL OPTIONS IMAGE

It exports MODEL into the working folder as `model.onnx`, and saves the boxes that it then finds
with that file as `boxes.json`. MODEL is a .pt file, or a .yaml for random weights.
"""

import json
import os
import sys
from pathlib import Path

# Offline also turns its usage reports off.
os.environ.update(YOLO_OFFLINE="true", YOLO_AUTOINSTALL="false", YOLO_CONFIG_DIR=str(Path.cwd()))

import cv2
import torch
from ultralytics import YOLO

name, options, image = sys.argv[1], json.loads(sys.argv[2]), cv2.imread(sys.argv[3])
torch.manual_seed(0)
model = YOLO(name)
if name.endswith(".yaml"):
    # A new network gives every box the same tiny score. This makes them depend on the picture.
    for part, layer in model.model.named_modules():
        if isinstance(layer, torch.nn.BatchNorm2d):
            layer.momentum = 1.0
        elif "cv3" in part and getattr(layer, "out_channels", 0) == 80 and layer.bias is not None:
            layer.bias.data.fill_(-3.0)
    pixels = torch.from_numpy(cv2.resize(image, (320, 320))).permute(2, 0, 1)[None] / 255
    model.model.train()(pixels)
model.model.pt_path = "model.pt"
found = YOLO(model.export(format="onnx", **options)).predict(image, verbose=False)[0]
rows = [[*row[:5], found.names[int(row[5])]] for row in found.boxes.data.tolist()]
Path("boxes.json").write_text(json.dumps(rows))
