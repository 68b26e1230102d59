"""Which alerts share a message, and when it may go."""

from collections import defaultdict
from collections.abc import Iterable

from whenwhere.records import Event

# Those who come in together are not all confirmed on the same frame.
GATHER_SECONDS = 0.3
FIRST_PAUSE_SECONDS, MAX_PAUSE_SECONDS = 5.0, 120.0


class Bursts:
    """A rule's first alert on a camera goes at once, and those that follow it go together.

    The pause between its messages doubles for as long as each pause has had an alert.
    """

    def __init__(self) -> None:
        self._pauses: dict[tuple[str, str], tuple[float, float]] = {}

    def due(self, newest_first: Iterable[Event], now: float) -> list[list[Event]]:
        groups = defaultdict(list)
        for event in newest_first:
            groups[event.camera, event.rule].append(event)
        # Written so that a clock that is set back holds nothing up.
        return [
            group
            for key, group in groups.items()
            for sent, pause in [self._pauses.get(key, (0, 0))]
            if not (0 <= now - sent < pause or 0 <= now - group[-1].alerted < GATHER_SECONDS)
        ]

    def sent(self, group: list[Event], now: float) -> None:
        first = group[-1]
        sent, pause = self._pauses.get((first.camera, first.rule), (0, 0))
        goes_on = first.alerted < sent + pause
        pause = min(2 * pause, MAX_PAUSE_SECONDS) if goes_on else FIRST_PAUSE_SECONDS
        self._pauses[first.camera, first.rule] = now, pause
