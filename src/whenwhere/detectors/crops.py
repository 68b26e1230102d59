"""Running a detector on a square of the frame."""

from dataclasses import replace

import numpy as np

from whenwhere.detectors.protocol import Detector
from whenwhere.records import Detections, Floats, Ints
from whenwhere.video.frame import Display, Size, VideoFrame, scale

EDGE_PIXELS = 2

UPRIGHT, MIRRORED = Display(), Display(mirror_x=True)
TURNED = Display(transpose=True), Display(transpose=True, mirror_y=True)


def squares(frame: Size, middles: Floats, lengths: Floats) -> Ints:
    """Squares around `middles`, shrunk and moved as far as they must be to lie inside the frame."""
    fitted = lengths[:, None].round().clip(1, min(frame))
    corners = (middles - fitted / 2).round().clip(0, frame - fitted)
    return np.hstack([corners, corners + fitted]).astype(int)


class CloseUp:
    """`detector` sees each square at `size` pixels."""

    def __init__(self, detector: Detector, size: int) -> None:
        self._detector, self._size = detector, size

    def look(self, image: VideoFrame, square: Ints, view: Display = UPRIGHT) -> Detections:
        """What lies whole in the square when it is shown as `view`, in the frame's pixels."""
        left, top, right, _ = square
        size = self._size
        crop = view.show(scale(image.crop(*square.tolist()), (size, size)))
        found, _ = self._detector.detect(VideoFrame.of(crop), None)
        boxes = found.boxes.copy()
        if view.mirror_x:
            boxes[:, [0, 2]] = size - boxes[:, [2, 0]]
        if view.mirror_y:
            boxes[:, [1, 3]] = size - boxes[:, [3, 1]]
        if view.transpose:
            boxes = boxes[:, [1, 0, 3, 2]]
        # What the square cuts through is left to the whole frame, unless the frame ends there too.
        inner = square != (0, 0, *image.size)
        margins = np.hstack([boxes[:, :2], size - boxes[:, 2:]])
        whole = ~((margins < EDGE_PIXELS) & inner).any(axis=1)
        return replace(found, boxes=boxes * (right - left) / size + (left, top) * 2)[whole]
