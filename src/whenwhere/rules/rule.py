"""What a search or a rule asks of a target, and which boxes of a frame meet it."""

from datetime import datetime
from typing import Annotated, Self

import numpy as np
from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator, model_validator

from whenwhere.geometry import areas, intersections, sides
from whenwhere.names import folded
from whenwhere.records import NO_TRACK, Bools, Detections, Floats
from whenwhere.rules.lines import Direction, Line, read_line
from whenwhere.rules.settings import MAX_ENTRIES, Name, Section, SettingError, one_or_many
from whenwhere.rules.wall_clock import TimeWindow
from whenwhere.rules.zones import Zone, in_zone, near, read_zone, zone_list

# Two boxes are taken for one target while this much of the smaller lies in the other.
SAME_SHARE = 0.5

Seconds = Annotated[float, Field(ge=0, le=86_400)]
Share = Annotated[float, Field(ge=0, le=1)]
NameList = Annotated[list[Name], BeforeValidator(one_or_many)]
Mode = Annotated[Name, AfterValidator(folded)]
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
    """What raises an event. An empty `cameras` means all, and empty `modes` all but `off`.

    Each target is an event, unless the rule asks for each crossing of a `line`, or for a `count`
    of targets at once.
    """

    name: Name
    object: NameList = Field(default=[], max_length=MAX_ENTRIES)
    activity: Name | None = None
    near: Name | None = None
    count: int | None = Field(default=None, ge=1, le=10_000)
    min_size: Share | None = None
    max_size: Share | None = None
    frames: int | None = Field(default=None, ge=1, le=1000)
    score: float | None = Field(default=None, gt=0, le=1)
    cooldown: Seconds = 0
    cameras: NameList = Field(default=[], max_length=MAX_ENTRIES)
    modes: Annotated[list[Mode], BeforeValidator(one_or_many)] = Field(default=[], max_length=16)
    notify: NameList | None = Field(default=None, max_length=MAX_ENTRIES)

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        if bool(self.object) == bool(self.activity):
            raise SettingError("needs either `object` or `activity`, and not both")
        for key in ("near", "line", "count"):
            if self.activity and getattr(self, key):
                raise SettingError("goes with `object` only", key)
        if self.direction and not self.line:
            raise SettingError("needs a `line`", "direction")
        for key, value in ("count", self.count), ("for", self.seconds):
            if self.line and value:
                raise SettingError("does not go with `line`, where each crossing alerts", key)
        if self.max_size is not None and self.max_size <= (self.min_size or 0):
            raise SettingError(f"must be more than {self.min_size or 0:g}", "max_size")
        return self

    @property
    def labels(self) -> list[str]:
        """The objects that it needs to have found."""
        return [*self.object, self.near] if self.near else self.object

    def covers(self, camera: str) -> bool:
        return not self.cameras or camera in self.cameras

    def applies(self, mode: str | None, moment: datetime | None) -> bool:
        """Without a `mode` its modes are passed over, and without a `moment` its hours."""
        in_mode = not mode or (mode in self.modes if self.modes else mode != "off")
        return in_mode and (not (self.hours and moment) or self.hours.holds(moment))

    def fits(self, found: Detections, size: tuple[int, int], strong: Bools) -> Bools:
        """(N,): whether each box of one frame is of the right class, size and place.

        What it must be `near` has a track, or else is `strong`.
        """
        fits = found.among([self.activity] if self.activity else self.object)
        if not fits.any():
            return fits
        shares = sides(found.boxes.clip(0, size * 2)).max(axis=1) / max(size)
        fits &= ((self.min_size or 0) <= shares) & (shares <= (self.max_size or 1))
        if self.near:
            partners = (found.labels == self.near) & (strong | (found.tracks != NO_TRACK))
            others = ~np.eye(len(found), dtype=bool) & partners
            fits &= (near(found.boxes, found.boxes) & others).any(axis=1)
        return fits & self.in_place(found.boxes, size)


def distinct(found: Detections) -> Detections:
    """Without the second boxes that a detector puts on a target, or on a part of it."""
    boxes, sizes = found.boxes, areas(found.boxes)
    same = intersections(boxes, boxes) > SAME_SHARE * np.minimum.outer(sizes, sizes)
    weaker = (found.scores[:, None] < found.scores) & (found.labels[:, None] == found.labels)
    return found[np.asarray(~(same & weaker).any(axis=1))]
