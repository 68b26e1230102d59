"""From frames to rows of features, by a recipe."""

from collections import deque
from collections.abc import Callable, Collection, Iterator
from itertools import count
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np

from whenwhere.errors import InputError
from whenwhere.features.backbones import BackboneStream
from whenwhere.features.boxes import BoxFeatures
from whenwhere.features.flow_coherence import FlowCoherence
from whenwhere.features.grid import Grid, Sample
from whenwhere.features.motion import MotionFeatures
from whenwhere.files import digest
from whenwhere.models.detector import INT8_FILES, DetectorConfig
from whenwhere.models.folder import CONFIG, GRAPH
from whenwhere.models.recipe import DETECTOR_FOLDER, FEATURES_VERSION, BackboneConfig, Recipe
from whenwhere.models.runtime import Graph, Runtime
from whenwhere.records import Detections, Floats, Frame
from whenwhere.tracking.key_frames import MOVING_GAP_SECONDS, STEADY_GAP_SECONDS, KeyFramePolicy
from whenwhere.tracking.model import ObjectModel
from whenwhere.tracking.shot import Tracked
from whenwhere.video.frame import VideoFrame

# A small network spread over all cores only waits for those that are busy decoding.
STREAMS = 2
# The tracker sees few frames, so it runs the detector on any motion and holds no frame back.
SAMPLED = KeyFramePolicy(step=MOVING_GAP_SECONDS)
CALM = KeyFramePolicy(moving_gap=STEADY_GAP_SECONDS, step=MOVING_GAP_SECONDS)


def detector_files(folder: Path) -> list[Path]:
    """All that decides a detector's boxes, on any CPU."""
    config = DetectorConfig.read(folder)
    graphs = INT8_FILES if config.int8 else (GRAPH, *(INT8_FILES if config.int8_video else ()))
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
        self.objects = None
        if recipe.boxes:
            if detector_digest(own := folder / DETECTOR_FOLDER) != recipe.boxes.digest:
                raise InputError(f"{own}: not the detector that the recipe was made with")
            self.objects = ObjectModel(own, Runtime(STREAMS))
        cv2.setNumThreads(1)


class SampledTracker:
    """Tracks the few frames that it is shown. Slow video gives one frame for several samples.

    While the boxes go as expected and look `calm`, the detector runs on only every other frame.
    """

    def __init__(
        self,
        objects: ObjectModel,
        labels: Collection[str] = (),
        calm: Callable[[Detections], bool] | None = None,
    ) -> None:
        self._tracker, self._calm = objects.tracker(labels), calm
        self._latest: Tracked | None = None

    def track(self, image: VideoFrame) -> Frame:
        tracker, latest = self._tracker, self._latest
        if latest is None or latest[0].stored is not image.stored:
            calm = latest and tracker.steady and self._calm and self._calm(latest[1].objects)
            results = tracker.push(image, CALM if calm else SAMPLED) or tracker.flush()
            self._latest = latest = results[-1]
        return latest[1]


class SampledStep(NamedTuple):
    """A step's samples and, where its boxes are to be renewed, what is in the last of them."""

    images: list[VideoFrame]
    frame: Frame | None


class FeatureStream:
    """One video's or camera's state. Memory does not grow with its length.

    `push` is `sample` and then `take`. The two share nothing, so each may have its own thread.
    """

    def __init__(self, extractor: Extractor) -> None:
        recipe, objects = extractor.recipe, extractor.objects
        self.grid = Grid(recipe.frame_rate, recipe.stride)
        self._backbones = list(map(BackboneStream, recipe.backbones, extractor.graphs))
        self._motion = MotionFeatures(recipe.frame_rate) if recipe.motion else None
        self._coherence = FlowCoherence(recipe.frame_rate) if recipe.wavering else None
        self._boxes = None
        self._box_row: Floats = np.zeros(0)
        self._steps, self._stride = count(), recipe.boxes.stride if recipe.boxes else 0
        if recipe.boxes and objects:
            thresholds, rate = objects.config.class_thresholds, recipe.rate / self._stride
            self._boxes = BoxFeatures(recipe.boxes.labels, thresholds, rate)
            self._tracker = SampledTracker(objects)
        # A backbone that looks ahead gives its rows late, and the other parts wait for it.
        self._parts = [deque[Floats]() for _ in recipe.streams]

    def push(self, image: VideoFrame, frame: Frame | None = None) -> Iterator[Floats]:
        """The rows that `image` completes."""
        return (row for step in self.sample(image, frame) for row in self.take(step))

    def sample(self, image: VideoFrame, frame: Frame | None = None) -> Iterator[SampledStep]:
        """The steps that `image` completes. Without a `frame`, the recipe's detector runs."""
        return map(self._with_boxes, self.grid.push((image, frame)))

    def take(self, step: SampledStep) -> list[Floats]:
        """The rows that a step completes."""
        if motion := self._motion:
            row = np.mean([self._motion_row(motion, image) for image in step.images], axis=0)
            if self._boxes and step.frame:
                self._box_row = self._boxes.take(step.frame, motion.speed)
            self._parts[-1].append(np.concatenate([row, self._box_row]))
        for backbone, part in zip(self._backbones, self._parts, strict=False):
            part += backbone.take(step.images, motion.grays if motion else ())
        return self._ready()

    def finish(self) -> list[Floats]:
        steps = map(self._with_boxes, self.grid.finish())
        rows = [row for step in steps for row in self.take(step)]
        for backbone, part in zip(self._backbones, self._parts, strict=False):
            part += backbone.finish()
        return rows + self._ready()

    def _with_boxes(self, samples: list[Sample]) -> SampledStep:
        images = [image for image, _ in samples]
        renews_boxes = self._boxes and next(self._steps) % self._stride == 0
        if not renews_boxes:
            return SampledStep(images, None)
        image, frame = samples[-1]
        return SampledStep(images, frame or self._tracker.track(image))

    def _motion_row(self, motion: MotionFeatures, image: VideoFrame) -> Floats:
        row = motion.take(image)
        return np.concatenate([row, self._coherence.take(motion.flow)]) if self._coherence else row

    def _ready(self) -> list[Floats]:
        return [
            np.concatenate([part.popleft() for part in self._parts], dtype=np.float32)
            for _ in range(min(map(len, self._parts)))
        ]


def _compile(backbone: BackboneConfig, path: Path) -> Graph:
    if not path.is_file() or digest(path) != backbone.digest:
        raise InputError(f"{path}: missing, or not the graph that the recipe was made with")
    shape = 1, backbone.frames, backbone.size, backbone.size, len(backbone.mean)
    streams = STREAMS if backbone.input == "changes" else 1
    return Graph(path, None if backbone.context else {"frames": shape}, streams=streams)
