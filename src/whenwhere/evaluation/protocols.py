"""The protocols for scoring activities: which times each one judges, and what it reports."""

import logging
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial

import numpy as np

from whenwhere.datasets.actors import Actors
from whenwhere.datasets.annotations import Annotations, covered
from whenwhere.datasets.step_scores import charades_instants
from whenwhere.errors import InputError
from whenwhere.evaluation.metrics import actor_map, frame_map, segment_map, segmentation
from whenwhere.evaluation.metrics.segment_map import Spans
from whenwhere.evaluation.metrics.segmentation import BACKGROUND
from whenwhere.records import Floats, Segment

log = logging.getLogger(__name__)

OVERLAPS = np.arange(1, 8) / 10
ACTIVITYNET_OVERLAPS = np.linspace(0.5, 0.95, 10)
F1_OVERLAPS = (0.1, 0.25, 0.5)

# Each video's truth and predictions, whose steps have a column for each class scored.
Videos = list[tuple[Annotations, Annotations]]


@dataclass
class ActivityClassScores:
    """None where the class has no truth, or the protocol has no such figure."""

    frame_map: float | None = None
    segment_map: dict[str, float] | None = None


@dataclass
class ActivityScores:
    """From 0 to 1, or None if the protocol has no such figure. Keys such as "0.5" are overlaps."""

    protocol: str
    videos: int
    frame_map: float | None = None
    accuracy: float | None = None
    edit: float | None = None
    f1: dict[str, float] | None = None
    segment_map: dict[str, float] | None = None
    average_segment_map: float | None = None
    classes: dict[str, ActivityClassScores] = field(default_factory=dict)


def _frames(videos: Videos) -> Iterator[tuple[Annotations, Annotations, Floats, Floats]]:
    """Each video with its times to judge, and how many steps each stands for.

    Segments have no steps. They are judged exactly, once in each stretch where nothing changes.
    """
    stepped = (found.steps.times for _, found in videos if found.steps)
    gaps = [np.median(np.diff(times)) for times in stepped if len(times) > 1]
    step = float(np.median(gaps)) if gaps else 1.0
    for truth, found in videos:
        if found.steps:
            times, weights = found.steps.times, np.ones(len(found.steps.times))
        else:
            spans = [(s.start, s.end) for s in truth.segments + found.segments]
            end = truth.duration or max([truth.end, *(span[1] for span in spans)])
            edges = np.unique(np.clip([(0, end), *spans, *truth.unknown], 0, end))
            times, weights = (edges[:-1] + edges[1:]) / 2, np.diff(edges) / step
        yield truth, found, times, weights * truth.known(times)


def _painted(
    segments: list[Segment], times: Floats, classes: Sequence[str], closed: bool = False
) -> Floats:
    """(T, K): the best score of the segments that cover each time, or minus infinity."""
    scores = np.full((len(times), len(classes)), -np.inf)
    for segment, cells in covered(sorted(segments, key=lambda s: s.score), times, classes, closed):
        scores[cells] = segment.score
    return scores


def _frame_map(videos: Videos, classes: Sequence[str], report: ActivityScores) -> None:
    tables = (
        (
            found.steps.scores if found.steps else _painted(found.segments, times, classes),
            truth.targets(times, classes),
            weights,
        )
        for truth, found, times, weights in _frames(videos)
    )
    if any(found.steps for _, found in videos):
        precisions = frame_map.average_precisions(*map(np.concatenate, zip(*tables, strict=True)))
    else:
        precisions = frame_map.of_runs(tables, len(classes))
    _add_frame_map(report, precisions)


def _charades(videos: Videos, classes: Sequence[str], report: ActivityScores) -> None:
    scores, targets = [], []
    for truth, found in videos:
        times = charades_instants(truth.duration)
        if found.steps:
            scores.append(found.steps.at(times))
        else:
            scores.append(_painted(found.segments, times, classes, closed=True))
        targets.append(truth.targets(times, classes, closed=True))
    precisions = frame_map.in_row_order(np.concatenate(scores), np.concatenate(targets))
    _add_frame_map(report, precisions)


