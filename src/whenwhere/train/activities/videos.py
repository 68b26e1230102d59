"""From videos to the features that training reads."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from os.path import isfile
from pathlib import Path

from whenwhere.activities.extraction import detector_digest
from whenwhere.errors import Faults, InputError
from whenwhere.files import VIDEO_SUFFIXES, digest, find_named
from whenwhere.models.folder import CONFIG, locate
from whenwhere.models.recipe import PRETRAINED, Recipe
from whenwhere.pipeline.activities import ActivityModel
from whenwhere.pipeline.class_folders import read_activity_labels
from whenwhere.pipeline.features import FeatureCache, MakeRecipe
from whenwhere.pipeline.workers import Workers
from whenwhere.train.activities.data import Corpus, gather_corpus, match_labels
from whenwhere.train.workspace import UNFINISHED


@dataclass(frozen=True)
class RecipeChoice:
    """`name` is a recipe's or a timm model's, or an activity model whose recipe is to be copied."""

    name: str = "default"
    weights: Sequence[Path] = ()
    detector: str | None = None

    def maker(self) -> MakeRecipe:
        """PyTorch is imported here if it is needed, so that its absence leaves nothing behind."""
        if self.name.startswith("hf://") or Path(self.name, CONFIG).is_file():
            if self.weights or self.detector:
                raise InputError(f"{self.name}: brings its own weights and detector")
            return ActivityModel(locate(self.name)).copy_recipe
        from whenwhere.train.activities.recipes import build_recipe

        return partial(build_recipe, self.name, self.weights, self.detector)

    def names(self, recipe: Recipe) -> bool:
        """Whether a recipe has this name, these weights, and any detector that was chosen."""
        if recipe.name != self.name.removeprefix("timm/") or not all(map(isfile, self.weights)):
            return False
        own = recipe.boxes and recipe.boxes.digest
        if self.detector and detector_digest(locate(self.detector)) != own:
            return False
        weights = list(map(digest, self.weights)) or [PRETRAINED]
        return weights == [backbone.weights for backbone in recipe.backbones]


def save_features(
    sources: Sequence[Path], choice: RecipeChoice, out: Path, workers: Workers, overwrite: bool
) -> None:
    """Fill the cache in `out`. Videos that cannot be read are raised after the rest is done."""
    videos = find_named(sources, VIDEO_SUFFIXES)
    # A rerun keeps the folder's own graphs: that is quicker, and holds across an upgrade.
    if overwrite or not (FeatureCache.exists(out) and choice.names(FeatureCache(out).recipe)):
        FeatureCache.prepare(out, choice.maker(), overwrite)
    list(FeatureCache(out).fill(videos, workers))


def read_video_corpus(
    videos: Path, labels: Path, choice: RecipeChoice, out: Path, workers: Workers
) -> Corpus:
    """Features wait among the unfinished work for the model `out`, so a second run reuses them."""
    from filelock import FileLock

    truth, files = read_activity_labels(labels), find_named([videos], VIDEO_SUFFIXES)
    names = match_labels(truth, files, labels, videos)
    folder, make, faults = out / UNFINISHED / "features", choice.maker(), Faults()
    # Under torchrun every process comes this way, and the first does the work.
    with FileLock(folder / ".lock"):
        cache = FeatureCache.prepare(folder, make, overwrite=True)
        wanted = {video: files[video] for video in names.values()}
        done = set(faults.readable(cache.fill(wanted, workers)))
    found = {name: (cache.path(video),) for name, video in names.items() if video in done}
    return gather_corpus(truth, found, cache.recipe.rate, labels, cache, tuple(faults.problems))
