"""What objects look like, as histograms of their colours from top to bottom."""

import cv2
import numpy as np

from whenwhere.geometry import box_iou, sides
from whenwhere.records import Detections, Floats, Pixels

BANDS, ROWS, COLUMNS = 3, 12, 10
# Points keep to the middle of a box, since its sides are mostly background.
_GRID = np.mgrid[0.1 : 0.9 : BANDS * ROWS * 1j, 0.25 : 0.75 : COLUMNS * 1j].reshape(2, -1)
_DOWN, _ACROSS = _GRID.astype(np.float32)
# From RGB to brightness and two opponent colours, and the edges of each one's bins.
_AXES = np.array([[1 / 3, 1 / 3, 1 / 3, 0], [1, -1, 0, 128], [0.5, 0.5, -1, 128]])
_EDGES = (30, 55, 90, 135, 190), (108, 123, 138, 163), (93, 118, 136, 156)
_BINS = 6 * 5 * 5
_TABLE = np.dstack([np.searchsorted(edges, range(256)) for edges in _EDGES]).astype(np.uint8)
_STRIDES = np.array([[5 * 5, 5, 1]], np.float32)
WIDTH = BANDS * _BINS


def describe(rgb: Pixels, size: tuple[int, int], found: Detections) -> Floats:
    """(N, `WIDTH`) histograms of boxes in a frame of `size`, which `rgb` shows at any scale.

    They weigh less for a faint box, and for one that another covers.
    """
    boxes = (found.boxes * np.divide(rgb.shape[1::-1] * 2, size * 2)).astype(np.float32)
    x = boxes[:, :1] + _ACROSS * sides(boxes)[:, :1]
    y = boxes[:, 1:2] + _DOWN * sides(boxes)[:, 1:]
    colours = cv2.remap(rgb, x, y, cv2.INTER_NEAREST, borderMode=cv2.BORDER_REPLICATE)
    bins = cv2.transform(cv2.LUT(cv2.transform(colours, _AXES), _TABLE), _STRIDES)
    places = bins.reshape(-1, ROWS * COLUMNS) + _BINS * np.arange(len(boxes) * BANDS)[:, None]
    counts = np.bincount(places.ravel().astype(np.intp), minlength=len(boxes) * WIDTH)
    covered = (box_iou(boxes, boxes) * (1 - np.eye(len(boxes))) * found.scores).max(axis=1)
    weights = found.scores * (1 - covered) ** 2
    return np.asarray(counts.reshape(-1, WIDTH) * weights[:, None])


def likeness(a: Floats, b: Floats) -> Floats:
    """(A, B): the Bhattacharyya coefficients, from 0 to 1."""
    a, b = (np.sqrt(each / each.sum(axis=1, keepdims=True).clip(1e-9)) for each in (a, b))
    # A matrix product would wake the threads of BLAS, which then spin on the cores that we need.
    return np.asarray(np.vecdot(a[:, None], b))
