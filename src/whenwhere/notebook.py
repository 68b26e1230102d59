"""Results for pandas, for supervision, and as a picture in a notebook."""

from collections.abc import Iterable, Sequence
from contextlib import closing, suppress
from dataclasses import asdict, dataclass, field, is_dataclass
from pathlib import Path
from typing import TYPE_CHECKING

import cv2
import numpy as np

from whenwhere.errors import IncompleteError, InputError
from whenwhere.names import listing
from whenwhere.records import Event, Frame, Pixels, Segment
from whenwhere.results.counts import Count
from whenwhere.results.tables import COLUMNS, as_line, table_rows
from whenwhere.video.drawing import draw
from whenwhere.video.reader import read_frames

if TYPE_CHECKING:
    import pandas
    import supervision

Result = Frame | Segment | Event | Count


def to_pandas(results: Iterable[Result] | Result) -> "pandas.DataFrame":
    """A data frame with a row for each box, activity or track, and the columns of its CSV file."""
    import pandas

    rows = []
    for result in results if isinstance(results, Iterable) else [results]:
        if not is_dataclass(result):
            raise InputError(
                f"`results` must be frames, segments or events, not {type(result).__name__}; "
                "for saved results, pass what whenwhere.find returns"
            )
        if isinstance(result, Frame):
            rows += [dict(zip(COLUMNS, row, strict=True)) for row in table_rows(as_line(result))]
        else:
            rows.append(asdict(result) if isinstance(result, Event) else result.row())
    table = pandas.DataFrame(rows, columns=None if rows else [*Segment("", "", 0, 0).row()])
    return table.astype({"track": "Int64"}) if "track" in table else table


def to_supervision(frame: Frame, labels: Sequence[str]) -> "supervision.Detections":
    """Convert a frame to `supervision.Detections`.

    A class's id is its position in `labels`, such as a model's. A box with no track has the id -1.
    """
    import supervision

    objects = _checked(frame).objects
    if strangers := sorted(set(objects.labels.tolist()) - set(labels)):
        raise InputError(f"`labels` lacks {listing(strangers)}, which the frame holds")
    return supervision.Detections(
        xyxy=objects.boxes.copy(),
        confidence=objects.scores.copy(),
        class_id=np.array([labels.index(label) for label in objects.labels], int),
        tracker_id=objects.tracks.copy(),
        data={"class_name": objects.labels.copy()},
    )


@dataclass(frozen=True, eq=False)
class Annotated:
    """Pixels, which a notebook shows as a picture."""

    rgb: Pixels = field(repr=False)

    def _repr_png_(self) -> bytes:
        return cv2.imencode(".png", self.rgb[..., ::-1])[1].tobytes()


def show(frame: Frame, rgb: Pixels | None = None) -> Annotated:
    """A picture of a frame with its boxes. Without `rgb`, the pixels are read from its file."""
    _checked(frame)
    if rgb is None and Path(frame.source).is_file():
        with closing(read_frames(Path(frame.source))) as images, suppress(IncompleteError):
            rgb = next((each.rgb() for each in images if each.index == frame.index), None)
    if rgb is None:
        raise InputError(f"{frame.source}: no file holds frame {frame.index}; pass its pixels too")
    return Annotated(draw(rgb, frame.objects))


def _checked(frame: object) -> Frame:
    if not isinstance(frame, Frame):
        raise InputError(f"`frame` must be one Frame that detect gave, not {type(frame).__name__}")
    return frame
