"""Whatever a user gives as a source, as one stream of frames."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence, Sized
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path
from typing import cast

import numpy as np

from whenwhere.arguments import Location, Locations
from whenwhere.errors import InputError, read_each
from whenwhere.files import IMAGE_SUFFIXES, VIDEO_SUFFIXES, find_named
from whenwhere.records import Pixels
from whenwhere.video.frame import VideoFrame
from whenwhere.video.packets import DEFAULT_RATE
from whenwhere.video.reader import read_frames
from whenwhere.video.urls import STREAM_SCHEMES, is_url, public_name, read_url

Source = Location | Iterable[Location] | Pixels | Iterable[Pixels]
# The `video` name of frames that are given as arrays.
ARRAYS = "frames"


def read_source(source: Source, rate: float = DEFAULT_RATE) -> Iterator[VideoFrame]:
    """Frames of a location, a list of locations, an RGB array, or arrays at `rate` a second."""
    return in_turn(list(read_videos(source, rate).values()))


def in_turn(videos: Sequence[Iterator[VideoFrame]]) -> Iterator[VideoFrame]:
    return videos[0] if len(videos) == 1 else read_each(videos)


def read_videos(source: Source, rate: float = DEFAULT_RATE) -> dict[str, Iterator[VideoFrame]]:
    """The same, by `video` name. Nothing is decoded until it is asked for."""
    found = identify(source, rate)
    if isinstance(found, dict):
        return {video: read_frames(location, video) for video, location in found.items()}
    return {ARRAYS: found}


def identify(source: Source, rate: float) -> dict[str, Path | str] | Iterator[VideoFrame]:
    """Its files and streams by `video` name, or else the frames of its arrays."""
    if hasattr(source, "__array_interface__") and np.ndim(cast(Pixels, source)) < 4:
        source = [cast(Pixels, source)]
    items = iter([source] if isinstance(source, str | os.PathLike) else source)
    first = list(islice(items, 1))
    if first and isinstance(first[0], str | os.PathLike):
        return name_sources(cast(Iterable[Location], chain(first, items)))
    still = isinstance(source, Sized) and len(source) == 1
    return read_arrays(chain(first, items), rate, still=still)


def name_sources(locations: Locations) -> dict[str, Path | str]:
    """The files and stream URLs behind `locations`, by `video` name."""
    paths, urls = list[Path](), dict[str, str]()
    for given in [locations] if isinstance(locations, str | os.PathLike) else locations:
        if not isinstance(given, str | os.PathLike):
            raise InputError(f"a source is {type(given).__name__}, but this needs a path or a URL")
        location = os.fspath(given)
        if is_url(location) and not os.path.lexists(location):
            try:
                url = read_url(location, *STREAM_SCHEMES)
            except InputError as error:
                raise InputError(f"source {len(paths) + len(urls) + 1}: {error}") from None
            name = public_name(url).partition("://")[2].strip("/")
            if urls.setdefault(name, url) != url:
                raise InputError(f"{name}: two streams would share this name; run them apart")
        else:
            paths.append(Path(location))
    return {**find_named(paths, VIDEO_SUFFIXES | IMAGE_SUFFIXES), **urls}


def read_named(sources: Mapping[str, Path | str]) -> Iterator[VideoFrame]:
    """The frames of each source in turn."""
    return read_each(read_frames(source, video) for video, source in sources.items())


def read_arrays(
    arrays: Iterable[object], rate: float = DEFAULT_RATE, video: str = ARRAYS, still: bool = False
) -> Iterator[VideoFrame]:
    """Frames of (H, W, 3) RGB arrays, copied so that the caller may reuse a buffer."""
    if not rate > 0:
        raise InputError(f"`rate` is {rate}; it must be above 0 frames a second")
    for index, given in enumerate(arrays):
        array = np.array(given, order="C")
        if array.dtype != np.uint8 or array.shape[2:] != (3,) or not array.size:
            raise InputError(
                f"frame {index} is {array.dtype} of shape {array.shape}; "
                "it must be uint8 RGB of shape (height, width, 3)"
            )
        yield replace(VideoFrame.of(array, video, index, rate), still=still)
