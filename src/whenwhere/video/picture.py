"""One decoded frame, converted to pixels only when they are asked for."""

import threading
from dataclasses import dataclass
from typing import Self

import cv2
import numpy as np
from av import VideoFrame
from av.video.reformatter import VideoReformatter

from whenwhere.records import Pixels

Size = tuple[int, int]

_LUMA_FIRST = frozenset({"gray", "nv12", "yuv420p", "yuv422p", "yuv444p", "yuvj420p", "yuvj422p"})


class _Scalers(threading.local):
    """Setting up a scaler costs as much as using it, and it cannot be shared between threads."""

    def __init__(self) -> None:
        self.rgb = VideoReformatter()
        self.gray = VideoReformatter()


_scalers = _Scalers()


@dataclass(frozen=True, slots=True)
class Display:
    """How a player shows stored pixels: widened by `aspect`, then transposed, then mirrored."""

    aspect: float = 1.0
    transpose: bool = False
    mirror_x: bool = False
    mirror_y: bool = False

    @classmethod
    def of(cls, frame: VideoFrame, aspect: float) -> Self:
        matrix = frame.side_data.get("DISPLAYMATRIX")
        if matrix is None:
            return cls(aspect)
        a, b, _, c, d = np.frombuffer(bytes(matrix), np.int32)[:5].tolist()
        return (
            cls(aspect, True, c < 0, b < 0) if abs(b) > abs(a) else cls(aspect, False, a < 0, d < 0)
        )

    def turn(self, size: Size) -> Size:
        return size[::-1] if self.transpose else size

    def show(self, pixels: Pixels) -> Pixels:
        if self.transpose:
            pixels = np.asarray(cv2.transpose(pixels))
        if self.mirror_x:
            pixels = np.asarray(cv2.flip(pixels, 1))
        if self.mirror_y:
            pixels = np.asarray(cv2.flip(pixels, 0))
        return np.ascontiguousarray(pixels)


@dataclass(slots=True)
class Picture:
    """A frame that is shown for `duration` seconds from `time`. Sizes are (width, height) as shown.

    `incomplete` marks a frame that is damaged, or after which frames are missing.
    """

    stored: VideoFrame
    display: Display
    source: str
    video: str
    index: int
    time: float
    duration: float
    incomplete: bool = False

    @property
    def size(self) -> Size:
        width = max(1, round(self.stored.width * self.display.aspect))
        return self.display.turn((width, self.stored.height))

    def rgb(self, size: Size | None = None) -> Pixels:
        """(H, W, 3) pixels. They may be the decoder's own, so copy them before drawing."""
        return self._convert(_scalers.rgb, "rgb24", size or self.size)

    def gray(self, size: Size) -> Pixels:
        """(H, W) brightness for motion analysis, scaled by the quickest means."""
        if self.stored.format.name not in _LUMA_FIRST:
            return self._convert(_scalers.gray, "gray", size)
        plane = self.stored.planes[0]
        luma = np.frombuffer(plane, np.uint8).reshape(plane.height, -1)[:, : plane.width]
        return self.display.show(np.asarray(cv2.resize(luma, self.display.turn(size))))

    def _convert(self, scaler: VideoReformatter, pixel_format: str, size: Size) -> Pixels:
        width, height = self.display.turn(size)
        scaled = scaler.reformat(
            self.stored, width, height, pixel_format, interpolation="AREA", threads=1
        )
        return self.display.show(np.asarray(scaled.to_ndarray(), np.uint8))
