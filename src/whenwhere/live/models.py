"""The models that all the cameras of a site share."""

import os
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Protocol, runtime_checkable

import cv2

from whenwhere.activities.model import ActivityModel
from whenwhere.arguments import Location
from whenwhere.detectors.protocol import Detector
from whenwhere.errors import InputError
from whenwhere.live.site import Site
from whenwhere.models.folder import FALL, locate
from whenwhere.models.foreign import distinct_prompts, takes_prompts
from whenwhere.models.runtime import Runtime
from whenwhere.names import folded, match_classes, unknown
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
# A model's file or object, and its prompts.
_Key = tuple[Path | int, tuple[str, ...]]


class SiteModels:
    """`rules` are the site's, with their labels spelt as the models spell them.

    A `detector` takes the place of the site's models of objects. `finders` has for each label the
    first model that knows it. What was loaded `earlier` is not loaded again.
    """

    def __init__(
        self, site: Site, detector: SiteDetector = None, earlier: "SiteModels | None" = None
    ) -> None:
        cv2.setNumThreads(1)
        # A replay reads no camera's address, and takes one video at a time.
        cameras = sum(bool(each.detect) for each in site.cameras.values())
        self._streams = max(1, min(cameras, os.cpu_count() or 1))
        earlier = earlier if earlier and earlier._streams == self._streams else None
        self.runtime: Runtime = earlier.runtime if earlier else Runtime(self._streams)
        self._activity_models: dict[Location, ActivityModel] = {}
        with _blaming("activities"):
            self.activities = self._open_activities(
                site, earlier._activity_models if earlier else {}
            )
        self._loaded: dict[_Key, ObjectModel] = {}
        reusable = earlier._loaded if earlier else {}
        if detector is not None:
            models = self._open([detector], site, reusable)
        else:
            usual = ["default"] * any(rule.object for rule in site.rules)
            with _blaming("objects"):
                models = self._open(site.models.objects or usual, site, reusable)
        self.finders: dict[str, ObjectModel] = {}
        for model in models:
            known = match_classes(model.config.labels, self.finders)
            self.finders |= {label: model for label in model.config.labels if label not in known}
        self.rules = [self._spelled(rule, i) for i, rule in enumerate(site.rules)]

    def _open_activities(
        self, site: Site, reusable: Mapping[Location, ActivityModel]
    ) -> dict[str, ActivityModel]:
        """The model for each activity. The bundled one serves rules that the site's own cannot."""

        def load(name: Location) -> dict[str, ActivityModel]:
            model = reusable.get(name) or ActivityModel(locate(name), causal=True)
            model.live()
            self._activity_models[name] = model
            return dict.fromkeys(model.config.labels, model)

        own = load(site.models.activities) if site.models.activities else {}
        named = {rule.activity for rule in site.rules if rule.activity}
        return own | load(FALL) if named - match_classes(named, own).keys() else own

    def _open(
        self,
        wanted: Sequence[Location | Loaded | Detector],
        site: Site,
        reusable: Mapping[_Key, ObjectModel],
    ) -> list[ObjectModel]:
        """An open-vocabulary model is asked for the objects of the rules that no other knows."""

        def load(source: Path | Detector, prompts: Sequence[str] = ()) -> ObjectModel:
            key = source if isinstance(source, Path) else id(source), tuple(prompts)
            self._loaded[key] = reusable.get(key) or ObjectModel(source, self.runtime, prompts)
            return self._loaded[key]

        models, open_ended = [], []
        for each in wanted:
            if isinstance(each, Loaded):
                models.append(load(each.source, each.prompts))
            elif isinstance(each, Detector):
                models.append(load(each))
            elif takes_prompts(path := prepare(each)):
                open_ended.append(path)
            else:
                models.append(load(path))
        named = [name for rule in site.rules for name in rule.labels]
        known = match_classes(named, [label for model in models for label in model.config.labels])
        prompts = distinct_prompts(name for name in named if name not in known)
        return models + [load(path, prompts) for path in open_ended if prompts or not models]

    def _spelled(self, rule: Rule, index: int) -> Rule:
        labels: Collection[str] = self.activities if rule.activity else self.finders

        def spelled(name: str, *keys: str | int) -> str:
            if match := match_classes([name], labels).get(name):
                return match
            if not rule.activity and folded(name) in (FALL.name, *map(folded, self.activities)):
                raise SettingError(
                    f"{name} is an activity; write `activity: {name}`", "rules", index, *keys
                )
            kind = "activity" if rule.activity else "object"
            is_one = len(self._activity_models if rule.activity else self._loaded) == 1
            message = unknown(kind, name, labels, "this model finds" if is_one else "these find")
            raise SettingError(message, "rules", index, *keys)

        objects = [spelled(name, "object", i) for i, name in enumerate(rule.object)]
        singles = {"near": rule.near, "activity": rule.activity}
        names = {key: spelled(name, key) for key, name in singles.items() if name}
        if rule.activity and not self.activities[names["activity"]].config.per_person:
            for key in ("zone", "ignore", "min_size", "max_size"):
                if getattr(rule, key):
                    message = "needs a box, but this activity's model watches the whole view"
                    raise SettingError(message, "rules", index, key)
        return rule.model_copy(update={"object": objects, **names})


@contextmanager
def _blaming(model: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise SettingError(str(error), "models", model) from None
