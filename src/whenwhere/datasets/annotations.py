"""All that is known of one video, whether it was labelled or predicted."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import Self

import numpy as np

from whenwhere.datasets.actors import Actors
from whenwhere.datasets.boxes import BoxLabels, VideoBoxes
from whenwhere.datasets.step_scores import StepScores
from whenwhere.records import Bools, Floats, Ints, Segment

Span = tuple[float, float]


@dataclass(eq=False)
class Annotations:
    """One video's boxes, or else its activities.

    Time outside the segments is background, with two exceptions. `ambiguous` spans may hold
    anything. And where a video has `empty` spans and no segment, only those were looked at.
    `duration` is as labels state it. A model saw `seconds`, and `problems` name any damage there.
    The segments of a model that is `per_person` each have a track and a box. Such a model, and
    labels that say who acts, also give `actors`.
    """

    video: str
    clip: VideoBoxes | None = None
    segments: list[Segment] = field(default_factory=list)
    source: Path | None = None
    steps: StepScores | None = None
    seconds: float = 0.0
    problems: tuple[str, ...] = ()
    empty: list[Span] = field(default_factory=list)
    ambiguous: list[Span] = field(default_factory=list)
    duration: float | None = None
    split: str | None = None
    per_person: bool = False
    actors: list[Actors] = field(default_factory=list)

    @classmethod
    def of_boxes(cls, labels: BoxLabels) -> list[Self]:
        clips = labels.clips.items()
        return [cls(name, clip, source=clip.video or clip.images.get(0)) for name, clip in clips]

    @cached_property
    def labels(self) -> list[str]:
        own = map(str, self.clip.objects.labels) if self.clip else (s.label for s in self.segments)
        return list(dict.fromkeys(own))

    @cached_property
    def frames(self) -> tuple[Ints, Floats, Floats]:
        """The numbers of the frames that the results list, and when each starts and ends."""
        times = self.clip.times if self.clip else np.empty((0, 2))
        numbers, rows = np.unique(times[:, 0].astype(int), return_index=True)
        starts = times[rows, 1]
        steps = np.diff(starts) / np.diff(numbers)
        usual = np.median(steps) if len(steps) else 0.04
        ends = starts + usual
        ends[:-1] = np.where(np.diff(numbers) == 1, starts[1:], ends[:-1])
        return numbers, starts, ends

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
    videos: dict[str, Annotations]
    class_ids: dict[int, str] = field(default_factory=dict)  # For results that number classes.
    files: tuple[Path, ...] = ()

    @classmethod
    def of(cls, videos: Iterable[Annotations] = (), segments: Iterable[Segment] = ()) -> Self:
        """Predictions: whole videos, and loose segments, which are sorted into their videos."""
        named = {each.video: each for each in videos}
        for segment in segments:
            if segment.video not in named:
                named[segment.video] = Annotations(segment.video)
            named[segment.video].segments.append(segment)
        classes = sorted({segment.label for each in named.values() for segment in each.segments})
        classes += [label for each in named.values() if each.steps for label in each.steps.labels]
        return cls(tuple(dict.fromkeys(classes)), named)

    @property
    def splits(self) -> dict[str, str | None]:
        return {name: video.split for name, video in self.videos.items()}

    @property
    def segments(self) -> list[Segment]:
        return [segment for video in self.videos.values() for segment in video.segments]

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
