"""Features of videos, in files that say what they were made from."""

import shutil
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from functools import cached_property, partial
from pathlib import Path
from typing import TypeVar

import numpy as np

from whenwhere.activities.extraction import Extractor, FeatureStream
from whenwhere.activities.grid import Shown
from whenwhere.errors import Faults, IncompleteError, InputError
from whenwhere.files import atomic, digest, remove_scratch
from whenwhere.models.folder import Settings
from whenwhere.models.recipe import Recipe
from whenwhere.pipeline.progress import Tell
from whenwhere.pipeline.workers import Workers
from whenwhere.records import Floats
from whenwhere.video.read_ahead import read_ahead
from whenwhere.video.reader import read_pictures

GRAPHS = ".recipe"
RECIPE = "recipe.json"
PICTURES_AHEAD, STEPS_AHEAD = 16, 4

S = TypeVar("S", bound=Shown)
# Writes a recipe's graphs into an empty folder.
MakeRecipe = Callable[[Path], Recipe]


class Origin(Settings):
    """What lies beside a feature file. `video` and `features` are digests of the two files."""

    video: str
    features: str
    seconds: float
    problems: tuple[str, ...]
    recipe: Recipe

    @staticmethod
    def place(features: Path) -> Path:
        return features.with_name(f"{features.name}.json")

    @classmethod
    def require(cls, features: Path, recipe: Recipe) -> "Origin":
        """Refuse a file that is not whole, or was not made by `recipe`."""
        again = "run `whenwhere features` on the video again"
        try:
            origin = cls.model_validate_json(cls.place(features).read_text("utf-8-sig"))
            whole = digest(features) == origin.features
        except (OSError, ValueError):
            raise InputError(f"{cls.place(features)}: missing or damaged; {again}") from None
        if difference := origin.recipe.difference(recipe):
            raise InputError(f"{features}: its {difference}; {again}")
        if not whole:
            raise InputError(f"{features}: half written, or changed since; {again}")
        return origin


class Recording:
    """One video's features on their way into a `.npy` file, a row at a time."""

    def __init__(self, extractor: Extractor, path: Path) -> None:
        self.path, self._width = path, sum(extractor.recipe.streams)
        self._stream, self._faults = FeatureStream(extractor), Faults()

    @property
    def seconds(self) -> float:
        return self._stream.grid.seconds

    @property
    def problems(self) -> tuple[str, ...]:
        return tuple(self._faults.problems)

    def follow(self, pictures: Iterable[S], shared: bool) -> Iterator[S]:
        """Pass pictures on, and use their boxes if `shared`. The file is whole after the last."""
        with self._writing() as write:
            for shown in self._faults.readable(pictures):
                write(self._stream.push(shown[0], shown[1] if shared else None))
                yield shown

    def read(self, source: Path | str, tell: Tell) -> None:
        """Decoding, the detector and the other features each have a thread."""
        pictures = self._faults.readable(read_ahead(read_pictures(source), PICTURES_AHEAD))
        steps = (step for picture in pictures for step in self._stream.sample(picture))
        with self._writing() as write, closing(read_ahead(steps, STEPS_AHEAD)) as ahead:
            for step in ahead:
                write(self._stream.take(step))
                tell(step.pictures[-1].time)

    @contextmanager
    def _writing(self) -> Iterator[Callable[[Iterable[Floats]], None]]:
        with self.path.open("wb") as file:

            def describe(steps: int) -> int:
                header = {"descr": "<f4", "fortran_order": False, "shape": (steps, self._width)}
                file.seek(0)
                np.lib.format.write_array_header_1_0(file, header)
                return file.tell()

            def write(rows: Iterable[Floats]) -> None:
                file.writelines(row.tobytes() for row in rows)

            # NumPy leaves room in a header for the first axis to grow.
            start = describe(0)
            yield write
            write(self._stream.finish())
            describe((file.tell() - start) // (4 * self._width))


class FeatureCache:
    """A folder of features by one recipe, whose graphs it holds."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.graphs = folder, folder / GRAPHS
        try:
            self.recipe = Recipe.model_validate_json((self.graphs / RECIPE).read_text("utf-8-sig"))
        except ValueError:
            raise InputError(f"{self.graphs / RECIPE}: damaged; add --overwrite") from None

    @staticmethod
    def exists(folder: Path) -> bool:
        return (folder / GRAPHS / RECIPE).is_file()

    @classmethod
    def prepare(cls, folder: Path, make: MakeRecipe, overwrite: bool = False) -> "FeatureCache":
        """Give `folder` a recipe. It takes the place of a different one only with `overwrite`."""
        with atomic(folder / GRAPHS) as scratch:
            scratch.mkdir()
            recipe = make(scratch)
            (scratch / RECIPE).write_text(recipe.model_dump_json(indent=2) + "\n", "utf-8")
            other = cls(folder).recipe if cls.exists(folder) and not overwrite else recipe
            if difference := other.difference(recipe):
                raise InputError(
                    f"{folder}: holds features whose {difference}; "
                    "name another folder, or add --overwrite"
                )
            shutil.rmtree(folder / GRAPHS, ignore_errors=True)
        return cls(folder)

    def path(self, video: str) -> Path:
        return self.folder / f"{video}.npy"

    def fill(self, videos: Mapping[str, Path], workers: Workers) -> Iterator[str]:
        """Each video whose features are there, in turn. The rest are raised at the end."""
        work = partial(_work, self.folder.absolute())
        try:
            yield from workers.run(work, {video: [source] for video, source in videos.items()})
        finally:
            arrays = list(map(self.path, videos))
            remove_scratch([*arrays, *map(Origin.place, arrays)])

    def extract(self, video: str, source: Path, tell: Tell = lambda seconds: None) -> Path:
        """Make a video's features, unless those of the same content and recipe are there."""
        path, origin = self.path(video), None
        if path.exists() and not Origin.place(path).exists():
            raise InputError(f"{path}: was not made by `whenwhere features`; move it away")
        try:
            content = digest(source)
        except OSError as error:
            raise InputError(f"{source}: {error.strerror}") from None
        with suppress(InputError):
            origin = Origin.require(path, self.recipe)
        if origin is None or origin.video != content:
            # Or stale features would outlive a video that can no longer be read.
            path.unlink(missing_ok=True)
            with atomic(path) as scratch:
                recording = Recording(self._extractor, scratch)
                recording.read(source, tell)
                origin = Origin(
                    video=content,
                    features=digest(scratch),
                    seconds=recording.seconds,
                    problems=recording.problems,
                    recipe=self.recipe,
                )
                # The record goes first, so that a file of ours never stands without one.
                with atomic(Origin.place(path)) as note:
                    note.write_text(origin.model_dump_json(indent=2) + "\n", "utf-8")
        if origin.problems:
            raise IncompleteError(*origin.problems)
        return path

    @cached_property
    def _extractor(self) -> Extractor:
        return Extractor(self.recipe, self.graphs)


def _work(folder: Path) -> Callable[[str, Sequence[Path], Tell], Path]:
    cache = FeatureCache(folder)
    return lambda video, files, tell: cache.extract(video, files[0], tell)
