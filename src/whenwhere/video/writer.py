"""Writing video that a browser plays, and images."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from fractions import Fraction
from pathlib import Path

import av
import cv2
import numpy as np
from av.video.reformatter import ColorPrimaries, ColorRange, Colorspace, ColorTrc

from whenwhere.files import atomic
from whenwhere.records import Detections, Pixels
from whenwhere.video.drawing import draw_planar
from whenwhere.video.frame import Display, Size, VideoFrame, scale_420

TICKS_PER_SECOND = 90_000
# The quickest preset, with the two tools that keep its files near the size of the next one's.
# It has no B-frames, so packets leave in the order shown and the MP4 keeps uneven times exactly.
_ENCODER = {"preset": "ultrafast", "crf": "24", "x264-params": "cabac=1:deblock=0,0"}
# A fixed number gives the same bytes on any machine, and spares a large one's workers' memory.
_THREADS = 4
# Colour matrices, by their numbers in H.273. Video that names none is taken for BT.601.
_BT709, _BT601, _UNNAMED = 1, 5, 2
_MATRICES = {_BT709: Colorspace.ITU709, _BT601: Colorspace.ITU601}


class _NoFramesError(Exception):
    """Keeps a file that no player opens from being put in place."""


@contextmanager
def write_video(path: Path, size: Size) -> Iterator[Callable[..., None]]:
    """Yield `write(image, time, duration, objects=None)` for an H.264 MP4 with its index first.

    Frames keep their own times, and are scaled to `size`, made even as H.264 requires.
    Any `objects` are drawn on them.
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
        codec.color_range = ColorRange.MPEG
        codec.color_primaries, codec.color_trc = ColorPrimaries.BT709, ColorTrc.BT709
        durations: dict[int | None, int] = {}
        last, empty = -1, True

        def encode(frame: av.VideoFrame | None) -> None:
            nonlocal empty
            for packet in stream.encode(frame):
                packet.duration = durations.pop(packet.pts)
                container.mux(packet)
                empty = False

        def write(
            image: VideoFrame, time: float, duration: float, objects: Detections | None = None
        ) -> None:
            nonlocal last
            frame = _planar(image, (width, height))
            if last < 0:
                codec.colorspace = frame.colorspace
            elif frame.colorspace != codec.colorspace:
                frame = frame.reformat(dst_colorspace=_MATRICES[codec.colorspace])
            if objects:
                stretch = np.divide((width, height) * 2, image.size * 2)
                draw_planar(frame, replace(objects, boxes=objects.boxes * stretch))
            frame.pts = last = max(round(time * TICKS_PER_SECOND), last + 1)
            frame.time_base = codec.time_base
            durations[last] = max(round(duration * TICKS_PER_SECOND), 1)
            encode(frame)

        yield write
        if last >= 0:
            encode(None)
        if empty:
            raise _NoFramesError


def _planar(image: VideoFrame, size: Size) -> av.VideoFrame:
    """A copy as the encoder takes it. Most video is in that form already."""
    stored = image.stored
    matrix = _BT601 if stored.colorspace in (_UNNAMED, _BT601 + 1) else stored.colorspace
    usual = stored.format.name == "yuv420p" and stored.color_range != ColorRange.JPEG
    if usual and matrix in _MATRICES and image.display == Display():
        frame = scale_420(stored, size)
    else:
        # OpenCV converts ten times sooner than FFmpeg does, and only by this matrix.
        planes, matrix = cv2.cvtColor(image.rgb(size), cv2.COLOR_RGB2YUV_I420), _BT601
        frame = av.VideoFrame.from_numpy_buffer(np.asarray(planes, np.uint8), "yuv420p")
    frame.colorspace = matrix
    return frame


def write_image(path: Path, rgb: Pixels) -> None:
    """Write the format that the suffix names."""
    _, encoded = cv2.imencode(path.suffix, cv2.cvtColor(rgb, cv2.COLOR_RGB2BGR))
    with atomic(path) as scratch:
        scratch.write_bytes(encoded.tobytes())
