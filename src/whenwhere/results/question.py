"""What `find` and `count` share: which results answer a question, and what in them does."""

import logging
import math
import sys
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from itertools import compress
from pathlib import Path
from typing import Any, TextIO

import numpy as np

from whenwhere.arguments import Location, Locations, Names, listed, paths
from whenwhere.datasets.annotations import Annotations
from whenwhere.errors import ErrorCollector, InputError
from whenwhere.files import atomic_text, refuse_overwriting
from whenwhere.gate import Origin, gate
from whenwhere.models.folder import Config, locate
from whenwhere.names import folded, listing, unknown
from whenwhere.records import Bools, Detections
from whenwhere.results.coverage import Results
from whenwhere.results.destinations import STDOUT
from whenwhere.results.parts import parts
from whenwhere.results.reading import read_results, result_files
from whenwhere.results.summaries import TrackSummary, has_tracks
from whenwhere.rules.lines import LineCrossings, read_line
from whenwhere.rules.rule import Conditions
from whenwhere.rules.wall_clock import Moment
from whenwhere.rules.zones import read_zone

log = logging.getLogger(__name__)

# A zone or a line, as numbers or as text.
Place = str | Sequence[float] | Sequence[Sequence[float]]


class Question:
    """Some classes, in a zone or at a line. What goes wrong with one video waits in `errors`."""

    def __init__(
        self, label: Names = (), zone: Place | None = None, line: Place | None = None, **others: Any
    ) -> None:
        self.labels, self.errors = listed(label), ErrorCollector()
        self.conditions = Conditions.model_construct(
            zone=None if zone is None else read_zone(zone),
            line=None if line is None else read_line(line),
            **others,
        )
        self._wanted, self._classes = set(map(folded, self.labels)), _Classes()
        self._place = "`line`" if line is not None else "`zone`" if zone is not None else ""
        self._answered = False

    def chosen(self, names: Collection[str]) -> list[str]:
        return [name for name in names if not self._wanted or folded(name) in self._wanted]

    def read(
        self, results: Locations, videos: Locations = (), start_time: str | Moment | None = None
    ) -> Iterator[Results]:
        """The results that bear on it. Each is to be used inside `answering`, before the next."""
        for saved in self.errors.readable(read_results(paths(results), paths(videos), self.chosen)):
            self._classes.add(saved)
            if saved.looked_for is not None and not self.chosen(saved.looked_for):
                self._answered = True
                continue
            hours = self.conditions.hours
            if saved.problems and not (hours and saved.covers(hours, start_time)):
                self.errors.problems += saved.problems
            if saved.refused:
                continue
            is_placed = self._place == "`zone`" and all(each.box for each in saved.segments)
            if saved.clip or is_placed or not self._place:
                yield saved
            # A place passes over other activities, and refuses only those asked for by name.
            elif self._wanted and (names := self.chosen(saved.labels)):
                cause = f'"{names[0]}" is an activity, which has no place; leave out {self._place}'
                self.errors.problems.append(cause)
            else:
                self._answered = True

    def looked_for(self, video: str, labels: Collection[str]) -> None:
        """For a video that does not come through `read`."""
        self._classes.known[video].update(map(folded, labels))

    @contextmanager
    def answering(self) -> Iterator[None]:
        """For one video, whose fault stops no other."""
        with self.errors.held(InputError):
            yield
            self._answered = True

    def check(self) -> None:
        """Once all is read, raise if no video gave an answer, or if the question was wrong."""
        if not self._answered:
            self.errors.conclude(delivered=False)
        self.errors.problems += self._classes.unsought(self.labels)

    def boxes(
        self, saved: Results, labels: Mapping[int, str] = {}
    ) -> Iterator[tuple[Annotations, Bools]]:
        """Each part of the results, and which of its boxes are of the classes and in the zone.

        Activities outside the zone are left out. `labels` are the classes that some tracks are to
        have throughout.
        """
        names = self.chosen(saved.labels)
        size = self._size(saved) if names and self.conditions.zone else None
        for original in parts(saved) if names else ():
            part = _relabelled(original, labels)
            objects = part.clip.objects if part.clip else Detections.empty()
            counted = np.isin(objects.labels, names)
            if size:
                counted &= self.conditions.in_place(objects.boxes, size)
            if size and part.segments:
                people = np.array([each.box for each in part.segments])
                inside = self.conditions.in_place(people, size)
                part = replace(part, segments=list(compress(part.segments, inside)))
            yield part, counted

    def crossings(self, saved: Results, labels: Mapping[int, str] = {}) -> list[TrackSummary]:
        """In the order of time."""
        if not (self.conditions.line and self.chosen(saved.labels)):
            return []
        if not is_tracked(saved):
            raise InputError(f'"{saved.video}": its boxes have no tracks, which `line` needs')
        line, size, found = LineCrossings(self.conditions.line), self._size(saved), []
        for part, counted in self.boxes(saved, labels):
            assert part.clip is not None
            numbers, starts, _ = part.frames
            times = starts[numbers.searchsorted(part.clip.frames)]
            found += [*line.see(times, size, part.clip.objects, counted), *line.settle(starts[-1])]
        return [
            TrackSummary.of_crossing(saved.video, crossing)
            for crossing in sorted([*found, *line.settle(math.inf)], key=lambda each: each.time)
            if self.conditions.direction in (None, crossing.direction)
        ]

    def _size(self, saved: Results) -> tuple[int, int]:
        if saved.clip and saved.clip.size:
            return saved.clip.size
        from whenwhere.video.reader import read_frames

        with closing(read_frames(source_of(saved, self._place))) as images:
            return next(images).size


