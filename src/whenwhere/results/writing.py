"""One video's results into files, each in the format that its suffix names."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from whenwhere.files import atomic, atomic_text, is_image
from whenwhere.records import Frame
from whenwhere.results.manifest import Heading
from whenwhere.results.tables import FORMATS, Line, as_line, json_lines
from whenwhere.video.drawing import draw
from whenwhere.video.fingerprint import short_fingerprint
from whenwhere.video.frame import VideoFrame
from whenwhere.video.writer import write_image, write_video

# The label formats take long to load, and `detect` never needs them.
if TYPE_CHECKING:
    from whenwhere.datasets.annotations import Annotations

FrameWriter = Callable[[VideoFrame, Frame], object]


@contextmanager
def writing_boxes(
    paths: Sequence[Path | None], labels: Sequence[str], looked_for: Sequence[str] = ()
) -> Iterator[FrameWriter]:
    """None is JSON lines on standard output. No file is made unless a frame comes.

    `labels` are all the model's, of which only some may be `looked_for`.
    """
    writers = list[FrameWriter]()
    with ExitStack() as stack:

        def write(image: VideoFrame, frame: Frame) -> None:
            for path in paths[len(writers) :]:
                writers.append(stack.enter_context(_open(path, image, labels, looked_for)))
            for writer in writers:
                writer(image, frame)

        yield write


@contextmanager
def _open(
    path: Path | None, first: VideoFrame, labels: Sequence[str], looked_for: Sequence[str]
) -> Iterator[FrameWriter]:
    if path is None or path.suffix.lower() in FORMATS:
        table = FORMATS[path.suffix.lower()] if path else json_lines
        with atomic_text(path) as stream, table(stream, labels) as write_line:
            yield lambda image, frame: write_line(as_line(frame) | _heading(frame, looked_for))
    elif is_image(path):
        yield lambda image, frame: write_image(path, draw(image.rgb(), frame.objects))
    else:
        with write_video(path, first.size) as write:
            yield lambda image, frame: write(
                image, image.time - first.time, image.duration, frame.objects
            )


def _heading(frame: Frame, looked_for: Sequence[str]) -> Line:
    """What frame 0 says of its run, since results that are piped or sent have no manifest."""
    if frame.index:
        return {}
    heading = Heading(short_fingerprint(Path(frame.source)), tuple(looked_for))
    return {key: value for key, value in heading._asdict().items() if value}


def write_activities(path: Path | None, found: "Annotations") -> None:
    """Segments as CSV, which standard output gets for None, or as JSON lines; or else scores."""
    from whenwhere.datasets.activity_formats.plain import write_segments

    suffix = path.suffix.lower() if path else ".csv"
    if path and suffix == ".npz" and (steps := found.steps):
        with atomic(path) as scratch, scratch.open("wb") as file:
            np.savez(file, times=steps.times, labels=steps.labels, scores=steps.scores)
        return
    with atomic_text(path) as stream:
        if suffix == ".jsonl":
            stream.writelines(json.dumps(segment.row()) + "\n" for segment in found.segments)
        else:
            write_segments(stream, found.segments, [found.video], found.per_person)
