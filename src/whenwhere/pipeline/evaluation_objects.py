"""Scoring detections against box labels."""

import logging
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from whenwhere.errors import InputError
from whenwhere.labels.box_draft import MAX_FRAMES, sampled
from whenwhere.labels.box_formats import read_boxes
from whenwhere.labels.boxes import CROWD, SCORED, BoxLabels, Clip
from whenwhere.labels.names import listing, match_classes, match_videos
from whenwhere.metrics import coco
from whenwhere.pipeline.evaluation_pairs import (
    classes_to_score,
    in_split,
    readable,
    videos_to_score,
)
from whenwhere.pipeline.labelled import footage_of, read_box_labels
from whenwhere.records import Bools, Detections, Frame, Ints

if TYPE_CHECKING:
    from whenwhere.pipeline.model import Model
    from whenwhere.video.picture import Picture

log = logging.getLogger(__name__)

# AP rewards every last guess, whatever threshold suits a display.
MIN_SCORE = 0.001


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
    problems: tuple[str, ...] = ()  # Footage that could not be read to its end.


def score_predictions(truth: Path, predictions: Path, split: str | None = None) -> ObjectScores:
    """Score a file or folder of boxes in any format."""
    labels = read_boxes(truth, footage_of(truth))
    found = read_boxes(predictions, footage_of(predictions), labels)
    labels = labels.select(in_split({n: clip.split for n, clip in labels.clips.items()}, split))
    places = _places(found.clips, labels)
    videos = videos_to_score(
        {name: clip.split for name, clip in labels.clips.items()},
        {video for video, _ in places.values()},
        [name for name in found.clips if name not in places],
        silent=bool(labels.image_ids) and predictions.suffix.lower() == ".json",
    )
    pieces = []
    for name, (video, first) in places.items():
        clip, true = found.clips[name], labels.clips[video]
        if clip.size and true.size and clip.size != true.size:
            raise InputError(
                '{}: "{}" is {}x{} here, but {}x{} in the truth'.format(
                    predictions, name, *clip.size, *true.size
                )
            )
        if (
            first is None
            and not clip.whole
            and not sampled(clip.listed)
            and max(true.listed, default=0) >= clip.frame_count
        ):
            log.warning(
                '"%s" is labelled over %d frames, but its predictions end after %d',
                *(name, true.frame_count, clip.frame_count),
            )
        pieces.append((video, clip.frames + (first or 0), clip.objects))
    return _score(pieces, labels.select(videos))


def score_model(
    truth: Path,
    model: "Model",
    sources: Sequence[Path] = (),
    split: str | None = None,
    every_frame: bool = False,
    size: int | None = None,
) -> ObjectScores:
    """Run a model on the labelled footage, or on as much of it as is in `sources`, and score it."""
    labels = read_box_labels(truth, sources)
    splits = {name: clip.split for name, clip in labels.clips.items()}
    splits = {name: splits[name] for name in in_split(splits, split)}
    if not match_classes(model.labels, labels.classes):
        raise InputError(
            f"{truth}: the model finds none of its classes ({listing(labels.classes)}); "
            f"it finds {listing(model.labels)}"
        )
    labels = labels.select(videos_to_score(splits, splits, ()))
    problems: list[str] = []
    frames = readable(run_model(model, labels, every_frame=every_frame, size=size), problems)
    return replace(score_frames(frames, labels), problems=tuple(problems))


def run_model(
    model: "Model", truth: BoxLabels, *, every_frame: bool = False, size: int | None = None
) -> Iterator[Frame]:
    """The model's results for each clip's footage, named and numbered as the truth has them."""
    from whenwhere.video.sources import read_named

    videos = {name: clip.video for name, clip in truth.clips.items() if clip.video}
    images = {name: clip for name, clip in truth.clips.items() if not clip.video}
    # Boxes cannot be carried between images whose distance in time is unknown.
    timed = all(clip.rate for clip in images.values())
    for pictures, every in (
        (_sequences(images), every_frame or not timed),
        (read_named(videos), every_frame),
    ):
        detector = model.detector(min_score=MIN_SCORE, every_frame=every, size=size)
        yield from (frame for _, frame in detector.follow(pictures))


def _sequences(clips: dict[str, Clip]) -> Iterator["Picture"]:
    from whenwhere.video.reader import DEFAULT_RATE, read_pictures

    for name, clip in clips.items():
        step = 1 / (clip.rate or DEFAULT_RATE)
        for index, path in sorted(clip.images.items()):
            [picture] = read_pictures(path, name)
            yield replace(picture, index=index, time=index * step, duration=step)


