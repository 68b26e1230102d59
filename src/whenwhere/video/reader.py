"""Decoding one file or stream into frames, with their true times and any damage."""

import logging
import math
import os
from bisect import bisect_left
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import closing
from functools import lru_cache
from itertools import chain, dropwhile, islice
from pathlib import Path

import av
from av.stream import Disposition, Stream

from whenwhere.errors import IncompleteError, InputError
from whenwhere.files import is_image
from whenwhere.records import VideoInfo
from whenwhere.video.container import MAX_PIXELS, open_video
from whenwhere.video.frame import Display, VideoFrame
from whenwhere.video.pace import Pace
from whenwhere.video.packets import DEFAULT_RATE, Packets, seconds
from whenwhere.video.photo import photo_size, read_photo
from whenwhere.video.urls import public_name

log = logging.getLogger(__name__)

# A fault shows among the decoded frames only after the decoder's delay, which is less than this.
_SUSPECT_FRAMES = 32
# FFmpeg's numbers for a field order that is unknown or progressive. A field may be a packet.
_WHOLE_FRAMES = (0, 1)
_SMALL_PIXELS = 1280 * 720

# Half-open, in seconds, and in order.
Spans = Sequence[tuple[float, float]]
WHOLE: Spans = ((0, math.inf),)


def probe(path: Path) -> VideoInfo:
    """Measure a file, decoding only its start."""
    if is_image(path):
        return VideoInfo(*photo_size(path), 1, DEFAULT_RATE, 1 / DEFAULT_RATE)
    with closing(read_frames(path)) as images:
        width, height = next(images).size
    with open_video(path) as (container, stream):
        packets = Packets(container, stream)
        decodable = dropwhile(lambda packet: not packet.is_keyframe, packets)
        stamps = [packet.pts for packet in decodable if not packet.is_discard]
        starts = [seconds(stamp, stream) for stamp in stamps if stamp is not None]
        frames, step = max(len(stamps), 1), packets.step
        missing = packets.missing_seconds(step)
    duration = max(starts) - min(starts) + step if len(starts) == frames else frames * step
    if missing or packets.faults:
        duration += missing
        frames = max(frames, round(duration / step))
    return VideoInfo(width, height, frames, frames / duration, duration)


def read_frames(
    source: Path | str, video: str | None = None, spans: Spans = WHOLE
) -> Generator[VideoFrame]:
    """Every frame that a player shows in the `spans`. Damage is raised after the last of them."""
    name = public_name(source)
    video = video or Path(name).stem
    first = last = image = None
    for start, end in spans:
        with closing(_read_video(source, name, video, start)) as images:
            for image in within(images, start, end):
                if image.incomplete:
                    first, last = first or image, image
                yield image
    if image is None:
        raise InputError(f"{name}: has no frame from {start:g} s to {end:g} s")
    if first and last:
        span = f"from {first.time:.2f} s to" if first is not last else "at"
        off = ", where it breaks off" if image.incomplete else ""
        raise IncompleteError(
            f"{name}: damaged {span} {last.time:.2f} s{off}; all that could be read was kept"
        )


def within(images: Iterable[VideoFrame], start: float, end: float) -> Iterator[VideoFrame]:
    """By their times as results print them."""
    for image in images:
        if round(image.time, 6) >= end:
            return
        if round(image.time, 6) >= start:
            yield image


def _skippable(path: Path, start: float) -> tuple[int, list[int]]:
    """How many packets need no decoding before `start`, and the timestamps of all frames so far.

    No container's index gives a frame's number, so packets are counted. That holds only up to the
    first sign that they and frames may not agree.
    """
    with closing(read_frames(path)) as images:
        zero = next(images).stored.pts
    keys, stamps = [0, 0], set[int]()
    with open_video(path) as (container, stream):
        packets, codec = Packets(container, stream), stream.codec_context
        shuffled = container.format.name == "avi" and codec.has_b_frames
        if zero is None or shuffled or not packets.stamped:
            return 0, []
        for number, packet in enumerate(packets if codec.field_order in _WHOLE_FRAMES else ()):
            if packet.pts is None or packets.faults or packets.restarts:
                break
            if packet.is_keyframe:
                if packets.seconds(packet.pts - zero) > start:
                    break
                keys.append(number)
            stamps.add(max(packet.pts, zero))
    # The last key frame but one, since a picture may take until the next to be whole.
    return keys[-2], sorted(stamps)


