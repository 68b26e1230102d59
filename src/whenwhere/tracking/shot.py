"""One unbroken stretch of video: its detector state, its tracks and its key frames."""

from collections.abc import Iterator
from dataclasses import replace

from whenwhere.detectors.protocol import Detector, State
from whenwhere.records import NO_TRACK, Detections, Frame
from whenwhere.tracking.association import Correction, Tracks
from whenwhere.tracking.classes import SUSTAINING_SHARE, Classes
from whenwhere.tracking.key_frames import KeyFramePolicy, KeyFrames
from whenwhere.tracking.motion import MotionFrame
from whenwhere.video.frame import VideoFrame

Answer = tuple[Detections, State | None]
Tracked = tuple[VideoFrame, Frame]


class Shot:
    """While anything moves, propagated frames wait for the next key frame, which corrects them."""

    def __init__(
        self, detector: Detector, classes: Classes, first: MotionFrame, ids: Iterator[int]
    ) -> None:
        self._detector, self._classes = detector, classes
        self.tracks = Tracks(classes, ids)
        self._key_frames = KeyFrames(first)
        self._state: State | None = None
        self._waiting: list[tuple[VideoFrame, Detections]] = []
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
        if not (answer or self._key_frames.is_due(frame, propagated, policy) or tracks.need_a_look):
            self._waiting.append((picture, expected))
            return [] if moved else self.flush()

        found, self._state = answer or self._detector.detect(picture, self._state)
        found, self._anchor = found[found.among(self._classes.kinds)], frame
        usable = found.reach(self._classes.thresholds, SUSTAINING_SHARE)
        self._key_frames.note(frame, propagated, expected[tracks.trusted], found[usable])
        earlier = self.flush(tracks.update(found, picture.time, picture.pace))
        return [*earlier, self._result(picture, tracks.objects, inferred=True)]

    def flush(self, correction: Correction | None = None) -> list[Tracked]:
        """The frames that are waiting."""
        waiting, self._waiting = self._waiting, []
        results = []
        for i, (picture, objects) in enumerate(waiting, 1):
            if correction:
                objects = correction.apply(objects, i / (len(waiting) + 1))
            results.append(self._result(picture, objects))
        return results

    def _result(self, picture: VideoFrame, objects: Detections, inferred: bool = False) -> Tracked:
        boxes = objects.boxes.clip(0, picture.size * 2)
        classes = self._classes
        sustained = objects.reach(classes.track_scores) & (objects.tracks != NO_TRACK)
        shown = (objects.reach(classes.min_scores) | sustained) & objects.among(classes.reported)
        shown &= (boxes[:, 2:] > boxes[:, :2]).all(axis=1)
        objects = replace(objects, boxes=boxes)[shown]
        place = picture.source, picture.video, picture.index, picture.time
        return picture, Frame(*place, *picture.size, inferred, objects, picture.incomplete)
