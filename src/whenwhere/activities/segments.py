"""From scores to segments."""

from typing import NamedTuple

import numpy as np

from whenwhere.models.activities import ActivityConfig, SegmentRule
from whenwhere.records import Bools, Floats, Ints, Segment


class Runs(NamedTuple):
    """Half-open spans of steps, as parallel arrays."""

    classes: Ints
    starts: Ints
    ends: Ints

    def where(self, rows: Bools | Ints) -> "Runs":
        return Runs(*(column[rows] for column in self))


def find_segments(
    video: str, scores: Floats, rule: SegmentRule, config: ActivityConfig
) -> list[Segment]:
    """A video's segments in time order, each with its mean score."""
    runs = apply_rule(scores, rule, config.exclusive)
    in_order, segments = runs.where(runs.starts.argsort(stable=True)), []
    for k, start, end in np.stack(in_order, 1).tolist():
        span = start / config.rate, end / config.rate
        segments.append(Segment(video, config.labels[k], *span, float(scores[start:end, k].mean())))
    return segments


def apply_rule(scores: Floats, rule: SegmentRule, exclusive: bool) -> Runs:
    runs = find_runs(confidences(scores, exclusive) >= np.array(rule.thresholds))
    return tidy(runs, rule.min_steps, rule.gap_steps, exclusive)


def confidences(scores: Floats, exclusive: bool) -> Floats:
    """What the thresholds apply to.

    Among exclusive classes only the leader stands, by its odds against the background. Doubt
    between two activities is then no reason to report neither.
    """
    if not exclusive:
        return scores
    background = np.maximum(1 - scores.sum(axis=1, keepdims=True), 1e-6)
    leads = np.arange(scores.shape[1]) == scores.argmax(axis=1, keepdims=True)
    return np.where(leads, scores / (scores + background), -1)


def find_runs(active: Bools) -> Runs:
    """The runs in each column of (T, K), by class and then by time."""
    classes, edges = np.nonzero(np.diff(active.T, prepend=False, append=False))
    return Runs(classes[::2], edges[::2], edges[1::2])


def tidy(runs: Runs, min_steps: int, gap_steps: int, exclusive: bool) -> Runs:
    """Close the gaps and drop what is too short.

    Exclusive runs never close over another class, and a short one joins the run that it cuts off.
    """
    if exclusive:
        classes, starts, ends = runs.where(runs.starts.argsort())
        stands = (ends - starts >= min_steps) | (starts != np.roll(ends, 1))
        owners = np.maximum.accumulate(np.where(stands, np.arange(len(stands)), 0))
        runs = Runs(classes[owners], starts, ends)
    runs = _join(runs, gap_steps)
    return _join(runs.where(runs.ends - runs.starts >= min_steps), gap_steps)


def _join(runs: Runs, gap_steps: int) -> Runs:
    classes, starts, ends = runs
    first = np.ones(len(classes), bool)
    first[1:] = (classes[1:] != classes[:-1]) | (starts[1:] - ends[:-1] > gap_steps)
    return Runs(classes[first], starts[first], ends[np.roll(first, -1)])
