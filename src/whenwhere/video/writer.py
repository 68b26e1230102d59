"""Writing video that a browser plays, and images."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from fractions import Fraction
from pathlib import Path

import av
import cv2
from av.video.reformatter import ColorPrimaries, ColorRange, Colorspace, ColorTrc, VideoReformatter

from whenwhere.files import atomic
from whenwhere.records import Pixels
from whenwhere.video.picture import Size

TICKS_PER_SECOND = 90_000


@contextmanager
def write_video(path: Path, size: Size) -> Iterator[Callable[[Pixels, float, float], None]]:
    """Yield `write(rgb, time, duration)` for an H.264 MP4 with its index first.

    Frames keep their own times, and are scaled to `size`, made even as H.264 requires.
    """
    width, height = (side + side % 2 for side in size)
    with (
        atomic(path) as scratch,
        av.open(f"file:{scratch}", "w", "mp4", options={"movflags": "+faststart"}) as container,
    ):
        # Without B-frames, packets leave in the order shown and the MP4 keeps uneven times exactly.
        stream = container.add_stream("libx264", options={"preset": "superfast", "bf": "0"})
        stream.width, stream.height, stream.pix_fmt = width, height, "yuv420p"
        codec = stream.codec_context
        codec.time_base = stream.time_base = Fraction(1, TICKS_PER_SECOND)
        codec.thread_type = "AUTO"
        codec.colorspace, codec.color_range = Colorspace.ITU709, ColorRange.MPEG
        codec.color_primaries, codec.color_trc = ColorPrimaries.BT709, ColorTrc.BT709
        container.start_encoding()
        converter = VideoReformatter()
        durations: dict[int | None, int] = {}
        last = -1

        def encode(frame: av.VideoFrame | None) -> None:
            for packet in stream.encode(frame):
                packet.duration = durations.pop(packet.pts)
                container.mux(packet)

        def write(rgb: Pixels, time: float, duration: float) -> None:
            nonlocal last
            frame = converter.reformat(
                av.VideoFrame.from_numpy_buffer(rgb, "rgb24"),
                width,
                height,
                "yuv420p",
                dst_colorspace=Colorspace.ITU709,
                dst_color_range=ColorRange.MPEG,
                threads=1,
            )
            frame.pts = last = max(round(time * TICKS_PER_SECOND), last + 1)
            frame.time_base = codec.time_base
            durations[last] = max(round(duration * TICKS_PER_SECOND), 1)
            encode(frame)

        yield write
        encode(None)


def write_image(path: Path, rgb: Pixels) -> None:
    """Write the format that the suffix names."""
    _, encoded = cv2.imencode(path.suffix, cv2.cvtColor(rgb, cv2.COLOR_RGB2BGR))
    with atomic(path) as scratch:
        scratch.write_bytes(encoded.tobytes())
