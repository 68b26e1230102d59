"""`whenwhere detect`."""

import signal
import sys
from typing import Annotated

from typer import Argument, Option

import whenwhere


def detect(
    sources: Annotated[
        list[str], Argument(metavar="SOURCE...", help="Videos, images, folders or stream URLs.")
    ],
    model: Annotated[str | None, Option(help="A model folder, or hf://owner/name.")] = None,
    out: Annotated[
        list[str] | None,
        Option(help="A .jsonl, .json, .csv or .mp4 file, or a folder. May be repeated."),
    ] = None,
    every_frame: Annotated[
        bool, Option("--every-frame", help="Run the network on every frame.")
    ] = False,
    min_score: Annotated[
        float | None, Option(help="Leave out boxes below this; by default the model's own.")
    ] = None,
    size: Annotated[int | None, Option(help="The longer side of the network's input.")] = None,
) -> None:
    """Find and track objects.

    Example: whenwhere detect door.mp4 --model yolov5n --out door.csv --out boxes.mp4
    """
    from rich.console import Console
    from rich.progress import Progress, TextColumn, TimeElapsedColumn

    from whenwhere.report.outputs import save_detections

    signal.signal(signal.SIGTERM, signal.default_int_handler)
    loaded = whenwhere.load(model)
    detector = loaded.detector(min_score=min_score, every_frame=every_frame, size=size)
    status = TextColumn("{task.description}, {task.completed} frames in", markup=False)
    # Results on standard output are their own sign of progress.
    hidden = not (out and sys.stderr.isatty())
    with Progress(status, TimeElapsedColumn(), console=Console(stderr=True), disable=hidden) as bar:
        task = bar.add_task("Opening", total=None)
        save_detections(
            detector,
            sources,
            out or [],
            lambda frame: bar.update(
                task, advance=1, description=f"{frame.video} at {frame.time:.0f} s"
            ),
        )
