"""Scoring activity predictions against labels, by any of the field's protocols."""

import logging
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from whenwhere.errors import InputError
from whenwhere.labels.activity_formats import read_activities
from whenwhere.labels.names import class_number, listing, match_videos
from whenwhere.labels.step_scores import Steps, charades_instants, read_steps
from whenwhere.labels.timelines import ActivityLabels, Timeline, covered
from whenwhere.metrics import frame_map, segment_map, segmentation
from whenwhere.pipeline.evaluation_pairs import (
    classes_to_score,
    in_split,
    readable,
    videos_to_score,
)
from whenwhere.records import Floats, Segment

log = logging.getLogger(__name__)

OVERLAPS = np.arange(1, 8) / 10
ACTIVITYNET_OVERLAPS = np.linspace(0.5, 0.95, 10)
F1_OVERLAPS = (0.1, 0.25, 0.5)

# Scores from 0 to 1 by name, and under "classes" each class's own. None is unmeasured.
Report = dict[str, Any]


class Pair(NamedTuple):
    """One video's truth and predictions. `steps` has the truth's classes as its columns."""

    truth: Timeline
    segments: list[Segment]
    steps: Steps | None


def score_predictions(
    truth: Path, predictions: Path, protocol: str | None = None, split: str | None = None
) -> Report:
    """Score a file or folder of segments in any format, or of scores at each step."""
    labels = read_truth(truth, protocol)
    if steps := read_steps(predictions, labels):
        found = ActivityLabels.of(
            (s for video in steps for s in steps[video].segments(video)), steps
        )
    else:
        found = read_activities(predictions, repair=False)
    return score_activities(labels, found, steps, protocol, split)


def score_model(
    truth: Path,
    model: Path,
    sources: Sequence[Path],
    protocol: str | None = None,
    split: str | None = None,
) -> Report:
    """Run a model on `sources`, and score it on those of them that are labelled."""
    from whenwhere.pipeline.activities import ActivityModel

    labels = read_truth(truth, protocol)
    problems: list[str] = []
    results = list(readable(ActivityModel(model).timelines(sources), problems))
    steps = {r.video: Steps(r.times, tuple(r.labels), r.scores) for r in results}
    found = ActivityLabels.of((segment for r in results for segment in r.segments), steps)
    given = match_videos(steps, labels.videos).values()
    report = score_activities(labels.select(given or labels.videos), found, steps, protocol, split)
    return report | {"problems": problems} if problems else report


def read_truth(path: Path, protocol: str | None) -> ActivityLabels:
    return read_activities(path, repair=_name(protocol) not in OFFICIAL)


def score_activities(
    truth: ActivityLabels,
    found: ActivityLabels,
    steps: dict[str, Steps],
    protocol: str | None = None,
    split: str | None = None,
) -> Report:
    """Score segments and, for the videos that have them, `steps`."""
    protocol = _name(protocol)
    splits = {name: timeline.split for name, timeline in truth.videos.items()}
    splits = {name: splits[name] for name in in_split(splits, split)}
    names = {video: name for name, video in match_videos(found.videos, splits).items()}
    strangers = sorted(found.videos.keys() - names.values())
    blamed = []
    if names and protocol in ("thumos14", "activitynet"):
        # These truths list no empty videos, so their scorers blame whatever is found elsewhere.
        elsewhere = match_videos(strangers, truth.videos)
        blamed = [name for name in strangers if name not in elsewhere]
        strangers = list(elsewhere)
    if blamed:
        log.warning(
            "Counted as empty, as this protocol does with unlabelled videos: %s", listing(blamed)
        )
    videos = {name: truth.videos[name] for name in videos_to_score(splits, names, strangers)}
    videos |= {name: Timeline() for name in blamed}
    if not any(timeline.segments for timeline in videos.values()):
        raise InputError("the truth holds no segment to score against")

    predicted = dict.fromkeys([*found.classes, *(n for s in steps.values() for n in s.labels)])
    named = {label: truth.class_ids.get(class_number(label), label) for label in predicted}  # type: ignore[arg-type]
    matches = classes_to_score(dict.fromkeys(named.values()), truth.classes)
    columns = {label: matches[name] for label, name in named.items() if name in matches}
    classes = truth.classes
    pairs = []
    for video in sorted(videos) if protocol == "thumos14" else videos:  # The order breaks ties.
        name = names.get(video, video if video in blamed else "")
        segments = [
            s
            if classes[columns[s.label]] == s.label
            else replace(s, label=classes[columns[s.label]])
            for s in found.videos.get(name, Timeline()).segments
            if s.label in columns
        ]
        own = steps[name].arranged(columns, classes) if name in steps else None
        pairs.append(Pair(videos[video], segments, own))

    report: Report = {"videos": len(pairs), "classes": {name: {} for name in classes}}
    for scorer in PROTOCOLS[protocol]:
        scorer(pairs, classes, report)
    report["classes"] = report.pop("classes")
    return report


