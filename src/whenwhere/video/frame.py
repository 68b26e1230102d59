"""One decoded frame, converted to pixels only when they are asked for."""

import threading
from dataclasses import dataclass, field, replace
from typing import Self

import av
import cv2
import numpy as np
from av.video.reformatter import VideoReformatter

from whenwhere.errors import InputError
from whenwhere.records import Pixels
from whenwhere.video.depth import eight_bits, is_raw

Size = tuple[int, int]

# The format of nearly all video. Scaling its planes first spares converting the whole frame.
PLANAR_420 = ("yuv420p", "yuvj420p")
# Pixels that claim to be wider or taller than this are shown square.
MAX_ASPECT = 10
# Colour matrices that FFmpeg does not convert, by their numbers in H.273.
_MATRICES = {8: "YCgCo", 10: "BT.2020 with constant luminance", 14: "ICtCp"}


class _PerThread(threading.local):
    """Setting up a converter costs more than using it, and it cannot be shared between threads."""

    def __init__(self) -> None:
        self.converter = VideoReformatter()


_local = _PerThread()


@dataclass(frozen=True, slots=True)
class Display:
    """How a player shows stored pixels: widened by `aspect`, then transposed, then mirrored."""

    aspect: float = 1.0
    transpose: bool = False
    mirror_x: bool = False
    mirror_y: bool = False

    @classmethod
    def of(cls, frame: av.VideoFrame) -> Self:
        matrix = frame.side_data.get("DISPLAYMATRIX")
        if matrix is None:
            return cls()
        a, b, _, c, d = np.frombuffer(bytes(matrix), np.int32)[:5].tolist()
        return cls(1, True, c < 0, b < 0) if abs(b) > abs(a) else cls(1, False, a < 0, d < 0)

    def widened(self, aspect: float) -> Self:
        return replace(self, aspect=aspect if 1 / MAX_ASPECT <= aspect <= MAX_ASPECT else 1)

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
class VideoFrame:
    """A frame that is shown for `duration` seconds from `time`. Sizes are (width, height) as shown.

    `incomplete` marks a frame that is damaged, or after which frames are missing. `still` marks a
    photo, which no other frame follows. `pace` is the source's, as `Pace` measures it.
    """

    stored: av.VideoFrame
    display: Display
    source: str
    video: str
    index: int
    time: float
    duration: float
    incomplete: bool = False
    still: bool = False
    pace: float = 0.0
    _shrunk: Pixels | None = field(default=None, init=False, repr=False, compare=False)

    @classmethod
    def of(cls, rgb: Pixels, video: str = "", index: int = 0, rate: float = 1.0) -> Self:
        """A frame that shares the memory of a contiguous (H, W, 3) array."""
        stored = av.VideoFrame.from_numpy_buffer(rgb, "rgb24")
        return cls(stored, Display(), video, video, index, index / rate, 1 / rate, pace=1 / rate)

    @property
    def size(self) -> Size:
        width = max(1, round(self.stored.width * self.display.aspect))
        return self.display.turn((width, self.stored.height))

    def rgb(self, size: Size | None = None) -> Pixels:
        """(H, W, 3) pixels. They may be the decoder's own, or shared, so copy them to draw."""
        if (shrunk := self._shrunk) is not None and shrunk.shape[1::-1] == size:
            return shrunk
        frame, stored_size = self.stored, self.display.turn(size or self.size)
        shrinks = stored_size[0] < frame.width
        if shrinks and frame.format.name in PLANAR_420:
            frame = scale_420(frame, stored_size)
        pixels = self.display.show(scale(self._converted(frame), stored_size))
        if shrinks:
            self._shrunk = pixels
        return pixels

    def crop(self, left: int, top: int, right: int, bottom: int) -> Pixels:
        """That part of `rgb()`. Where it can, it converts no more of the frame."""
        frame = self.stored
        if frame.format.name not in PLANAR_420 or self.display != Display():
            return self.rgb()[top:bottom, left:right]
        # Colour is stored for 2x2 pixels at a time.
        x, y = left // 2 * 2, top // 2 * 2
        width = min(right + right % 2, frame.width) - x
        height = min(bottom + bottom % 2, frame.height) - y
        part = _like(frame, (width, height))
        for i, step in enumerate((1, 2, 2)):
            rows, columns = plane(part, i).shape
            plane(part, i)[:] = plane(frame, i)[y // step :, x // step :][:rows, :columns]
        return self._converted(part)[top - y : bottom - y, left - x : right - x]

    def gray(self, size: Size) -> Pixels:
        """(H, W) brightness for motion analysis, by the quickest means."""
        if self.stored.format.name not in PLANAR_420:
            return np.asarray(cv2.cvtColor(self.rgb(size), cv2.COLOR_RGB2GRAY))
        luma = cv2.resize(plane(self.stored, 0), self.display.turn(size))
        return self.display.show(np.asarray(luma))

    def _converted(self, frame: av.VideoFrame) -> Pixels:
        depth = "rgb48le" if is_raw(frame) else "rgb24"
        try:
            rgb = _local.converter.reformat(frame, format=depth, threads=1).to_ndarray()
        except OSError:
            kind = _MATRICES.get(frame.colorspace, frame.format.name)
            raise InputError(
                f"{self.source}: its colours ({kind}) cannot be converted; encode it as BT.709"
            ) from None
        return eight_bits(rgb)


def fitted(size: Size, longer_side: int) -> Size:
    width, height = (max(1, round(side * longer_side / max(size))) for side in size)
    return width, height


def halve(pixels: Pixels) -> Pixels:
    """The mean of each 2x2 pixels, for which OpenCV has a fast path that other factors lack."""
    return np.asarray(cv2.resize(pixels, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA))


def scale(pixels: Pixels, size: Size) -> Pixels:
    """Bilinear scaling that skips no pixel, so that small objects survive."""
    while pixels.shape[1] >= 2 * size[0] and pixels.shape[0] >= 2 * size[1]:
        pixels = halve(pixels)
    return pixels if pixels.shape[1::-1] == size else np.asarray(cv2.resize(pixels, size))


def _like(frame: av.VideoFrame, size: Size) -> av.VideoFrame:
    blank = av.VideoFrame(*size, frame.format.name)
    blank.colorspace, blank.color_range = frame.colorspace, frame.color_range
    return blank


def scale_420(frame: av.VideoFrame, size: Size) -> av.VideoFrame:
    scaled = _like(frame, size)
    for i, each in enumerate(scaled.planes):
        plane(scaled, i)[:] = scale(plane(frame, i), (each.width, each.height))
    return scaled


def plane(frame: av.VideoFrame, index: int) -> Pixels:
    """The frame's own memory."""
    data = frame.planes[index]
    return np.frombuffer(memoryview(data), np.uint8).reshape(data.height, -1)[:, : data.width]
