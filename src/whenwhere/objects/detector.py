"""From a stream of pictures to a stream of tracked boxes."""

from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import count

from whenwhere.errors import IncompleteError, InputError
from whenwhere.models.runtime import Tensors
from whenwhere.objects.decoding import LOWEST_SCORE
from whenwhere.objects.key_frames import is_due
from whenwhere.objects.motion import View
from whenwhere.objects.network import Network
from whenwhere.objects.tracking import SUSTAINING_SHARE, Correction, Tracker
from whenwhere.records import Detections, Frame, Pixels
from whenwhere.video.picture import Picture
from whenwhere.video.read_ahead import read_ahead

READ_AHEAD = 8


@dataclass(slots=True)
class _Step:
    """A picture with the work done on it ahead of the tracker. `fresh` starts a new scene."""

    view: View
    fresh: bool
    image: Pixels | None = None
    outputs: Tensors | None = None


class Detector:
    """A network with the options of a run. Each call of `follow` has its own memory and tracks.

    `min_score` only filters what is reported. Tracks and key frames follow the model's threshold.
    """

    def __init__(
        self, network: Network, min_score: float | None = None, every_frame: bool = False
    ) -> None:
        self._network, self._every_frame = network, every_frame
        self.labels, self._threshold = network.config.labels, network.config.min_score
        if min_score is not None and not 0 <= min_score <= 1:
            raise InputError(f"min-score is {min_score}; it must be from 0 to 1")
        self._min_score = self._threshold if min_score is None else max(min_score, LOWEST_SCORE)

    def follow(self, pictures: Iterable[Picture]) -> Generator[tuple[Picture, Frame]]:
        """Each picture with what is in it. Decoding and scaling run ahead on another thread."""
        steps = read_ahead(self._prepare(pictures), READ_AHEAD)
        with closing(read_ahead(self._infer_known(steps), 2)) as ahead:
            yield from self._track(ahead)

    def _prepare(self, pictures: Iterable[Picture]) -> Iterator[_Step]:
        previous = None
        for picture in pictures:
            view = View.of(picture, self._network.letterbox(picture).inner)
            fresh = previous is None or not view.continues(previous)
            certain = fresh or self._every_frame
            yield _Step(view, fresh, self._network.image(picture) if certain else None)
            previous = view

    def _infer_known(self, steps: Iterable[_Step]) -> Iterator[_Step]:
        """Run the network where no decision of the tracker's has to be waited for."""
        outputs = None
        for step in steps:
            if step.image is not None:
                previous = None if step.fresh else outputs
                step.outputs = outputs = self._network.run(step.view.picture, step.image, previous)
            yield step

    def _track(self, steps: Iterable[_Step]) -> Iterator[tuple[Picture, Frame]]:
        """While anything moves, carried frames wait for the next key frame, which corrects them."""
        network, video = self._network, None
        floor = min(self._min_score, SUSTAINING_SHARE * self._threshold)
        outputs: Tensors | None = None
        waiting: list[tuple[Picture, Detections]] = []

        def release(correction: Correction | None = None) -> Iterator[tuple[Picture, Frame]]:
            for i, (picture, objects) in enumerate(waiting, 1):
                share = i / (len(waiting) + 1)
                yield self._report(
                    picture, correction.apply(objects, share) if correction else objects
                )
            waiting.clear()

        try:
            for step in steps:
                view, picture = step.view, step.view.picture
                if picture.video != video:
                    video, ids = picture.video, count(1)
                if step.fresh:
                    yield from release()
                    tracker = Tracker(self._threshold, self._min_score, ids)
                    key = anchor = view
                # Boxes stand where `anchor` shows them, so slow motion adds up until it is seen.
                if view.moved_since(anchor):
                    tracker.carry(anchor, view)
                    anchor = view
                moved = anchor is not key
                if step.outputs is None and is_due(view, key, moved, tracker):
                    step.outputs = network.run(picture, network.image(picture), outputs)
                if step.outputs is not None:
                    outputs, key, anchor = step.outputs, view, view
                    found = network.boxes(picture, outputs, floor)
                    yield from release(tracker.update(found, picture.time))
                    yield self._report(picture, tracker.objects, inferred=True)
                elif moved:
                    waiting.append((picture, tracker.objects))
                else:
                    yield self._report(picture, tracker.objects)
        except (IncompleteError, InputError):
            yield from release()
            raise
        yield from release()

    def _report(
        self, picture: Picture, objects: Detections, inferred: bool = False
    ) -> tuple[Picture, Frame]:
        boxes = objects.boxes.clip(0, picture.size * 2)
        shown = (objects.scores >= self._min_score) & (boxes[:, 2:] > boxes[:, :2]).all(axis=1)
        objects = replace(objects, boxes=boxes)[shown]
        place = picture.source, picture.video, picture.index, picture.time
        return picture, Frame(*place, *picture.size, inferred, objects, picture.incomplete)
