"""The names of classes in formats that only number them: a file of `number name` lines."""

import re
from pathlib import Path

from whenwhere.datasets.documents import read_lines
from whenwhere.datasets.formats import sidecar
from whenwhere.datasets.timelines import ActivityLabels
from whenwhere.errors import InputError
from whenwhere.names import class_number


def read_class_list(labels: Path, *others: str) -> dict[int, str]:
    """From `x.json.classes.txt` beside `x.json`, or else from the first of `others` beside it."""
    for path in (sidecar(labels, "classes.txt"), *(labels.parent / name for name in others)):
        if path.is_file():
            rows = {line: re.fullmatch(r"(\d{1,9})[\s,;]+(.+)", line) for line in read_lines(path)}
            for line in (line for line, row in rows.items() if not row):
                raise InputError(f'{path}: "{line:.60}" is not a number and a name')
            return {int(row[1]): row[2] for row in rows.values() if row}
    return {}


def class_name(place: str, names: dict[int, str], number: int, unlisted: str = "{}") -> str:
    if names and number not in names:
        raise InputError(f"{place}: the list of classes has no number {number}")
    return names.get(number) or unlisted.format(number)


def write_class_list(labels: ActivityLabels, path: Path, first: int) -> dict[str, int]:
    """Number the classes, keeping any numbers that they have. Names are listed in `path`."""
    own = {name: number for name in labels.classes if (number := class_number(name)) is not None}
    if len(set(own.values())) == len(labels.classes):
        return own
    numbers = {name: number for number, name in labels.class_ids.items()}
    if numbers.keys() != set(labels.classes):
        numbers = {name: number for number, name in enumerate(labels.classes, first)}
    path.write_text("".join(f"{number} {name}\n" for name, number in numbers.items()), "utf-8")
    return numbers
