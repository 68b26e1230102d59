"""From tracked boxes and activity scores to events: one rule on one camera."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from uuid import uuid4

import numpy as np

from whenwhere.geometry import best_pairs
from whenwhere.records import NO_TRACK, Detections, Event, Floats
from whenwhere.rules.rule import Rule
from whenwhere.rules.zones import near
from whenwhere.tracking.key_frames import STILL_GAP_SECONDS
from whenwhere.video.frame import Size
from whenwhere.video.pace import OUTAGE_SECONDS, gap_limit

USUAL_FRAMES = 3
# An event ends when its target has been looked for this long in vain.
GONE_SECONDS = 3.0
# It outlives an outage or a restart of up to this long, and so keeps its id.
RESUME_SECONDS = 60.0
# A target that has just been missed is looked for on every frame for this long.
EAGER_SECONDS = 0.5
# Frames do not arrive on the dot, and the next one would make the alert a whole frame late.
SLACK_SECONDS = 0.02

# From a frame's time to the local date and time.
LocalTime = Callable[[float], datetime]


@dataclass(slots=True, eq=False)
class Candidate:
    """One target. `place` is its last box in fractions of the frame, and `best` its top scores."""

    start: float
    seen: float
    place: Floats
    track: int = NO_TRACK
    best: list[float] = field(default_factory=list)
    hits: int = 0
    misses: int = 0
    absent: float = 0.0
    event: Event | None = None

    def so_far(self) -> Event:
        """Its event, as it would be if it ended now."""
        assert self.event is not None
        return replace(self.event, end=self.seen, score=round(self.best[0], 4))

    @property
    def is_over(self) -> bool:
        """Before its alert, a target that is missed more often than seen is taken for a flicker."""
        return self.absent >= GONE_SECONDS or (not self.event and self.misses > self.hits)

    def has_left(self, time: float) -> bool:
        """Or passers-by who each enter where the last one left would add up to one who loiters."""
        lost = self.track != NO_TRACK and self.absent > 0 and time - self.seen > EAGER_SECONDS
        return lost and not self.event


class RuleEvaluator:
    """Its methods return the events that begin, whose `end` is None, and those that end.

    Without a `clock`, the rule's hours do not apply. Keep `pace` at that of the latest frame.
    """

    def __init__(
        self, rule: Rule, camera: str, thresholds: Mapping[str, float], clock: LocalTime | None
    ) -> None:
        self.rule, self._camera, self._thresholds, self._clock = rule, camera, thresholds, clock
        # An activity model has its own way of confirming what it sees.
        self._needed = rule.frames or (USUAL_FRAMES if rule.object else 1)
        self._candidates: list[Candidate] = []
        self._time = self._quiet_until = -math.inf
        self.pace = 0.0

    @property
    def ongoing(self) -> list[Candidate]:
        return [candidate for candidate in self._candidates if candidate.event]

    def see_objects(self, time: float, size: Size, found: Detections) -> list[Event]:
        """Take the boxes that the detector found on a key frame."""
        return self._update(time, time, size, self.rule.targets(found, size, self._thresholds))

    def see_activity(self, time: float, score: float, since: float) -> list[Event]:
        """Take one step. `since` is when the activity began by the model's own rule, or NaN."""
        on = score >= self.rule.score if self.rule.score else not math.isnan(since)
        label, whole = np.array([self.rule.activity]), np.array([[0.0, 0, 1, 1]])
        found = Detections(whole, np.array([score]), label, np.array([NO_TRACK]))
        return self._update(time, time if self.rule.score else since, (1, 1), found[: int(on)])

    def needs_key_frame(self, time: float) -> bool:
        """Whether an alert may hang on this frame."""
        return not self._cooling(time) and any(
            each.hits < self._needed - 1 or self._lasted(each, time)
            for each in self._candidates
            if not each.event and each.absent < EAGER_SECONDS
        )

    def resume(self, event: Event, seen: float, place: Floats) -> None:
        """Take up an event that was going on when the last run was cut off."""
        best = [event.score] * self._needed
        self._candidates.append(Candidate(event.start, seen, place, best=best, event=event))
        self._time = max(self._time, seen)

    def expire(self, time: float) -> list[Event]:
        """Give up what has been out of sight for too long because no frames came."""
        if time - self._time > gap_limit(OUTAGE_SECONDS, self.pace):
            self._candidates = self.ongoing
        return self.close() if time - self._time > gap_limit(RESUME_SECONDS, self.pace) else []

    def close(self) -> list[Event]:
        return self._end(self._candidates)

    def _update(self, time: float, start: float, size: Size, found: Detections) -> list[Event]:
        events = self.expire(time)
        watched, self._time = min(time - self._time, STILL_GAP_SECONDS), time
        if self.rule.hours and self._clock and not self.rule.hours.holds(self._clock(time)):
            found = found[:0]
        tracked = {each.track: each for each in self._candidates if each.track != NO_TRACK}
        tracks = enumerate(found.tracks.tolist())
        owners = {row: tracked[track] for row, track in tracks if track in tracked}
        owners |= self._hand_over(owners, found.boxes, size)
        for missed in set(self._candidates) - set(owners.values()):
            missed.misses += 1
            missed.absent += watched
        for row, box in enumerate(found.boxes):
            if row not in owners:
                owners[row] = Candidate(start, time, box)
                self._candidates.append(owners[row])
            each = owners[row]
            each.seen, each.absent, each.hits = time, 0.0, each.hits + 1
            each.place, each.track = box / (size * 2), int(found.tracks[row])
            each.best = sorted([*each.best, float(found.scores[row])])[-self._needed :]
        events += self._end([each for each in self._candidates if each.is_over])
        for row, each in owners.items():
            due = not each.event and each.hits >= self._needed and self._lasted(each, time)
            if due and not self._cooling(time):
                events.append(self._alert(each, found.boxes[row].clip(0, size * 2)))
        return events

    def _hand_over(
        self, owners: Mapping[int, Candidate], boxes: Floats, size: Size
    ) -> dict[int, Candidate]:
        """Give each box whose track is unknown to the nearest target beside it that has no box.

        A cut or a restart changes a target's track, and a box under the model's threshold has none.
        """
        rows = [row for row in range(len(boxes)) if row not in owners]
        missed = [each for each in self._candidates if each not in owners.values()]
        missed = [each for each in missed if not each.has_left(self._time)]
        if not (rows and missed):
            return {}
        places = np.array([each.place for each in missed]) * (size * 2)
        distances = np.abs(places[:, None] - boxes[rows]).sum(axis=2)
        pairs = zip(*best_pairs(-distances, near(places, boxes[rows])), strict=True)
        return {rows[j]: missed[i] for i, j in pairs}

    def _alert(self, candidate: Candidate, box: Floats) -> Event:
        rule = self.rule
        candidate.event = Event(
            id=uuid4().hex,
            rule=rule.name,
            camera=self._camera,
            start=candidate.start,
            alerted=self._time,
            end=None,
            label=rule.object or rule.activity or "",
            score=round(candidate.best[0], 4),
            box=tuple(box.round(1).tolist()) if rule.object else None,
            track=None if candidate.track == NO_TRACK else candidate.track,
        )
        return candidate.event

    def _end(self, over: list[Candidate]) -> list[Event]:
        self._candidates = [each for each in self._candidates if each not in over]
        ended = [each for each in over if each.event]
        for each in ended:
            self._quiet_until = max(self._quiet_until, each.seen + self.rule.cooldown)
        return [each.so_far() for each in ended]

    def _lasted(self, candidate: Candidate, time: float) -> bool:
        return self.rule.long_enough(time - candidate.start + SLACK_SECONDS)

    def _cooling(self, time: float) -> bool:
        """The cool-down runs from a target's last sighting, so one more beside it still alerts."""
        missing = (each.seen for each in self.ongoing if each.absent > GONE_SECONDS / 2)
        return time < self._quiet_until or any(time < seen + self.rule.cooldown for seen in missing)