def score_frames(frames: Iterable[Frame], truth: BoxLabels) -> ObjectScores:
    """Score results. Unchecked frames are skipped, and checked ones not given are missed."""
    given: dict[str, list[Frame]] = defaultdict(list)
    for frame in frames:
        given[frame.video].append(frame)
    places = _places(given, truth)
    strangers = [name for name in given if name not in places]
    videos_to_score(dict.fromkeys(truth.clips), {video for video, _ in places.values()}, strangers)
    pieces = (
        (video, np.full(len(frame.objects), frame.index + (first or 0)), frame.objects)
        for name, (video, first) in places.items()
        for frame in given[name]
    )
    return _score(pieces, truth)


def _places(names: Iterable[str], truth: BoxLabels) -> dict[str, tuple[str, int | None]]:
    """The clip that each predicted name means, and the frame, if it names an image."""
    names = list(names)
    # A lone `gt.txt` does not say which video it is for.
    if list(truth.clips) == ["gt"] and len(names) == 1:
        return {names[0]: ("gt", None)}
    places: dict[str, tuple[str, int | None]] = {
        name: (video, None) for name, video in match_videos(names, truth.clips).items()
    }
    if rest := [name for name in names if name not in places]:
        images = {
            image: (video, frame)
            for video, clip in truth.clips.items()
            for frame, image in (
                clip.image_names | {i: p.as_posix() for i, p in clip.images.items()}
            ).items()
        }
        places |= {name: images[image] for name, image in match_videos(rest, images).items()}
    return places


def _score(pieces: Iterable[tuple[str, Ints, Detections]], truth: BoxLabels) -> ObjectScores:
    clips, count = list(truth.clips.values()), len(truth.classes)
    firsts = {name: number * MAX_FRAMES for number, name in enumerate(truth.clips)}
    pieces = list(pieces)
    images, found = _stack((firsts[video] + frames, objects) for video, frames, objects in pieces)
    true_images, true = _stack(
        (firsts[n] + clip.frames, clip.objects) for n, clip in truth.clips.items()
    )
    roles = np.concatenate([np.empty(0, int), *(clip.roles for clip in clips)])
    if SCORED not in roles:
        raise InputError(f"{listing(truth.files, 1)}: holds no box to score against")

    listed = [
        firsts[n] + frame
        for n, clip in truth.clips.items()
        if not clip.whole
        for frame in clip.listed
    ]
    lengths = np.array([(clip.length or MAX_FRAMES) * clip.whole for clip in clips])
    checked = (images % MAX_FRAMES < lengths[images // MAX_FRAMES]) | np.isin(images, listed)
    if not checked.all():
        skipped = len(np.unique(images[~checked]))
        log.log(
            logging.INFO if checked.any() else logging.WARNING,
            "Left out %s frames that the truth does not label",
            f"{skipped:,}",
        )
    classes, true_classes = _columns(found.labels, truth), _columns(true.labels, truth)
    keep = checked & (classes >= 0)
    images, true_images = _in_id_order(truth, firsts, images[keep], true_images)
    precisions = coco.average_precisions(
        coco.Found(images, classes[keep], found.boxes[keep].astype(float), found.scores[keep]),
        coco.Truth(true_images, true_classes, true.boxes, roles != SCORED, roles == CROWD),
        count,
    )
    boxes = np.bincount(true_classes[roles == SCORED], minlength=count)

    def means(rows: int | Bools) -> tuple[float, float, float, int]:
        at = np.atleast_2d(precisions[rows]).mean(0)
        return float(at.mean()), float(at[0]), float(at[5]), int(boxes[rows].sum())

    each = {
        name: ClassScores(*means(i)) if boxes[i] else None for i, name in enumerate(truth.classes)
    }
    frames = sum(clip.frame_count if clip.whole else len(clip.listed) for clip in clips)
    return ObjectScores(*means(boxes > 0), frames, each)


def _stack(pieces: Iterable[tuple[Ints, Detections]]) -> tuple[Ints, Detections]:
    images, objects = zip((np.empty(0, np.int64), Detections.empty()), *pieces, strict=True)
    return np.concatenate(images), Detections.join(*objects)


def _columns(labels: np.ndarray, truth: BoxLabels) -> Ints:
    names = labels.tolist()
    columns = defaultdict(lambda: -1, classes_to_score(dict.fromkeys(names), truth.classes))
    return np.fromiter(map(columns.__getitem__, names), np.int64, len(names))


def _in_id_order(truth: BoxLabels, firsts: dict[str, int], *images: Ints) -> list[Ints]:
    """pycocotools breaks ties in score by image id, so we number images as their ids run."""
    ids = sorted(truth.image_ids.items(), key=lambda item: (isinstance(item[0], str), item[0]))
    keys = np.array(
        [firsts[video] + frame for _, (video, frame) in ids if video in firsts], np.int64
    )
    if not all(np.isin(part, keys).all() for part in images):
        return list(images)
    order = keys.argsort()
    return [order[keys[order].searchsorted(part)] for part in images]
