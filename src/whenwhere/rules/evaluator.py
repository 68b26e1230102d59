"""From tracked boxes and activity scores to events: one rule on one camera."""

import math
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from uuid import uuid4

import numpy as np

from whenwhere.geometry import best_pairs, box_iou
from whenwhere.records import NO_TRACK, Bools, Detections, Event, Floats, Frame
from whenwhere.rules.lines import Crossing, LineCrossings
from whenwhere.rules.parking import VEHICLE, Parking, kind_of, kinds_of
from whenwhere.rules.rule import Rule, distinct
from whenwhere.rules.zones import near
from whenwhere.tracking.key_frames import STILL_GAP_SECONDS
from whenwhere.video.frame import Size
from whenwhere.video.pace import OUTAGE_SECONDS, gap_limit

USUAL_FRAMES = 3
# An event ends when its target has been looked for this long in vain.
GONE_SECONDS = 3.0
# Or when it is a vehicle that has been parked for this long.
PARKED_SECONDS = 30.0
# It outlives an outage or a restart of up to this long, and so keeps its id.
RESUME_SECONDS = 60.0
# A target that has just been missed is looked for on every frame for this long.
EAGER_SECONDS = 0.5
# Frames do not arrive on the dot, and the next one would make the alert a whole frame late.
SLACK_SECONDS = 0.02
# A box is at the picture's side within this share of the width, and well inside beyond that one.
AT_SIDE, INSIDE = 0.02, 0.1
# The track of a crowd, which is one target however its members come and go.
_CROWD = -2

# From a frame's time to the local date and time.
LocalTime = Callable[[float], datetime]


@dataclass(slots=True, eq=False)
class Candidate:
    """A target or a crowd. `place` is its last box in fractions, and `best` its top scores.

    It has `settled` if its event has ended while it is still there.
    """

    start: float
    seen: float
    place: Floats
    label: str
    track: int = NO_TRACK
    best: list[float] = field(default_factory=list)
    hits: int = 0
    misses: int = 0
    absent: float = 0.0
    parked: bool = False
    parked_since: float = math.inf
    settled: bool = False
    was_inside: bool = False
    event: Event | None = None

    def so_far(self) -> Event:
        """Its event, as it would be if it ended now."""
        assert self.event is not None
        return replace(self.event, end=self.seen, score=round(self.best[0], 4))

    @property
    def is_over(self) -> bool:
        """Before its alert, a target that is missed more often than seen is taken for a flicker."""
        is_flicker = not (self.event or self.parked) and self.misses > self.hits
        return self.absent >= GONE_SECONDS or is_flicker

    def has_left(self, time: float) -> bool:
        """Or passers-by who each enter where the last one left would be taken for one target."""
        lost = self.track != NO_TRACK and self.absent > 0 and time - self.seen > EAGER_SECONDS
        went_out = self.was_inside and bool(_margins(self.place) < AT_SIDE)
        return lost and (went_out or not self.event)


