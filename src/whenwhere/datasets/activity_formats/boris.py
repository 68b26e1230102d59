"""BORIS's exports: aggregated, a row to each event, or tabular, a row to each start and stop."""

import logging
import math
import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import compress, count
from pathlib import Path

import numpy as np

from whenwhere.datasets.activity_draft import ActivityDraft
from whenwhere.datasets.annotations import ActivityLabels
from whenwhere.datasets.cells import number
from whenwhere.datasets.documents import head
from whenwhere.datasets.output import Output
from whenwhere.datasets.table import Table, has_columns, read_table, save_table
from whenwhere.errors import InputError
from whenwhere.names import split_suffix

log = logging.getLogger(__name__)

SUFFIXES = (".csv", ".tsv")


def recognises(path: Path, text: str) -> bool:
    return has_columns(text, "Behavior", "Subject") or has_columns(text, "Behavior", "Start")


def read(path: Path, draft: ActivityDraft) -> None:
    aggregated = not has_columns(head(path), "Behavior", "Time")
    times = ("Start (s)", "Stop (s)") if aggregated else ("Time",)
    table = read_table(path, ("Behavior", *times))
    observations = [name or path.stem for name in table.texts("Observation id")]
    files: dict[str, set[str]] = defaultdict(set)
    for column in ("Media file name", "Media file", "Media file path"):
        for observation, file in zip(observations, table.texts(column), strict=True):
            files[observation].update([file] if file not in ("", "NA", "Not found") else [])
    sources = zip(table.texts("Source"), table.texts("Media duration (s)"), strict=True)
    playlists = {
        name: _playlist(path, name, files[name], *source)
        for name, source in dict(zip(observations, sources, strict=True)).items()
    }
    # BORIS adds the offset to the player's time. Version 7 states it above the header.
    above = re.search(r'^"?Time offset \(s\)"?[,;\t|] *"?(-?\d+([.,]\d+)?)', head(path), re.M)
    offsets = table.numbers("Time offset (s)", number(above[1]) if above else 0).tolist()
    stated = dict(compress(zip(observations, offsets, strict=True), offsets))
    other = [stated.get(name, 0) != own for name, own in zip(observations, offsets, strict=True)]
    table.refuse("Time offset (s)", other, "is not that of the observation's other rows")

    labels = table.texts("Behavior")
    for row, start, end in _aggregated(table) if aggregated else _tabular(table, observations):
        place, playlist = table.place(row), playlists[observations[row]]
        start, end = round(start - offsets[row], 6), round(end - offsets[row], 6)
        # Times run on through an observation's files, so an event may lie in several.
        for index, (video, length) in enumerate(playlist):
            last = index + 1 == len(playlist)
            draft.video(place, video, length)
            if last or start < length:
                draft.add(place, video, labels[row], start, end if last else min(end, length))
                if last or end <= length:
                    break
            start, end = max(start - length, 0), end - length


def _playlist(
    path: Path, observation: str, files: set[str], source: str, durations: str
) -> list[tuple[str, float]]:
    """The first player's videos and their lengths; 0 where that is unknown."""
    names = re.sub(r"^player\s#1:", "", source.partition("|")[0]).split(";")
    lengths = [number(text) for text in durations.partition("|")[0].split(";")]
    if not (source and len(names) == len(lengths) and all(map(math.isfinite, lengths))):
        names, lengths = list(files), [0]
    if len(names) == len(lengths):
        names = [split_suffix(name.strip())[0] for name in names]
        # The files' folders are those of another computer.
        names = [n.rpartition("/")[2] if n[:1] in "/." or ":" in n else n for n in names]
        return list(zip(names, lengths, strict=True))
    if names:
        log.warning(
            '%s: "%s" is taken as one video, as its files have no lengths', path, observation
        )
    return [(observation, 0)]


def _aggregated(table: Table) -> Iterator[tuple[int, float, float]]:
    starts, stops = table.numbers("Start (s)"), table.numbers("Stop (s)", math.nan)
    points = np.array([kind.upper() == "POINT" for kind in table.texts("Behavior type")], bool)
    unfinished = np.isnan(stops) & ~points
    table.refuse("Stop (s)", unfinished, "is not a time; close the event in BORIS")
    return zip(count(), starts.tolist(), np.where(np.isnan(stops), starts, stops).tolist())


def _tabular(table: Table, observations: list[str]) -> Iterator[tuple[int, float, float]]:
    column = "Status" if any(table.texts("Status")) else "Behavior type"
    kinds, times = [kind.upper() for kind in table.texts(column)], table.numbers("Time").tolist()
    unknown = [kind not in ("START", "STOP", "POINT") for kind in kinds]
    table.refuse(column, unknown, "is not START, STOP or POINT")
    keys = list(zip(observations, table.texts("Subject"), table.texts("Behavior"), strict=True))
    started: dict[tuple[str, str, str], list[int]] = defaultdict(list)
    for row in sorted(range(len(times)), key=times.__getitem__):
        if kinds[row] == "START":
            started[keys[row]].append(row)
        elif kinds[row] == "POINT":
            yield row, times[row], times[row]
        elif started[keys[row]]:
            yield row, times[started[keys[row]].pop(0)], times[row]
        else:
            raise InputError(f'{table.place(row)}: "{keys[row][2]}" stops, but never started')
    for row in (row for rows in started.values() for row in rows):
        raise InputError(f'{table.place(row)}: "{keys[row][2]}" starts, but never stops')


def write(labels: ActivityLabels, out: Output) -> None:
    header = ("Observation id", "Subject", "Behavior", "Behavior type", "Start (s)", "Stop (s)")
    rows: list[tuple[str | float, ...]] = [(*header, "Duration (s)", "Media file name")]
    for s in labels.segments:
        kind, file = "STATE" if s.end > s.start else "POINT", f"{s.video}.mp4"
        rows.append(
            (s.video, "No focal subject", s.label, kind, s.start, s.end, s.end - s.start, file)
        )
    save_table(out.file("boris.csv"), rows)
