"""A camera's packets as they arrive, from one connection after another."""

import logging
import threading
import time
from collections import deque
from collections.abc import Generator, Iterator
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass
from itertools import chain, dropwhile
from pathlib import Path

import av
from av.container import InputContainer
from av.stream import Stream

from whenwhere.errors import InputError
from whenwhere.video.container import STREAM_TIMEOUT_SECONDS, open_video
from whenwhere.video.frame import Display, VideoFrame
from whenwhere.video.pace import Pace, gap_limit
from whenwhere.video.packets import DEFAULT_RATE, PICTURE_FORMATS, Packets, seconds
from whenwhere.video.urls import public_name

log = logging.getLogger(__name__)

RETRY_SECONDS = 0.25, 0.5, 1.0, 2.0
SILENT_SECONDS = 3.0
# A camera that keeps dropping out must not flood the log.
QUIET_SECONDS = 60.0
# A larger step between timestamps is the camera's clock being set, unless frames are that slow.
MAX_STEP_SECONDS = 10.0
# An older picture is not analysed if a newer one waits. It is decoded only if that one leans on it.
STALE_SECONDS = 0.25
# When a backlog this long still grows, decoding starts again at the next key frame.
HOPELESS_SECONDS = 2.0
# Of packets that come in a burst only the last counts, since they all bear the same time.
BURST_SECONDS = 0.005
MAX_WAITING = 512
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


class CameraStream:
    """`run` only receives, so no backlog hides in a socket. Another thread takes and decodes.

    A picture's time is its arrival, which no camera's clock can upset.
    """

    def __init__(self, name: str, source: Path | str, certificate: Path | None = None) -> None:
        self._name, self._source, self._certificate = name, source, certificate
        self._pace, self._arrival = Pace(), 0.0
        self._waiting = deque[ReceivedPacket](maxlen=MAX_WAITING)
        self._arrived, self._renew = threading.Event(), threading.Event()
        self._lag, self._quiet_until, self._complained = 0.0, 0.0, False
        self.error: str | None = None
        self.connections = self.dropped = 0

    def run(self, stop: threading.Event) -> None:
        failures = 0
        while not stop.is_set():
            try:
                error = self._connect(stop)
            except (InputError, av.FFmpegError) as fault:
                error = cause(self._source, fault)
            failures = failures + 1 if self.error else 0
            if error and error != self.error and time.monotonic() >= self._quiet_until:
                log.warning("%s: %s", self._name, error)
                self._quiet_until, self._complained = time.monotonic() + QUIET_SECONDS, True
            self.error = error
            stop.wait(RETRY_SECONDS[min(failures, len(RETRY_SECONDS) - 1)] if error else 0)

    @property
    def is_live(self) -> bool:
        """Whether packets are coming."""
        silence = time.monotonic() - self._arrival
        return not self.error and silence < gap_limit(SILENT_SECONDS, self._pace.seconds)

    def reconnect(self) -> None:
        self._renew.set()

    def take(self, timeout: float) -> list[ReceivedPacket]:
        """All that has arrived."""
        self._arrived.wait(timeout)
        self._arrived.clear()
        return [self._waiting.popleft() for _ in range(len(self._waiting))]

    def decode(self, packets: list[ReceivedPacket]) -> Iterator[VideoFrame]:
        """The frames that are worth analysing. The rest are counted as dropped."""
        now, first = time.monotonic(), 0
        for i, packet in enumerate(packets[1:], 1):
            if packet.data.is_keyframe and now - packets[i - 1].arrival > STALE_SECONDS:
                first = i
        # One long backlog is a hiccup, and working it off is quicker than waiting for a key frame.
        before, self._lag = self._lag, now - packets[first].arrival if packets else 0.0
        if self._lag >= before > HOPELESS_SECONDS or len(packets) - first == MAX_WAITING:
            log.warning("%s: this computer cannot decode it fast enough", self._name)
            packets[-1].connection.synced, first, self._lag = False, len(packets), 0.0
        self.dropped += first
        for packet, later in zip(packets[first:], [*packets[first + 1 :], None], strict=False):
            connection = packet.connection
            if packet.data.is_keyframe and not connection.synced:
                connection.decoder.flush_buffers()
                connection.synced = True
            frames = None
            if connection.synced:
                with suppress(av.FFmpegError):
                    frames = connection.decoder.decode(packet.data)
            passed = later is not None and (
                time.monotonic() - packet.arrival > STALE_SECONDS
                or later.arrival - packet.arrival < BURST_SECONDS
            )
            if frames and not (passed or packet.overdue or frames[-1].is_corrupt):
                yield self.image(packet, frames.pop())
            self.dropped += 1 if frames is None else len(frames)

    def image(self, packet: ReceivedPacket, frame: av.VideoFrame) -> VideoFrame:
        connection, name, first = packet.connection, self._name, packet.connection.first
        display = first.display if first else Display.of(frame).widened(connection.aspect)
        # Arrivals jitter. With half a step, the key frame is the one nearest to its due time.
        index, duration = connection.frames, connection.step / 2
        image = VideoFrame(frame, display, name, name, index, packet.arrival, duration)
        image.pace = max(self._pace.seconds, connection.step)
        connection.frames += 1
        if not first or image.size != first.size:
            connection.first = image
            if first:
                self.reconnect()  # Clips need the new size's header.
        return image

    def _connect(self, stop: threading.Event) -> str | None:
        """Receive until the connection ends. Return why, unless that was meant."""
        received, silence = 0, gap_limit(STREAM_TIMEOUT_SECONDS, self._pace.seconds)
        for packet in receive(self._source, self._certificate, silence):
            if self._arrival:
                self._pace.note(packet.arrival - self._arrival)
            self._arrival = packet.arrival
            if not received:
                if self._complained:
                    log.info("%s: connected", self._name)
                self._complained = False
                self._renew.clear()
                self.error, self.connections = None, self.connections + 1
            received += 1
            self.dropped += len(self._waiting) == MAX_WAITING
            self._waiting.append(packet)
            self._arrived.set()
            if stop.is_set() or self._renew.is_set():
                return None
        if received and isinstance(self._source, Path) and self._source.is_file():
            return None
        return "the stream ended or fell silent"