def _read_video(source: Path | str, name: str, video: str, start: float) -> Generator[VideoFrame]:
    """Each frame waits for the next, which tells its duration and whether frames are missing.

    Some of those before `start` may be left out.
    """
    if isinstance(source, Path) and is_image(source):
        yield read_photo(source, video)
        return
    is_file = isinstance(source, Path) and source.is_file()
    skipped, stamps = _skippable(Path(source), start) if start > 0 and is_file else (0, [])
    previous: VideoFrame | None = None
    with open_video(source) as (container, stream):
        packets = Packets(container, stream)
        times, codec, pace = _Timestamps(stream, packets), stream.codec_context, Pace()
        times.offset = packets.seconds(stamps[0]) if skipped else None
        first_aspect, faults, suspect, failed = codec.sample_aspect_ratio, 0, 0, False
        for frame in decode(islice(packets, skipped, None), stream):
            if frame is None or frame.is_corrupt or packets.faults > faults:
                faults, suspect = packets.faults, _SUSPECT_FRAMES
            if frame is None:
                failed = True
                continue
            time, suspect = times.time_of(frame), max(suspect - 1, 0)
            if previous is None or frame.key_frame:
                # The container's word on pixel aspect stands until the stream itself changes it.
                changed = codec.sample_aspect_ratio != first_aspect
                aspect = float((codec if changed else stream).sample_aspect_ratio or 1)
                display = previous.display if previous else Display.of(frame)
                display = display.widened(aspect)
            index = bisect_left(stamps, frame.pts or 0) if skipped else 0
            if previous is not None:
                if suspect and time <= previous.time:
                    continue  # A damaged decoder lets out stale frames.
                previous.duration = time - previous.time
                pace.note(previous.duration)
                previous.pace = pace.seconds
                # Lost frames keep their numbers, so that labels after a gap stay in place.
                lost = max(round(previous.duration / packets.step) - 1, 0) if suspect else 0
                index = previous.index + 1 + lost
                previous.incomplete |= lost > 0
                if previous.index == 0:
                    _tell_choices(name, stream, packets)
                yield previous
                failed &= not previous.incomplete
            # A failure that has left no gap is still reported, as near to its place as is known.
            damaged = frame.is_corrupt or (failed and (previous is None or not suspect))
            previous = VideoFrame(frame, display, name, video, index, time, times.step, damaged)
        if previous is None:
            # FFmpeg forgets the size of some frames that are too large.
            or_size = "" if stream.width else f", or none within {MAX_PIXELS:,} pixels"
            raise InputError(f"{name}: holds no frame that can be decoded{or_size}")
        short = packets.broke_off or packets.missing_seconds(times.step) > 0
    previous.incomplete |= short or failed
    previous.pace = pace.seconds
    yield previous


def _tell_choices(name: str, stream: av.VideoStream, packets: Packets) -> None:
    if packets.assumed:
        rate = f"{1 / packets.step:g} frames a second"
        _warn_once(f"{name}: states no frame rate; taken as {rate}, which WHENWHERE_RATE sets")
    covers = Disposition.attached_pic | Disposition.timed_thumbnails
    videos = [each for each in stream.container.streams.video if not each.disposition & covers]
    if len(videos) > 1:
        which = f"number {videos.index(stream) + 1} ({stream.width}x{stream.height})"
        _warn_once(f"{name}: holds {len(videos)} video streams; only {which} is read")


@lru_cache
def _warn_once(message: str) -> None:
    log.warning("%s", message)


def decode(
    packets: Iterable["av.Packet[Stream]"], stream: av.VideoStream
) -> Iterator[av.VideoFrame | None]:
    """Frames, and None for each packet that fails."""
    stream.thread_type = "AUTO"
    # Small frames decode sooner than anything is done with them, so that work gets a core.
    spared = stream.width * stream.height <= _SMALL_PIXELS
    stream.thread_count = min(max((os.cpu_count() or 1) - spared, 1), 8)
    for packet in chain(packets, [None]):
        try:
            yield from stream.decode(packet)
        except av.FFmpegError:
            yield None


class _Timestamps:
    """Seconds from the first frame. It runs on where timestamps are missing or start again."""

    def __init__(self, stream: av.VideoStream, packets: Packets) -> None:
        self._stream, self._packets = stream, packets
        # AVI stores no presentation times, and FFmpeg's guesses come out shuffled by B-frames.
        self._use_dts = stream.container.format.name == "avi"
        self.offset: float | None = None
        self._time: float | None = None
        self._restarts = 0
        self.step = packets.step

    def time_of(self, frame: av.VideoFrame) -> float:
        latest = self._time or 0.0
        time = 0.0 if self._time is None else latest + self.step
        ticks = frame.dts if self._use_dts else frame.pts
        if ticks is not None and not self._packets.assumed:
            stamp = self._packets.seconds(ticks)
            restarted = self._packets.restarts > self._restarts
            if self.offset is None or (restarted and stamp - self.offset < latest):
                self.offset, self._restarts = stamp - time, self._packets.restarts
            time = max(stamp - self.offset, latest)
        self._time = time
        if self._packets.by_arrival:
            self.step = time - latest or self.step
        elif not self._packets.assumed:
            self.step = seconds(frame.duration or 0, self._stream) or self.step
        return time
