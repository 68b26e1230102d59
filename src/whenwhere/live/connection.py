"""The packets of one connection to a camera, with their times."""

import time
from collections.abc import Generator, Iterator
from contextlib import ExitStack, closing
from dataclasses import dataclass
from itertools import chain, dropwhile
from pathlib import Path

import av
from av.container import InputContainer
from av.stream import Stream

from whenwhere.errors import InputError
from whenwhere.video.container import STREAM_TIMEOUT_SECONDS, open_video
from whenwhere.video.frame import VideoFrame
from whenwhere.video.pace import gap_limit
from whenwhere.video.packets import DEFAULT_RATE, PICTURE_FORMATS, Packets, seconds
from whenwhere.video.urls import public_name

# A larger step between timestamps is the camera's clock being set, unless frames are that slow.
MAX_STEP_SECONDS = 10.0
# An older picture is not analysed if a newer one waits. It is decoded only if that one leans on it.
STALE_SECONDS = 0.25
# The rest that a camera which serves single pictures gets between them.
SNAPSHOT_SECONDS = 0.2


class Connection:
    """What it takes to decode and to record one connection's packets, even after it has closed."""

    def __init__(self, stream: av.VideoStream, step: float) -> None:
        # Where a camera states no frame rate, FFmpeg may take the rate of its clock for it.
        self.step = step if step > 0.001 else 1 / DEFAULT_RATE
        self.aspect = float(stream.sample_aspect_ratio or 1)
        self.decoder = stream.codec_context
        # Each further thread would hold a frame back.
        self.decoder.thread_count = 1
        self.template = av.open("-", "w", "null").add_stream_from_template(stream, opaque=True)
        self.first: VideoFrame | None = None
        self.frames = 0
        self.synced = False


@dataclass(frozen=True, slots=True)
class ReceivedPacket:
    """It came at `arrival` on the monotonic clock, and is shown at its connection's `time`.

    The parser lets a frame go when the next begins or the connection ends. So the last one before a
    stall comes after it, and is `overdue`.
    """

    connection: Connection
    data: "av.Packet[Stream]"
    arrival: float
    time: float
    overdue: bool


class _StreamClock:
    """Seconds that follow a stream's timestamps, and run on where those are missing or jump."""

    def __init__(self, stream: Stream) -> None:
        self._stream, self._ticks, self._time = stream, 0, 0.0
        self._stamped = False

    def time_of(self, ticks: int | None, step: float, waited: float = 0.0) -> float:
        if ticks is not None and self._stamped:
            stated = seconds(ticks - self._ticks, self._stream)
            step = stated if abs(stated) <= gap_limit(MAX_STEP_SECONDS, max(step, waited)) else step
        self._ticks, self._stamped = ticks or 0, ticks is not None
        self._time += step
        return self._time


def receive(
    source: Path | str, certificate: Path | None = None, silence: float = STREAM_TIMEOUT_SECONDS
) -> Generator[ReceivedPacket]:
    """One connection, from its first key frame. Whatever is not live is played in real time."""
    with ExitStack() as stack:
        container, stream = stack.enter_context(open_video(source, True, certificate, silence))
        demuxed = Packets(container, stream)
        connection = Connection(stream, demuxed.step)
        snapshots = isinstance(source, str) and container.format.name.endswith(PICTURE_FORMATS)
        paced = not snapshots and _is_recorded(source, container)
        stamped = paced or demuxed.stamped
        # A webcam's last packet must be let go before its container closes.
        packets: Iterator[av.Packet[Stream]] = stack.enter_context(closing(iter(demuxed)))
        if snapshots:
            packets = chain(packets, _poll(source, certificate, silence))
        shown, due, began = _StreamClock(stream), _StreamClock(stream), time.monotonic()
        last: ReceivedPacket | None = None
        for data in dropwhile(lambda data: not data.is_keyframe, packets):
            if paced:
                wait = began + due.time_of(data.dts, connection.step) - time.monotonic()
                began -= min(wait + STALE_SECONDS, 0)
                time.sleep(max(wait, 0))
            arrival = time.monotonic()
            gap = arrival - last.arrival if last else 0
            moment = (
                shown.time_of(data.pts, connection.step, gap)
                if stamped
                else shown.time_of(None, gap)
            )
            overdue = bool(last and not last.overdue and gap > moment - last.time + 1)
            yield (last := ReceivedPacket(connection, data, arrival, moment, overdue))


def _poll(
    source: Path | str, certificate: Path | None, silence: float
) -> Iterator["av.Packet[Stream]"]:
    """Ask for one picture after another, until an answer holds none."""
    while True:
        time.sleep(SNAPSHOT_SECONDS)
        packet = None
        with open_video(source, True, certificate, silence) as (container, stream):
            for packet in Packets(container, stream):
                yield packet
        if packet is None:
            return


def cause(source: Path | str, fault: InputError | av.FFmpegError) -> str:
    """Why a connection failed. It names no part of the URL, since even a path may be a secret."""
    if isinstance(fault, InputError):
        return str(fault).removeprefix(f"{public_name(source)}: ")
    return str(fault.strerror)


def _is_recorded(source: Path | str, container: InputContainer) -> bool:
    if isinstance(source, Path):
        return source.is_file()
    return bool(container.duration) or container.format.name == "hls"
