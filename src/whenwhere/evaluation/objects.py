"""COCO AP of predicted boxes, over the frames that the labels have checked."""

import logging
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np

from whenwhere.datasets.annotations import Annotations
from whenwhere.datasets.boxes import CROWD, SCORED, BoxLabels, VideoBoxes
from whenwhere.datasets.checks import check_boxes
from whenwhere.errors import InputError
from whenwhere.evaluation.metrics import coco
from whenwhere.evaluation.pairing import Places, classes_to_score, pair_videos, videos_to_score
from whenwhere.limits import MAX_FRAMES
from whenwhere.names import listing
from whenwhere.records import Bools, Detections, Ints

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class ClassScores:
    """COCO AP from 0 to 1: over IoU 0.5 to 0.95, at 0.5 and at 0.75. `boxes` counts the truth."""

    ap: float
    ap50: float
    ap75: float
    boxes: int


@dataclass(frozen=True)
class ObjectScores(ClassScores):
    """The means over the classes that have truth. Any other class is unmeasured, and None."""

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
    """Both sides as the scorer takes them, without detections that the truth cannot judge."""
    roles = np.concatenate([np.empty(0, int), *(clip.roles for clip in truth.clips.values())])
    if SCORED not in roles:
        raise InputError(f"{listing(truth.files[:1])}: holds no box to score against")
    # An image is one number: where its clip starts, plus its frame.
    starts = {name: number * MAX_FRAMES for number, name in enumerate(truth.clips)}
    placed, unmeasured = [], {}
    for result in results:
        if result.clip and result.video in places:
            video, first = places[result.video]
            _check_same_footage(result.video, result.clip, truth.clips[video])
            placed.append((starts[video] + first, result.clip))
            if result.clip.size and not truth.clips[video].size:
                unmeasured[video] = replace(truth.clips[video], size=result.clip.size)
    check_boxes(listing(truth.files[:1]), unmeasured)
    images, found = _stack(placed)
    true_images, true = _stack((starts[name], clip) for name, clip in truth.clips.items())
    classes, true_classes = _columns(found, truth), _columns(true, truth)
    keep = _checked(images, truth, starts) & (classes >= 0)
    images, true_images = _in_id_order([images[keep], true_images], truth, starts)
    return (
        coco.Found(images, classes[keep], found.boxes[keep], found.scores[keep]),
        coco.Truth(true_images, true_classes, true.boxes, roles != SCORED, roles == CROWD),
    )


def _stack(clips: Iterable[tuple[int, VideoBoxes]]) -> tuple[Ints, Detections]:
    numbered = ((start + clip.frames, clip.objects) for start, clip in clips)
    images, objects = zip((np.empty(0, np.int64), Detections.empty()), *numbered, strict=True)
    return np.concatenate(images), Detections.join(*objects)


def _columns(objects: Detections, truth: BoxLabels) -> Ints:
    """Each box's class by its place among the truth's, or -1."""
    names = objects.labels.tolist()
    places = {name: place for place, name in enumerate(truth.classes)}
    matches = classes_to_score(dict.fromkeys(names), truth.classes)
    columns = defaultdict(lambda: -1, {name: places[match] for name, match in matches.items()})
    return np.fromiter(map(columns.__getitem__, names), np.int64, len(names))


def _checked(images: Ints, truth: BoxLabels, starts: dict[str, int]) -> Bools:
    clips = truth.clips
    listed = [starts[name] + frame for name, clip in clips.items() for frame in clip.listed]
    lengths = np.array([(clip.length or MAX_FRAMES) * clip.whole for clip in clips.values()])
    checked: Bools = (images % MAX_FRAMES < lengths[images // MAX_FRAMES]) | np.isin(images, listed)
    if skipped := len(np.unique(images[~checked])):
        log.warning("Frames left out, as the truth does not label them: %s", f"{skipped:,}")
    return checked


def _in_id_order(parts: list[Ints], truth: BoxLabels, starts: dict[str, int]) -> list[Ints]:
    """pycocotools breaks ties in score by image id, so we number images as their ids run."""
    ids = sorted(truth.image_ids.items(), key=lambda item: (isinstance(item[0], str), item[0]))
    images = np.array([starts[video] + frame for _, (video, frame) in ids if video in starts], int)
    if not all(np.isin(part, images).all() for part in parts):
        return parts
    order = images.argsort()
    return [order[images[order].searchsorted(part)] for part in parts]


def _check_same_footage(name: str, found: VideoBoxes, true: VideoBoxes) -> None:
    if found.size and true.size and found.size != true.size:
        sizes = "{}x{} in the predictions, but {}x{} in the truth".format(*found.size, *true.size)
        raise InputError(f'"{name}" is {sizes}; run the model on the footage that was labelled')
    listed = len(found.listed) or len(found.times)
    lists_every_frame = not found.whole and listed == found.frame_count > 1
    if lists_every_frame and max(true.listed, default=0) >= found.frame_count:
        message = '"%s" is labelled over %d frames, but its predictions end after %d'
        log.warning(message, name, true.frame_count, found.frame_count)
