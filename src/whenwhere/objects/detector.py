"""From a stream of pictures to a stream of tracked boxes."""

import os
from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from itertools import count

import cv2

from whenwhere.errors import IncompleteError, InputError
from whenwhere.models.runtime import Tensors
from whenwhere.objects.decoding import LOWEST_SCORE
from whenwhere.objects.motion import View
from whenwhere.objects.network import Network
from whenwhere.objects.scene import Result, Scene
from whenwhere.records import Pixels
from whenwhere.video.picture import Picture
from whenwhere.video.read_ahead import read_ahead

READ_AHEAD = 8
MAX_STREAMS = 4


@dataclass(slots=True)
class _Step:
    """A picture with the work done on it ahead of the tracker. `fresh` starts a new scene."""

    view: View
    fresh: bool
    image: Pixels | None = None
    outputs: Future[Tensors] | None = None


class Detector:
    """A network with the options of a run. Each call of `follow` has its own memory and tracks.

    `min_score` only filters what is reported. Tracks and key frames follow the model's threshold.
    """

    def __init__(
        self, network: Network, min_score: float | None = None, every_frame: bool = False
    ) -> None:
        self._network, self._every_frame = network, every_frame
        self.labels = network.config.labels
        if min_score is not None and not 0 <= min_score <= 1:
            raise InputError(f"min-score is {min_score}; it must be from 0 to 1")
        chosen = network.config.min_score if min_score is None else min_score
        self._min_score = max(chosen, LOWEST_SCORE)
        # On pictures this small, OpenCV's own threads only spin on cores that decoding needs.
        cv2.setNumThreads(1)

    def follow(self, pictures: Iterable[Picture]) -> Generator[Result]:
        """Each picture with what is in it. Decoding and scaling run ahead on another thread."""
        steps = read_ahead(self._prepare(pictures), READ_AHEAD)
        # Frames that do not depend on each other run faster side by side than spread over cores.
        apart = self._every_frame and not self._network.config.states
        streams = min(os.cpu_count() or 1, MAX_STREAMS) if apart else 1
        with (
            ThreadPoolExecutor(streams) as pool,
            closing(read_ahead(self._start_known(steps, pool, streams), 2 * streams)) as ahead,
        ):
            yield from self._track(ahead)

    def _prepare(self, pictures: Iterable[Picture]) -> Iterator[_Step]:
        previous = None
        for picture in pictures:
            view = View.of(picture, self._network.letterbox(picture).inner)
            fresh = previous is None or not view.continues(previous)
            certain = fresh or self._every_frame
            yield _Step(view, fresh, self._network.image(picture) if certain else None)
            previous = view

    def _start_known(self, steps: Iterable[_Step], pool: Executor, streams: int) -> Iterator[_Step]:
        """Start the network where no decision of the tracker's has to be waited for."""
        network, last = self._network, None
        for step in steps:
            if step.image is not None:
                previous = (
                    last.result() if last and network.config.states and not step.fresh else None
                )
                step.outputs = last = pool.submit(
                    network.run, step.view.picture, step.image, previous, streams
                )
            yield step

    def _track(self, steps: Iterable[_Step]) -> Iterator[Result]:
        video, scene = None, None
        try:
            for step in steps:
                if step.view.picture.video != video:
                    video, ids = step.view.picture.video, count(1)
                if scene is None or step.fresh:
                    yield from scene.release() if scene else ()
                    scene = Scene(self._network, self._min_score, step.view, ids)
                yield from scene.take(step.view, step.outputs.result() if step.outputs else None)
        except (IncompleteError, InputError):
            yield from scene.release() if scene else ()
            raise
        yield from scene.release() if scene else ()
