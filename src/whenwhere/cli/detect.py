"""`whenwhere detect`."""

import sys
from typing import Annotated

from typer import Argument, Context, Option

import whenwhere
from whenwhere.cli.batch import Cluster, Count, showing_progress
from whenwhere.cli.find import StartTime
from whenwhere.cli.options import Overwrite

Model = Annotated[
    str | None, Option(help="default, fast, a model folder, a YOLO .onnx file, or hf://owner/name.")
]
Prompt = Annotated[
    list[str] | None,
    Option(help="Describe what to find, such as 'a forklift'. May be repeated."),
]
Label = Annotated[
    list[str] | None,
    Option(help="Keep only this class, and look harder for it. May be repeated."),
]
MinScore = Annotated[
    float | None, Option(help="The lowest score to report. By default, each class's threshold.")
]
Size = Annotated[int | None, Option(help="The longer side of the network's input, in pixels.")]


def detect(
    context: Context,
    sources: Annotated[
        list[str], Argument(metavar="SOURCE...", help="Videos, images, folders or stream URLs.")
    ],
    model: Model = None,
    out: Annotated[
        list[str] | None,
        Option(help="A .jsonl, .json, .csv or .mp4 file, or a folder. May be repeated."),
    ] = None,
    label: Label = None,
    prompt: Prompt = None,
    every_frame: Annotated[
        bool, Option("--every-frame", help="Run the network on every frame.")
    ] = False,
    min_score: MinScore = None,
    size: Size = None,
    between: Annotated[
        tuple[str, str] | None,
        Option(metavar="FROM TO", help="Analyse only these seconds, times of day or dates."),
    ] = None,
    start_time: StartTime = None,
    annotate: Annotated[
        bool, Option(help="Put a copy of each source, with its boxes drawn, in an --out folder.")
    ] = True,
    overwrite: Overwrite = False,
    workers: Count = None,
    cluster: Cluster = None,
) -> None:
    """Find and track objects.

    Example: whenwhere detect door.mp4 --out door.csv --out boxes.mp4
    """
    with showing_progress(bar=bool(out) or not sys.stdout.isatty()) as progress:
        context.params["out"] = out or "-"
        whenwhere.detect(**context.params, progress=progress)
