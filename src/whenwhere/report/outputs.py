"""Saving one pass of a detector to any number of tables, videos and folders."""

import os
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager
from itertools import chain, groupby
from pathlib import Path

from whenwhere.errors import IncompleteError, InputError
from whenwhere.files import ANNOTATED, Location, atomic, is_image, refuse_overwriting
from whenwhere.models.folder import CONFIG, GRAPH
from whenwhere.objects.detector import Detector
from whenwhere.pipeline.results import FORMATS, json_lines
from whenwhere.records import Frame
from whenwhere.report.drawing import draw
from whenwhere.video.container import is_url
from whenwhere.video.picture import Picture, Size
from whenwhere.video.sources import name_sources, read_named
from whenwhere.video.writer import write_image, write_video

Sink = Callable[[Picture, Frame], object]


def save_detections(
    detector: Detector,
    sources: Sequence[Location],
    outs: Sequence[Location],
    progress: Callable[[Frame], object] = lambda frame: None,
) -> None:
    """Write to each of `outs`, as its suffix says, or else JSON lines to standard output.

    A folder gets a table and an annotated copy of each source. Damage is raised after the
    results have been saved. So is Ctrl-C, unless that would put part of a file's results in the
    place of earlier ones.
    """
    named = name_sources(sources)
    joint, apart = _plan(named, outs)
    earlier = any(path.exists() for path in chain(joint, *apart.values()))
    endless = any(map(is_url, named.values()))
    interrupts = (KeyboardInterrupt,) if endless or not earlier else ()
    stops: list[BaseException] = []

    def results() -> Iterator[tuple[Picture, Frame]]:
        try:
            yield from pairs
        except (IncompleteError, *interrupts) as error:
            stops.append(error)

    with closing(detector.follow(read_named(named))) as pairs, ExitStack() as stack:
        sinks = [stack.enter_context(_text(path, detector.labels)) for path in joint]
        if not outs:
            write = stack.enter_context(json_lines(sys.stdout, detector.labels))
            sinks.append(lambda picture, frame: write(frame))
        for video, group in groupby(results(), lambda pair: pair[1].video):
            with ExitStack() as own:
                first = next(group)
                opened = (_open(path, first[0].size, detector.labels) for path in apart[video])
                every = [*sinks, *map(own.enter_context, opened)]
                try:
                    for picture, frame in chain([first], group):
                        for sink in every:
                            sink(picture, frame)
                        progress(frame)
                except interrupts as interrupt:
                    stops.append(interrupt)
                    break
    if stops:
        raise stops[-1]


def _plan(
    named: Mapping[str, Path | str], outs: Sequence[Location]
) -> tuple[list[Path], dict[str, list[Path]]]:
    """The files that all sources share, and each one's own. What cannot be written is refused."""
    joint, apart = [], {video: list[Path]() for video in named}
    stills = {v for v, s in named.items() if is_image(s)}
    for out in dict.fromkeys(os.fspath(given) for given in outs):
        path = Path(out)
        suffix = path.suffix.lower()
        if out and (path.is_dir() or out.endswith(("/", os.sep)) or not (suffix or path.exists())):
            for video, files in apart.items():
                copy = f"{video}{ANNOTATED}{'.jpg' if video in stills else '.mp4'}"
                files += [path / f"{video}.jsonl", path / copy]
        elif path.name == CONFIG and path.with_name(GRAPH).exists():
            raise InputError(f"{path}: belongs to a model; choose another output")
        elif suffix in FORMATS:
            joint.append(path)
        elif suffix != ".mp4" and not is_image(path):
            raise InputError(
                f"{path}: --out takes {', '.join(FORMATS)}, .mp4, .jpg, .png or a folder"
            )
        elif len(named) > 1:
            raise InputError(f"{path}: cannot hold {len(named)} sources; give --out a folder")
        elif suffix != ".mp4" and not stills:
            raise InputError(f"{path}: an image cannot hold a video; give --out an .mp4")
        else:
            next(iter(apart.values())).append(path)
    refuse_overwriting(
        chain(joint, *apart.values()), (s for s in named.values() if isinstance(s, Path))
    )
    return joint, apart


@contextmanager
def _open(path: Path, size: Size, labels: Sequence[str]) -> Iterator[Sink]:
    if path.suffix.lower() in FORMATS:
        with _text(path, labels) as sink:
            yield sink
    elif is_image(path):
        yield lambda picture, frame: write_image(path, draw(picture.rgb(), frame.objects))
    else:
        with write_video(path, size) as write:
            yield lambda p, frame: write(draw(p.rgb(), frame.objects), p.time, p.duration)


@contextmanager
def _text(path: Path, labels: Sequence[str]) -> Iterator[Sink]:
    with (
        atomic(path) as scratch,
        scratch.open("w", encoding="utf-8", errors="backslashreplace", newline="") as stream,
        FORMATS[path.suffix.lower()](stream, labels) as write,
    ):
        yield lambda picture, frame: write(frame)
