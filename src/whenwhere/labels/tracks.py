"""Tracks as labelling tools keep them: key frames, with the boxes between them interpolated."""

from collections.abc import Iterator
from itertools import count, pairwise
from typing import NamedTuple

import numpy as np

from whenwhere.labels.boxes import Box, Clip
from whenwhere.records import NO_TRACK, Floats, Ints


class Key(NamedTuple):
    """A corner box at `frame`. It is `visible` there, and `moves` on from there to the next key."""

    frame: float
    visible: bool
    moves: bool
    box: tuple[float, float, float, float]


def interpolate(keys: list[Key], positions: Floats | Ints) -> tuple[Ints, Floats]:
    """Which of the rising `positions`, in frames, show the track, and its boxes there."""
    if not keys:
        return np.empty(0, np.int64), np.empty((0, 4))
    frames, visible, moves, boxes = map(np.array, zip(*sorted(keys), strict=True))
    reach = [frames[0], np.inf if moves[-1] else frames[-1] + 1]
    rows = np.arange(*positions.searchsorted(reach))
    key = frames.searchsorted(positions[rows], "right") - 1
    shown = visible[key] & (moves[key] | (positions[rows] < frames[key] + 1))
    at = np.where(moves[key], positions[rows], frames[key])[shown]
    return rows[shown], np.stack([np.interp(at, frames, side) for side in boxes.T], 1)


def enclosing(width: float, height: float, degrees: float) -> tuple[float, float]:
    """The width and height of the upright box around a turned one."""
    cos, sin = abs(np.cos(np.radians(degrees))), abs(np.sin(np.radians(degrees)))
    return width * cos + height * sin, width * sin + height * cos


def tracks(clip: Clip) -> Iterator[tuple[int, list[tuple[Box, bool]]]]:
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
