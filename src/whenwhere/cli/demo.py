"""`whenwhere demo`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from whenwhere.cli.batch import showing_progress
from whenwhere.cli.detect import Model
from whenwhere.errors import ErrorCollector


def demo(
    video: Annotated[Path | None, Argument(help="By default, a short sample.")] = None,
    out: Annotated[Path, Option(help="The folder for the results.")] = Path("whenwhere-demo"),
    model: Model = None,
) -> None:
    """Find people, vehicles, pets, weapons and more in a video, and write a report to look at.

    Example: whenwhere demo door.mp4 --out demo/
    """
    from whenwhere.api.demo import demo_files, run_demo
    from whenwhere.report.demo import sample_video

    video = video or sample_video()
    with ErrorCollector() as errors:
        with errors.held(), showing_progress() as progress:
            run_demo(video, out, model, progress)
        for kind, path in demo_files(video, out).items():
            print(f"{kind + ':':17}{path}")
