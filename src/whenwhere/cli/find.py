"""`whenwhere find`."""

import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Context, Option

import whenwhere
from whenwhere.cli.options import Overwrite
from whenwhere.cli.printing import show

Results = Annotated[
    list[Path],
    Argument(metavar="RESULTS...", help="What detect or activities wrote: files or folders."),
]
Videos = Annotated[
    list[Path] | None,
    Option(help="The videos, if the results do not lead to them. May be repeated."),
]
StartTime = Annotated[
    str | None,
    Option(
        help="When the video began, such as '2026-03-01 22:00', or a pattern that finds this in "
        "each video's name, such as %Y%m%d_%H%M%S. By default the file's metadata says."
    ),
]


def find(
    context: Context,
    results: Results,
    label: Annotated[
        list[str] | None, Option(help="An object or activity; by default all. May be repeated.")
    ] = None,
    zone: Annotated[
        str | None,
        Option(help="Corners in fractions of the frame, 'x,y x,y x,y', or left,top,right,bottom."),
    ] = None,
    between: Annotated[
        tuple[str, str] | None,
        Option(metavar="FROM TO", help="Times of day, dates with times, or seconds of video."),
    ] = None,
    min_seconds: Annotated[float, Option(help="Leave out what was there for less.")] = 0,
    start_time: StartTime = None,
    videos: Videos = None,
    clips: Annotated[Path | None, Option(help="A folder to get a clip of each row.")] = None,
    overwrite: Overwrite = False,
) -> None:
    """List the tracks and activities that answer a question, as CSV.

    Example: whenwhere find results/ --label person --zone 0,0.5,0.3,1 --between 02:00 04:00
    """
    from whenwhere.datasets.table import write_table
    from whenwhere.results.summaries import COLUMNS

    show(
        lambda: whenwhere.find(**context.params),
        lambda found: write_table(sys.stdout, [COLUMNS, *(each.row().values() for each in found)]),
    )
