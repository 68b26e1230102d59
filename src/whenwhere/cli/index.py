"""`whenwhere index`."""

from typing import Annotated

from typer import Argument, Context, Option

import whenwhere
from whenwhere.cli.batch import Cluster, Count, showing_progress
from whenwhere.cli.detect import Label, MinScore, Model, Prompt, Size
from whenwhere.cli.options import Overwrite


def index(
    context: Context,
    sources: Annotated[list[str], Argument(metavar="SOURCE...", help="Videos, images or folders.")],
    out: Annotated[str, Option(metavar="DIR", help="The index folder to create or add to.")],
    model: Model = None,
    label: Label = None,
    prompt: Prompt = None,
    min_score: MinScore = None,
    size: Size = None,
    thorough: Annotated[
        bool,
        Option("--thorough", help="Run the detector as often as detect does, which is slower."),
    ] = False,
    embedder: Annotated[
        str | None, Option(help="Another SigLIP model: hf://owner/name, or a folder.")
    ] = None,
    overwrite: Overwrite = False,
    workers: Count = None,
    cluster: Cluster = None,
) -> None:
    """Find and track objects, and make the footage searchable by words or by example.

    Example: whenwhere index archive/ --out index/
    """
    with showing_progress() as progress:
        whenwhere.index(**context.params, progress=progress)
