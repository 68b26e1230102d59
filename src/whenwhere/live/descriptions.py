"""An event as programs get it, and in words for people."""

from collections.abc import Sequence
from dataclasses import asdict
from datetime import UTC, date, datetime
from typing import Any

from whenwhere.live.site import FAULTS
from whenwhere.records import Event

Record = dict[str, Any]


def record(event: Event, url: str, key: str = "") -> Record:
    """An event as the API and the notifiers give it. `url` is the web page's."""
    times = {"start": event.start, "alerted": event.alerted, "end": event.end}
    stamps = {name: None if moment is None else _utc(moment) for name, moment in times.items()}
    paths = {"snapshot": f"api/events/{event.id}/snapshot.jpg", "link": f"events/{event.id}"}
    links = {name: f"{url}/{path}{f'?key={key}' if key else ''}" for name, path in paths.items()}
    return asdict(event) | stamps | links | {"summary": summary([event])}


def _utc(moment: float) -> str:
    stamp = datetime.fromtimestamp(moment, UTC).isoformat(timespec="milliseconds")
    return stamp.replace("+00:00", "Z")


def summary(events: Sequence[Event]) -> str:
    """Such as "Person at door", for the events of one rule on one camera, newest first."""
    newest = events[0]
    if newest.rule in FAULTS:
        return f"Camera {newest.camera} {'was' if newest.end else 'is'} {newest.rule}"
    subject = " and ".join(dict.fromkeys(each.label.replace("_", " ") for each in events))
    if (count := newest.count or 0) > 1:
        # A user's label may be in any language, so it gets no plural.
        many = "people" if subject == "person" else f"\N{MULTIPLICATION SIGN} {subject}"
        subject = f"{count} {many}"
    deed = " crossed the line" if newest.direction else ""
    return f"{subject[:1].upper()}{subject[1:]}{deed} at {newest.camera}"


def sentence(events: Sequence[Event]) -> str:
    """The summary with its time, such as "Person at door, 14:02"."""
    when = " to ".join(dict.fromkeys(_clock(each.alerted) for each in (events[-1], events[0])))
    return f"{summary(events)}, {when}" + (f" ({len(events)} alerts)" if events[1:] else "")


def _clock(seconds: float) -> str:
    moment = datetime.fromtimestamp(seconds)
    return f"{moment:%H:%M}" if moment.date() == date.today() else f"{moment:%b %d %H:%M}"
