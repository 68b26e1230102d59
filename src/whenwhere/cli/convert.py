"""`whenwhere convert`."""

from pathlib import Path
from typing import Annotated

import typer

FORMATS = (
    "Boxes: csv, coco, coco-vid, yolo, voc, imagenet-vid, mot, cvat, label-studio. "
    "Activities: csv, charades, thumos14, multithumos, tgm, activitynet, ava, mlb-youtube, "
    "elan, boris. A YOLOv5 checkpoint: model."
)


def convert(
    source: Annotated[Path, typer.Argument(metavar="IN", help="Labels, results or a YOLOv5 .pt.")],
    target: Annotated[Path, typer.Argument(metavar="OUT", help="A file, or a new folder.")],
    to: Annotated[str, typer.Option(metavar="FORMAT", help=FORMATS)],
    videos: Annotated[
        list[Path] | None, typer.Option(help="The footage, if it is not beside the labels.")
    ] = None,
) -> None:
    """Convert labels to another format, or a YOLOv5 checkpoint to a model folder.

    Example: whenwhere convert door.jsonl to-correct --to cvat
    """
    if to.lower() == "model":
        from whenwhere.train.yolov5 import import_yolov5

        import_yolov5(source, target)
    else:
        from whenwhere.pipeline import conversion

        conversion.convert(source, target, to, videos or ())
