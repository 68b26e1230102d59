"""`whenwhere find`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Context, Option

import whenwhere
from whenwhere.cli.options import Overwrite

Results = Annotated[
    list[Path],
    Argument(
        metavar="RESULTS...", help="What detect, index or activities wrote: files or folders."
    ),
]
Videos = Annotated[
    list[Path] | None,
    Option(help="Where the videos are, if they have moved. May be repeated."),
]
Labels = Annotated[
    list[str] | None, Option(help="An object or activity; by default all. May be repeated.")
]
Zone = Annotated[
    str | None,
    Option(help="An area in fractions of the frame: left,top,right,bottom or 'x,y x,y x,y'."),
]
Line = Annotated[
    str | None,
    Option(
        metavar="X1,Y1,X2,Y2",
        help="A line to be crossed, in fractions of the frame. Forward across 0.5,0,0.5,1 is from "
        "left to right, and across 0,0.5,1,0.5 it is upwards.",
    ),
]
Table = Annotated[str, Option(help="A .csv file for the table, or - to print it.")]
StartTime = Annotated[
    str | None,
    Option(
        help="When the video began, such as '2026-03-01 22:00', or a pattern that finds this in "
        "each video's name, such as %Y%m%d_%H%M%S. By default it is read from the file."
    ),
]


def find(
    context: Context,
    results: Results,
    text: Annotated[
        str | None, Option(metavar="WORDS", help="Search an index for what these words describe.")
    ] = None,
    like: Annotated[
        Path | None, Option(metavar="IMAGE", help="Search an index for what looks like this image.")
    ] = None,
    top: Annotated[
        int | None, Option(help="Show only the best rows. A search shows 10 by default.")
    ] = None,
    label: Labels = None,
    zone: Zone = None,
    between: Annotated[
        tuple[str, str] | None,
        Option(metavar="FROM TO", help="Only this span of seconds, times of day or dates."),
    ] = None,
    min_seconds: Annotated[float, Option(help="Leave out what was present for less time.")] = 0,
    start_time: StartTime = None,
    videos: Videos = None,
    clips: Annotated[Path | None, Option(help="Save a clip of each row in this folder.")] = None,
    line: Line = None,
    direction: Annotated[
        str | None, Option(help="Only the crossings that go forward, or backward.")
    ] = None,
    out: Table = "-",
    overwrite: Overwrite = False,
) -> None:
    """List the tracks, activities or crossings that answer a question, as CSV.

    Example: whenwhere find results/ --label person --zone 0,0.5,0.3,1 --between 02:00 04:00
    """
    whenwhere.find(**context.params, keep=False)
