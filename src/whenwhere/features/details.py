"""What a person's box does not tell: how they look and move inside it, their hands and company.

Each is the same for a person and their mirror image, and is measured in their own size.
"""

import cv2
import numpy as np

from whenwhere.detectors.holding import holders
from whenwhere.geometry import box_iou, centres, sides
from whenwhere.records import Detections, Floats, Pixels
from whenwhere.video.frame import VideoFrame

HAND, HELD = "hand", ("handgun", "phone", "bag")
# A box is cut into so many cells down and across. The right half is then folded onto the left.
CELLS, DIRECTIONS = 4, 6
CROP_SIZE = 32, 64
PICTURE_HEIGHT = 360
# How many numbers tell of edges, motion, hands and the nearest other person.
GROUPS = CELLS * CELLS // 2 * DIRECTIONS, CELLS * CELLS // 2 * 3, 3 + len(HELD), 5
DETAILS = sum(GROUPS)


def describe_details(
    boxes: Floats, image: VideoFrame, motion: Floats, things: Detections
) -> Floats:
    """(N, `DETAILS`) for everyone in view. `things` are all that the detector found.

    `motion` (H, W, 3) has 1 where a pixel changed, with its speeds downwards and in all.
    """
    width, height = image.size
    picture = image.gray((max(round(PICTURE_HEIGHT * width / height), 1), PICTURE_HEIGHT))
    owners = holders(things.boxes, boxes)
    moves = np.array([_moves(box / height, motion) for box in boxes])
    own = [
        [*_edges(box / height, picture), *moves[i].flat, *_hands(box, things[owners == i])]
        for i, box in enumerate(boxes)
    ]
    return np.column_stack([own, _company(boxes, moves[..., 2].mean(axis=(1, 2)))])


def _cut(box: Floats, picture: Floats | Pixels, size: tuple[int, int]) -> Floats:
    """`box` is in frame heights. At least a pixel is cut, wherever it lies."""
    height, width = picture.shape[:2]
    left, top, right, bottom = (box * height).astype(int).clip(0, [width - 1, height - 1] * 2)
    part = picture[top : bottom + 1, left : right + 1].astype(np.float32)
    return np.asarray(cv2.resize(part, size, interpolation=cv2.INTER_AREA))


def _edges(box: Floats, picture: Pixels) -> Floats:
    """Histograms of oriented gradients, as shares of all, so that the light does not matter."""
    crop, half = _cut(box, picture, CROP_SIZE), CROP_SIZE[0] // 2
    dy, dx = np.array(np.gradient(np.stack([crop, crop[:, ::-1]]), axis=(1, 2)))[..., :half]
    directions = np.round(np.arctan2(dy, dx) / np.pi * DIRECTIONS) % DIRECTIONS
    votes = np.hypot(dx, dy)[..., None] * (directions[..., None] == np.arange(DIRECTIONS))
    cells = votes.reshape(2, CELLS, -1, CELLS // 2, half * 2 // CELLS, DIRECTIONS).sum((0, 2, 4))
    return np.asarray(np.sqrt(cells / (cells.sum() + 1)).ravel())


def _moves(box: Floats, motion: Floats) -> Floats:
    """For each cell: the share that changed, and its speeds downwards and in all."""
    cells = _cut(box, motion, (CELLS, CELLS))
    cells[..., 1:] = np.arcsinh(4 * cells[..., 1:] / max(sides(box[None]).max(), 0.01))
    return np.asarray((cells + cells[:, ::-1])[:, : CELLS // 2] / 2)


def _hands(box: Floats, things: Detections) -> list[float]:
    """How surely hands are seen, how high and far out they reach, and each held thing's score."""
    hands = things[things.labels == HAND]
    offsets = (centres(hands.boxes) - centres(box[None])) / max(sides(box[None]).max(), 1)
    height, reach = (0.5 - offsets[:, 1]).max(initial=0), abs(offsets[:, 0]).max(initial=0)
    held = (things.scores[things.labels == label].max(initial=0) for label in HELD)
    return [min(hands.scores.sum(), 2), height, reach, *held]


def _company(boxes: Floats, speeds: Floats) -> Floats:
    """The nearest other person's overlap, size, place and speed, all fading with their distance."""
    lengths, middles = sides(boxes).max(axis=1).clip(1), centres(boxes)
    distances = np.linalg.norm(middles[:, None] - middles, axis=2) / lengths[:, None]
    np.fill_diagonal(distances, np.inf)
    rows, others = np.arange(len(boxes)), distances.argmin(axis=1)
    columns = [
        np.ones(len(boxes)),
        box_iou(boxes, boxes)[rows, others],
        np.log(lengths[others] / lengths),
        (middles[others, 1] - middles[:, 1]) / lengths,
        speeds[others],
    ]
    return np.asarray(np.stack(columns, axis=1) * np.exp(-distances[rows, others])[:, None])
