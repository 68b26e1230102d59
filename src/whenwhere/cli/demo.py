"""`whenwhere demo`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from whenwhere.cli.archives import working
from whenwhere.cli.detect import Model
from whenwhere.errors import Faults


def demo(
    video: Annotated[Path | None, Argument(help="By default, a short sample.")] = None,
    out: Annotated[Path, Option(help="The folder for the results.")] = Path("whenwhere-demo"),
    model: Model = None,
) -> None:
    """Find people, vehicles, pets, weapons and more in a video, and write a report to look at.

    Example: whenwhere demo door.mp4 --out demo/
    """
    from whenwhere.report.demo import demo_files, run_demo, sample_video

    video = video or sample_video()
    with Faults() as faults:
        with faults.held(), working(None, None) as crew:
            run_demo(video, out, model, crew)
        for kind, path in demo_files(video, out).items():
            print(f"{kind + ':':17}{path}")
