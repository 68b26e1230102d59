"""The models that all the cameras of a site share."""

import os
from collections.abc import Collection, Iterator
from contextlib import contextmanager

import cv2

from whenwhere.activities.model import ActivityModel
from whenwhere.errors import InputError
from whenwhere.live.site import Site
from whenwhere.models.folder import locate
from whenwhere.models.runtime import Runtime
from whenwhere.names import match_classes, unknown
from whenwhere.rules.rule import Rule
from whenwhere.rules.settings import SettingError
from whenwhere.tracking.model import ObjectModel


class SiteModels:
    """`rules` are the site's, with their labels spelt as the models spell them."""

    def __init__(self, site: Site) -> None:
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
        if site.models.objects or any(rule.object for rule in site.rules):
            with _blaming("objects"):
                folder = locate(site.models.objects or "default")
                self.objects = ObjectModel(folder, self.runtime)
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
                    raise SettingError(message, "rules", index, key)
        return rule.model_copy(update=names)


@contextmanager
def _blaming(model: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise SettingError(str(error), "models", model) from None
