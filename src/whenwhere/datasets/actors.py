"""Who does what at key frames, as AVA labels it and as a per-person model scores it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from whenwhere.records import Floats

# A found person is a labelled one from this overlap of their boxes on.
SAME_PERSON = 0.5


@dataclass(frozen=True, eq=False)
class Actors:
    """A row for each person at each of their `times`, with a box in fractions of the frame.

    `scores` (N, K) has a column for each of the `labels`, and minus infinity where none was given.
    """

    times: Floats
    boxes: Floats
    labels: tuple[str, ...]
    scores: Floats

    @classmethod
    def of(cls, times: Floats, boxes: Floats, labels: Sequence[str], scores: Floats) -> Self:
        """From a row for each action, so that one person may have several."""
        people, rows = np.unique(np.column_stack([times, boxes]), axis=0, return_inverse=True)
        names, columns = np.unique(np.array(labels, np.str_), return_inverse=True)
        table = np.full((len(people), len(names)), -np.inf, np.float32)
        np.maximum.at(table, (rows, columns), scores)
        return cls(people[:, 0], people[:, 1:], tuple(names.tolist()), table)

    @classmethod
    def join(cls, parts: Sequence["Actors"], labels: Sequence[str]) -> Self:
        """All rows, with the columns of `labels` alone."""
        times = np.concatenate([np.zeros(0), *(part.times for part in parts)])
        boxes = np.concatenate([np.zeros((0, 4)), *(part.boxes for part in parts)])
        scores, start = np.full((len(times), len(labels)), -np.inf, np.float32), 0
        for part in parts:
            for label, column in zip(part.labels, part.scores.T, strict=True):
                if label in labels:
                    own = scores[start : start + len(column), labels.index(label)]
                    np.maximum(own, column, out=own)
            start += len(part.times)
        return cls(times, boxes, tuple(labels), scores)

    def renamed(self, names: Mapping[str, str]) -> Self:
        return replace(self, labels=tuple(names.get(label, label) for label in self.labels))
