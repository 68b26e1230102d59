"""Marks as rows of the plain formats, in which only what the user has checked counts."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np

from whenwhere.datasets.boxes import extents
from whenwhere.records import Bools
from whenwhere.review.footage import Video
from whenwhere.review.marks import Mark

BOX_COLUMNS = "video", "frame", "label", "x", "y", "w", "h", "track", "masked"
SEGMENT_COLUMNS = "video", "label", "start", "end", "ambiguous", "video_duration"
# A false track may stand on a signpost for hours, and these few frames teach as much.
REJECTED_FRAMES = 16

Row = tuple[str | float | None, ...]
Corners = Sequence[float]


def checked_frames(video: Video, marks: Sequence[Mark], label: str) -> Bools:
    checked = np.zeros(len(video.times) - 1, bool)
    for mark in marks:
        if mark.is_check and mark.label == label:
            checked[video.frames_in(mark.start, mark.end)] = mark.state == "checked"
    return checked


def stretches(video: Video, frames: Bools) -> list[list[float]]:
    """The start and end of each run of `frames`."""
    edges = np.flatnonzero(np.diff(frames, prepend=False, append=False))
    spans: list[list[float]] = video.edges[edges].reshape(-1, 2).tolist()
    return spans


def box_rows(video: Video, marks: Sequence[Mark], classes: Sequence[str]) -> Iterator[Row]:
    """The accepted boxes, and masks over all that is not known to be free of a class.

    That is known in a checked frame and in a rejected box, but not under an open proposal.
    """
    accepted = [mark for mark in marks if mark.is_track and mark.state == "accepted"]
    checked = {label: checked_frames(video, marks, label) for label in classes}
    rejected = {label: _rejected(marks, label) for label in classes}
    counted = {frame for mark in accepted for frame in mark.frames.tolist()}
    for label in classes:
        counted.update(np.flatnonzero(checked[label]).tolist(), rejected[label])
    frames = sorted(frame for frame in counted if frame < len(video.times) - 1)

    rows = defaultdict[int, list[Row]](list)
    for number, mark in enumerate(accepted, 1):
        for frame, box in zip(mark.frames.tolist(), extents(mark.boxes).tolist(), strict=True):
            rows[frame].append((mark.label, *box, number, None))
    undecided = _by_frame([mark for mark in marks if mark.state == "open"])
    for frame in frames:
        for label in classes:
            masks, holes = undecided.get(frame, []), rejected[label].get(frame, [])
            if not checked[label][frame]:
                masks = around((0, 0, *video.size), holes) + (masks if holes else [])
            rows[frame] += [(label, a, b, c - a, d - b, None, 1) for a, b, c, d in masks]
        # One empty row tells a reader that the frames with no row are unlabelled.
        if not rows[frame] or frame == frames[0]:
            yield video.name, frame, *[None] * 7
        yield from ((video.name, frame, *row) for row in rows[frame])


def segment_rows(video: Video, marks: Sequence[Mark], classes: Sequence[str]) -> Iterator[Row]:
    """The accepted activities. All is ambiguous but where every class is known to be or not."""
    spans = [mark for mark in marks if not (mark.is_track or mark.is_check)]

    def frames_of(chosen: Iterator[Mark]) -> Bools:
        frames = np.zeros(len(video.times) - 1, bool)
        for mark in chosen:
            frames[video.frames_in(mark.start, mark.end)] = True
        return frames

    undecided = frames_of(mark for mark in spans if mark.state == "open")
    known, rows = np.ones_like(undecided), list[Row]()
    for label in classes:
        own = [mark for mark in spans if mark.label == label]
        accepted = frames_of(mark for mark in own if mark.state == "accepted")
        looked_at = checked_frames(video, marks, label) | frames_of(filter(_is_false, own))
        known &= accepted | (looked_at & ~undecided)
        rows += [(label, *span, None) for span in stretches(video, accepted)]
    if rows or known.any():
        rows += [(None, *span, 1) for span in stretches(video, ~known)]
        for row in rows or [(None,) * 4]:
            yield video.name, *row, video.times[-1]


def around(area: Corners, holes: Sequence[Corners]) -> list[Corners]:
    """Rectangles that cover the `area`, but for the `holes`."""
    if not holes:
        return [area]
    left, top, right, bottom = area
    a, b, c, d = np.clip(holes[0], [left, top] * 2, [right, bottom] * 2).tolist()
    parts = (left, top, right, b), (left, d, right, bottom), (left, b, a, d), (c, b, right, d)
    whole = [area] if a == c or b == d else [p for p in parts if p[0] < p[2] and p[1] < p[3]]
    return [piece for part in whole for piece in around(part, holes[1:])]


def _is_false(mark: Mark) -> bool:
    """To reject what one has made oneself only removes it."""
    return mark.state == "rejected" and mark.score is not None


def _rejected(marks: Sequence[Mark], label: str) -> dict[int, list[Corners]]:
    tracks = [mark for mark in marks if mark.label == label and _is_false(mark)]
    return _by_frame(tracks, REJECTED_FRAMES)


def _by_frame(tracks: Sequence[Mark], most: float = math.inf) -> dict[int, list[Corners]]:
    """The boxes in each frame, with at `most` so many of each track."""
    boxes = defaultdict(list)
    for track in tracks:
        step = max(math.ceil(len(track.frames) / most), 1)
        for frame, box in zip(track.frames[::step], track.boxes[::step].tolist(), strict=True):
            boxes[int(frame)].append(box)
    return boxes
