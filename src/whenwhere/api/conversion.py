"""`convert` and `export`."""

from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING

from whenwhere.arguments import Location, Locations, paths
from whenwhere.errors import InputError
from whenwhere.gate import Origin, gated_folder
from whenwhere.models.folder import editable

if TYPE_CHECKING:
    from whenwhere.api.model import AnyModel
    from whenwhere.train.quantize import Agreement


def convert(
    source: Location,
    target: Location,
    to: str,
    *,
    videos: Locations = (),
    frame_rate: float | None = None,
    overwrite: bool = False,
) -> Path:
    """Convert labels or results to the format `to`, or a YOLOv5 checkpoint to a "model".

    A `target` with a suffix such as `.json` is one file. Any other is a folder, which also gets the
    footage. Give `videos` if the footage is not beside the labels. `frame_rate` is the rate of
    Label Studio's timelines, if it differs from the video's. `overwrite` allows replacing files
    that were not converted from this `source`.
    """
    if to.lower() == "model":
        from whenwhere.train.yolov5 import import_yolov5

        origin = Origin("convert", inputs=[Path(source)])
        with gated_folder(Path(target), origin, overwrite) as folder:
            import_yolov5(Path(source), folder)
    else:
        from whenwhere.datasets.conversion import convert_labels

        convert_labels(Path(source), Path(target), to, paths(videos), frame_rate, overwrite)
    return Path(target)


def export(
    model: "AnyModel",
    out: Location | None = None,
    *,
    int8: bool = False,
    calibrate: Location | None = None,
    overwrite: bool = False,
) -> "Agreement | None":
    """Rebuild a model's graphs from its weights, in its own folder or in a copy at `out`.

    With `int8`, a detector is quantised on the footage in `calibrate`, and the result says how well
    it agrees with the original. `overwrite` allows `out` to be a folder that holds other files.
    """
    from whenwhere.api.model import load

    if int8 != (calibrate is not None):
        raise InputError("`int8` and `calibrate` go together")
    own = load(model).folder
    origin = Origin("export", inputs=[own])
    with (
        gated_folder(Path(out), origin, overwrite) if out else nullcontext() as copy,
        editable(own, copy) as folder,
    ):
        if calibrate:
            from whenwhere.train.quantize import quantize

            return quantize(folder, Path(calibrate))
        from whenwhere.train.export import export_model

        export_model(folder)
        return None
