"""Each person's activities, from their own track."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from whenwhere.activities.live import ActivityStep, Confirmation, PersonStep, is_break
from whenwhere.activities.scoring import Scorer, step_times
from whenwhere.activities.segments import apply_rule
from whenwhere.datasets.actors import Actors
from whenwhere.datasets.annotations import Annotations
from whenwhere.datasets.step_scores import StepScores
from whenwhere.features.arrays import Features
from whenwhere.features.people import PeopleStream, Person
from whenwhere.features.sightings import (
    MEMORY_STEPS,
    RATE,
    SEEN,
    describe,
    in_fractions,
    key_steps,
)
from whenwhere.features.trails import Trail, Trails
from whenwhere.records import Floats, Frame, ProgressCallback, Segment
from whenwhere.video.frame import VideoFrame


def likeliest(people: Iterable[tuple[int, Floats]], shape: tuple[int, ...]) -> Floats:
    """From each person's first step and scores, the highest at each step, or else 0."""
    scores = np.zeros(shape, np.float32)
    for first, own in people:
        part = scores[first : first + len(own)]
        np.maximum(part, own, out=part)
    return scores


class PeopleRecording:
    """One video. Each person is scored as they leave, so only their scores and segments stay."""

    def __init__(self, scorer: Scorer) -> None:
        self._scorer, self._trails = scorer, Trails(scorer.config.details)
        self._scores: list[tuple[int, Floats]] = []
        self._segments: list[Segment] = []
        self._actors: list[Actors] = []

    def push(self, image: VideoFrame, frame: Frame | None) -> None:
        """Without a `frame` of boxes, the detector runs."""
        self._score(self._trails.take(self._trails.stream.sample(image, frame)))

    def read(self, frames: Iterable[VideoFrame], progress: ProgressCallback) -> None:
        self._score(self._trails.read(frames, progress))

    def conclude(self, video: str) -> Annotations:
        self._score(self._trails.finish())
        stream, labels = self._trails.stream, self._scorer.config.labels
        seconds, steps = stream.grid.seconds, stream.people.steps
        scores = likeliest(self._scores, (steps, len(labels)))
        return Annotations(
            video,
            segments=[
                replace(each, video=video, end=min(each.end, seconds))
                for each in sorted(self._segments, key=lambda each: each.start)
            ],
            steps=StepScores(step_times(range(steps), RATE), labels, scores),
            seconds=seconds,
            per_person=True,
            actors=self._actors or [Actors.join([], labels)],
        )

    def _score(self, trails: Iterable[Trail]) -> None:
        labels, rule = self._scorer.config.labels, self._scorer.variant.rule
        for trail in trails:
            sightings = np.array(trail.sightings)
            scores = self._scorer.scores(Features.open(describe(sightings)))
            self._scores.append((trail.first, scores))
            self._actors.append(_each_second(trail.first, sightings, labels, scores))
            for k, start, end in np.stack(apply_rule(scores, rule, False), 1).tolist():
                own = scores[start:end, k]
                span = (trail.first + start) / RATE, (trail.first + end) / RATE
                peak = start + own.argmax()
                box = tuple(trail.boxes[peak].astype(float).round(2).tolist())
                who = trail.tracks[peak], box
                self._segments.append(Segment("", labels[k], *span, float(own.mean()), *who))


def _each_second(first: int, sightings: Floats, labels: tuple[str, ...], scores: Floats) -> Actors:
    times = np.arange(first // RATE, (first + len(sightings)) // RATE + 1)
    rows = key_steps(times) - first
    seen = np.isin(rows, np.flatnonzero(sightings[:, SEEN]))
    return Actors(times[seen], in_fractions(sightings[rows[seen]]), labels, scores[rows[seen]])


class LivePeople:
    """One camera's state, over graphs that all cameras share. A seek or an outage resets it."""

    _time: float | None

    def __init__(self, scorer: Scorer) -> None:
        self._scorer = scorer
        self._reset()

    def push(self, image: VideoFrame, frame: Frame | None = None) -> list[ActivityStep]:
        """The steps that `image` completes. `frame` has the bundled detector's people, if given."""
        if is_break(self._time, image):
            self._reset()
        self._time = image.time
        # A camera's own tracker leaves out hands and held things, unless a rule asks for them.
        steps = self._stream.sample(image, None if self._scorer.config.details else frame)
        return [self._step(self._stream.take(step)) for step in steps]

    def _reset(self) -> None:
        self._stream, self._time = PeopleStream(self._scorer.config.details, eager=True), None
        self._watched: dict[Person, _Watched] = {}

    def _step(self, people: list[Person]) -> ActivityStep:
        origin, watched = self._stream.grid.start_time, self._watched
        self._watched = {
            each: watched.get(each) or _Watched(self._scorer, origin + each.first / RATE)
            for each in people
        }
        own = [PersonStep(p.track, p.box, w.take(p.sighting)) for p, w in self._watched.items()]
        steps, nothing = [each.step for each in own], np.zeros(len(self._scorer.config.labels))
        scores = np.max([nothing, *(each.scores for each in steps)], axis=0)
        active = np.any([nothing, *(each.active for each in steps)], axis=0)
        since = np.fmin.reduce([nothing + np.nan, *(each.since for each in steps)])
        time = origin + self._stream.people.steps / RATE
        return ActivityStep(time, scores, scores, active, since, tuple(own))


class _Watched:
    """One person's state."""

    def __init__(self, scorer: Scorer, start_time: float) -> None:
        self._scorer, self._start_time = scorer, start_time
        self._sightings: list[Floats] = []
        self._state: Floats | None = None
        self._confirmation = Confirmation(scorer)

    def take(self, sighting: Floats) -> ActivityStep:
        self._sightings = [*self._sightings[-MEMORY_STEPS:], sighting]
        row = describe(np.array(self._sightings))[-1:]
        scores, self._state = self._scorer.step(row, self._state)
        return self._confirmation.take(scores[0], self._start_time)
