"""Charades: a CSV whose `actions` column joins `cNNN start end` entries with semicolons."""

import math
from pathlib import Path

from whenwhere.datasets.activity_draft import ActivityDraft
from whenwhere.datasets.annotations import ActivityLabels
from whenwhere.datasets.cells import number, number_text
from whenwhere.datasets.class_lists import class_name, read_class_list, write_class_list
from whenwhere.datasets.formats import sidecar
from whenwhere.datasets.output import Output
from whenwhere.datasets.table import has_columns, read_table, save_table
from whenwhere.errors import InputError
from whenwhere.names import class_number

SUFFIXES = (".csv", ".tsv")
COLUMNS = ("id", "actions", "length")


def recognises(path: Path, text: str) -> bool:
    return has_columns(text, "id", "actions")


def read(path: Path, draft: ActivityDraft) -> None:
    table, names = read_table(path, COLUMNS), read_class_list(path, draft)
    rows = table.each(table.texts("id"), table.texts("actions"), table.numbers("length"))
    for place, video, actions, length in rows:
        draft.video(place, video, length, path.stem)
        for action in filter(str.strip, actions.split(";")):
            code, *times = action.split()
            kind, span = class_number(code), [number(time) for time in times]
            if kind is None or len(span) != 2 or not all(map(math.isfinite, span)):
                raise InputError(f'{place}: the action "{action:.60}" is not like "c092 11.9 21.2"')
            label = class_name(place, names, kind, "c{:03}")
            draft.add(place, video, label, span[0], span[1], untidy=True)


def write(labels: ActivityLabels, out: Output) -> None:
    path = out.file("charades.csv")
    kinds = write_class_list(labels, sidecar(path, "classes.txt"), first=0)
    rows: list[tuple[str | float, ...]] = [COLUMNS]
    for video, timeline in labels.videos.items():
        actions = (
            f"c{kinds[s.label]:03} {number_text(s.start)} {number_text(s.end)}"
            for s in timeline.segments
        )
        rows.append((video, ";".join(actions), timeline.end))
    save_table(path, rows)
