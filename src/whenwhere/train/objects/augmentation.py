"""Random changes to clips (TYolov5, section 3.2).

Geometry and colour are drawn once for a clip. What spoils a picture is drawn for each frame.
"""

import math
from dataclasses import dataclass
from itertools import pairwise

import cv2
import numpy as np
from numpy.random import Generator

from whenwhere.records import Floats, Pixels
from whenwhere.train.objects.frame_cache import IGNORE_CLASS

LEAST_VISIBLE = 0.4
# Boxes count from a pixel's corner, but OpenCV from its centre.
TO_CENTRES = np.array([[1, 0, -0.5], [0, 1, -0.5], [0, 0, 1]])
FROM_CENTRES = np.linalg.inv(TO_CENTRES)


@dataclass(frozen=True)
class Augmentation:
    """The chance of each technique, and the limits of the draws. Angles are in degrees.

    A mosaic holds one of the numbers of `pictures`, or else a square number. `refit` scales a
    picture to its tile, whatever size it has in use, and gives it colours of its own. `coarse`
    enlarges it from a copy with half the detail, as a crop of a distant person is enlarged.
    `stretch` multiplies its width over its height. `turn` lays it on a side or upside down.
    `pan` gives a video the moving camera that a still always gets.
    """

    mosaic: float = 0.5
    pictures: tuple[int, ...] = ()
    mixup: float = 0.1
    erasing: float = 0.25
    blur: float = 0.1
    noise: float = 0.0
    compression: float = 0.0
    flip: float = 0.5
    turn: float = 0.0
    pan: float = 0.0
    refit: bool = False
    coarse: float = 0.0
    grey: float = 0.0
    hsv: tuple[float, float, float] = (0.015, 0.6, 0.35)
    scale: float = 1.25
    stretch: tuple[float, float] = (1.0, 1.0)
    rotation: float = 3.0
    shear: float = 2.0
    perspective: float = 2e-4


def translation(offset: Floats) -> Floats:
    return np.array([[1, 0, offset[0]], [0, 1, offset[1]], [0, 0, 1]])


def similarity(zoom: float, degrees: float) -> Floats:
    cos, sin = zoom * math.cos(math.radians(degrees)), zoom * math.sin(math.radians(degrees))
    return np.array([[cos, -sin, 0], [sin, cos, 0], [0, 0, 1]])


def draw_geometry(settings: Augmentation, zoom: float, rng: Generator) -> Floats:
    """A homography about the origin: flip, scale around `zoom`, rotation, shear and perspective."""
    flip, scale, turn, *skews = rng.uniform(-1, 1, 7).tolist()
    shear_x, shear_y = (math.tan(math.radians(settings.shear * draw)) for draw in skews[:2])
    tilt_x, tilt_y = (settings.perspective * draw for draw in skews[2:])
    skew = np.array([[1, shear_x, 0], [shear_y, 1, 0], [tilt_x, tilt_y, 1]])
    matrix = skew @ similarity(zoom * settings.scale**scale, settings.rotation * turn)
    matrix[:, :2] *= rng.uniform(*settings.stretch) ** np.array([0.5, -0.5])
    if (flip + 1) / 2 < settings.flip:
        matrix[:, 0] *= -1
    return np.asarray(matrix)


def draw_tiles(count: int, side: int, rng: Generator) -> list[tuple[int, int, int, int]]:
    """Corners of `count` tiles that fill a square. A square number of them makes a grid."""

    def cuts(parts: int) -> list[tuple[int, int]]:
        seams = (np.arange(1, parts) + rng.uniform(-0.3, 0.3, parts - 1)) / parts
        return list(pairwise([0, *(seams * side).astype(int).tolist(), side]))

    strips = math.ceil(math.sqrt(count))
    lengths = rng.permutation([len(part) for part in np.array_split(range(count), strips)]).tolist()
    along = {length: cuts(length) for length in sorted(set(lengths))}
    tiles = [
        (left, top, right, bottom)
        for (left, right), length in zip(cuts(strips), lengths, strict=True)
        for top, bottom in along[length]
    ]
    return tiles if rng.random() < 0.5 else [(y1, x1, y2, x2) for x1, y1, x2, y2 in tiles]


def draw_camera_motion(frames: int, side: float, rng: Generator) -> list[Floats]:
    """A drift, steady or shaky, which turns a still into a clip. It ends at the identity."""
    # Mostly slow, but now and then so fast that memory must learn to let go.
    speed = np.array([0.05 * side, 0.05 * side, 0.04, 1.5]) * rng.random() ** 2
    shake = 0.7 * rng.random() ** 2 * rng.normal(size=(frames, 4))
    path = np.cumsum((rng.normal(size=4) + shake) * speed, axis=0)
    return [translation(p[:2]) @ similarity(math.exp(p[2]), p[3]) for p in path - path[-1]]


def draw_turn(
    settings: Augmentation, size: tuple[int, int], rng: Generator
) -> tuple[tuple[int, int], Floats]:
    """An upright window's size, and the quarter turns that lay it over a window of `size`."""
    quarters = int(rng.integers(1, 4)) if settings.turn and rng.random() < settings.turn else 0
    upright = (size[1], size[0]) if quarters % 2 else size
    turn = similarity(1, 90 * quarters).round()
    return upright, translation(np.divide(size, 2)) @ turn @ translation(np.divide(upright, -2))


