"""Events and their undelivered alerts, in SQLite."""

import json
import logging
import math
import sqlite3
import threading
from collections import deque
from collections.abc import Collection, Iterable, Sequence
from dataclasses import astuple, dataclass, replace
from pathlib import Path
from typing import Any

from whenwhere.errors import InputError
from whenwhere.records import Event

log = logging.getLogger(__name__)

FORMAT_VERSION = 3
MAX_UNWRITTEN = 100_000
WHOLE_FRAME = (0.0, 0.0, 1.0, 1.0)

# Each leads from its place in the list to the next format version, and a new store takes all.
_UPGRADES = [
    """
CREATE TABLE events (
    id TEXT PRIMARY KEY, rule TEXT NOT NULL, camera TEXT NOT NULL,
    start REAL NOT NULL, alerted REAL NOT NULL, end REAL,
    label TEXT NOT NULL, score REAL NOT NULL, box TEXT, track INTEGER,
    seen REAL NOT NULL, place TEXT NOT NULL, objects TEXT NOT NULL,
    false_alert INTEGER NOT NULL DEFAULT 0, keep INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX by_time ON events (alerted, id);
CREATE TABLE outbox (notifier TEXT, event TEXT, PRIMARY KEY (event, notifier));
CREATE TABLE notifiers (key TEXT PRIMARY KEY);
""",
    "ALTER TABLE events ADD COLUMN direction TEXT; ALTER TABLE events ADD COLUMN count INTEGER;",
    "CREATE TABLE state (key TEXT PRIMARY KEY, value TEXT NOT NULL);",
]

Statement = tuple[str, Sequence[Any]]
Boxes = list[tuple[str, list[float], int]]


@dataclass(frozen=True, slots=True)
class StoredEvent:
    """An event, with when its target was last `seen`, and its `place` then, in fractions.

    `objects` are the label, box and track of all that its snapshot shows.
    """

    event: Event
    seen: float
    place: Sequence[float]
    objects: Boxes
    false_alert: bool = False
    keep: bool = False


