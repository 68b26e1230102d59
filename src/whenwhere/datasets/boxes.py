"""Box labels in memory: the form that every box format is read into and written from."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from enum import IntEnum
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np

from whenwhere.errors import InputError
from whenwhere.records import NO_TRACK, Bools, Detections, Floats, Frame, Ints


class Role(IntEnum):
    """An `IGNORED` box excuses one detection that matches it, and a `CROWD` all that lie in it.

    A `VOID` box is ignored too, but excuses no track.
    """

    SCORED = 0
    IGNORED = 1
    CROWD = 2
    VOID = 3


SCORED, IGNORED, CROWD, VOID = Role


class Box(NamedTuple):
    """One box, as a writer takes it."""

    frame: int
    label: str
    x: float
    y: float
    w: float
    h: float
    score: float
    track: int
    role: int


@dataclass(eq=False)
class VideoBoxes:
    """The labels of one video, sequence of images or still image.

    A frame that is `checked` and has no box is empty. Any other frame is unlabelled. `frames`,
    `objects` and `roles` are parallel, and sorted by frame. Boxes may reach outside the picture.
    """

    frames: Ints = field(default_factory=lambda: np.empty(0, np.int64))
    objects: Detections = field(default_factory=Detections.empty)
    roles: Ints = field(default_factory=lambda: np.empty(0, np.int64))
    listed: set[int] = field(default_factory=set)  # The frames that the labels mention.
    whole: bool = False  # Whether the other frames were checked too.
    video: Path | None = None
    images: dict[int, Path] = field(default_factory=dict)
    image_names: dict[int, str] = field(default_factory=dict)  # As the labels name them.
    # Results say when each frame is, in rows of its number and time, and which were damaged.
    times: Floats = field(default_factory=lambda: np.empty((0, 2)))
    damaged: list[int] = field(default_factory=list)
    size: tuple[int, int] | None = None
    length: int | None = None
    rate: float | None = None
    split: str | None = None
    # Labelled things of no class, such as MOTChallenge's bicycles, in rows of frame and corners.
    scenery: Floats = field(default_factory=lambda: np.empty((0, 5)))

    @classmethod
    def of(cls, frames: Iterable[Frame]) -> Self:
        ordered = sorted(frames, key=lambda frame: frame.index)
        numbers = [frame.index for frame in ordered]
        owners = np.repeat(numbers, [len(frame.objects) for frame in ordered])
        objects = Detections.join(*(frame.objects for frame in ordered))
        sizes = {(frame.width, frame.height) for frame in ordered}
        size = sizes.pop() if len(sizes) == 1 else None
        return cls(owners, objects, np.full(len(objects), SCORED), set(numbers), size=size)

    @property
    def frame_count(self) -> int:
        """The length or, where that is unknown, as far as the labels reach."""
        return self.length or max(self.listed, default=0) + 1

    @property
    def checked(self) -> Ints:
        """The frames that count in a loss or a score, in order."""
        return np.arange(self.frame_count) if self.whole else np.array(sorted(self.listed), int)

    @property
    def stride(self) -> int:
        """`n` where only every nth frame is checked."""
        return int(np.gcd.reduce(np.diff(self.checked))) or 1

    @property
    def still(self) -> bool:
        return self.video is None and self.frame_count == 1

    def known_size(self, name: str) -> tuple[int, int]:
        if self.size is None:
            raise InputError(
                f'the frame size of "{name}" is needed, and its footage was not found; '
                "put that in videos/ or images/ beside the labels"
            )
        return self.size

    def rows(self, frame: int) -> slice:
        return slice(*self.frames.searchsorted([frame, frame + 1]))

    def keep(self, rows: Bools) -> None:
        self.frames, self.roles = self.frames[rows], self.roles[rows]
        self.objects = self.objects[rows]

    def boxes(self) -> Iterator[Box]:
        objects = self.objects
        columns = (self.frames, objects.labels, *extents(objects.boxes).T, objects.scores)
        return map(Box, *(column.tolist() for column in (*columns, objects.tracks, self.roles)))

    def boxes_by_frame(self) -> dict[int, list[Box]]:
        """Every checked frame's boxes."""
        frames: dict[int, list[Box]] = {frame: [] for frame in self.checked.tolist()}
        for box in self.boxes():
            frames[box.frame].append(box)
        return frames


@dataclass(frozen=True)
class BoxLabels:
    """A video that is absent is unlabelled.

    COCO results name their images and classes by ids, which only the truth can explain.
    """

    classes: tuple[str, ...]
    clips: dict[str, VideoBoxes]
    files: tuple[Path, ...] = ()
    image_ids: dict[int | str, tuple[str, int]] = field(default_factory=dict)
    category_ids: dict[int, str] = field(default_factory=dict)

    @property
    def scored(self) -> bool:
        """Whether these are predictions, whose scores a writer must keep."""
        return any((clip.objects.scores != 1).any() for clip in self.clips.values())

    @property
    def tracked(self) -> bool:
        return any((clip.objects.tracks != NO_TRACK).any() for clip in self.clips.values())

    @property
    def splits(self) -> dict[str, str | None]:
        return {name: clip.split for name, clip in self.clips.items()}

    def select(self, videos: Iterable[str]) -> Self:
        return replace(self, clips={name: self.clips[name] for name in videos})


def corners(boxes: Floats | list[tuple[float, float, float, float]]) -> Floats:
    """Left, top, width and height as corners."""
    result = np.array(boxes, float).reshape(-1, 4)
    result[:, 2:] += result[:, :2]
    return result


def extents(boxes: Floats) -> Floats:
    """Corners as left, top, width and height, without the noise of the subtraction."""
    return np.hstack([boxes[:, :2], boxes[:, 2:] - boxes[:, :2]]).astype(float).round(6)
