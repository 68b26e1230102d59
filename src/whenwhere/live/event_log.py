"""What becomes of an event: it is stored, announced, and in the end removed."""

import logging
import math
import secrets
import time
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from whenwhere.live.links import Links
from whenwhere.live.media import MediaStore
from whenwhere.live.notify.delivery import DeliveryQueue
from whenwhere.live.notify.receivers import notifiers
from whenwhere.live.site import Site
from whenwhere.live.state import SiteState
from whenwhere.live.store import WHOLE_FRAME, EventStore, StoredEvent
from whenwhere.records import Detections, Event
from whenwhere.video.frame import VideoFrame

log = logging.getLogger(__name__)

DATABASE = "events.sqlite"
# Pruning lists the whole folder, so it runs seldom, and more often only when room may be short.
PRUNE_SECONDS, PRESSED_SECONDS = 60.0, 3.0


class EventLog:
    """Each camera's thread calls `begin` and `end`, and neither fails if the disk does."""

    def __init__(self, site: Site) -> None:
        self.site, self._pruned = site, -math.inf
        self.store = EventStore(site.storage.folder / DATABASE)
        self.media = MediaStore(site.storage)
        self.state = SiteState(self.store)
        self._ongoing: dict[str, Event] = {}
        self.queues: list[DeliveryQueue] = []
        self.raised = 0
        if not (secret := self.store.recall("secret")):
            self.store.remember("secret", secret := secrets.token_hex())
        self._secret = secret

    def recover(self, resume: Callable[[StoredEvent], bool]) -> None:
        """Offer `resume` each event that the last run left open, and end those that it refuses."""
        for stored in self.store.find("end IS NULL"):
            if resume(stored):
                self._ongoing[stored.event.id] = stored.event
            else:
                self.store.end(stored.event.id, stored.seen, stored.event.score)

    def configure(self, site: Site, url: str) -> None:
        """Take up a site's settings, after `recover`. A receiver that stays keeps its queue."""
        # So a new token makes all earlier links void.
        self.links = Links(url, f"{self._secret}{site.web.token}", site.web.link_hours)
        self.state.offer(site.modes)
        wanted, queues = notifiers(site, self.state), {queue.key: queue for queue in self.queues}
        self.store.register({each.key for each in wanted})
        for each in wanted:
            if each.key not in queues:
                new = DeliveryQueue(each, self.links, self.store, self.media, self._ongoing)
                queues[each.key] = new
                new.recover()
            queues[each.key].notifier, queues[each.key].links = each, self.links
        self.queues = [queues[each.key] for each in wanted]
        self.site, self.media.storage = site, site.storage

    def begin(self, events: Sequence[Event], image: VideoFrame | None, objects: Detections) -> None:
        """The events that one frame raised. They are announced together."""
        columns = objects.labels, objects.boxes.round(1), objects.tracks
        boxes = list(zip(*(column.tolist() for column in columns), strict=True))
        rgb, queues = image.rgb() if image else None, self.queues
        told = {event.id: self.site.told(event.camera, event.rule) for event in events}
        for event in events:
            place = WHOLE_FRAME
            if event.box and image:
                place = np.divide(event.box, image.size * 2).tolist()
            # The snapshot comes first, since whoever gets the alert may fetch it at once.
            self.media.begin(event.id, rgb)
            keys = [queue.key for queue in queues if queue.name in told[event.id]]
            self.store.add(StoredEvent(event, event.alerted, place, boxes), keys)
            self._ongoing[event.id] = event
            self.raised += 1
            log.info("%s: %s, event %s", event.camera, event.rule, event.id)
        for queue in queues:
            queue.post([event for event in events if queue.name in told[event.id]])

    def end(self, id: str, end: float, score: float) -> None:
        event = self._ongoing.pop(id)
        end = max(end, event.alerted)
        self.store.end(id, end, score)
        for queue in self.queues:
            queue.amend(replace(event, end=end, score=score))

    def maintain(self) -> None:
        """Make room, and write what is waiting. Call it every second or so."""
        pressed = self.store.fault or self.media.fault or self.media.added
        if time.monotonic() - self._pruned >= (PRESSED_SECONDS if pressed else PRUNE_SECONDS):
            self._pruned = time.monotonic()
            self._prune()
        self.store.flush()
        self.state.count_events(self.raised)
        if self.media.fault:
            self.media.retry()

    def problems(self) -> list[str]:
        faults = [self.state.refusal, self.store.fault, self.media.fault, self.media.crowded]
        faults += [f"{queue.name}: {queue.error}" for queue in self.queues if queue.error]
        return list(filter(None, faults))

    def _prune(self) -> None:
        marked, days = self.store.find("keep OR false_alert"), self.site.storage.keep_days
        spared = {stored.event.id for stored in marked} | set(self._ongoing)
        spared.update(*(queue.waiting for queue in self.queues))
        before = time.time() - days * 86_400
        old = {stored.event.id for stored in self.store.find("alerted < ?", before)} - spared
        if old and not self.store.fault:
            self.store.remove(old)
            log.info("Removed %d events older than %g days", len(old), days)
        self.media.prune(before, spared)
