"""The part of each video that a run is asked to analyse."""

import logging
import time
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from itertools import starmap
from pathlib import Path
from typing import Self

from whenwhere.errors import InputError
from whenwhere.rules.wall_clock import Moment, TimeWindow, WallClock
from whenwhere.video.frame import VideoFrame
from whenwhere.video.header import read_header
from whenwhere.video.reader import WHOLE, Spans, probe, read_frames, within
from whenwhere.video.sources import ARRAYS, Source, identify, in_turn

log = logging.getLogger(__name__)

Bounds = tuple[str | Moment, str | Moment]


@dataclass(frozen=True)
class Between:
    """With no `window`, it is the whole of each. `start_time` is as for `find`."""

    window: TimeWindow | None = None
    start_time: str | Moment | None = None

    @classmethod
    def read(cls, bounds: Bounds | None, start_time: str | Moment | None) -> Self:
        WallClock.of("", None, start_time)  # A wrong one is refused before any work.
        return cls(TimeWindow.read(*bounds), start_time) if bounds else cls()

    def __str__(self) -> str:
        """All that decides the spans, as manifests and the gate keep it."""
        if not self.window:
            return ""
        first, last = self.window.first, self.window.last
        if isinstance(first, float):
            return f"{first:.10g} s to {last:.10g} s"
        began = f", from a start at {self.start_time}" if self.start_time else ""
        return f"{first} to {last} {time.tzname[0]}{began}"

    def settings(self) -> dict[str, str]:
        return {"between": str(self)} if self.window else {}

    def spans(self, video: str, source: Path | str) -> Spans:
        """In seconds. Times of day may come more than once in a video, or never."""
        if not self.window:
            return WHOLE
        spans = self.window.spans(None, 0)
        if spans is not None:
            return spans
        if not (isinstance(source, Path) and source.is_file()):
            raise InputError(f'`between` takes only seconds for "{video}", which is no file')
        length = read_header(source).duration or probe(source).duration
        spans = self.window.spans(WallClock.of(video, source, self.start_time), length)
        if spans is None and self.start_time:
            raise InputError(f'{source}: `start_time` "{self.start_time}" does not tell its date')
        if spans is None:
            raise InputError(
                f"{source}: does not say when it was recorded; give `start_time`, or seconds"
            )
        # Seconds since 1970 are exact only to about a microsecond.
        return [(round(max(a, 0), 5), round(b, 5)) for a, b in spans if b > 0 and a < length]

    def frames(self, video: str, source: Path | str) -> Iterator[VideoFrame]:
        yield from read_frames(source, video, self.spans(video, source))

    def frames_of(self, source: Source, rate: float) -> Iterator[VideoFrame]:
        """Of all its videos in turn, or of arrays at `rate` a second."""
        found = identify(source, rate)
        if isinstance(found, dict):
            return in_turn(list(starmap(self.frames, self.select(found).items())))
        return within(found, *self.spans(ARRAYS, ARRAYS)[0])

    def select(self, sources: Mapping[str, Path | str]) -> dict[str, Path | str]:
        """Leave out the videos of other hours. One that cannot tell stays, to be named later."""
        kept = dict(sources)
        for video, source in sources.items():
            with suppress(InputError):
                if not self.spans(video, source):
                    del kept[video]
        if sources and not kept:
            raise InputError(f"`between` {self}: no video was recorded then")
        if len(kept) < len(sources):
            log.info("%s of %s videos were recorded then", f"{len(kept):,}", f"{len(sources):,}")
        return kept


EVERYTHING = Between()
