"""What a search or a rule asks of a target, and which boxes of a frame meet it."""

from collections.abc import Mapping
from typing import Annotated, Self

import numpy as np
from pydantic import BeforeValidator, Field, PlainValidator, model_validator

from whenwhere.geometry import areas, intersections
from whenwhere.records import NO_TRACK, Bools, Detections, Floats
from whenwhere.rules.lines import Direction, Line, read_line
from whenwhere.rules.settings import MAX_ENTRIES, Name, Section, SettingError, one_or_many
from whenwhere.rules.wall_clock import TimeWindow
from whenwhere.rules.zones import Zone, in_zone, near, read_zone, zone_list

# Two boxes are taken for one target while this much of the smaller lies in the other.
SAME_SHARE = 0.5

Seconds = Annotated[float, Field(ge=0, le=86_400)]
NameList = Annotated[list[Name], BeforeValidator(one_or_many)]
Polygon = Annotated[Zone, Field(max_length=MAX_ENTRIES), BeforeValidator(read_zone)]


class Conditions(Section):
    """Where, when and for how long a target must be there."""

    zone: Polygon | None = None
    line: Annotated[Line, PlainValidator(read_line)] | None = None
    direction: Direction | None = None
    ignore: Annotated[list[Polygon], BeforeValidator(zone_list)] = Field(default=[], max_length=16)
    hours: Annotated[TimeWindow, PlainValidator(TimeWindow.read_hours)] | None = None
    seconds: Seconds = Field(default=0, alias="for")

    def in_place(self, boxes: Floats, size: tuple[int, int]) -> Bools:
        """(N,): whether each box is in the zone, and in none that is ignored."""
        inside = in_zone(self.zone, boxes, size) if self.zone else np.ones(len(boxes), bool)
        for zone in self.ignore:
            inside &= ~in_zone(zone, boxes, size)
        return inside

    def long_enough(self, seconds: float) -> bool:
        return seconds >= self.seconds


class Rule(Conditions):
    """What raises an event. An empty `cameras` means all."""

    name: Name
    object: Name | None = None
    activity: Name | None = None
    near: Name | None = None
    frames: int | None = Field(default=None, ge=1, le=1000)
    score: float | None = Field(default=None, gt=0, le=1)
    cooldown: Seconds = 0
    cameras: NameList = Field(default=[], max_length=MAX_ENTRIES)

    @model_validator(mode="after")
    def _one_subject(self) -> Self:
        if (self.object is None) == (self.activity is None):
            raise SettingError("needs either `object` or `activity`, and not both")
        for key in ("near", "zone", "ignore"):
            if self.activity and getattr(self, key):
                raise SettingError("goes with `object` only, since an activity has no box", key)
        return self

    @property
    def labels(self) -> list[str]:
        """The objects that it needs to have found."""
        return [label for label in (self.object, self.near) if label]

    def covers(self, camera: str) -> bool:
        return not self.cameras or camera in self.cameras

    def targets(
        self, found: Detections, size: tuple[int, int], thresholds: Mapping[str, float]
    ) -> Detections:
        """The boxes of one frame that count, one for each target. `thresholds` are the model's."""
        strong = found.scores >= self.score if self.score else found.reach(thresholds)
        # No weak box keeps an event going: a faint look-alike would hold it open for good, and the
        # next real target there would pass for the same one.
        fits = (found.labels == self.object) & strong
        if not fits.any():
            return found[fits]
        if self.near:
            partners = (found.labels == self.near) & (strong | (found.tracks != NO_TRACK))
            others = ~np.eye(len(found), dtype=bool) & partners
            fits &= (near(found.boxes, found.boxes) & others).any(axis=1)
        return _distinct(found[fits & self.in_place(found.boxes, size)])


def _distinct(found: Detections) -> Detections:
    """Without the second boxes that a detector puts on a target, or on a part of it."""
    boxes, sizes = found.boxes, areas(found.boxes)
    same = intersections(boxes, boxes) > SAME_SHARE * np.minimum.outer(sizes, sizes)
    weaker = found.scores[:, None] < found.scores
    return found[np.asarray(~(same & weaker).any(axis=1))]
