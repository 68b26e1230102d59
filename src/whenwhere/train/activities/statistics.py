"""What one pass over the training features tells."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from whenwhere.activities.scoring import CHUNK_STEPS
from whenwhere.evaluation.metrics.frame_map import frame_map
from whenwhere.records import Floats
from whenwhere.train.activities.data import Example


@dataclass(frozen=True, eq=False)
class Statistics:
    """Each feature's `mean` and `deviation`, and each class's `frequency` among the steps.

    `effects` (K, D) is what each class adds to a step's features, by least squares.
    """

    mean: Floats
    deviation: Floats
    frequency: Floats
    effects: Floats

    def ease(self, clips: Sequence[Example]) -> float:
        """The frame mAP of reading each step alone, as a sum of the classes' effects."""
        parts = [clip.part(range(CHUNK_STEPS)) for clip in clips[:: math.ceil(len(clips) / 100)]]
        reader = np.linalg.pinv(self.effects / self.deviation, rcond=0.05) / self.deviation[:, None]
        scores = np.concatenate([part.features.read(part.steps) @ reader for part in parts])
        return float(np.nan_to_num(frame_map(scores, np.concatenate([p.targets for p in parts]))))


def measure(clips: Sequence[Example]) -> Statistics:
    classes, width = clips[0].targets.shape[1], sum(clips[0].features.widths)
    yy, yx, xx = np.zeros((classes + 1,) * 2), np.zeros((classes + 1, width)), np.zeros(width)
    for clip in clips:
        for start in range(0, len(clip), CHUNK_STEPS):
            part = clip.part(range(start, start + CHUNK_STEPS))
            x = part.features.read(part.steps)[part.known].astype(float)
            y = np.column_stack([part.targets[part.known], np.ones(len(x))])
            yy += y.T @ y
            yx += y.T @ x
            xx += np.einsum("td,td->d", x, x)
    count = yy[-1, -1]
    mean = yx[-1] / count
    deviation = np.sqrt(np.maximum(xx / count - mean**2, 0))
    # A feature that is nearly always still must not become huge when at last it moves.
    deviation = np.maximum(deviation, 0.1 * np.median(deviation) or deviation.max() or 1)
    fit = np.linalg.solve(yy + np.eye(classes + 1), yx - np.outer(yy[-1], mean))
    frequency = (yy[-1, :-1] + 1) / (count + 2)
    return Statistics(*(a.astype("f4") for a in (mean, deviation, frequency, fit[:-1])))
