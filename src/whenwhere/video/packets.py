"""A video's packets, and the signs of loss that show before they are decoded."""

import time
from collections.abc import Generator, Iterator
from fractions import Fraction
from typing import cast

import av
from av.container import InputContainer
from av.format import Flags
from av.stream import Stream

from whenwhere.video.container import DEFAULT_RATE as DEFAULT_RATE
from whenwhere.video.container import assumed_rate
from whenwhere.video.pace import Patience

# How the names of the formats of single pictures end.
PICTURE_FORMATS = "_pipe", "image2"
# In other containers the duration is an estimate, which proves nothing about missing bytes.
_STATES_ITS_LENGTH = ("flv", "matroska", "mov")
# These are read through an index, so bytes between packets were not skipped for being damaged.
_INDEXED = ("avi", "mov")
_CLOCK_RATE = 90_000


class Packets:
    """The packets of one stream. While they are read, it counts what may have cost frames.

    A fault is only a sign: it is damage if time also jumps. A restart is where timestamps begin
    again, as in joined recordings.

    Where the format has no timestamps, a live stream's packets are stamped `by_arrival`, and the
    `step` of a file that states no rate is `assumed`.
    """

    def __init__(self, container: InputContainer, stream: av.VideoStream) -> None:
        self._container, self._stream = container, stream
        self.stamped = not (
            container.format.flags & cast(int, Flags.no_timestamps.value)
            or container.format.name.endswith(PICTURE_FORMATS)
        )
        self.by_arrival = not self.stamped and (container.size or 0) <= 0
        self.assumed = not (self.stamped or self.by_arrival or stream.codec_context.framerate)
        rate = assumed_rate() if self.assumed else float(stream.guessed_rate or DEFAULT_RATE)
        # Where a stream states no frame rate, FFmpeg may take the rate of its clock for it.
        self.step = 1 / (DEFAULT_RATE if rate >= _CLOCK_RATE else rate)
        self.faults = self.restarts = 0
        self.broke_off = False
        self._reached = 0.0

    def __iter__(self) -> Generator["av.Packet[Stream]"]:
        indexed = self._container.format.name.startswith(_INDEXED)
        webcam = self._container.format.name.endswith("v4l2")
        expected_byte, latest = None, None
        try:
            for packet in self._demux():
                start = packet.dts if packet.pts is None else packet.pts
                if start is not None:
                    end = seconds(start + (packet.duration or 0), packet.stream)
                    self._reached = max(self._reached, end)
                if packet.pos is not None and not indexed:
                    # A demuxer passes over what it cannot parse, without a word.
                    self.faults += expected_byte is not None and packet.pos > expected_byte
                    with_headers = packet.pos + packet.size * 9 // 8 + 1024
                    expected_byte = max(expected_byte or 0, with_headers)
                if packet.stream is self._stream and packet.size:
                    self.faults += packet.is_corrupt
                    if packet.dts is not None:
                        self.restarts += latest is not None and packet.dts < latest
                        latest = packet.dts
                    if self.by_arrival:
                        packet.pts = time.monotonic_ns()
                    yield _copy(packet) if webcam else packet
        except (av.FFmpegError, OSError):
            self.broke_off = True

    def _demux(self) -> Iterator["av.Packet[Stream]"]:
        """A stream's patience follows its timestamps, or else its arrivals."""
        patience, latest = self._container.read_timeout, None
        if not isinstance(patience, Patience):
            yield from self._container.demux()
            return
        while True:
            packet = next(self._container.demux())
            # The end is marked by a packet that holds nothing, not even a timestamp.
            if not packet.size and packet.dts is None:
                return
            if packet.stream is self._stream:
                now = self.seconds(packet.dts or 0) if self.stamped else time.monotonic()
                if latest is not None:
                    patience.note(now - latest)
                latest = now
            yield packet

    def seconds(self, ticks: int) -> float:
        return ticks / 1e9 if self.by_arrival else seconds(ticks, self._stream)

    def missing_seconds(self, last_duration: float) -> float:
        """How far short of the stated length all streams ended, or 0 if within reason."""
        container, stated = self._container, 0.0
        if container.format.name == "avi":
            stated = seconds(self._stream.frames, self._stream)
        elif container.format.name.startswith(_STATES_ITS_LENGTH) and container.duration:
            stated = (container.duration + min(container.start_time or 0, 0)) / av.time_base
        missing = stated - self._reached
        return missing if missing > 1.5 * max(last_duration, 1 / DEFAULT_RATE) else 0.0


def _copy(packet: "av.Packet[Stream]") -> "av.Packet[Stream]":
    """A webcam's packets point into the driver's few buffers, which closing it unmaps."""
    copy: av.Packet[Stream] = av.Packet(packet.size)
    copy.update(bytes(packet))
    copy.pts, copy.dts, copy.is_keyframe = packet.pts, packet.dts, packet.is_keyframe
    return copy


def seconds(ticks: int, stream: Stream) -> float:
    base = stream.time_base or Fraction(0)
    return ticks * base.numerator / base.denominator
