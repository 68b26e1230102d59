"""The folder that `train` reads: tables that are made anew from the marks, beside the footage."""

import io
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

from whenwhere.datasets.table import write_table
from whenwhere.errors import InputError
from whenwhere.files import atomic_text, stamp
from whenwhere.review import tables
from whenwhere.review.footage import Video
from whenwhere.review.marks import Mark
from whenwhere.review.tables import Row

BOXES, SEGMENTS = "boxes.csv", "segments.csv"

Rows = Callable[[Video, Sequence[Mark], Sequence[str]], Iterator[Row]]


class DataSet:
    def __init__(self, folder: Path) -> None:
        self._boxes = _Table(folder / BOXES, tables.BOX_COLUMNS, tables.box_rows)
        self._segments = _Table(folder / SEGMENTS, tables.SEGMENT_COLUMNS, tables.segment_rows)

    def check(self) -> None:
        """Raise if writing would replace someone's edits."""
        self._boxes.check()
        self._segments.check()

    def write(self, videos: Sequence[tuple[Video, list[Mark]]]) -> None:
        """A class is one of the data set's once something of it is accepted."""
        accepted = [mark for _, marks in videos for mark in marks if mark.state == "accepted"]
        self._boxes.write(videos, sorted({mark.label for mark in accepted if mark.is_track}))
        self._segments.write(videos, sorted({mark.label for mark in accepted if not mark.is_track}))


class _Table:
    """Each video's rows are kept as text, since an action changes those of only one."""

    def __init__(self, path: Path, columns: Row, rows: Rows) -> None:
        self._path, self._header, self._rows = path, _text([columns]), rows
        self._parts: dict[object, str] | None = None
        self._stamp = self._stamp_now()

    def write(self, videos: Sequence[tuple[Video, list[Mark]]], classes: list[str]) -> None:
        self.check()
        known, parts = self._parts or {}, dict[object, str]()
        for video, marks in videos if classes else ():
            key = video.name, *classes, *marks
            parts[key] = known[key] if key in known else _text(self._rows(video, marks, classes))
        if not classes:
            self._path.unlink(missing_ok=True)
        elif parts != self._parts or not self._path.exists():
            with atomic_text(self._path) as stream:
                stream.writelines([self._header, *parts.values()])
        self._parts, self._stamp = parts, self._stamp_now()

    def check(self) -> None:
        if self._stamp_now() not in (self._stamp, None):
            raise InputError(f"{self._path}: was changed elsewhere; move it away to go on")

    def _stamp_now(self) -> str | None:
        return stamp(self._path) if self._path.exists() else None


def _text(rows: Iterable[Row]) -> str:
    write_table(stream := io.StringIO(), rows)
    return stream.getvalue()
