"""HOTA, IDF1 and MOTA of predicted tracks, over the frames that the labels have checked."""

import logging
from dataclasses import asdict, dataclass

import numpy as np

from whenwhere.datasets.annotations import Annotations
from whenwhere.datasets.boxes import CROWD, IGNORED, SCORED, BoxLabels, VideoBoxes
from whenwhere.errors import InputError
from whenwhere.evaluation.metrics.tracking import Boxes, Tally, excused, tally
from whenwhere.evaluation.pairing import pair_videos, videos_to_score
from whenwhere.evaluation.stacking import Side, side_by_side
from whenwhere.limits import MAX_FRAMES
from whenwhere.names import listing
from whenwhere.records import NO_TRACK, Ints

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class TrackFigures:
    """Scores up to 1. `tracks` counts those that were predicted, and `objects` the true ones."""

    hota: float
    idf1: float
    mota: float
    switches: int
    tracks: int
    objects: int


@dataclass(frozen=True)
class TrackScores(TrackFigures):
    """Scores over all boxes together. A video or class with no ground truth is None."""

    videos: dict[str, TrackFigures | None]
    classes: dict[str, TrackFigures | None]


def check_truth(truth: BoxLabels) -> None:
    for video, clip in truth.clips.items():
        scored = clip.roles == SCORED
        for frame in clip.frames[scored & (clip.objects.tracks == NO_TRACK)][:1]:
            raise InputError(
                f'{listing(truth.files[:1])}: "{video}" has a box with no track id at frame '
                f"{frame}; tracks are scored against labels that say which object each box is"
            )
        _check_unique(listing(truth.files[:1]), video, clip)


def score_tracks(truth: BoxLabels, found: BoxLabels, split: str | None = None) -> TrackScores:
    truth, places, strangers = pair_videos(found.clips, truth, split)
    truth = truth.select(videos_to_score(truth.splits, places, strangers))
    check_truth(truth)
    source = listing(found.files[:1]) if found.files else "`predictions`"
    for name, (video, _) in places.items():
        _check_unique(source, name, found.clips[name])
        _note_unseen(name, found.clips[name], truth.clips[video])
    side, true_side = side_by_side(Annotations.of_boxes(found), places, truth)
    tracked = side.objects.tracks != NO_TRACK
    if len(tracked) and not tracked.any():
        raise InputError(f"{source}: no box has a track id, so only the objects can be scored")
    if not tracked.all():
        log.info("Boxes left out, as they are in no track: %s", f"{(~tracked).sum():,}")
    side = side.take(np.flatnonzero(tracked)[side.images[tracked].argsort(kind="stable")])
    measured = np.unique(true_side.classes[true_side.roles == SCORED])

    by_video: dict[str, list[Tally]] = {video: [] for video in truth.clips}
    by_class: dict[str, list[Tally]] = {label: [] for label in truth.classes}
    for number, (video, clip) in enumerate(truth.clips.items()):
        own, true_own = side.in_clip(number), true_side.in_clip(number)
        for kind in np.intersect1d(measured, np.union1d(own.classes, true_own.classes)):
            true, roles = _of_class(true_own, kind), true_own.roles[true_own.classes == kind]
            boxes = _unexcused(_of_class(own, kind), true, roles, clip)
            counts = tally(true.take(roles == SCORED), boxes)
            by_video[video].append(counts)
            by_class[truth.classes[kind]].append(counts)
    overall = _figures([counts for parts in by_video.values() for counts in parts])
    assert overall
    return TrackScores(
        **asdict(overall),
        videos={video: _figures(parts) for video, parts in by_video.items()},
        classes={label: _figures(parts) for label, parts in by_class.items()},
    )


def _of_class(side: Side, kind: int) -> Boxes:
    side = side.take(side.classes == kind)
    return Boxes(side.images % MAX_FRAMES, side.objects.boxes, side.objects.tracks)


def _unexcused(found: Boxes, true: Boxes, roles: Ints, clip: VideoBoxes) -> Boxes:
    """MOTChallenge matches with all that is labelled, so a bicycle can take its rider's excuse."""
    others, crowds = roles != CROWD, true.take(roles == CROWD)
    frames = np.concatenate([true.frames[others], clip.scenery[:, 0].astype(int)])
    corners = np.concatenate([true.corners[others], clip.scenery[:, 1:]])
    ignored = np.pad(roles[others] == IGNORED, (0, len(clip.scenery)))
    order = frames.argsort(kind="stable")
    labelled = Boxes(frames[order], corners[order], order)
    return found.take(~excused(labelled, found, ignored[order], crowds))


def _figures(parts: list[Tally]) -> TrackFigures | None:
    if not any(part.true_boxes for part in parts):
        return None
    t = Tally.total(parts)
    return TrackFigures(t.hota, t.idf1, t.mota, t.switches, t.tracks, t.objects)


def _check_unique(source: str, video: str, clip: VideoBoxes) -> None:
    rows = np.flatnonzero((clip.objects.tracks != NO_TRACK) & (clip.roles == SCORED))
    keys = clip.objects.labels[rows], clip.objects.tracks[rows], clip.frames[rows]
    order = np.lexsort(keys)
    repeats = np.all([key[order[1:]] == key[order[:-1]] for key in keys], axis=0)
    for row in rows[order[1:][repeats]][:1]:
        raise InputError(
            f'{source}: "{video}" has track {clip.objects.tracks[row]} twice at frame '
            f"{clip.frames[row]}; give each object an id of its own"
        )


def _note_unseen(name: str, found: VideoBoxes, true: VideoBoxes) -> None:
    """Where results list their frames, one that they lack was never analysed."""
    seen = np.union1d(found.times[:, 0], list(found.listed))
    if not (found.whole or found.still) and len(unseen := np.setdiff1d(true.frames, seen)):
        message = '"%s" has no results for %s of its %s frames with boxes, which count as missed'
        log.warning(message, name, f"{len(unseen):,}", f"{len(np.unique(true.frames)):,}")
