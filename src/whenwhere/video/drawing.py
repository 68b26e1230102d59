"""Boxes drawn on a frame."""

import zlib
from collections.abc import Sequence

import av
import cv2
import numpy as np

from whenwhere.records import NO_TRACK, Detections, Pixels
from whenwhere.video.frame import plane

# Light enough to carry black text, and told apart with colour blindness (after Okabe and Ito).
COLOURS = [
    (230, 159, 0),
    (86, 180, 233),
    (0, 200, 145),
    (240, 228, 66),
    (255, 120, 60),
    (220, 140, 190),
]
# The same as brightness and the two planes of colour, of which video is made.
_PLANAR = [
    (np.dot(COLOURS, weights) / 255 + zero).tolist()
    for weights, zero in [((65, 129, 25), 16), ((-38, -74, 112), 128), ((112, -94, -18), 128)]
]
_FONT = cv2.FONT_HERSHEY_SIMPLEX


def draw(rgb: Pixels, objects: Detections) -> Pixels:
    """A copy of `rgb` with each box and its label, track and score. A label keeps its colour."""
    canvas = rgb.copy()
    _paint([canvas], [COLOURS], objects)
    return canvas


def draw_planar(frame: av.VideoFrame, objects: Detections) -> None:
    """The same, straight onto a YUV 4:2:0 frame, which spares converting it there and back."""
    _paint([plane(frame, i) for i in range(3)], _PLANAR, objects)


def _paint(
    canvases: Sequence[Pixels], palettes: Sequence[Sequence[cv2.typing.Scalar]], objects: Detections
) -> None:
    """Any canvases after the first are half its size, and get no text."""
    canvas = canvases[0]
    scale = max(0.35, max(canvas.shape) / 2400)
    line = max(1, round(3 * scale))
    for row in objects.scores.argsort():
        label, track = str(objects.labels[row]), objects.tracks[row]
        box = objects.boxes[row].round().astype(int).tolist()
        text = label if track == NO_TRACK else f"{label} #{track}"
        if objects.scores[row] != 1:  # Labels, unlike predictions, are certain.
            text += f" {objects.scores[row]:.2f}"
        (width, height), descent = cv2.getTextSize(text, _FONT, scale, 1)
        x, y = max(0, min(box[0], canvas.shape[1] - width - 4)), max(box[1], height + descent)
        tag = x, y - height - descent, x + width + 4, y
        for each, palette, step in zip(canvases, palettes, (1, 2, 2), strict=False):
            colour = palette[zlib.crc32(label.encode()) % len(palette)]
            for corners, thickness in ((box, max(line // step, 1)), (tag, cv2.FILLED)):
                left, top, right, bottom = (value // step for value in corners)
                cv2.rectangle(each, (left, top), (right, bottom), colour, thickness)
        cv2.putText(canvas, text, (x + 2, y - descent), _FONT, scale, (0, 0, 0), 1, cv2.LINE_AA)
