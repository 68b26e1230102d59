"""Events in words, for people."""

from collections.abc import Sequence
from datetime import date, datetime

from whenwhere.live.site import FaultLimits
from whenwhere.records import Event


def sentence(events: Sequence[Event]) -> str:
    """Such as "Person at door, 14:02", for the events of one rule on one camera, newest first."""
    newest = events[0]
    if newest.rule in FaultLimits.model_fields:
        what = f"Camera {newest.camera} {'was' if newest.end else 'is'} {newest.rule}"
    else:
        labels = " and ".join(dict.fromkeys(each.label.replace("_", " ") for each in events))
        subject = f"{newest.count} \N{MULTIPLICATION SIGN} {labels}" if newest.count else labels
        deed = " crossed the line" if newest.direction else ""
        what = f"{subject[:1].upper()}{subject[1:]}{deed} at {newest.camera}"
    when = " to ".join(dict.fromkeys(_clock(each.alerted) for each in (events[-1], newest)))
    return f"{what}, {when}" + (f" ({len(events)} alerts)" if events[1:] else "")


def _clock(seconds: float) -> str:
    moment = datetime.fromtimestamp(seconds)
    return f"{moment:%H:%M}" if moment.date() == date.today() else f"{moment:%b %d %H:%M}"
