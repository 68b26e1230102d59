"""The protocols for scoring activities: which times each one judges, and what it reports."""

import logging
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from whenwhere.datasets.step_scores import StepScores, charades_instants
from whenwhere.datasets.timelines import Timeline, covered
from whenwhere.errors import InputError
from whenwhere.evaluation.metrics import frame_map, segment_map, segmentation
from whenwhere.evaluation.metrics.segment_map import Spans
from whenwhere.evaluation.metrics.segmentation import BACKGROUND
from whenwhere.records import Floats, Segment

log = logging.getLogger(__name__)

OVERLAPS = np.arange(1, 8) / 10
ACTIVITYNET_OVERLAPS = np.linspace(0.5, 0.95, 10)
F1_OVERLAPS = (0.1, 0.25, 0.5)

# Scores from 0 to 1 by name, and under "classes" each class's own. None is unmeasured.
Report = dict[str, Any]


class Pair(NamedTuple):
    """One video's truth and predictions. `steps` has a column for each class scored."""

    truth: Timeline
    segments: list[Segment]
    steps: StepScores | None


def score_pairs(pairs: list[Pair], classes: Sequence[str], protocol: str) -> Report:
    report: Report = {"videos": len(pairs), "classes": {name: {} for name in classes}}
    for scorer in PROTOCOLS[protocol]:
        scorer(pairs, classes, report)
    report["classes"] = report.pop("classes")  # Last, since it is long.
    return report


def _frames(pairs: list[Pair]) -> Iterator[tuple[Pair, Floats, Floats]]:
    """Each video's times to judge, and how many steps each stands for.

    Segments have no steps. They are judged exactly, once in each stretch where nothing changes.
    """
    gaps = [np.median(np.diff(p.steps.times)) for p in pairs if p.steps and len(p.steps.times) > 1]
    step = float(np.median(gaps)) if gaps else 1.0
    for pair in pairs:
        if pair.steps:
            times, weights = pair.steps.times, np.ones(len(pair.steps.times))
        else:
            spans = [(s.start, s.end) for s in pair.truth.segments + pair.segments]
            end = pair.truth.duration or max([pair.truth.end, *(span[1] for span in spans)])
            edges = np.unique(np.clip([(0, end), *spans, *pair.truth.unknown], 0, end))
            times, weights = (edges[:-1] + edges[1:]) / 2, np.diff(edges) / step
        yield pair, times, weights * pair.truth.known(times)


def _painted(
    segments: list[Segment], times: Floats, classes: Sequence[str], closed: bool = False
) -> Floats:
    """(T, K): the best score of the segments that cover each time, or minus infinity."""
    scores = np.full((len(times), len(classes)), -np.inf)
    for segment, cells in covered(sorted(segments, key=lambda s: s.score), times, classes, closed):
        scores[cells] = segment.score
    return scores


def _frame_map(pairs: list[Pair], classes: Sequence[str], report: Report) -> None:
    tables = (
        (
            pair.steps.scores if pair.steps else _painted(pair.segments, times, classes),
            pair.truth.targets(times, classes),
            weights,
        )
        for pair, times, weights in _frames(pairs)
    )
    if any(pair.steps for pair in pairs):
        precisions = frame_map.average_precisions(*map(np.concatenate, zip(*tables, strict=True)))
    else:
        precisions = frame_map.of_runs(tables, len(classes))
    _add(report, "frame_map", precisions)


def _charades(pairs: list[Pair], classes: Sequence[str], report: Report) -> None:
    scores, targets = [], []
    for truth, segments, steps in pairs:
        times = charades_instants(truth.duration)
        scores.append(steps.at(times) if steps else _painted(segments, times, classes, closed=True))
        targets.append(truth.targets(times, classes, closed=True))
    precisions = frame_map.in_row_order(np.concatenate(scores), np.concatenate(targets))
    _add(report, "frame_map", precisions)


