"""Opening a file or a stream, and nothing that it names."""

import re
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import av
from av.container import InputContainer
from av.stream import Disposition

from whenwhere.errors import InputError
from whenwhere.video.frame import MAX_ASPECT

MAX_PIXELS = 1 << 27
STREAM_TIMEOUT_SECONDS = 10.0

_URL = re.compile(r"(rtsps?|rtmps?|https?)://", re.IGNORECASE)
_NETWORK = "crypto,http,https,rtmp,rtmps,rtp,tcp,tls,udp"
# Measuring a camera's frame rate would keep it blind for seconds after each connection.
_LIVE = {"fpsprobesize": "0", "allowed_media_types": "video"}


def is_url(source: object) -> bool:
    return isinstance(source, str) and _URL.match(source) is not None


def public_name(source: Path | str) -> str:
    """The source as it may appear in results: a URL loses its user, password and parameters."""
    if isinstance(source, Path):
        return str(source)
    scheme, _, rest = source.partition("://")
    address = re.split(r"[?&#]|\w+=", rest.rpartition("@")[2], maxsplit=1)[0]
    return f"{scheme}://{address}"


@contextmanager
def open_video(
    source: Path | str, live: bool = False
) -> Iterator[tuple[InputContainer, av.VideoStream]]:
    """The container of a file (a `Path`) or a URL, with the video stream that a player shows.

    If `live`, a stream opens sooner, and a path may be a webcam's.
    """
    name = public_name(source)
    with ExitStack() as stack:
        try:
            container = stack.enter_context(_open(source, stack, live))
        except (av.FFmpegError, OSError) as error:
            # FFmpeg's own message, and so the chained exception, holds the URL's password.
            raise InputError(f"{name}: {_cause(source, error)}") from None
        stream = container.streams.best("video")
        if not isinstance(stream, av.VideoStream) or stream.disposition & Disposition.attached_pic:
            raise InputError(f"{name}: holds no picture")
        if stream.codec_context is None:
            raise InputError(f"{name}: its video codec is not supported")
        width = round(stream.width * min(max(stream.sample_aspect_ratio or 1, 1), MAX_ASPECT))
        if width * stream.height > MAX_PIXELS:
            raise InputError(f"{name}: {width}x{stream.height} is over {MAX_PIXELS:,} pixels")
        stream.codec_context.options = {"max_pixels": str(MAX_PIXELS)}
        yield container, stream


def _open(source: Path | str, stack: ExitStack, live: bool) -> InputContainer:
    options = {"max_pixels": str(MAX_PIXELS)}
    if isinstance(source, str):
        options |= {"protocol_whitelist": _NETWORK, "rtsp_transport": "tcp"}
        options |= _LIVE if live else {}
        return av.open(
            source, options=options, timeout=STREAM_TIMEOUT_SECONDS, metadata_errors="replace"
        )
    if live and source.is_char_device():
        return av.open(str(source), "r", "v4l2", options=options)
    # Given bytes and no protocol, FFmpeg cannot follow a playlist that poses as a video, nor read
    # `%d` or a colon in a file's name as an instruction.
    options |= {"protocol_whitelist": "none", "pattern_type": "none"}
    # This reads an AVI through its index, without which times would shift after damage.
    options |= {"fflags": "+sortdts"}
    file = stack.enter_context(source.open("rb"))
    return av.open(file, "r", options=options, buffer_size=1 << 18, metadata_errors="replace")


def _cause(source: Path | str, error: av.FFmpegError | OSError) -> str:
    if isinstance(error, av.ExitError):
        return f"no answer in {STREAM_TIMEOUT_SECONDS:g} s"
    if isinstance(source, Path) and source.is_file():
        if source.stat().st_size == 0:
            return "the file is empty"
        if not isinstance(error, PermissionError):
            return "not a video or image, or its header or index is missing"
    return str(error.strerror)
