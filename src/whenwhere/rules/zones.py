"""Which boxes stand in a part of the frame."""

from collections.abc import Sequence

import numpy as np

from whenwhere.errors import InputError
from whenwhere.records import Bools, Floats

Zone = Sequence[tuple[float, float]]


def check_zone(zone: Zone) -> Zone:
    """Refuse what is not a polygon with its corners in fractions of the frame."""
    for x, y in zone:
        if not (0 <= x <= 1 and 0 <= y <= 1):
            raise InputError(f"the zone's corner {x:g},{y:g} must be in fractions, from 0 to 1")
    if len(zone) < 3 or np.linalg.matrix_rank(np.subtract(zone, zone[0])) < 2:
        raise InputError("a zone needs at least 3 corners that are not all on one line")
    return zone


def in_zone(zone: Zone, boxes: Floats, size: tuple[int, int]) -> Bools:
    """(N,): whether each box's bottom centre is in the polygon or on its edge."""
    x = ((boxes[:, 0] + boxes[:, 2]) / 2 / size[0]).clip(0, 1)
    y = (boxes[:, 3] / size[1]).clip(0, 1)
    inside, on_edge = np.zeros(len(boxes), bool), np.zeros(len(boxes), bool)
    for (x0, y0), (x1, y1) in zip(zone, [*zone[1:], zone[0]], strict=True):
        side = (x1 - x0) * (y - y0) - (y1 - y0) * (x - x0)
        inside ^= ((y0 > y) != (y1 > y)) & ((side > 0) == (y1 > y0))
        on_edge |= (abs(side) < 1e-9) & ((x - x0) * (x - x1) + (y - y0) * (y - y1) <= 1e-12)
    return inside | on_edge
