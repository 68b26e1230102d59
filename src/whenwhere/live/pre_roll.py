"""A camera's last seconds of packets, and the recordings that start from them."""

import math
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from fractions import Fraction
from pathlib import Path

import av

from whenwhere.live.feed import Chunk

MAX_HELD_BYTES = 64 << 20
# An uncompressed webcam would fill a disk in minutes.
MAX_RECORDED_BYTES = 1 << 30
# Matroska needs no index, so all but the last half second outlives a crash.
_OPTIONS = {"cluster_time_limit": "500", "flush_packets": "1", "allow_raw_vfw": "1"}
_MILLISECOND = Fraction(1, 1000)


class _Recording:
    def __init__(self, path: Path, first: Chunk, until: float) -> None:
        self._zero, self._until, self._bytes = first.time, until, 0
        self._file = av.open(f"file:{path}", "w", "matroska", container_options=_OPTIONS)
        self._stream = self._file.add_stream_from_template(first.link.template, opaque=True)
        if first.link.decoder.name == "rawvideo":  # Only its tag tells its pixel format.
            self._stream.codec_context.codec_tag = first.link.decoder.codec_tag

    def write(self, chunk: Chunk) -> bool:
        """False once it is full, or cannot be written."""
        self._bytes += chunk.packet.size
        if chunk.arrival > self._until or self._bytes > MAX_RECORDED_BYTES:
            return False
        # Writing changes a packet, which other recordings share. Matroska stores no decoding times.
        packet = av.Packet(chunk.packet)
        packet.stream, packet.time_base = self._stream, _MILLISECOND
        packet.pts, packet.dts = max(round(1000 * (chunk.time - self._zero)), 0), 0
        packet.duration, packet.is_keyframe = (
            round(1000 * chunk.link.step),
            chunk.packet.is_keyframe,
        )
        with suppress(av.FFmpegError, OSError):
            self._file.mux(packet)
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
        self._held, self._longest, self._done = min(held, longest / 2), longest, done
        self._groups = deque[list[Chunk]]()
        self._bytes = 0
        self._recordings: dict[Path, _Recording] = {}

    def add(self, chunk: Chunk) -> None:
        groups = self._groups
        renewed = bool(groups) and groups[0][0].link is not chunk.link
        if renewed:
            self.interrupt()
        self.stop(*[path for path, each in self._recordings.items() if not each.write(chunk)])
        while groups and (
            renewed
            or self._bytes > MAX_HELD_BYTES
            or chunk.arrival - (groups[1][0].arrival if len(groups) > 1 else math.inf) >= self._held
        ):
            self._bytes -= sum(old.packet.size for old in groups.popleft())
        if chunk.packet.is_keyframe:
            groups.append([])
        if groups:
            groups[-1].append(chunk)
            self._bytes += chunk.packet.size

    def record(self, path: Path, start: float) -> None:
        """Begin at the last key frame before `start`, or as early as can be."""
        groups = list(self._groups)
        first = max((i for i, group in enumerate(groups) if group[0].arrival <= start), default=0)
        chunks = [chunk for group in groups[first:] for chunk in group]
        with suppress(ValueError):  # Matroska has no place for this codec.
            if chunks:
                # However far apart the key frames are, the clip reaches past the alert.
                until = max(chunks[0].arrival + self._longest, chunks[-1].arrival + 1)
                self._recordings[path] = _Recording(path, chunks[0], until)
        if path not in self._recordings:
            self._done(path)
        elif not all(map(self._recordings[path].write, chunks)):
            self.stop(path)

    def stop(self, *paths: Path) -> None:
        for path in paths:
            if recording := self._recordings.pop(path, None):
                recording.close()
                self._done(path)

    def interrupt(self) -> None:
        """End all recordings, since no more is coming for now."""
        self.stop(*self._recordings)
