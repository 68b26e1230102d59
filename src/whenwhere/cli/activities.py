"""`whenwhere activities` and `whenwhere train activities`."""

import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from whenwhere.cli.archives import Cluster, Count, working
from whenwhere.cli.features import RECIPE_HELP, Weights
from whenwhere.cli.training import Device, Epochs, Minutes, Overwrite, Preset, Seed
from whenwhere.errors import IncompleteError, InputError


def activities(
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
    from whenwhere.report.archives import save_activities

    with working(workers, cluster, bar=bool(out) or not sys.stdout.isatty()) as crew:
        save_activities(
            model,
            sources,
            out,
            scores,
            causal=causal,
            boxes=boxes or (),
            detector=detector,
            workers=crew,
        )


def train(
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
    changes: Annotated[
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
    from whenwhere.train.activities.data import read_corpus
    from whenwhere.train.activities.presets import choose_design
    from whenwhere.train.activities.videos import RecipeChoice, read_video_corpus
    from whenwhere.train.options import Training
    from whenwhere.train.workspace import check_target

    training = Training(minutes, epochs, device, seed, overwrite)
    if odd := [change for change in changes or () if "=" not in change]:
        raise InputError(f"--set {odd[0]}: write it as NAME=VALUE, such as length=15")
    design = choose_design(preset, dict(change.split("=", 1) for change in changes or ()))
    check_target(out, overwrite)
    if videos and not (features or rate):
        choice = RecipeChoice(recipe or "default", weights or (), detector)
        with working(None, None) as crew:
            corpus = read_video_corpus(videos, labels or videos, choice, out, crew)
    elif features and labels and not (videos or recipe or weights or detector):
        corpus = read_corpus(features, rate, labels)
    else:
        raise InputError(
            "give either --videos, with any --recipe, --weights and --detector, "
            "or else --features and --labels, with any --rate"
        )

    # PyTorch takes seconds to load, so bad input is refused first.
    from whenwhere.train.activities.training import train_activities

    if config := train_activities(corpus, design, out, training, causal):
        for name, variant in config.variants.items():
            shown = [f"{key} {100 * score:.1f}" for key, score in variant.validation.items()]
            scores = ", ".join(shown).replace("_map", " mAP").replace("_f1", " F1")
            delay = f"; delay {config.delay_seconds:.3g} s" if name == "causal" else ""
            print(f"{out}: {name} model, on validation: {scores or 'unmeasured'}{delay}")
    if corpus.problems:
        raise IncompleteError(*corpus.problems)
