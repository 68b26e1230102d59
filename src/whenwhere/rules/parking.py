"""Places where something stands that has been told of, such as a parked car."""

from collections.abc import Iterable
from dataclasses import dataclass, field

import numpy as np

from whenwhere.geometry import areas, box_iou, intersections, sides
from whenwhere.names import folded
from whenwhere.records import NO_TRACK, Bools, Detections, Floats

VEHICLE = "vehicle"
VEHICLES = frozenset({"bicycle", "bus", "car", "motorcycle", "truck", "van", VEHICLE})
# How long something must stand, and how like its first box the later ones must be.
VEHICLE_SECONDS, OTHER_SECONDS, STILL_OVERLAP = 2.0, 60.0, 0.8
# What is partly hidden has a smaller box, which lies mostly in the whole and spans it one way.
INSIDE_SHARE, SPANNED_SHARE = 0.75, 0.6
APART_SHARE = 0.3
# A place is given up when it has been empty for this long. Time counts less while it is hidden.
VACANT_SECONDS, HIDDEN_WEIGHT = 30.0, 0.1


def kind_of(label: str) -> str:
    """A van is now a car and now a truck."""
    return VEHICLE if folded(label) in VEHICLES else label


def kinds_of(found: Detections) -> list[str]:
    return [kind_of(label) for label in found.labels.tolist()]


@dataclass(slots=True, eq=False)
class _Spot:
    """`strangers` are the tracks in view that have been elsewhere, and so are not its own."""

    kind: str
    box: Floats
    since: float = 0.0
    track: int = NO_TRACK
    vacant: float = 0.0
    strangers: set[int] = field(default_factory=set)

    def holds(self, found: Detections) -> Bools:
        shared, box = intersections(found.boxes, self.box[None])[:, 0], self.box[None]
        alike = np.array([kind == self.kind for kind in kinds_of(found)], bool)
        alike &= (sides(found.boxes) >= SPANNED_SHARE * sides(box)).any(axis=1)
        alike &= ~np.isin(found.tracks, list(self.strangers))
        return np.asarray(alike & (shared >= INSIDE_SHARE * areas(found.boxes)))

    def lasts(self, found: Detections, seconds: float) -> bool:
        shared = intersections(found.boxes, self.box[None])[:, 0]
        apart = found.tracks[shared < APART_SHARE * areas(found.boxes)].tolist()
        self.strangers = (self.strangers & {*found.tracks.tolist()} | {*apart}) - {NO_TRACK}
        if (held := self.holds(found)).any():
            self.track, self.vacant = int(found.tracks[(shared * held).argmax()]), 0.0
            return True
        is_hidden = (shared > APART_SHARE * areas(self.box[None])).any()
        self.vacant += seconds * (HIDDEN_WEIGHT if is_hidden else 1)
        return self.track not in self.strangers and self.vacant < VACANT_SECONDS


class Parking:
    """All boxes are in fractions of the frame."""

    def __init__(self, places: Iterable[tuple[str, list[float]]] = ()) -> None:
        self._parked = [_Spot(kind, np.array(box)) for kind, box in places]
        self._standing: list[_Spot] = []

    @property
    def places(self) -> list[tuple[str, list[float]]]:
        """From which a later run can go on."""
        return [(spot.kind, spot.box.round(4).tolist()) for spot in self._parked]

    def holds(self, found: Detections) -> Bools:
        held = np.zeros(len(found), bool)
        for spot in self._parked:
            held |= spot.holds(found)
        return held

    def see(self, time: float, seconds: float, found: Detections, known: Detections) -> None:
        """Take a key frame that stands for `seconds`. Only the `known` of all `found` can park."""
        self._parked = [spot for spot in self._parked if spot.lasts(found, seconds)]
        known, earlier, self._standing = known[~self.holds(known)], self._standing, []
        overlaps = box_iou(known.boxes, np.reshape([spot.box for spot in earlier], (-1, 4)))
        for row, kind in enumerate(kinds_of(known)):
            is_still = overlaps[row].max(initial=0) >= STILL_OVERLAP
            spot = (
                earlier[overlaps[row].argmax()] if is_still else _Spot(kind, known.boxes[row], time)
            )
            needed = VEHICLE_SECONDS if kind == VEHICLE else OTHER_SECONDS
            (self._parked if time - spot.since >= needed else self._standing).append(spot)
