"""Labelled frames, decoded once and kept on disk so that any of them can be had at once."""

import math
import os
import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

import cv2
import numpy as np

from whenwhere.datasets.boxes import SCORED, BoxLabels, VideoBoxes
from whenwhere.errors import IncompleteError, InputError
from whenwhere.files import atomic
from whenwhere.geometry import areas
from whenwhere.records import Bools, Floats, Ints, Pixels
from whenwhere.video.frame import Size, VideoFrame
from whenwhere.video.packets import DEFAULT_RATE
from whenwhere.video.reader import read_frames

# A row with a negative class is a region in which a find counts as neither right nor wrong: any
# find with `IGNORE`, and those of class k with `IGNORE_CLASS - k`.
IGNORE, IGNORE_CLASS = -1, -2
WHOLLY_MASKED = 0.9  # The share of a picture.
LEAD_IN_FRAMES = 24  # Unlabelled frames kept before a labelled one, to give memory its past.
JPEG = (cv2.IMWRITE_JPEG_QUALITY, 95)


@dataclass(frozen=True, eq=False)
class FrameCache:
    """The kept frames of one video, or one still image.

    `frames` are their numbers in the video, and `spans` the bytes of `store` that hold each.
    Boxes are rows of left, top, right, bottom and class, in pixels of the stored `size`. No one
    looked for the `masked` classes in any frame. `weight` scales a frame's chance of a draw.
    """

    name: str
    size: Size
    frames: Ints
    times: Floats
    checked: Bools
    labelled: tuple[Floats, ...]
    spans: Ints
    store: Path
    masked: tuple[int, ...] = ()
    weight: float = 1.0

    def __len__(self) -> int:
        return len(self.frames)

    def __getitem__(self, rows: slice) -> Self:
        return replace(
            self,
            frames=self.frames[rows],
            times=self.times[rows],
            checked=self.checked[rows],
            labelled=self.labelled[rows],
            spans=self.spans[rows],
        )

    def image(self, row: int) -> Pixels:
        start, length = self.spans[row]
        with self.store.open("rb", buffering=0) as file:
            file.seek(start)
            coded = np.frombuffer(file.read(length), np.uint8)
        return np.asarray(cv2.imdecode(coded, cv2.IMREAD_COLOR_RGB))

    def earlier(self, row: int, seconds: float) -> int:
        """A row about `seconds` before `row`, and at least one. At a break, `row` itself."""
        found = int(max(0, min(row - 1, self.times.searchsorted(self.times[row] - seconds))))
        unbroken = self.frames[row] - self.frames[found] <= LEAD_IN_FRAMES * (row - found)
        return found if unbroken else row

    def boxes(self, row: int) -> Floats:
        """A frame that no one labelled is one ignored region."""
        if not self.checked[row]:
            return np.array([[0.0, 0, *self.size, IGNORE]])
        masks = [[0, 0, *self.size, IGNORE_CLASS - k] for k in self.masked]
        return np.vstack([self.labelled[row], *masks]) if masks else self.labelled[row]

    def shows_background(self, row: int, classes: int) -> bool:
        """Whether a false box of any of so many classes would count against a network here."""
        boxes = self.boxes(row)
        masks = boxes[boxes[:, 4] <= IGNORE_CLASS]
        covered = np.bincount((IGNORE_CLASS - masks[:, 4]).astype(int), areas(masks), classes)
        return bool(self.checked[row] and covered.min() < WHOLLY_MASKED * math.prod(self.size))


