"""One unbroken stretch of video: its network state, its tracks and its key frames."""

from collections.abc import Iterator
from dataclasses import replace

from whenwhere.models.runtime import Tensors
from whenwhere.objects.key_frames import STILL_GAP_SECONDS, KeyFrames
from whenwhere.objects.motion import View
from whenwhere.objects.network import Network
from whenwhere.objects.tracking import SUSTAINING_SHARE, Correction, Tracker
from whenwhere.records import Detections, Frame
from whenwhere.video.picture import Picture

Result = tuple[Picture, Frame]


class Scene:
    """While anything moves, carried frames wait for the next key frame, which corrects them."""

    def __init__(self, network: Network, min_score: float, first: View, ids: Iterator[int]) -> None:
        self._network, self._min_score = network, min_score
        self._threshold = network.config.min_score
        self._tracker = Tracker(self._threshold, min_score, ids)
        self._key_frames = KeyFrames(first)
        self._outputs: Tensors | None = None
        self._waiting: list[tuple[Picture, Detections]] = []
        # Boxes stand where this view shows them, so slow motion adds up until it is seen.
        self._anchor = first

    @property
    def seen(self) -> Detections:
        """What the network found on the last key frame, with no score smoothed."""
        return self._tracker.seen

    def take(
        self,
        view: View,
        outputs: Tensors | None,
        force: bool = False,
        still_gap: float = STILL_GAP_SECONDS,
    ) -> list[Result]:
        """The results that `view` completes. `outputs` are the network's, if it has already run.

        `force` makes this a key frame. `still_gap` is how long one may wait while nothing moves.
        """
        network, tracker, picture = self._network, self._tracker, view.picture
        if view.moved_since(self._anchor):
            tracker.carry(self._anchor, view)
            self._anchor = view
        moved = self._anchor is not self._key_frames.last
        carried, carried_frames = tracker.objects, len(self._waiting) + moved
        if outputs is None and (
            force or self._key_frames.is_due(view, carried_frames, tracker, still_gap)
        ):
            outputs = network.run(picture, network.image(picture), self._outputs)
        if outputs is None:
            self._waiting.append((picture, carried))
            return [] if moved else self.release()

        self._outputs, self._anchor = outputs, view
        sustaining = SUSTAINING_SHARE * self._threshold
        found = network.boxes(picture, outputs, min(self._min_score, sustaining))
        shown, usable = carried.scores >= self._threshold, found.scores >= sustaining
        self._key_frames.note(view, carried_frames, carried[shown], found[usable])
        earlier = self.release(tracker.update(found, picture.time))
        return [*earlier, self._result(picture, tracker.objects, inferred=True)]

    def release(self, correction: Correction | None = None) -> list[Result]:
        """The frames that are waiting."""
        waiting, self._waiting = self._waiting, []
        return [
            self._result(
                picture,
                correction.apply(objects, i / (len(waiting) + 1)) if correction else objects,
            )
            for i, (picture, objects) in enumerate(waiting, 1)
        ]

    def _result(self, picture: Picture, objects: Detections, inferred: bool = False) -> Result:
        boxes = objects.boxes.clip(0, picture.size * 2)
        shown = (objects.scores >= self._min_score) & (boxes[:, 2:] > boxes[:, :2]).all(axis=1)
        objects = replace(objects, boxes=boxes)[shown]
        place = picture.source, picture.video, picture.index, picture.time
        return picture, Frame(*place, *picture.size, inferred, objects, picture.incomplete)
