"""From sightings to events: one rule on one camera."""

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from uuid import uuid4

import numpy as np

from whenwhere.geometry import areas, best_pairs, intersections
from whenwhere.live.site import Rule
from whenwhere.records import NO_TRACK, Bools, Detections, Event, Floats
from whenwhere.rules.zones import in_zone
from whenwhere.tracking.key_frames import STILL_GAP_SECONDS
from whenwhere.tracking.motion import OUTAGE_SECONDS
from whenwhere.video.frame import Size

SIGHTINGS = 3
# An event ends when its target has been looked for this long in vain.
GONE_SECONDS = 3.0
# It outlives an outage or a restart of up to this long, and so keeps its id.
RESUME_SECONDS = 60.0
# A target that has just been missed is looked for on every frame for this long.
EAGER_SECONDS = 0.5
# Two boxes are taken for one target while this much of the smaller lies in the other.
SAME_SHARE = 0.5
# Frames do not arrive on the dot, and the next one would make the alert a whole frame late.
SLACK_SECONDS = 0.02

# Minutes after midnight at a time on the pictures' clock.
TimeOfDay = Callable[[float], float]


@dataclass(slots=True, eq=False)
class Candidate:
    """One target. `place` is its last box in fractions of the frame, and `best` its top scores."""

    start: float
    seen: float
    place: Floats
    track: int = NO_TRACK
    best: list[float] = field(default_factory=list)
    sightings: int = 0
    misses: int = 0
    absent: float = 0.0
    event: Event | None = None

    def so_far(self) -> Event:
        """Its event, as it would be if it ended now."""
        assert self.event is not None
        return replace(self.event, end=self.seen, score=round(self.best[0], 4))


