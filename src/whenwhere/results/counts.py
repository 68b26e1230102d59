"""`count`: how many there were, by video, class and period."""

import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace
from operator import attrgetter

import numpy as np

from whenwhere.arguments import Location, Locations, Names, paths
from whenwhere.datasets.annotations import Annotations, Span
from whenwhere.datasets.documents import head
from whenwhere.datasets.media import probe
from whenwhere.datasets.table import has_columns, write_table
from whenwhere.errors import InputError
from whenwhere.names import folded
from whenwhere.records import Floats, Ints
from whenwhere.results.coverage import Results
from whenwhere.results.parts import parts
from whenwhere.results.question import Place, Question, is_tracked, table
from whenwhere.results.summaries import Summariser, TrackSummary, longest_labels
from whenwhere.rules.wall_clock import Moment, WallClock

COLUMNS = ("video", "label", "start", "end", "count", "seconds", "most_at_once")
# A spreadsheet holds no more rows.
MAX_PERIODS = 1_000_000
# Saved times are rounded, so a video may seem to last this much into a period that it never had.
SLACK_SECONDS = 1e-3


@dataclass(frozen=True, slots=True)
class Count:
    """The figures for one class in one video, from `start` up to `end`.

    `count` is how many were present at some time, and `seconds` is their total time in view. With a
    line, `forward` and `backward` are its crossings. With a `start_time`, `clock_start` is the date
    and time at which the period began.
    """

    video: str
    label: str
    start: float
    end: float
    count: int = 0
    seconds: float = 0.0
    most_at_once: int = 0
    forward: int | None = None
    backward: int | None = None
    clock_start: str | None = None

    def row(self) -> dict[str, str | float | None]:
        return {column: value for column, value in asdict(self).items() if value is not None}


def count(
    results: Locations,
    label: Names = (),
    zone: Place | None = None,
    line: Place | None = None,
    every: float | None = None,
    out: Location | None = None,
    start_time: str | Moment | None = None,
    videos: Locations = (),
    *,
    overwrite: bool = False,
) -> list[Count]:
    """Count the objects and activities in saved results, by video, class and period.

    `every` is the length of a period in seconds, and by default a period is the whole video. The
    other arguments are as for `find`. Time that was not analysed gets no row, and is reported in an
    `IncompleteError`.
    """
    if every is not None and not SLACK_SECONDS <= every < math.inf:
        raise InputError(f"`every` is {every:g}; give seconds, from {SLACK_SECONDS:g} up")
    WallClock.of("", None, start_time)
    for path in paths(results):
        if path.is_file() and has_columns(head(path), "video", "clock_start", "clock_end"):
            raise InputError(f"{path}: is a table of find; count the results of detect instead")
    question, tallies = Question(label, zone, line), list[Tally]()
    with table(out, "count", results, overwrite) as stream:
        for saved in question.read(results, videos):
            with question.answering():
                tallies.append(Tally(question, saved, every))
        question.check()
        counts = [_timed(each, start_time) for each in _counts(question, tallies)]
        if stream:
            columns = [*COLUMNS, *["forward", "backward"] * (line is not None)]
            columns += ["clock_start"] * (start_time is not None)
            write_table(stream, [columns])
            write_table(stream, map(attrgetter(*columns), counts))
    return question.errors.deliver(counts)


