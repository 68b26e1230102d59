"""Pairing predictions with the truth by name, and saying so where they do not pair."""

import logging
from collections.abc import Collection, Mapping

from whenwhere.errors import InputError
from whenwhere.labels.names import SPLITS, listing, match_classes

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
        log.info("Scoring all splits together; --split picks one")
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
