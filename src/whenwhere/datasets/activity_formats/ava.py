"""AVA: a row for each person and action at key frames a second apart.

A key frame stands for the second around it. Segments tell when anyone acts, and actors tell who.
"""

import math
import re
from collections import defaultdict
from itertools import groupby
from operator import itemgetter
from pathlib import Path

import numpy as np

from whenwhere.datasets.activity_draft import ActivityDraft
from whenwhere.datasets.actors import Actors
from whenwhere.datasets.annotations import ActivityLabels
from whenwhere.datasets.class_lists import class_name, read_class_list, write_class_list
from whenwhere.datasets.formats import sidecar
from whenwhere.datasets.output import Output
from whenwhere.datasets.table import read_rows, save_table
from whenwhere.errors import InputError

SUFFIXES = (".csv", ".tsv")
COLUMNS = ("video", "timestamp", "x1", "y1", "x2", "y2", "action", "person")
MAX_KEY_FRAMES = 1_000_000

_SHARE = r"([01]([.,]\d*)?|\d[.,\d]{0,20}[eE][-+]?\d+)"
_ROW = re.compile(rf'([,;\t|])[ "]*\d+(\.0*)?"? *(\1[ "]*{_SHARE}"? *){{4}}\1[ "]*\d+')


def recognises(path: Path, text: str) -> bool:
    return bool(_ROW.search(text))


def read(path: Path, draft: ActivityDraft) -> None:
    table, names = read_rows(path, COLUMNS), read_class_list(path, draft)
    actions, last = table.integers("action", -1), table.numbers("person", 1)
    table.refuse("action", table.filled("x1") & (actions < 0), "is not an action's number")
    # The last column is a person's id in the truth, and a score in predictions.
    scores = last if (last % 1).any() else np.ones(len(last))
    seen: dict[str, set[int]] = defaultdict(set)
    best: dict[tuple[str, str], dict[int, float]] = defaultdict(dict)
    acts: dict[str, dict[int, str]] = defaultdict(dict)
    stamps = table.integers("timestamp")
    rows = table.each(table.texts("video"), stamps, actions, scores)
    for row, (place, video, time, action, score) in enumerate(rows):
        if video not in seen:
            draft.video(place, video, split=path.stem)
        seen[video].add(time)
        if action >= 0:
            acts[video][row] = label = class_name(place, names, action)
            times = best[video, label]
            times[time] = max(score, times.get(time, score))
    boxes = np.stack([table.numbers(side, 0) for side in COLUMNS[2:6]], axis=1)
    # Where every box is the whole frame, as in what `write` makes, no one is named.
    for video in seen if (boxes[actions >= 0] != (0, 0, 1, 1)).any() else ():
        own, labels = list(acts[video]), [label.strip() for label in acts[video].values()]
        actors = Actors.of(stamps[own].astype(float), boxes[own], labels, scores[own])
        draft.videos[video].actors.append(actors)
    for (video, label), times in best.items():
        # Within a run of seconds, a key frame's time less its rank stays the same.
        keyed = [((time - rank, times[time]), time) for rank, time in enumerate(sorted(times))]
        for (_, score), group in groupby(keyed, itemgetter(0)):
            run = [time for _, time in group]
            draft.add(str(path), video, label, max(run[0] - 0.5, 0), run[-1] + 0.5, score)
    # Only a quarter of an hour of each film was labelled.
    for video, keys in seen.items():
        before = [(0.0, min(keys) - 0.5)] if min(keys) > 0 else []
        draft.videos[video].ambiguous += [*before, (max(keys) + 0.5, math.inf)]


def write(labels: ActivityLabels, out: Output) -> None:
    path = out.file("ava.csv")
    kinds = write_class_list(labels, sidecar(path, "classes.txt"))
    rows: list[tuple[str | float, ...]] = []
    scored = labels.scored
    for video, timeline in labels.videos.items():
        if timeline.end > MAX_KEY_FRAMES:
            raise InputError(f'"{video}" is past the limit of {MAX_KEY_FRAMES:,} s for this format')
        times = np.arange(max(math.ceil(timeline.end), 1))
        busy: dict[int, list[tuple[int, float]]] = defaultdict(list)
        for s in timeline.segments:
            for time in range(math.ceil(s.start), math.ceil(s.end)):
                busy[time].append((kinds[s.label], s.score if scored else 0))
        for time in times[timeline.known(times.astype(float))].tolist():
            key = (video, f"{time:04}")
            rows += [(*key, 0, 0, 1, 1, *action) for action in busy[time]] or [key]
    save_table(path, rows)
