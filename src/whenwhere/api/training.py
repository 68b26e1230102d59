"""`train_detector` and `train_activities`. PyTorch loads only once the arguments are sound."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import get_args

from whenwhere.api.features import RecipeChoice, fill
from whenwhere.api.model import AnyModel, Model, load
from whenwhere.arguments import Location, Locations, listed, paths
from whenwhere.batch.progress import ShowStatus
from whenwhere.batch.workers import Workers
from whenwhere.datasets.class_folders import read_activity_labels
from whenwhere.errors import ErrorCollector, InputError
from whenwhere.features.arrays import Stream
from whenwhere.features.cache import FeatureCache
from whenwhere.features.sightings import RATE
from whenwhere.files import VIDEO_SUFFIXES, find_named
from whenwhere.models.activities import ActivityConfig
from whenwhere.models.detector import MAX_SIZE
from whenwhere.models.folder import UNFINISHED
from whenwhere.train.activities.cast import read_casts
from whenwhere.train.activities.data import Corpus, View, gather_corpus, match_labels, read_corpus
from whenwhere.train.activities.presets import choose_design
from whenwhere.train.objects.presets import Preset, named
from whenwhere.train.options import Training
from whenwhere.train.workspace import check_target

log = logging.getLogger(__name__)


def train_detector(
    data: Locations,
    out: Location,
    *,
    from_: AnyModel = None,
    forget: bool = False,
    size: int | None = None,
    minutes: float | None = None,
    epochs: int | None = None,
    preset: str | Preset = "default",
    device: str = "auto",
    seed: int = 0,
    overwrite: bool = False,
) -> Model | None:
    """Train on one or more data sets of labelled videos or images.

    The new model keeps all that the model `from_` finds. With `forget`, it only starts from that
    one's weights, and has the classes of the labels alone.

    The run lasts `minutes` or `epochs`, and resumes if it was cut off. Of several processes under
    torchrun, only the main one gets the model.
    """
    training, out = Training(minutes, epochs, device, seed, overwrite), Path(out)
    settings = named(preset) if isinstance(preset, str) else preset
    settings = replace(settings, size=size or settings.size, keeps=settings.keeps and not forget)
    if size is not None and not 64 <= size <= MAX_SIZE:
        raise InputError(f"`size` is {size}; it must be from 64 to {MAX_SIZE}")
    if forget and not from_:
        raise InputError("`forget` drops the classes of an earlier model; name one with `from_`")
    start, sets = load(from_).folder if from_ else None, paths(data)
    training = replace(training, sources=(*sets, start), settings=repr(settings))
    check_target(out, training)
    if not sets:
        raise InputError("`data` is empty; name at least one data set")
    if missing := [path for path in sets if not path.exists()]:
        raise InputError(f"{missing[0]}: no such file or folder")

    from whenwhere.train.objects.training import train_detector

    errors = ErrorCollector()
    with errors.held():
        train_detector(sets, out, training, settings, start)
    return errors.deliver(load(out) if training.is_main else None)


def train_activities(
    out: Location,
    *,
    videos: Location | None = None,
    labels: Location | None = None,
    recipe: Location | Model | None = None,
    weights: Locations = (),
    detector: AnyModel = None,
    features: Location | None = None,
    from_: Location | Model | None = None,
    view: View = "auto",
    rate: float | None = None,
    minutes: float | None = None,
    epochs: int | None = None,
    preset: str = "default",
    set: Mapping[str, object] | None = None,
    causal: bool = True,
    device: str = "auto",
    seed: int = 0,
    overwrite: bool = False,
    progress: ShowStatus | None = None,
) -> Model | None:
    """Train an activity model on a folder of `videos`, or on `features` at `rate` steps a second.

    Without `labels`, each folder in `videos` is a class. `recipe`, `weights` and `detector` are as
    for `extract_features`, and `set` changes the preset's settings. With `causal`, the model also
    gets a form that never looks ahead. Under torchrun, only the main process gets the model.

    The `view` "person" follows each person, "whole" watches the whole picture, and "auto" chooses
    on validation. Training goes on `from_` an earlier model, whose view and settings it keeps.
    """
    training, out = Training(minutes, epochs, device, seed, overwrite), Path(out)
    design = choose_design(preset, {name: str(value) for name, value in (set or {}).items()})
    start = load(from_).folder if from_ else None
    shaped = bool(recipe or weights or detector or set or preset != "default")
    view = _choose_view(view, start, shaped, bool(videos))
    models = (each.source if isinstance(each, Model) else each for each in (recipe, detector))
    training = replace(
        training,
        sources=(videos, labels, features, *listed(weights), *listed(start)),
        settings=f"{design.model_dump_json()} {rate} {causal} {[str(each) for each in models]}"
        + f" {view}" * (view == "person"),
    )
    check_target(out, training)
    errors = ErrorCollector()
    if videos and not (features or rate):
        inherited = start if view == "whole" else None
        choice = RecipeChoice(recipe or inherited or "default", weights, detector)
        source, truth = Path(videos), Path(labels or videos)
        workers = Workers(progress=progress)
        corpus, view = _video_corpus(source, truth, out, choice, view, workers, errors)
    elif features and labels and not (videos or recipe or weights or detector):
        corpus = read_corpus(Path(features), rate, Path(labels))
    else:
        raise InputError(
            "give either `videos`, with any `recipe`, `weights` and `detector`, "
            "or else `features` and `labels`, with any `rate`"
        )

    from whenwhere.train.activities.training import train_activities

    train_activities(corpus, design, out, training, causal, view, start)
    return errors.deliver(load(out) if training.is_main else None)


def _choose_view(view: View, start: Path | None, shaped: bool, has_videos: bool) -> View:
    """A model is `shaped` by settings that only one of the whole view has."""
    if view not in get_args(View):
        raise InputError(f'`view` is "{view}", but must be auto, person or whole')
    if start:
        own: View = "person" if ActivityConfig.read(start).per_person else "whole"
        if shaped or view not in ("auto", own):
            raise InputError(f"{start}: brings its own view, recipe and settings; leave those out")
        view = own
    if view == "person" and (shaped or not has_videos):
        raise InputError(
            "following each person takes `videos`, and no `recipe`, `weights`, `detector`, "
            "`preset` or `set`"
        )
    return "whole" if shaped or not has_videos else view


def _video_corpus(
    videos: Path,
    labels: Path,
    out: Path,
    choice: RecipeChoice,
    view: View,
    workers: Workers,
    errors: ErrorCollector,
) -> tuple[Corpus, View]:
    """Features and people wait among the unfinished work in `out`, so a second run reuses them."""
    from filelock import FileLock

    folder = out / UNFINISHED
    truth = read_activity_labels(labels, sources=[videos])
    files = find_named([videos], VIDEO_SUFFIXES)
    names = match_labels(truth, files, labels, videos)
    # Where the labels say who acts, the whole view would answer another question.
    if view == "auto" and any(truth.videos[name].actors for name in names):
        view = "person"
    make = None if view == "person" else choice.maker()
    readable = {name: files[video] for name, video in names.items()}
    cache, casts, found = None, {}, dict[str, Sequence[Stream]]()
    # Under torchrun every process comes this way, and the first does the work.
    with FileLock(folder / "features" / ".lock"):
        if make:
            cache = FeatureCache.prepare(folder / "features", make, overwrite=True)
            log.info("Making features of the whole view for %d videos.", len(readable))
            wanted = {video: files[video] for video in names.values()}
            filled = errors.readable(fill(cache.folder, wanted, workers, overwrite=True))
            done = {each.video: each.files for each in filled}
            found = {name: done[video] for name, video in names.items() if video in done}
            readable = {name: readable[name] for name in found}
        if view != "whole":
            log.info("Following the people in %d videos.", len(readable))
            casts = read_casts(readable, folder / "people", workers, errors)
            found = {name: found.get(name) or [cast.blank()] for name, cast in casts.items()}
    readable = {name: readable[name] for name in found}
    rate = cache.recipe.rate if cache else RATE
    return gather_corpus(truth, found, rate, labels, cache, casts, readable), view
