"""Text and numbers in a spreadsheet's cells."""

import math
import re
from collections.abc import Iterable
from unicodedata import normalize

_FORMULA = re.compile(r"'*[=+\-@\t\r]")
_CLOCK = re.compile(r"(?:(\d{1,6}):)?(\d{1,6}):([0-5]\d(?:[.,]\d+)?)")
_DECIMAL_COMMA = re.compile(r"[-+]?\d*,\d+([eE][-+]?\d+)?")
_GROUPED_DECIMAL = re.compile(r"[-+]?\d{1,3}([.,\s])\d{3}(?!\1)[.,]\d+")
_GROUPED = re.compile(r"[-+]?[1-9]\d{0,2}([.,])\d{3}")


def to_cell(value: str | float | None) -> str:
    """Text stands behind an apostrophe if a spreadsheet would run it. `cell_text` undoes that."""
    if isinstance(value, str):
        return f"'{value}" if _FORMULA.match(value) else value
    return "" if value is None else number_text(value)


def cell_text(cell: str) -> str:
    cell = normalize("NFC", cell.strip())
    return cell[1:] if cell[:1] == "'" and _FORMULA.match(cell, 1) else cell


def number_text(value: float) -> str:
    """Twelve digits: more than any label has, and without the noise of float arithmetic."""
    return f"{round(value, 9) + 0:.12g}"


def number(cell: str) -> float:
    """A number with a decimal point or comma, or a time such as 1:02:03.5. Anything else is NaN."""
    if grouped := _GROUPED_DECIMAL.fullmatch(cell):
        cell = cell.replace(grouped[1], "")
    cell = cell.replace(",", ".")
    if clock := _CLOCK.fullmatch(cell):
        return 3600 * int(clock[1] or 0) + 60 * int(clock[2]) + float(clock[3])
    try:
        return float(cell)
    except ValueError:
        return math.nan


def doubtful_groups(cells: list[str], others: Iterable[str]) -> list[bool]:
    """Which `cells` may be thousands. 1,234 is a decimal only if another, such as 0,5, is too."""
    if not any(map(_DECIMAL_COMMA.fullmatch, cells)):
        return []
    decimals = filter(_DECIMAL_COMMA.fullmatch, map(str.strip, others))
    grouping = "," if all(map(_GROUPED.fullmatch, decimals)) else "."
    return [match is not None and match[1] == grouping for match in map(_GROUPED.fullmatch, cells)]
