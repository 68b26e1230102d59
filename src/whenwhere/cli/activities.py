"""`whenwhere activities` and `whenwhere train activities`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Context, Option

import whenwhere
from whenwhere.cli.batch import Cluster, Count, showing_progress
from whenwhere.cli.features import RECIPE_HELP, Weights
from whenwhere.cli.printing import show
from whenwhere.cli.training import Device, Epochs, Minutes, Overwrite, Preset, Seed
from whenwhere.errors import InputError

if TYPE_CHECKING:
    from whenwhere.api.model import Model


def activities(
    context: Context,
    sources: Annotated[
        list[str],
        Argument(metavar="SOURCE...", help="Videos, .npy files of features, folders or URLs."),
    ],
    model: Annotated[str, Option(help="A model folder, or hf://owner/name.")],
    out: Annotated[str | None, Option(help="A .csv or .jsonl file, or a folder.")] = None,
    scores: Annotated[
        str | None, Option(help="An .npz file, or a folder, for the scores at every step.")
    ] = None,
    causal: Annotated[
        bool, Option("--causal", help="Use the model that never looks ahead.")
    ] = False,
    boxes: Annotated[
        list[str] | None,
        Option(help="Also save boxes from the same pass, as detect's --out. May be repeated."),
    ] = None,
    detector: Annotated[
        str | None, Option(help="The model for --boxes; by default the activity model's own.")
    ] = None,
    workers: Count = None,
    cluster: Cluster = None,
) -> None:
    """Find when activities happen.

    Example: whenwhere activities ward.mp4 --model falls/ --out segments.csv
    """
    with showing_progress(bar=bool(out) or not sys.stdout.isatty()) as progress:
        context.params["out"] = "-" if out is None else out
        whenwhere.detect_activities(**context.params, progress=progress)


def train(
    context: Context,
    out: Annotated[Path, Option(help="The model folder to make.")],
    videos: Annotated[Path | None, Option(help="A folder of videos.")] = None,
    labels: Annotated[
        Path | None,
        Option(
            help="Labels in any known format. Without them, each folder in --videos is a class."
        ),
    ] = None,
    recipe: Annotated[str | None, Option(help=RECIPE_HELP)] = None,
    weights: Weights = None,
    detector: Annotated[str | None, Option(help="The default recipe's detector.")] = None,
    features: Annotated[
        Path | None,
        Option(help="Instead of --videos: T x D .npy files, or a folder with rgb/ and flow/."),
    ] = None,
    rate: Annotated[
        float | None, Option(help="The steps a second of --features that were made elsewhere.")
    ] = None,
    minutes: Minutes = None,
    epochs: Epochs = None,
    preset: Preset = "default",
    set: Annotated[
        list[str] | None,
        Option("--set", metavar="NAME=VALUE", help="Change a preset's setting. May be repeated."),
    ] = None,
    causal: Annotated[bool, Option(help="Also train a model that never looks ahead.")] = True,
    device: Device = "auto",
    seed: Seed = 0,
    overwrite: Overwrite = False,
) -> None:
    """Train an activity model on videos, or on feature files.

    Example: whenwhere train activities --videos clips/ --labels segments.csv --out falls/
    """
    if odd := [change for change in set or () if "=" not in change]:
        raise InputError(f"--set {odd[0]}: write it as NAME=VALUE, such as length=15")
    context.params["set"] = dict(change.split("=", 1) for change in set or ())
    with showing_progress() as progress:
        show(lambda: whenwhere.train_activities(**context.params, progress=progress), _print_scores)


def _print_scores(model: "Model | None") -> None:
    from whenwhere.models.activities import ActivityConfig

    if model is None:
        return
    config = ActivityConfig.read(model.folder)
    for name, variant in config.variants.items():
        shown = [f"{key} {100 * score:.1f}" for key, score in variant.validation.items()]
        scores = ", ".join(shown).replace("_map", " mAP").replace("_f1", " F1")
        delay = f"; delay {config.delay_seconds:.3g} s" if name == "causal" else ""
        print(f"{model.folder}: {name} model, on validation: {scores or 'unmeasured'}{delay}")
