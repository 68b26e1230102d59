"""One video's features on their way into a `.npy` file, a row at a time."""

from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, closing
from pathlib import Path

import numpy as np

from whenwhere.features.extraction import Extractor, FeatureStream, SampledStep
from whenwhere.features.people import PeopleStream
from whenwhere.records import Floats, Frame, ProgressCallback
from whenwhere.video.frame import VideoFrame
from whenwhere.video.read_ahead import FRAMES_AHEAD, read_ahead

STEPS_AHEAD = 4


def sampled_ahead(
    stream: FeatureStream | PeopleStream, frames: Iterable[VideoFrame]
) -> AbstractContextManager[Iterator[SampledStep]]:
    """Decoding and the detector each get a thread, beside the caller's."""
    images = read_ahead(frames, FRAMES_AHEAD)
    steps = (step for image in images for step in stream.sample(image))
    return closing(read_ahead(steps, STEPS_AHEAD))


class Recording:
    """The file is whole after `finish`."""

    def __init__(self, extractor: Extractor, path: Path) -> None:
        self.path, self._file = path, path.open("wb")
        self._stream, self._width = FeatureStream(extractor), sum(extractor.recipe.streams)
        # NumPy leaves room in a header for the first axis to grow.
        self._start = self._describe(0)

    def push(self, image: VideoFrame, frame: Frame | None) -> None:
        """Without a `frame` of boxes, the recipe's detector runs."""
        self._write(self._stream.push(image, frame))

    def read(self, frames: Iterable[VideoFrame], progress: ProgressCallback) -> None:
        with sampled_ahead(self._stream, frames) as steps:
            for step in steps:
                self._write(self._stream.take(step))
                progress(step.images[-1].time)

    def finish(self) -> float:
        """Returns the video's length in seconds."""
        self._write(self._stream.finish())
        self._describe((self._file.tell() - self._start) // (4 * self._width))
        self.close()
        return self._stream.grid.seconds

    def close(self) -> None:
        self._file.close()

    def _write(self, rows: Iterable[Floats]) -> None:
        self._file.writelines(row.tobytes() for row in rows)

    def _describe(self, steps: int) -> int:
        header = {"descr": "<f4", "fortran_order": False, "shape": (steps, self._width)}
        self._file.seek(0)
        np.lib.format.write_array_header_1_0(self._file, header)
        return self._file.tell()
