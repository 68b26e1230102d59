"""The boxes of one shot, and the ids that they keep from one key frame to the next."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import count

import numpy as np

from whenwhere.geometry import box_iou, lengths, sides
from whenwhere.records import NO_TRACK, Bools, Detections, Floats, Ints, Labels
from whenwhere.tracking import appearance, kalman
from whenwhere.tracking.association import NOTES, Notes, could_rejoin, match, rejoin
from whenwhere.tracking.classes import SUSTAINING_SHARE, Classes
from whenwhere.tracking.correction import Correction
from whenwhere.tracking.flow import follow_boxes, follow_camera
from whenwhere.tracking.motion import MotionFrame
from whenwhere.video.frame import VideoFrame
from whenwhere.video.pace import gap_limit

FADE_SECONDS = 0.5
# A missed track takes any box that fits for this long. After that it is lost, and is remembered
# only for a new track to rejoin.
MISSED_SECONDS, MEMORY_SECONDS = 0.5, 60.0
MOST_LOST = 200
# A track that ends sooner gets no id, unless it went `SWIFT` times its own width or height, or its
# surplus is `SURE`.
CONFIRM_SECONDS, SWIFT, SURE = 0.3, 1.5, 1.3
COLOUR_SECONDS = 3.0
# Flow is doubted once it may have strayed by this share of a box's side.
DOUBT = 0.4
# New or doubted boxes bring a key frame forward only if they are over this share of all.
# Here, and in the speed of all, each box counts by its length: a hand for less than its person.
LOOK_SHARE = 0.25
# Flow rests while velocity alone has lately missed the key frames' boxes by less, as 1 - IoU,
# and things move no faster than a stroller.
STEADY_MISS, STEADY_SPEED = 0.35, 1.5
# A camera that shifts the picture by a smaller share between key frames counts as standing.
SWAY = 0.01
# Bounds how long a track can keep its label against another of the same kind.
MAX_LEAD = 8.0


class Tracks:
    """`objects` are in view, and keep their rows until the next `update`.

    A box that never reached its threshold belongs to no track. One that has gets a provisional
    number, below `NO_TRACK`, until `settle` decides what it is. A box that the detector follows
    itself is not moved by flow, and asks for no key frame.
    """

    def __init__(self, classes: Classes, ids: Iterator[int]) -> None:
        self._classes, self._ids, self._provisional = classes, ids, count(NO_TRACK - 1, -1)
        # `seen` is the last key frame's boxes, with their scores as the detector gave them.
        self.objects = self._hidden = self.seen = Detections.empty()
        # Those of the objects, then those of the hidden tracks.
        self._notes: Notes = np.zeros(0, NOTES)
        # Which of the objects count, and are ours to propagate.
        self.trusted: Bools = np.zeros(0, bool)
        # Whether a track has just begun, or flow may have lost a box that counts.
        self.need_a_look = False
        # The ninth decile of their speeds, in their own sizes a second.
        self.speed = 0.0
        self._last: MotionFrame | None = None
        self._miss = 1.0

    @property
    def steady(self) -> bool:
        """Whether the camera stands, and things go slowly where they are heading."""
        return self._miss < STEADY_MISS and self.speed < STEADY_SPEED

    def propagate(self, before: MotionFrame, after: MotionFrame) -> None:
        """Move boxes by their velocity while that will do, and else with the pixels in them."""
        objects = self.objects
        notes = self._notes[: len(objects)]
        seconds = max(after.picture.time - before.picture.time, 1e-3)
        shifts = notes["motion"]["velocity"] * seconds
        if not self.steady and (rows := notes["key"] == NO_TRACK).any():
            guess = notes["flow"][rows] * seconds
            shifts[rows], errors = follow_boxes(before, after, objects.boxes[rows], guess)
            notes["drift"][rows] += errors
            strayed = np.any(notes["drift"] > DOUBT * sides(objects.boxes), axis=1)
            self.need_a_look |= self._matter(strayed)
        notes["flow"] = shifts / seconds
        boxes = objects.boxes + np.concatenate([shifts, shifts], axis=1)
        self.objects = Detections(boxes, objects.scores, objects.labels, objects.tracks)

    def forget_keys(self) -> None:
        """Call when the detector starts afresh, and so numbers its boxes anew."""
        self._notes["key"] = NO_TRACK

    def update(self, found: Detections, frame: MotionFrame) -> Correction:
        """Take what the detector found on a key frame."""
        picture, classes, shown = frame.picture, self._classes, len(self.objects)
        old, old_notes = Detections.join(self.objects, self._hidden), self._notes
        camera_moved = self._follow_camera(frame)
        ages = np.maximum(picture.time - old_notes["seen"], 1e-3)
        expected = kalman.predict(old_notes["motion"], ages)

        usable = found.reach(classes.thresholds, SUSTAINING_SHARE)
        wanted = usable | found.reach(classes.min_scores)
        found, usable = found[wanted], usable[wanted]
        notes, tracks = self._first_notes(found, usable, frame), np.full(len(found), NO_TRACK)
        visible, tracked = np.arange(len(old)) < shown, old.tracks != NO_TRACK
        recent = visible | (ages <= gap_limit(MISSED_SECONDS, picture.pace))
        a = np.flatnonzero(usable)
        b = np.flatnonzero(tracked & (recent | (old_notes["key"] != NO_TRACK)))
        rows, partners = match(found[a], notes[a], old[b], old_notes[b], expected[b], visible[b])
        rows, partners = a[rows], b[partners]

        tracks[rows], seconds = old.tracks[partners], ages[partners]
        for name in ("born", "origin", "lead", "flow"):
            notes[name][rows] = old_notes[name][partners]
        notes["surplus"][rows] += old_notes["surplus"][partners]
        notes["motion"][rows] = kalman.correct(expected[partners], found.boxes[rows], seconds)
        kept_share = np.exp(-seconds.clip(max=MISSED_SECONDS) / COLOUR_SECONDS)
        notes["colours"][rows] += kept_share[:, None] * old_notes["colours"][partners]
        starting = (tracks == NO_TRACK) & found.reach(classes.thresholds)
        tracks[starting] = [next(self._provisional) for _ in range(starting.sum())]
        labels, notes["lead"] = _vote(found, rows, old.labels[partners], notes["lead"])

        # A score rises at once but falls slowly, which bridges a short dip.
        scores = found.scores.copy()
        scores[rows] += (old.scores[partners] - scores[rows]).clip(0) * np.exp(
            -seconds / FADE_SECONDS
        )
        self._note_miss(expected[:shown][self.trusted], found.boxes[a], camera_moved)

        # A track that has left the picture is not waited for.
        inside = ((expected["centre"] > 0) & (expected["centre"] < picture.size)).all(axis=1)
        awaited = (ages <= gap_limit(MEMORY_SECONDS, 2 * picture.pace)) & (inside | recent)
        awaited[shown + MOST_LOST :] = False
        missed = tracked & (awaited | (old.tracks < NO_TRACK))
        missed[partners] = False
        # What is gone now is taken to have left half way through the gap.
        halfway = picture.time - ages / 2 - old_notes["born"] + picture.duration / 2
        old_notes["lasted"] = np.maximum(old_notes["lasted"], halfway * visible)
        self.seen = Detections(found.boxes, found.scores, labels, tracks)
        kept = (tracks != NO_TRACK) | found.reach(classes.min_scores)
        before, after = self.objects, replace(self.seen, scores=scores)[kept]
        self.objects, self._hidden = after, old[missed]
        self._notes = np.concatenate([notes[kept], old_notes[missed]], dtype=NOTES)
        self.trusted = after.reach(classes.thresholds) & (found.tracks[kept] == NO_TRACK)
        motion = notes["motion"][kept]
        self._note_speed(motion[self.trusted])
        self.need_a_look = self._matter(starting[kept]) and not self.steady
        return Correction.between(before, after, motion["velocity"])

    def settle(self, picture: VideoFrame, patience: float) -> dict[int, int]:
        """Give provisional tracks a lost track's id, a new one, or none. Returns their new numbers.

        One that may yet end or rejoin is left for up to `patience` seconds from its start.
        """
        numbers = np.concatenate([self.objects.tracks, self._hidden.tracks])
        young, shown, notes = np.flatnonzero(numbers < NO_TRACK), len(self.objects), self._notes
        if not len(young):
            return {}
        lost = shown + np.flatnonzero(self._hidden.tracks > 0)
        young_notes, lost_notes = notes[young], notes[lost]
        ages = picture.time + picture.duration - notes["born"]
        notes["lasted"][:shown] = ages[:shown]
        confirmed, due = _confirmed(notes), ages[young] >= patience
        due |= confirmed[young] & ~could_rejoin(young_notes, lost_notes).any(axis=1)
        if not due.any():
            return {}
        rows, partners = rejoin(young_notes, lost_notes)
        earlier = dict(zip(young[rows].tolist(), lost[partners].tolist(), strict=True))
        names, kept = dict[int, int](), np.full(len(notes), True)
        for row, number in zip(young[due].tolist(), numbers[young[due]].tolist(), strict=True):
            if row in earlier:
                names[number], kept[earlier[row]] = int(numbers[earlier[row]]), False
                notes["colours"][row] += notes["colours"][earlier[row]]
            elif confirmed[row] or (row < shown and notes["surplus"][row] >= 0):
                names[number] = next(self._ids)
            else:
                names[number], kept[row] = NO_TRACK, row < shown
        self.objects, self.seen = renamed(self.objects, names), renamed(self.seen, names)
        self._hidden, self._notes = renamed(self._hidden, names)[kept[shown:]], notes[kept]
        return names

    def _matter(self, rows: Bools) -> bool:
        weights = self.trusted * lengths(self.objects.boxes)
        return bool(weights[rows].sum() > LOOK_SHARE * weights.sum())

    def _first_notes(self, found: Detections, usable: Bools, frame: MotionFrame) -> Notes:
        notes, picture = np.zeros(len(found), NOTES), frame.picture
        notes["key"], notes["kind"] = found.tracks, found.by_label(self._classes.kinds)
        notes["born"] = notes["seen"] = picture.time
        notes["motion"] = kalman.start(found.boxes)
        notes["origin"] = notes["motion"]["centre"]
        thresholds = found.by_label(self._classes.thresholds)
        notes["surplus"] = (found.scores - thresholds) / np.maximum(1 - thresholds, 1e-3)
        if usable.any() and not picture.still:
            notes["colours"][usable] = appearance.describe(frame.rgb(), picture.size, found[usable])
        return notes

    def _follow_camera(self, frame: MotionFrame) -> bool:
        last, self._last = self._last, frame
        if last is None or not len(self._notes):
            return False
        affine = follow_camera(last, frame, self.objects.boxes[self.trusted])
        if affine is None:
            return False
        kalman.follow_camera(self._notes["motion"], affine)
        middle = np.divide(frame.picture.size, 2)
        return bool(np.abs(affine @ [*middle, 1] - middle).max() > SWAY * max(frame.picture.size))

    def _note_speed(self, motion: kalman.Motion) -> None:
        """Tracks break when they are fast, so a new one is not taken to stand."""
        speeds = np.hypot(kalman.speeds(motion), np.sqrt(motion["covariance"][:, 2]))
        order = speeds.argsort()
        running = motion["sides"].max(axis=1)[order].cumsum()
        decile = speeds[order][running >= 0.9 * running[-1]][0] if len(speeds) else 0.0
        self.speed = max(decile, 0.7 * self.speed)

    def _note_miss(self, expected: kalman.Motion, found: Floats, camera_moved: bool) -> None:
        if camera_moved:
            self._miss = 1.0
        elif len(expected):
            overlaps = box_iou(kalman.as_boxes(expected), found).max(axis=1, initial=0)
            self._miss += 0.3 * (1 - overlaps.mean() - self._miss)


def renamed(objects: Detections, names: Mapping[int, int]) -> Detections:
    tracks = np.array([names.get(track, track) for track in objects.tracks.tolist()], int)
    return Detections(objects.boxes, objects.scores, objects.labels, tracks)


def _confirmed(notes: Notes) -> Bools:
    """Look-alikes touch their threshold now and then, but mostly stay under it.

    What the detector follows itself, it has confirmed itself.
    """
    lasted = (notes["lasted"] >= CONFIRM_SECONDS) & (notes["surplus"] >= 0)
    sure = (notes["surplus"] >= SURE) | (notes["key"] != NO_TRACK)
    travel = np.abs(notes["motion"]["centre"] - notes["origin"]) / notes["motion"]["sides"]
    return np.asarray(lasted | sure | (travel.max(axis=1) >= SWIFT))


def _vote(found: Detections, rows: Ints, old: Labels, leads: Floats) -> tuple[Labels, Floats]:
    """Each box's label and its lead. `rows` had the `old` labels, which stay while they lead."""
    held = found.labels.astype(np.result_type(found.labels, old))
    held[rows] = old
    leads = leads + np.where(held == found.labels, found.scores, -found.scores)
    return np.where(leads >= 0, held, found.labels), np.abs(leads).clip(max=MAX_LEAD)
