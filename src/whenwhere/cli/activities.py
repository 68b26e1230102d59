"""`whenwhere activities`."""

import sys
from typing import Annotated

from typer import Argument, Context, Option

import whenwhere
from whenwhere.cli.batch import Cluster, Count, showing_progress
from whenwhere.cli.options import Overwrite


def activities(
    context: Context,
    sources: Annotated[
        list[str],
        Argument(metavar="SOURCE...", help="Videos, .npy files of features, folders or URLs."),
    ],
    model: Annotated[
        str | None, Option(help="A model folder, or hf://owner/name. By default, it finds falls.")
    ] = None,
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
    overwrite: Overwrite = False,
    workers: Count = None,
    cluster: Cluster = None,
) -> None:
    """Find when activities happen.

    Example: whenwhere activities ward.mp4 --out found.csv
    """
    with showing_progress(bar=bool(out) or not sys.stdout.isatty()) as progress:
        context.params["out"] = "-" if out is None else out
        whenwhere.detect_activities(**context.params, progress=progress)
