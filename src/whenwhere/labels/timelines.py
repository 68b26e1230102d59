"""Activity labels in memory: the form that every activity format is read into and written from."""

import logging
import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

import numpy as np

from whenwhere.errors import InputError
from whenwhere.labels.names import spellings
from whenwhere.records import Bools, Floats, Segment

log = logging.getLogger(__name__)

Span = tuple[float, float]


@dataclass
class Timeline:
    """One labelled video. Time outside its segments is background, with two exceptions.

    `ambiguous` spans may hold anything. And where a video has `empty` spans and no segment, only
    those spans were looked at.
    """

    segments: list[Segment] = field(default_factory=list)
    empty: list[Span] = field(default_factory=list)
    ambiguous: list[Span] = field(default_factory=list)
    duration: float | None = None
    split: str | None = None

    @property
    def unknown(self) -> list[Span]:
        """The spans that count neither for nor against a prediction."""
        spans = list(self.ambiguous)
        if self.empty and not self.segments:
            reached = 0.0
            for start, end in [*sorted(self.empty), (self.duration or math.inf, math.inf)]:
                if start > reached:
                    spans.append((reached, start))
                reached = max(reached, end)
        return spans

    @property
    def end(self) -> float:
        """The duration or, where the labels state none, the last time that they mention."""
        ends = [span[1] for span in self.empty + self.ambiguous] + [s.end for s in self.segments]
        return self.duration or max(ends, default=0.0)

    def targets(self, times: Floats, classes: Sequence[str], closed: bool = False) -> Bools:
        """(T, K): which classes go on at each of the rising `times`. `closed` counts the end in."""
        columns = {name: column for column, name in enumerate(classes)}
        targets = np.zeros((len(times), len(classes)), bool)
        starts = times.searchsorted([segment.start for segment in self.segments])
        ends = times.searchsorted([s.end for s in self.segments], "right" if closed else "left")
        for segment, start, end in zip(self.segments, starts, ends, strict=True):
            if segment.label in columns:
                targets[start:end, columns[segment.label]] = True
        return targets

    def known(self, times: Floats) -> Bools:
        """(T,): which of the rising `times` count in a loss or a score."""
        known = np.ones(len(times), bool)
        for span in self.unknown:
            known[slice(*times.searchsorted(span))] = False
        return known


@dataclass(frozen=True)
class ActivityLabels:
    """A video that is absent is unlabelled. One with no segments was checked, and is empty."""

    classes: tuple[str, ...]
    videos: dict[str, Timeline]

    @classmethod
    def of(cls, segments: Iterable[Segment], videos: Iterable[str] = ()) -> Self:
        timelines = {video: Timeline() for video in videos}
        for segment in segments:
            timelines.setdefault(segment.video, Timeline()).segments.append(segment)
        classes = {s.label for timeline in timelines.values() for s in timeline.segments}
        return cls(tuple(sorted(classes)), timelines)

    @property
    def segments(self) -> list[Segment]:
        return [segment for timeline in self.videos.values() for segment in timeline.segments]

    @property
    def scored(self) -> bool:
        """Whether these are predictions, whose scores a writer must keep."""
        return any(segment.score != 1 for segment in self.segments)

    def select(self, videos: Iterable[str]) -> Self:
        return replace(self, videos={name: self.videos[name] for name in videos})


class ActivityDraft:
    """Activity labels as a reader finds them. All formats' checks and repairs are made here.

    Official benchmark files hold spans that end before they start or after their video. With
    `untidy`, those are dropped or clipped, and counted.
    """

    def __init__(self, source: object, classes: Iterable[str] = (), untidy: bool = False) -> None:
        self.source, self.classes, self.untidy = source, list(classes), untidy
        self.videos: dict[str, Timeline] = {}
        self.repairs: Counter[str] = Counter()

    def video(self, place: str, name: str, duration: float | None = None) -> Timeline:
        if not name:
            raise InputError(f"{place}: the video has no name")
        if duration is not None and duration < 0:
            raise InputError(f'{place}: "{name}" cannot last {duration:g} s')
        if name not in self.videos:
            self.videos[name] = Timeline()
        timeline = self.videos[name]
        timeline.duration = duration or timeline.duration
        return timeline

    def add(
        self, place: str, video: str, label: str, start: float, end: float, score: float = 1.0
    ) -> None:
        """Add a segment or, with no label, a span that was checked and is empty."""
        timeline = self.video(place, video)
        if not self.untidy and end < start:
            raise InputError(
                f'{place}: "{label}" ends at {end:g} s, before it starts at {start:g} s'
            )
        if not self.untidy and start < 0:
            raise InputError(f'{place}: "{label}" starts at {start:g} s, before the video does')
        inside = max(start, 0), min(end, timeline.duration or end)
        if inside[1] < inside[0]:
            self.repairs["dropped for ending before they start, or lying outside the video"] += 1
            return
        if inside != (start, end):
            self.repairs["clipped to the video's length"] += 1
        if label:
            timeline.segments.append(Segment(video, label, *inside, score))
        else:
            timeline.empty.append(inside)

    def finish(self) -> ActivityLabels:
        used = (s.label for timeline in self.videos.values() for s in timeline.segments)
        names = spellings(self.source, self.classes, used)
        for timeline in self.videos.values():
            timeline.segments = [
                s if names[s.label] == s.label else replace(s, label=names[s.label])
                for s in timeline.segments
            ]
        for repair, count in self.repairs.items():
            log.warning("%s: %s of the segments %s", self.source, f"{count:,}", repair)
        return ActivityLabels(tuple(dict.fromkeys(names.values())), self.videos)
