"""`whenwhere report`."""

from pathlib import Path
from typing import Annotated

from typer import Option

from whenwhere.cli.batch import showing_progress
from whenwhere.cli.find import Results, StartTime, Videos


def report(
    results: Results,
    out: Annotated[Path, Option(help="The .html file to write.")],
    truth: Annotated[
        list[Path] | None,
        Option(help="Labels of boxes or activities, to compare with. May be repeated."),
    ] = None,
    videos: Videos = None,
    start_time: StartTime = None,
) -> None:
    """Write a page that plays the video beside its results, and needs no network.

    Example: whenwhere report door.jsonl segments.csv scores.npz --out door.html
    """
    from whenwhere.report.page import write_report

    with showing_progress() as progress:
        write_report(
            results,
            out,
            truth=truth or (),
            videos=videos or (),
            start_time=start_time,
            progress=progress,
        )