def is_tracked(saved: Results) -> bool:
    return has_tracks(saved) or any(map(has_tracks, parts(saved)))


def _relabelled(part: Annotations, labels: Mapping[int, str]) -> Annotations:
    if not (part.clip and labels):
        return part
    objects = part.clip.objects
    pairs = zip(objects.tracks.tolist(), objects.labels.tolist(), strict=True)
    objects = replace(objects, labels=np.array([labels.get(*pair) for pair in pairs], np.str_))
    return replace(part, clip=replace(part.clip, objects=objects))


def source_of(annotations: Annotations, need: str) -> Path:
    if annotations.source is None:
        raise InputError(f'"{annotations.video}": {need} needs its video; give `videos` its folder')
    return annotations.source


@contextmanager
def table(
    out: Location | None, command: str, results: Locations, overwrite: bool
) -> Iterator[TextIO | None]:
    """The file for a command's table, if it has one. A bad `out` is refused before any work."""
    if out is None or out == STDOUT:
        yield sys.stdout if out else None
        return
    if (file := Path(out)).suffix.lower() != ".csv":
        raise InputError(f"{file}: the table is CSV, so the name must end in .csv")
    refuse_overwriting([file], [each for path in paths(results) for each in result_files(path)])
    with (
        gate([file], Origin(command, inputs=paths(results)), overwrite),
        atomic_text(file) as stream,
    ):
        yield stream


class _Classes:
    """What was looked for in each video, as far as its results tell."""

    def __init__(self) -> None:
        self.known = defaultdict[str, set[str]](set)
        self._untold = defaultdict[str, set[str]](set)  # The videos with no manifest, by kind.

    def add(self, results: Results) -> None:
        if not results.refused:
            self.known[results.video].update(map(folded, results.looked_for or results.held))
            if results.looked_for is None:
                self._untold[results.kind].add(results.video)

    def unsought(self, labels: Sequence[str]) -> Iterator[str]:
        """Where a class was not looked for. If it was looked for nowhere, the question is wrong."""
        known = sorted(set[str]().union(*self.known.values()))
        untold = set[str]().union(*self._untold.values())
        for label in labels:
            if folded(label) in known:
                videos = [video for video, own in self.known.items() if folded(label) not in own]
                if videos := [video for video in videos if video not in untold]:
                    yield f'"{label}" was not looked for in {listing(videos)}'
            elif "activities" in self._untold or (untold and _is_bundled(label)):
                log.warning("These results hold no %s; they hold %s", label, listing(known, 20))
            else:
                raise InputError(unknown("class", label, known, "these results looked for"))


def _is_bundled(label: str) -> bool:
    return folded(label) in Config.read(locate(None)).labels
