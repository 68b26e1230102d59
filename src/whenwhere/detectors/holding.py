"""Who holds what, told from boxes alone."""

import numpy as np

from whenwhere.geometry import centres, intersections, sides, widened
from whenwhere.records import Bools, Floats, Ints

NOBODY = -1
# How far outside its holder's box a thing's centre may lie, as a share of that box's longer side.
REACH = 0.15
# A hand's box often stops short of what it grips.
GRIP_MARGIN = 0.25


def holders(things: Floats, people: Floats) -> Ints:
    """For each thing, the row of the nearest person who can reach it, or `NOBODY`."""
    if not (len(things) and len(people)):
        return np.full(len(things), NOBODY)
    extents = sides(people).clip(1)
    offsets = np.abs(centres(things)[:, None] - centres(people))
    reach = extents / 2 + REACH * extents.max(axis=1, keepdims=True)
    distances = (offsets / reach).max(axis=2)
    return np.where(distances.min(axis=1) <= 1, distances.argmin(axis=1), NOBODY)


def in_hand(things: Floats, hands: Floats) -> Bools:
    return np.asarray((intersections(things, widened(hands, GRIP_MARGIN)) > 0).any(axis=1))
