"""Several detectors under one tracker, so that a rule may name the classes of any."""

from collections.abc import Mapping, Sequence

from whenwhere.detectors.protocol import Detector, State
from whenwhere.models.detector import TrackingConfig
from whenwhere.records import Detections
from whenwhere.tracking.classes import Classes
from whenwhere.tracking.key_frames import KeyFramePolicy
from whenwhere.tracking.model import ObjectModel
from whenwhere.tracking.tracker import VideoTracker
from whenwhere.video.frame import VideoFrame


class JoinedDetector:
    """Each part gives only the labels that it is paired with."""

    def __init__(self, parts: Sequence[tuple[Detector, Sequence[str]]]) -> None:
        self._parts = parts
        self.labels = tuple(label for _, labels in parts for label in labels)

    def detect(self, image: VideoFrame, state: State | None) -> tuple[Detections, State | None]:
        joined, states = Detections.empty(), []
        for i, (detector, labels) in enumerate(self._parts):
            found, after = detector.detect(image, state[i] if state else None)
            joined = Detections.join(joined, found[found.among(labels)])
            states.append(after)
        return joined, tuple(states)


def shared_tracker(
    finders: Mapping[str, ObjectModel], min_scores: Mapping[str, float]
) -> tuple[VideoTracker, KeyFramePolicy]:
    """It runs only the models of the labels in `min_scores`, at the pace of the slowest."""
    trackers = {}
    for model in dict.fromkeys(finders[label] for label in min_scores):
        own = {label: score for label, score in min_scores.items() if finders[label] is model}
        trackers[model] = model.tracker(min_score=own, needed=own)
    policy = max((each.policy for each in trackers.values()), key=lambda each: each.moving_gap)
    if len(trackers) == 1:
        return next(iter(trackers.values())), policy
    labels = {model: [k for k in finders if finders[k] is model] for model in trackers}
    detector = JoinedDetector([(trackers[model].detector, labels[model]) for model in trackers])
    configs = {label: finders[label].config for label in detector.labels}
    rivals = (
        tuple(label for label in group if label in labels[model])
        for model in trackers
        for group in model.config.rivals
    )
    config = TrackingConfig(
        labels=detector.labels,
        size=min(model.config.size for model in trackers),
        thresholds={k: each.class_thresholds[k] for k, each in configs.items()},
        sustained={k: each.sustained[k] for k, each in configs.items() if k in each.sustained},
        rivals=tuple(filter(None, rivals)),
    )
    return VideoTracker(detector, config, Classes.choose(config, (), min_scores), policy), policy
