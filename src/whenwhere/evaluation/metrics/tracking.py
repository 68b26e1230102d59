"""HOTA (Luiten et al. 2021), IDF1 (Ristani et al. 2016) and CLEAR MOT, as TrackEval counts them.

Only pairs of tracks that overlap somewhere are kept, so long videos need little memory.
"""

from collections.abc import Iterator, Sequence
from itertools import starmap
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
            matched[rows][j], result[rows][j] = True, ignored[true_rows][i]
    for crowd_rows, rows in _shared_frames(crowds, found):
        inside = intersections(crowds.corners[crowd_rows], found.corners[rows]).max(0)
        result[rows] |= ~matched[rows] & (inside > areas(found.corners[rows]) / 2)
    return result


class _Touching:
    """The pairs of boxes that overlap on some frame: their rows on each side, and their `iou`."""

    def __init__(self, true: Boxes, found: Boxes) -> None:
        self._frames: list[tuple[slice, slice, slice]] = []
        parts: list[tuple[Ints, Ints, Floats]] = [(np.empty(0, int), np.empty(0, int), np.empty(0))]
        count = 0
        for true_rows, rows, iou in _overlaps(true, found):
            i, j = iou.nonzero()
            parts.append((true_rows.start + i, rows.start + j, iou[i, j]))
            self._frames.append((true_rows, rows, slice(count, count := count + len(i))))
        self.true_rows, self.rows, self.iou = map(np.concatenate, zip(*parts, strict=True))

    def by_frame(self, values: Floats) -> Iterator[tuple[slice, slice, Floats]]:
        """Each frame's rows, and a matrix with the `values` of its pairs and 0 elsewhere."""
        for true_rows, rows, pairs in self._frames:
            matrix = np.zeros((true_rows.stop - true_rows.start, rows.stop - rows.start))
            places = self.true_rows[pairs] - true_rows.start, self.rows[pairs] - rows.start
            matrix[places] = values[pairs]
            yield true_rows, rows, matrix


def tally(true: Boxes, found: Boxes) -> Tally:
    (true, true_lengths), (found, lengths) = _renumbered(true), _renumbered(found)
    sizes = len(true.frames), len(found.frames), len(true_lengths), len(lengths)
    touching = _Touching(true, found)
    i, j, iou = touching.true_rows, touching.rows, touching.iou
    if not len(iou):
        return Tally(*sizes, 0, 0, 0, 0 * HOTA_IOUS, 0 * HOTA_IOUS)
    pairs, pair = np.unique(true.tracks[i] * len(lengths) + found.tracks[j], return_inverse=True)
    objects, tracks = np.divmod(pairs, len(lengths))
    rivals = np.bincount(i, iou)[i] + np.bincount(j, iou)[j] - iou
    spans, shared = true_lengths[objects] + lengths[tracks], np.bincount(pair, iou / rivals)
    alignment = shared / (spans - shared)

    # HOTA prefers, on each frame, the pairs of tracks that agree over the whole video.
    partners = np.full(len(true.frames), -1)
    for true_rows, rows, merit in touching.by_frame(alignment[pair] * iou):
        own, other = linear_sum_assignment(merit, maximize=True)
        partners[true_rows.start + own] = rows.start + other
    matched = partners[i] == j
    hits = np.zeros((len(pairs), len(HOTA_IOUS)))
    np.add.at(hits, pair[matched], iou[matched, None] >= HOTA_IOUS - _ROUNDING)
    association = (hits**2 / (spans[:, None] - hits)).sum(0)
    identified = _best_total(objects, tracks, np.bincount(pair, iou >= MATCH_IOU))
    return Tally(*sizes, *_clear(true, found, touching), identified, hits.sum(0), association)


def _clear(true: Boxes, found: Boxes, touching: _Touching) -> tuple[int, int]:
    """Matches, and how often an object's track is another than when it last had one."""
    latest, held = np.full((2, true.tracks.max() + 1), -1)
    objects, matches, switches = np.empty(0, int), 0, 0
    for true_rows, rows, iou in touching.by_frame(touching.iou):
        # The last frame's matches stand for as long as they overlap enough.
        stands = held[true.tracks[true_rows], None] == found.tracks[rows]
        i, j = _assign(1000 * stands + iou, iou)
        held[objects] = -1
        objects, tracks = true.tracks[true_rows][i], found.tracks[rows][j]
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


def _shared_frames(a: Boxes, b: Boxes) -> Iterator[tuple[slice, slice]]:
    ends = np.intersect1d(a.frames, b.frames)[:, None] + [0, 1]
    in_a, in_b = (starmap(slice, each.frames.searchsorted(ends).tolist()) for each in (a, b))
    return zip(in_a, in_b, strict=True)


def _overlaps(true: Boxes, found: Boxes) -> Iterator[tuple[slice, slice, Floats]]:
    for true_rows, rows in _shared_frames(true, found):
        yield true_rows, rows, box_iou(true.corners[true_rows], found.corners[rows])