class RuleEvaluator:
    """Its methods return the events that begin, whose `end` is None, and those that end.

    Without a `clock` the rule's hours do not apply, and without a `mode` its modes do not. Keep
    `pace` at that of the latest frame.
    """

    def __init__(
        self, rule: Rule, camera: str, thresholds: Mapping[str, float], clock: LocalTime | None
    ) -> None:
        self.rule, self._camera, self._thresholds, self._clock = rule, camera, thresholds, clock
        # An activity model has its own way of confirming what it sees, and so has a line.
        self._needed = rule.frames or (USUAL_FRAMES if rule.object and not rule.line else 1)
        self._line = LineCrossings(rule.line) if rule.line else None
        # Whoever comes `near` a parked car is news each time.
        self._parks = bool(rule.object) and not (rule.near or rule.count)
        self._crossings: list[Crossing] = []
        self._size, self._crowd = (1, 1), 0
        self._candidates: list[Candidate] = []
        self._time = self._quiet_until = -math.inf
        self.pace, self.parking = 0.0, Parking()
        self.mode: str | None = None

    @property
    def ongoing(self) -> list[Candidate]:
        return [each for each in self._told if not each.settled]

    @property
    def _told(self) -> list[Candidate]:
        return [each for each in self._candidates if each.event]

    @property
    def present(self) -> int:
        """How many targets it has now."""
        told = sum(bool(each.event or each.parked) for each in self._candidates)
        return self._crowd if self.rule.count else told

    def see_objects(self, time: float, size: Size, found: Detections) -> list[Event]:
        """Take the boxes that the detector found on a key frame, for a rule on single targets."""
        if self.rule.line or self.rule.count:
            return []
        strong = self._strong(found)
        # A score that wavers about the threshold must not alert anew each time that it rises.
        alerted = np.isin(found.tracks, [e.track for e in self._told if e.track != NO_TRACK])
        targets = distinct(found[self.rule.fits(found, size, strong) & (strong | alerted)])
        watched, is_armed = min(time - self._time, STILL_GAP_SECONDS), self._is_armed(time)
        events = self._update(time, time, size, targets)
        if self._parks:
            # A car that came while no one was to be told has not arrived when the rule applies.
            vehicles = np.array([kind == VEHICLE for kind in kinds_of(targets)], bool)
            told = np.isin(targets.tracks, [each.track for each in self._told])
            known = targets[told if is_armed else vehicles]
            self.parking.see(time, watched, _in_fractions(found, size), _in_fractions(known, size))
        return events

    def see_frame(self, frame: Frame) -> list[Event]:
        """Take each tracked frame, for a rule on crossings or crowds.

        These are the boxes that `detect` saves, and so that `count` and `find` read.
        """
        if not (self.rule.line or self.rule.count):
            return []
        found, time, size = frame.objects, frame.time, (frame.width, frame.height)
        strong = self._strong(found) if self.rule.score else found.tracks != NO_TRACK
        fits = self.rule.fits(found, size, strong)
        if self._line:
            self._crossings += self._line.see(np.full(len(found), time), size, found, fits)
            self._crossings += self._line.settle(time)
        # Other frames come late, and the snapshot would not show their boxes.
        if not frame.inferred:
            return []
        if self._line:
            return self._update(time, time, size, found[:0]) + self._alert_crossings(found)
        return self._update(time, time, size, self._as_crowd(found[fits & strong]))

    def see_activity(self, time: float, score: float, since: float) -> list[Event]:
        """Take one step. `since` is when the activity began by the model's own rule, or NaN."""
        on = score >= self.rule.score if self.rule.score else not math.isnan(since)
        label, whole = np.array([self.rule.activity]), np.array([[0.0, 0, 1, 1]])
        found = Detections(whole, np.array([score]), label, np.array([NO_TRACK]))
        return self._update(time, time if self.rule.score else since, (1, 1), found[: int(on)])

    def see_people(self, time: float, size: Size, found: Detections, since: Floats) -> list[Event]:
        """Take one step of a per-person model: a box, a score and a `since` for each person."""
        on = found.scores >= self.rule.score if self.rule.score else ~np.isnan(since)
        on &= self.rule.fits(found, size, on)
        start = time if self.rule.score or not on.any() else float(since[on].max())
        return self._update(time, start, size, found[on])

    def needs_key_frame(self, time: float) -> bool:
        """Whether an alert may hang on this frame."""
        return not self._cooling(time) and any(
            each.hits < self._needed - 1 or self._lasted(each, time)
            for each in self._candidates
            if not (each.event or each.parked) and each.absent < EAGER_SECONDS
        )

    def resume(self, event: Event, seen: float, place: Floats) -> None:
        """Take up an event that was going on when the last run was cut off."""
        best = [event.score] * self._needed
        track = _CROWD if self.rule.count else NO_TRACK
        resumed = Candidate(event.start, seen, place, event.label, track, best, event=event)
        self._candidates.append(resumed)
        self._time = max(self._time, seen)

    def take_over(self, earlier: "RuleEvaluator") -> None:
        """Go on from the rule of the same name in earlier settings."""
        for each in earlier.ongoing:
            self.resume(each.so_far(), each.seen, each.place)
        self._quiet_until = earlier._quiet_until
        self.parking = Parking(earlier.parking.places)

    def expire(self, time: float) -> list[Event]:
        """Give up what has been out of sight for too long because no frames came."""
        if time - self._time > gap_limit(OUTAGE_SECONDS, self.pace):
            self._candidates = self._told
        return self.close() if time - self._time > gap_limit(RESUME_SECONDS, self.pace) else []

    def close(self) -> list[Event]:
        self._crossings += self._line.settle(math.inf) if self._line else []
        return self._alert_crossings(Detections.empty()) + self._end(self._candidates)

    def _strong(self, found: Detections) -> Bools:
        return found.scores >= self.rule.score if self.rule.score else found.reach(self._thresholds)

    def _is_armed(self, time: float) -> bool:
        return self.rule.applies(self.mode, self._clock(time) if self._clock else None)

    def _as_crowd(self, found: Detections) -> Detections:
        """One box around all, with the score that enough of them reach, or none if they are few."""
        self._crowd, needed = len(found), self.rule.count or 1
        if len(found) < needed:
            return found[:0]
        box = np.hstack([found.boxes[:, :2].min(axis=0), found.boxes[:, 2:].max(axis=0)])
        label = Counter(found.labels.tolist()).most_common(1)[0][0]
        score = np.sort(found.scores)[-needed]
        return Detections(box[None], np.array([score]), np.array([label]), np.array([_CROWD]))

    def _alert_crossings(self, found: Detections) -> list[Event]:
        """Each is an event that is over as soon as it is raised. `found` is the latest frame's."""
        rule, events = self.rule, []
        crossings, self._crossings = self._crossings, []
        for each in crossings:
            sure = each.frames >= self._needed and each.score >= (rule.score or 0)
            wanted = rule.direction in (None, each.direction) and self._is_armed(each.time)
            if sure and wanted and self._time >= self._quiet_until:
                box = next(iter(found.boxes[found.tracks == each.track]), np.array(each.box))
                place, best = box / (self._size * 2), [each.score]
                crosser = Candidate(each.time, self._time, place, each.label, each.track, best)
                self._candidates.append(crosser)
                events.append(self._alert(crosser, each.direction))
                self._quiet_until = self._time + rule.cooldown
        return events

    def _update(self, time: float, start: float, size: Size, found: Detections) -> list[Event]:
        events = self.expire(time)
        watched, self._time = min(time - self._time, STILL_GAP_SECONDS), time
        found, self._size = found if self._is_armed(time) else found[:0], size
        tracked = {each.track: each for each in self._candidates if each.track != NO_TRACK}
        tracks = enumerate(found.tracks.tolist())
        owners = {row: tracked[track] for row, track in tracks if track in tracked}
        owners |= self._hand_over(owners, found)
        for missed in set(self._candidates) - set(owners.values()):
            missed.misses += 1
            missed.absent += watched
        parked = self.parking.holds(_in_fractions(found, size)) & self._parks
        for row, box in enumerate(found.boxes):
            if row not in owners:
                owners[row] = Candidate(start, time, box, "")
                self._candidates.append(owners[row])
            each = owners[row]
            each.seen, each.absent, each.hits = time, 0.0, each.hits + 1
            each.place, each.track = box / (size * 2), int(found.tracks[row])
            each.label = str(found.labels[row])
            each.was_inside |= bool(_margins(each.place) > INSIDE)
            each.best = sorted([*each.best, float(found.scores[row])])[-self._needed :]
            each.parked = bool(parked[row]) and not each.event
            if each.parked:  # Its sightings count from when it moves.
                each.start, each.hits, each.misses = time, 0, 0
            stands = parked[row] and kind_of(each.label) == VEHICLE
            each.parked_since = min(each.parked_since, time) if stands else math.inf
        events += self._end([each for each in self._candidates if each.is_over])
        events += self._settle()
        for each in owners.values():
            due = not each.event and each.hits >= self._needed and self._lasted(each, time)
            if due and not self._cooling(time):
                events.append(self._alert(each))
        return events

    def _hand_over(
        self, owners: Mapping[int, Candidate], found: Detections
    ) -> dict[int, Candidate]:
        """Give each box whose track is unknown to the nearest target beside it that has no box.

        A cut or a restart changes a target's track, and a box under the model's threshold has none.
        """
        rows = [row for row in range(len(found)) if row not in owners]
        missed = [each for each in self._candidates if each not in owners.values()]
        missed = [each for each in missed if not each.has_left(self._time)]
        if not (rows and missed):
            return {}
        places, boxes = np.array([e.place for e in missed]) * (self._size * 2), found.boxes[rows]
        alike = np.array([each.label for each in missed])[:, None] == found.labels[rows]
        distances = np.abs(places[:, None] - boxes).sum(axis=2)
        # At the sides, one comes as another goes, so only the same place will do there.
        before, now = (_margins(each / (self._size * 2)) < AT_SIDE for each in (places, boxes))
        close = np.where(before[:, None] | now, box_iou(places, boxes) > 0.3, near(places, boxes))
        pairs = zip(*best_pairs(1 / (1 + distances), alike & close), strict=True)
        return {rows[j]: missed[i] for i, j in pairs}

    def _alert(self, candidate: Candidate, direction: str | None = None) -> Event:
        rule, box = self.rule, candidate.place.clip(0, 1) * (self._size * 2)
        candidate.event = Event(
            id=uuid4().hex,
            rule=rule.name,
            camera=self._camera,
            start=candidate.start,
            alerted=self._time,
            end=None,
            label=candidate.label,
            score=round(candidate.best[0], 4),
            box=tuple(box.round(1).tolist())
            if rule.object or candidate.track != NO_TRACK
            else None,
            track=None if candidate.track in (NO_TRACK, _CROWD) else candidate.track,
            direction=direction,
            count=self._crowd if rule.count else None,
        )
        return candidate.event

    def _end(self, over: list[Candidate]) -> list[Event]:
        self._candidates = [each for each in self._candidates if each not in over]
        ended = [each for each in over if each.event and not each.settled]
        for each in ended:
            self._quiet_until = max(self._quiet_until, each.seen + self.rule.cooldown)
        return [each.so_far() for each in ended]

    def _settle(self) -> list[Event]:
        """Or a parked car would hold its rule's sensor on, and so hide the next one's arrival."""
        parked = [each for each in self.ongoing if each.seen - each.parked_since >= PARKED_SECONDS]
        for each in parked:
            each.settled = True
        return [each.so_far() for each in parked]

    def _lasted(self, candidate: Candidate, time: float) -> bool:
        return self.rule.long_enough(time - candidate.start + SLACK_SECONDS)

    def _cooling(self, time: float) -> bool:
        """The cool-down runs from a target's last sighting, so one more beside it still alerts."""
        missing = (each.seen for each in self.ongoing if each.absent > GONE_SECONDS / 2)
        return time < self._quiet_until or any(time < seen + self.rule.cooldown for seen in missing)


def _margins(places: Floats) -> Floats:
    """How far each is from the nearer side of the picture."""
    return np.asarray(np.minimum(places[..., 0], 1 - places[..., 2]))


def _in_fractions(found: Detections, size: Size) -> Detections:
    return Detections(found.boxes / (size * 2), found.scores, found.labels, found.tracks)
