"""`extract_features`, and the choice of a recipe."""

from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path

from whenwhere.api.model import AnyModel, Model, load
from whenwhere.arguments import Location, Locations, paths
from whenwhere.batch.progress import ShowStatus
from whenwhere.batch.workers import Workers
from whenwhere.errors import InputError, collect
from whenwhere.features.cache import FeatureCache, MakeRecipe
from whenwhere.features.extraction import detector_digest
from whenwhere.files import VIDEO_SUFFIXES, digest, find_named
from whenwhere.gate import holding
from whenwhere.models.folder import CONFIG
from whenwhere.models.recipe import PRETRAINED, Recipe
from whenwhere.records import Saved


def extract_features(
    sources: Locations,
    out: Location,
    *,
    recipe: Location | Model = "default",
    weights: Locations = (),
    detector: AnyModel = None,
    overwrite: bool = False,
    workers: int | None = None,
    cluster: str | None = None,
    progress: ShowStatus | None = None,
) -> list[Saved]:
    """Save videos' features in the folder `out`. A rerun does only what is new or changed.

    `recipe` is a recipe's name, a timm model's, or an activity model whose recipe to use.
    `weights` are checkpoints for its networks, and `detector` is the default recipe's. Only with
    `overwrite` are features of another recipe, or of another video, replaced.
    """
    out, videos = Path(out), find_named(paths(sources), VIDEO_SUFFIXES)
    choice, pool = RecipeChoice(recipe, weights, detector), Workers(workers, cluster, progress)
    with holding([out]):
        if not overwrite:
            FeatureCache.check(out, videos)
        # A rerun keeps the folder's own graphs: that is quicker, and holds across an upgrade.
        if overwrite or not (FeatureCache.exists(out) and choice.names(FeatureCache(out).recipe)):
            FeatureCache.prepare(out, choice.maker(), overwrite)
        return collect(fill(out, videos, pool, overwrite))


def fill(
    folder: Path, videos: Mapping[str, Path], workers: Workers, overwrite: bool = False
) -> Iterator[Saved]:
    """Each video once its features are in the cache. The rest are raised at the end."""
    cache = FeatureCache(folder.absolute())
    extract = partial(cache.extract, overwrite=overwrite)
    try:
        for video in workers.run(extract, {video: [file] for video, file in videos.items()}):
            yield Saved(video, (cache.path(video),))
    finally:
        cache.remove_scratch(videos)


class RecipeChoice:
    """The arguments that choose a recipe."""

    def __init__(self, recipe: Location | Model, weights: Locations, detector: AnyModel) -> None:
        self.name = str(recipe.folder if isinstance(recipe, Model) else recipe)
        self.weights, self.detector = paths(weights), load(detector).folder if detector else None

    def maker(self) -> MakeRecipe:
        """PyTorch is imported here if it is needed, so that its absence leaves nothing behind."""
        if self.name.startswith("hf://") or Path(self.name, CONFIG).is_file():
            if self.weights or self.detector:
                raise InputError(f"{self.name}: brings its own weights and detector")
            return load(self.name).activity_model().copy_recipe
        from whenwhere.train.activities.recipes import build_recipe

        return partial(build_recipe, self.name, self.weights, self.detector)

    def names(self, recipe: Recipe) -> bool:
        """Whether a recipe has this name, these weights, and any detector that was chosen."""
        is_named = recipe.name == self.name.removeprefix("timm/")
        if not (is_named and all(map(Path.is_file, self.weights))):
            return False
        own = recipe.boxes and recipe.boxes.digest
        if self.detector and detector_digest(self.detector) != own:
            return False
        weights = list(map(digest, self.weights)) or [PRETRAINED]
        return weights == [backbone.weights for backbone in recipe.backbones]
