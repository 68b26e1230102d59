"""Following a box through the frames around it, by matching its picture in each.

Optical flow drifts off within seconds, and OpenCV's CSRT is no more exact and fifty times slower.
"""

import math
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import closing
from itertools import chain, takewhile

import cv2
import numpy as np

from whenwhere.errors import InputError
from whenwhere.records import Floats, Pixels
from whenwhere.review.footage import Footage
from whenwhere.review.marks import Mark, overlaps

FARTHEST_SECONDS = 15.0
# A detector's boxes do not drift, so a correction of one reaches only so far.
CORRECTED_SECONDS = 2.0
HELD_PIXELS = 250e6  # Of the frames that wait to be followed backwards.

SIDE = 32  # A box is seen as so many pixels square.
# It is sought so many of them around where it should be, and needs so good a correlation there.
# The second search is for a jerk of the camera, or a bounce.
SEARCHES = (24, 0.5), (72, 0.75)
ZOOMS = 1.0, 1.04, 1 / 1.04
# What the farthest shift and a zoom cost, in units of correlation.
SHIFT_COST, ZOOM_COST = 0.2, 0.005
# What is sought is partly the first picture, against drift, and partly a mean of the latest.
FIRST_SHARE, LEARNING_RATE = 0.3, 0.1
# Boxes that overlap less are on different things, and their mean would be on neither.
BLENDED_OVERLAP = 0.2

Boxes = dict[int, Floats]  # By frame.
Grey = tuple[int, Pixels]  # A frame's number, and its brightness.


def followed(
    footage: Footage, frame: int, box: Floats, first: float = -math.inf, last: float = math.inf
) -> Boxes:
    """The box in each frame until it is lost, from `first` to `last` at most."""
    video = footage.video
    first = int(max(first, video.frame_at(video.times[frame] - FARTHEST_SECONDS)))
    last = int(min(last, video.frame_at(video.times[frame] + FARTHEST_SECONDS)))
    zoom = min(1.5 * SIDE / math.sqrt(np.prod(box[2:] - box[:2])), 1)
    width, height = (max(round(side * zoom), 1) for side in video.size)
    scale = np.divide((width, height) * 2, video.size * 2)
    before = deque[Grey](maxlen=math.ceil(HELD_PIXELS / (width * height)))
    with closing(footage.images(video.times[first])) as images:
        wanted = takewhile(lambda image: image.index <= last, images)
        greys = ((each.index, each.gray((width, height))) for each in wanted if each.index >= first)
        for index, grey in greys:
            if index == frame:
                break
            before.append((index, grey))
        else:
            raise InputError("this frame is damaged; draw on another")
        both_ways = (_follow(grey, box * scale, others) for others in (greys, reversed(before)))
        found = list(chain(*both_ways))
    return {frame: box} | {i: np.clip(each / scale, 0, video.size * 2) for i, each in found}


def corrected(footage: Footage, track: Mark, frame: int, box: Floats) -> Boxes:
    """A track's boxes, once the one in `frame` is moved.

    The new box is followed, and fades into the old ones towards the next that the user placed.
    """
    video, old = footage.video, dict(zip(track.frames.tolist(), track.boxes, strict=True))
    keys = list(track.keys)
    if track.score is not None:
        times = video.times[frame] - CORRECTED_SECONDS, video.times[frame] + CORRECTED_SECONDS
        keys += map(video.frame_at, times)
    first = max((key for key in keys if key < frame), default=-math.inf)
    last = min((key for key in keys if key > frame), default=math.inf)
    new = followed(footage, frame, box, first, last)
    boxes = old | {frame: box}
    for i, each in new.items():
        share = 1 - (i - frame) / ((first if i < frame else last) - frame)
        if i not in old:
            # Only a track that has no end on this side yet may grow.
            if share == 1:
                boxes[i] = each
        elif _agree(old[i], each):
            boxes[i] = share * each + (1 - share) * old[i]
        elif share > 0.5:
            boxes[i] = each
    # Where the old track had slipped off, it stays off after the new one is lost.
    for end, bound, side in (min(new), first, -1), (max(new), last, 1):
        if math.isinf(bound) and end in old and not _agree(old[end], new[end]):
            boxes = {i: each for i, each in boxes.items() if side * (i - end) <= 0}
    return boxes


def _agree(a: Floats, b: Floats) -> bool:
    return bool(overlaps(a[None], b[None])[0] >= BLENDED_OVERLAP)


def _follow(grey: Pixels, box: Floats, others: Iterable[Grey]) -> Iterator[tuple[int, Floats]]:
    centre, size, velocity = (box[:2] + box[2:]) / 2, box[2:] - box[:2], np.zeros(2)
    shape = np.maximum(np.round(size * SIDE / math.sqrt(size.prod())), 4).astype(int)
    first = latest = _cut(grey, centre, size / shape, shape)
    if first.std() < 1:  # A blank would match anywhere.
        return
    for index, grey in others:
        sought = FIRST_SHARE * first + (1 - FIRST_SHARE) * latest
        for reach, least in SEARCHES:
            fit, zoom, shift = _search(grey, sought, centre + velocity, size / shape, reach)
            if fit >= least:
                break
        velocity = velocity + shift
        centre, size = centre + velocity, size * math.sqrt(zoom)
        if fit < least or (centre < 0).any() or (centre > grey.shape[::-1]).any():
            return
        latest = latest + LEARNING_RATE * (_cut(grey, centre, size / shape, shape) - latest)
        yield index, np.concatenate([centre - size / 2, centre + size / 2])


def _search(
    grey: Pixels, sought: Floats, centre: Floats, steps: Floats, reach: int
) -> tuple[float, float, Floats]:
    """The correlation of the best match around the `centre`, with its zoom and its shift."""
    costs = SHIFT_COST * np.square(np.mgrid[-reach : reach + 1, -reach : reach + 1] / reach).sum(0)
    matches = []
    for zoom in ZOOMS:
        around = _cut(grey, centre, zoom * steps, np.add(sought.shape[::-1], 2 * reach))
        fits = cv2.matchTemplate(around, sought, cv2.TM_CCOEFF_NORMED)
        _, merit, _, (x, y) = cv2.minMaxLoc(fits - costs)
        matches.append((merit - ZOOM_COST * (zoom != 1), fits[y, x], zoom, x, y))
    _, fit, zoom, x, y = max(matches)
    return fit, zoom, np.array([x - reach, y - reach]) * zoom * steps


def _cut(grey: Pixels, centre: Floats, steps: Floats, shape: np.ndarray) -> Floats:
    """`shape` samples around the `centre`, which are `steps` pixels apart."""
    matrix = np.column_stack([np.diag(steps), centre - steps * (shape - 1) / 2 - 0.5])
    flags, edge = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP, cv2.BORDER_REPLICATE
    return cv2.warpAffine(grey, matrix, shape.tolist(), None, flags, edge).astype(np.float32)
