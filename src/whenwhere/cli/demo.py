"""`whenwhere demo`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from whenwhere.cli.batch import showing_progress
from whenwhere.cli.detect import Model
from whenwhere.cli.options import Overwrite
from whenwhere.cli.printing import show


def demo(
    video: Annotated[Path | None, Argument(help="A video. By default, a short sample.")] = None,
    out: Annotated[Path, Option(help="The folder for the results.")] = Path("whenwhere-demo"),
    model: Model = None,
    overwrite: Overwrite = False,
) -> None:
    """Find people, vehicles, pets, weapons and more in a video, and write a report to look at.

    Example: whenwhere demo door.mp4 --out demo/
    """
    from whenwhere.api.demo import run_demo

    def run() -> tuple[Path, ...]:
        with showing_progress() as progress:
            return run_demo(video, out, model, progress, overwrite)

    show(run, _print_files)


def _print_files(files: tuple[Path, ...]) -> None:
    for kind, path in zip(("Annotated video:", "Table:", "Report:"), files, strict=True):
        print(f"{kind:17}{path}")
