"""Stable ids for boxes, from one key frame to the next."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from whenwhere.metrics.overlap import box_iou
from whenwhere.objects.flow import follow_boxes
from whenwhere.objects.motion import View
from whenwhere.records import NO_TRACK, Bools, Detections, Floats

# A box with this share of the threshold keeps a track alive, but starts none (as in ByteTrack).
SUSTAINING_SHARE = 0.4
FADE_SECONDS = 0.5
MEMORY_SECONDS = 1.0
MIN_OVERLAP = 0.3
DOUBT = 0.25

_NOTES = np.dtype(
    [
        ("seen", float),  # when the network last found it
        ("hidden", bool),  # missed on the last key frame, and kept only to be recognised
        ("new", bool),  # seen once, and not yet confirmed
        ("velocity", float, 2),  # pixels a second
        ("drift", float, 2),  # how far flow may have strayed since it was seen, in pixels
    ]
)


class Tracker:
    """The boxes of one scene. Those that never reached `threshold` belong to no track."""

    def __init__(self, threshold: float, ids: Iterator[int]) -> None:
        self._threshold, self._ids = threshold, ids
        self._objects = Detections.empty()
        self._notes = np.zeros(0, _NOTES)

    @property
    def objects(self) -> Detections:
        return self._objects[~self._notes["hidden"]]

    @property
    def unconfirmed(self) -> bool:
        return bool(self._notes["new"].any())

    @property
    def doubtful(self) -> bool:
        """Whether flow may have lost a box that counts."""
        boxes, notes = self._objects.boxes, self._notes
        strayed = (notes["drift"] > DOUBT * (boxes[:, 2:] - boxes[:, :2])).any(axis=1)
        return bool((strayed & ~notes["hidden"] & (self._objects.scores >= self._threshold)).any())

    def carry(self, before: View, after: View) -> None:
        """Move every box along with the pixels in it."""
        if not len(self._objects):
            return
        seconds = max(after.picture.time - before.picture.time, 1e-3)
        boxes, notes = self._objects.boxes, self._notes
        shifts, errors = follow_boxes(before, after, boxes, notes["velocity"] * seconds)
        self._objects = replace(self._objects, boxes=boxes + np.hstack([shifts, shifts]))
        notes["velocity"] = shifts / seconds
        notes["drift"] += errors

    def update(self, found: Detections, time: float) -> None:
        """Take what the network found on a key frame."""
        tracked = self._objects.tracks != NO_TRACK
        old, old_notes = self._objects[tracked], self._notes[tracked]
        strong = found.scores >= self._threshold
        rows, partners = self._match(found, old, strong)

        notes = np.zeros(len(found), _NOTES)
        notes["seen"] = time
        notes["velocity"][rows] = old_notes["velocity"][partners]
        notes["new"] = strong
        notes["new"][rows] = False
        tracks = np.full(len(found), NO_TRACK)
        tracks[rows] = old.tracks[partners]
        tracks[notes["new"]] = [next(self._ids) for _ in range(notes["new"].sum())]

        # A score rises at once but falls slowly, which bridges a short dip.
        scores = found.scores.copy()
        kept = np.exp((old_notes["seen"][partners] - time) / FADE_SECONDS)
        scores[rows] += kept * (old.scores[partners] - scores[rows]).clip(0)

        missed = ~old_notes["new"] & (time - old_notes["seen"] <= MEMORY_SECONDS + 1e-3)
        missed[partners] = False
        old_notes["hidden"] = True
        self._objects = Detections.join(replace(found, scores=scores, tracks=tracks), old[missed])
        self._notes = np.concatenate([notes, old_notes[missed]])

    def _match(
        self, found: Detections, old: Detections, strong: Bools
    ) -> tuple[list[int], list[int]]:
        """Rows of `found` and their partners in `old`: strong boxes first, by best overlap."""
        overlap = box_iou(_widen(found.boxes), _widen(old.boxes))
        fits = (overlap >= MIN_OVERLAP) & (found.labels[:, None] == old.labels)
        fits &= found.scores[:, None] >= SUSTAINING_SHARE * self._threshold
        pairs = np.argwhere(fits)[np.argsort(-(overlap + strong[:, None])[fits], kind="stable")]
        rows, partners = list[int](), list[int]()
        for row, partner in pairs.tolist():
            if row not in rows and partner not in partners:
                rows.append(row)
                partners.append(partner)
        return rows, partners


def _widen(boxes: Floats) -> Floats:
    """Boxes with a margin, so that a small, fast object still overlaps where it was expected."""
    margin = 0.25 * (boxes[:, 2:] - boxes[:, :2])
    return boxes + np.hstack([-margin, margin])
