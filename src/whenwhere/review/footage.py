"""The videos under review: their frames' times, pictures of them, and their place in the folder."""

import math
import os
import threading
from collections.abc import Generator
from contextlib import closing, suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Annotated

import av
import cv2
import numpy as np
from pydantic import Field, PositiveInt

from whenwhere.errors import IncompleteError, InputError
from whenwhere.files import atomic, is_image, short_hash, stamp
from whenwhere.records import Floats
from whenwhere.review.marks import Mark, Seconds
from whenwhere.video.clips import cut_clip
from whenwhere.video.container import open_video
from whenwhere.video.fingerprint import Fingerprint
from whenwhere.video.frame import Size, VideoFrame, scale
from whenwhere.video.header import read_header
from whenwhere.video.packets import Packets
from whenwhere.video.reader import decode, probe, read_frames

# Times are rounded on their way through results and browsers, by less than this.
SLACK_SECONDS = 1e-3
# A seek goes by the order of decoding, so its key frame may be shown this much later.
REORDERED_SECONDS = 0.5
PICTURE_SIZE = 240, 180
LEAST_SHOWN = 48


@dataclass(frozen=True)
class Video:
    """All that the labels need to know of a video, so that they stand without it.

    `file` is its place in the folder. `times` are those at which its frames start, and its end.
    """

    name: str
    file: Annotated[str, Field(pattern=r"^(videos|images)/[^/\\\x00]{1,200}$")]
    fingerprint: Fingerprint
    size: tuple[PositiveInt, PositiveInt]
    times: Annotated[list[Seconds], Field(min_length=2)]

    @cached_property
    def edges(self) -> Floats:
        return np.array(self.times)

    def frame_at(self, time: float) -> int:
        return max(int(self.edges[:-1].searchsorted(time + SLACK_SECONDS, "right")) - 1, 0)

    def frames_in(self, start: float, end: float) -> slice:
        """Those that are shown in a span, and at least one."""
        first = self.frame_at(start)
        return slice(first, max(self.frame_at(end - 2 * SLACK_SECONDS), first) + 1)


@dataclass(eq=False)
class Footage:
    """A video at `source`, which is measured only once it is opened."""

    name: str
    source: Path
    measured: Video | None = None
    _converting: threading.Lock = field(default_factory=threading.Lock)

    @property
    def video(self) -> Video:
        if not self.measured:
            info, folder = probe(self.source), "images" if is_image(self.source) else "videos"
            if not (fingerprint := Fingerprint.of(self.source)):
                raise InputError(f"{self.source}: cannot be read")
            file = f"{folder}/{self.name}{self.source.suffix}"
            times = frame_times(self.source).round(6).tolist()
            self.measured = Video(self.name, file, fingerprint, (info.width, info.height), times)
        return self.measured

    def playable(self, copies: Path) -> Path:
        """The source, or else a copy among the `copies` that a browser plays."""
        if _is_playable(self.source):
            return self.source
        copy = copies / f"{short_hash(self.name, stamp(self.source))}.mp4"
        with self._converting:
            if not copy.exists():
                cut_clip(self.source, copy)
        return copy

    def link(self, folder: Path) -> None:
        """Give the data set its footage, which takes no room there."""
        if (place := folder / self.video.file).exists():
            return
        place.unlink(missing_ok=True)  # A link to where it once was.
        with atomic(place) as scratch:
            try:
                os.link(self.source.resolve(), scratch)
            except OSError:
                scratch.symlink_to(self.source.resolve())

    def images(self, start: float) -> Generator[VideoFrame]:
        """The frames from `start` on, after any that had to be decoded on the way there."""
        if not _is_playable(self.source):
            spans = [(start - SLACK_SECONDS, math.inf)]
            with suppress(IncompleteError):
                yield from read_frames(self.source, spans=spans)
            return
        # `read_frames` would count all packets up to there, which takes too long for a page.
        with closing(read_frames(self.source)) as images, open_video(self.source) as opened:
            first, (container, stream) = next(images), opened
            packets = Packets(container, stream)
            container.seek(round(max(start - REORDERED_SECONDS, 0) * av.time_base))
            for frame in filter(None, decode(packets, stream)):
                time = packets.seconds(frame.pts or 0)
                yield replace(first, stored=frame, time=time, index=self.video.frame_at(time))

    def picture(self, mark: Mark) -> bytes:
        """A JPEG of a track's box in its surroundings, or of an activity's whole frame.

        A key frame is far quicker to decode, so one well within the mark stands for its moment.
        """
        margin = (mark.end - mark.start) / 5
        with closing(self.images(mark.moment)) as images:
            for image in images:
                inside = mark.start + margin <= image.time < mark.end - margin
                boxed = not mark.is_track or image.index in mark.frames
                if (inside and boxed) or image.time + SLACK_SECONDS >= mark.moment:
                    break
            else:
                raise InputError(f"{self.source}: has no frame at {mark.moment:g} s")
        if mark.is_track:
            rgb = _close_up(image, mark.boxes[abs(mark.frames - image.index).argmin()])
        else:
            rgb = image.rgb(_fitted(image.size))
        return cv2.imencode(".jpg", rgb[..., ::-1])[1].tobytes()


def frame_times(source: Path) -> Floats:
    """When each frame starts, and the last ends.

    Only what a browser cannot play, or is damaged, is decoded for it.
    """
    if _is_playable(source):
        with open_video(source) as (container, stream):
            packets = Packets(container, stream)
            stamps = [each.pts for each in packets if each.pts is not None and not each.is_discard]
            times = np.unique([packets.seconds(each) for each in stamps])
        if len(times) == len(stamps) > 0 and times[0] == 0 and not packets.faults:
            return np.append(times, times[-1] + packets.step)
    starts, end = {}, 0.0
    with suppress(IncompleteError):
        for image in read_frames(source):
            starts[image.index], end = image.time, image.time + image.duration
    return np.append(np.interp(range(max(starts) + 1), list(starts), list(starts.values())), end)


def _is_playable(source: Path) -> bool:
    return not is_image(source) and read_header(source).playable


def _fitted(size: Size) -> Size:
    width, height = np.multiply(size, np.divide(PICTURE_SIZE, size).min()).round().clip(1)
    return int(width), int(height)


def _close_up(image: VideoFrame, box: Floats) -> np.ndarray:
    height = max(1.5 * (box[3] - box[1]), 1.2 * (box[2] - box[0]), LEAST_SHOWN)
    extent = np.minimum([height * PICTURE_SIZE[0] / PICTURE_SIZE[1], height], image.size)
    corner = np.clip((box[:2] + box[2:] - extent) / 2, 0, image.size - extent).astype(int)
    part = image.crop(*corner.tolist(), *(corner + extent).astype(int).tolist())
    rgb = scale(np.ascontiguousarray(part), _fitted((part.shape[1], part.shape[0]))).copy()
    outline = ((box.reshape(2, 2) - corner) * len(rgb) / len(part)).round().astype(int).tolist()
    for colour, thickness in ((0, 0, 0), 4), ((255, 255, 255), 2):
        cv2.rectangle(rgb, outline[0], outline[1], colour, thickness)
    return rgb
