"""A camera's packets as they arrive, from one connection after another."""

import logging
import threading
import time
from collections import deque
from collections.abc import Generator, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import av
from av.container import InputContainer
from av.format import Flags
from av.stream import Stream

from whenwhere.errors import InputError
from whenwhere.video.container import open_video, public_name
from whenwhere.video.packets import Packets, seconds
from whenwhere.video.picture import Display, Picture

log = logging.getLogger(__name__)

RETRY_SECONDS = 0.25, 0.5, 1.0, 2.0
# A larger step between timestamps is the camera's clock being set.
MAX_STEP_SECONDS = 10.0
# Pictures older than the first are decoded, as later ones lean on them, but not analysed. Past the
# second, decoding itself is too slow, and starts again at the next key frame.
STALE_SECONDS, HOPELESS_SECONDS = 0.25, 3.0
# Of packets that come in a burst only the last counts, since they all bear the same time.
BURST_SECONDS = 0.005
MAX_WAITING = 512


class Link:
    """What it takes to decode and to record one connection's packets, even after it has closed."""

    def __init__(self, stream: av.VideoStream, step: float) -> None:
        self.step, self.aspect = step, float(stream.sample_aspect_ratio or 1)
        self.decoder = stream.codec_context
        # Each further thread would hold a frame back.
        self.decoder.thread_count = 1
        self.template = av.open("-", "w", "null").add_stream_from_template(stream, opaque=True)
        self.first: Picture | None = None
        self.frames = 0
        self.synced = False


@dataclass(frozen=True, slots=True)
class Chunk:
    """A packet that came at `arrival` on the monotonic clock, and is shown at the link's `time`."""

    link: Link
    packet: "av.Packet[Stream]"
    arrival: float
    time: float


class _Ticker:
    """Seconds that follow a stream's timestamps, and run on where those are missing or jump."""

    def __init__(self, stream: Stream) -> None:
        self._stream, self._ticks, self._time = stream, 0, 0.0
        self._stamped = False

    def tell(self, ticks: int | None, step: float) -> float:
        if ticks is not None and self._stamped:
            stated = seconds(ticks - self._ticks, self._stream)
            step = stated if abs(stated) <= MAX_STEP_SECONDS else step
        self._ticks, self._stamped = ticks or 0, ticks is not None
        self._time += step
        return self._time


def receive(source: Path | str) -> Generator[Chunk]:
    """One connection, from its first key frame. Whatever is not live is played in real time."""
    with open_video(source, live=True) as (container, stream):
        packets = Packets(container, stream)
        link, paced = Link(stream, packets.step), _is_recorded(source, container)
        stamped = paced or not container.format.flags & Flags.no_timestamps.value
        shown, due, started = _Ticker(stream), _Ticker(stream), False
        began = arrival = time.monotonic()
        for packet in packets:
            started |= packet.is_keyframe
            if started:
                if paced:
                    wait = began + due.tell(packet.dts, link.step) - time.monotonic()
                    began -= min(wait + STALE_SECONDS, 0)
                    time.sleep(max(wait, 0))
                before, arrival = arrival, time.monotonic()
                ticks, step = (packet.pts, link.step) if stamped else (None, arrival - before)
                yield Chunk(link, packet, arrival, shown.tell(ticks, step))


def _is_recorded(source: Path | str, container: InputContainer) -> bool:
    if isinstance(source, Path):
        return source.is_file()
    return bool(container.duration) or container.format.name == "hls"


class Feed:
    """`run` only receives, so no backlog hides in a socket. Another thread takes and decodes.

    A picture's time is its arrival, which no camera's clock can upset.
    """

    def __init__(self, name: str, source: Path | str) -> None:
        self._name, self._source = name, source
        self._waiting = deque[Chunk](maxlen=MAX_WAITING)
        self._arrived, self._renew = threading.Event(), threading.Event()
        self.error: str | None = None
        self.connections = self.dropped = 0

    def run(self, stop: threading.Event) -> None:
        failures = 0
        while not stop.is_set():
            try:
                error = self._connect(stop)
            except (InputError, av.FFmpegError) as fault:
                error = str(fault) if isinstance(fault, InputError) else "an unusable stream"
            failures = failures + 1 if self.error else 0
            if error and error != self.error:
                log.warning("%s: %s", self._name, error)
            self.error = error
            stop.wait(RETRY_SECONDS[min(failures, len(RETRY_SECONDS) - 1)] if error else 0)

    def reconnect(self) -> None:
        self._renew.set()

    def take(self, timeout: float) -> list[Chunk]:
        """All that has arrived."""
        self._arrived.wait(timeout)
        self._arrived.clear()
        return [self._waiting.popleft() for _ in range(len(self._waiting))]

    def pictures(self, chunks: list[Chunk]) -> Iterator[Picture]:
        """Those that are worth analysing. The rest are counted as dropped."""
        now = time.monotonic()
        keys = [i for i, chunk in enumerate(chunks) if chunk.packet.is_keyframe]
        first = max(
            (i for i in keys if i and now - chunks[i - 1].arrival > STALE_SECONDS), default=0
        )
        self.dropped += first
        for chunk, later in zip(chunks[first:], [*chunks[first + 1 :], None], strict=False):
            link = chunk.link
            if now - chunk.arrival > HOPELESS_SECONDS:
                link.synced = False
            elif chunk.packet.is_keyframe and not link.synced:
                link.decoder.flush_buffers()
                link.synced = True
            frames = None
            if link.synced:
                with suppress(av.FFmpegError):
                    frames = link.decoder.decode(chunk.packet)
            passed = later is not None and (
                time.monotonic() - chunk.arrival > STALE_SECONDS
                or later.arrival - chunk.arrival < BURST_SECONDS
            )
            if frames and not passed and not frames[-1].is_corrupt:
                yield self._picture(chunk, frames.pop())
            self.dropped += 1 if frames is None else len(frames)

    def _picture(self, chunk: Chunk, frame: av.VideoFrame) -> Picture:
        link, name = chunk.link, self._name
        display = link.first.display if link.first else Display.of(frame).widened(link.aspect)
        # Arrivals jitter. With half a step, the frame nearest to a key frame's time is taken for it.
        picture = Picture(frame, display, name, name, link.frames, chunk.arrival, link.step / 2)
        link.first, link.frames = link.first or picture, link.frames + 1
        if picture.size != link.first.size:
            link.first = picture
            self.reconnect()  # Clips need the new size's header.
        return picture

    def _connect(self, stop: threading.Event) -> str | None:
        """Receive until the connection ends. Return why, unless that was meant."""
        received = 0
        for chunk in receive(self._source):
            if not received:
                if self.error:
                    log.info("%s: connected", self._name)
                self._renew.clear()
                self.error, self.connections = None, self.connections + 1
            received += 1
            self.dropped += len(self._waiting) == MAX_WAITING
            self._waiting.append(chunk)
            self._arrived.set()
            if stop.is_set() or self._renew.is_set():
                return None
        if received and isinstance(self._source, Path) and self._source.is_file():
            return None
        return f"{public_name(self._source)}: the stream ended or fell silent"
