"""Saved results beside the truth: what was true in each video, and precision against recall."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from whenwhere.datasets import activity_formats, box_formats
from whenwhere.datasets.annotations import Annotations
from whenwhere.datasets.class_folders import read_activity_labels
from whenwhere.datasets.formats import recognise
from whenwhere.datasets.loading import media_of
from whenwhere.datasets.timelines import Timeline
from whenwhere.errors import InputError
from whenwhere.evaluation.box_ap import as_arrays
from whenwhere.evaluation.metrics import coco
from whenwhere.evaluation.metrics.matching import precision_envelope
from whenwhere.evaluation.metrics.segment_map import activitynet_rankings
from whenwhere.evaluation.pairing import activity_classes, check_same_footage, places_in
from whenwhere.evaluation.protocols import Pair, as_spans
from whenwhere.names import listing, match_videos

OVERLAP = np.array([0.5])


@dataclass(frozen=True)
class Curve:
    """A class's precision at recalls of 0, 0.01 and so on, as far as they are reached."""

    label: str
    precisions: list[float]
    ap: float
    positives: int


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
    own: dict[str, list[Annotations]] = {}
    for annotations in results:
        if (annotations.clip is not None) == of_boxes:
            own.setdefault(annotations.video, []).append(annotations)
    comparison = _boxes(truth, own) if of_boxes else _activities(truth, own)
    if not comparison.truths:
        raise InputError(
            f"{truth}: labels none of the videos that have results for {comparison.kind} "
            f"({listing(own)})"
        )
    return comparison


def _boxes(path: Path, results: dict[str, list[Annotations]]) -> Comparison:
    labels = box_formats.read_boxes(path, media_of(path))
    places = places_in(results, labels)
    labels = labels.select(dict.fromkeys(video for video, _ in places.values()))
    pieces, truths = [], []
    for name, (video, first) in places.items():
        true = labels.clips[video]
        for clip in filter(None, (annotations.clip for annotations in results[name])):
            check_same_footage(name, clip, true)
            pieces.append((video, clip.frames + first, clip.objects))
        shown = replace(true, frames=true.frames - first, times=clip.times)
        shown.keep(np.isin(shown.frames, list(clip.times)))
        truths.append(Annotations(name, shown))

    def curves() -> Iterator[Curve]:
        for ranking in coco.rankings(*as_arrays(pieces, labels), len(labels.classes), OVERLAP):
            curve = coco.curve(ranking)
            ap = float(curve.sum()) / len(coco.RECALLS)
            yield Curve(labels.classes[ranking.label], curve.tolist(), ap, int(ranking.positives))

    return Comparison("objects", truths, list(curves()) if truths else [])


def _activities(path: Path, results: dict[str, list[Annotations]]) -> Comparison:
    labels = read_activity_labels(path)
    videos = match_videos(results, labels.videos)
    found = {name: [s for each in results[name] for s in each.segments] for name in videos}
    names, classes = activity_classes((s.label for each in found.values() for s in each), labels)
    pairs = [
        Pair(labels.videos[video], Timeline(found[name]).renamed(names), None)
        for name, video in videos.items()
    ]
    curves = [
        Curve(
            classes[ranking.label],
            coco.curve(ranking).tolist(),
            float(precision_envelope(ranking.hits).sum() / ranking.positives),
            int(ranking.positives),
        )
        for ranking in activitynet_rankings(*as_spans(pairs, classes), len(classes), OVERLAP)
    ]
    truths = [Annotations(name, segments=labels.videos[v].segments) for name, v in videos.items()]
    return Comparison("activities", truths, curves)
