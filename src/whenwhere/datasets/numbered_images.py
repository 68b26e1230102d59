"""Telling which labelled images are the frames of one scene."""

import re
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise
from pathlib import Path

import numpy as np

from whenwhere.datasets.boxes import BoxLabels, VideoBoxes
from whenwhere.files import natural_order
from whenwhere.records import Detections, Floats

SHORTEST_SEQUENCE = 4
LONGEST_STEP = 10
# Unrelated pictures differ by about 1.4 times their contrast, and neighbouring frames by under 0.3.
SAME_SCENE = 0.6


def join_sequences(labels: BoxLabels) -> BoxLabels:
    """Some data sets only number their images, and run on from one video into the next."""
    clips = dict(labels.clips)
    stills = sorted((name for name, clip in clips.items() if clip.still), key=natural_order)
    cuts = [i for i in range(1, len(stills)) if not _follows(stills[i - 1], stills[i], clips)]
    for run in (stills[start:end] for start, end in pairwise([0, *cuts, len(stills)])):
        if len(run) >= SHORTEST_SEQUENCE:
            parts = [clips.pop(name) for name in run]
            clips[run[0]] = replace(
                parts[0],
                frames=np.repeat(np.arange(len(parts)), [len(part.frames) for part in parts]),
                objects=Detections.join(*(part.objects for part in parts)),
                roles=np.concatenate([part.roles for part in parts]),
                images={frame: part.images[0] for frame, part in enumerate(parts)},
                image_names=dict(enumerate(run)),
                listed=set(range(len(parts))),
                length=len(parts),
            )
    return labels if len(clips) == len(labels.clips) else replace(labels, clips=clips, image_ids={})


def _follows(before: str, name: str, clips: dict[str, VideoBoxes]) -> bool:
    a, b = (re.fullmatch(r"(.*?)(\d{1,18})", text) for text in (before, name))
    if not (a and b and a[1] == b[1] and 0 < int(b[2]) - int(a[2]) <= LONGEST_STEP):
        return False
    first, second = clips[before], clips[name]
    if (first.size, first.split) != (second.size, second.split):
        return False
    x, y = _thumbnail(first.images[0]), _thumbnail(second.images[0])
    return bool(abs(x - y).mean() < SAME_SCENE * min(abs(x).mean(), abs(y).mean()))


@lru_cache(1)
def _thumbnail(path: Path) -> Floats:
    from whenwhere.video.reader import read_frames

    [image] = read_frames(path)
    pixels = image.gray((32, 32)).astype(float)
    return np.asarray(pixels - pixels.mean())
