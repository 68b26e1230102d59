"""Pairing predictions with the truth by name, and saying so where they do not pair."""

import logging
from collections.abc import Collection, Iterable, Mapping

from whenwhere.datasets.boxes import BoxLabels, VideoBoxes
from whenwhere.datasets.media import UNNAMED
from whenwhere.datasets.timelines import ActivityLabels
from whenwhere.errors import InputError
from whenwhere.names import SPLITS, listing, match_classes, match_videos

log = logging.getLogger(__name__)


def in_split(splits: Mapping[str, str | None], split: str | None) -> list[str]:
    """The videos of the split asked for, or all."""
    if split is None:
        return list(splits)
    videos = [video for video, own in splits.items() if own and own == SPLITS.get(split.lower())]
    if not videos:
        known = listing(sorted(set(filter(None, splits.values()))))
        raise InputError(f'the truth has no split called "{split}"; it has {known}')
    return videos


def videos_to_score(
    splits: Mapping[str, str | None],
    predicted: Collection[str],
    strangers: Collection[str],
    silent: bool = False,
) -> list[str]:
    """The truth's videos, but for any split that no prediction touches.

    `strangers` have predictions and no truth. Where empty videos are `silent`, as in COCO
    results, a video without predictions is no cause for a message.
    """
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


def activity_classes(
    predicted: Iterable[str], truth: ActivityLabels
) -> tuple[dict[str, str], list[str]]:
    """The name under which each predicted class is scored, and all the classes to score."""
    numbered = {str(number): name for number, name in truth.class_ids.items()}
    names = {label: numbered.get(label, label) for label in predicted}
    matches = classes_to_score(dict.fromkeys(names.values()), truth.classes)
    names = {label: matches.get(name, name) for label, name in names.items()}
    # A class that is only predicted has no AP, but it still makes a frame wrong.
    return names, list(dict.fromkeys([*truth.classes, *names.values()]))


def places_in(names: Collection[str], truth: BoxLabels) -> dict[str, tuple[str, int]]:
    """The clip that each predicted name means and, if it names one of its images, the frame."""
    if list(truth.clips) == [UNNAMED] and len(names) == 1:
        return dict.fromkeys(names, (UNNAMED, 0))
    places = {name: (video, 0) for name, video in match_videos(names, truth.clips).items()}
    if rest := [name for name in names if name not in places]:
        images: dict[str, tuple[str, int]] = {}
        for video, clip in truth.clips.items():
            files = clip.image_names | {i: path.as_posix() for i, path in clip.images.items()}
            images |= {file: (video, frame) for frame, file in files.items()}
        places |= {name: images[image] for name, image in match_videos(rest, images).items()}
    return places


def check_same_footage(name: str, found: VideoBoxes, true: VideoBoxes) -> None:
    if found.size and true.size and found.size != true.size:
        sizes = "{}x{} in the predictions, but {}x{} in the truth".format(*found.size, *true.size)
        raise InputError(f'"{name}" is {sizes}; run the model on the footage that was labelled')
    lists_every_frame = not found.whole and len(found.listed) == found.frame_count > 1
    if lists_every_frame and max(true.listed, default=0) >= found.frame_count:
        message = '"%s" is labelled over %d frames, but its predictions end after %d'
        log.warning(message, name, true.frame_count, found.frame_count)
