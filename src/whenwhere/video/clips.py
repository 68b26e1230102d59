"""Cutting a clip that a browser plays out of a video file."""

import math
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import replace
from itertools import chain, dropwhile, takewhile
from pathlib import Path

import av
from av.container import InputContainer

from whenwhere.errors import IncompleteError, InputError
from whenwhere.files import atomic
from whenwhere.video.container import open_video
from whenwhere.video.frame import PLANAR_420, VideoFrame
from whenwhere.video.packets import Packets, seconds
from whenwhere.video.reader import decode, read_frames
from whenwhere.video.writer import write_video

# In other containers timestamps may be missing or start again, so a seek could land anywhere.
_SEEKABLE = ("asf", "avi", "flv", "matroska", "mov")


def cut_clip(source: Path, out: Path, start: float = 0.0, end: float = math.inf) -> float:
    """Write the span as an H.264 MP4 without sound, and return the time at which it really starts.

    What a browser can play is copied, from the key frame at or before `start`.
    """
    with closing(read_frames(source)) as images:
        first = next(images)
        # Timestamps that the MP4 format refuses are mended by encoding again.
        with suppress(av.ArgumentError), open_video(source) as (container, stream):
            if _playable(stream, first) and _seek(container, stream, first, start):
                return _copy(Packets(container, stream), stream, first, out, end)
        with open_video(source) as (container, stream):
            sought = start > 0 and _seek(container, stream, first, start)
            rest = _images(container, stream, first) if sought else chain([first], images)
            span = dropwhile(lambda image: image.time + image.duration <= start + 1e-6, rest)
            began = _encode(takewhile(lambda image: image.time < end, span), out)
    if began is None:
        raise InputError(f"{source}: has no frame from {start:g} s to {end:g} s")
    return began


def _playable(stream: av.VideoStream, first: VideoFrame) -> bool:
    return stream.codec_context.name == "h264" and first.stored.format.name in PLANAR_420


def _seek(
    container: InputContainer, stream: av.VideoStream, first: VideoFrame, time: float
) -> bool:
    """Go to the key frame at or before `time`, if the file's timestamps allow it."""
    name, first_pts, base = container.format.name, first.stored.pts, stream.time_base
    shuffled = name == "avi" and stream.codec_context.has_b_frames
    if first_pts is None or not base or shuffled:
        return False
    if time <= 0:
        return True
    if not name.startswith(_SEEKABLE) or time * av.time_base >= (container.duration or 0):
        return False
    target = first_pts + round(time / base)
    with suppress(av.FFmpegError):
        container.seek(target, stream=stream)
        # A seek goes by the order of decoding, so its key frame may be shown only after `time`.
        key = next(container.demux(stream))
        if key.pts is not None and key.dts is not None and key.pts > target:
            target = key.dts - (key.pts - key.dts) - 1
        container.seek(target, stream=stream)
        return True
    return False


def _copy(
    packets: Packets, stream: av.VideoStream, first: VideoFrame, out: Path, end: float
) -> float:
    first_pts, key, zero = first.stored.pts or 0, None, 0
    with (
        atomic(out) as scratch,
        av.open(f"file:{scratch}", "w", "mp4", options={"movflags": "+faststart"}) as clip,
    ):
        copy = clip.add_stream_from_template(stream)
        if stream.sample_aspect_ratio:
            copy.codec_context.sample_aspect_ratio = stream.sample_aspect_ratio
        for packet in dropwhile(lambda packet: not packet.is_keyframe, packets):
            if packet.pts is None:
                continue
            if key is None:
                key, zero = packet.pts, max(packet.pts, first_pts)
            elif packet.dts is not None and seconds(packet.dts - first_pts, stream) >= end:
                break
            # Frames shown before the first key frame lean on one that was left out.
            if packet.pts >= key:
                packet.pts -= zero
                packet.dts = None if packet.dts is None else packet.dts - zero
                packet.stream = copy
                clip.mux(packet)
        if key is None:
            raise av.ArgumentError(0, "no key frame")
    return seconds(zero - first_pts, stream)


def _images(
    container: InputContainer, stream: av.VideoStream, first: VideoFrame
) -> Iterator[VideoFrame]:
    packets = Packets(container, stream)
    for frame in decode(packets, stream):
        if frame is not None and frame.pts is not None:
            time = seconds(frame.pts - (first.stored.pts or 0), stream)
            duration = seconds(frame.duration or 0, stream) or packets.step
            yield replace(first, stored=frame, time=time, duration=duration)


def _encode(images: Iterator[VideoFrame], out: Path) -> float | None:
    first = None
    with suppress(IncompleteError):
        first = next(images, None)
    if first is None:
        return None
    with write_video(out, first.size) as write, suppress(IncompleteError):
        for image in chain([first], images):
            write(image, image.time - first.time, image.duration)
    return first.time
