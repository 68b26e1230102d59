"""Each person's activities, from their own track."""

from dataclasses import replace

import numpy as np

from whenwhere.activities.live import ActivityStep, Confirmation, PersonStep, is_break
from whenwhere.activities.scoring import Scorer, step_times
from whenwhere.activities.segments import find_segments
from whenwhere.datasets.annotations import Annotations
from whenwhere.datasets.step_scores import StepScores
from whenwhere.features.arrays import Features
from whenwhere.features.people import PeopleStream, Person, Trail, Trails
from whenwhere.features.sightings import MEMORY_STEPS, RATE, describe
from whenwhere.records import Floats, Frame, Segment
from whenwhere.video.frame import VideoFrame


class PeopleRecording(Trails):
    """One video. Each person is scored as they leave, so only their scores and segments stay."""

    def __init__(self, scorer: Scorer) -> None:
        super().__init__(self._score)
        self._scorer, self._segments = scorer, list[Segment]()
        self._scores = list[tuple[int, Floats]]()

    def conclude(self, video: str) -> Annotations:
        """A step's score is that of its likeliest person, and 0 with no one there."""
        seconds, labels = self.finish(), self._scorer.config.labels
        scores = np.zeros((self.steps, len(labels)), np.float32)
        for first, own in self._scores:
            part = scores[first : first + len(own)]
            np.maximum(part, own, out=part)
        segments = [
            replace(each, video=video, end=min(each.end, seconds))
            for each in sorted(self._segments, key=lambda each: each.start)
        ]
        steps = StepScores(step_times(range(self.steps), RATE), labels, scores)
        return Annotations(video, segments=segments, steps=steps, seconds=seconds, per_person=True)

    def _score(self, trail: Trail) -> None:
        config, rule = self._scorer.config, self._scorer.variant.rule
        scores = self._scorer.scores(Features.open(describe(np.array(trail.sightings))))
        self._scores.append((trail.first, scores))
        for found in find_segments("", scores, rule, config):
            start, end = round(found.start * RATE), round(found.end * RATE)
            peak = start + scores[start:end, config.labels.index(found.label)].argmax()
            span = (trail.first + start) / RATE, (trail.first + end) / RATE
            box = tuple(trail.boxes[peak].astype(float).round(2).tolist())
            self._segments.append(
                Segment("", found.label, *span, found.score, trail.tracks[peak], box)
            )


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
        return list(map(self._step, self._stream.push(image, frame)))

    def _reset(self) -> None:
        self._stream, self._time = PeopleStream(), None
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
