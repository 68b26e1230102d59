"""A camera's packets as they arrive, from one connection after another."""

import logging
import threading
import time
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import av

from whenwhere.errors import InputError
from whenwhere.live.connection import STALE_SECONDS, ReceivedPacket, cause, receive
from whenwhere.video.container import STREAM_TIMEOUT_SECONDS
from whenwhere.video.frame import Display, VideoFrame
from whenwhere.video.pace import Pace, gap_limit

log = logging.getLogger(__name__)

RETRY_SECONDS = 0.25, 0.5, 1.0, 2.0
SILENT_SECONDS = 3.0
# A camera that keeps dropping out must not flood the log.
QUIET_SECONDS = 60.0
# When a backlog this long still grows, decoding starts again at the next key frame.
HOPELESS_SECONDS = 2.0
# Of packets that come in a burst only the last counts, since they all bear the same time.
BURST_SECONDS = 0.005
MAX_WAITING = 512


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
