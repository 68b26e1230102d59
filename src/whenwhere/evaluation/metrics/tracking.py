"""HOTA (Luiten et al. 2021), IDF1 (Ristani et al. 2016) and CLEAR MOT, as TrackEval counts them.

Only pairs of tracks that overlap somewhere are kept, so long videos need little memory.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from scipy.optimize import linear_sum_assignment
from scipy.sparse import coo_array, eye_array, hstack
from scipy.sparse.csgraph import min_weight_full_bipartite_matching

from whenwhere.geometry import areas, box_iou, intersections
from whenwhere.records import Bools, Floats, Ints

_ROUNDING = np.finfo(float).eps
MATCH_IOU = 0.5
HOTA_IOUS = np.arange(0.05, 0.99, 0.05)


class Boxes(NamedTuple):
    """One class in one video, sorted by frame. A track has at most one box on a frame."""

    frames: Ints
    corners: Floats
    tracks: Ints

    def take(self, rows: Bools) -> "Boxes":
        return Boxes(self.frames[rows], self.corners[rows], self.tracks[rows])


class Tally(NamedTuple):
    """Counts that add up over videos and classes. The arrays have one for each of `HOTA_IOUS`."""

    true_boxes: int
    boxes: int
    objects: int
    tracks: int
    matches: int
    switches: int
    identified: int
    hota_matches: Floats
    association: Floats

    @classmethod
    def total(cls, parts: Sequence["Tally"]) -> "Tally":
        return cls._make(map(sum, zip(*parts, strict=True)))

    @property
    def hota(self) -> float:
        union = self.true_boxes + self.boxes - self.hota_matches
        return float(np.sqrt(self.association / union).mean())

    @property
    def idf1(self) -> float:
        return 2 * self.identified / (self.true_boxes + self.boxes)

    @property
    def mota(self) -> float:
        return (2 * self.matches - self.boxes - self.switches) / self.true_boxes


def excused(true: Boxes, found: Boxes, ignored: Bools, crowds: Boxes) -> Bools:
    """The found boxes that match an `ignored` true box, or match none and lie mostly in a crowd."""
    result, matched = np.zeros((2, len(found.frames)), bool)
    if ignored.any() or len(crowds.frames):
        for true_rows, rows, iou in _overlaps(true, found):
            i, j = _assign(iou, iou)
            matched[rows[j]], result[rows[j]] = True, ignored[true_rows[i]]
    for crowd_rows, rows in _shared_frames(crowds, found):
        inside = intersections(crowds.corners[crowd_rows], found.corners[rows]).max(0)
        result[rows] |= ~matched[rows] & (inside > areas(found.corners[rows]) / 2)
    return result


def tally(true: Boxes, found: Boxes) -> Tally:
    (true, true_lengths), (found, lengths) = _renumbered(true), _renumbered(found)
    sizes = len(true.frames), len(found.frames), len(true_lengths), len(lengths)
    touching = list(_touching(true, found, len(lengths)))
    if not touching:
        return Tally(*sizes, 0, 0, 0, 0 * HOTA_IOUS, 0 * HOTA_IOUS)
    keys, shares, close = map(np.concatenate, zip(*touching, strict=True))
    pairs, pair = np.unique(keys, return_inverse=True)
    objects, tracks = np.divmod(pairs, len(lengths))
    spans, shared = true_lengths[objects] + lengths[tracks], np.bincount(pair, shares)
    alignment = shared / (spans - shared)

    # HOTA prefers, on each frame, the pairs of tracks that agree over the whole video.
    hits = np.zeros((len(pairs), len(HOTA_IOUS)))
    for true_rows, rows, iou in _overlaps(true, found):
        keys = true.tracks[true_rows, None] * len(lengths) + found.tracks[rows]
        places = pairs.searchsorted(keys).clip(max=len(pairs) - 1)
        i, j = linear_sum_assignment(alignment[places] * iou, maximize=True)
        i, j = i[iou[i, j] > 0], j[iou[i, j] > 0]
        hits[places[i, j]] += iou[i, j, None] >= HOTA_IOUS - _ROUNDING
    association = (hits**2 / (spans[:, None] - hits)).sum(0)
    identified = _best_total(objects, tracks, np.bincount(pair, close))
    return Tally(*sizes, *_clear(true, found), identified, hits.sum(0), association)


def _touching(true: Boxes, found: Boxes, tracks: int) -> Iterator[tuple[Ints, Floats, Bools]]:
    """A frame's pairs of tracks that overlap, their shares of all overlaps, and which match."""
    for true_rows, rows, iou in _overlaps(true, found):
        i, j = iou.nonzero()
        if len(i):
            keys = true.tracks[true_rows[i]] * tracks + found.tracks[rows[j]]
            rivals = iou.sum(1)[i] + iou.sum(0)[j] - iou[i, j]
            yield keys, iou[i, j] / rivals, iou[i, j] >= MATCH_IOU


def _clear(true: Boxes, found: Boxes) -> tuple[int, int]:
    """Matches, and how often an object's track is another than when it last had one."""
    latest, held = np.full((2, true.tracks.max() + 1), -1)
    objects, matches, switches = np.empty(0, int), 0, 0
    for true_rows, rows, iou in _overlaps(true, found):
        # The last frame's matches stand for as long as they overlap enough.
        stands = held[true.tracks[true_rows], None] == found.tracks[rows]
        i, j = _assign(1000 * stands + iou, iou)
        held[objects] = -1
        objects, tracks = true.tracks[true_rows[i]], found.tracks[rows[j]]
        matches += len(objects)
        switches += int(((latest[objects] >= 0) & (latest[objects] != tracks)).sum())
        latest[objects] = held[objects] = tracks
    return matches, switches


def _best_total(rows: Ints, columns: Ints, gains: Ints) -> int:
    """The most that can be gained with no row or column used twice."""
    # Every row must be matched and no edge may be 0, so each gets a spare column and 1 more.
    edges = coo_array((gains + 1, (rows, columns)))
    graph = hstack([edges, eye_array(edges.shape[0])], "csr")
    return int((graph[min_weight_full_bipartite_matching(graph, maximize=True)] - 1).sum())


def _assign(merit: Floats, iou: Floats) -> tuple[Ints, Ints]:
    fits = iou >= MATCH_IOU - _ROUNDING
    i, j = linear_sum_assignment(merit * fits, maximize=True)
    return i[fits[i, j]], j[fits[i, j]]


def _renumbered(boxes: Boxes) -> tuple[Boxes, Ints]:
    """With tracks counted from 0, and the length of each."""
    _, tracks, lengths = np.unique(boxes.tracks, return_inverse=True, return_counts=True)
    return boxes._replace(tracks=tracks), lengths


def _shared_frames(a: Boxes, b: Boxes) -> Iterator[tuple[Ints, Ints]]:
    for frame in np.intersect1d(a.frames, b.frames):
        ends = [frame, frame + 1]
        yield np.arange(*a.frames.searchsorted(ends)), np.arange(*b.frames.searchsorted(ends))


def _overlaps(true: Boxes, found: Boxes) -> Iterator[tuple[Ints, Ints, Floats]]:
    for true_rows, rows in _shared_frames(true, found):
        yield true_rows, rows, box_iou(true.corners[true_rows], found.corners[rows])