def _name(protocol: str | None) -> str:
    name = (protocol or "all").lower().removesuffix("_v1_localize")
    if name not in PROTOCOLS:
        raise InputError(f'no protocol is called "{protocol}"; choose from {", ".join(PROTOCOLS)}')
    return name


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
    for segment, cells in covered(segments, times, classes, closed):
        scores[cells] = np.maximum(scores[cells], segment.score)
    return scores


def _frame_map(pairs: list[Pair], classes: Sequence[str], report: Report) -> None:
    rows = [
        (
            pair.steps.scores if pair.steps else _painted(pair.segments, times, classes),
            pair.truth.targets(times, classes),
            weights,
        )
        for pair, times, weights in _frames(pairs)
    ]
    scores, targets, weights = map(np.concatenate, zip(*rows, strict=True))
    _add(report, "frame_map", frame_map.average_precisions(scores, targets, weights))


def _charades(pairs: list[Pair], classes: Sequence[str], report: Report) -> None:
    scores, targets = [], []
    for truth, segments, steps in pairs:
        times = charades_instants(truth.duration)
        scores.append(steps.at(times) if steps else _painted(segments, times, classes, closed=True))
        targets.append(truth.targets(times, classes, closed=True))
    _add(
        report, "frame_map", frame_map.in_row_order(np.concatenate(scores), np.concatenate(targets))
    )


def _segmentation(pairs: list[Pair], classes: Sequence[str], report: Report) -> None:
    predicted, true, lengths = [], [], []
    overlapping = False
    for pair, times, weights in _frames(pairs):
        times, weights = times[weights > 0], weights[weights > 0]
        scores, targets = (
            _painted(pair.segments, times, classes),
            pair.truth.targets(times, classes),
        )
        ours = np.where(np.isfinite(scores).any(1), scores.argmax(1), segmentation.BACKGROUND)
        theirs = np.where(targets.any(1), targets.argmax(1), segmentation.BACKGROUND)
        overlapping |= bool((targets.sum(1) > 1).any())
        right = targets[np.arange(len(times)), ours] & (ours != segmentation.BACKGROUND)
        # MS-TCN knows no other background than the class of that name.
        codes = np.array(
            [-1 if name == "background" else i for i, name in enumerate(classes)] + [-1]
        )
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


def _segment_map(
    scorer: Callable[..., Floats],
    overlaps: Floats,
    pairs: list[Pair],
    classes: Sequence[str],
    report: Report,
) -> None:
    columns = {name: column for column, name in enumerate(classes)}

    def spans(videos: Iterable[list[Segment]]) -> segment_map.Spans:
        rows = [
            (i, columns.get(s.label, 0), s.start, s.end, s.score)
            for i, v in enumerate(videos)
            for s in v
        ]
        table = np.reshape(rows, (-1, 5))
        owners, kinds = table[:, :2].T.astype(int)
        return segment_map.Spans(owners, kinds, table[:, 2:4], table[:, 4])

    found, truth = spans(p.segments for p in pairs), spans(p.truth.segments for p in pairs)
    unknown = spans([Segment("", "", *span) for span in p.truth.unknown] for p in pairs)
    precisions = scorer(found, truth, unknown, len(classes), overlaps)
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
OFFICIAL = ("charades", "thumos14", "activitynet")
