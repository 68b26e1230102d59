"""Saving one pass of a detector to any number of tables, videos and folders."""

from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager
from itertools import chain, groupby
from pathlib import Path
from typing import Protocol

from whenwhere.errors import Faults, InputError
from whenwhere.files import IMAGE_SUFFIXES, Location, atomic_text, is_image
from whenwhere.pipeline.destinations import ANNOTATED_VIDEO, Destinations, refuse_clashes
from whenwhere.pipeline.progress import Tell
from whenwhere.pipeline.results import FORMATS, json_lines
from whenwhere.records import Frame
from whenwhere.report.drawing import draw
from whenwhere.video.container import is_url
from whenwhere.video.picture import Picture, Size
from whenwhere.video.sources import name_sources, read_named
from whenwhere.video.writer import write_image, write_video

Sink = Callable[[Picture, Frame], object]


class Follower(Protocol):
    """A `VideoTracker`, or what stands in for one."""

    @property
    def labels(self) -> Sequence[str]: ...
    def track(self, pictures: Iterable[Picture]) -> Generator[tuple[Picture, Frame]]: ...


def plan_detections(
    option: str, outs: Sequence[Location | None], sources: Sequence[Path | str], annotate: bool
) -> Destinations:
    """A folder gets JSON lines and, if `annotate`, a copy of each source with its boxes drawn."""
    endings = [".jsonl", ANNOTATED_VIDEO][: 1 + annotate]
    pictures = [".mp4", *sorted(IMAGE_SUFFIXES)]
    planned = Destinations.plan(option, outs, len(sources), endings, FORMATS, pictures)
    for path in filter(is_image, planned.singles):
        if not is_image(sources[0]):
            raise InputError(f"{path}: an image cannot hold a video; give {option} an .mp4")
    return planned


def save_detections(
    detector: Follower, sources: Sequence[Location], outs: Sequence[Location], annotate: bool = True
) -> None:
    """One source after another, streams included, to each of `outs` or else to standard output."""
    named = name_sources(sources)
    planned = plan_detections("--out", outs or [None], list(named.values()), annotate)
    refuse_clashes([planned], {video: [source] for video, source in named.items()})
    apart = {video: planned.own(video, source) for video, source in named.items()}
    write_detections(detector, named, planned.joint, apart)


def write_detections(
    detector: Follower,
    named: Mapping[str, Path | str],
    joint: Sequence[Path | None],
    apart: Mapping[str, Sequence[Path | None]],
    tell: Tell = lambda seconds: None,
) -> None:
    """Write each file as its suffix says. None is JSON lines on standard output.

    Damage is raised after the results have been saved. So is Ctrl-C, unless that would put part of
    a file's results in the place of earlier ones.
    """
    earlier = any(path and path.exists() for path in chain(joint, *apart.values()))
    endless = any(map(is_url, named.values()))
    interrupts = (KeyboardInterrupt,) if endless or not earlier else ()
    pairs = detector.track(read_named(named))
    with Faults() as faults, closing(pairs), ExitStack() as stack:
        sinks = [stack.enter_context(_text(path, detector.labels)) for path in joint]
        for video, group in groupby(faults.readable(pairs, *interrupts), lambda p: p[1].video):
            with ExitStack() as own, faults.held(*interrupts):
                first = next(group)
                opened = (_open(path, first[0].size, detector.labels) for path in apart[video])
                every = [*sinks, *map(own.enter_context, opened)]
                for picture, frame in chain([first], group):
                    for sink in every:
                        sink(picture, frame)
                    tell(frame.time)
            if faults.interrupted:
                break


@contextmanager
def _open(path: Path | None, size: Size, labels: Sequence[str]) -> Iterator[Sink]:
    if path is None or path.suffix.lower() in FORMATS:
        with _text(path, labels) as sink:
            yield sink
    elif is_image(path):
        yield lambda picture, frame: write_image(path, draw(picture.rgb(), frame.objects))
    else:
        with write_video(path, size) as write:
            yield lambda p, frame: write(draw(p.rgb(), frame.objects), p.time, p.duration)


@contextmanager
def _text(path: Path | None, labels: Sequence[str]) -> Iterator[Sink]:
    form = FORMATS[path.suffix.lower()] if path else json_lines
    with atomic_text(path) as stream, form(stream, labels) as write:
        yield lambda picture, frame: write(frame)
