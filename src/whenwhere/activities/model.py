"""An activity model, run over videos, feature files and cameras."""

import shutil
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import cast

import numpy as np

from whenwhere.activities.live import LiveActivities
from whenwhere.activities.people import LivePeople, PeopleRecording
from whenwhere.activities.scoring import Scorer, step_times
from whenwhere.activities.segments import find_segments
from whenwhere.arguments import Locations, listed
from whenwhere.datasets.annotations import Annotations
from whenwhere.datasets.step_scores import StepScores
from whenwhere.errors import ErrorCollector, IncompleteError, InputError, read_each
from whenwhere.features.arrays import Features, Stream, find_features
from whenwhere.features.cache import feature_manifest, manifest_path
from whenwhere.features.extraction import Extractor, detector_digest
from whenwhere.features.recording import Recording
from whenwhere.files import VIDEO_SUFFIXES, files_below, find_named
from whenwhere.models.folder import RECIPE_FOLDER, locate
from whenwhere.models.recipe import DETECTOR_FOLDER, Recipe
from whenwhere.records import Floats, ProgressCallback
from whenwhere.video.reader import read_frames
from whenwhere.video.sources import name_sources


class ActivityModel:
    """It keeps nothing but its graphs, so any number of threads and cameras may share it.

    A source is a video, a `.npy` file of features, a folder or list of either, a stream that ends,
    or a T x D array. `detector_folder` is the model's own copy of the detector, if it uses one.
    """

    def __init__(self, folder: Path, causal: bool = False) -> None:
        self.folder, self.scorer = folder, Scorer(folder, causal)
        self.config = self.scorer.config
        self._boxes = self.config.recipe.boxes if self.config.recipe else None
        self.detector_folder = folder / RECIPE_FOLDER / DETECTOR_FOLDER if self._boxes else None

    def annotate(self, source: Locations | Floats) -> Iterator[Annotations]:
        """Each video's segments and scores in turn."""
        if isinstance(source, np.ndarray):
            return iter([self.score("array", source)])
        return self.score_files(self.find(source))

    def find(self, source: Locations) -> dict[str, Sequence[Path | str]]:
        """Each video's files or URL. Where a folder holds videos and features, the videos count."""
        locations = listed(source)
        urls = [each for each in locations if isinstance(each, str) and "://" in each]
        files = [Path(each) for each in locations if each not in urls]
        found: dict[str, Sequence[Path | str]]
        if not self.config.takes_video or (
            self.config.recipe and all(map(_holds_only_features, files))
        ):
            found = {**find_features(files)}
        else:
            found = {video: [file] for video, file in find_named(files, VIDEO_SUFFIXES).items()}
        return found | {video: [url] for video, url in name_sources(urls).items()}

    def score_files(self, videos: Mapping[str, Sequence[Path | str]]) -> Iterator[Annotations]:
        """Each video's result in turn. Files that cannot be used are named at the end."""

        def deliver(video: str) -> Iterator[Annotations]:
            yield (scored := self.score(video, *videos[video]))
            if scored.problems:
                raise IncompleteError(*scored.problems)

        return read_each(map(deliver, videos))

    def score(
        self, video: str, *files: Stream | str, progress: ProgressCallback = lambda seconds: None
    ) -> Annotations:
        """The result for one video or its features. `progress` is given the seconds read so far."""
        first, recipe = files[0], self.config.recipe
        is_video = isinstance(first, Path) and self.config.takes_video and not _is_npy(first)
        if isinstance(first, str) or (is_video and isinstance(first, Path)):
            errors = ErrorCollector()
            with self.recording() as recording:
                recording.read(errors.readable(read_frames(first)), progress)
                return replace(self.conclude(video, recording), problems=tuple(errors.problems))
        if self.config.per_person:
            raise InputError(f"{video}: holds features, but this model follows people in a video")
        features = Features.open(*cast(Sequence[Stream], files))
        if recipe and isinstance(first, Path) and manifest_path(first).exists():
            manifest = feature_manifest(first, recipe)
            _, seconds = manifest.span or (0, features.length / self.config.rate)
            return replace(self._scored(video, features, seconds), problems=manifest.problems)
        return self._scored(video, features, features.length / self.config.rate)

    @contextmanager
    def recording(self) -> Iterator[Recording | PeopleRecording]:
        """Features wait on disk, so that memory does not grow with the video."""
        if self.config.per_person:
            yield PeopleRecording(self.scorer)
            return
        with (
            TemporaryDirectory(prefix="whenwhere-") as scratch,
            closing(Recording(self._extractor, Path(scratch, "features.npy"))) as recording,
        ):
            yield recording

    def conclude(self, video: str, recording: Recording | PeopleRecording) -> Annotations:
        if isinstance(recording, PeopleRecording):
            return recording.conclude(video)
        seconds = recording.finish()
        return self._scored(video, Features.open(recording.path), seconds)

    def shares(self, detector: Path | None) -> bool:
        """Whether a detector is the same as the model's own, so that one pass serves both."""
        if self.config.per_person:
            return bool(detector and detector_digest(detector) == detector_digest(locate(None)))
        return bool(self._boxes and detector and detector_digest(detector) == self._boxes.digest)

    def live(self) -> LiveActivities | LivePeople:
        """A new camera's state. The model must be the causal one."""
        if self.config.per_person:
            return LivePeople(self.scorer)
        return LiveActivities(self._extractor, self.scorer)

    def copy_recipe(self, target: Path) -> Recipe:
        recipe = self._extractor.recipe
        shutil.copytree(self.folder / RECIPE_FOLDER, target, dirs_exist_ok=True)
        return recipe

    @cached_property
    def _extractor(self) -> Extractor:
        if self.config.per_person:
            raise InputError(f"{self.folder}: follows each person, so it has no recipe of features")
        if self.config.recipe is None:
            raise InputError(
                f"{self.folder}: takes .npy files of features, and no video; train it with `videos`"
            )
        return Extractor(self.config.recipe, self.folder / RECIPE_FOLDER)

    def _scored(self, video: str, features: Features, seconds: float) -> Annotations:
        scores = self.scorer.scores(features)
        times = step_times(range(len(scores)), self.config.rate)
        segments = find_segments(video, scores, self.scorer.variant.rule, self.config)
        # The last step may reach past the video's end.
        segments = [replace(each, end=min(each.end, seconds)) for each in segments]
        steps = StepScores(times, self.config.labels, scores)
        return Annotations(video, segments=segments, steps=steps, seconds=seconds)


def _is_npy(path: Path) -> bool:
    return path.suffix.lower() == ".npy"


def _holds_only_features(path: Path) -> bool:
    files = files_below(path, VIDEO_SUFFIXES | {".npy"}) if path.is_dir() else [path]
    return bool(files) and all(map(_is_npy, files))
