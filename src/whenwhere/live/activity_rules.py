"""One camera's rules on the activities of one model."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from whenwhere.activities.live import PersonStep
from whenwhere.activities.model import ActivityModel
from whenwhere.features.people import PERSON
from whenwhere.records import Detections, Event, Frame
from whenwhere.rules.evaluator import RuleEvaluator
from whenwhere.tracking.model import ObjectModel
from whenwhere.tracking.shot import Tracked
from whenwhere.video.frame import VideoFrame


class ActivityRules:
    """`finders` has the model of each object that the camera tracks for its other rules."""

    def __init__(
        self,
        model: ActivityModel,
        evaluators: Sequence[RuleEvaluator],
        finders: Mapping[str, ObjectModel],
    ) -> None:
        self._labels, self._steps, self._evaluators = model.config.labels, model.live(), evaluators
        detectors = {*finders.values()}
        self._one_pass = len(detectors) == 1 and model.shares(detectors.pop().own_folder)
        self._one_pass &= PERSON in finders or not model.config.per_person

    def take(self, image: VideoFrame, results: Sequence[Tracked]) -> Iterator[Event]:
        """`results` are the frames that the camera's tracker completed with `image`."""
        for earlier, frame in results if self._one_pass else [(image, None)]:
            yield from self._find(earlier, frame, image.time)

    def _find(self, image: VideoFrame, frame: Frame | None, now: float) -> Iterator[Event]:
        for step in self._steps.push(image, frame):
            for evaluator in self._evaluators:
                k = self._labels.index(evaluator.rule.activity or "")
                if step.people is None:
                    score, since = float(step.confidences[k]), float(step.since[k])
                    yield from evaluator.see_activity(now, score, since)
                else:
                    starts = np.array([each.step.since[k] for each in step.people])
                    found = _doing(step.people, k, self._labels[k])
                    yield from evaluator.see_people(now, image.size, found, starts)


def _doing(people: Sequence[PersonStep], k: int, label: str) -> Detections:
    return Detections(
        np.reshape([each.box for each in people], (-1, 4)),
        np.array([each.step.confidences[k] for each in people]),
        np.array([label] * len(people), np.str_),
        np.array([each.track for each in people], int),
    )
