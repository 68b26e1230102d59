"""`whenwhere count`."""

from typing import Annotated

from typer import Context, Option

import whenwhere
from whenwhere.cli.find import Labels, Line, Results, StartTime, Table, Videos, Zone
from whenwhere.cli.options import Overwrite


def count(
    context: Context,
    results: Results,
    label: Labels = None,
    zone: Zone = None,
    line: Line = None,
    every: Annotated[
        float | None,
        Option(metavar="SECONDS", help="The length of a period; by default the whole video."),
    ] = None,
    out: Table = "-",
    start_time: StartTime = None,
    videos: Videos = None,
    overwrite: Overwrite = False,
) -> None:
    """Count objects, activities and crossings by video, class and period, as CSV.

    Example: whenwhere count results/ --label person --line 0.5,0,0.5,1 --every 3600
    """
    whenwhere.count(**context.params)
