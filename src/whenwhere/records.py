"""The typed data that passes between all parts."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.integer[Any]]
Bools = NDArray[np.bool_]
Pixels = NDArray[np.uint8]
Labels = NDArray[np.str_]

NO_TRACK = -1

# Takes how many seconds of a video are done.
ProgressCallback = Callable[[float], object]


@dataclass(frozen=True, slots=True, eq=False)
class Detections:
    """The objects in one frame, as parallel arrays that mask and slice like one array.

    `boxes` is (N, 4): left, top, right and bottom, in pixels of the frame as a player shows it.
    `tracks` is -1 (`NO_TRACK`) for a box that belongs to no track.
    """

    boxes: Floats
    scores: Floats
    labels: Labels
    tracks: Ints

    @classmethod
    def empty(cls) -> Self:
        return cls(np.empty((0, 4)), np.empty(0), np.empty(0, np.str_), np.empty(0, np.int64))

    @classmethod
    def join(cls, *parts: "Detections") -> Self:
        return cls(
            np.concatenate([part.boxes for part in parts]),
            np.concatenate([part.scores for part in parts]),
            np.concatenate([part.labels for part in parts]),
            np.concatenate([part.tracks for part in parts]),
        )

    def __len__(self) -> int:
        return len(self.scores)

    def __getitem__(self, rows: slice | Ints | Bools) -> Self:
        return type(self)(self.boxes[rows], self.scores[rows], self.labels[rows], self.tracks[rows])

    def by_label(self, values: Mapping[str, float]) -> NDArray[Any]:
        """The value for each box's label."""
        return np.array([values[label] for label in self.labels.tolist()])

    def among(self, labels: Collection[str]) -> Bools:
        """Whether each box has one of `labels`."""
        return np.array([label in labels for label in self.labels.tolist()], bool)

    def reach(self, thresholds: Mapping[str, float], share: float = 1.0) -> Bools:
        """Whether each score is at least `share` of its label's threshold."""
        return np.asarray(self.scores >= share * self.by_label(thresholds))


@dataclass(frozen=True, slots=True)
class Frame:
    """What was found in one frame. It holds no pixels, so a whole video's worth can be kept.

    `index` counts from 0 and `time` is in seconds from the first frame shown. `inferred` is false
    where the boxes were carried forward and the network did not run. `incomplete` marks a frame
    that is damaged, or after which frames are missing.
    """

    source: str
    video: str
    index: int
    time: float
    width: int
    height: int
    inferred: bool
    objects: Detections
    incomplete: bool = False


@dataclass(frozen=True, slots=True)
class Saved:
    """The files that hold one video's results. A table may be shared with other videos."""

    video: str
    files: tuple[Path, ...]


@dataclass(frozen=True, slots=True)
class VideoInfo:
    """The first frame's size as shown, and the length, frames lost to damage included."""

    width: int
    height: int
    frames: int
    rate: float
    duration: float


@dataclass(frozen=True, slots=True)
class Segment:
    """An activity from `start` up to `end`, in seconds.

    An activity of one person also has their `track`, and their `box` at its clearest moment.
    """

    video: str
    label: str
    start: float
    end: float
    score: float = 1.0
    track: int | None = None
    box: Sequence[float] | None = None

    def row(self) -> dict[str, Any]:
        """Without the fields that it does not have."""
        return {key: value for key, value in asdict(self).items() if value is not None}


@dataclass(frozen=True, slots=True)
class Event:
    """A target or an activity that met a rule. `end` is None while it goes on.

    In a replay, times are seconds of video. In `watch`, they are seconds since 1970. `box` and
    `track` are from the moment of the alert. `score` is the highest setting at which the rule would
    still have fired. A crossing has a `direction`. A crowd has a `count`, and one box around it
    all.
    """

    id: str
    rule: str
    camera: str
    start: float
    alerted: float
    end: float | None
    label: str
    score: float
    box: tuple[float, ...] | None = None
    track: int | None = None
    direction: str | None = None
    count: int | None = None
