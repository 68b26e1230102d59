"""An activity model, run over videos, feature files and cameras."""

import os
import shutil
from collections.abc import Generator, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import cache, cached_property
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import cast

import numpy as np

from whenwhere.activities.extraction import Extractor, detector_digest
from whenwhere.activities.features import Features, Stream, find_features
from whenwhere.activities.live import LiveActivities
from whenwhere.activities.scoring import Scored, Scorer, step_times
from whenwhere.activities.segments import find_segments
from whenwhere.errors import Faults, IncompleteError, InputError, read_each
from whenwhere.files import VIDEO_SUFFIXES, Location, files_below, find_named
from whenwhere.models.folder import RECIPE_FOLDER
from whenwhere.models.recipe import DETECTOR_FOLDER, Recipe
from whenwhere.pipeline.features import PICTURES_AHEAD, Origin, Recording
from whenwhere.pipeline.progress import Tell
from whenwhere.records import Floats, Segment
from whenwhere.tracking.model import ObjectModel
from whenwhere.tracking.shot import Tracked
from whenwhere.video.container import is_url
from whenwhere.video.picture import Picture
from whenwhere.video.read_ahead import read_ahead
from whenwhere.video.sources import name_sources

ActivitySource = Location | Sequence[Location] | Floats


class ActivityModel:
    """It keeps nothing but its graphs, so any number of threads and cameras may share it.

    A source is a video, a `.npy` file of features, a folder or list of either, a stream that ends,
    or a T x D array. `detector_folder` is the model's own copy of the detector, if it uses one.
    """

    def __init__(self, folder: Path, causal: bool = False) -> None:
        self.folder, self.scorer = folder, Scorer(folder, causal)
        self.config = self.scorer.config
        self.thresholds = np.array(self.scorer.variant.rule.thresholds)
        self._boxes = self.config.recipe.boxes if self.config.recipe else None
        self.detector_folder = folder / RECIPE_FOLDER / DETECTOR_FOLDER if self._boxes else None
        self._objects = cache(ObjectModel)

    def segments(self, source: ActivitySource) -> list[Segment]:
        return [segment for scored in self.timelines(source) for segment in scored.segments]

    def timelines(self, source: ActivitySource) -> Iterator[Scored]:
        if isinstance(source, np.ndarray):
            return iter([self.score("array", source)])
        given = [source] if isinstance(source, str | os.PathLike) else source
        streams = name_sources(filter(is_url, given))
        files = self.find(Path(each) for each in given if not is_url(each))
        return self.score_files({**files, **{video: [url] for video, url in streams.items()}})

    def find(self, paths: Iterable[Path]) -> dict[str, tuple[Path, ...]]:
        """Each video's files. Where a folder holds both videos and features, the videos count."""
        paths = list(paths)
        if self.config.recipe is None or all(map(_holds_only_features, paths)):
            return find_features(paths)
        return {video: (file,) for video, file in find_named(paths, VIDEO_SUFFIXES).items()}

    def score_files(self, videos: Mapping[str, Sequence[Path | str]]) -> Iterator[Scored]:
        """Each video's result in turn. Files that cannot be used are named at the end."""

        def deliver(video: str) -> Iterator[Scored]:
            yield (scored := self.score(video, *videos[video]))
            if scored.problems:
                raise IncompleteError(*scored.problems)

        return read_each(map(deliver, videos))

    def score(self, video: str, *files: Stream | str, tell: Tell = lambda seconds: None) -> Scored:
        """The result for one video or its features. `tell` is given the seconds read so far."""
        first, recipe = files[0], self.config.recipe
        if isinstance(first, str) or (isinstance(first, Path) and recipe and not _is_npy(first)):
            with self.recording() as recording:
                recording.read(first, tell)
                return self.conclude(video, recording)
        features = Features.open(*cast(Sequence[Stream], files))
        if recipe and isinstance(first, Path) and Origin.place(first).exists():
            origin = Origin.require(first, recipe)
            return self._scored(video, features, origin.seconds, origin.problems)
        return self._scored(video, features, features.length / self.config.rate, ())

    @contextmanager
    def recording(self) -> Iterator[Recording]:
        """Features wait on disk, so that memory does not grow with the video."""
        with TemporaryDirectory(prefix="whenwhere-") as scratch:
            yield Recording(self._extractor, Path(scratch, "features.npy"))

    def conclude(self, video: str, recording: Recording) -> Scored:
        features = Features.open(recording.path)
        return self._scored(video, features, recording.seconds, recording.problems)

    def shares(self, detector: Path) -> bool:
        """Whether a detector is the same as the model's own, so that one pass serves both."""
        return self._boxes is not None and detector_digest(detector) == self._boxes.digest

    def beside(self, detector: Path) -> "OnePass":
        return OnePass(self, self._objects(detector), self.shares(detector))

    def live(self) -> LiveActivities:
        """A new camera's state. The model must be the causal one."""
        return LiveActivities(self._extractor, self.scorer)

    def copy_recipe(self, target: Path) -> Recipe:
        recipe = self._extractor.recipe
        shutil.copytree(self.folder / RECIPE_FOLDER, target, dirs_exist_ok=True)
        return recipe

    @cached_property
    def _extractor(self) -> Extractor:
        if self.config.recipe is None:
            raise InputError(
                f"{self.folder}: takes .npy files of features, and no video; train it with --videos"
            )
        return Extractor(self.config.recipe, self.folder / RECIPE_FOLDER)

    def _scored(
        self, video: str, features: Features, seconds: float, problems: tuple[str, ...]
    ) -> Scored:
        scores = self.scorer.scores(features)
        times = step_times(range(len(scores)), self.config.rate)
        segments = find_segments(video, scores, self.scorer.variant.rule, self.config)
        # The last step may reach past the video's end.
        segments = [replace(each, end=min(each.end, seconds)) for each in segments]
        return Scored(video, times, self.config.labels, scores, segments, problems)


class OnePass:
    """Stands in for a `VideoTracker`, and finds activities in the same decoded frames.

    If the detector is the model's own, its boxes serve the features too. Once a call of `track`
    has ended, `scored` holds the result for each of its videos.
    """

    def __init__(self, model: ActivityModel, objects: ObjectModel, shared: bool) -> None:
        self._model, self._shared = model, shared
        self._objects, self.labels = objects, objects.config.labels
        self.scored: list[Scored] = []

    def track(self, pictures: Iterable[Picture]) -> Generator[Tracked]:
        self.scored = []
        ahead = read_ahead(self._objects.tracker().track(pictures), PICTURES_AHEAD)
        with Faults() as faults, closing(ahead) as results:
            for video, own in groupby(faults.readable(results), lambda pair: pair[0].video):
                with self._model.recording() as recording:
                    yield from recording.follow(own, self._shared)
                    self.scored.append(self._model.conclude(video, recording))


def _is_npy(path: Path) -> bool:
    return path.suffix.lower() == ".npy"


def _holds_only_features(path: Path) -> bool:
    files = files_below(path, VIDEO_SUFFIXES | {".npy"}) if path.is_dir() else [path]
    return bool(files) and all(map(_is_npy, files))
