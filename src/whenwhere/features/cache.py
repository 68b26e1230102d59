"""Features of videos, in files that say what they were made from."""

import shutil
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from whenwhere.errors import ErrorCollector, IncompleteError, InputError
from whenwhere.features.extraction import Extractor
from whenwhere.features.recording import Recording
from whenwhere.files import atomic, remove_scratch
from whenwhere.gate import Origin, Record, check, clear, writing
from whenwhere.models.recipe import Recipe
from whenwhere.records import ProgressCallback
from whenwhere.results.manifest import FileRecord, Manifest, adopt
from whenwhere.video.reader import read_frames

GRAPHS = ".recipe"
RECIPE = "recipe.json"

# Writes a recipe's graphs into an empty folder.
MakeRecipe = Callable[[Path], Recipe]


def manifest_path(features: Path) -> Path:
    return features.with_name(f"{features.name}.json")


def feature_manifest(features: Path, recipe: Recipe) -> Manifest:
    """Refuse a file that is not whole, or was not made by `recipe`."""
    again = "run `whenwhere features` on the video again"
    manifest, made_by = Manifest.read(manifest_path(features), {}), None
    with suppress(ValueError):
        made_by = Recipe.model_validate(manifest and manifest.settings.get("recipe"))
    if not (manifest and made_by):
        raise InputError(f"{manifest_path(features)}: missing or damaged; {again}")
    if difference := made_by.difference(recipe):
        raise InputError(f"{features}: its {difference}; {again}")
    if not replace(manifest, sources=[]).confirmed([], [features]):
        raise InputError(f"{features}: half written, or changed since; {again}")
    return manifest


class FeatureCache:
    """A folder of features by one recipe, whose graphs it holds."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.graphs = folder, folder / GRAPHS
        try:
            self.recipe = Recipe.model_validate_json((self.graphs / RECIPE).read_text("utf-8-sig"))
        except ValueError:
            raise InputError(f"{self.graphs / RECIPE}: damaged; add `overwrite`") from None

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
                    "name another folder, or add `overwrite`"
                )
            shutil.rmtree(folder / GRAPHS, ignore_errors=True)
        return cls(folder)

    def path(self, video: str) -> Path:
        return self.folder / f"{video}.npy"

    @staticmethod
    def check(folder: Path, videos: Mapping[str, Path]) -> None:
        """Refuse to replace anything but earlier features of these videos."""
        files = {folder / f"{video}.npy": file for video, file in videos.items()}
        clear(files)
        for path, file in files.items():
            if not Record.read(path) and (earlier := Manifest.read(manifest_path(path), {})):
                adopt(path, "features", zip([file], earlier.sources, strict=False), earlier.outputs)
            check(path, Origin("features", [file]))

    def extract(
        self,
        video: str,
        files: Sequence[Path],
        progress: ProgressCallback = lambda seconds: None,
        overwrite: bool = False,
    ) -> None:
        """Make a video's features, unless those of the same content and recipe are there."""
        path, manifest = self.path(video), None
        with suppress(InputError):
            manifest = feature_manifest(path, self.recipe).confirmed(files, [path])
        if not manifest:
            with writing([path], Origin("features", files), overwrite):
                manifest = self._record(files[0], path, progress)
        if manifest.problems:
            raise IncompleteError(*manifest.problems)

    def remove_scratch(self, videos: Iterable[str]) -> None:
        arrays = list(map(self.path, videos))
        clear(arrays)
        remove_scratch([self.graphs, *arrays, *map(manifest_path, arrays)])

    def _record(self, video: Path, path: Path, progress: ProgressCallback) -> Manifest:
        source, errors = FileRecord.of(video), ErrorCollector()
        with atomic(path) as scratch, closing(Recording(self._extractor, scratch)) as recording:
            recording.read(errors.readable(read_frames(video)), progress)
            span = 0, recording.finish()
            output = replace(FileRecord.of(scratch), path=str(path))
            settings = {"recipe": self.recipe.model_dump(mode="json")}
            manifest = Manifest(settings, [source], [output], span, tuple(errors.problems))
            # It goes first, so that a file of ours never stands without one.
            manifest.write(manifest_path(path))
        return manifest

    @cached_property
    def _extractor(self) -> Extractor:
        return Extractor(self.recipe, self.graphs)
