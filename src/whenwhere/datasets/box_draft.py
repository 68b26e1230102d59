"""Box labels as a reader finds them. All formats' checks and repairs are made here."""

import logging
from collections.abc import Callable, Sequence, Set
from pathlib import Path
from typing import Annotated

import numpy as np
from numpy.typing import ArrayLike
from pydantic import Field

from whenwhere.datasets.boxes import SCORED, BoxLabels, VideoBoxes
from whenwhere.datasets.media import MediaIndex
from whenwhere.errors import InputError
from whenwhere.limits import MAX_FRAMES, MAX_PIXELS, MAX_ROWS
from whenwhere.names import note_lookalikes, spellings
from whenwhere.records import NO_TRACK, Detections, Floats, Ints

log = logging.getLogger(__name__)

Id = Annotated[int, Field(ge=-(2**53), le=2**53)]
Side = Annotated[int, Field(le=MAX_PIXELS)]  # Of a picture. Tools write 0 or -1 if they know none.
# Where boxes stand, for messages: one place for all, or a function of the row.
Place = str | Callable[[int], str]


class BoxDraft:
    """Collects the labels of one file after another. `truth` is given when they are predictions."""

    def __init__(self, media: MediaIndex, truth: BoxLabels | None = None) -> None:
        self.media, self.truth = media, truth
        self.classes: list[str] = []
        self.clips: dict[str, VideoBoxes] = {}
        self.files: list[Path] = []
        self.image_ids: dict[int | str, tuple[str, int]] = {}
        self.category_ids: dict[int, str] = {}
        self.clipped = 0
        self.predicted = truth is not None
        self._blocks: list[Floats] = []
        self._videos: list[str] = []
        self._labels: list[str] = []

    def clip(self, place: object, name: str, frame: int | None = None) -> VideoBoxes:
        """The clip of that name, with `frame` marked as checked."""
        if not name:
            raise InputError(f"{place}: the video has no name")
        clip = self.clips.get(name) or self.clips.setdefault(name, VideoBoxes())
        if frame is not None:
            clip.listed.add(check_frame(place, frame))
        return clip

    def image(self, place: str, name: str, frame: int, file: Path | None, subset: str) -> str:
        """Mark an image as checked, and name its clip. Each subset may have its own 0001.jpg."""

        def labelled() -> bool:
            return name in self.clips and frame in self.clips[name].listed

        if subset and labelled() and not (file and file == self.clips[name].images.get(frame)):
            name = f"{subset}/{name}"
        if labelled():
            raise InputError(f'{place}: the image "{name}" is labelled twice')
        clip = self.clip(place, name, frame)
        if file:
            clip.images[frame] = file
        return name

    def add(
        self,
        place: Place,
        videos: str | Sequence[str],
        frames: ArrayLike,
        labels: str | Sequence[str],
        boxes: ArrayLike,
        scores: ArrayLike | Sequence[float | None] = 1.0,
        tracks: ArrayLike | Sequence[int | None] = NO_TRACK,
        roles: ArrayLike = SCORED,
    ) -> None:
        """Add corner boxes. The other columns may be one value for all, and None is the default."""
        at = place if callable(place) else lambda _: place
        boxes = np.reshape(boxes, (-1, 4))
        self.make_room(len(boxes))
        block = np.empty((len(boxes), 8))
        block[:, :4] = boxes
        block[:, 4], block[:, 5], block[:, 6], block[:, 7] = frames, scores, tracks, roles
        sound = (abs(boxes) <= MAX_PIXELS).all(1) & (boxes[:, 2:] >= boxes[:, :2]).all(1)
        for row in np.flatnonzero(~sound)[:1]:
            raise InputError(
                "{}: the box from ({:g}, {:g}) to ({:g}, {:g}) ".format(at(row), *boxes[row])
                + f"has a negative size, or is not within {MAX_PIXELS:,} pixels"
            )
        for row in np.flatnonzero((block[:, 4] < 0) | (block[:, 4] >= MAX_FRAMES))[:1]:
            check_frame(at(row), int(block[row, 4]))
        videos = [videos] * len(boxes) if isinstance(videos, str) else videos
        labels = [labels] * len(boxes) if isinstance(labels, str) else labels
        if "" in labels:
            raise InputError(f"{at(labels.index(''))}: the box has no label")
        for name in dict.fromkeys(videos):
            self.clip(name or at(videos.index(name)), name)
        self._blocks.append(block)
        self._videos += videos
        self._labels += labels

    def add_times(self, video: str, times: Sequence[tuple[int, float]]) -> None:
        """Frames with their times. Predictions, which may be millions, list them only here."""
        clip = self.clips[video]
        clip.times = np.vstack([clip.times, times])
        if self.predicted:
            clip.length = max(clip.frame_count, max(times)[0] + 1)
            clip.listed.clear()

    def make_room(self, boxes: int) -> None:
        if len(self._labels) + boxes > MAX_ROWS:
            raise InputError(f"{self.media.labels}: is past the limit of {MAX_ROWS:,} boxes")

    def in_pixels(self, video: str, boxes: Floats) -> Floats:
        """Corner boxes that are given as fractions of the picture, clipped to it."""
        clip = self.clips[video]
        if clip.size is None:
            self.media.measure(video, clip)
            clip.length = None
        inside = boxes.clip(0, 1)
        self.clipped += int((abs(inside - boxes) > 1e-6).any(1).sum())
        return np.asarray(inside * np.tile(clip.known_size(video), 2)).round(6)

    def name_of(self, path: Path) -> str:
        """The path from the folder of labels that was given, or else its last part."""
        root, path = self.media.labels.absolute(), path.absolute()
        return path.relative_to(root).as_posix() if root in path.parents else path.resolve().name

    def finish(self) -> BoxLabels:
        source = self.media.labels
        note_lookalikes(source, self.clips)
        names = spellings(source, self.classes, self._labels)
        table = np.concatenate([np.empty((0, 8)), *self._blocks])
        self._blocks.clear()
        table[:, 5:7] = np.where(np.isnan(table[:, 5:7]), (1, NO_TRACK), table[:, 5:7])
        owners, kinds = _codes(self._videos, list(self.clips)), _codes(self._labels, list(names))
        order = np.lexsort((table[:, 4], owners))
        for column in table.T:  # One at a time, since a second table may not fit.
            column[:] = column[order]
        labels = np.array(list(names.values()), np.str_)[kinds[order]]
        frames, tracks, roles = (table[:, column].astype(np.int64) for column in (4, 6, 7))
        objects = Detections(table[:, :4], table[:, 5], labels, np.maximum(tracks, NO_TRACK))
        edges = owners[order].searchsorted(np.arange(len(self.clips) + 1)).tolist()
        for clip, rows in zip(self.clips.values(), map(slice, edges, edges[1:]), strict=True):
            clip.frames, clip.objects, clip.roles = frames[rows], objects[rows], roles[rows]
            if not (self.predicted and len(clip.times)):
                clip.listed.update(clip.frames.tolist())
        if self.clipped:
            log.warning("%s: %s of the boxes clipped to the picture", source, f"{self.clipped:,}")
        classes, files = tuple(dict.fromkeys(names.values())), tuple(dict.fromkeys(self.files))
        return BoxLabels(classes, self.clips, files, self.image_ids, self.category_ids)


def stated_size(width: int, height: int) -> tuple[int, int] | None:
    return (width, height) if width > 0 and height > 0 else None


def check_frame(place: object, frame: int) -> int:
    if not 0 <= frame < MAX_FRAMES:
        where = "before the first" if frame < 0 else f"past the limit of {MAX_FRAMES:,} frames"
        raise InputError(f"{place}: the frame is {where}")
    return frame


def sampled(frames: Set[int]) -> bool:
    """Whether boxes stand on frames picked here and there, rather than on runs of frames."""
    return 2 * sum(frame - 1 in frames or frame + 1 in frames for frame in frames) < len(frames)


def every_nth(*parts: Ints) -> bool:
    """Whether boxes keep to every nth frame, in a format where a frame without one is empty."""
    picked = np.unique(np.concatenate([np.empty(0, int), *parts]))
    return len(picked) > 3 and bool(np.gcd.reduce(np.diff(picked)) > 1)


def _codes(values: Sequence[str], names: Sequence[str]) -> np.ndarray:
    index = {name: code for code, name in enumerate(names)}
    return np.fromiter(map(index.__getitem__, values), np.int64, len(values))
