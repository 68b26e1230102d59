"""`whenwhere convert`."""

from pathlib import Path
from typing import Annotated

import typer

import whenwhere
from whenwhere.cli.options import Overwrite

FORMATS = (
    "Boxes: csv, coco, coco-vid, yolo, voc, imagenet-vid, mot, cvat, label-studio. "
    "Activities: csv, charades, thumos14, multithumos, tgm, activitynet, ava, mlb-youtube, "
    "elan, boris. A YOLOv5 checkpoint: model."
)


def convert(
    source: Annotated[Path, typer.Argument(metavar="IN", help="Labels, results or a YOLOv5 .pt.")],
    target: Annotated[Path, typer.Argument(metavar="OUT", help="A file, or a folder.")],
    to: Annotated[str, typer.Option(metavar="FORMAT", help=FORMATS)],
    videos: Annotated[
        list[Path] | None, typer.Option(help="The footage, if it is not beside the labels.")
    ] = None,
    frame_rate: Annotated[
        float | None, typer.Option(help="Label Studio's frame rate, if it is not the video's.")
    ] = None,
    overwrite: Overwrite = False,
) -> None:
    """Convert labels to another format, or a YOLOv5 checkpoint to a model folder.

    Example: whenwhere convert door.jsonl to-correct --to cvat
    """
    whenwhere.convert(
        source, target, to, videos=videos or (), frame_rate=frame_rate, overwrite=overwrite
    )