class EventStore:
    """Any thread may call it. What cannot be written waits in memory, and `fault` says why."""

    def __init__(self, path: Path) -> None:
        self._path, self._lock = path, threading.RLock()
        self._unwritten = deque[list[Statement]](maxlen=MAX_UNWRITTEN)
        self.fault: str | None = None
        try:
            # An outside reader's lock must not hold an alert up for long.
            self._db = sqlite3.connect(path, timeout=0.2, check_same_thread=False)
            # This journal keeps its room and, unlike WAL, opens on a full disk.
            self._db.execute("PRAGMA journal_mode = PERSIST")
            (version,) = self._db.execute("PRAGMA user_version").fetchone()
            is_foreign = not version and self._db.execute("SELECT * FROM sqlite_master").fetchone()
            if is_foreign or not 0 <= version <= FORMAT_VERSION:
                advice = "upgrade whenwhere" if version else "choose another storage folder"
                found = f"format version {version} is not this release's {FORMAT_VERSION}"
                raise InputError(f"{path}: {found}; {advice}")
            if steps := "".join(_UPGRADES[version:]):
                self._db.executescript(
                    f"BEGIN; {steps} PRAGMA user_version = {FORMAT_VERSION}; COMMIT;"
                )
            self.find("end IS NULL")  # This reads every row, so damage shows now.
        except sqlite3.Error as error:
            raise InputError(f"{path}: {error}") from None

    def add(self, stored: StoredEvent, notifiers: Iterable[str]) -> None:
        """An event and its alerts go in together, or not at all."""
        *head, box, track, direction, count = astuple(stored.event)
        row = *head, json.dumps(box), track, stored.seen
        texts = json.dumps(stored.place), json.dumps(stored.objects)
        insert = f"INSERT OR IGNORE INTO events VALUES ({'?, ' * 13}0, 0, ?, ?)"
        event = insert, (*row, *texts, direction, count)
        alert = "INSERT OR IGNORE INTO outbox VALUES (?, ?)"
        self._write(event, *((alert, (notifier, stored.event.id)) for notifier in notifiers))

    def update(
        self, id: str, seen: float, score: float, place: Sequence[float] = WHOLE_FRAME
    ) -> None:
        """It waits for the next write or `flush`, so that a crowd costs the disk one write."""
        update = "UPDATE events SET seen = ?, score = ?, place = ? WHERE id = ?"
        with self._lock:
            if not self.fault:
                self._unwritten.append([(update, (seen, score, json.dumps(place), id))])

    def end(self, id: str, end: float, score: float) -> None:
        self._write(("UPDATE events SET end = ?, score = ? WHERE id = ?", (end, score, id)))

    def mark(self, id: str, false_alert: bool | None, keep: bool | None) -> None:
        columns = "false_alert = coalesce(?, false_alert), keep = coalesce(?, keep)"
        self._write((f"UPDATE events SET {columns} WHERE id = ?", (false_alert, keep, id)))

    def delivered(self, notifier: str, *ids: str) -> None:
        delete = "DELETE FROM outbox WHERE notifier = ? AND event = ?"
        self._write(*((delete, (notifier, id)) for id in ids))

    def remove(self, ids: Iterable[str]) -> None:
        tables = "DELETE FROM events WHERE id = ?", "DELETE FROM outbox WHERE event = ?"
        self._write(*((delete, (id,)) for id in ids for delete in tables))

    def find(self, where: str, *values: Any, limit: int = -1) -> list[StoredEvent]:
        """The events that meet a condition in SQL, newest first."""
        query = f"SELECT * FROM events WHERE {where} ORDER BY alerted DESC, id DESC LIMIT ?"
        with self._lock:
            rows = self._db.execute(query, (*values, limit)).fetchall()
        return list(map(_stored, rows))

    def totals(self, since: float = -math.inf) -> dict[tuple[str, str], int]:
        """The number of events, by camera and rule."""
        query = "SELECT camera, rule, count(*) FROM events WHERE alerted >= ? GROUP BY 1, 2"
        with self._lock:
            return {(camera, rule): n for camera, rule, n in self._db.execute(query, (since,))}

    def remember(self, key: str, value: object) -> None:
        """Keep something, as JSON, for later runs."""
        self._write(("INSERT OR REPLACE INTO state VALUES (?, ?)", (key, json.dumps(value))))

    def recall(self, key: str) -> Any:
        with self._lock:
            row = self._db.execute("SELECT value FROM state WHERE key = ?", (key,)).fetchone()
        return row and json.loads(row[0])

    def register(self, notifiers: Collection[str]) -> None:
        """Name this run's notifiers. A new one inherits the alerts of those that are gone, since
        it is most likely one of them with its address corrected.
        """
        with self._lock:
            known = {key for (key,) in self._db.execute("SELECT key FROM notifiers")}
            queues = dict(self._db.execute("SELECT notifier, count(*) FROM outbox GROUP BY 1"))
        new = [key for key in notifiers if key not in known]
        for gone in queues.keys() - notifiers:
            if heirs := [key for key in new if key.split()[0] == gone.split()[0]]:
                copy = "INSERT OR IGNORE INTO outbox SELECT ?, event FROM outbox WHERE notifier = ?"
                removal = "DELETE FROM outbox WHERE notifier = ?", (gone,)
                self._write(*((copy, (heir, gone)) for heir in heirs), removal)
            else:
                log.warning(
                    "%d alerts wait for a notifier that the site no longer has", queues[gone]
                )
        self._write(*(("INSERT INTO notifiers VALUES (?)", (key,)) for key in new))

    def undelivered(self, notifier: str) -> list[Event]:
        where = "id IN (SELECT event FROM outbox WHERE notifier = ?)"
        return [stored.event for stored in self.find(where, notifier)]

    def flush(self) -> None:
        """Write what is waiting, if that has become possible."""
        with self._lock:
            try:
                with self._db:
                    for statements in self._unwritten:
                        for statement in statements:
                            self._db.execute(*statement)
            except sqlite3.Error as error:
                if not self.fault:
                    log.error("%s: %s; events wait in memory, and alerts go on", self._path, error)
                self.fault = f"the store cannot be written: {error}"
            else:
                if self.fault:
                    log.info("%s: can be written again", self._path)
                self._unwritten.clear()
                self.fault = None

    def close(self) -> None:
        with self._lock:
            self.flush()
            self._db.close()

    def _write(self, *statements: Statement) -> None:
        with self._lock:
            self._unwritten.append(list(statements))
            if not self.fault:
                self.flush()


def _stored(row: Sequence[Any]) -> StoredEvent:
    *head, box, track, seen, place, objects, false_alert, keep, direction, count = row
    event = replace(Event(*head), box=tuple(json.loads(box) or ()) or None, track=track)
    event = replace(event, direction=direction, count=count)
    marks = bool(false_alert), bool(keep)
    return StoredEvent(event, seen, json.loads(place), json.loads(objects), *marks)
