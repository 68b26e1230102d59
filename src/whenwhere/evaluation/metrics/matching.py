"""Greedy matching of detections to the truth, for all images or videos at once."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from whenwhere.records import Bools, Floats, Ints

UNMATCHED = -1
_PAIRS_AT_ONCE = 1 << 16

Overlap = Callable[[Ints, Ints], Floats]


class Ranking(NamedTuple):
    """Which of a class's detections hit, best first, at the `step`th overlap, of `positives`."""

    label: int
    step: int
    hits: Bools
    positives: int


def ranks(groups: Ints) -> Ints:
    """How many earlier elements share each element's group."""
    order = groups.argsort(kind="stable")
    ordered = groups[order]
    counts = np.empty(len(groups), np.int64)
    counts[order] = np.arange(len(groups)) - ordered.searchsorted(ordered)
    return counts


def close_pairs(
    groups: Ints, true_groups: Ints, overlap: Overlap, least: float
) -> tuple[Ints, Ints, Floats]:
    """The rows, true rows and overlaps of the pairs in one group that overlap by `least`."""
    order = true_groups.argsort(kind="stable")
    first = true_groups[order].searchsorted(groups)
    counts = true_groups[order].searchsorted(groups, "right") - first
    cuts = np.flatnonzero(np.diff(counts.cumsum() // _PAIRS_AT_ONCE)) + 1
    found = []
    for chunk in np.split(np.arange(len(groups)), cuts):
        sizes = counts[chunk]
        rows = chunk.repeat(sizes)
        true_rows = order[
            np.arange(len(rows)) + (first[chunk] - sizes.cumsum() + sizes).repeat(sizes)
        ]
        overlaps = overlap(rows, true_rows)
        close = overlaps >= least
        found.append((rows[close], true_rows[close], overlaps[close]))
    rows, true_rows, overlaps = map(np.concatenate, zip(*found, strict=True))
    return rows, true_rows, overlaps


def greedy_match(
    groups: Ints,
    true_groups: Ints,
    overlap: Overlap,
    thresholds: Floats,
    last_resort: Bools | None = None,
    reusable: Bools | None = None,
) -> Ints:
    """(N, thresholds): the true row that each detection takes, or `UNMATCHED`.

    Detections choose in their order. Each takes the free truth of its group that it overlaps most,
    and the later of two equals. A `last_resort` is taken only if no other reaches the threshold.
    """
    rows, true_rows, overlaps = close_pairs(groups, true_groups, overlap, thresholds.min())
    choosers, chooser = np.unique(rows, return_inverse=True)
    # Groups never compete, so the nth detections of all groups choose in one step.
    turns = ranks(groups[choosers])[chooser]
    preferred = np.ones(len(rows), bool) if last_resort is None else ~last_resort[true_rows]
    order = np.lexsort((true_rows, overlaps, preferred, rows, turns))
    matches = np.full((len(groups), len(thresholds)), UNMATCHED, np.int32)
    free = np.ones((len(true_groups), len(thresholds)), bool)
    cuts = np.flatnonzero(np.diff(turns[order]) | np.diff(chooser[order] // _PAIRS_AT_ONCE)) + 1
    for pairs in np.split(order, cuts) if len(order) else ():
        starts = np.flatnonzero(np.diff(rows[pairs], prepend=-1))
        able = free[true_rows[pairs]] & (overlaps[pairs, None] >= thresholds)
        best = np.maximum.reduceat(np.where(able, np.arange(len(pairs))[:, None], -1), starts)
        row, column = np.nonzero(best >= 0)
        taken = true_rows[pairs[best[row, column]]]
        matches[rows[pairs[starts[row]]], column] = taken
        free[taken, column] = False if reusable is None else reusable[taken]
    return matches


def precisions_at_hits(hits: Bools) -> Floats:
    """The precision at each hit among ranked detections."""
    positions = np.flatnonzero(hits) + 1
    return np.arange(1, len(positions) + 1) / positions


def precision_envelope(hits: Bools) -> Floats:
    """At each hit, the best precision at that recall or beyond."""
    return np.maximum.accumulate(precisions_at_hits(hits)[::-1])[::-1]
