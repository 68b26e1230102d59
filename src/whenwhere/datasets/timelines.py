"""Activity labels in memory: the form that every activity format is read into and written from."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from pathlib import Path
from typing import Self

import numpy as np

from whenwhere.records import Bools, Floats, Segment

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
        times = [*chain(*self.empty, *self.ambiguous), *(s.end for s in self.segments)]
        return self.duration or max(filter(math.isfinite, times), default=0.0)

    def renamed(self, names: Mapping[str, str]) -> list[Segment]:
        """The segments, each with the label that `names` gives for its own."""
        return [
            segment
            if names[segment.label] == segment.label
            else replace(segment, label=names[segment.label])
            for segment in self.segments
        ]

    def targets(self, times: Floats, classes: Sequence[str], closed: bool = False) -> Bools:
        """(T, K): which classes go on at each of the rising `times`. `closed` counts the end in."""
        targets = np.zeros((len(times), len(classes)), bool)
        for _, cells in covered(self.segments, times, classes, closed):
            targets[cells] = True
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
    class_ids: dict[int, str] = field(default_factory=dict)  # For results that number classes.
    files: tuple[Path, ...] = ()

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


def covered(
    segments: list[Segment], times: Floats, classes: Sequence[str], closed: bool = False
) -> Iterator[tuple[Segment, tuple[slice, int]]]:
    """The cells of a (T, K) array that each segment covers, if its label is among `classes`."""
    columns = {name: column for column, name in enumerate(classes)}
    starts = times.searchsorted([segment.start for segment in segments])
    ends = times.searchsorted([segment.end for segment in segments], "right" if closed else "left")
    for segment, start, end in zip(segments, starts.tolist(), ends.tolist(), strict=True):
        if segment.label in columns:
            yield segment, (slice(start, end), columns[segment.label])
