"""What becomes of an event: it is stored, announced, and in the end removed."""

import logging
import math
import time
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from whenwhere.live.delivery import DeliveryQueue, Notifier
from whenwhere.live.media import MediaStore
from whenwhere.live.site import Storage
from whenwhere.live.store import WHOLE_FRAME, EventStore, StoredEvent
from whenwhere.records import Detections, Event
from whenwhere.video.frame import VideoFrame

log = logging.getLogger(__name__)

DATABASE = "events.sqlite"
# Pruning lists the whole folder, so it runs seldom, and more often only when room may be short.
PRUNE_SECONDS, PRESSED_SECONDS = 60.0, 3.0


class EventLog:
    """Each camera's thread calls `begin` and `end`, and neither fails if the disk does."""

    def __init__(self, storage: Storage, notifiers: Sequence[Notifier], url: str) -> None:
        self._storage, self._pruned = storage, -math.inf
        self.store, self.media = EventStore(storage.folder / DATABASE), MediaStore(storage)
        self._ongoing: dict[str, Event] = {}
        self.queues = [DeliveryQueue(each, self.store, self._ongoing, url) for each in notifiers]
        self.raised = 0

    def recover(self, resume: Callable[[StoredEvent], bool]) -> None:
        """Offer `resume` each event that the last run left open, and end those that it refuses."""
        for stored in self.store.find("end IS NULL"):
            if resume(stored):
                self._ongoing[stored.event.id] = stored.event
            else:
                self.store.end(stored.event.id, stored.seen, stored.event.score)
        self.store.register({queue.key for queue in self.queues})
        for queue in self.queues:
            queue.recover()

    def begin(self, event: Event, image: VideoFrame | None, objects: Detections) -> None:
        place = WHOLE_FRAME
        if event.box and image:
            place = np.divide(event.box, image.size * 2).tolist()
        columns = objects.labels, objects.boxes.round(1), objects.tracks
        boxes = list(zip(*(column.tolist() for column in columns), strict=True))
        # The snapshot comes first, since whoever gets the alert may fetch it at once.
        self.media.begin(event.id, image.rgb() if image else None)
        notifiers = [queue.key for queue in self.queues]
        self.store.add(StoredEvent(event, event.alerted, place, boxes), notifiers)
        self._ongoing[event.id] = event
        self.raised += 1
        for queue in self.queues:
            queue.post(event)
        log.info("%s: %s, event %s", event.camera, event.rule, event.id)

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
        if self.media.fault:
            self.media.retry()

    def problems(self) -> list[str]:
        faults = [self.store.fault, self.media.fault, self.media.crowded]
        faults += [f"{queue.name}: {queue.error}" for queue in self.queues if queue.error]
        return list(filter(None, faults))

    def _prune(self) -> None:
        spared = {stored.event.id for stored in self.store.find("keep")} | set(self._ongoing)
        spared.update(*(queue.waiting for queue in self.queues))
        before = time.time() - self._storage.keep_days * 86_400
        old = {stored.event.id for stored in self.store.find("alerted < ?", before)} - spared
        if old and not self.store.fault:
            self.store.remove(old)
            log.info("Removed %d events older than %g days", len(old), self._storage.keep_days)
        self.media.prune(before, spared)
