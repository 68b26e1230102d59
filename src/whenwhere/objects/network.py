"""One picture through a detector's graph, and its boxes back in the picture's pixels."""

import threading
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

import cv2
import numpy as np

from whenwhere.errors import InputError
from whenwhere.files import is_image
from whenwhere.models.detector import INT8_GRAPH, MAX_SIZE, DetectorConfig
from whenwhere.models.folder import CONFIG, GRAPH
from whenwhere.models.runtime import Graph, Tensors
from whenwhere.objects.decoding import decode
from whenwhere.records import Detections, Floats, Pixels
from whenwhere.video.picture import Picture, Size


@dataclass(frozen=True, slots=True)
class Letterbox:
    """A frame scaled to `inner`, in the middle of the least `outer` that the strides divide."""

    frame: Size
    inner: Size
    outer: Size

    @classmethod
    def fit(cls, frame: Size, size: int, stride: int) -> "Letterbox":
        width, height = (max(1, round(side * size / max(frame))) for side in frame)
        return cls(frame, (width, height), (width + -width % stride, height + -height % stride))

    @property
    def corner(self) -> tuple[int, int]:
        return (self.outer[0] - self.inner[0]) // 2, (self.outer[1] - self.inner[1]) // 2

    def pad(self, rgb: Pixels, value: int) -> Pixels:
        left, top = self.corner
        right, bottom = self.outer[0] - self.inner[0] - left, self.outer[1] - self.inner[1] - top
        sides = top, bottom, left, right
        return np.asarray(cv2.copyMakeBorder(rgb, *sides, cv2.BORDER_CONSTANT, value=[value] * 3))

    def to_frame(self, boxes: Floats) -> Floats:
        return np.asarray((boxes - self.corner * 2) * (self.frame * 2) / (self.inner * 2))


class Network:
    """The graph of a model folder. It keeps no state, so streams can share it."""

    def __init__(self, folder: Path, config: DetectorConfig, size: int | None = None) -> None:
        self.config, self._size = config, size
        self._stride = max(level.stride for level in config.levels)
        if size is not None and not self._stride <= size <= MAX_SIZE:
            raise InputError(f"size is {size}; it must be from {self._stride} to {MAX_SIZE}")
        self._path = folder / (INT8_GRAPH if config.int8 else GRAPH)
        self._graph = lru_cache(maxsize=16)(self._compile)
        # One lock for each shape, so that a new one holds up no stream of another.
        self._compiling: dict[object, threading.Lock] = {}

    def letterbox(self, picture: Picture) -> Letterbox:
        size = self._size or self.config.longer_side(picture.size)
        return Letterbox.fit(picture.size, size, self._stride)

    def image(self, picture: Picture) -> Pixels:
        letterbox = self.letterbox(picture)
        return letterbox.pad(picture.rgb(letterbox.inner), self.config.padding)

    def inputs(self, image: Pixels, previous: Tensors | None) -> Tensors:
        """What the graph takes, given its outputs for the frame before, if there was one."""
        inputs: Tensors = {"image": image[None]}
        for i, state in enumerate(self.config.states):
            shape = (
                1,
                state.channels,
                image.shape[0] // state.stride,
                image.shape[1] // state.stride,
            )
            inputs[f"state_{i}"] = (
                previous[f"next_state_{i}"] if previous else np.zeros(shape, np.float32)
            )
            inputs["fresh"] = np.array([previous is None], np.float32)
        return inputs

    def run(
        self, picture: Picture, image: Pixels, previous: Tensors | None, streams: int = 1
    ) -> Tensors:
        """`streams` is how many calls the caller will make at once."""
        inputs = self.inputs(image, previous)
        # A fixed shape runs a sixth faster, but photos come in too many shapes to compile each.
        shapes = (
            () if is_image(picture.source) else tuple((name, x.shape) for name, x in inputs.items())
        )
        with self._compiling.setdefault(shapes, threading.Lock()):
            graph = self._graph(shapes, streams)
        outputs = graph(inputs) if graph.inputs == inputs.keys() else {}
        for i, level in enumerate(self.config.levels):
            cells = (side // level.stride for side in image.shape[:2])
            depth = len(level.anchors) * (5 + len(self.config.labels))
            if np.shape(outputs.get(f"level_{i}", ())) != (1, *cells, depth):
                raise InputError(f"{self._path}: does not fit the labels and levels in {CONFIG}")
        return outputs

    def decode(self, outputs: Tensors, min_score: float) -> Detections:
        """Boxes in the pixels of the graph's input."""
        maps = [outputs[f"level_{i}"][0] for i in range(len(self.config.levels))]
        return decode(maps, self.config, min_score)

    def boxes(self, picture: Picture, outputs: Tensors, min_score: float) -> Detections:
        """Boxes in the pixels of the picture."""
        found = self.decode(outputs, min_score)
        return replace(found, boxes=self.letterbox(picture).to_frame(found.boxes))

    def _compile(self, shapes: tuple[tuple[str, tuple[int, ...]], ...], streams: int) -> Graph:
        return Graph(self._path, dict(shapes), exact=False, streams=streams)
