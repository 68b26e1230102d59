"""Tables as spreadsheets and people save them. Every CSV-like format is read through here."""

import csv
import io
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from itertools import chain, dropwhile, islice
from pathlib import Path
from typing import Any, TextIO

import numpy as np

from whenwhere.datasets.cells import cell_text, doubtful_groups, number, to_cell
from whenwhere.datasets.documents import HEAD_CHARACTERS, read_text
from whenwhere.errors import InputError
from whenwhere.limits import MAX_ROWS
from whenwhere.names import folded
from whenwhere.records import Bools, Floats, Ints

SEPARATORS = ",;\t|"
MAX_TITLE_ROWS = 100
BLOCK_ROWS = 20_000
TOTALS = ("total", "totals", "grand total", "sum")  # How a spreadsheet's last row may start.


def write_table(stream: TextIO, rows: Iterable[Iterable[str | float | None]]) -> None:
    csv.writer(stream, lineterminator="\n").writerows(map(to_cell, row) for row in rows)


def save_table(path: Path, rows: Iterable[Iterable[str | float | None]]) -> None:
    with path.open("w", encoding="utf-8", newline="") as stream:
        write_table(stream, rows)


@dataclass(frozen=True)
class Table:
    """Cells by column name. A column that the file lacks reads as empty cells."""

    path: Path
    lines: Sequence[int]
    rows: Sequence[Sequence[str]]
    columns: dict[str, int]

    def each(self, *columns: Sequence[str] | np.ndarray) -> Iterator[tuple[Any, ...]]:
        """Each row's place, and its value in each of `columns`."""
        places = map(f"{self.path}, line ".__add__, map(str, self.lines))
        lists = (c.tolist() if isinstance(c, np.ndarray) else c for c in columns)
        return zip(places, *lists, strict=True)

    def places(self, rows: Ints) -> Callable[[int], str]:
        """Where each of these `rows` stands, by its number among them."""
        return lambda row: self.place(rows[row])

    def place(self, row: int) -> str:
        return f"{self.path}, line {self.lines[row]}"

    def filled(self, column: str) -> Bools:
        return np.fromiter(map(bool, map(str.strip, self._cells(column))), bool, len(self.lines))

    def texts(self, column: str) -> list[str]:
        return list(map(cache(cell_text), self._cells(column)))

    def numbers(self, column: str, blank: float | None = None) -> Floats:
        """Finite numbers, or times such as 1:02:03.5. An empty cell is `blank`, or else refused."""
        cells = self._cells(column)
        filled = np.fromiter(map(bool, cells), bool, len(cells))
        values = np.full(len(cells), np.nan if blank is None else blank, float)
        try:
            values[filled] = np.array(list(filter(None, cells)), float)
        except ValueError:
            filled = np.array([cell.strip() not in ("", "NA") for cell in cells])
            values[filled] = self._as_typed(column, np.flatnonzero(filled))
        self.refuse(column, ~np.isfinite(values) & (filled | (blank is None)), "is not a number")
        return values

    def integers(self, column: str, blank: int | None = None) -> Ints:
        values = self.numbers(column, blank)
        self.refuse(column, (values % 1 != 0) | (abs(values) > 2**53), "is not a whole number")
        return values.astype(np.int64)

    def refuse(self, column: str, wrong: Sequence[bool] | np.ndarray, cause: str) -> None:
        """Raise for the first row that is `wrong`, if there is one."""
        for row in np.flatnonzero(wrong)[:1]:
            cell = " ".join(self._cells(column)[row].split())
            fault = f'"{cell:.60}" {cause}' if cell else "is empty"
            raise InputError(f"{self.place(row)}: {column} {fault}")

    def _cells(self, column: str) -> Sequence[str]:
        if (index := self.columns.get(_key(column))) is None:
            return [""] * len(self.rows)
        return [row[index] if index < len(row) else "" for row in self.rows]

    def _as_typed(self, column: str, rows: Ints) -> list[float]:
        cells = [cell.strip().replace("\N{MINUS SIGN}", "-") for cell in self._cells(column)]
        doubtful = doubtful_groups(cells, chain.from_iterable(self.rows))
        cause = "may have a decimal or a thousands separator; save it without grouping, with dots"
        self.refuse(column, doubtful, cause)
        return [number(cells[row]) for row in rows]


def has_columns(text: str, *columns: str) -> bool:
    """Whether the start of a file holds a header with all of `columns`."""
    return not _header(text, columns)[2]


