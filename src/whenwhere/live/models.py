"""The models that all the cameras of a site share."""

import os
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Protocol, runtime_checkable

import cv2

from whenwhere.activities.model import ActivityModel
from whenwhere.arguments import Location
from whenwhere.detectors.protocol import Detector
from whenwhere.errors import InputError
from whenwhere.live.site import Site
from whenwhere.models.folder import locate
from whenwhere.models.foreign import distinct_prompts, takes_prompts
from whenwhere.models.runtime import Runtime
from whenwhere.names import match_classes, unknown
from whenwhere.rules.rule import Rule
from whenwhere.rules.settings import SettingError
from whenwhere.tracking.model import ObjectModel
from whenwhere.train.hub import prepare


@runtime_checkable
class Loaded(Protocol):
    """What `load` returns."""

    source: Path | Detector
    prompts: tuple[str, ...]


SiteDetector = Location | Loaded | Detector | None


class SiteModels:
    """`rules` are the site's, with their labels spelt as the models spell them.

    A `detector` takes the place of the site's model of objects.
    """

    def __init__(self, site: Site, detector: SiteDetector = None) -> None:
        cv2.setNumThreads(1)
        self.activities: ActivityModel | None = None
        self.objects: ObjectModel | None = None
        # A replay reads no camera's address, and takes one video at a time.
        cameras = sum(map(bool, site.cameras.values()))
        self.runtime = Runtime(max(1, min(cameras, os.cpu_count() or 1)))
        self.one_pass = False
        if site.models.activities:
            with _blaming("activities"):
                self.activities = ActivityModel(locate(site.models.activities), causal=True)
                self.activities.live()
        if detector is not None:
            self.objects = self._open(detector, site)
        elif site.models.objects or any(rule.object for rule in site.rules):
            with _blaming("objects"):
                self.objects = self._open(site.models.objects or "default", site)
        if self.activities and self.objects:
            self.one_pass = self.activities.shares(self.objects.own_folder)
        self.rules = [self._spelled(rule, i) for i, rule in enumerate(site.rules)]

    def _open(self, model: Location | Loaded | Detector, site: Site) -> ObjectModel:
        """The prompts of an open-vocabulary model are the objects that the rules name."""
        if isinstance(model, Loaded):
            return ObjectModel(model.source, self.runtime, model.prompts)
        if isinstance(model, Detector):
            return ObjectModel(model, self.runtime)
        path = prepare(model)
        named = (name for rule in site.rules for name in rule.labels)
        return ObjectModel(
            path, self.runtime, distinct_prompts(named if takes_prompts(path) else ())
        )

    def _spelled(self, rule: Rule, index: int) -> Rule:
        model = self.activities if rule.activity else self.objects
        labels: Collection[str] = model.config.labels if model else ()

        def spelled(name: str, *keys: str | int) -> str:
            if match := match_classes([name], labels).get(name):
                return match
            kind = "activity" if rule.activity else "object"
            message = unknown(kind, name, labels, "this model finds")
            raise SettingError(message, "rules", index, *keys)

        objects = [spelled(name, "object", i) for i, name in enumerate(rule.object)]
        singles = {"near": rule.near, "activity": rule.activity}
        names = {key: spelled(name, key) for key, name in singles.items() if name}
        return rule.model_copy(update={"object": objects, **names})


@contextmanager
def _blaming(model: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise SettingError(str(error), "models", model) from None
