"""The training pictures' final boxes in one file, which spares a later run the teachers.

It is gzipped JSON Lines. A line names a picture by `source` and `origin`. Each of its `boxes` is
class, masked, model-labelled, and corners in fractions.
"""

import gzip
import json
from collections.abc import Iterable
from pathlib import Path

from samples import Box, Sample

# By source and origin.
Labels = dict[tuple[str, str], list[Box]]


def read_labels(path: Path) -> Labels:
    labels = {}
    with gzip.open(path, "rt", encoding="utf-8") as file:
        for picture in map(json.loads, file):
            labels[picture["source"], picture["origin"]] = [
                Box(label, tuple(corners), bool(masked), bool(model_labelled))
                for label, masked, model_labelled, *corners in picture["boxes"]
            ]
    return labels


def write_labels(samples: Iterable[Sample], path: Path) -> None:
    with gzip.open(path, "wt", encoding="utf-8") as file:
        for sample in samples:
            boxes = [
                [label, int(masked), int(model_labelled), *(round(x, 4) for x in corners)]
                for label, corners, masked, model_labelled in sample.boxes
            ]
            picture = {"source": sample.source, "origin": sample.origin, "boxes": boxes}
            file.write(json.dumps(picture) + "\n")
