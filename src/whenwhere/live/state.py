"""What a site shows of itself beside its events: its mode, and its counts."""

import logging
import threading
from collections.abc import Sequence
from datetime import date, datetime, time

from whenwhere.errors import InputError
from whenwhere.live.store import EventStore
from whenwhere.names import folded, unknown

log = logging.getLogger(__name__)

# A new site is armed: a needless alert costs less than a missed one.
FIRST_MODE = "away"

# A camera and a rule.
Sensor = tuple[str, str]


class SiteState:
    """`present` is how many targets each rule has now, and `today` its events since midnight.

    `refusal` says why the site file, as it now stands, is not in force.
    """

    def __init__(self, store: EventStore) -> None:
        self._store, self._lock = store, threading.Lock()
        self._counted: tuple[date, int] | None = None
        self.mode: str = store.recall("mode") or FIRST_MODE
        self.modes: Sequence[str] = ()
        self.refusal: str | None = None
        self.present: dict[Sensor, int] = {}
        self.today: dict[Sensor, int] = {}

    def offer(self, modes: Sequence[str]) -> None:
        self.modes = modes
        if self.mode not in modes:
            log.warning('No rule names the mode "%s" any more', self.mode)
            self.set_mode(FIRST_MODE)

    def set_mode(self, mode: str) -> None:
        if folded(mode) not in self.modes:
            raise InputError(unknown("mode", mode, self.modes))
        with self._lock:
            self.mode = folded(mode)
            self._store.remember("mode", self.mode)
        log.info("The mode is %s", self.mode)

    def count_events(self, raised: int) -> None:
        """The store is asked again only on a new day, or when more events have been `raised`."""
        if (latest := (date.today(), raised)) != self._counted and not self._store.fault:
            self.today = self._store.totals(datetime.combine(latest[0], time()).timestamp())
            self._counted = latest
