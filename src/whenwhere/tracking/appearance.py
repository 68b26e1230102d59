"""What objects look like, as histograms of their colours from top to bottom."""

import numpy as np

from whenwhere.detectors.letterbox import Letterbox
from whenwhere.geometry import box_iou, sides
from whenwhere.records import Detections, Floats
from whenwhere.video.frame import VideoFrame

SIZE = 576
BANDS, ROWS, COLUMNS = 3, 12, 10
# Points keep to the middle of a box, since its sides are mostly background.
_GRID = np.stack(
    np.meshgrid(np.linspace(0.25, 0.75, COLUMNS), np.linspace(0.1, 0.9, BANDS * ROWS)), axis=2
).reshape(-1, 2)
# Brightness and two opponent colours, each with the edges of its bins.
_AXES = np.array([[1, 1, 1], [3, -3, 0], [1.5, 1.5, -3]], np.float32).T / 3
_EDGES = (30, 55, 90, 135, 190), (-20, -5, 10, 35), (-35, -10, 8, 28)
_SHAPE = tuple(len(edges) + 1 for edges in _EDGES)
_BINS = int(np.prod(_SHAPE))
WIDTH = BANDS * _BINS


def describe(picture: VideoFrame, found: Detections) -> Floats:
    """(N, `WIDTH`) histograms, which weigh less for a faint box and for one that another covers."""
    size = Letterbox.fit(picture.size, SIZE, 1).inner
    rgb, boxes = picture.rgb(size), found.boxes * np.divide(size * 2, picture.size * 2)
    points = boxes[:, None, :2] + _GRID * sides(boxes)[:, None]
    x, y = points.astype(int).clip(0, np.subtract(rgb.shape[1::-1], 1)).transpose(2, 0, 1)
    colours = (rgb[y, x] @ _AXES).transpose(2, 0, 1)
    bins = np.ravel_multi_index(tuple(map(np.searchsorted, _EDGES, colours)), _SHAPE)
    bands = np.arange(len(boxes) * BANDS).repeat(ROWS * COLUMNS)
    counts = np.bincount(bands * _BINS + bins.ravel(), minlength=len(boxes) * WIDTH)
    covered = (box_iou(boxes, boxes) * (1 - np.eye(len(boxes))) * found.scores).max(axis=1)
    weights = found.scores * (1 - covered) ** 2 / len(_GRID)
    return np.asarray(counts.reshape(-1, WIDTH) * weights[:, None])


def likeness(a: Floats, b: Floats) -> Floats:
    """(A, B): the Bhattacharyya coefficients, from 0 to 1."""
    a, b = (np.sqrt(each / each.sum(axis=1, keepdims=True).clip(1e-9)) for each in (a, b))
    return np.asarray(a @ b.T)
