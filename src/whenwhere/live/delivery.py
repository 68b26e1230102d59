"""One notifier's queue of alerts."""

import logging
import random
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from contextlib import AbstractContextManager, nullcontext
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from itertools import islice
from typing import Any

from whenwhere.live.store import EventStore
from whenwhere.records import Event

log = logging.getLogger(__name__)

LATE_SECONDS = 60.0
# The first and the longest pause: for a receiver that fails, and for one alert that it refuses.
RETRY_SECONDS, MAX_RETRY_SECONDS = 1.0, 15.0
REFUSED_SECONDS, MAX_REFUSED_SECONDS = 5.0, 600.0
GIVE_UP_DAYS = 7

Record = dict[str, Any]


class RejectedError(ConnectionError):
    """The receiver is there, but will not take this alert."""


class FailedError(ConnectionError):
    """The receiver failed on this alert, and does not say which of the two is to blame."""


class BusyError(ConnectionError):
    """The receiver wants no alert at all for a while, and for at least `seconds`."""

    def __init__(self, message: str, seconds: float) -> None:
        super().__init__(message)
        self.seconds = seconds


@dataclass(frozen=True, slots=True)
class _Refusal:
    cause: str
    pause_seconds: float
    due: float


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
        """Return once the receiver has accepted it."""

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
        self._queue = dict[str, Event]()
        self._refused: dict[str, _Refusal] = {}
        self._pause_seconds, self._has_news = 0.0, False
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
        self._has_news = True
        self._wake.set()

    def amend(self, event: Event) -> None:
        with self._lock:
            if event.id in self._queue:
                self._queue[event.id] = event
        self._wake.set()

    def run(self, stop: threading.Event) -> None:
        """After `stop`, it goes on only while it has alerts that are answered."""
        while not stop.is_set():
            self._has_news = False
            try:
                with self._notifier.connected():
                    while (tried := self._turn()) or not stop.is_set():
                        self._wake.wait(0 if tried else 0.5)
            except OSError as error:
                self._report(error.strerror or str(error))
                self._back_off(error, stop)

    def _back_off(self, error: OSError, stop: threading.Event) -> None:
        """A new alert is tried at once, unless the receiver has asked for the pause."""
        self._pause_seconds = min(2 * self._pause_seconds or RETRY_SECONDS, MAX_RETRY_SECONDS)
        if isinstance(error, BusyError):
            stop.wait(max(error.seconds, self._pause_seconds))
            return
        due = time.monotonic() + self._pause_seconds
        while not (self._has_news or stop.is_set()) and time.monotonic() < due:
            stop.wait(0.05)

    def _turn(self) -> bool:
        """Try the newest alert that is due, if there is one, and set the sensors."""
        self._wake.clear()
        self._has_news = False
        self._announced = {id: each for id, each in self._announced.items() if id in self._ongoing}
        resting = {id for id, each in self._refused.items() if each.due > time.monotonic()}
        with self._lock:
            newest = (each for each in reversed(self._queue.values()) if each.id not in resting)
            due = list(islice(newest, 20))
        if due:
            try:
                self._send(due[0])
            except FailedError as error:
                # If another alert gets through, the fault is this one's.
                if not (due[1:] and self._send(random.choice(due[1:]))):
                    raise
                self._set_aside(due[0], str(error))
        self._notifier.show(self._announced.values())
        self._pause_seconds = 0
        self._report(next((each.cause for each in self._refused.values()), None))
        return bool(due)

    def _send(self, event: Event) -> bool:
        late = time.time() - event.alerted > LATE_SECONDS
        try:
            self._notifier.send(record(event, self._url) | {"late": late, "test": False})
        except RejectedError as error:
            self._set_aside(event, str(error))
            return False
        self._remove(event)
        if not late:
            self._announced[event.id] = event
        self.delivered += 1
        return True

    def _set_aside(self, event: Event, cause: str) -> None:
        if time.time() - event.alerted > GIVE_UP_DAYS * 86_400:
            log.error("%s: %s; event %s is given up, undelivered", self.name, cause, event.id)
            self._remove(event)
            return
        last = self._refused.get(event.id)
        pause = min(2 * last.pause_seconds, MAX_REFUSED_SECONDS) if last else REFUSED_SECONDS
        self._refused[event.id] = _Refusal(cause, pause, time.monotonic() + pause)

    def _remove(self, event: Event) -> None:
        with self._lock:
            del self._queue[event.id]
        self._refused.pop(event.id, None)
        self._store.delivered(self.key, event.id)

    def _report(self, cause: str | None) -> None:
        if cause and cause != self.error:
            log.warning("%s: %s; alerts wait until it takes them", self.name, cause)
        elif self.error and not cause:
            log.info("%s: is back", self.name)
        self.error = cause
