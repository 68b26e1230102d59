"""Where boxes stand: in a part of the frame, or beside each other."""

import re
from collections.abc import Sequence
from typing import Any

import numpy as np

from whenwhere.errors import InputError
from whenwhere.records import Bools, Floats

Point = tuple[float, float]
Zone = list[Point]


def read_points(given: str | Sequence[Any], kind: str, advice: str) -> list[Point]:
    """Pairs of fractions, or all of them in a row. Either may be text, such as `0,0.5 1,0.5`."""
    try:
        numbers = re.findall(r"[^\s,;()\[\]]+", given) if isinstance(given, str) else given
        pairs: Any = numbers
        if np.isscalar(numbers[0]):
            pairs = zip(numbers[::2], numbers[1::2], strict=True)
        points = [(float(x), float(y)) for x, y in pairs]
    except (LookupError, TypeError, ValueError):
        raise InputError(advice) from None
    for x, y in points:
        if not (0 <= x <= 1 and 0 <= y <= 1):
            raise InputError(f"the {kind} {x:g},{y:g} must be in fractions, from 0 to 1")
    return points


def read_zone(given: str | Sequence[Any]) -> Zone:
    """A polygon's corners, or a rectangle's left, top, right and bottom."""
    advice = 'write a zone as its corners, such as "0,0.5 1,0.5 1,1 0,1"'
    zone = read_points(given, "zone's corner", advice)
    if len(zone) == 2 and np.isscalar(given[0]):
        (left, top), (right, bottom) = zone
        zone = [(left, top), (right, top), (right, bottom), (left, bottom)]
    if len(zone) < 3 or np.linalg.matrix_rank(np.subtract(zone, zone[0])) < 2:
        raise InputError("a zone needs at least 3 corners that are not all on one line")
    return zone


def zone_list(given: Any) -> Any:
    """One zone, which starts with a number or a corner, stands for a list of one."""
    if not given:
        return []
    first = given[0] if isinstance(given, list) else None
    is_zone = "," in first if isinstance(first, str) else isinstance(first, list) and len(first) > 2
    return given if is_zone else [given]


def footholds(boxes: Floats, size: tuple[int, int]) -> Floats:
    """(N, 2): each box's bottom centre, in fractions of the frame."""
    feet = np.stack([(boxes[:, 0] + boxes[:, 2]) / 2, boxes[:, 3]], axis=1)
    return np.asarray(feet / size).clip(0, 1)


def in_zone(zone: Zone, boxes: Floats, size: tuple[int, int]) -> Bools:
    """(N,): whether each box's bottom centre is in the polygon or on its edge."""
    x, y = footholds(boxes, size).T
    inside, on_edge = np.zeros(len(boxes), bool), np.zeros(len(boxes), bool)
    for (x0, y0), (x1, y1) in zip(zone, [*zone[1:], zone[0]], strict=True):
        side = (x1 - x0) * (y - y0) - (y1 - y0) * (x - x0)
        inside ^= ((y0 > y) != (y1 > y)) & ((side > 0) == (y1 > y0))
        on_edge |= (abs(side) < 1e-9) & ((x - x0) * (x - x1) + (y - y0) * (y - y1) <= 1e-12)
    return inside | on_edge


def near(a: Floats, b: Floats) -> Bools:
    """(N, M): whether the gap between two boxes is at most the smaller one's longer side."""
    a, b = a[:, None], b[None]
    gaps = (np.maximum(a[..., :2], b[..., :2]) - np.minimum(a[..., 2:], b[..., 2:])).clip(0)
    sides_a, sides_b = a[..., 2:] - a[..., :2], b[..., 2:] - b[..., :2]
    reach = np.where(sides_a.prod(-1) <= sides_b.prod(-1), sides_a.max(-1), sides_b.max(-1))
    return np.asarray(np.linalg.norm(gaps, axis=-1) <= reach)
