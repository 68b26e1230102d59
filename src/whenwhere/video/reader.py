"""Decoding one file or stream into pictures, with their true times and any damage."""

import heapq
import os
from collections.abc import Generator, Iterator
from contextlib import closing
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import dropwhile
from pathlib import Path

import av
from av.container import InputContainer

from whenwhere.errors import IncompleteError, InputError
from whenwhere.video.container import open_video, public_name
from whenwhere.video.picture import Display, Picture

DEFAULT_RATE = 25
# In other containers the duration is an estimate, which proves nothing about missing bytes.
_STATES_ITS_LENGTH = ("avi", "flv", "matroska", "mov")


@dataclass(frozen=True, slots=True)
class VideoInfo:
    """The first frame's size as shown, and the length that the packets add up to."""

    width: int
    height: int
    frames: int
    rate: float
    duration: float


def probe(path: Path) -> VideoInfo:
    """Measure a file, decoding only its start."""
    with closing(read_pictures(path)) as pictures:
        width, height = next(pictures).size
    with open_video(path) as (container, stream):
        packets = (p for p in _packets(container, _Damage()) if p.stream is stream)
        stamps = [
            p.pts for p in dropwhile(lambda p: not p.is_keyframe, packets) if not p.is_discard
        ]
        starts = [_seconds(stamp, stream) for stamp in stamps if stamp is not None]
        frames, step = max(len(stamps), 1), _nominal_step(stream)
    duration = max(starts) - min(starts) + step if len(starts) == frames else frames * step
    return VideoInfo(width, height, frames, frames / duration, duration)


def read_pictures(source: Path | str, video: str | None = None) -> Generator[Picture]:
    """Every frame that a player shows. Damage is raised after the last of them."""
    name, damage = public_name(source), _Damage()
    previous: Picture | None = None
    with open_video(source) as (container, stream):
        clock = _Clock(stream)
        for frame, lost in _frames(container, stream, damage):
            time = clock.tell(frame)
            if previous is None:
                aspect = float(stream.sample_aspect_ratio or 1)
                display = Display.of(frame, aspect if 0.1 <= aspect <= 10 else 1)
                index = 0
            else:
                # Lost frames keep their numbers, so that labels after a gap stay in place.
                index = previous.index + 1 + lost
                previous.duration = time - previous.time
                previous.incomplete |= lost > 0
                yield damage.note(previous)
            previous = Picture(
                frame, display, name, video or Path(name).stem, index, time, clock.step
            )
            previous.incomplete = frame.is_corrupt
        if previous is None:
            raise InputError(f"{name}: holds no frame that can be decoded")
        missing = _stated_seconds(container, stream) - damage.reached
        if missing > 1.5 * max(clock.step, 1 / DEFAULT_RATE):
            damage.missing_seconds = missing
    previous.incomplete |= bool(damage.missing_seconds or (damage.errors and not damage.times))
    yield damage.note(previous)
    if damage.times:
        raise IncompleteError(f"{name}: {damage}")


@dataclass(slots=True)
class _Damage:
    """What went wrong while reading, and how far in seconds the packets of any stream reached."""

    errors: int = 0
    reached: float = 0.0
    missing_seconds: float = 0.0
    times: list[float] = field(default_factory=list)

    def note(self, picture: Picture) -> Picture:
        if picture.incomplete:
            self.times[1:] = [picture.time]
        return picture

    def __str__(self) -> str:
        first, last = self.times[0], self.times[-1]
        span = f"at {first:.2f} s" if first == last else f"between {first:.2f} s and {last:.2f} s"
        short = f", and ends {self.missing_seconds:.2f} s early" if self.missing_seconds else ""
        return f"damaged {span}{short}; all that could be read was kept"


class _Clock:
    """Seconds from the first frame. It runs on where timestamps are missing or start again."""

    def __init__(self, stream: av.VideoStream) -> None:
        self._stream = stream
        # AVI stores no presentation times, and FFmpeg's guesses come out shuffled by B-frames.
        self._use_dts = stream.container.format.name == "avi"
        self._origin: float | None = None
        self._time: float | None = None
        self.step = _nominal_step(stream)

    def tell(self, frame: av.VideoFrame) -> float:
        time = 0.0 if self._time is None else self._time + self.step
        ticks = frame.dts if self._use_dts else frame.pts
        if ticks is not None:
            stamp = _seconds(ticks, self._stream)
            if self._origin is None or stamp - self._origin < time - self.step - 0.5:
                self._origin = stamp - time
            time = max(stamp - self._origin, self._time or 0.0)
        self._time = time
        self.step = _seconds(frame.duration or 0, self._stream) or self.step
        return time


def _frames(
    container: InputContainer, stream: av.VideoStream, damage: _Damage
) -> Iterator[tuple[av.VideoFrame, int]]:
    """Each decoded frame, with the number of frames that errors took just before it."""
    stream.thread_type = "AUTO"
    stream.thread_count = min(os.cpu_count() or 1, 8)
    awaited: list[int] = []
    for packet in _then_flush(p for p in _packets(container, damage) if p.stream is stream):
        if packet is not None and packet.pts is not None and not packet.is_discard:
            heapq.heappush(awaited, packet.pts)
        try:
            frames = stream.decode(packet)
        except av.FFmpegError:
            damage.errors += 1
            continue
        for frame in frames:
            passed = 0
            while awaited and (frame.pts is None or awaited[0] <= frame.pts):
                passed += 1
                heapq.heappop(awaited)
            # In a sound file, fields and hidden reference pictures also give no frame of their own.
            yield frame, max(passed - 1, 0) if damage.errors else 0


def _then_flush(
    packets: Iterator["av.Packet[av.stream.Stream]"],
) -> Iterator["av.Packet[av.stream.Stream] | None"]:
    yield from packets
    yield None


def _packets(container: InputContainer, damage: _Damage) -> Iterator["av.Packet[av.stream.Stream]"]:
    try:
        for packet in container.demux():
            start = packet.dts if packet.pts is None else packet.pts
            if start is not None:
                end = _seconds(start + (packet.duration or 0), packet.stream)
                damage.reached = max(damage.reached, end)
            if packet.size:
                yield packet
    except (av.FFmpegError, OSError):
        damage.errors += 1


def _stated_seconds(container: InputContainer, stream: av.VideoStream) -> float:
    if container.format.name == "avi":
        return _seconds(stream.frames, stream)
    if container.format.name.startswith(_STATES_ITS_LENGTH) and container.duration:
        return (container.duration + min(container.start_time or 0, 0)) / av.time_base
    return 0.0


def _nominal_step(stream: av.VideoStream) -> float:
    return 1 / float(stream.guessed_rate or DEFAULT_RATE)


def _seconds(ticks: int, stream: av.stream.Stream) -> float:
    base = stream.time_base or Fraction(0)
    return ticks * base.numerator / base.denominator
