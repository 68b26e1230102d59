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
from ultralytics.data.augment import LetterBox

name, options, image = sys.argv[1], json.loads(sys.argv[2]), cv2.imread(sys.argv[3])
torch.manual_seed(0)
model = YOLO(name)
if name.endswith(".yaml"):
    # A new network gives every box the same tiny score. This makes a few stand out in the picture.
    def lift(layer, _, logits):
        layer.bias.data -= logits.amax(1).flatten().topk(12).values[-2:].mean() + 1

    hooks = []
    for part, layer in model.model.named_modules():
        if isinstance(layer, torch.nn.BatchNorm2d):
            layer.momentum = 1.0
        elif "cv3" in part and getattr(layer, "out_channels", 0) == 80 and layer.bias is not None:
            hooks.append(layer.register_forward_hook(lift))
    letterbox = LetterBox(options["imgsz"], auto=options.get("dynamic", False))
    pixels = torch.from_numpy(letterbox(image=image)).permute(2, 0, 1).flip(0)[None] / 255
    with torch.no_grad():
        model.model.train()(pixels)
        model.model.eval()(pixels)
    for hook in hooks:
        hook.remove()
model.model.pt_path = "model.pt"
exported = YOLO(model.export(format="onnx", **options))
found = exported.predict(image, imgsz=options["imgsz"], verbose=False)[0]
rows = [[*row[:5], found.names[int(row[5])]] for row in found.boxes.data.tolist()]
Path("boxes.json").write_text(json.dumps(rows))
