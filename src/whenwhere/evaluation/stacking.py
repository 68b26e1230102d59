"""The boxes of all videos, predicted and true, as two sets of parallel arrays."""

import logging
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from whenwhere.datasets.annotations import Annotations
from whenwhere.datasets.boxes import SCORED, BoxLabels, VideoBoxes
from whenwhere.datasets.checks import check_boxes
from whenwhere.errors import InputError
from whenwhere.evaluation.pairing import Places, classes_to_score
from whenwhere.limits import MAX_FRAMES
from whenwhere.names import listing
from whenwhere.records import Bools, Detections, Ints

log = logging.getLogger(__name__)


class Side(NamedTuple):
    """An image is one number: where its clip starts, plus its frame."""

    images: Ints
    classes: Ints
    objects: Detections
    roles: Ints

    def take(self, rows: slice | Ints | Bools) -> "Side":
        return Side(self.images[rows], self.classes[rows], self.objects[rows], self.roles[rows])

    def in_clip(self, number: int) -> "Side":
        """The images must be in order."""
        ends = self.images.searchsorted([number * MAX_FRAMES, (number + 1) * MAX_FRAMES])
        return self.take(slice(*ends))


def clip_starts(truth: BoxLabels) -> dict[str, int]:
    return {name: number * MAX_FRAMES for number, name in enumerate(truth.clips)}


def side_by_side(
    results: Iterable[Annotations], places: Places, truth: BoxLabels
) -> tuple[Side, Side]:
    """The predictions, but for those that the truth cannot judge, and the truth."""
    roles = np.concatenate([np.empty(0, int), *(clip.roles for clip in truth.clips.values())])
    if SCORED not in roles:
        raise InputError(f"{listing(truth.files[:1])}: holds no box to score against")
    starts, placed, unmeasured = clip_starts(truth), [], {}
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
    side = Side(images, _columns(found, truth), found, np.full(len(images), SCORED))
    keep = _checked(images, truth, starts) & (side.classes >= 0)
    kept = side if keep.all() else side.take(keep)
    return kept, Side(true_images, _columns(true, truth), true, roles)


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


def _check_same_footage(name: str, found: VideoBoxes, true: VideoBoxes) -> None:
    if found.size and true.size and found.size != true.size:
        sizes = "{}x{} in the predictions, but {}x{} in the truth".format(*found.size, *true.size)
        raise InputError(f'"{name}" is {sizes}; run the model on the footage that was labelled')
    listed = len(found.listed) or len(found.times)
    lists_every_frame = not found.whole and listed == found.frame_count > 1
    if lists_every_frame and max(true.listed, default=0) >= found.frame_count:
        message = '"%s" is labelled over %d frames, but its predictions end after %d'
        log.warning(message, name, true.frame_count, found.frame_count)