def _ava(videos: Videos, classes: Sequence[str], report: ActivityScores) -> None:
    for side, name in enumerate(("truth does", "predictions do")):
        if not any(video[side].actors for video in videos):
            raise InputError(
                f"the {name} not say who acts; the protocol ava takes AVA's CSV with people's "
                "boxes, or a `model` that follows each person"
            )
    pairs = []
    for truth, found in videos:
        true, guessed = (Actors.join(each.actors, classes) for each in (truth, found))
        times, rows = np.unique(guessed.times, return_inverse=True)
        guessed.scores[~truth.known(times)[rows]] = -np.inf
        pairs.append((true, guessed))
    _add_frame_map(report, actor_map.average_precisions(pairs))


def _segmentation(videos: Videos, classes: Sequence[str], report: ActivityScores) -> None:
    predicted, true, lengths = [], [], []
    overlapping = False
    # A class that is called background is background, as in MS-TCN.
    codes = np.append(np.arange(len(classes)), BACKGROUND)
    codes[:-1][[name == "background" for name in classes]] = BACKGROUND
    for truth, found, times, weights in _frames(videos):
        times, weights = times[weights > 0], weights[weights > 0]
        scores = _painted(found.segments, times, classes)
        targets = truth.targets(times, classes)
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
    report.accuracy = segmentation.accuracy(*map(np.concatenate, (predicted, true, lengths)))
    report.edit = segmentation.edit_score(predicted, true)
    report.f1 = {f"{k:g}": segmentation.f1_score(predicted, true, k, lengths) for k in F1_OVERLAPS}


def as_spans(videos: Videos, classes: Sequence[str]) -> tuple[Spans, Spans, Spans]:
    """What was found, what is true and what is unknown, as the scorers take them."""
    columns = {name: column for column, name in enumerate(classes)}

    def spans(lists: Iterable[list[Segment]]) -> Spans:
        rows = [
            (i, columns.get(s.label, 0), s.start, s.end, s.score)
            for i, v in enumerate(lists)
            for s in v
        ]
        table = np.reshape(rows, (-1, 5))
        owners, kinds = table[:, :2].T.astype(int)
        return Spans(owners, kinds, table[:, 2:4], table[:, 4])

    unknown = spans([Segment("", "", *span) for span in truth.unknown] for truth, _ in videos)
    return spans(f.segments for _, f in videos), spans(t.segments for t, _ in videos), unknown


def _segment_map(
    scorer: Callable[..., Floats],
    overlaps: Floats,
    videos: Videos,
    classes: Sequence[str],
    report: ActivityScores,
) -> None:
    precisions = scorer(*as_spans(videos, classes), len(classes), overlaps)
    keys = [f"{overlap:g}" for overlap in overlaps]
    report.segment_map = dict(zip(keys, np.nanmean(precisions, 0).tolist(), strict=True))
    report.average_segment_map = float(np.nanmean(precisions))
    for each, row in zip(report.classes.values(), precisions.tolist(), strict=True):
        each.segment_map = None if np.isnan(row[0]) else dict(zip(keys, row, strict=True))


def _add_frame_map(report: ActivityScores, precisions: Floats) -> None:
    for each, value in zip(report.classes.values(), precisions.tolist(), strict=True):
        each.frame_map = None if np.isnan(value) else value
    mean = frame_map.measured_mean(precisions)
    report.frame_map = None if np.isnan(mean) else mean


PROTOCOLS: dict[str, list[Callable[[Videos, Sequence[str], ActivityScores], None]]] = {
    "all": [_frame_map, _segmentation, partial(_segment_map, segment_map.activitynet, OVERLAPS)],
    "frame": [_frame_map],
    "charades": [_charades],
    "thumos14": [partial(_segment_map, segment_map.thumos14, OVERLAPS)],
    "activitynet": [partial(_segment_map, segment_map.activitynet, ACTIVITYNET_OVERLAPS)],
    "segmentation": [_segmentation],
    "ava": [_ava],
}