def _segmentation(pairs: list[Pair], classes: Sequence[str], report: Report) -> None:
    predicted, true, lengths = [], [], []
    overlapping = False
    # A class that is called background is background, as in MS-TCN.
    codes = np.append(np.arange(len(classes)), BACKGROUND)
    codes[:-1][[name == "background" for name in classes]] = BACKGROUND
    for pair, times, weights in _frames(pairs):
        times, weights = times[weights > 0], weights[weights > 0]
        scores = _painted(pair.segments, times, classes)
        targets = pair.truth.targets(times, classes)
        ours = np.where(np.isfinite(scores).any(1), scores.argmax(1), BACKGROUND)
        theirs = np.where(targets.any(1), targets.argmax(1), BACKGROUND)
        overlapping |= bool((targets.sum(1) > 1).any())
        right = targets[np.arange(len(times)), ours] & (ours != BACKGROUND)
        predicted.append(codes[ours])
        true.append(codes[np.where(right, ours, theirs)])
        lengths.append(weights)
    if overlapping:
        log.info("Where true activities overlap, accuracy, edit and F1 accept any one of them")
    if not sum(map(len, lengths)):
        raise InputError("the predictions cover no time that the truth labels")
    report["accuracy"] = segmentation.accuracy(*map(np.concatenate, (predicted, true, lengths)))
    report["edit"] = segmentation.edit_score(predicted, true)
    report["f1"] = {
        f"{k:g}": segmentation.f1_score(predicted, true, k, lengths) for k in F1_OVERLAPS
    }


def as_spans(pairs: list[Pair], classes: Sequence[str]) -> tuple[Spans, Spans, Spans]:
    """What was found, what is true and what is unknown, as the scorers take them."""
    columns = {name: column for column, name in enumerate(classes)}

    def spans(videos: Iterable[list[Segment]]) -> Spans:
        rows = [
            (i, columns.get(s.label, 0), s.start, s.end, s.score)
            for i, v in enumerate(videos)
            for s in v
        ]
        table = np.reshape(rows, (-1, 5))
        owners, kinds = table[:, :2].T.astype(int)
        return Spans(owners, kinds, table[:, 2:4], table[:, 4])

    found, truth = spans(p.segments for p in pairs), spans(p.truth.segments for p in pairs)
    unknown = spans([Segment("", "", *span) for span in p.truth.unknown] for p in pairs)
    return found, truth, unknown


def _segment_map(
    scorer: Callable[..., Floats],
    overlaps: Floats,
    pairs: list[Pair],
    classes: Sequence[str],
    report: Report,
) -> None:
    precisions = scorer(*as_spans(pairs, classes), len(classes), overlaps)
    keys = [f"{overlap:g}" for overlap in overlaps]
    report["segment_map"] = dict(zip(keys, np.nanmean(precisions, 0).tolist(), strict=True))
    report["average_segment_map"] = float(np.nanmean(precisions))
    for each, row in zip(report["classes"].values(), precisions.tolist(), strict=True):
        each["segment_map"] = None if np.isnan(row[0]) else dict(zip(keys, row, strict=True))


def _add(report: Report, key: str, precisions: Floats) -> None:
    values = [*precisions.tolist(), frame_map.measured_mean(precisions)]
    for each, value in zip([*report["classes"].values(), report], values, strict=True):
        each[key] = None if np.isnan(value) else value


PROTOCOLS: dict[str, list[Callable[[list[Pair], Sequence[str], Report], None]]] = {
    "all": [_frame_map, _segmentation, partial(_segment_map, segment_map.activitynet, OVERLAPS)],
    "frame": [_frame_map],
    "charades": [_charades],
    "thumos14": [partial(_segment_map, segment_map.thumos14, OVERLAPS)],
    "activitynet": [partial(_segment_map, segment_map.activitynet, ACTIVITYNET_OVERLAPS)],
    "segmentation": [_segmentation],
}
