"""Which videos have the same camera angle, so that validation can take others than training."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from contextlib import closing
from pathlib import Path

import numpy as np

from whenwhere.errors import ErrorCollector
from whenwhere.records import Floats
from whenwhere.video.frame import VideoFrame
from whenwhere.video.reader import read_frames

THUMBNAIL = 16, 9
# Past any fade from black.
EARLY_SECONDS = 1.0
# Thumbnails that correlate by more than this show one scene.
ALIKE = 0.6
MOST_HELD_OUT = 1 / 3


def find_scenes(videos: Mapping[str, Path]) -> dict[str, int]:
    """A number for each video. No two videos with different numbers look alike."""
    thumbnails = np.array([_thumbnail(file) for file in videos.values()])
    scenes = np.arange(len(videos))
    for index, thumbnail in enumerate(thumbnails):
        alike = scenes[:index][thumbnails[:index] @ thumbnail > ALIKE]
        scenes[np.isin(scenes, alike)] = index
    return dict(zip(videos, scenes.tolist(), strict=True))


def hold_out_scenes(
    classes: Mapping[str, Collection[str]], scenes: Mapping[str, int], seed: int, share: float
) -> set[str]:
    """The videos of whole scenes, given the classes that each shows, or none if too few will do.

    Every class stays in training, and validation covers as many as it can.
    """
    by_scene = defaultdict(set)
    for video in sorted(classes):
        by_scene[scenes[video]].add(video)
    groups, wanted = list(by_scene.values()), max(round(share * len(classes)), 1)
    groups = [groups[i] for i in np.random.default_rng(seed).permutation(len(groups))]

    def shown(videos: Collection[str]) -> set[str]:
        return set[str]().union(*(classes[video] for video in videos))

    held, everything = set[str](), shown(classes)
    for only_new_classes in (True, False):
        for group in groups:
            if len(held) >= wanted or (only_new_classes and shown(group) <= shown(held)):
                continue
            is_small = len(more := held | group) <= MOST_HELD_OUT * len(classes)
            if is_small and shown(classes.keys() - more) == everything:
                held = more
    return held if len(held) >= wanted / 2 and shown(held) else set()


def early_frame(video: Path) -> VideoFrame:
    with closing(read_frames(video)) as frames:
        for image in ErrorCollector().readable(frames):
            if image.time >= EARLY_SECONDS:
                break
    return image


def _thumbnail(video: Path) -> Floats:
    """Of length 1, without its mean colour."""
    pixels = early_frame(video).rgb(THUMBNAIL).astype(np.float32)
    pixels = (pixels - pixels.mean(axis=(0, 1))).ravel()
    return np.asarray(pixels / (np.linalg.norm(pixels) + 1e-6))
