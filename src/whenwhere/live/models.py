"""The models that all the cameras of a site share."""

import os
from collections.abc import Collection, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import cv2

from whenwhere.errors import InputError
from whenwhere.labels.names import match_classes
from whenwhere.live.site import MistakeError, Rule, Site, unknown
from whenwhere.models.detector import DetectorConfig
from whenwhere.models.folder import locate
from whenwhere.models.runtime import Tensors
from whenwhere.objects.key_frames import STILL_GAP_SECONDS
from whenwhere.objects.network import Network
from whenwhere.pipeline.activities import ActivityModel
from whenwhere.records import Pixels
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
    """`rules` are the site's, with their labels spelt as the models spell them."""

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
