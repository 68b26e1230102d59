"""Knowing a recording again after it has been moved, or has grown."""

import hashlib
from contextlib import suppress
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from whenwhere.errors import InputError
from whenwhere.files import digest, is_image, stamp

# Enough to tell two recordings apart, and soon read even from a long one.
OPENING_BYTES = 4_000_000


class Fingerprint(NamedTuple):
    """The `digest` of a video's first `packets`, or if there are none, of a file's `size` bytes.

    Packets stay as they are when a recorder finishes a file and rewrites its header and index.
    """

    stamp: str
    size: int | None
    packets: int
    digest: str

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
                # A longer recording is never much smaller, whatever its container.
                is_shorter = file.stat().st_size < (self.size or 0) / 2
                return opening == (self.packets, self.digest) and not is_shorter
            return digest(file, self.size) == self.digest
        return False

    def lives_on_in(self, file: Path) -> bool:
        """Whether no other has taken its place. A file that cannot be read is no other."""
        return self.is_of(file) or Fingerprint.of(file) is None


@lru_cache(64)
def _fingerprint(file: Path, stamp: str) -> Fingerprint:
    size = file.stat().st_size
    packets, opening = (0, "") if is_image(file) or file.suffix == ".npy" else _opening(file)
    return Fingerprint(stamp, size, packets, opening if packets else digest(file, size))


def _opening(file: Path, most: int | None = None) -> tuple[int, str]:
    """The number and the digest of the first packets, never with the last, which may be cut."""
    # Commands that read only labels pass the gate too, and need no decoder.
    import av

    from whenwhere.video.container import open_video

    total, count, size = hashlib.sha256(), 0, 0
    with open_video(file) as (container, stream), suppress(av.FFmpegError):
        packets = (bytes(packet) for packet in container.demux(stream) if packet.size)
        for packet, _ in pairwise(packets):
            total.update(packet)
            count, size = count + 1, size + len(packet)
            if count == most or size > OPENING_BYTES:
                break
    return count, total.hexdigest()
