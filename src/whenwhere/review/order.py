"""The gallery's order: the least sure first, and each as unlike those before it as can be."""

from collections.abc import Sequence

import numpy as np
from scipy.stats import rankdata

from whenwhere.geometry import centres, sides
from whenwhere.records import Floats
from whenwhere.review.marks import Mark

# Hardly anyone reviews more in a sitting, so the rest go by doubt alone.
MOST_VARIED = 1000


def ordered(marks: Sequence[Mark]) -> list[Mark]:
    """Farthest-point sampling, in which doubt counts as much as distance.

    Doubt is a score's rank within its class, since each model and class has a range of its own.
    """
    if not marks:
        return []
    kinds = np.unique([(m.label, m.video) for m in marks], return_inverse=True)[1].reshape(-1, 2)
    scores, doubt = np.array([mark.score or 0 for mark in marks]), np.empty(len(marks))
    for own in (kinds[:, 0] == kind for kind in np.unique(kinds[:, 0])):
        doubt[own] = 1 - (rankdata(scores[own]) - 0.5) / own.sum()
    traits = np.array([_traits(mark) for mark in marks])
    traits /= traits.std(axis=0) + 1e-9
    nearest, order = np.ones(len(marks)), []
    for _ in range(min(len(marks), MOST_VARIED)):
        order.append(best := int((doubt + nearest).argmax()))
        doubt[best] = -np.inf
        unlike = abs(traits - traits[best]).clip(max=1).mean(axis=1)
        nearest = np.minimum(nearest, (unlike + (kinds != kinds[best]).mean(axis=1)) / 2)
    rest = np.argsort(-doubt, kind="stable")[: len(marks) - len(order)]
    return [marks[i] for i in (*order, *rest)]


def _traits(mark: Mark) -> Floats:
    """When it is, for how long, where, and of what size."""
    box = np.median(mark.boxes, axis=0, keepdims=True) if mark.is_track else np.zeros((1, 4))
    lengths = np.log1p([mark.end - mark.start, *sides(box)[0]])
    return np.array([mark.start, *centres(box)[0], *lengths])
