"""What one video's results missed, and what they found that is not there."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from whenwhere.datasets.annotations import Annotations
from whenwhere.datasets.boxes import CROWD, SCORED, VideoBoxes
from whenwhere.evaluation.comparison import OVERLAP
from whenwhere.evaluation.metrics import coco
from whenwhere.evaluation.metrics.matching import UNMATCHED, greedy_match
from whenwhere.geometry import span_iou
from whenwhere.names import match_classes
from whenwhere.records import NO_TRACK, Detections, Ints, Segment
from whenwhere.results.summaries import has_tracks, summarise

# Roles that only the page knows, beside those of labels.
MISSED, FALSE = -1, -2


@dataclass(frozen=True)
class Mistakes:
    """`marked` is the truth, where boxes may have the role `MISSED`, with the `FALSE` ones added.

    `counts` are of boxes or activities, and `runs` are the spans of time that hold them.
    """

    marked: Annotations
    counts: dict[str, int]
    runs: list[dict[str, Any]]


def find_mistakes(found: Annotations, truth: Annotations, classes: Collection[str]) -> Mistakes:
    """Only the true `classes` are judged, and where there are tracks, only boxes that have one."""
    known = list(classes)
    names = match_classes([*found.labels, *truth.labels], known)
    numbers = {name: known.index(match) for name, match in names.items()}
    if found.clip and truth.clip:
        clip = _mark_boxes(found.clip, truth.clip, numbers, has_tracks(found))
        marked, wrong = replace(truth, clip=clip), {}
        for kind, role in ("Missed", MISSED), ("False", FALSE):
            wrong[kind] = replace(truth, clip=(own := replace(clip)))
            own.keep(clip.roles == role)
    else:
        marked, wrong = truth, _wrong_segments(found, truth, numbers)
    counts = {k: len(e.clip.frames if e.clip else e.segments) for k, e in wrong.items()}
    runs = [
        {"kind": kind, "label": each.label, "start": start, "end": end}
        | {"track": each.track if kind == "False" else None}
        for kind, own in wrong.items()
        for each in summarise(own)
        for start, end in each.stays
    ]
    return Mistakes(marked, counts, runs)


def _mark_boxes(
    found: VideoBoxes, true: VideoBoxes, numbers: dict[str, int], tracked: bool
) -> VideoBoxes:
    classes = _numbered(found.objects.labels.tolist(), numbers)
    judged = (classes >= 0) & ((found.objects.tracks != NO_TRACK) | (not tracked))
    # An image is frame 0 of its results, whatever its number among the labels.
    judged &= np.isin(found.frames, true.checked) | (found.frame_count == 1)
    rows = np.flatnonzero(judged)
    rows = rows[np.argsort(-found.objects.scores[rows], kind="stable")]
    own, kinds = found.objects[rows], _numbered(true.objects.labels.tolist(), numbers)
    scored, crowd = true.roles == SCORED, true.roles == CROWD
    matches = coco.match(
        coco.Found(found.frames[rows], classes[rows], own.boxes, own.scores),
        coco.Truth(true.frames, kinds, true.objects.boxes, ~scored, crowd),
        max(numbers.values(), default=0) + 2,
        OVERLAP,
    )[:, 0]
    missed = scored & ~np.isin(np.arange(len(scored)), matches)
    false = rows[matches == UNMATCHED]
    frames = np.concatenate([true.frames, found.frames[false]])
    roles = np.concatenate([np.where(missed, MISSED, true.roles), np.full(len(false), FALSE)])
    objects, order = Detections.join(true.objects, found.objects[false]), frames.argsort()
    return replace(true, frames=frames[order], objects=objects[order], roles=roles[order])


def _wrong_segments(
    found: Annotations, truth: Annotations, numbers: dict[str, int]
) -> dict[str, Annotations]:
    own = sorted((s for s in found.segments if s.label in numbers), key=lambda s: -s.score)
    sides: tuple[list[Segment], ...] = own, truth.segments
    spans, true = (np.reshape([(s.start, s.end) for s in side], (-1, 2)) for side in sides)
    classes, kinds = (_numbered([s.label for s in side], numbers) for side in sides)
    matches = greedy_match(classes, kinds, lambda i, j: span_iou(spans[i], true[j]), OVERLAP)[:, 0]
    missed = [s for row, s in enumerate(truth.segments) if row not in matches]
    false = [s for s, match in zip(own, matches, strict=True) if match == UNMATCHED]
    return {"Missed": replace(truth, segments=missed), "False": replace(truth, segments=false)}


def _numbered(labels: list[str], numbers: dict[str, int]) -> Ints:
    return np.array([numbers.get(label, -1) for label in labels], int)
