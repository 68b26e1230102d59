"""THUMOS14 and MultiTHUMOS: a file of `video start end` rows for each class.

THUMOS14 adds `_val` or `_test` to the file's name, and keeps `Ambiguous` spans apart.
"""

import re
from collections import defaultdict
from pathlib import Path

from whenwhere.datasets.activity_draft import ActivityDraft
from whenwhere.datasets.activity_formats import thumos_results
from whenwhere.datasets.annotations import ActivityLabels
from whenwhere.datasets.cells import number_text
from whenwhere.datasets.class_lists import read_class_list, write_class_list
from whenwhere.datasets.output import Output
from whenwhere.datasets.table import read_words
from whenwhere.errors import InputError

SUFFIXES = (".txt",)
AMBIGUOUS = "Ambiguous"


def recognises(path: Path, text: str) -> bool:
    row = re.search(r"^[^\s#].*([ \t]+-?[\d.,]+){2}[ \t]*$", text[:2000], re.MULTILINE)
    results = thumos_results.recognises(path, text)
    return path.suffix.lower() in SUFFIXES and bool(row) and not results


def read(path: Path, draft: ActivityDraft) -> None:
    label = re.sub(r"_(val|test)$", "", path.stem)
    subset = path.stem[len(label) :]
    if not draft.class_ids:
        read_class_list(path, draft, "detclasslist.txt", "class_list.txt", "../class_list.txt")
    table = read_words(path, ("video", "start", "end"))
    rows = table.each(table.texts("video"), table.numbers("start"), table.numbers("end"))
    for place, video, start, end in rows:
        # These benchmarks train on the videos that they call validation.
        official = re.fullmatch(r"video_(validation|test)_\d+", video)
        split = re.sub("validation|val", "train", official[1] if official else subset)
        timeline = draft.video(place, video, split=split)
        if label == AMBIGUOUS:
            timeline.ambiguous.append((start, end))
        else:
            draft.add(place, video, label, start, end, untidy=True)


def write(labels: ActivityLabels, out: Output, subsets: bool = True) -> None:
    if subsets and labels.scored:
        thumos_results.write(labels, out)
        return
    for label in (label for label in labels.classes if re.search(r"[/\\:\0]|^\.", label)):
        raise InputError(f'this format names a file after each class, so none can be "{label}"')
    files: dict[str, list[str]] = defaultdict(list)
    for video, timeline in labels.videos.items():
        subset = "" if not subsets else "_val" if timeline.split in ("train", "val") else "_test"
        spans = [(s.label, s.start, s.end) for s in timeline.segments]
        for start, end in timeline.ambiguous if subsets else ():
            spans.append((AMBIGUOUS, start, min(end, timeline.end)))
        for label, start, end in spans:
            files[label + subset].append(f"{video} {number_text(start)} {number_text(end)}\n")
    # The kit wants a file for every class, even an empty one.
    for subset in {name[name.rindex("_") :] for name in files} if subsets else ():
        for label in (*labels.classes, AMBIGUOUS):
            files.setdefault(label + subset, [])
    for name, rows in files.items():
        out.file(f"{name}.txt").write_text("".join(rows), "utf-8")
    write_class_list(labels, out.file("detclasslist.txt" if subsets else "class_list.txt"))
