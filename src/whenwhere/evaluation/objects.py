"""Scoring a file of detections, a model or its frames against box labels."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from whenwhere.datasets.box_formats import read_boxes
from whenwhere.datasets.boxes import BoxLabels, VideoBoxes
from whenwhere.datasets.loading import media_of, read_box_labels
from whenwhere.errors import ErrorCollector, InputError, read_each
from whenwhere.evaluation.box_ap import ObjectScores, score_boxes
from whenwhere.evaluation.pairing import check_same_footage, in_split, places_in, videos_to_score
from whenwhere.names import listing, match_classes
from whenwhere.records import Frame

if TYPE_CHECKING:
    from whenwhere.tracking.model import ObjectModel
    from whenwhere.video.frame import VideoFrame

# AP rewards every last guess, whatever threshold suits a display.
MIN_SCORE = 0.001


def score_predictions(truth: Path, predictions: Path, split: str | None = None) -> ObjectScores:
    """Score a file or folder of boxes in any format."""
    labels = read_boxes(truth, media_of(truth))
    found = read_boxes(predictions, media_of(predictions), labels)
    chosen = in_split({name: clip.split for name, clip in labels.clips.items()}, split)
    labels, others = labels.select(chosen), labels.select(labels.clips.keys() - chosen)
    places = places_in(found.clips, labels)
    strangers = [name for name in found.clips if name not in places]
    in_other_splits = places_in(strangers, others) if places else {}
    videos = videos_to_score(
        {name: clip.split for name, clip in labels.clips.items()},
        {video for video, _ in places.values()},
        [name for name in strangers if name not in in_other_splits],
        silent=bool(labels.image_ids) and predictions.suffix.lower() == ".json",
    )
    pieces = []
    for name, (video, first) in places.items():
        clip = found.clips[name]
        check_same_footage(name, clip, labels.clips[video])
        pieces.append((video, clip.frames + first, clip.objects))
    return score_boxes(pieces, labels.select(videos))


def score_model(
    truth: Path,
    model: "ObjectModel",
    sources: Sequence[Path] = (),
    split: str | None = None,
    every_frame: bool = False,
    size: int | None = None,
) -> ObjectScores:
    """Run a model on the labelled footage, or on as much of it as is in `sources`, and score it."""
    labels = read_box_labels(truth, sources)
    splits = {name: clip.split for name, clip in labels.clips.items()}
    splits = {name: splits[name] for name in in_split(splits, split)}
    if not match_classes(model.config.labels, labels.classes):
        raise InputError(
            f"{truth}: the model finds none of its classes ({listing(labels.classes)}); "
            f"it finds {listing(model.config.labels)}"
        )
    labels = labels.select(videos_to_score(splits, splits, ()))
    errors = ErrorCollector()
    frames = errors.readable(run_model(model, labels, every_frame=every_frame, size=size))
    return replace(score_frames(frames, labels), problems=tuple(errors.problems))


def run_model(
    model: "ObjectModel", truth: BoxLabels, *, every_frame: bool = False, size: int | None = None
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
        tracker = model.tracker(min_score=MIN_SCORE, every_frame=every, size=size)
        yield from (frame for _, frame in tracker.track(pictures))


def _sequences(clips: dict[str, VideoBoxes]) -> Iterator["VideoFrame"]:
    from whenwhere.video.packets import DEFAULT_RATE
    from whenwhere.video.reader import read_frames

    def read(name: str, index: int, path: Path) -> Iterator["VideoFrame"]:
        step = 1 / (clips[name].rate or DEFAULT_RATE)
        for picture in read_frames(path, name):
            still = clips[name].still
            yield replace(picture, index=index, time=index * step, duration=step, still=still)

    return read_each(read(n, *item) for n, c in clips.items() for item in sorted(c.images.items()))


def score_frames(frames: Iterable[Frame], truth: BoxLabels) -> ObjectScores:
    """Score results. Unchecked frames are skipped, and checked ones not given are missed."""
    given: dict[str, list[Frame]] = defaultdict(list)
    for frame in frames:
        given[frame.video].append(frame)
    places = places_in(given, truth)
    strangers = [name for name in given if name not in places]
    videos_to_score(dict.fromkeys(truth.clips), {video for video, _ in places.values()}, strangers)
    pieces = (
        (video, np.full(len(frame.objects), frame.index + first), frame.objects)
        for name, (video, first) in places.items()
        for frame in given[name]
    )
    return score_boxes(pieces, truth)
