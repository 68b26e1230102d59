"""`whenwhere report`."""

from pathlib import Path
from typing import Annotated

from typer import Context, Option

import whenwhere
from whenwhere.cli.batch import showing_progress
from whenwhere.cli.find import Results, StartTime, Videos
from whenwhere.cli.options import Overwrite


def report(
    context: Context,
    results: Results,
    out: Annotated[Path, Option(help="The .html file to write.")],
    truth: Annotated[
        list[Path] | None,
        Option(help="Labels of boxes or activities, to compare with. May be repeated."),
    ] = None,
    videos: Videos = None,
    start_time: StartTime = None,
    overwrite: Overwrite = False,
) -> None:
    """Write a page that plays the video beside its results, and needs no network.

    Example: whenwhere report door.jsonl segments.csv scores.npz --out door.html
    """
    with showing_progress() as progress:
        whenwhere.write_report(**context.params, progress=progress)
