"""A detector with its settings, from which each stream gets a tracker."""

import os
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import cache, cached_property
from pathlib import Path

from whenwhere.detectors.detr import DetrDetector
from whenwhere.detectors.foreign import ForeignDetector
from whenwhere.detectors.owl import OwlDetector, embed_prompts
from whenwhere.detectors.protocol import Detector
from whenwhere.detectors.second_look import EAGER_LOOKS, FAINT_SCORE, USUAL_LOOKS, SecondLook
from whenwhere.detectors.tyolov5 import TYolov5Detector
from whenwhere.detectors.yolo import YoloDetector
from whenwhere.models.detector import DetectorConfig
from whenwhere.models.foreign import ConvertedConfig, YoloConfig, read_config
from whenwhere.models.runtime import Runtime
from whenwhere.records import Floats
from whenwhere.tracking.classes import Classes, MinScore
from whenwhere.tracking.key_frames import EVERY_FRAME, USUAL_GAPS, KeyFramePolicy
from whenwhere.tracking.tracker import VideoTracker

MAX_STREAMS = 4


class ObjectModel:
    """A model folder, an ONNX file or a caller's own detector. It keeps nothing but its graphs.

    All of its trackers take turns on `runtime`, if one is given. `own_folder` is None for any
    model but one of whenwhere's own.
    """

    def __init__(
        self, source: Path | Detector, runtime: Runtime | None = None, prompts: Sequence[str] = ()
    ) -> None:
        config = self.config = read_config(source, prompts, DetectorConfig)
        self._source = source if isinstance(source, Path) else ForeignDetector(source)
        self._runtime = cache(lambda streams: runtime or Runtime(streams))
        is_own = isinstance(config, DetectorConfig)
        self.own_folder = source if isinstance(source, Path) and is_own else None
        self.policy = USUAL_GAPS
        if isinstance(config, ConvertedConfig):
            self.policy = KeyFramePolicy(config.moving_gap, config.still_gap)
        elif isinstance(config, DetectorConfig) and config.second_look:
            self.policy = replace(USUAL_GAPS, urgent=config.second_look.weapons)

    def tracker(
        self,
        labels: Collection[str] = (),
        min_score: MinScore = None,
        size: int | None = None,
        *,
        every_frame: bool = False,
        policy: KeyFramePolicy | None = None,
        needed: Collection[str] | None = None,
        looks: float = USUAL_LOOKS,
    ) -> VideoTracker:
        """Reports `labels`, or all. `min_score` only filters: tracks follow the model's thresholds.

        The second look is eager if it serves a class that is `needed`, and rests if it serves none.
        Those are by default the `labels`, and with neither it keeps to `looks` a second.
        """
        config = self.config.resized(size) if size is not None else self.config
        classes = Classes.choose(config, labels, min_score)
        policy = EVERY_FRAME if every_frame else policy or self.policy
        if not isinstance(self._source, Path):
            return VideoTracker(self._source, config, classes, policy)

        # Frames that do not depend on each other run faster side by side than spread over cores.
        remembers = isinstance(config, DetectorConfig) and (config.states or config.second_look)
        streams = (
            min(os.cpu_count() or 1, MAX_STREAMS) if policy.every_frame and not remembers else 1
        )
        path, runtime, least = self._source, self._runtime(streams), classes.least_score
        detector: Detector
        match config:
            case YoloConfig():
                detector = YoloDetector(path, config, runtime, least)
            case ConvertedConfig(family="owl"):
                detector = OwlDetector(path, config, runtime, least, self._prompts)
            case ConvertedConfig():
                detector = DetrDetector(path, config, runtime, least)
            case DetectorConfig():
                needed = classes.reported if needed is None and labels else needed
                if needed is not None and (second := config.second_look):
                    looks = EAGER_LOOKS if {*needed} & {*second.labels} else 0
                    policy = replace(policy, steady_gap=0) if looks else policy
                    if not looks and second.person not in classes.kinds:
                        config = config.model_copy(update={"second_look": None})
                detector = _own_detector(path, config, runtime, least, looks)
        return VideoTracker(detector, config, classes, policy, streams)

    @cached_property
    def _prompts(self) -> Floats:
        assert isinstance(self._source, Path)
        return embed_prompts(self._source, self.config.labels)


def _own_detector(
    folder: Path, config: DetectorConfig, runtime: Runtime, least: float, looks: float
) -> Detector:
    if not (second := config.second_look):
        return TYolov5Detector(folder, config, runtime, least)
    least = min(least, FAINT_SCORE)
    first = TYolov5Detector(folder, config, runtime, least)
    # The small things that a second look is for need all the precision there is.
    in_crops = config.resized(second.size).model_copy(update={"int8_video": False})
    close = TYolov5Detector(folder, in_crops, runtime, least)
    return SecondLook(first, close, config, second, looks)
