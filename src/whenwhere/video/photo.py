"""An image file as a frame.

OpenCV decodes it: FFmpeg takes a print resolution for pixel aspect, and fails on some TIFFs.
Only FFmpeg reads HEIC.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache, partial
from pathlib import Path

import av
import cv2
import numpy as np

from whenwhere.errors import InputError
from whenwhere.records import Pixels
from whenwhere.video.container import open_video
from whenwhere.video.depth import eight_bits
from whenwhere.video.frame import Display, Size, VideoFrame, scale
from whenwhere.video.packets import DEFAULT_RATE

MAX_PIXELS = 1 << 28
MAX_BYTES = 2_000_000_000
# The longer side that is decoded at first, at the least. It is enough for the usual networks.
FIRST_SIDE = 960

_JPEG = b"\xff\xd8"
# A JPEG decodes several times sooner at a half, a quarter or an eighth of its size.
_SHRUNK = {
    1: 0,
    2: cv2.IMREAD_REDUCED_GRAYSCALE_2,
    4: cv2.IMREAD_REDUCED_GRAYSCALE_4,
    8: cv2.IMREAD_REDUCED_GRAYSCALE_8,
}


@dataclass(slots=True)
class _LargeJpeg(VideoFrame):
    """It is decoded no finer than is asked for. `decode` takes the divisor of its sides."""

    whole: Size = field(kw_only=True)
    decode: Callable[[int], Pixels] = field(kw_only=True)

    @property
    def size(self) -> Size:
        return self.whole

    def rgb(self, size: Size | None = None) -> Pixels:
        size = size or self.whole
        spare = min(self.whole[0] / size[0], self.whole[1] / size[1], max(self.whole) / FIRST_SIDE)
        return scale(self.decode(_divisor(spare)), size)


def photo_size(path: Path) -> Size:
    """As shown, from the header alone where that tells."""
    start, size = _read(path, len(_JPEG))
    # imagesize knows how a JPEG is turned, but not a PNG or a WebP.
    data = b"" if start == _JPEG else _read(path)[0]
    turned = b"eXIf" in data or b"EXIF" in data or _is_heif(data)
    return read_photo(path, "").size if turned or min(size) < 1 else size


def read_photo(path: Path, video: str) -> VideoFrame:
    data, (width, height) = _read(path)
    decode = lru_cache(2)(partial(_decode, path, data))
    divisor = _divisor(max(width, height) / FIRST_SIDE) if data.startswith(_JPEG) else 1
    frame = av.VideoFrame.from_numpy_buffer(decode(divisor), "rgb24")
    image = frame, Display(), str(path), video, 0, 0.0, 1 / DEFAULT_RATE
    if divisor == 1:
        return VideoFrame(*image, still=True)
    # Where the two libraries read its orientation differently, the pixels decide.
    whole = (width, height) if frame.width == -(-width // divisor) else (height, width)
    return _LargeJpeg(*image, still=True, whole=whole, decode=decode)


def _read(path: Path, most: int = -1) -> tuple[bytes, Size]:
    """The size is (-1, -1) if the header does not tell. OpenCV then has its own, higher limit."""
    import imagesize  # It brings urllib, which would delay every video.

    try:
        if (length := path.stat().st_size) > MAX_BYTES:
            raise InputError(f"{path}: {length:,} bytes is over an image's limit of {MAX_BYTES:,}")
        with path.open("rb") as file:
            width, height = imagesize.get(file)
            if width * height > MAX_PIXELS:
                raise InputError(f"{path}: {width}x{height} is over {MAX_PIXELS:,} pixels")
            file.seek(0)
            return file.read(most), (width, height)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None


def _divisor(spare: float) -> int:
    return max(divisor for divisor in _SHRUNK if divisor <= max(spare, 1))


def _decode(path: Path, data: bytes, divisor: int) -> Pixels:
    if not data:
        raise InputError(f"{path}: the file is empty")
    # An AVIF states its depth, by which OpenCV scales it.
    flags = cv2.IMREAD_COLOR_RGB | _SHRUNK[divisor] | (0 if _is_heif(data) else cv2.IMREAD_ANYDEPTH)
    with suppress(cv2.error):
        if (rgb := cv2.imdecode(np.frombuffer(data, np.uint8), flags)) is not None:
            return eight_bits(rgb)
    if _is_heif(data):
        with open_video(path) as (container, stream), suppress(av.FFmpegError):
            for frame in container.decode(stream):
                return VideoFrame(frame, Display.of(frame), str(path), "", 0, 0, 0).rgb()
    raise InputError(f"{path}: a damaged or unknown image")


def _is_heif(data: bytes) -> bool:
    return data[4:8] == b"ftyp"
