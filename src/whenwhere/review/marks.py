"""What is proposed, and what the user says of it."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Literal, Self

import numpy as np
from pydantic import Field, FiniteFloat, GetPydanticSchema
from pydantic_core import core_schema

from whenwhere.geometry import areas
from whenwhere.limits import MAX_FRAMES, MAX_PIXELS, MAX_SECONDS
from whenwhere.records import Bools, Floats, Ints

State = Literal["open", "accepted", "rejected", "checked", "unchecked"]
Seconds = Annotated[float, Field(ge=0, le=MAX_SECONDS)]
Pixel = Annotated[float, Field(ge=-MAX_PIXELS, le=MAX_PIXELS)]
Box = tuple[Pixel, Pixel, Pixel, Pixel]
FrameNumber = Annotated[int, Field(ge=0, lt=MAX_FRAMES)]

SAME_OVERLAP = 0.5
# A proposal of which this share is labelled already needs no review.
REPEATED_SHARE = 0.9


def _stored_as(item: Any, kind: type, *shape: int) -> GetPydanticSchema:
    """An array that is read and written as a list."""
    return GetPydanticSchema(
        lambda _, handler: core_schema.no_info_after_validator_function(
            lambda items: np.array(items, kind).reshape(-1, *shape),
            handler(list[item]),
            serialization=core_schema.plain_serializer_function_ser_schema(lambda a: a.tolist()),
        )
    )


@dataclass(frozen=True, eq=False)
class Mark:
    """A track, or with no boxes a span of time, which is shown by its picture at `moment`.

    A span is an activity, unless it says that its class was `checked` there, or takes that back.
    `keys` are the frames in which the user placed the box. What the user made has no `score`.
    """

    id: str
    video: str
    label: str
    start: Seconds
    end: Seconds
    state: State = "open"
    score: FiniteFloat | None = None
    moment: Seconds = 0.0
    frames: Annotated[Ints, _stored_as(FrameNumber, int)] = field(
        default_factory=lambda: np.empty(0, int)
    )
    boxes: Annotated[Floats, _stored_as(Box, float, 4)] = field(
        default_factory=lambda: np.empty((0, 4))
    )
    keys: tuple[FrameNumber, ...] = ()

    def __post_init__(self) -> None:
        if self.boxes.shape != (len(self.frames), 4) or (np.diff(self.frames) <= 0).any():
            raise ValueError("a track has one box in each of its rising frames")

    @property
    def is_track(self) -> bool:
        return len(self.frames) > 0

    @property
    def is_check(self) -> bool:
        return self.state in ("checked", "unchecked")

    def overlaps(self, other: "Mark") -> bool:
        return self.start < other.end and other.start < self.end

    def with_boxes(self, frames: Ints, boxes: Floats, times: Floats) -> Self:
        """`times` are those at which the video's frames start, and then its end."""
        start, end = times[[frames[0], frames[-1] + 1]].tolist()
        moment = self.moment if start <= self.moment < end else times[frames[len(frames) // 2]]
        keys = tuple(key for key in self.keys if frames[0] <= key <= frames[-1])
        track = replace(self, frames=frames, boxes=boxes.round(1), keys=keys)
        return replace(track, start=start, end=end, moment=float(moment))


def overlaps(a: Floats, b: Floats) -> Floats:
    """The intersections over unions of boxes in pairs."""
    shared = (np.minimum(a[:, 2:], b[:, 2:]) - np.maximum(a[:, :2], b[:, :2])).clip(0).prod(axis=1)
    return np.asarray(shared / np.maximum(areas(a) + areas(b) - shared, 1e-9))


def repeated(track: Mark, accepted: Iterable[Mark]) -> Bools:
    """Which boxes of a track are of an object that another track of its class labels there.

    Two objects that only cross overlap in few of the frames that they share.
    """
    found = np.zeros(len(track.frames), bool)
    for other in accepted:
        if other.label == track.label and other.id != track.id and track.overlaps(other):
            _, own, theirs = np.intersect1d(track.frames, other.frames, True, return_indices=True)
            if len(own) and overlaps(track.boxes[own], other.boxes[theirs]).mean() >= SAME_OVERLAP:
                found[own] = True
    return found


def without_repeats(marks: Iterable[Mark]) -> list[Mark]:
    """Less the open proposals of what is labelled already, as a second model's mostly are."""
    marks = list(marks)
    accepted = [mark for mark in marks if mark.state == "accepted"]

    def is_repeat(mark: Mark) -> bool:
        if mark.is_track:
            return bool(repeated(mark, accepted).mean() >= REPEATED_SHARE)
        spans = (each for each in accepted if each.label == mark.label and not each.is_track)
        shared = (min(mark.end, each.end) - max(mark.start, each.start) for each in spans)
        return max(shared, default=0) >= REPEATED_SHARE * (mark.end - mark.start) > 0

    return [mark for mark in marks if mark.state != "open" or not is_repeat(mark)]
