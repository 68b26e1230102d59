"""Writing video that a browser plays, and images."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from fractions import Fraction
from pathlib import Path

import av
import cv2
import numpy as np
from av.video.reformatter import ColorPrimaries, ColorRange, Colorspace, ColorTrc

from whenwhere.files import atomic
from whenwhere.records import Pixels
from whenwhere.video.frame import Size, scale

TICKS_PER_SECOND = 90_000
# The quickest preset, with the two tools that keep its files near the size of the next one's.
# It has no B-frames, so packets leave in the order shown and the MP4 keeps uneven times exactly.
_ENCODER = {"preset": "ultrafast", "crf": "24", "x264-params": "cabac=1:deblock=0,0"}
# A fixed number gives the same bytes on any machine, and spares a large one's workers' memory.
_THREADS = 4


class _NoFramesError(Exception):
    """Keeps a file that no player opens from being put in place."""


@contextmanager
def write_video(path: Path, size: Size) -> Iterator[Callable[[Pixels, float, float], None]]:
    """Yield `write(rgb, time, duration)` for an H.264 MP4 with its index first.

    Frames keep their own times, and are scaled to `size`, made even as H.264 requires.
    Without a frame, as after an early Ctrl-C, `path` is left as it was.
    """
    width, height = (side + side % 2 for side in size)
    with (
        suppress(_NoFramesError),
        atomic(path) as scratch,
        av.open(f"file:{scratch}", "w", "mp4", options={"movflags": "+faststart"}) as container,
    ):
        stream = container.add_stream("libx264", options=_ENCODER)
        stream.width, stream.height, stream.pix_fmt = width, height, "yuv420p"
        codec = stream.codec_context
        codec.time_base = stream.time_base = Fraction(1, TICKS_PER_SECOND)
        codec.thread_type, codec.thread_count = "AUTO", _THREADS
        # OpenCV converts ten times sooner than FFmpeg does, and only by this matrix.
        codec.colorspace, codec.color_range = Colorspace.ITU601, ColorRange.MPEG
        codec.color_primaries, codec.color_trc = ColorPrimaries.BT709, ColorTrc.BT709
        container.start_encoding()
        durations: dict[int | None, int] = {}
        last, empty = -1, True

        def encode(frame: av.VideoFrame | None) -> None:
            nonlocal empty
            for packet in stream.encode(frame):
                packet.duration = durations.pop(packet.pts)
                container.mux(packet)
                empty = False

        def write(rgb: Pixels, time: float, duration: float) -> None:
            nonlocal last
            planes = cv2.cvtColor(scale(rgb, (width, height)), cv2.COLOR_RGB2YUV_I420)
            frame = av.VideoFrame.from_numpy_buffer(np.asarray(planes, np.uint8), "yuv420p")
            frame.pts = last = max(round(time * TICKS_PER_SECOND), last + 1)
            frame.time_base = codec.time_base
            durations[last] = max(round(duration * TICKS_PER_SECOND), 1)
            encode(frame)

        yield write
        encode(None)
        if empty:
            raise _NoFramesError


def write_image(path: Path, rgb: Pixels) -> None:
    """Write the format that the suffix names."""
    _, encoded = cv2.imencode(path.suffix, cv2.cvtColor(rgb, cv2.COLOR_RGB2BGR))
    with atomic(path) as scratch:
        scratch.write_bytes(encoded.tobytes())