class RuleEvaluator:
    """Its methods return the events that begin, whose `end` is None, and those that end.

    Without a `clock`, the rule's hours do not apply.
    """

    def __init__(
        self, rule: Rule, camera: str, thresholds: Mapping[str, float], clock: TimeOfDay | None
    ) -> None:
        self.rule, self._camera, self._clock = rule, camera, clock
        self._thresholds = dict.fromkeys(thresholds, rule.score) if rule.score else thresholds
        # An activity model has its own way of confirming what it sees.
        self._needed = rule.frames or (SIGHTINGS if rule.object else 1)
        self._candidates: list[Candidate] = []
        self._time = self._quiet_until = -math.inf

    @property
    def ongoing(self) -> list[Candidate]:
        return [candidate for candidate in self._candidates if candidate.event]

    def see_objects(self, time: float, size: Size, found: Detections) -> list[Event]:
        """Take the boxes that the network found on a key frame."""
        rule, strong = self.rule, found.reach(self._thresholds)
        # No weak box keeps an event going: a faint look-alike would hold it open for good, and the
        # next real target there would pass for the same one.
        fits = (found.labels == rule.object) & strong
        if fits.any():
            if rule.near:
                partners = (found.labels == rule.near) & (strong | (found.tracks != NO_TRACK))
                others = ~np.eye(len(found), dtype=bool) & partners
                fits &= (near(found.boxes, found.boxes) & others).any(axis=1)
            if rule.zone:
                fits &= in_zone(rule.zone, found.boxes, size)
            for zone in rule.ignore:
                fits &= ~in_zone(zone, found.boxes, size)
        return self._weigh(time, time, size, found[fits])

    def see_activity(self, time: float, score: float, since: float) -> list[Event]:
        """Take one step. `since` is when the activity began by the model's own rule, or NaN."""
        on = score >= self.rule.score if self.rule.score else not math.isnan(since)
        label, whole = np.array([self.rule.activity]), np.array([[0.0, 0, 1, 1]])
        found = Detections(whole, np.array([score]), label, np.array([NO_TRACK]))
        return self._weigh(time, time if self.rule.score else since, (1, 1), found[: int(on)])

    def wants_a_look(self, time: float) -> bool:
        """Whether an alert may hang on this frame, which must then be a key frame."""
        return not self._cooling(time) and any(
            s.absent < EAGER_SECONDS and (s.sightings < self._needed - 1 or self._lasted(s, time))
            for s in self._candidates
            if not s.event
        )

    def resume(self, event: Event, seen: float, place: Floats) -> None:
        """Take up an event that was going on when the last run was cut off."""
        best = [event.score] * self._needed
        self._candidates.append(Candidate(event.start, seen, place, best=best, event=event))
        self._time = max(self._time, seen)

    def lapse(self, time: float) -> list[Event]:
        """Give up what has been out of sight for too long because no frames came."""
        if time - self._time > OUTAGE_SECONDS:
            self._candidates = self.ongoing
        return self.close() if time - self._time > RESUME_SECONDS else []

    def close(self) -> list[Event]:
        return self._end(self._candidates)

    def _weigh(self, time: float, start: float, size: Size, found: Detections) -> list[Event]:
        events = self.lapse(time)
        watched, self._time = min(time - self._time, STILL_GAP_SECONDS), time
        found = _distinct(found) if self._on_duty(time) else found[:0]
        rows = dict(self._match(found, size))
        for candidate in self._candidates:
            if candidate not in rows:
                candidate.misses += 1
                candidate.absent += watched
        for row in sorted(set(range(len(found))) - set(rows.values())):
            self._candidates.append(Candidate(start, time, found.boxes[row]))
            rows[self._candidates[-1]] = row
        for s, row in rows.items():
            s.seen, s.absent, s.sightings = time, 0.0, s.sightings + 1
            s.place, s.track = found.boxes[row] / (size * 2), int(found.tracks[row])
            s.best = sorted([*s.best, float(found.scores[row])])[-self._needed :]
        events += self._end([s for s in self._candidates if _is_over(s)])
        for s, row in rows.items():
            due = not s.event and s.sightings >= self._needed and self._lasted(s, time)
            if due and not self._cooling(time):
                box = found.boxes[row].clip(0, size * 2).round(1).tolist()
                s.event = Event(
                    uuid4().hex,
                    self.rule.name,
                    self._camera,
                    s.start,
                    time,
                    None,
                    str(found.labels[row]),
                    round(s.best[0], 4),
                    tuple(box) if self.rule.object else None,
                    None if s.track == NO_TRACK else s.track,
                )
                events.append(s.event)
        return events

    def _match(self, found: Detections, size: Size) -> Iterator[tuple[Candidate, int]]:
        """By track, and else by place, since a cut or a quick move changes a target's track."""
        if not self._candidates or not len(found):
            return
        places = np.array([s.place for s in self._candidates]) * (size * 2)
        tracks = np.array([s.track for s in self._candidates])[:, None]
        same = (tracks == found.tracks) & (tracks != NO_TRACK)
        distances = np.where(same, -1, np.abs(places[:, None] - found.boxes).sum(axis=2))
        # Or passers-by who each enter where the last one left would add up to one who loiters.
        left = [
            not s.event
            and s.track != NO_TRACK
            and s.absent > 0
            and self._time - s.seen > EAGER_SECONDS
            for s in self._candidates
        ]
        fits = same | (near(places, found.boxes) & ~np.array(left)[:, None])
        for i, row in zip(*best_pairs(-distances, fits), strict=True):
            yield self._candidates[i], row

    def _end(self, over: list[Candidate]) -> list[Event]:
        self._candidates = [s for s in self._candidates if s not in over]
        ended = [s for s in over if s.event]
        self._quiet_until = max([self._quiet_until, *(s.seen + self.rule.cooldown for s in ended)])
        return [candidate.so_far() for candidate in ended]

    def _lasted(self, candidate: Candidate, time: float) -> bool:
        return time - candidate.start >= self.rule.seconds - SLACK_SECONDS

    def _cooling(self, time: float) -> bool:
        """The cool-down runs from a target's last sighting, so one more beside it still alerts."""
        missing = (s.seen + self.rule.cooldown for s in self.ongoing if s.absent > GONE_SECONDS / 2)
        return time < max([self._quiet_until, *missing])

    def _on_duty(self, time: float) -> bool:
        if not self.rule.hours or not self._clock:
            return True
        (start, end), now = self.rule.hours, self._clock(time)
        return start <= now < end if start < end else not end <= now < start


def near(a: Floats, b: Floats) -> Bools:
    """(N, M): whether the gap between two boxes is at most the smaller one's longer side."""
    a, b = a[:, None], b[None]
    gaps = (np.maximum(a[..., :2], b[..., :2]) - np.minimum(a[..., 2:], b[..., 2:])).clip(0)
    sides_a, sides_b = a[..., 2:] - a[..., :2], b[..., 2:] - b[..., :2]
    reach = np.where(sides_a.prod(-1) <= sides_b.prod(-1), sides_a.max(-1), sides_b.max(-1))
    return np.asarray(np.linalg.norm(gaps, axis=-1) <= reach)


def _distinct(found: Detections) -> Detections:
    """Without the second boxes that a detector puts on a target, or on a part of it."""
    boxes, sizes = found.boxes, areas(found.boxes)
    same = intersections(boxes, boxes) > SAME_SHARE * np.minimum.outer(sizes, sizes)
    return found[np.asarray(~(same & (found.scores[:, None] < found.scores)).any(axis=1))]


def _is_over(candidate: Candidate) -> bool:
    """Before its alert, a target that is missed more often than seen is taken for a flicker."""
    flicker = not candidate.event and candidate.misses > candidate.sightings
    return flicker or candidate.absent >= GONE_SECONDS
