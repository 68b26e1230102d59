"""A camera's second, larger stream. Clips are copied from it, and it is seldom decoded."""

import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, fields
from typing import cast

import av
import cv2
import numpy as np

from whenwhere.errors import InputError
from whenwhere.live.connection import ReceivedPacket
from whenwhere.live.pre_roll import PreRollBuffer
from whenwhere.live.stream import CameraStream
from whenwhere.records import Pixels
from whenwhere.video.frame import VideoFrame, scale

# A camera's two streams show the same moment at most this far apart.
SKEW_SECONDS = 0.5
# How long an alert waits for the large stream to catch up.
WAIT_SECONDS = 0.25
# The least correlation of a target in the two pictures.
LEAST_LIKENESS = 0.7
_THUMBNAIL, _PATCH = (160, 90), (16, 16)


class LargeStream:
    """Only the camera's own thread may use it."""

    def __init__(self, stream: CameraStream, pre_roll: PreRollBuffer) -> None:
        self.stream, self.pre_roll = stream, pre_roll
        self._decoder: av.VideoCodecContext | None = None
        self._decoded: ReceivedPacket | None = None
        self._frames: list[tuple[VideoFrame, Pixels]] = []

    def poll(self, timeout: float = 0) -> None:
        packets = self.stream.take(timeout)
        for packet in packets:
            self.pre_roll.add(packet)
        if not packets and self.stream.error:
            self.pre_roll.interrupt()
        recent = time.monotonic() - 4 * SKEW_SECONDS
        self._frames = [each for each in self._frames if each[0].time > recent]
        if not self._frames:  # A decoder keeps the memory of all the frames that it has made.
            self._decoder = self._decoded = None

    def snapshot(self, small: VideoFrame, boxes: Sequence[Sequence[float]]) -> VideoFrame | None:
        """The same moment as `small`, if the large stream has what lies in its `boxes`."""
        deadline, boxes = time.monotonic() + WAIT_SECONDS, boxes or [(0, 0, *small.size)]
        with suppress(InputError):  # Its colours cannot be converted.
            while large := self.nearest(small):
                if all(_likeness(small, large, box) >= LEAST_LIKENESS for box in boxes):
                    return large
                if (left := deadline - time.monotonic()) <= 0:
                    break
                self.poll(left)
        return None

    def nearest(self, small: VideoFrame) -> VideoFrame | None:
        """Of the frames that have come at about its time, the one that looks most like it."""
        self.poll()
        self._decode(small.time - SKEW_SECONDS, small.time + SKEW_SECONDS)
        wanted = small.gray(_THUMBNAIL)
        near = [each for each in self._frames if abs(each[0].time - small.time) <= SKEW_SECONDS]
        return min(near, key=lambda each: cv2.norm(each[1], wanted))[0] if near else None

    def _decode(self, start: float, end: float) -> None:
        """Go on from the last packet decoded, unless a key frame lies between."""
        packets = self.pre_roll.since(start)
        if not packets or packets[-1].arrival < start:
            return
        done = next((i + 1 for i, each in enumerate(packets) if each is self._decoded), 0)
        if not (done and self._decoder):
            original = packets[0].connection.decoder
            self._decoder = cast(av.VideoCodecContext, av.CodecContext.create(original.codec))
            self._decoder.extradata, self._decoder.thread_count = original.extradata, 1
        for packet in (each for each in packets[done:] if each.arrival <= end):
            self._decoded = packet
            with suppress(av.FFmpegError):
                for frame in self._decoder.decode(packet.data):
                    if packet.arrival >= start and not frame.is_corrupt:
                        image = self.stream.image(packet, frame)
                        self._frames.append((image, image.gray(_THUMBNAIL)))


@dataclass(slots=True, kw_only=True)
class PairedFrame(VideoFrame):
    """A small frame whose crops, which a second look takes, have the large stream's pixels."""

    large: LargeStream

    @classmethod
    def pair(cls, small: VideoFrame, large: LargeStream) -> "PairedFrame":
        given = (getattr(small, each.name) for each in fields(VideoFrame) if each.init)
        return cls(*given, large=large)

    def crop(self, left: int, top: int, right: int, bottom: int) -> Pixels:
        return _part(self.large.nearest(self) or self, self, (left, top, right, bottom))


def _part(image: VideoFrame, small: VideoFrame, box: Sequence[float]) -> Pixels:
    """What `image` has where `small` has the box."""
    corners = np.multiply(box, image.size * 2) / (small.size * 2)
    start = np.floor(corners[:2]).clip(0, np.subtract(image.size, 1))
    end = np.ceil(corners[2:]).clip(start + 1, image.size)
    return VideoFrame.crop(image, *map(int, [*start, *end]))


def _likeness(small: VideoFrame, large: VideoFrame, box: Sequence[float]) -> float:
    a, b = (scale(_part(each, small, box), _PATCH).reshape(1, -1) for each in (small, large))
    return float(cv2.matchTemplate(a, b, cv2.TM_CCOEFF_NORMED).item())
