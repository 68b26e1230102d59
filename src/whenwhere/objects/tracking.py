"""Stable ids for boxes, from one key frame to the next."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from whenwhere.metrics.overlap import box_iou
from whenwhere.objects.flow import follow_boxes
from whenwhere.objects.motion import View
from whenwhere.records import NO_TRACK, Detections, Floats, Ints

# A box with this share of the threshold keeps a track alive, but starts none (as in ByteTrack).
SUSTAINING_SHARE = 0.4
FADE_SECONDS = 0.5
PACE_SECONDS = 0.3
MEMORY_SECONDS = 2.0
MIN_OVERLAP = 0.3
# Flow is doubted once it may have strayed by this share of a box's side.
DOUBT = 0.4

_NOTES = np.dtype(
    [
        ("new", bool),  # seen once, and not yet confirmed
        ("hidden", bool),  # missed on the last key frame, and kept only to be recognised
        ("born", float),  # when the network first found it
        ("seen", float),  # when it last did
        ("seen_box", float, 4),  # and where
        ("pace", float, 2),  # pixels a second, over its recent sightings
        ("flow", float, 2),  # pixels a second, over the last frame
        ("drift", float, 2),  # how far flow may have strayed since it was seen, in pixels
    ]
)


@dataclass(frozen=True, slots=True)
class Correction:
    """How what the network found on a key frame differs from the boxes carried up to it."""

    boxes: Floats
    scores: Floats

    def apply(self, carried: Detections, share: float) -> Detections:
        """Correct a frame that lies `share` of the way to the key frame."""
        boxes, scores = carried.boxes + share * self.boxes, carried.scores + share * self.scores
        return replace(carried, boxes=boxes, scores=scores)


class Tracker:
    """The boxes of one scene.

    Those that never reached `threshold` belong to no track, and are kept if they reach `min_score`.
    """

    def __init__(self, threshold: float, min_score: float, ids: Iterator[int]) -> None:
        self._threshold, self._min_score, self._ids = threshold, min_score, ids
        self._objects = Detections.empty()
        self._notes = np.zeros(0, _NOTES)
        # The last key frame's boxes with their tracks, and their scores as the network gave them.
        self.seen = Detections.empty()

    @property
    def objects(self) -> Detections:
        """Rows keep their places until the next update. Hidden tracks have a score of 0."""
        return replace(self._objects, scores=self._objects.scores * ~self._notes["hidden"])

    @property
    def unconfirmed(self) -> bool:
        return bool(self._notes["new"].any())

    @property
    def doubtful(self) -> bool:
        """Whether flow may have lost a box that counts."""
        objects = self.objects
        strayed = self._notes["drift"] > DOUBT * _sides(objects.boxes)
        return bool(strayed[objects.scores >= self._threshold].any())

    def carry(self, before: View, after: View) -> None:
        """Move every box along with the pixels in it."""
        if not len(self._objects):
            return
        seconds = max(after.picture.time - before.picture.time, 1e-3)
        boxes, notes = self._objects.boxes, self._notes
        shifts, errors = follow_boxes(before, after, boxes, notes["flow"] * seconds)
        self._objects = replace(self._objects, boxes=_shift(boxes, shifts))
        notes["flow"] = shifts / seconds
        notes["drift"] += errors

    def update(self, found: Detections, time: float) -> Correction:
        """Take what the network found on a key frame."""
        old, old_notes = self._objects, self._notes
        rows, partners = self._match(found, time)
        notes, tracks = np.zeros(len(found), _NOTES), np.full(len(found), NO_TRACK)
        notes["new"], notes["born"] = found.scores >= self._threshold, time
        notes[rows], tracks[rows] = old_notes[partners], old.tracks[partners]
        notes["new"][rows] = False
        tracks[notes["new"]] = [next(self._ids) for _ in range(notes["new"].sum())]

        seconds = np.maximum(time - notes["seen"][rows], 1e-3)
        moves = found.boxes[rows] - notes["seen_box"][rows]
        pace = (moves[:, :2] + moves[:, 2:]) / 2 / seconds[:, None]
        span = (time - notes["born"][rows]).clip(seconds, np.maximum(seconds, PACE_SECONDS))
        notes["pace"][rows] += (seconds / span)[:, None] * (pace - notes["pace"][rows])
        notes["seen"], notes["seen_box"], notes["hidden"], notes["drift"] = time, found.boxes, 0, 0

        # A score rises at once but falls slowly, which bridges a short dip.
        scores = found.scores.copy()
        dips = (old.scores[partners] - scores[rows]).clip(0)
        scores[rows] += dips * np.exp(-seconds / FADE_SECONDS)

        tracked = old.tracks != NO_TRACK
        correction = Correction(np.zeros_like(old.boxes), -self.objects.scores * tracked)
        correction.boxes[partners] = found.boxes[rows] - old.boxes[partners]
        correction.scores[partners] += scores[rows]

        missed = tracked & ~old_notes["new"] & (time - old_notes["seen"] <= MEMORY_SECONDS)
        missed[partners] = False
        old_notes["hidden"] = True
        self.seen = replace(found, tracks=tracks)
        found = replace(self.seen, scores=scores)
        kept = (tracks != NO_TRACK) | (scores >= self._min_score)
        self._objects = Detections.join(found[kept], old[missed])
        self._notes = np.concatenate([notes[kept], old_notes[missed]])
        return correction

    def _match(self, found: Detections, time: float) -> tuple[Ints, Ints]:
        """Rows of `found` and the tracks that they continue, best pairs first.

        Flow follows a shaking camera but sticks to whatever passes in front of an object, and a
        steady pace does the reverse, so a track is expected at both places.
        """
        usable = np.flatnonzero(found.scores >= SUSTAINING_SHARE * self._threshold)
        tracked = np.flatnonzero(self._objects.tracks != NO_TRACK)
        found, old, notes = found[usable], self._objects[tracked], self._notes[tracked]
        steady = _shift(notes["seen_box"], notes["pace"] * (time - notes["seen"])[:, None])
        by_flow, by_pace = (box_iou(_widen(found.boxes), _widen(b)) for b in (old.boxes, steady))
        fits = (np.maximum(by_flow, by_pace) >= MIN_OVERLAP) & (found.labels[:, None] == old.labels)
        merit = found.scores[:, None] * (by_pace + np.where(notes["hidden"], by_pace, by_flow))
        rows, partners = list[int](), list[int]()
        for row, partner in np.argwhere(fits)[np.argsort(-merit[fits], kind="stable")].tolist():
            if row not in rows and partner not in partners:
                rows.append(row)
                partners.append(partner)
        return usable[rows], tracked[partners]


def _sides(boxes: Floats) -> Floats:
    return boxes[:, 2:] - boxes[:, :2]


def _shift(boxes: Floats, shifts: Floats) -> Floats:
    return np.asarray(boxes + np.hstack([shifts, shifts]))


def _widen(boxes: Floats) -> Floats:
    """Boxes with a margin, so that a small, fast object still overlaps where it was expected."""
    margin = 0.25 * _sides(boxes)
    return np.hstack([boxes[:, :2] - margin, boxes[:, 2:] + margin])
