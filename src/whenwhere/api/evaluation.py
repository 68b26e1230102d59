"""`evaluate_objects`, `evaluate_tracks`, `evaluate_activities` and `evaluate_alerts`.

Each scores either `predictions` or a `model`. Models load only when they are run.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import whenwhere
from whenwhere.arguments import Location, Locations, Names, listed, paths
from whenwhere.datasets.activity_formats import read_activities
from whenwhere.datasets.annotations import ActivityLabels, Annotations
from whenwhere.datasets.box_formats import read_boxes, read_indexed
from whenwhere.datasets.boxes import BoxLabels, VideoBoxes
from whenwhere.datasets.class_folders import read_activity_labels
from whenwhere.datasets.documents import json_lines
from whenwhere.datasets.loading import read_box_labels
from whenwhere.datasets.media import MediaIndex
from whenwhere.errors import ErrorCollector, IncompleteError, InputError
from whenwhere.evaluation.activities import (
    OFFICIAL,
    protocol_called,
    read_predictions,
    score_activities,
)
from whenwhere.evaluation.alerts import Alert, AlertScores, score_alerts, watched
from whenwhere.evaluation.objects import ObjectScores, score_boxes
from whenwhere.evaluation.pairing import in_split, places_in
from whenwhere.evaluation.protocols import ActivityScores
from whenwhere.names import match_classes, match_videos, unknown
from whenwhere.records import Frame, Segment
from whenwhere.results.reading import problems_in

if TYPE_CHECKING:
    from whenwhere.api.model import AnyModel
    from whenwhere.evaluation.tracks import TrackScores

T = TypeVar("T")
# AP rewards every last guess, whatever threshold suits a display.
AP_MIN_SCORE = 0.001


def evaluate_objects(
    truth: Location | BoxLabels,
    sources: Locations | None = None,
    predictions: Location | Iterable[Frame] | None = None,
    model: "AnyModel" = None,
    *,
    prompt: Names = (),
    every_frame: bool = False,
    size: int | None = None,
    split: str | None = None,
    protocol: str = "coco",
) -> ObjectScores:
    """COCO AP of boxes in any format, of frames as `detect` yields them, or of a model.

    The model runs on the footage beside the `truth`, or on as much of it as is in `sources`.
    Each `prompt` is matched with the class of that name.
    """
    files, errors = paths(sources), ErrorCollector()
    _check(predictions, model or prompt, sources=files, every_frame=every_frame, size=size)
    if protocol.lower() != "coco":
        raise InputError(f'no protocol for boxes is called "{protocol}"; there is only coco')
    if not isinstance(truth, BoxLabels):
        truth = (read_box_labels if predictions is None else read_boxes)(Path(truth), files)
    if predictions is None:
        predictions = _run(model, prompt, in_split(truth, split), every_frame, size, AP_MIN_SCORE)
    found = _boxes(predictions, truth, split, errors)
    is_json = (
        isinstance(predictions, str | PathLike) and Path(predictions).suffix.lower() == ".json"
    )
    return errors.deliver(score_boxes(truth, found, split, bool(truth.image_ids) and is_json))


def evaluate_tracks(
    truth: Location | BoxLabels,
    sources: Locations | None = None,
    predictions: Location | Iterable[Frame] | None = None,
    model: "AnyModel" = None,
    *,
    prompt: Names = (),
    every_frame: bool = False,
    size: int | None = None,
    split: str | None = None,
) -> "TrackScores":
    """HOTA, IDF1, MOTA and switches of tracks. The arguments are as for `evaluate_objects`.

    A model runs at its own thresholds, as in `detect`.
    """
    from whenwhere.evaluation.tracks import check_truth, score_tracks

    files, errors = paths(sources), ErrorCollector()
    _check(predictions, model or prompt, sources=files, every_frame=every_frame, size=size)
    if not isinstance(truth, BoxLabels):
        truth = (read_box_labels if predictions is None else read_boxes)(Path(truth), files)
    if predictions is None:
        check_truth(in_split(truth, split))
        predictions = _run(model, prompt, in_split(truth, split), every_frame, size, None)
    return errors.deliver(score_tracks(truth, _boxes(predictions, truth, split, errors), split))


def evaluate_activities(
    truth: Location,
    sources: Locations | None = None,
    predictions: Location | Iterable[Segment] | None = None,
    model: "AnyModel" = None,
    *,
    protocol: str | None = None,
    split: str | None = None,
) -> ActivityScores:
    """Score segments, files of segments or of scores at each step, or a model run on `sources`.

    `protocol` is frame, charades, thumos14, activitynet, segmentation or ava. Without one, the
    frame, segmentation and segment figures are all given.
    """
    locations, errors = listed(sources), ErrorCollector()
    _check(predictions, model, sources=locations)
    if model and not locations:
        raise InputError("`model` needs `sources` to run on, such as a folder of videos")
    protocol = protocol_called(protocol)
    labels = read_activity_labels(Path(truth), protocol not in OFFICIAL, paths(locations))
    if isinstance(predictions, str | PathLike):
        found = read_predictions(Path(predictions), labels, protocol)
        errors.problems += problems_in(found.files, found.videos.values(), {})
    elif predictions is not None:
        found = ActivityLabels.of(segments=errors.readable(_records(predictions, Segment)))
    else:
        runner = whenwhere.load(model).activity_model()
        files = runner.find(locations)
        if split:
            chosen = match_videos(in_split(labels, split).videos, files).values()
            files = {name: files[name] for name in chosen} or files
        found = ActivityLabels.of(errors.readable(runner.score_files(files)))
        labels = labels.select(match_videos(found.videos, labels.videos).values() or labels.videos)
    return errors.deliver(score_activities(labels, found, protocol, split))


def evaluate_alerts(
    truth: Location,
    sources: Locations | None = None,
    predictions: Location | None = None,
    model: Location | None = None,
    *,
    camera: str | None = None,
    rule: Names | None = None,
    split: str | None = None,
) -> AlertScores:
    """Score the events that `replay` wrote, or replay the site file `model` as `camera`.

    `sources` are the videos, by default those beside the `truth`. They give the hours watched.
    """
    _check(predictions, model, camera=camera)
    if model and Path(model).is_dir():
        raise InputError(f"{model}: alerts come from rules, so give a site file that names it")
    media, rules, errors = MediaIndex(Path(truth), paths(sources)), listed(rule), ErrorCollector()
    labels = read_activities(Path(truth), media=media)
    videos = watched(labels, media, split, need_footage=bool(model or media.sources))
    if predictions is not None:
        alerts = [alert for _, alert in json_lines(Path(predictions), Alert)]
        known = dict.fromkeys([*labels.classes, *(alert.rule for alert in alerts)])
        if strangers := [name for name in rules if not match_classes([name], known)]:
            raise InputError(unknown("rule", strangers[0], known))
    elif model is not None:
        from whenwhere.live.replay import replay
        from whenwhere.live.site_file import read_site

        rules = rules or [each.name for each in read_site(Path(model), live=False)[0].rules]
        files = {video.video: video.source for video in videos if video.source}
        try:
            events = replay(model, files, camera)
        except IncompleteError as error:
            events, errors.problems = error.result, list(error.problems)
        alerts = [
            Alert(rule=e.rule, alerted=e.alerted, score=e.score, video=e.video) for e in events
        ]
    return errors.deliver(score_alerts(labels, videos, alerts, rules))


def _run(
    model: "AnyModel",
    prompt: Names,
    truth: BoxLabels,
    every_frame: bool,
    size: int | None,
    min_score: float | None,
) -> Iterator[Frame]:
    from whenwhere.evaluation.inference import run_model

    return run_model(whenwhere.load(model, prompt).objects, truth, every_frame, size, min_score)


def _boxes(
    predictions: Location | Iterable[Frame],
    truth: BoxLabels,
    split: str | None,
    errors: ErrorCollector,
) -> BoxLabels:
    if not isinstance(predictions, str | PathLike):
        videos = defaultdict(list)
        for frame in errors.readable(_records(predictions, Frame)):
            videos[frame.video].append(frame)
        return BoxLabels((), {video: VideoBoxes.of(frames) for video, frames in videos.items()})
    found = read_indexed(MediaIndex(Path(predictions)), truth)
    places = places_in(found.clips, in_split(truth, split))
    footage = {name: truth.clips[video].video for name, (video, _) in places.items()}
    errors.problems += problems_in(found.files, Annotations.of_boxes(found.select(places)), footage)
    return found


def _records(predictions: Iterable[T], kind: type[T]) -> Iterator[T]:
    for record in predictions:
        if not isinstance(record, kind):
            raise InputError(f"`predictions` takes one path, or else {kind.__name__} records")
        yield record


def _check(predictions: object, model: object, **for_model: object) -> None:
    if (predictions is None) != bool(model):
        raise InputError("give either `predictions` or `model`")
    if not model and (given := [name for name, value in for_model.items() if value]):
        raise InputError(f"`{given[0]}` goes with `model`, and not with `predictions`")
