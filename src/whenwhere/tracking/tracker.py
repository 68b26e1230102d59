"""The one loop from frames to tracked boxes, for files, cameras and activity features."""

from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from itertools import count

import cv2

from whenwhere.detectors.protocol import Detector
from whenwhere.errors import IncompleteError, InputError
from whenwhere.models.detector import TrackingConfig
from whenwhere.records import Detections
from whenwhere.tracking.classes import Classes
from whenwhere.tracking.key_frames import EVERY_FRAME, USUAL_GAPS, KeyFramePolicy
from whenwhere.tracking.motion import MotionFrame
from whenwhere.tracking.shot import Answer, Shot, Tracked
from whenwhere.video.frame import VideoFrame
from whenwhere.video.read_ahead import read_ahead

READ_AHEAD = 16
# A blackout may come and go in several cuts.
KEPT_SHOTS = 8
# How long `track` may watch a new track before it gives it an id.
PATIENCE_SECONDS = 1.0


class VideoTracker:
    """One stream's memory and tracks. Give it frames one by one with `push`, or all to `track`.

    `push` gives each track its id at once. `track` waits, and so drops and rejoins tracks better.
    `streams` above 1 promises that the detector keeps no state, and may run so many frames at once.
    """

    def __init__(
        self,
        detector: Detector,
        config: TrackingConfig,
        classes: Classes,
        policy: KeyFramePolicy = USUAL_GAPS,
        streams: int = 1,
    ) -> None:
        self.labels = detector.labels
        self.detector, self._config, self.classes = detector, config, classes
        self.policy, self._streams = policy, streams
        self._previous: MotionFrame | None = None
        self._shot: Shot | None = None
        self._recent: list[Shot] = []
        self._video, self._ids, self._patience = "", count(1), 0.0
        # On frames this small, OpenCV's own threads only spin on cores that decoding needs.
        cv2.setNumThreads(1)

    @property
    def seen(self) -> Detections:
        """What the detector found on the last key frame, with no score smoothed."""
        return self._shot.tracks.seen if self._shot else Detections.empty()

    @property
    def steady(self) -> bool:
        return bool(self._shot and self._shot.tracks.steady)

    def push(self, picture: VideoFrame, policy: KeyFramePolicy | None = None) -> list[Tracked]:
        """The results that `picture` completes. A `policy` holds for this frame alone."""
        return self._take(*self._measure(picture), policy or self.policy)

    def flush(self) -> list[Tracked]:
        """The frames that are waiting for a key frame, as they stand."""
        return self._shot.flush() if self._shot else []

    def track(self, pictures: Iterable[VideoFrame]) -> Generator[Tracked]:
        """Each frame with what is in it. Decoding and scaling run ahead on another thread."""
        self._patience = PATIENCE_SECONDS
        pool = ThreadPoolExecutor(self._streams)
        ahead = read_ahead(self._detect_ahead(pictures, pool), READ_AHEAD)
        try:
            for frame, fresh, started in ahead:
                answer = started.result() if started else None
                yield from self._take(frame, fresh, self.policy, answer)
        except (IncompleteError, InputError, KeyboardInterrupt):
            yield from self.flush()
            raise
        finally:
            ahead.close()
            pool.shutdown(cancel_futures=True)
        yield from self.flush()

    def _measure(self, picture: VideoFrame) -> tuple[MotionFrame, bool]:
        """The frame, and whether it starts a shot."""
        frame = MotionFrame.of(picture, self._config.longer_side(picture.size))
        previous, self._previous = self._previous, frame
        return frame, previous is None or not frame.continues(previous)

    def _detect_ahead(
        self, pictures: Iterable[VideoFrame], pool: Executor
    ) -> Iterator[tuple[MotionFrame, bool, Future[Answer] | None]]:
        """Start the detector on the frames that are sure to be key frames."""
        last = None
        for frame, fresh in map(self._measure, pictures):
            if not (fresh or self.policy.every_frame):
                yield frame, fresh, None
                continue
            state = last.result()[1] if last and self._streams == 1 and not fresh else None
            last = pool.submit(self.detector.detect, frame.picture, state)
            yield frame, fresh, last

    def _take(
        self, frame: MotionFrame, fresh: bool, policy: KeyFramePolicy, answer: Answer | None = None
    ) -> list[Tracked]:
        if self._shot and not fresh:
            return self._shot.push(frame, policy, answer)
        earlier = self.flush()
        if frame.picture.video != self._video:
            self._video, self._ids = frame.picture.video, count(1)
        self._shot = Shot(self.detector, self.classes, frame, self._ids, self._patience)
        recent = [shot for shot in self._recent if frame.follows(shot.latest)]
        # A scene that returns after a short blackout or cutaway has its tracks back.
        if same := next((shot for shot in recent if frame.continues(shot.latest)), None):
            recent.remove(same)
            self._shot.tracks = same.tracks
            self._shot.tracks.forget_keys()
        self._recent = [*recent, self._shot][-KEPT_SHOTS:]
        return [*earlier, *self._shot.push(frame, EVERY_FRAME, answer)]
