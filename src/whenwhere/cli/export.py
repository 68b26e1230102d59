"""`whenwhere export`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import whenwhere
from whenwhere.cli.options import Overwrite


def export(
    model: Annotated[str, Argument(help="A model folder, default, or hf://owner/name.")],
    out: Annotated[
        Path | None, Option(help="A new folder for the result. Without it, the model is changed.")
    ] = None,
    int8: Annotated[bool, Option("--int8", help="Quantise a detector to 8 bits.")] = False,
    calibrate: Annotated[
        Path | None, Option(metavar="SOURCE", help="Typical footage, to calibrate --int8 on.")
    ] = None,
    overwrite: Overwrite = False,
) -> None:
    """Write a model's graphs from its weights, or quantise them.

    Example: whenwhere export default --out small/ --int8 --calibrate door.mp4
    """
    if kept := whenwhere.export(model, out, int8=int8, calibrate=calibrate, overwrite=overwrite):
        folder, ap50, ap = out or model, 100 * (1 - kept.ap50), 100 * (1 - kept.ap)
        print(
            f"{folder} now runs in 8 bits. With the float graph's {kept.boxes:,} boxes in "
            f"{kept.frames} frames as the truth, it loses {ap50:.1f} points of AP50 "
            f"and {ap:.1f} of AP 50:95.\n`whenwhere export {folder}` goes back."
        )
