"""From one camera's pictures to its events, live or in a replay."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from whenwhere.live.models import SiteModels
from whenwhere.records import Detections, Event, Frame
from whenwhere.rules.evaluator import LocalTime, RuleEvaluator
from whenwhere.rules.rule import Rule
from whenwhere.tracking.key_frames import EVERY_FRAME, KeyFramePolicy
from whenwhere.tracking.model import ObjectModel
from whenwhere.tracking.shot import Tracked
from whenwhere.tracking.tracker import VideoTracker
from whenwhere.video.frame import VideoFrame

# A scene in which nothing has moved gives way while every core is taken.
BUSY_STILL_GAP_SECONDS = 3.0


class Analysis:
    """One camera's detector state, activity state and rules. It runs only the models they need.

    It is handed each picture as it comes, so no key frame waits for a later one. `shown` is the
    latest picture whose boxes are known, and `seen` is what the detector found when it last ran.
    """

    def __init__(
        self, models: SiteModels, camera: str, clock: LocalTime | None, mode: str | None = None
    ) -> None:
        rules = [rule for rule in models.rules if rule.covers(camera)]
        self._models = models
        thresholds = models.objects.config.class_thresholds if models.objects else {}
        self.evaluators = [RuleEvaluator(rule, camera, thresholds, clock) for rule in rules]
        self._on_objects = [each for each in self.evaluators if each.rule.object]
        self._on_activities = [each for each in self.evaluators if each.rule.activity]
        self._steps = models.activities.live() if models.activities else None
        self._tracker = None
        if models.objects and self._on_objects:
            self._tracker = _tracker(models.objects, [rule for rule in rules if rule.object])
        self.inferred, self.mode = 0, mode
        self.shown: tuple[VideoFrame, Detections] | None = None
        self.seen = Detections.empty()

    def take(self, image: VideoFrame) -> list[Event]:
        """The events that begin or end with this picture."""
        events, tracker = list[Event](), self._tracker
        for evaluator in self.evaluators:
            evaluator.pace, evaluator.mode = image.pace, self.mode
        results = tracker.push(image, self._policy(image.time)) if tracker else []
        events += self._see_frames(results)
        if tracker and results and results[-1][1].inferred:
            self.inferred += 1
            found = tracker.seen
            self.seen = found[found.reach(tracker.classes.min_scores)]
            for evaluator in self._on_objects:
                events += evaluator.see_objects(image.time, image.size, found)
        if self._on_activities:
            shared = tracker and self._models.one_pass
            for earlier, frame in results if shared else [(image, None)]:
                events += self._find_activities(earlier, frame, image.time)
        if results:
            self.shown = results[-1][0], results[-1][1].objects
        elif not tracker:
            self.shown = image, self.seen
        return events

    def expire(self, time: float) -> list[Event]:
        """Call when no picture has come."""
        return [event for evaluator in self.evaluators for event in evaluator.expire(time)]

    def close(self) -> list[Event]:
        events = self._see_frames(self._tracker.flush() if self._tracker else [])
        return events + [event for evaluator in self.evaluators for event in evaluator.close()]

    def _see_frames(self, results: list[Tracked]) -> list[Event]:
        pairs = product(results, self._on_objects)
        return [event for (_, frame), evaluator in pairs for event in evaluator.see_frame(frame)]

    def _policy(self, time: float) -> KeyFramePolicy:
        if any(evaluator.needs_key_frame(time) for evaluator in self._on_objects):
            return EVERY_FRAME
        assert self._models.objects is not None
        usual = self._models.objects.policy
        if self._models.runtime.busy:
            return replace(usual, still_gap=max(usual.still_gap, BUSY_STILL_GAP_SECONDS))
        return usual

    def _find_activities(
        self, image: VideoFrame, frame: Frame | None, now: float
    ) -> Iterator[Event]:
        assert self._steps is not None
        assert self._models.activities is not None
        labels = self._models.activities.config.labels
        for step in self._steps.push(image, frame):
            for evaluator in self._on_activities:
                k = labels.index(evaluator.rule.activity or "")
                score, since = float(step.confidences[k]), float(step.since[k])
                yield from evaluator.see_activity(now, score, since)


def _tracker(model: ObjectModel, rules: list[Rule]) -> VideoTracker:
    """One that reports each class from the least score that a rule asks of it."""
    thresholds, min_scores = model.config.class_thresholds, dict[str, float]()
    for rule in rules:
        for label in rule.labels:
            min_scores[label] = min(min_scores.get(label, thresholds[label]), rule.score or 1)
    return model.tracker(min_score=min_scores, needed=min_scores)
