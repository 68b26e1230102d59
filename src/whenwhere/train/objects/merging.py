"""Several data sets as one, with their classes matched by name."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from whenwhere.datasets.boxes import BoxLabels, VideoBoxes
from whenwhere.names import match_classes


def align(sets: dict[Path, BoxLabels], known: Sequence[str] = ()) -> dict[Path, BoxLabels]:
    """The sets with one spelling for each class, and with no two videos of one name.

    A class is spelled as in `known`, or else as in the first set that has it.
    """
    classes, aligned = list(known), {}
    root = os.path.commonpath([path.absolute().parent for path in sets])
    for path, labels in sets.items():
        matches = match_classes(labels.classes, classes)
        names = {name: matches.get(name, name) for name in labels.classes}
        classes += [name for name in labels.classes if name not in matches]
        prefix = f"{path.absolute().relative_to(root).as_posix()}/" if len(sets) > 1 else ""
        clips = {prefix + name: _renamed(clip, names) for name, clip in labels.clips.items()}
        aligned[path] = BoxLabels(tuple(dict.fromkeys(names.values())), clips, labels.files)
    return aligned


def join(sets: Sequence[BoxLabels]) -> BoxLabels:
    """Aligned sets as one."""
    return BoxLabels(
        tuple(dict.fromkeys(name for labels in sets for name in labels.classes)),
        {name: clip for labels in sets for name, clip in labels.clips.items()},
        tuple(file for labels in sets for file in labels.files),
    )


def _renamed(clip: VideoBoxes, names: dict[str, str]) -> VideoBoxes:
    labels = np.array([names[label] for label in clip.objects.labels.tolist()], np.str_)
    return replace(clip, objects=replace(clip.objects, labels=labels))
