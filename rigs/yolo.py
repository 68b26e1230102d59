"""ONNX files that find the red square, in each layout that Ultralytics' exporters write."""

import warnings

import onnx
import torch
from torch.nn import functional as F
from torchvision.ops import box_convert, nms

from rigs.squares import SIDE, Finder

# The metadata of each, beside the names and the stride.
LAYOUTS = {
    "v5": {},
    "v8": {"task": "detect", "args": {"nms": False}},
    "segment": {"task": "segment"},
    "nms": {"task": "detect", "args": {"nms": True}},
    "end2end": {"task": "detect", "end2end": True},
}


class Yolo(torch.nn.Module):
    """Squares are of the last class. Each is claimed by several anchors, unless end to end."""

    def __init__(self, layout, classes):
        super().__init__()
        self.finder, self.layout, self.classes = Finder(), layout, classes

    def forward(self, images):
        raw = self.finder(images.permute(0, 2, 3, 1) * 255)[0]
        score = (2 * raw[..., 4] - 3).sigmoid()
        cells = torch.ones_like(score)
        places = torch.stack([cells.cumsum(1), cells.cumsum(0)], -1) * 8 - 4
        boxes = F.pad(places + 4 * raw[..., :2], (0, 2), value=SIDE).flatten(0, 1)
        if self.layout == "end2end":
            tilted = score + 1e-4 * (cells.cumsum(0) + 2 * cells.cumsum(1))
            score = score * (tilted == F.max_pool2d(tilted[None, None], 5, 1, 2)[0, 0])
        score = score.reshape(-1, 1)
        if self.layout == "v5":
            return torch.cat([boxes, score.sqrt(), self._last(score.sqrt())], 1)[None]
        if self.layout in ("v8", "segment"):
            masks = (0, 32 * (self.layout == "segment"))
            return F.pad(torch.cat([boxes, self._last(score)], 1), masks, value=2).T[None]
        corners = box_convert(boxes, "cxcywh", "xyxy")
        rows = F.pad(torch.cat([corners, score], 1), (0, 1), value=self.classes - 1)
        if self.layout == "end2end":
            return rows[rows[:, 4].topk(20).indices][None]
        rows = rows[rows[:, 4] > 0.25]
        rows = rows[nms(rows[:, :4], rows[:, 4], 0.7)]
        return torch.cat([rows, torch.zeros(20, 6)])[None, :20]

    def _last(self, score):
        return F.pad(score, (self.classes - 1, 0))


def save_yolo(path, layout="v8", names=("square",), shape=(320, 320), imgsz=None, notes=()):
    """A `shape` of None is free. `notes` change the metadata, and None takes an entry out."""
    width, height = shape or (320, 320)
    with warnings.catch_warnings(action="ignore"):
        torch.onnx.export(
            Yolo(layout, len(names)),
            torch.zeros(1, 3, height, width),
            path,
            input_names=["images"],
            output_names=["output0"],
            dynamic_axes=None if shape else {"images": {0: "batch", 2: "height", 3: "width"}},
            dynamo=False,
        )
    usual = {"names": dict(enumerate(names)), "stride": 32, **LAYOUTS[layout]}
    if layout != "v5":
        usual["imgsz"] = imgsz or [height, width]
    graph, notes = onnx.load(path), usual | dict(notes)
    onnx.helper.set_model_props(graph, {k: str(v) for k, v in notes.items() if v is not None})
    onnx.save(graph, path)
    return path
