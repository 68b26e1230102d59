"""From videos to the features that training reads."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from whenwhere.errors import InputError, readable
from whenwhere.files import VIDEO_SUFFIXES, find_named
from whenwhere.models.folder import locate
from whenwhere.models.recipe import Recipe
from whenwhere.pipeline.activities import ActivityModel
from whenwhere.pipeline.class_folders import read_activity_labels
from whenwhere.pipeline.features import FeatureCache
from whenwhere.pipeline.workers import Workers
from whenwhere.train.activities.data import Corpus, gather_corpus, match_labels
from whenwhere.train.workspace import UNFINISHED


@dataclass(frozen=True)
class RecipeChoice:
    """`name` is a recipe's or a timm model's, or an activity model whose recipe is to be copied."""

    name: str = "default"
    weights: Sequence[Path] = ()
    detector: str | None = None

    def make(self, folder: Path) -> Recipe:
        if self.name.startswith("hf://") or Path(self.name, "config.json").is_file():
            if self.weights or self.detector:
                raise InputError(f"{self.name}: brings its own weights and detector")
            return ActivityModel(locate(self.name)).copy_recipe(folder)
        from whenwhere.train.activities.recipes import build_recipe

        return build_recipe(self.name, self.weights, self.detector, folder)


def save_features(
    sources: Sequence[Path], choice: RecipeChoice, out: Path, workers: Workers, overwrite: bool
) -> None:
    """Fill the cache in `out`. Videos that cannot be read are raised after the rest is done."""
    videos = find_named(sources, VIDEO_SUFFIXES)
    list(FeatureCache.prepare(out, choice.make, overwrite).fill(videos, workers))


def read_video_corpus(
    videos: Path, labels: Path, choice: RecipeChoice, out: Path, workers: Workers
) -> Corpus:
    """Features wait among the unfinished work for the model `out`, so a second run reuses them."""
    from filelock import FileLock

    truth, files = read_activity_labels(labels), find_named([videos], VIDEO_SUFFIXES)
    names = match_labels(truth, files, labels, videos)
    folder, problems = out / UNFINISHED / "features", list[str]()
    # Under torchrun every process comes this way, and the first does the work.
    with FileLock(folder / ".lock"):
        cache = FeatureCache.prepare(folder, choice.make, overwrite=True)
        wanted = {video: files[video] for video in names.values()}
        done = set(readable(cache.fill(wanted, workers), problems))
    found = {name: (cache.path(video),) for name, video in names.items() if video in done}
    return gather_corpus(truth, found, cache.recipe.rate, labels, cache, tuple(problems))
