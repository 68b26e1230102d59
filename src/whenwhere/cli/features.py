"""`whenwhere features`, and the options that choose a recipe."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Context, Option

import whenwhere
from whenwhere.cli.batch import Cluster, Count, showing_progress

RECIPE_HELP = (
    "default, no-detector, i3d or inception (also with -rgb or -flow), a timm model's name, "
    "or an activity model whose recipe to use."
)
Detector = Annotated[str | None, Option(help="The default recipe's detector.")]
Weights = Annotated[
    list[Path] | None,
    Option(help="A checkpoint for the recipe's network. With two streams, RGB's and then flow's."),
]


def features(
    context: Context,
    sources: Annotated[list[Path], Argument(metavar="SOURCE...", help="Videos, or folders.")],
    out: Annotated[Path, Option(help="The folder for the features.")],
    recipe: Annotated[str, Option(help=RECIPE_HELP)] = "default",
    weights: Weights = None,
    detector: Detector = None,
    overwrite: Annotated[
        bool,
        Option("--overwrite", help="Replace the features of another recipe or video in --out."),
    ] = False,
    workers: Count = None,
    cluster: Cluster = None,
) -> None:
    """Save videos' features, to train on many times. A rerun does only what is new or changed.

    Example: whenwhere features videos/ --recipe default --out features/
    """
    with showing_progress() as progress:
        whenwhere.extract_features(**context.params, progress=progress)
