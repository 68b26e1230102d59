"""Tracks as labelling tools keep them: key frames, with the boxes between them interpolated."""

from collections.abc import Iterable, Iterator
from itertools import count, pairwise
from typing import NamedTuple

import numpy as np

from whenwhere.datasets.box_draft import BoxDraft
from whenwhere.datasets.boxes import Box, VideoBoxes, corners
from whenwhere.geometry import box_iou, sides
from whenwhere.records import NO_TRACK, Floats, Ints

# An interpolated edge may be off by this share of the box's side, or by these pixels if more.
TOLERANCE_SHARE, TOLERANCE_PIXELS = 0.02, 0.5
CHAINING_OVERLAP = 0.5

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
    """Each track's id and the key frames that it needs, with whether it goes on from each."""
    for track, boxes in _by_track(clip).items():
        breaks = [i for i in range(1, len(boxes)) if boxes[i].frame != boxes[i - 1].frame + 1]
        runs = (boxes[start:end] for start, end in pairwise([0, *breaks, len(boxes)]))
        yield track, [(run[i], i < len(run) - 1) for run in runs for i in _key_rows(run)]


def _by_track(clip: VideoBoxes) -> dict[int, list[Box]]:
    """A tool's track has one label and one box to a frame, so any other box becomes a new track."""
    fresh = count(clip.objects.tracks.max(initial=0) + 1)
    found: dict[int, list[Box]] = {}
    ids: dict[tuple[int, str], int] = {}
    for box, number in zip(clip.boxes(), _chained(clip).tolist(), strict=True):
        track = ids.get((number, box.label))
        if track is None or found[track][-1].frame == box.frame:
            track = next(fresh) if box.track == NO_TRACK or box.track in found else box.track
            ids[number, box.label] = track
        found.setdefault(track, []).append(box)
    return found


def _chained(clip: VideoBoxes) -> Ints:
    """Each box's track. Those with none share a number with the one that they plainly follow."""
    objects, loose = clip.objects, clip.objects.tracks == NO_TRACK
    numbers = np.where(loose, NO_TRACK - 1 - np.arange(len(loose)), objects.tracks)
    for frame in np.unique(clip.frames[loose]).tolist():
        old, new = (
            rows.start + np.flatnonzero(loose[rows]) for rows in map(clip.rows, (frame - 1, frame))
        )
        overlaps = box_iou(objects.boxes[old], objects.boxes[new])
        fits = (overlaps >= CHAINING_OVERLAP) & (objects.labels[old, None] == objects.labels[new])
        sole = fits & (fits.sum(axis=0) == 1) & (fits.sum(axis=1, keepdims=True) == 1)
        earlier, later = sole.nonzero()
        numbers[new[later]] = numbers[old[earlier]]
    return numbers


def _key_rows(run: list[Box]) -> list[int]:
    """Of boxes on neighbouring frames, those that give the rest (Douglas and Peucker 1973)."""
    if len(run) < 3:
        return list(range(len(run)))
    boxes = corners([(box.x, box.y, box.w, box.h) for box in run])
    allowed = np.tile(np.maximum(TOLERANCE_SHARE * sides(boxes), TOLERANCE_PIXELS), 2)
    keys, spans = [0], [(0, len(run) - 1)]
    while spans:
        first, last = spans.pop()
        line = np.linspace(boxes[first], boxes[last], last - first + 1)
        errors = (abs(line - boxes[first : last + 1]) / allowed[first : last + 1]).max(axis=1)
        if errors.max() > 1:
            worst = first + int(errors.argmax())
            spans += [(worst, last), (first, worst)]
        else:
            keys.append(last)
    return keys
