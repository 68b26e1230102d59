"""Clips with the answer drawn into them, and a real graph that finds it: a red square."""

import json
import subprocess
from fractions import Fraction

import av
import cv2
import numpy as np
import torch

from whenwhere.models.detector import DetectorConfig, Level, State
from whenwhere.train.onnx_export import export_graph

SIDE, WIDTH, HEIGHT = 32, 320, 192


class Finder(torch.nn.Module):
    """One convolution measures how much red lies around each cell, and where its centre is."""

    def __init__(self):
        super().__init__()
        self.conv = torch.nn.Conv2d(3, 6, 40, stride=8, padding=16).requires_grad_(False)
        red = torch.tensor([1.0, -1.0, 0.0]).view(3, 1, 1) / (200 * SIDE**2)
        offsets = (torch.arange(40.0) - 19.5) / 4
        self.conv.weight.zero_()
        self.conv.weight[0], self.conv.weight[1] = red * offsets, red * offsets[:, None]
        self.conv.weight[4] = 10 * red
        self.conv.bias[:] = torch.tensor([0, 0, 0, 0, -7.5, 20])

    def forward(self, image, fresh=None, age=None):
        raw = self.conv(image.permute(0, 3, 1, 2).float())
        if age is None:
            return raw.permute(0, 2, 3, 1)
        # With memory, boxes widen with each run since the last reset, which shows the state.
        age = age * (1 - fresh)
        raw = raw + age * torch.tensor([0, 0, 0.01, 0, 0, 0]).view(6, 1, 1)
        return raw.permute(0, 2, 3, 1), age + 1


def save_finder(folder, memory=False, label="square"):
    config = DetectorConfig(
        labels=(label,),
        levels=(Level(stride=8, anchors=((SIDE, SIDE),)),),
        states=(State(stride=8, channels=1),) * memory,
        size=WIDTH,
        nms_overlap=0.1,
    )
    inputs = {"image": torch.zeros(1, 64, 64, 3, dtype=torch.uint8)}
    axes = {"image": {1: "height", 2: "width"}}
    if memory:
        inputs |= {"fresh": torch.ones(1), "state_0": torch.zeros(1, 1, 8, 8)}
        axes["state_0"] = {2: "rows", 3: "columns"}
    outputs = ["level_0", "next_state_0"][: 1 + memory]
    export_graph(Finder(), inputs, outputs, axes, folder / "model.onnx", config)
    config.write(folder)
    return folder


def backdrop(seed=0, size=(WIDTH, HEIGHT)):
    coarse = np.random.default_rng(seed).integers(30, 220, (8, 12), np.uint8)
    return np.dstack([cv2.resize(coarse, size, interpolation=cv2.INTER_CUBIC)] * 3)


def scene(*corners, red=200, ground=None):
    """Squares score about 0.9 at the full `red`, and about 0.2 at 120."""
    image = backdrop() if ground is None else ground.copy()
    pattern = cv2.resize(np.random.default_rng(1).integers(0, 56, (8, 8), np.uint8), (SIDE, SIDE))
    for x, y in corners:
        image[y : y + SIDE, x : x + SIDE] = np.dstack([pattern + red, pattern, pattern])
    return image


def numbered(count, size=(64, 48)):
    """Flat frames whose brightness is their number, which `number_of` reads back."""
    return [np.full((*size[::-1], 3), 4 * i, np.uint8) for i in range(count)]


def number_of(rgb):
    return round(rgb.mean() / 4 + 0.2)


def encode(path, images, times=None, rate=25, codec="libx264", **options):
    path.parent.mkdir(parents=True, exist_ok=True)
    base = Fraction(1, 24000) if times is not None else 1 / Fraction(rate)
    with av.open(f"file:{path}", "w") as container:
        stream = container.add_stream(codec, rate, {"crf": "10", "preset": "veryfast"} | options)
        stream.height, stream.width = images[0].shape[:2]
        stream.codec_context.time_base = base
        for i, image in enumerate(images):
            frame = av.VideoFrame.from_ndarray(image, "rgb24")
            frame.pts, frame.time_base = i if times is None else round(times[i] / base), base
            container.mux(stream.encode(frame))
        container.mux(stream.encode())
    return path


def ffmpeg(*arguments):
    call = ["ffmpeg", "-v", "error", "-y", *map(str, arguments)]
    return subprocess.run(call, check=True, capture_output=True).stdout


def ffprobe(path, entries):
    call = ["ffprobe", "-v", "error", "-of", "json", "-show_entries", entries, f"file:{path}"]
    return json.loads(subprocess.run(call, check=True, capture_output=True).stdout)
