"""A camera's last seconds of packets, and the recordings that start from them."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from fractions import Fraction
from pathlib import Path

import av

from whenwhere.live.connection import ReceivedPacket

MAX_HELD_BYTES = 64 << 20
# An uncompressed webcam would fill a disk in minutes.
MAX_RECORDED_BYTES = 1 << 30
# Matroska needs no index, so all but the last half second outlives a crash.
_OPTIONS = {"cluster_time_limit": "500", "flush_packets": "1", "allow_raw_vfw": "1"}
_MILLISECOND = Fraction(1, 1000)


class _Recording:
    def __init__(self, path: Path, first: ReceivedPacket, until: float) -> None:
        self._zero, self._until, self._bytes = first.time, until, 0
        self._file = av.open(f"file:{path}", "w", "matroska", container_options=_OPTIONS)
        self._stream = self._file.add_stream_from_template(first.connection.template, opaque=True)
        if first.connection.decoder.name == "rawvideo":  # Only its tag tells its pixel format.
            self._stream.codec_context.codec_tag = first.connection.decoder.codec_tag

    def write(self, packet: ReceivedPacket) -> bool:
        """False once it is full, or cannot be written."""
        self._bytes += packet.data.size
        if packet.arrival > self._until or self._bytes > MAX_RECORDED_BYTES:
            return False
        # Writing changes a packet, which other recordings share. Matroska stores no decoding times.
        copy = av.Packet(packet.data)
        copy.stream, copy.time_base = self._stream, _MILLISECOND
        copy.pts, copy.dts = max(round(1000 * (packet.time - self._zero)), 0), 0
        copy.duration = round(1000 * packet.connection.step)
        copy.is_keyframe = packet.data.is_keyframe
        with suppress(av.FFmpegError, OSError):
            self._file.mux(copy)
            return True
        return False

    def close(self) -> None:
        with suppress(av.FFmpegError, OSError):
            self._file.close()


class PreRollBuffer:
    """It holds whole groups of pictures, back to the last key frame that is `held` seconds old.

    A recording lasts at most `longest` seconds, or until its connection ends, and is then `done`.
    """

    def __init__(self, held: float, longest: float, done: Callable[[Path], object]) -> None:
        self.limit(held, longest)
        self._done = done
        self._groups = deque[list[ReceivedPacket]]()
        self._bytes = 0
        self._recordings: dict[Path, _Recording] = {}

    def limit(self, held: float, longest: float) -> None:
        self._held, self._longest = min(held, longest / 2), longest

    def add(self, packet: ReceivedPacket) -> None:
        groups = self._groups
        if groups and groups[0][0].connection is not packet.connection:
            self.interrupt()
            groups.clear()
            self._bytes = 0
        self.stop(*[path for path, each in self._recordings.items() if not each.write(packet)])
        while self._bytes > MAX_HELD_BYTES or (
            len(groups) > 1 and packet.arrival - groups[1][0].arrival >= self._held
        ):
            self._bytes -= sum(old.data.size for old in groups.popleft())
        if packet.data.is_keyframe:
            groups.append([])
        if groups:
            groups[-1].append(packet)
            self._bytes += packet.data.size

    def since(self, start: float) -> list[ReceivedPacket]:
        """From the last key frame before `start`, or from as early as can be."""
        groups = list(self._groups)
        first = max((i for i, group in enumerate(groups) if group[0].arrival <= start), default=0)
        return [packet for group in groups[first:] for packet in group]

    def record(self, path: Path, start: float) -> None:
        packets = self.since(start)
        with suppress(ValueError):  # Matroska has no place for this codec.
            if packets:
                # However far apart the key frames are, the clip reaches past the alert.
                until = max(packets[0].arrival + self._longest, packets[-1].arrival + 1)
                self._recordings[path] = _Recording(path, packets[0], until)
        if path not in self._recordings:
            self._done(path)
        elif not all(map(self._recordings[path].write, packets)):
            self.stop(path)

    def stop(self, *paths: Path) -> None:
        for path in paths:
            if recording := self._recordings.pop(path, None):
                recording.close()
                self._done(path)

    def interrupt(self) -> None:
        """End all recordings, since no more is coming for now."""
        self.stop(*self._recordings)