def read_table(path: Path, columns: Sequence[str]) -> Table:
    """A table whose header has at least `columns`, in any order, case and spacing."""
    text = _read(path)
    separator, header_line, missing = _header(text, columns)
    if missing:
        raise InputError(
            f"{path}: no column called {', '.join(missing)}; the header needs {','.join(columns)}"
        )
    rows = dropwhile(lambda row: row[0] < header_line, _rows(path, text, separator))
    header = next(rows)[1]
    names = [_key(cell) for cell in header]
    for name in {name for name in map(_key, columns) if names.count(name) > 1}:
        raise InputError(f"{path}, line {header_line}: two columns are called {name}")
    return _table(path, names, (row for row in rows if row[1] != header), min(len(columns), 2))


def read_blocks(path: Path) -> Iterator[Table]:
    """A table that we wrote, a part at a time, since its cells would fill the memory."""
    with path.open(encoding="utf-8-sig", errors="backslashreplace", newline="") as stream:
        rows = _rows(path, stream, ",")
        header = next(rows)[1]
        while block := list(islice(rows, BLOCK_ROWS)):
            yield _table(path, header, (row for row in block if row[1] != header))


def read_rows(path: Path, columns: Sequence[str]) -> Table:
    """A table with no header, whose columns we name. Rows may stop short, and titles come first."""
    rows = dropwhile(lambda row: np.isnan([*map(number, row[1])]).all(), split_rows(path))
    return _table(path, columns, rows)


def read_words(path: Path, columns: Sequence[str]) -> Table:
    """A table split at white space, which only its first column may hold."""
    rows = split_rows(path, "")
    rest = 1 - len(columns)
    return _table(path, columns, ((n, [" ".join(row[:rest]), *row[rest:]]) for n, row in rows))


def split_rows(path: Path, separators: str = SEPARATORS) -> Iterator[tuple[int, list[str]]]:
    """Line numbers and cells, split at the commonest of `separators`, or else at white space."""
    text = _read(path)
    # With decimal commas, there can be more commas than separators.
    found = [mark for mark in separators if mark in text[:HEAD_CHARACTERS]]
    if found:
        rows = _rows(path, text, max(found, key=lambda mark: (mark != ",", text.count(mark))))
    else:
        rows = ((line, row.split()) for line, row in enumerate(text.split("\n"), 1))
    return (row for row in rows if row[1] and not row[1][0].startswith("#"))


def _read(path: Path) -> str:
    if (text := read_text(path)).count("\n") > MAX_ROWS:
        raise InputError(f"{path}: is past the limit of {MAX_ROWS:,} lines")
    return text


def _key(name: str) -> str:
    """`Start (s)`, ` start ` and `START` name one column."""
    return re.sub(r"\((s|sec|seconds|px|pixels)\)|[\W_]", "", folded(name))


def _header(text: str, columns: Sequence[str]) -> tuple[str, int, list[str]]:
    """The separator and line that come nearest to a header, and the columns that it lacks."""
    best = (",", 0, list(columns))
    for separator in SEPARATORS:
        with suppress(InputError):
            rows = _rows(Path(), text[:HEAD_CHARACTERS], separator)
            for line, cells in islice(rows, MAX_TITLE_ROWS):
                names = set(map(_key, cells))
                missing = [column for column in columns if _key(column) not in names]
                if not missing:
                    return separator, line, missing
                if len(missing) < len(best[2]):
                    best = (separator, line, missing)
    return best


def _rows(path: Path, text: str | TextIO, separator: str) -> Iterator[tuple[int, list[str]]]:
    lines = io.StringIO(text) if isinstance(text, str) else text
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    try:
        for cells in reader:
            if any(map(str.strip, cells)):
                yield reader.line_num, cells
    except csv.Error as error:
        raise InputError(f"{path}, line {reader.line_num}: {error}") from None


def _table(
    path: Path, names: Sequence[str], rows: Iterable[tuple[int, list[str]]], fewest: int = 1
) -> Table:
    width, lines, kept = len(names), [], []
    for line, row in rows:
        if len(row) != width:
            if row[0].startswith("# "):
                continue
            if len(row) < fewest or any(map(str.strip, row[width:])):
                raise InputError(
                    f"{path}, line {line}: {len(row)} cells where {width} are expected; "
                    "remove any note, and put quotes around a cell that holds the separator"
                )
        lines.append(line)
        kept.append(tuple(map(sys.intern, row)))  # Most cells repeat.
    if kept and kept[-1][0].strip().lower() in TOTALS and "" in [*kept[-1], ""][:width]:
        del lines[-1], kept[-1]
    return Table(path, lines, kept, {name: index for index, name in enumerate(names)})
