"""The names of classes in formats that only number them: a file of `number name` lines."""

import re
from pathlib import Path

from whenwhere.datasets.activity_draft import ActivityDraft
from whenwhere.datasets.annotations import ActivityLabels
from whenwhere.datasets.documents import read_lines
from whenwhere.datasets.formats import sidecar
from whenwhere.errors import InputError
from whenwhere.names import class_number


def read_class_list(labels: Path, draft: ActivityDraft, *others: str) -> dict[int, str]:
    """Declare those in `x.json.classes.txt` beside `x.json`, or else in the first of `others`."""
    paths = [sidecar(labels, "classes.txt"), *(labels.parent / name for name in others)]
    path, names = next(filter(Path.is_file, paths), None), {}
    for line in read_lines(path) if path else ():
        if not (row := re.fullmatch(r"(\d{1,9})[\s,;]+(.+)", line)):
            raise InputError(f'{path}: "{line:.60}" is not a number and a name')
        names[int(row[1])] = row[2]
    draft.class_ids |= names
    return names


def class_name(place: str, names: dict[int, str], number: int, unlisted: str = "{}") -> str:
    if names and number not in names:
        raise InputError(f"{place}: the list of classes has no number {number}")
    return names.get(number) or unlisted.format(number)


def write_class_list(labels: ActivityLabels, path: Path, first: int = 1) -> dict[str, int]:
    """Number the classes, keeping any numbers that they have. Names are listed in `path`."""
    own = {name: number for name in labels.classes if (number := class_number(name)) is not None}
    if len(set(own.values())) == len(labels.classes):
        return own
    numbers = {name: number for number, name in labels.class_ids.items()}
    if numbers.keys() != set(labels.classes):
        numbers = {name: number for number, name in enumerate(labels.classes, first)}
    path.write_text("".join(f"{number} {name}\n" for name, number in numbers.items()), "utf-8")
    return numbers
