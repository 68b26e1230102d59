"""One unbroken stretch of video: its detector state, its tracks and its key frames."""

from collections import deque
from collections.abc import Iterator

import numpy as np

from whenwhere.detectors.protocol import Detector, State
from whenwhere.records import NO_TRACK, Detections, Frame
from whenwhere.tracking.classes import SUSTAINING_SHARE, Classes
from whenwhere.tracking.correction import Correction
from whenwhere.tracking.key_frames import KeyFramePolicy, KeyFrames
from whenwhere.tracking.motion import MotionFrame
from whenwhere.tracking.tracks import Tracks, renamed
from whenwhere.video.frame import VideoFrame

# Bounds the frames that wait for a track's id.
MOST_HELD = 32

Answer = tuple[Detections, State | None]
Tracked = tuple[VideoFrame, Frame]


class Shot:
    """While anything moves, propagated frames wait for the next key frame, which corrects them.

    Then they are held until each track in them has its id, which may take `patience` seconds.
    """

    def __init__(
        self,
        detector: Detector,
        classes: Classes,
        first: MotionFrame,
        ids: Iterator[int],
        patience: float,
    ) -> None:
        self._detector, self._classes, self._patience = detector, classes, patience
        self.tracks = Tracks(classes, ids)
        self._key_frames = KeyFrames(first)
        self._state: State | None = None
        self._waiting: list[tuple[VideoFrame, Detections]] = []
        self._held = deque[tuple[VideoFrame, Detections, bool]]()
        # Boxes stand where this frame shows them, so slow motion adds up until it is seen.
        self._anchor = self.latest = first

    def push(
        self, frame: MotionFrame, policy: KeyFramePolicy, answer: Answer | None = None
    ) -> list[Tracked]:
        """The results that `frame` completes. `answer` is the detector's, if it has already run."""
        tracks, picture, self.latest = self.tracks, frame.picture, frame
        if frame.moved_since(self._anchor):
            tracks.propagate(self._anchor, frame)
            self._anchor = frame
        moved = self._anchor is not self._key_frames.last
        expected, propagated = tracks.objects, len(self._waiting) + moved
        patience = min(self._patience, MOST_HELD * picture.duration)
        if not (answer or self._is_due(frame, propagated, policy)):
            self._waiting.append((picture, expected))
            if moved:
                return []
            self._correct()
            return self._release(patience)

        found, self._state = answer or self._detector.detect(picture, self._state)
        found, self._anchor = found[found.among(self._classes.kinds)], frame
        usable = found.reach(self._classes.thresholds, SUSTAINING_SHARE)
        self._key_frames.note(frame, propagated, expected[tracks.trusted], found[usable])
        self._correct(tracks.update(found, frame))
        self._held.append((picture, tracks.objects, True))
        return self._release(patience)

    def flush(self) -> list[Tracked]:
        """The frames that are waiting or held."""
        self._correct()
        return self._release(0)

    def _is_due(self, frame: MotionFrame, propagated: int, policy: KeyFramePolicy) -> bool:
        tracks, schedule = self.tracks, self._key_frames
        if frame.picture.time - schedule.last.picture.time < policy.least_gap:
            return False
        boxes = tracks.objects.boxes
        return tracks.need_a_look or schedule.is_due(frame, propagated, boxes, tracks.speed, policy)

    def _correct(self, correction: Correction | None = None) -> None:
        waiting, self._waiting = self._waiting, []
        for i, (picture, objects) in enumerate(waiting, 1):
            if correction:
                seconds = self.latest.picture.time - picture.time
                objects = correction.apply(objects, i / (len(waiting) + 1), seconds)
            self._held.append((picture, objects, False))

    def _release(self, patience: float) -> list[Tracked]:
        if names := self.tracks.settle(self.latest.picture, patience):
            self._held = deque(
                (picture, _one_each(renamed(objects, names)), inferred)
                for picture, objects, inferred in self._held
            )
        results = []
        while self._held and self._held[0][1].tracks.min(initial=0) >= NO_TRACK:
            results.append(self._result(*self._held.popleft()))
        return results

    def _result(self, picture: VideoFrame, objects: Detections, inferred: bool) -> Tracked:
        boxes = objects.boxes.clip(0, picture.size * 2)
        classes = self._classes
        sustained = objects.reach(classes.track_scores) & (objects.tracks != NO_TRACK)
        shown = (objects.reach(classes.min_scores) | sustained) & objects.among(classes.reported)
        shown &= (boxes[:, 2:] > boxes[:, :2]).all(axis=1)
        objects = Detections(boxes, objects.scores, objects.labels, objects.tracks)[shown]
        place = picture.source, picture.video, picture.index, picture.time
        return picture, Frame(*place, *picture.size, inferred, objects, picture.incomplete)


def _one_each(objects: Detections) -> Detections:
    """Where a track was rejoined, its old box may still fade out while the new one fades in."""
    same = (objects.tracks[:, None] == objects.tracks) & (objects.tracks != NO_TRACK)
    places = np.argsort(np.argsort(objects.scores))
    return objects[~np.any(same & (places[:, None] < places), axis=1)]