def warp(
    image: Pixels, matrix: Floats, size: tuple[int, int], padding: int, coarse: bool = False
) -> Pixels:
    # A warp reads only four pixels for each that it writes, so a strong one would alias.
    least_area = 1.6 if coarse else 0.2
    while abs(np.linalg.det(matrix[:2, :2])) < least_area and min(image.shape[:2]) > 1:
        even = image[: image.shape[0] // 2 * 2, : image.shape[1] // 2 * 2]
        image = np.asarray(cv2.resize(even, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA))
        matrix = matrix * (2, 2, 1)
    centred = TO_CENTRES @ matrix @ FROM_CENTRES
    return np.asarray(cv2.warpPerspective(image, centred, size, borderValue=(padding,) * 3))


def warp_boxes(boxes: Floats, matrix: Floats, size: tuple[int, int], least_side: float) -> Floats:
    """The boxes that stay in view. One mostly cut off, or under `least_side`, is ignored."""
    # A frame has few boxes, and for so few a loop is several times as quick as arrays.
    (a, b, c), (d, e, f), (g, h, i) = matrix.tolist()
    kept = []
    for left, top, right, bottom, label in boxes.tolist():
        # The middles of the sides keep a box tight as it turns; its corners would inflate it.
        x, y = (left + right) / 2, (top + bottom) / 2
        points = [(left, y), (right, y), (x, top), (x, bottom)]
        xs = [(a * u + b * v + c) / (g * u + h * v + i) for u, v in points]
        ys = [(d * u + e * v + f) / (g * u + h * v + i) for u, v in points]
        cut = max(min(xs), 0), max(min(ys), 0), min(max(xs), size[0]), min(max(ys), size[1])
        if cut[0] < cut[2] and cut[1] < cut[3]:
            width, height = max(xs) - min(xs), max(ys) - min(ys)
            hidden = (cut[2] - cut[0]) * (cut[3] - cut[1]) < LEAST_VISIBLE * width * height
            speck = max(width, height) < least_side
            kept.append((*cut, min(label, IGNORE_CLASS - label) if hidden or speck else label))
    return np.array(kept, float).reshape(-1, 5)


def shift_colours(clip: Pixels, settings: Augmentation, rng: Generator) -> Pixels:
    """Turn the hue, and scale saturation and value, of frames (T, H, W, 3) alike."""
    hue, saturation, value = rng.uniform(-1, 1, 3) * settings.hsv
    if rng.random() < settings.grey:
        saturation = -1
    levels = np.arange(256)
    table = np.dstack(
        [(levels + round(180 * hue)) % 180, *np.outer([1 + saturation, 1 + value], levels)]
    )
    hsv = cv2.cvtColor(clip.reshape(-1, *clip.shape[2:]), cv2.COLOR_RGB2HSV)
    hsv = cv2.LUT(hsv, table.clip(0, 255).astype(np.uint8))
    return np.asarray(cv2.cvtColor(hsv, cv2.COLOR_HSV2RGB), np.uint8).reshape(clip.shape)


def erase(image: Pixels, boxes: Floats, rng: Generator) -> None:
    """Cover part of an object, or else any place, with one colour or with salt and pepper."""
    objects, size = boxes[boxes[:, 4] >= 0], np.array(image.shape[1::-1])
    if len(objects):
        box = objects[rng.integers(len(objects))]
        centre, sides = rng.uniform(box[:2], box[2:4]), box[2:4] - box[:2]
    else:
        centre, sides = rng.uniform(0, size), size / 4
    half = sides * rng.uniform(0.2, 0.6, 2)
    (left, top), (right, bottom) = np.rint([centre - half, centre + half]).clip(0).astype(int)
    patch = image[top:bottom, left:right]
    speckled = rng.random() < 0.5
    patch[:] = (
        255 * rng.integers(2, size=(*patch.shape[:2], 1)) if speckled else rng.integers(256, size=3)
    )


def blur(image: Pixels, rng: Generator) -> None:
    image[:] = cv2.GaussianBlur(image, (0, 0), rng.uniform(0.5, 3))


def add_noise(image: Pixels, rng: Generator) -> None:
    noise = rng.uniform(3, 25) * rng.standard_normal(image.shape, np.float32)
    image[:] = np.rint(image + noise).clip(0, 255)


def compress(image: Pixels, quality: int) -> None:
    _, coded = cv2.imencode(".jpg", image[..., ::-1], (cv2.IMWRITE_JPEG_QUALITY, quality))
    image[:] = np.asarray(cv2.imdecode(coded, cv2.IMREAD_COLOR_RGB))


def spoil_frames(clip: Pixels, boxes: list[Floats], settings: Augmentation, rng: Generator) -> None:
    for t, (image, inside) in enumerate(zip(clip, boxes, strict=True)):
        # An object must be seen before it is hidden, or the network learns to invent objects.
        if t and rng.random() < settings.erasing:
            erase(image, inside, rng)
        if rng.random() < settings.blur:
            blur(image, rng)
        if rng.random() < settings.noise:
            add_noise(image, rng)
        if rng.random() < settings.compression:
            compress(image, int(rng.integers(20, 70)))