def cache_frames(
    labels: BoxLabels, size: int, pixels: float, folder: Path
) -> tuple[list[FrameCache], list[str]]:
    """Store frames at most `size` long in `folder`, unless they are there already.

    If the videos hold more than `pixels` to read, only every nth frame is kept. Gives the caches,
    and a line for each file that could not be read in full.
    """
    store, index = folder / "frames.bin", folder / "frames.npz"
    if not index.exists():
        videos = [clip for clip in labels.clips.values() if not clip.still]
        total = sum(len(_wanted(clip, 1)) * math.prod(clip.size or ()) for clip in videos)
        table, problems = _write(labels, size, max(1, math.ceil(total / pixels)), store)
        with atomic(index) as scratch:
            np.savez(scratch, table=table, problems=np.array(sorted(problems), str))
    with np.load(index) as saved:
        table, problems = saved["table"], saved["problems"].tolist()
    parts = np.split(table[:, 1:], table[:, 0].searchsorted(range(1, len(labels.clips))))
    pairs = zip(labels.clips, parts, strict=True)
    return [_cache(name, labels, part, size, store) for name, part in pairs if len(part)], problems


def _write(labels: BoxLabels, size: int, every: int, store: Path) -> tuple[Floats, list[str]]:
    """Gives rows of a clip's number, a frame's number and time, and its span in `store`."""
    rows: list[tuple[float, ...]] = []
    problems: list[str] = []
    lock = threading.Lock()

    def copy(number: int, name: str) -> None:
        clip = labels.clips[name]
        stored = _stored_size(clip.known_size(name), size)
        try:
            for frame, time, picture in _pictures(clip, _wanted(clip, every)):
                bgr = cv2.cvtColor(picture.rgb(stored), cv2.COLOR_RGB2BGR)
                coded = cv2.imencode(".jpg", bgr, JPEG)[1]
                with lock:
                    rows.append((number, frame, time, file.tell(), file.write(coded.data)))
        except (IncompleteError, InputError) as error:
            problems.append(str(error))

    with store.open("wb") as file, ThreadPoolExecutor(min(os.cpu_count() or 1, 8)) as pool:
        list(pool.map(copy, range(len(labels.clips)), labels.clips))
    return np.array(sorted(rows)).reshape(-1, 5), problems


def _wanted(clip: VideoBoxes, every: int) -> Ints:
    """The labelled frames and their lead-ins: one in `every`, and a labelled one where possible."""
    near = np.unique(clip.checked[:, None] - np.arange(LEAD_IN_FRAMES + 1))
    near = near[np.isin(near, list(clip.images))] if clip.images else near[near >= 0]
    ranked = near[np.argsort(~np.isin(near, clip.checked), kind="stable")]
    return np.asarray(ranked[np.unique(ranked // every, return_index=True)[1]])


def _pictures(clip: VideoBoxes, frames: Ints) -> Iterator[tuple[int, float, VideoFrame]]:
    if clip.video is None:
        for frame in frames.tolist():
            yield (
                frame,
                frame / (clip.rate or DEFAULT_RATE),
                next(read_frames(clip.images[frame])),
            )
        return
    wanted = set(frames.tolist())
    for picture in read_frames(clip.video):
        if picture.index > frames[-1]:
            return
        if picture.index in wanted:
            yield picture.index, picture.time, picture


def _stored_size(shown: Size, size: int) -> Size:
    (width, height), zoom = shown, min(1, size / max(shown))
    return max(1, round(width * zoom)), max(1, round(height * zoom))


def _cache(name: str, labels: BoxLabels, table: Floats, size: int, store: Path) -> FrameCache:
    clip = labels.clips[name]
    shown, frames = clip.known_size(name), table[:, 0].astype(int)
    stored = _stored_size(shown, size)
    corners = np.clip(clip.objects.boxes, 0, shown * 2) * np.divide(stored * 2, shown * 2)
    classes = np.array([labels.classes.index(label) for label in clip.objects.labels.tolist()])
    boxes = np.column_stack(
        [corners, np.where(clip.roles == SCORED, classes, IGNORE_CLASS - classes)]
    )
    labelled = tuple(boxes[clip.rows(frame)] for frame in frames)
    checked, spans = np.isin(frames, clip.checked), table[:, 2:].astype(int)
    return FrameCache(name, stored, frames, table[:, 1], checked, labelled, spans, store)
