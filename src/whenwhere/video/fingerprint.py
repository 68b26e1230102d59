"""Knowing a recording again after it has been moved, or has grown."""

import hashlib
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from itertools import islice, pairwise
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from whenwhere.errors import InputError
from whenwhere.files import digest, is_image, short_hash, stamp

if TYPE_CHECKING:
    import av
    from av.container import InputContainer

# Enough to tell two recordings apart, and soon read even from a long one.
OPENING_BYTES, PLACES = 4_000_000, 8
_END_MICROSECONDS = 10_000_000


class Fingerprint(NamedTuple):
    """The `digest` of a video's first `packets`, or if there are none, of a file's `size` bytes.

    Packets stay as they are when a recorder finishes a file and rewrites its header and index.
    Videos may open alike, so the `marks` are digests of packets from all over it, up to its end.
    """

    stamp: str
    size: int | None
    packets: int
    digest: str
    marks: tuple[str, ...] = ()

    @staticmethod
    def of(file: Path) -> "Fingerprint | None":
        """None for what cannot be read, such as an MP4 that is still being recorded."""
        with suppress(OSError, InputError):
            if file.is_file() and file.stat().st_size:
                return _fingerprint(file.resolve(), stamp(file))
        return None

    def is_of(self, file: Path) -> bool:
        """Whether `file` holds the same, with or without more after it."""
        with suppress(OSError, InputError):
            if not file.is_file():
                return False
            if stamp(file) == self.stamp:
                return True
            if self.packets:
                opening = _opening(file, self.packets)
                return opening == (self.packets, self.digest) and _holds(file, self.marks)
            return digest(file, self.size) == self.digest
        return False


def short_fingerprint(file: Path) -> str:
    """Of its opening and its end, which stay when only its tags change. Empty if it is unread."""
    found = Fingerprint.of(file)
    return short_hash(found.digest, found.marks[-1:])[:16] if found else ""


@lru_cache(64)
def _fingerprint(file: Path, stamp: str) -> Fingerprint:
    size = file.stat().st_size
    packets, opening = (0, "") if is_image(file) or file.suffix == ".npy" else _opening(file)
    if not packets:
        return Fingerprint(stamp, size, 0, digest(file, size))
    return Fingerprint(stamp, size, packets, opening, _marks(file) if size > OPENING_BYTES else ())


def _opening(file: Path, most: int | None = None) -> tuple[int, str]:
    """The number and the digest of the first packets."""
    total, count, size = hashlib.sha256(), 0, 0
    with _opened(file) as (container, stream):
        for packet in _whole_packets(container, stream):
            total.update(bytes(packet))
            count, size = count + 1, size + packet.size
            if count == most or size > OPENING_BYTES:
                break
    return count, total.hexdigest()


def _marks(file: Path) -> tuple[str, ...]:
    """The key frames at evenly spaced times, and the end. With no stated length, all is read."""
    marks: list[str] = []
    with _opened(file) as (container, stream):
        start, length = container.start_time or 0, container.duration or 0
        for place in range(1, PLACES) if length else ():
            container.seek(start + length * place // PLACES)
            keys = (each for each in _whole_packets(container, stream) if each.is_keyframe)
            marks += map(_mark, islice(keys, 1))
        if length:
            container.seek(start + length - min(length, _END_MICROSECONDS))
        marks += map(_mark, deque(_whole_packets(container, stream), 1))
    return tuple(marks)


def _holds(file: Path, marks: tuple[str, ...]) -> bool:
    """A copy has its marks in the same places. In a longer file they have to be looked for."""
    if not marks or _marks(file) == marks:
        return True
    missing = set(marks)
    with _opened(file) as (container, stream):
        for packet in _whole_packets(container, stream):
            missing.discard(_mark(packet))
            if not missing:
                return True
    return False


def _mark(packet: "av.Packet[av.VideoStream]") -> str:
    return hashlib.sha256(bytes(packet)).hexdigest()[:16]


def _whole_packets(
    container: "InputContainer", stream: "av.VideoStream"
) -> Iterator["av.Packet[av.VideoStream]"]:
    """The last may be cut short."""
    return (packet for packet, _ in pairwise(p for p in container.demux(stream) if p.size))


@contextmanager
def _opened(file: Path) -> Iterator[tuple["InputContainer", "av.VideoStream"]]:
    """Damage ends the block."""
    # Commands that read only labels pass the gate too, and need no decoder.
    import av

    from whenwhere.video.container import open_video

    with open_video(file) as opened, suppress(av.FFmpegError):
        yield opened
