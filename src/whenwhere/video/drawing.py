"""Boxes drawn on a frame."""

import zlib

import cv2

from whenwhere.records import NO_TRACK, Detections, Pixels

# Light enough to carry black text, and told apart with colour blindness (after Okabe and Ito).
COLOURS = [
    (230, 159, 0),
    (86, 180, 233),
    (0, 200, 145),
    (240, 228, 66),
    (255, 120, 60),
    (220, 140, 190),
]
_FONT = cv2.FONT_HERSHEY_SIMPLEX


def draw(rgb: Pixels, objects: Detections) -> Pixels:
    """A copy of `rgb` with each box and its label, track and score. A label keeps its colour."""
    canvas = rgb.copy()
    scale = max(0.35, max(canvas.shape) / 2400)
    line = max(1, round(3 * scale))
    for row in objects.scores.argsort():
        label, track = str(objects.labels[row]), objects.tracks[row]
        left, top, right, bottom = objects.boxes[row].round().astype(int).tolist()
        colour = COLOURS[zlib.crc32(label.encode()) % len(COLOURS)]
        text = label if track == NO_TRACK else f"{label} #{track}"
        if objects.scores[row] != 1:  # Labels, unlike predictions, are certain.
            text += f" {objects.scores[row]:.2f}"
        (width, height), descent = cv2.getTextSize(text, _FONT, scale, 1)
        x, y = max(0, min(left, canvas.shape[1] - width - 4)), max(top, height + descent)
        cv2.rectangle(canvas, (left, top), (right, bottom), colour, line)
        cv2.rectangle(canvas, (x, y - height - descent), (x + width + 4, y), colour, cv2.FILLED)
        cv2.putText(canvas, text, (x + 2, y - descent), _FONT, scale, (0, 0, 0), 1, cv2.LINE_AA)
    return canvas
