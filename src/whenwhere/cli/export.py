"""`whenwhere export`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from whenwhere.errors import InputError


def export(
    model: Annotated[Path, Argument(help="A model folder.")],
    int8: Annotated[bool, Option("--int8", help="Quantise a detector to 8 bits.")] = False,
    calibrate: Annotated[
        Path | None, Option(metavar="SOURCE", help="Footage like that which the model will see.")
    ] = None,
) -> None:
    """Write a model's graphs from its weights, or quantise them.

    Example: whenwhere export yolov5n --int8 --calibrate door.mp4
    """
    if int8 != (calibrate is not None):
        raise InputError("--int8 and --calibrate SOURCE go together")
    if calibrate is None:
        from whenwhere.train.export import export_model

        export_model(model)
        return
    from whenwhere.train.quantize import quantize

    kept = quantize(model, calibrate)
    print(
        f"{model} now runs in 8 bits. With the float graph's {kept.boxes:,} boxes in {kept.frames} "
        f"frames as the truth, it loses {100 * (1 - kept.ap50):.1f} points of AP50 and "
        f"{100 * (1 - kept.ap):.1f} of AP 50:95.\n`whenwhere export {model}` goes back."
    )
