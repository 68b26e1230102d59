"""From one camera's pictures to its events, live or in a replay."""

from collections.abc import Iterator
from itertools import count

from whenwhere.live.models import Models, SharedNetwork
from whenwhere.live.rules import Clock, Judge
from whenwhere.objects.motion import View
from whenwhere.objects.scene import Result, Scene
from whenwhere.records import Detections, Event, Frame
from whenwhere.video.picture import Picture


class Analysis:
    """One camera's detector state, activity state and rules. It runs only the models they need.

    It is handed each picture as it comes, so no key frame waits for a later one. `shown` is the
    latest picture whose boxes are known, and `seen` is what the network found when it last ran.
    """

    def __init__(self, models: Models, camera: str, clock: Clock | None) -> None:
        rules = [rule for rule in models.rules if rule.covers(camera)]
        self._models = models
        self._network = models.objects if any(rule.object for rule in rules) else None
        threshold = self._network.config.min_score if self._network else 0.0
        self._min_score = min([threshold, *(rule.score or 1 for rule in rules if rule.object)])
        self.judges = [Judge(rule, camera, threshold, clock) for rule in rules]
        self._on_objects = [judge for judge in self.judges if judge.rule.object]
        self._on_activities = [judge for judge in self.judges if judge.rule.activity]
        self._steps = models.activities.live() if models.activities else None
        self._scene: Scene | None = None
        self._view: View | None = None
        self._ids = count(1)
        self.inferred = 0
        self.shown: tuple[Picture, Detections] | None = None
        self.seen = Detections.empty()

    def take(self, picture: Picture) -> list[Event]:
        """The events that begin or end with this picture."""
        events = list[Event]()
        results = self._detect(self._network, picture) if self._network else []
        if self._scene and results and results[-1][1].inferred:
            self.inferred += 1
            found = self._scene.seen
            self.seen = found[found.scores >= self._min_score]
            for judge in self._on_objects:
                events += judge.see_objects(picture.time, picture.size, found)
        if self._on_activities:
            shared = self._network and self._models.one_pass
            for earlier, frame in results if shared else [(picture, None)]:
                events += self._find_activities(earlier, frame, picture.time)
        if results:
            self.shown = results[-1][0], results[-1][1].objects
        elif not self._network:
            self.shown = picture, self.seen
        return events

    def close(self) -> list[Event]:
        return [event for judge in self.judges for event in judge.close()]

    def _detect(self, network: SharedNetwork, picture: Picture) -> list[Result]:
        previous, earlier = self._view, []
        view = self._view = View.of(picture, network.letterbox(picture).inner)
        force = any(judge.wants_a_look(picture.time) for judge in self._on_objects)
        if self._scene is None or previous is None or not view.continues(previous):
            earlier = self._scene.release() if self._scene else []
            self._scene, force = Scene(network, self._min_score, view, self._ids), True
        return [*earlier, *self._scene.take(view, None, force, network.still_gap)]

    def _find_activities(
        self, picture: Picture, frame: Frame | None, now: float
    ) -> Iterator[Event]:
        assert self._steps is not None
        assert self._models.activities is not None
        labels = self._models.activities.config.labels
        for step in self._steps.push(picture, frame):
            for judge in self._on_activities:
                k = labels.index(judge.rule.activity or "")
                yield from judge.see_activity(now, float(step.confidences[k]), float(step.since[k]))
