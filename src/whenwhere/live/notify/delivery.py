"""One notifier's queue of alerts."""

import logging
import math
import random
import threading
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import islice

from whenwhere.live.descriptions import record
from whenwhere.live.links import Links
from whenwhere.live.media import MediaStore
from whenwhere.live.notify.bursts import Bursts
from whenwhere.live.notify.notifier import BusyError, FailedError, Message, Notifier, RejectedError
from whenwhere.live.pictures import boxed
from whenwhere.live.store import EventStore
from whenwhere.records import Event

log = logging.getLogger(__name__)

LATE_SECONDS = 60.0
# The first and the longest pause: for a receiver that fails, and for one alert that it refuses.
RETRY_SECONDS, MAX_RETRY_SECONDS = 1.0, 15.0
REFUSED_SECONDS, MAX_REFUSED_SECONDS = 5.0, 600.0
GIVE_UP_DAYS = 7


@dataclass(frozen=True, slots=True)
class _Refusal:
    cause: str
    pause_seconds: float
    due: float


class DeliveryQueue:
    """It delivers the newest alert first. Its queue is in memory too, in case the store fails.

    `notifier` and `links` may be replaced while it runs.
    """

    def __init__(
        self,
        notifier: Notifier,
        links: Links,
        store: EventStore,
        media: MediaStore,
        ongoing: Mapping[str, Event],
    ):
        self.notifier, self.links = notifier, links
        self._store, self._media, self._ongoing, self._bursts = store, media, ongoing, Bursts()
        self._queue = dict[str, Event]()
        self._refused: dict[str, _Refusal] = {}
        self._pause_seconds, self._has_news = 0.0, False
        self._announced: dict[str, Event] = {}  # Ongoing events whose sensors are on.
        self._lock, self._wake = threading.Lock(), threading.Event()
        self.key, self.delivered = notifier.key, 0
        self.error: str | None = None

    @property
    def name(self) -> str:
        return self.notifier.name

    @property
    def waiting(self) -> list[str]:
        with self._lock:
            return list(self._queue)

    def recover(self) -> None:
        """Take up where the last run left off."""
        self.post(self._store.undelivered(self.key)[::-1])
        ongoing = dict(self._ongoing)
        self._announced = {id: each for id, each in ongoing.items() if id not in self._queue}

    def post(self, events: Sequence[Event]) -> None:
        with self._lock:
            self._queue |= {event.id: event for event in events}
        self._has_news |= bool(events)
        self._wake.set()

    def amend(self, event: Event) -> None:
        with self._lock:
            if event.id in self._queue:
                self._queue[event.id] = event
        self._wake.set()

    def run(self, stop: threading.Event) -> None:
        """After `stop`, it goes on only while it has alerts that are answered."""
        while not stop.is_set():
            self._has_news, notifier = False, self.notifier
            try:
                with notifier.connected():
                    while notifier is self.notifier:
                        if self._turn(notifier, hurry=stop.is_set()):
                            continue
                        if stop.is_set():
                            return
                        self._wake.wait(0.05 if notifier.for_people and self._queue else 0.5)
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

    def _turn(self, notifier: Notifier, hurry: bool) -> bool:
        """Try the newest message that is due, if there is one, and set the sensors."""
        self._wake.clear()
        self._has_news = False
        self._announced = {id: each for id, each in self._announced.items() if id in self._ongoing}
        resting = {id for id, each in self._refused.items() if each.due > time.monotonic()}
        with self._lock:
            newest = (each for each in reversed(self._queue.values()) if each.id not in resting)
            if notifier.for_people:
                due = self._bursts.due(newest, math.inf if hurry else time.time())
            else:
                due = [[each] for each in islice(newest, 20)]
        if due:
            try:
                self._send(notifier, due[0])
            except FailedError as error:
                # If another message gets through, the fault is this one's.
                if not (due[1:] and self._send(notifier, random.choice(due[1:]))):
                    raise
                for event in due[0]:
                    self._set_aside(event, str(error))
        notifier.show(self._announced.values())
        self._pause_seconds = 0
        self._report(next((each.cause for each in self._refused.values()), None))
        return bool(due)

    def _send(self, notifier: Notifier, events: list[Event]) -> bool:
        newest, picture = events[0], None
        late = time.time() - newest.alerted > LATE_SECONDS
        key = self.links.key(newest.id, time.time() if late else newest.alerted)
        alert = record(newest, self.links.url, key)
        if notifier.picture_width:
            shown = [each for each in events if each.alerted == newest.alerted]
            picture = boxed(self._media.snapshot(newest.id), shown, notifier.picture_width)
        try:
            notifier.send(Message(events, alert | {"late": late, "test": False}, picture))
        except RejectedError as error:
            for event in events:
                self._set_aside(event, str(error))
            return False
        self._bursts.sent(events, time.time())
        self._remove(*events)
        if not late:
            self._announced[newest.id] = newest
        self.delivered += len(events)
        return True

    def _set_aside(self, event: Event, cause: str) -> None:
        if time.time() - event.alerted > GIVE_UP_DAYS * 86_400:
            log.error("%s: %s; event %s is given up, undelivered", self.name, cause, event.id)
            self._remove(event)
            return
        last = self._refused.get(event.id)
        pause = min(2 * last.pause_seconds, MAX_REFUSED_SECONDS) if last else REFUSED_SECONDS
        self._refused[event.id] = _Refusal(cause, pause, time.monotonic() + pause)

    def _remove(self, *events: Event) -> None:
        with self._lock:
            for event in events:
                del self._queue[event.id]
                self._refused.pop(event.id, None)
        self._store.delivered(self.key, *(event.id for event in events))

    def _report(self, cause: str | None) -> None:
        if cause and cause != self.error:
            log.warning("%s: %s; alerts wait until it takes them", self.name, cause)
        elif self.error and not cause:
            log.info("%s: is back", self.name)
        self.error = cause
