"""One notifier's queue of alerts."""

import logging
import threading
import time
from abc import ABC, abstractmethod
from collections import OrderedDict
from collections.abc import Collection, Mapping
from contextlib import AbstractContextManager, nullcontext
from dataclasses import asdict
from datetime import UTC, datetime
from typing import Any

from whenwhere.live.store import EventStore
from whenwhere.records import Event

log = logging.getLogger(__name__)

LATE_SECONDS = 60.0
RETRY_SECONDS = 1.0

Record = dict[str, Any]


class RejectedError(ConnectionError):
    """The receiver is there, but will not take this alert."""


class Notifier(ABC):
    """A way to reach people. It raises `OSError`, with a message that holds no password.

    `key` names its queue in the store: its kind, and then what tells it from others of that kind.
    """

    name: str
    key: str

    def connected(self) -> AbstractContextManager[object]:
        return nullcontext()

    @abstractmethod
    def send(self, alert: Record) -> None:
        """Return once the receiver has it."""

    def show(self, ongoing: Collection[Event]) -> None:  # noqa: B027  Not all have sensors.
        """Keep the connection alive, and the receiver's sensors on for just these events."""


def record(event: Event, url: str) -> Record:
    """An event as the API and the notifiers give it. `url` is the web page's."""
    times = {"start": event.start, "alerted": event.alerted, "end": event.end}
    stamps = {key: None if moment is None else _utc(moment) for key, moment in times.items()}
    return asdict(event) | stamps | {"snapshot": f"{url}/api/events/{event.id}/snapshot.jpg"}


def _utc(moment: float) -> str:
    stamp = datetime.fromtimestamp(moment, UTC).isoformat(timespec="milliseconds")
    return stamp.replace("+00:00", "Z")


class DeliveryQueue:
    """It delivers the newest alert first. Its queue is in memory too, in case the store fails."""

    def __init__(
        self, notifier: Notifier, store: EventStore, ongoing: Mapping[str, Event], url: str
    ):
        self._notifier, self._store, self._ongoing, self._url = notifier, store, ongoing, url
        self._queue = OrderedDict[str, Event]()
        self._announced: dict[str, Event] = {}  # Ongoing events whose sensors are on.
        self._lock, self._wake = threading.Lock(), threading.Event()
        self.name, self.key, self.delivered = notifier.name, notifier.key, 0
        self.error: str | None = None

    @property
    def waiting(self) -> list[str]:
        with self._lock:
            return list(self._queue)

    def recover(self) -> None:
        """Take up where the last run left off."""
        for event in reversed(self._store.undelivered(self.key)):
            self.post(event)
        self._announced = {id: each for id, each in self._ongoing.items() if id not in self._queue}

    def post(self, event: Event) -> None:
        with self._lock:
            self._queue[event.id] = event
        self._wake.set()

    def amend(self, event: Event) -> None:
        with self._lock:
            if event.id in self._queue:
                self._queue[event.id] = event
        self._wake.set()

    def run(self, stop: threading.Event) -> None:
        """After `stop`, it goes on only while it has alerts that are taken."""
        while not stop.is_set():
            try:
                with self._notifier.connected():
                    while self._deliver() or not stop.is_set():
                        self._wake.wait(0 if self._queue else 0.5)
            except OSError as error:
                cause = error.strerror or str(error)
                if cause != self.error:
                    log.warning("%s: %s; alerts wait until it is back", self.name, cause)
                self.error = cause
                self._wake.wait(RETRY_SECONDS)
                self._wake.clear()

    def _deliver(self) -> bool:
        self._wake.clear()
        with self._lock:
            event = next(reversed(self._queue.values()), None)
        self._announced = {id: each for id, each in self._announced.items() if id in self._ongoing}
        if event:
            late = time.time() - event.alerted > LATE_SECONDS
            try:
                self._notifier.send(record(event, self._url) | {"late": late, "test": False})
            except RejectedError:
                with self._lock:  # It must not stand in the way of older alerts.
                    self._queue.move_to_end(event.id, last=False)
                raise
            with self._lock:
                del self._queue[event.id]
            self._store.delivered(self.key, event.id)
            if not late:
                self._announced[event.id] = event
            self.delivered += 1
        self._notifier.show(self._announced.values())
        if self.error:
            log.info("%s: is back", self.name)
        self.error = None
        return event is not None
