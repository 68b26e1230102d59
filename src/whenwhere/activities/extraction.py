"""From pictures to rows of features, by a recipe."""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from pathlib import Path

import cv2
import numpy as np

from whenwhere.activities.backbones import BackboneStream
from whenwhere.activities.boxes import BoxFeatures
from whenwhere.activities.grid import Grid, Shown
from whenwhere.activities.motion import Motion
from whenwhere.errors import InputError
from whenwhere.files import digest
from whenwhere.models.detector import INT8_FILES, DetectorConfig
from whenwhere.models.folder import CONFIG, GRAPH
from whenwhere.models.recipe import DETECTOR_FOLDER, FEATURES_VERSION, Backbone, Recipe
from whenwhere.models.runtime import Graph
from whenwhere.objects.key_frames import MOVING_GAP_SECONDS
from whenwhere.objects.motion import View
from whenwhere.objects.network import Network
from whenwhere.objects.scene import Scene
from whenwhere.records import Floats, Frame
from whenwhere.video.picture import Picture


def detector_files(folder: Path) -> list[Path]:
    """All that decides a detector's boxes."""
    graphs = INT8_FILES if DetectorConfig.read(folder).int8 else (GRAPH,)
    return [folder / name for name in (CONFIG, *graphs)]


def detector_digest(folder: Path) -> str:
    return "-".join(digest(file)[:16] for file in detector_files(folder))


class Extractor:
    """A recipe's compiled graphs. It keeps nothing else, so any number of streams share it."""

    def __init__(self, recipe: Recipe, folder: Path) -> None:
        if recipe.version != FEATURES_VERSION:
            raise InputError(
                f"{folder}: its features are of version {recipe.version}, but this release makes "
                f"version {FEATURES_VERSION}; train the model again"
            )
        self.recipe = recipe
        self.graphs = [_compile(backbone, folder / backbone.graph) for backbone in recipe.backbones]
        self.network = None
        if recipe.boxes:
            if detector_digest(own := folder / DETECTOR_FOLDER) != recipe.boxes.digest:
                raise InputError(f"{own}: not the detector that the recipe was made with")
            self.network = Network(own, DetectorConfig.read(own))
        cv2.setNumThreads(1)


class FeatureStream:
    """One video's or camera's state. Memory does not grow with its length."""

    def __init__(self, extractor: Extractor) -> None:
        recipe, network = extractor.recipe, extractor.network
        self.grid = Grid(recipe.frame_rate, recipe.stride)
        self._backbones = list(map(BackboneStream, recipe.backbones, extractor.graphs))
        self._motion = Motion(recipe.frame_rate) if recipe.motion else None
        self._boxes = None
        if recipe.boxes and network:
            features = BoxFeatures(recipe.boxes.labels, network.config.min_score, recipe.rate)
            self._boxes = features, _Glances(network)
        # A backbone that looks ahead gives its rows late, and the other parts wait for it.
        self._parts = [deque[Floats]() for _ in recipe.streams]

    def push(self, picture: Picture, frame: Frame | None = None) -> Iterator[Floats]:
        """The rows that a picture completes. Without a `frame`, the recipe's detector runs here."""
        for step in self.grid.push((picture, frame)):
            self._take(step)
            yield from self._ready()

    def finish(self) -> Iterator[Floats]:
        for step in self.grid.finish():
            self._take(step)
        for backbone, part in zip(self._backbones, self._parts, strict=False):
            part += backbone.finish()
        return self._ready()

    def _take(self, step: list[Shown]) -> None:
        pictures = [picture for picture, _ in step]
        if self._motion:
            row = np.mean([self._motion.take(picture) for picture in pictures], axis=0)
            if self._boxes:
                (features, glances), (picture, frame) = self._boxes, step[-1]
                seen = features.take(frame or glances.at(picture), self._motion.speed)
                row = np.concatenate([row, seen])
            self._parts[-1].append(row)
        for backbone, part in zip(self._backbones, self._parts, strict=False):
            part += backbone.take(pictures, self._motion.grays if self._motion else ())

    def _ready(self) -> Iterator[Floats]:
        while all(self._parts):
            yield np.concatenate([part.popleft() for part in self._parts], dtype=np.float32)


class _Glances:
    """The detector on just one picture a step, where no pass over all frames is there to share."""

    def __init__(self, network: Network) -> None:
        self._network, self._ids = network, count(1)
        self._latest: tuple[View, Scene, Frame] | None = None

    def at(self, picture: Picture) -> Frame:
        network, outputs = self._network, None
        view, scene, frame = self._latest or (None, None, None)
        if view and frame and view.picture.stored is picture.stored:
            return frame
        # With a picture this long, the scene runs the network on any motion and holds nothing back.
        picture = replace(picture, duration=MOVING_GAP_SECONDS)
        before, view = view, View.of(picture, network.letterbox(picture).inner)
        if not (scene and before and view.continues(before)):
            scene = Scene(network, network.config.min_score, view, self._ids)
            outputs = network.run(picture, network.image(picture), None)
        frame = (scene.take(view, outputs) or scene.release())[-1][1]
        self._latest = view, scene, frame
        return frame


def _compile(backbone: Backbone, path: Path) -> Graph:
    if not path.is_file() or digest(path) != backbone.digest:
        raise InputError(f"{path}: missing, or not the graph that the recipe was made with")
    shape = 1, backbone.frames, backbone.size, backbone.size, len(backbone.mean)
    return Graph(path, None if backbone.context else {"frames": shape})
