"""Holding data out for validation, so that no video feeds both sides."""

import logging
from collections import Counter
from collections.abc import Collection, Mapping

import numpy as np

from whenwhere.errors import InputError
from whenwhere.files import natural_order

log = logging.getLogger(__name__)

LEAST_RUNS, LONGEST_RUN = 8, 5


def split_videos(
    classes: Mapping[str, Collection[str]], seed: int, share: float = 0.2
) -> tuple[list[str], list[str]]:
    """The training and validation videos, given the classes that each video shows.

    Every class stays in training, and validation covers as many as it can. Validation is empty
    only where each video is the sole example of some class.
    """
    shown = {video: set(classes[video]) for video in sorted(classes)}
    names = list(shown)
    order = [names[i] for i in np.random.default_rng(seed).permutation(len(names))]
    in_training = Counter(label for labels in shown.values() for label in labels)
    wanted = min(max(1, round(share * len(names))), len(names) - 1)
    held: set[str] = set()
    covered: set[str] = set()
    for only_new_classes in (True, False):
        for video in order:
            labels = shown[video]
            if len(held) == wanted or video in held or (only_new_classes and labels <= covered):
                continue
            if all(in_training[label] > 1 for label in labels):
                held.add(video)
                covered |= labels
                in_training.subtract(labels)
    return [video for video in names if video not in held], sorted(held)


def split_neighbours(classes: Mapping[str, Collection[str]], seed: int, share: float) -> list[str]:
    """The validation videos, in runs by name: neighbours often show one and the same scene."""
    names = sorted(classes, key=natural_order)
    length = min(max(round(share * len(names) / LEAST_RUNS), 1), LONGEST_RUN)
    runs = {names[i]: names[i : i + length] for i in range(0, len(names), length)}
    shown = {first: {k for name in run for k in classes[name]} for first, run in runs.items()}
    return [name for first in split_videos(shown, seed, share)[1] for name in runs[first]]


def split_blocks(
    length: int, gap: int, share: float = 0.2, warn: bool = True
) -> tuple[range, range]:
    """The training and validation steps of a lone video, with `gap` unused steps between."""
    held = max(1, round(share * (length - gap)))
    if length - gap - held < held:
        raise InputError(
            f"one video of {length} steps is too short to hold a part out for validation, "
            f"{gap} steps away from the rest; label a second video"
        )
    if warn:
        log.warning("Validating on the end of the video that is trained on, so scores may flatter.")
    return range(length - gap - held), range(length - held, length)
