"""Saved results beside the truth: what was true in each video, and precision against recall."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

import numpy as np

from whenwhere.datasets import activity_formats, box_formats
from whenwhere.datasets.annotations import ActivityLabels, Annotations
from whenwhere.datasets.class_folders import read_activity_labels
from whenwhere.datasets.formats import recognise
from whenwhere.errors import InputError
from whenwhere.evaluation.metrics import coco
from whenwhere.evaluation.metrics.matching import Ranking, precision_envelope
from whenwhere.evaluation.metrics.segment_map import activitynet_rankings
from whenwhere.evaluation.objects import as_arrays
from whenwhere.evaluation.pairing import in_true_classes, places_in
from whenwhere.evaluation.protocols import as_spans
from whenwhere.names import listing, match_videos

OVERLAP = np.array([0.5])


@dataclass(frozen=True)
class Curve:
    """A class's precision at recalls of 0, 0.01 and so on, as far as they are reached."""

    label: str
    precisions: list[float]
    ap: float
    positives: int

    @classmethod
    def of(cls, ranking: Ranking, classes: Sequence[str], ap: float) -> Self:
        precisions = coco.curve(ranking).tolist()
        return cls(classes[ranking.label], precisions, float(ap), int(ranking.positives))


@dataclass(frozen=True)
class Comparison:
    """`truths` are named and timed as the results are."""

    kind: str
    truths: list[Annotations]
    curves: list[Curve]


def compare(truth: Path, results: Sequence[Annotations]) -> Comparison:
    """Judge the videos that have both results and labels, at an overlap of 0.5, as `eval` does."""
    has_boxes = any(annotations.clip for annotations in results)
    groups = [box_formats.LABELS, activity_formats.FORMATS][:: 1 if has_boxes else -1]
    found = recognise(truth, *groups)
    # With no file of labels, the truth can only be a folder of clips for each activity.
    of_boxes = found[0] in box_formats.LABELS if found else all(each.clip for each in results)
    own = [annotations for annotations in results if (annotations.clip is not None) == of_boxes]
    footage = [each.source for each in results if each.source]
    comparison = _boxes(truth, own) if of_boxes else _activities(truth, own, footage)
    if not comparison.truths:
        raise InputError(
            f"{truth}: labels none of the videos that have results for {comparison.kind} "
            f"({listing(dict.fromkeys(each.video for each in own))})"
        )
    return comparison


def _boxes(path: Path, results: list[Annotations]) -> Comparison:
    labels = box_formats.read_boxes(path)
    clips = {each.video: each.clip for each in results if each.clip}
    places = places_in(clips, labels)
    labels = labels.select(dict.fromkeys(video for video, _ in places.values()))
    truths, curves = [], []
    for name, (video, first) in places.items():
        true, times = labels.clips[video], clips[name].times
        shown = replace(true, frames=true.frames - first, times=times)
        shown.keep(np.isin(shown.frames, times[:, 0]))
        truths.append(Annotations(name, shown))
    if truths:
        arrays = as_arrays(results, places, labels)
        for ranking in coco.rankings(*arrays, len(labels.classes), OVERLAP):
            ap = coco.curve(ranking).sum() / len(coco.RECALLS)
            curves.append(Curve.of(ranking, labels.classes, ap))
    return Comparison("objects", truths, curves)


def _activities(path: Path, results: list[Annotations], footage: list[Path]) -> Comparison:
    labels = read_activity_labels(path, sources=footage)
    names = match_videos(dict.fromkeys(each.video for each in results), labels.videos)
    segments = (replace(s, video=r.video) for r in results if r.video in names for s in r.segments)
    found = in_true_classes(ActivityLabels.of(map(Annotations, names), segments), labels)
    videos = [(labels.videos[video], found.videos[name]) for name, video in names.items()]
    spans, curves = as_spans(videos, found.classes), []
    for ranking in activitynet_rankings(*spans, len(found.classes), OVERLAP):
        ap = precision_envelope(ranking.hits).sum() / ranking.positives
        curves.append(Curve.of(ranking, found.classes, ap))
    truths = [Annotations(own.video, segments=true.segments) for true, own in videos]
    return Comparison("activities", truths, curves)
