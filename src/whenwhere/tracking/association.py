"""Stable ids for boxes, from one key frame to the next."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from whenwhere.geometry import best_pairs, box_iou, sides, widened
from whenwhere.records import NO_TRACK, Bools, Detections, Floats, Ints, Labels
from whenwhere.tracking.classes import SUSTAINING_SHARE, Classes
from whenwhere.tracking.flow import follow_boxes
from whenwhere.tracking.motion import MotionFrame
from whenwhere.video.pace import gap_limit

FADE_SECONDS = 0.5
VELOCITY_SECONDS = 0.3
MEMORY_SECONDS = 2.0
MIN_OVERLAP = 0.3
# Flow is doubted once it may have strayed by this share of a box's side.
DOUBT = 0.4
# Bounds how long a track can keep its label against another of the same kind.
MAX_LEAD = 8.0

_NOTES = np.dtype(
    [
        ("new", bool),  # seen once, and not yet confirmed
        ("hidden", bool),  # missed on the last key frame, and kept only to be recognised
        ("key", int),  # the detector's own number for it, if the detector follows it
        ("lead", float),  # the sum of the scores for its label, less those for its rivals
        ("born", float),  # when the detector first found it
        ("seen", float),  # when it last did
        ("seen_box", float, 4),  # and where
        ("velocity", float, 2),  # pixels a second, over its recent sightings
        ("flow", float, 2),  # pixels a second, over the last frame
        ("drift", float, 2),  # how far flow may have strayed since it was seen, in pixels
    ]
)


@dataclass(frozen=True, slots=True)
class Correction:
    """How what the detector found on a key frame differs from the boxes propagated up to it."""

    boxes: Floats
    scores: Floats

    def apply(self, objects: Detections, share: float) -> Detections:
        """Correct a frame that lies `share` of the way to the key frame."""
        boxes, scores = objects.boxes + share * self.boxes, objects.scores + share * self.scores
        return replace(objects, boxes=boxes, scores=scores)


class Tracks:
    """The boxes of one shot. Those that never reached their threshold belong to no track.

    A box that the detector follows itself is not moved by flow, and asks for no key frame. Its
    `Correction` moves it in a straight line.
    """

    def __init__(self, classes: Classes, ids: Iterator[int]) -> None:
        self._classes, self._ids = classes, ids
        self._objects = Detections.empty()
        self._notes = np.zeros(0, _NOTES)
        # The last key frame's boxes with their tracks, and their scores as the detector gave them.
        self.seen = Detections.empty()

    @property
    def objects(self) -> Detections:
        """Rows keep their places until the next update. Hidden tracks have a score of 0."""
        return replace(self._objects, scores=self._objects.scores * ~self._notes["hidden"])

    @property
    def trusted(self) -> Bools:
        """Which of the `objects` count, and rest on flow."""
        by_flow: Bools = self._notes["key"] == NO_TRACK
        return self.objects.reach(self._classes.thresholds) & by_flow

    @property
    def need_a_look(self) -> bool:
        """Whether a track awaits confirmation, or flow may have lost a box that counts."""
        strayed = self._notes["drift"] > DOUBT * sides(self._objects.boxes)
        return bool(self._notes["new"].any() or (strayed.any() and strayed[self.trusted].any()))

    def propagate(self, before: MotionFrame, after: MotionFrame) -> None:
        """Move boxes along with the pixels in them."""
        rows = np.flatnonzero(self._notes["key"] == NO_TRACK)
        if not len(rows):
            return
        seconds = max(after.picture.time - before.picture.time, 1e-3)
        boxes, notes = self._objects.boxes.copy(), self._notes
        shifts, errors = follow_boxes(before, after, boxes[rows], notes["flow"][rows] * seconds)
        boxes[rows] = _shift(boxes[rows], shifts)
        self._objects = replace(self._objects, boxes=boxes)
        notes["flow"][rows] = shifts / seconds
        notes["drift"][rows] += errors

    def forget_keys(self) -> None:
        """Call when the detector starts afresh, and so numbers its boxes anew."""
        self._notes["key"] = NO_TRACK

    def update(self, found: Detections, time: float, pace: float = 0.0) -> Correction:
        """Take what the detector found on a key frame, of a source with that `pace`."""
        old, old_notes = self._objects, self._notes
        rows, partners = self._match(found, time)
        notes, tracks = np.zeros(len(found), _NOTES), np.full(len(found), NO_TRACK)
        notes["born"] = time
        notes[rows], tracks[rows] = old_notes[partners], old.tracks[partners]
        starting = (tracks == NO_TRACK) & found.reach(self._classes.thresholds)
        tracks[starting] = [next(self._ids) for _ in range(starting.sum())]
        notes["key"], notes["new"] = found.tracks, starting & (found.tracks == NO_TRACK)
        labels, notes["lead"] = _vote(found, rows, old[partners], notes["lead"])

        seconds = np.maximum(time - notes["seen"][rows], 1e-3)
        moves = found.boxes[rows] - notes["seen_box"][rows]
        velocity = (moves[:, :2] + moves[:, 2:]) / 2 / seconds[:, None]
        span = (time - notes["born"][rows]).clip(seconds, np.maximum(seconds, VELOCITY_SECONDS))
        notes["velocity"][rows] += (seconds / span)[:, None] * (velocity - notes["velocity"][rows])
        notes["seen"], notes["seen_box"], notes["hidden"], notes["drift"] = time, found.boxes, 0, 0

        # A score rises at once but falls slowly, which bridges a short dip.
        scores = found.scores.copy()
        dips = (old.scores[partners] - scores[rows]).clip(0)
        scores[rows] += dips * np.exp(-seconds / FADE_SECONDS)

        tracked = old.tracks != NO_TRACK
        correction = Correction(np.zeros_like(old.boxes), -self.objects.scores * tracked)
        correction.boxes[partners] = found.boxes[rows] - old.boxes[partners]
        correction.scores[partners] += scores[rows]

        recent = time - old_notes["seen"] <= gap_limit(MEMORY_SECONDS, pace)
        missed = tracked & ~old_notes["new"] & recent
        missed[partners] = False
        old_notes["hidden"] = True
        self.seen = replace(found, labels=labels, tracks=tracks)
        found = replace(self.seen, scores=scores)
        kept = (tracks != NO_TRACK) | found.reach(self._classes.min_scores)
        self._objects = Detections.join(found[kept], old[missed])
        self._notes = np.concatenate([notes[kept], old_notes[missed]])
        return correction

    def _match(self, found: Detections, time: float) -> tuple[Ints, Ints]:
        """Rows of `found` and the tracks that they continue, best pairs first.

        Flow follows a shaking camera but sticks to whatever passes in front of an object, and a
        steady velocity does the reverse, so a track is expected at both places.
        """
        usable = np.flatnonzero(found.reach(self._classes.thresholds, SUSTAINING_SHARE))
        tracked = np.flatnonzero(self._objects.tracks != NO_TRACK)
        found, old, notes = found[usable], self._objects[tracked], self._notes[tracked]
        steady = _shift(notes["seen_box"], notes["velocity"] * (time - notes["seen"])[:, None])
        by_flow, by_velocity = (
            box_iou(widened(found.boxes), widened(b)) for b in (old.boxes, steady)
        )
        merit = by_velocity + np.where(notes["hidden"], by_velocity, by_flow)
        merit *= found.scores[:, None]

        followed = found.tracks[:, None] != NO_TRACK
        known = followed & (found.tracks[:, None] == notes["key"])
        kinds = self._classes.kinds
        rivals = ~followed & (found.by_label(kinds)[:, None] == old.by_label(kinds))
        alike = rivals | (found.labels[:, None] == old.labels)
        fits = alike & (known | (np.maximum(by_flow, by_velocity) >= MIN_OVERLAP))
        rows, partners = best_pairs(np.where(known, np.inf, merit), fits)
        return usable[rows], tracked[partners]


def _vote(found: Detections, rows: Ints, old: Detections, leads: Floats) -> tuple[Labels, Floats]:
    """Each box's label and its lead. `rows` continue `old`, whose labels stay while they lead."""
    held = found.labels.astype(np.result_type(found.labels, old.labels))
    held[rows] = old.labels
    leads = leads + np.where(held == found.labels, found.scores, -found.scores)
    return np.where(leads >= 0, held, found.labels), np.abs(leads).clip(max=MAX_LEAD)


def _shift(boxes: Floats, shifts: Floats) -> Floats:
    return np.asarray(boxes + np.hstack([shifts, shifts]))
