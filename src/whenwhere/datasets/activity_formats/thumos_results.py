"""Detections as the THUMOS14 kit takes them: rows of `video start end class score`."""

import re
from pathlib import Path

from whenwhere.datasets.activity_draft import ActivityDraft
from whenwhere.datasets.annotations import ActivityLabels
from whenwhere.datasets.cells import number_text
from whenwhere.datasets.class_lists import read_class_list, write_class_list
from whenwhere.datasets.formats import sidecar
from whenwhere.datasets.output import Output
from whenwhere.datasets.table import read_words

SUFFIXES = (".txt",)
COLUMNS = ("video", "start", "end", "class", "score")


def recognises(path: Path, text: str) -> bool:
    row = r"\S([ \t]+-?[\d.,e-]+){2}[ \t]+\d+[ \t]+-?[\d.,e-]+[ \t]*$"
    return path.suffix.lower() in SUFFIXES and bool(re.search(row, text[:2000], re.MULTILINE))


def read(path: Path, draft: ActivityDraft) -> None:
    table = read_words(path, COLUMNS)
    # Without a list of their own, the numbers are left for the truth to explain.
    names = read_class_list(path, draft, "detclasslist.txt", "annotation/detclasslist.txt")
    numbers = map(table.numbers, ("start", "end", "score"))
    rows = table.each(table.texts("video"), table.integers("class"), *numbers)
    for place, video, kind, start, end, score in rows:
        label = names.get(kind, str(kind))
        draft.add(place, video.removesuffix(".mp4"), label, start, end, score, untidy=True)


def write(labels: ActivityLabels, out: Output) -> None:
    path = out.file("detections.txt")
    kinds = write_class_list(labels, sidecar(path, "classes.txt"))
    rows = (
        " ".join([s.video, *map(number_text, (s.start, s.end, kinds[s.label], s.score))]) + "\n"
        for s in labels.segments
    )
    path.write_text("".join(rows), "utf-8")
