"""A detector with its settings, from which each stream gets a tracker."""

import os
from collections.abc import Collection
from functools import cache
from pathlib import Path

from whenwhere.detectors.foreign import ForeignDetector
from whenwhere.detectors.protocol import Detector
from whenwhere.detectors.second_look import EAGER_LOOKS, FAINT_SCORE, USUAL_LOOKS, SecondLook
from whenwhere.detectors.tyolov5 import TYolov5Detector
from whenwhere.models.detector import DetectorConfig, TrackingConfig
from whenwhere.models.runtime import Runtime
from whenwhere.tracking.classes import Classes, MinScore
from whenwhere.tracking.key_frames import EVERY_FRAME, USUAL_GAPS, KeyFramePolicy
from whenwhere.tracking.tracker import VideoTracker

MAX_STREAMS = 4


class ObjectModel:
    """A model folder, or a caller's own detector. It keeps nothing but compiled graphs.

    All of its trackers take turns on `runtime`, if one is given.
    """

    def __init__(self, source: Path | Detector, runtime: Runtime | None = None) -> None:
        self.config: TrackingConfig
        self._source: Path | Detector
        if isinstance(source, Path):
            self._source, self.config = source, DetectorConfig.read(source)
        else:
            self._source = ForeignDetector(source)
            self.config = TrackingConfig(labels=self._source.labels)
        self._runtime = cache(lambda streams: runtime or Runtime(streams))

    def tracker(
        self,
        labels: Collection[str] = (),
        min_score: MinScore = None,
        size: int | None = None,
        *,
        every_frame: bool = False,
        policy: KeyFramePolicy = USUAL_GAPS,
        needed: Collection[str] | None = None,
    ) -> VideoTracker:
        """Reports `labels`, or all. `min_score` only filters: tracks follow the model's thresholds.

        The second look is eager if it serves a class that is `needed`, and rests if it serves none.
        Those are by default the `labels`, and with neither it keeps to its usual budget.
        """
        config = self.config.resized(size) if size is not None else self.config
        classes = Classes.choose(config, labels, min_score)
        policy = EVERY_FRAME if every_frame else policy
        if not isinstance(self._source, Path):
            return VideoTracker(self._source, config, classes, policy)

        assert isinstance(config, DetectorConfig)
        # Frames that do not depend on each other run faster side by side than spread over cores.
        apart = policy.every_frame and not (config.states or config.second_look)
        streams = min(os.cpu_count() or 1, MAX_STREAMS) if apart else 1
        runtime, second = self._runtime(streams), config.second_look
        if not second:
            plain = TYolov5Detector(self._source, config, runtime, classes.least_score)
            return VideoTracker(plain, config, classes, policy, streams)

        if needed is None and labels:
            needed = classes.reported
        looks = USUAL_LOOKS if needed is None else EAGER_LOOKS * bool({*needed} & {*second.labels})
        least = min(classes.least_score, FAINT_SCORE)
        first = TYolov5Detector(self._source, config, runtime, least)
        close = TYolov5Detector(self._source, config.resized(second.size), runtime, least)
        return VideoTracker(
            SecondLook(first, close, config, second, looks), config, classes, policy
        )
