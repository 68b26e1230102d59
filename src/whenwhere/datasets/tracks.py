"""Tracks as labelling tools keep them: key frames, with the boxes between them interpolated."""

from collections.abc import Iterable, Iterator
from itertools import count, pairwise
from typing import NamedTuple

import numpy as np

from whenwhere.datasets.box_draft import BoxDraft
from whenwhere.datasets.boxes import Box, VideoBoxes
from whenwhere.records import NO_TRACK, Floats, Ints

Corners = tuple[float, float, float, float]


class Key(NamedTuple):
    """A corner box at `frame`. It is `visible` there, and `moves` on from there to the next key."""

    frame: float
    visible: bool
    moves: bool
    box: Corners


def interpolate(
    tracks: Iterable[list[Key]], positions: Floats | Ints, draft: BoxDraft
) -> list[tuple[Ints, Floats]]:
    """Which of the rising `positions`, in frames, show each track, and its boxes there."""
    plans, positions = [], positions.astype(float)
    for keys in tracks:
        frames, visible, moves, boxes = map(np.array, zip(*sorted(keys), strict=True))
        ends = np.minimum(np.append(frames[1:], np.inf), np.where(moves, np.inf, frames + 1))
        firsts = positions.searchsorted(frames)
        counts = (positions.searchsorted(ends) - firsts) * visible
        plans.append((frames, moves, boxes, firsts, counts))
    # A few keys can stand for millions of boxes, so those are counted before they are made.
    draft.make_room(sum(int(counts.sum()) for *_, counts in plans))
    found: list[tuple[Ints, Floats]] = []
    for frames, moves, boxes, firsts, counts in plans:
        rows = np.arange(counts.sum()) + (firsts - counts.cumsum() + counts).repeat(counts)
        at = np.where(moves.repeat(counts), positions[rows], frames.repeat(counts))
        found.append((rows, np.stack([np.interp(at, frames, side) for side in boxes.T], 1)))
    return found


def enclosing(width: float, height: float, degrees: float) -> tuple[float, float]:
    """The width and height of the upright box around a turned one."""
    cos, sin = abs(np.cos(np.radians(degrees))), abs(np.sin(np.radians(degrees)))
    return width * cos + height * sin, width * sin + height * cos


def turned(box: Corners, degrees: float) -> Corners:
    """The upright box around one that is turned about its centre, as CVAT turns them."""
    if not degrees:
        return box
    left, top, right, bottom = box
    w, h = enclosing(right - left, bottom - top, degrees)
    x, y = (left + right) / 2, (top + bottom) / 2
    return x - w / 2, y - h / 2, x + w / 2, y + h / 2


def tracks(clip: VideoBoxes) -> Iterator[tuple[int, list[tuple[Box, bool]]]]:
    """Each track's id and boxes, with whether it goes on to the next frame.

    A tool's track has one label and one box to a frame, so any other box becomes a new track.
    """
    fresh = count(clip.objects.tracks.max(initial=0) + 1)
    found: dict[int, list[Box]] = {}
    ids: dict[tuple[int, str], int] = {}
    for box in clip.boxes():
        track = ids.get((box.track, box.label))
        if track is None or box.track == NO_TRACK or found[track][-1].frame == box.frame:
            track = next(fresh) if box.track == NO_TRACK or box.track in found else box.track
            ids[box.track, box.label] = track
        found.setdefault(track, []).append(box)
    for track, boxes in found.items():
        onward = [after.frame == box.frame + 1 for box, after in pairwise(boxes)]
        yield track, list(zip(boxes, [*onward, False], strict=True))