class Tally:
    """One video's counts. `found` is the classes that it has any of."""

    def __init__(self, question: Question, saved: Results, every: float | None) -> None:
        self.video, self.kind, self.looked_for = saved.video, saved.kind, saved.looked_for
        self._crossings, self._gaps = bool(question.conditions.line), saved.gaps
        self._edges = _edges(saved, every)
        self.footage = saved.source.resolve() if saved.source else saved.video, saved.kind
        self._columns = defaultdict[tuple[str, str], Floats](lambda: np.zeros(len(self._edges) - 1))
        summariser = Summariser(is_tracked(saved))
        labels = longest_labels(parts(saved)) if len(saved.labels) > 1 else {}
        for part, counted in question.boxes(saved, labels):
            self._add_frames(part, summariser.add(part, counted))
        self.found = question.chosen(saved.labels)
        summaries = summariser.summaries()
        for each in summaries:
            self._add_stays(each)
        for label in () if saved.clip else self.found:
            self._add_overlaps(label, [each for each in summaries if each.label == label])
        for each in question.crossings(saved, labels):
            self._columns[each.label, str(each.direction)][self._period(each.moment)] += 1

    def counts(self, label: str) -> Iterator[Count]:
        """A period is cut to what was analysed, and a zero never spans what was not."""
        names = ["count", "seconds", "most_at_once", *["forward", "backward"] * self._crossings]
        columns = [self._columns[label, name].tolist() for name in names]
        gaps = np.reshape(self._gaps, (-1, 2))
        for i, (number, seconds, most, *crossings) in enumerate(zip(*columns, strict=True)):
            spans = _without(self._edges[i], self._edges[i + 1], gaps)
            if number or any(crossings):
                spans = [(spans[0][0], spans[-1][1]) if spans else tuple(self._edges[i : i + 2])]
            for start, end in spans:
                place = self.video, label, round(float(start), 3), round(float(end), 3)
                forward, backward = map(int, crossings) if crossings else (None, None)
                yield Count(*place, int(number), round(seconds, 3), int(most), forward, backward)

    def _period(self, times: float | Floats) -> Ints:
        return np.asarray(self._edges[1:-1].searchsorted(np.add(times, 1e-6), "right"))

    def _add_frames(self, part: Annotations, rows: Ints) -> None:
        if not (clip := part.clip):
            return
        (numbers, starts, ends), labels = part.frames, clip.objects.labels[rows]
        for label in np.unique(labels).tolist():
            frames, at_once = np.unique(clip.frames[rows[labels == label]], return_counts=True)
            at, most = numbers.searchsorted(frames), self._columns[label, "most_at_once"]
            for times in starts[at], ends[at] - SLACK_SECONDS:
                np.maximum.at(most, self._period(times), at_once)

    def _add_overlaps(self, label: str, found: list[TrackSummary]) -> None:
        """The most at once is reached as an activity or a period starts."""
        starts = np.sort([each.start for each in found])
        ends = np.sort([each.end for each in found])
        times = np.concatenate([starts, self._edges[:-1]])
        at_once = starts.searchsorted(times, "right") - ends.searchsorted(times, "right")
        np.maximum.at(self._columns[label, "most_at_once"], self._period(times), at_once)

    def _add_stays(self, summary: TrackSummary) -> None:
        label, counted = summary.label, 0
        for start, end in summary.stays:
            first, last = self._period(np.array([start, max(start, end - SLACK_SECONDS)]))
            own = slice(first, last + 1)
            inner = self._edges[first + 1 : last + 1]
            self._columns[label, "seconds"][own] += np.diff([start, *inner, end])
            self._columns[label, "count"][max(first, counted) : last + 1] += 1
            # Whoever is hidden for a whole period was still there.
            most = self._columns[label, "most_at_once"]
            most[own], counted = most[own].clip(1), last + 1


def _counts(question: Question, tallies: list[Tally]) -> Iterator[Count]:
    """A class that was asked for, or found anywhere, has rows wherever it was looked for."""
    found = {(each.kind, folded(label)): label for each in tallies for label in each.found}
    known = {name for _, name in found}
    told = {(each.footage, folded(label)) for each in tallies for label in each.found}
    for tally in tallies:
        labels = {name: label for (kind, name), label in found.items() if kind == tally.kind}
        if tally.looked_for is None:
            labels |= {folded(each): each for each in question.labels if folded(each) not in known}
        else:
            sought = {folded(label): label for label in question.chosen(tally.looked_for)}
            shown = labels if found and not question.labels else sought
            labels = {name: label for name, label in sought.items() if name in shown}
        labels |= {folded(label): label for label in tally.found}
        for name, label in sorted(labels.items()):
            # Empty results that were saved in two formats give their zeros once.
            if label in tally.found or (tally.footage, name) not in told:
                told.add((tally.footage, name))
                yield from tally.counts(label)


def _edges(saved: Results, every: float | None) -> Floats:
    """Where periods start, and where the last one ends. They keep to multiples of `every`."""
    start, end = extent(saved)
    if not every:
        return np.array([start, end])
    if (end - start) / every > MAX_PERIODS:
        cause = f"`every` {every:g} makes more than {MAX_PERIODS:,} periods"
        raise InputError(f'"{saved.video}": {cause}')
    first = math.floor((start + SLACK_SECONDS) / every) + 1
    inner = np.arange(first, math.ceil((end - SLACK_SECONDS) / every)) * every
    return np.array([start, *inner, end])


def extent(saved: Results) -> Span:
    """From the first to the last moment that is known to have been looked at."""
    if saved.clip and not saved.clip.whole and len(saved.frames[0]):
        return 0.0 if saved.skimmed else float(saved.frames[1][0]), float(saved.frames[2][-1])
    if saved.manifest and saved.manifest.span:
        return saved.manifest.span
    reached = max(saved.end, float(saved.frames[2].max(initial=0)))
    return 0.0, probe(saved.source).duration if saved.source else reached


def _without(start: float, end: float, gaps: Floats) -> list[Span]:
    """What is left of a span beside `gaps`, which are in order."""
    inside = gaps[gaps[:, 1].searchsorted(start, "right") : gaps[:, 0].searchsorted(end)]
    edges = [start, *inside.flat, end]
    spans = zip(edges[::2], edges[1::2], strict=True)
    return [(a, b) for a, b in spans if b - a > SLACK_SECONDS / 2]


def _timed(counted: Count, start_time: str | Moment | None) -> Count:
    clock = WallClock.of(counted.video, None, start_time) if start_time is not None else None
    return replace(counted, clock_start=clock.text(counted.start)) if clock else counted
