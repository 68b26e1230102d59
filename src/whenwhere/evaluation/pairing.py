"""Pairing predictions with the truth by name, and saying so where they do not pair."""

import logging
from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import TypeVar

from whenwhere.datasets.annotations import ActivityLabels
from whenwhere.datasets.boxes import BoxLabels
from whenwhere.datasets.media import UNNAMED
from whenwhere.errors import InputError
from whenwhere.names import SPLITS, listing, match_classes, match_videos

log = logging.getLogger(__name__)

Labels = TypeVar("Labels", BoxLabels, ActivityLabels)
# For each predicted name: the truth's video and, if it names one of its images, the frame.
Places = dict[str, tuple[str, int]]


def in_split(truth: Labels, split: str | None) -> Labels:
    """The videos of the split asked for, or all."""
    if split is None:
        return truth
    wanted = SPLITS.get(split.lower())
    videos = [name for name, own in truth.splits.items() if own and own == wanted]
    if not videos:
        known = listing(sorted(set(filter(None, truth.splits.values()))))
        raise InputError(f'the truth has no split called "{split}"; it has {known}')
    return truth.select(videos)


def pair_videos(
    names: Collection[str], truth: Labels, split: str | None
) -> tuple[Labels, Places, list[str]]:
    """The split's truth, where the predicted `names` lie in it, and those that no split has."""
    chosen = in_split(truth, split)
    places = places_in(names, chosen)
    rest = [name for name in names if name not in places]
    others = truth.select(truth.splits.keys() - chosen.splits)
    in_other_splits = places_in(rest, others) if places else {}
    return chosen, places, [name for name in rest if name not in in_other_splits]


def videos_to_score(
    splits: Mapping[str, str | None], places: Places, strangers: list[str], silent: bool = False
) -> list[str]:
    """The truth's videos, but for any split that no prediction touches.

    `strangers` have predictions and no truth. Where empty videos are `silent`, as in COCO
    results, a video without predictions is no cause for a message.
    """
    predicted = {video for video, _ in places.values()}
    if strangers and not predicted:
        raise InputError(
            f"no video has the same name in the predictions ({listing(strangers, 3)}) "
            f"and in the truth ({listing(splits, 3)})"
        )
    if strangers:
        log.warning("Left out, as the truth has no labels for them: %s", listing(strangers))
    touched = {splits[video] for video in predicted} or set(splits.values())
    videos = [video for video, split in splits.items() if split in touched]
    if len(videos) < len(splits):
        names = sorted(split or "the videos in no split" for split in touched)
        log.info("Scoring %s, since no other split has predictions", listing(names))
    elif len(touched) > 1:
        log.info("Scoring all splits together; `split` picks one")
    if not silent and (absent := [video for video in videos if video not in predicted]):
        log.warning("Counted as missed, as they have no predictions: %s", listing(absent))
    return videos


def classes_to_score(predicted: Collection[str], classes: Collection[str]) -> dict[str, str]:
    """The truth's name for each predicted class that has one."""
    matches = match_classes(predicted, classes)
    strangers, found = [name for name in predicted if name not in matches], set(matches.values())
    if strangers and (unfound := [name for name in classes if name not in found]):
        log.warning(
            "Classes match by name. Only in the predictions: %s. Only in the truth: %s",
            listing(strangers),
            listing(unfound),
        )
    return matches


def in_true_classes(found: ActivityLabels, truth: ActivityLabels) -> ActivityLabels:
    """Predictions under the truth's names, with all the classes to score as their own."""
    numbered = {str(number): name for number, name in truth.class_ids.items()}
    names = {label: numbered.get(label, label) for label in found.classes}
    matches = classes_to_score(dict.fromkeys(names.values()), truth.classes)
    names = {label: matches.get(name, name) for label, name in names.items()}
    # A class that is only predicted has no AP, but it still makes a frame wrong.
    classes, videos = tuple(dict.fromkeys([*truth.classes, *names.values()])), {}
    for name, video in found.videos.items():
        steps = video.steps.arranged(names, classes) if video.steps else None
        actors = [each.renamed(names) for each in video.actors]
        videos[name] = replace(video, segments=video.renamed(names), steps=steps, actors=actors)
    return ActivityLabels(classes, videos)


def places_in(names: Collection[str], truth: BoxLabels | ActivityLabels) -> Places:
    if isinstance(truth, BoxLabels) and list(truth.clips) == [UNNAMED] and len(names) == 1:
        return dict.fromkeys(names, (UNNAMED, 0))
    places = {name: (video, 0) for name, video in match_videos(names, truth.splits).items()}
    if isinstance(truth, BoxLabels) and (rest := [name for name in names if name not in places]):
        images: Places = {}
        for video, clip in truth.clips.items():
            files = clip.image_names | {i: path.as_posix() for i, path in clip.images.items()}
            images |= {file: (video, frame) for frame, file in files.items()}
        places |= {name: images[image] for name, image in match_videos(rest, images).items()}
    return places
