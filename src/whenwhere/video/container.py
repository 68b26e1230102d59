"""Opening a file or a stream, and nothing that it names."""

import errno
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from ssl import SSLCertVerificationError
from typing import cast
from urllib.parse import urlsplit

import av
from av.container import InputContainer
from av.stream import Disposition

from whenwhere.errors import InputError
from whenwhere.video.frame import MAX_ASPECT
from whenwhere.video.pace import Patience
from whenwhere.video.tls import PORTS, tls_options
from whenwhere.video.urls import public_name

DEFAULT_RATE = 25
MAX_PIXELS = 1 << 27
STREAM_TIMEOUT_SECONDS = 10.0
SEGMENT_SECONDS = 30.0

_NETWORK = "crypto,http,https,rtmp,rtmps,rtp,tcp,tls,udp"
_HEIF_BRANDS = "avif", "heic", "heix", "mif1"


def assumed_rate() -> float:
    """Frames a second of a file that has no timestamps and states no rate."""
    given = os.environ.get("WHENWHERE_RATE") or DEFAULT_RATE
    with suppress(ValueError):
        if 0.001 <= float(given) <= 1000:
            return float(given)
    raise InputError(f'WHENWHERE_RATE is "{given}"; it must be from 0.001 to 1000 frames a second')


@contextmanager
def open_video(
    source: Path | str,
    live: bool = False,
    certificate: Path | None = None,
    silence: float = STREAM_TIMEOUT_SECONDS,
) -> Iterator[tuple[InputContainer, av.VideoStream]]:
    """The container of a file (a `Path`) or a URL, with the video stream that a player shows.

    If `live`, a stream opens sooner, and a path may be a webcam's. A stream is given up after
    `silence` seconds, and `certificate` is a PEM file of those to trust for it.
    """
    name = public_name(source)
    with ExitStack() as stack:
        try:
            container = stack.enter_context(_open(source, stack, live, certificate, silence))
        except (av.FFmpegError, OSError) as error:
            # FFmpeg's own message, and so the chained exception, holds the URL's password.
            raise InputError(f"{name}: {_cause(source, error)}") from None
        stream = container.streams.best("video")
        if not isinstance(stream, av.VideoStream) or stream.disposition & Disposition.attached_pic:
            raise InputError(f"{name}: holds no picture")
        tiled = any(each.disposition & Disposition.dependent for each in container.streams.video)
        if tiled and container.metadata.get("major_brand") in _HEIF_BRANDS:
            raise InputError(f"{name}: a photo stored in tiles cannot be read; export it as JPEG")
        if stream.codec_context is None:
            raise InputError(f"{name}: its video codec is not supported")
        width = round(stream.width * min(max(stream.sample_aspect_ratio or 1, 1), MAX_ASPECT))
        if width * stream.height > MAX_PIXELS:
            raise InputError(f"{name}: {width}x{stream.height} is over {MAX_PIXELS:,} pixels")
        stream.codec_context.options = {"max_pixels": str(MAX_PIXELS)}
        yield container, stream


def _open(
    source: Path | str, stack: ExitStack, live: bool, certificate: Path | None, silence: float
) -> InputContainer:
    options = {"max_pixels": str(MAX_PIXELS)}
    if isinstance(source, str):
        options |= tls_options(source, certificate, STREAM_TIMEOUT_SECONDS)
        return _open_url(source, options, live, silence)
    if live and source.is_char_device():
        return av.open(str(source), "r", "v4l2", options=options)
    # Given bytes and no protocol, FFmpeg cannot follow a playlist that poses as a video, nor read
    # `%d` or a colon in a file's name as an instruction.
    options |= {"protocol_whitelist": "none", "pattern_type": "none"}
    # This reads an AVI through its index, without which times would shift after damage.
    options |= {"fflags": "+sortdts", "framerate": str(assumed_rate())}
    file = stack.enter_context(source.open("rb"))
    return av.open(file, "r", options=options, buffer_size=1 << 18, metadata_errors="replace")


def _open_url(url: str, options: dict[str, str], live: bool, silence: float) -> InputContainer:
    """A `live` camera's caller follows its pace from one connection to the next."""
    # Measuring a camera's frame rate would keep it blind for seconds, and a slow one for minutes.
    options |= {"protocol_whitelist": _NETWORK, "rtsp_flags": "prefer_tcp", "fpsprobesize": "0"}
    options |= {"allowed_media_types": "video"} if live else {}
    opened = partial(av.open, str(url), "r", metadata_errors="replace")
    if not (url.startswith("http") and urlsplit(url).path.endswith(".m3u8")):
        waits = silence, cast(float, silence if live else Patience(silence))
        container = opened(options=options, timeout=waits)
        if container.format.name != "hls":
            return container
        container.close()
    from whenwhere.video.hls import Fetcher  # It brings urllib, which would delay every video.

    # Frames come a segment at a time, however fast their own pace.
    fetcher, waits = Fetcher(url, options, silence), (silence, max(silence, SEGMENT_SECONDS))
    options |= {"http_persistent": "0", "http_multiple": "0"}
    return opened("hls", options=options, timeout=waits, io_open=fetcher)


def _cause(source: Path | str, error: av.FFmpegError | OSError) -> str:
    if isinstance(error, av.ExitError):
        return f"no answer in {STREAM_TIMEOUT_SECONDS:g} s"
    is_secure = isinstance(source, str) and source.partition(":")[0] in PORTS
    if (is_secure and error.errno == errno.EIO) or isinstance(error, SSLCertVerificationError):
        return (
            "no connection with a trusted certificate; to trust a camera's own, name its PEM file "
            "under the site's certificates, or in SSL_CERT_FILE"
        )
    if isinstance(source, Path) and source.is_file():
        if source.stat().st_size == 0:
            return "the file is empty"
        if not isinstance(error, PermissionError):
            return "not a video or image, or its header or index is missing"
    return str(error.strerror)
