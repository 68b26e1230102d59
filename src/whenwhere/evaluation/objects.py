"""COCO AP of predicted boxes, over the frames that the labels have checked."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from whenwhere.datasets.annotations import Annotations
from whenwhere.datasets.boxes import CROWD, SCORED, BoxLabels
from whenwhere.evaluation.metrics import coco
from whenwhere.evaluation.pairing import Places, pair_videos, videos_to_score
from whenwhere.evaluation.stacking import clip_starts, side_by_side
from whenwhere.records import Bools, Ints


@dataclass(frozen=True)
class ClassScores:
    """COCO AP from 0 to 1: over IoU 0.5 to 0.95, at 0.5 and at 0.75. `boxes` counts the truth."""

    ap: float
    ap50: float
    ap75: float
    boxes: int


@dataclass(frozen=True)
class ObjectScores(ClassScores):
    """AP averaged over the classes. A class with no ground truth is None in `classes`."""

    frames: int
    classes: dict[str, ClassScores | None]


def score_boxes(
    truth: BoxLabels, found: BoxLabels, split: str | None = None, silent: bool = False
) -> ObjectScores:
    """Unchecked frames are skipped, and checked ones with no predictions are missed."""
    truth, places, strangers = pair_videos(found.clips, truth, split)
    truth = truth.select(videos_to_score(truth.splits, places, strangers, silent))
    detections, true = as_arrays(Annotations.of_boxes(found), places, truth)
    precisions = coco.average_precisions(detections, true, len(truth.classes))
    boxes = np.bincount(true.classes[~true.ignored], minlength=len(truth.classes))

    def means(rows: int | Bools) -> tuple[float, float, float, int]:
        at = np.atleast_2d(precisions[rows]).mean(0)
        return float(at.mean()), float(at[0]), float(at[5]), int(boxes[rows].sum())

    each = [ClassScores(*means(row)) if count else None for row, count in enumerate(boxes)]
    frames = sum(c.frame_count if c.whole else len(c.listed) for c in truth.clips.values())
    return ObjectScores(*means(boxes > 0), frames, dict(zip(truth.classes, each, strict=True)))


def as_arrays(
    results: Iterable[Annotations], places: Places, truth: BoxLabels
) -> tuple[coco.Found, coco.Truth]:
    """Both sides as the scorer takes them."""
    found, true = side_by_side(results, places, truth)
    images, true_images = _in_id_order([found.images, true.images], truth)
    ignored, crowds = true.roles != SCORED, true.roles == CROWD
    return (
        coco.Found(images, found.classes, found.objects.boxes, found.objects.scores),
        coco.Truth(true_images, true.classes, true.objects.boxes, ignored, crowds),
    )


def _in_id_order(parts: list[Ints], truth: BoxLabels) -> list[Ints]:
    """pycocotools breaks ties in score by image id, so we number images as their ids run."""
    starts = clip_starts(truth)
    ids = sorted(truth.image_ids.items(), key=lambda item: (isinstance(item[0], str), item[0]))
    images = np.array([starts[video] + frame for _, (video, frame) in ids if video in starts], int)
    if not all(np.isin(part, images).all() for part in parts):
        return parts
    order = images.argsort()
    return [order[images[order].searchsorted(part)] for part in parts]
