"""From one camera's pictures to its events, live or in a replay."""

import os
from collections.abc import Collection, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import cv2

from whenwhere.errors import InputError
from whenwhere.labels.names import match_classes
from whenwhere.live.rules import Clock, Judge
from whenwhere.live.site import MistakeError, Rule, Site, unknown
from whenwhere.models.detector import DetectorConfig
from whenwhere.models.folder import locate
from whenwhere.models.runtime import Tensors
from whenwhere.objects.key_frames import STILL_GAP_SECONDS
from whenwhere.objects.motion import View
from whenwhere.objects.network import Network
from whenwhere.objects.scene import Result, Scene
from whenwhere.pipeline.activities import ActivityModel
from whenwhere.records import Detections, Event, Frame, Pixels
from whenwhere.video.picture import Picture

BUSY_STILL_GAP_SECONDS = 3.0


class SharedNetwork(Network):
    """A network for which cameras take turns, first come first served.

    One frame to a core does more in a second than each frame spread over all the cores.
    """

    def __init__(self, folder: Path, cameras: int) -> None:
        super().__init__(folder, DetectorConfig.read(folder))
        self._streams = max(1, min(cameras, os.cpu_count() or 1))
        self._turns = ThreadPoolExecutor(self._streams, "network")
        self._asked = set[Future[Tensors]]()

    @property
    def still_gap(self) -> float:
        """A scene in which nothing has moved gives way while every core is taken."""
        return BUSY_STILL_GAP_SECONDS if len(self._asked) >= self._streams else STILL_GAP_SECONDS

    def run(
        self, picture: Picture, image: Pixels, previous: Tensors | None, streams: int = 1
    ) -> Tensors:
        turn = self._turns.submit(super().run, picture, image, previous, self._streams)
        self._asked.add(turn)
        turn.add_done_callback(self._asked.discard)
        return turn.result()


class Models:
    """What all the cameras of a site share. `rules` spell their labels as the models do."""

    def __init__(self, site: Site) -> None:
        cv2.setNumThreads(1)
        self.activities: ActivityModel | None = None
        self.objects: SharedNetwork | None = None
        self.one_pass = False
        if site.models.activities:
            with _blaming("activities"):
                self.activities = ActivityModel(locate(site.models.activities), causal=True)
                self.activities.live()
        if site.models.objects or any(rule.object for rule in site.rules):
            with _blaming("objects"):
                folder = locate(site.models.objects or "default")
                # A replay reads no camera's address, and takes one video at a time.
                self.objects = SharedNetwork(folder, sum(map(bool, site.cameras.values())))
            self.one_pass = bool(self.activities and self.activities.shares(folder))
        self.rules = [self._spelled(rule, i) for i, rule in enumerate(site.rules)]

    def _spelled(self, rule: Rule, index: int) -> Rule:
        model = self.activities if rule.activity else self.objects
        labels: Collection[str] = model.config.labels if model else ()
        names = {}
        for key in ("object", "near", "activity"):
            if name := getattr(rule, key):
                names[key] = match_classes([name], labels).get(name)
                if not names[key]:
                    kind = "activity" if rule.activity else "object"
                    message = unknown(kind, name, labels, "this model finds")
                    raise MistakeError(message, "rules", index, key)
        return rule.model_copy(update=names)


@contextmanager
def _blaming(model: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise MistakeError(str(error), "models", model) from None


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
