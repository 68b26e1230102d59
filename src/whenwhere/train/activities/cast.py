"""The people in the training videos, kept in files so that a second run finds them."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from whenwhere.batch.workers import Workers
from whenwhere.errors import ErrorCollector, IncompleteError
from whenwhere.features.trails import Trails
from whenwhere.files import atomic, digest
from whenwhere.records import Floats, ProgressCallback
from whenwhere.video.reader import read_frames


class Track(NamedTuple):
    """One person's sightings, from the step `first` on."""

    first: int
    sightings: Floats

    @property
    def steps(self) -> slice:
        return slice(self.first, self.first + len(self.sightings))


class Cast(NamedTuple):
    """A video's length in steps, and its people with their details."""

    steps: int
    people: tuple[Track, ...]

    def blank(self) -> Floats:
        """In place of the whole view's features, where those are not wanted."""
        return np.zeros((self.steps, 1), np.float32)


def read_casts(
    videos: Mapping[str, Path], folder: Path, workers: Workers, errors: ErrorCollector
) -> dict[str, Cast]:
    """Of the videos that can be read, in whole or in part."""
    work, casts = partial(_save_cast, folder.absolute()), {}
    for video in errors.readable(workers.run(work, {v: [file] for v, file in videos.items()})):
        with np.load(_cast_file(folder, videos[video])) as saved:
            people = (Track(int(at), saved[f"arr_{i}"]) for i, at in enumerate(saved["firsts"]))
            casts[video] = Cast(int(saved["steps"]), tuple(people))
    return casts


def _cast_file(folder: Path, video: Path) -> Path:
    return folder / f"{digest(video)}.npz"


def _save_cast(folder: Path, video: str, files: Sequence[Path], progress: ProgressCallback) -> None:
    if not (path := _cast_file(folder, files[0])).exists():
        trails, errors = Trails(details=True), ErrorCollector()
        found = [*trails.read(errors.readable(read_frames(files[0])), progress), *trails.finish()]
        with atomic(path) as scratch, scratch.open("wb") as stream:
            np.savez(
                stream,
                *(np.array(trail.sightings, np.float32) for trail in found),
                firsts=[trail.first for trail in found],
                steps=trails.stream.people.steps,
                problems=errors.problems,
            )
    with np.load(path) as saved:
        if problems := saved["problems"].tolist():
            raise IncompleteError(*problems)
