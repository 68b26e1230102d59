"""From one camera's pictures to its events, live or in a replay."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from itertools import product

from whenwhere.activities.model import ActivityModel
from whenwhere.live.activity_rules import ActivityRules
from whenwhere.live.models import SiteModels
from whenwhere.live.several_detectors import shared_tracker
from whenwhere.models.detector import DetectorConfig
from whenwhere.records import Detections, Event
from whenwhere.rules.evaluator import LocalTime, RuleEvaluator
from whenwhere.rules.rule import Rule
from whenwhere.tracking.key_frames import EVERY_FRAME, USUAL_GAPS, KeyFramePolicy
from whenwhere.tracking.model import ObjectModel
from whenwhere.tracking.shot import Tracked
from whenwhere.video.frame import VideoFrame

# While every core is taken, a scene gives way in which nothing moves, or only what is tracked.
BUSY_STILL_GAP_SECONDS = 3.0
# So does one that has already raised its alert, to those that have not.
BUSY_ALERTED_GAP_SECONDS = 0.7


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
        thresholds = {k: model.config.class_thresholds[k] for k, model in models.finders.items()}
        self.evaluators = [RuleEvaluator(rule, camera, thresholds, clock) for rule in rules]
        self._on_objects = [each for each in self.evaluators if each.rule.object]
        min_scores = _min_scores(rules, thresholds)
        self._tracker, self._usual = None, USUAL_GAPS
        if min_scores:
            self._tracker, self._usual = shared_tracker(models.finders, min_scores)
        used = {label: models.finders[label] for label in min_scores}
        self.looks_closely = any(_needs_second_look(*each) for each in used.items())
        by_model = defaultdict[ActivityModel, list[RuleEvaluator]](list)
        for each in self.evaluators:
            if each.rule.activity:
                by_model[models.activities[each.rule.activity]].append(each)
        self._on_activities = [ActivityRules(*each, used) for each in by_model.items()]
        # Crossings, activities and things in a hand would be missed with fewer key frames.
        self._may_give_way = not (by_model or self.looks_closely or any(r.line for r in rules))
        self._basis = rules, used, list(by_model)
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
        for activity_rules in self._on_activities:
            events += activity_rules.take(image, results)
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

    def is_like(self, other: "Analysis") -> bool:
        """Whether both have the same rules on the same models."""
        return self._basis == other._basis

    def take_over(self, earlier: "Analysis") -> list[Event]:
        """Go on with the events of the rules that keep their names, and end the others'."""
        self.inferred, self.shown, self.seen = earlier.inferred, earlier.shown, earlier.seen
        heirs, ended = {each.rule.name: each for each in self.evaluators}, list[Event]()
        for each in earlier.evaluators:
            if heir := heirs.get(each.rule.name):
                heir.take_over(each)
            else:
                ended += each.close()
        return ended

    def _see_frames(self, results: list[Tracked]) -> list[Event]:
        pairs = product(results, self._on_objects)
        return [event for (_, frame), evaluator in pairs for event in evaluator.see_frame(frame)]

    def _policy(self, time: float) -> KeyFramePolicy:
        usual, busy = self._usual, self._models.runtime.busy
        alerted = [each for each in self._on_objects if each.ongoing]
        resting = alerted if busy and self._may_give_way else []
        if any(each.needs_key_frame(time) for each in self._on_objects if each not in resting):
            return EVERY_FRAME
        if not busy:
            return replace(usual, steady_gap=0)
        # An event that ended late would take in the next visit, which would then raise no alert.
        if alerted:
            return replace(usual, least_gap=BUSY_ALERTED_GAP_SECONDS if resting else 0)
        return replace(usual, still_gap=max(usual.still_gap, BUSY_STILL_GAP_SECONDS))


def _min_scores(rules: list[Rule], thresholds: Mapping[str, float]) -> dict[str, float]:
    """Each class is reported from the least score that a rule asks of it."""
    min_scores = dict[str, float]()
    for rule in rules:
        for label in rule.labels:
            min_scores[label] = min(min_scores.get(label, thresholds[label]), rule.score or 1)
    return min_scores


def _needs_second_look(label: str, model: ObjectModel) -> bool:
    second = model.config.second_look if isinstance(model.config, DetectorConfig) else None
    return bool(second and label in second.labels)
