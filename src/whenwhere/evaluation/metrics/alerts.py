"""Alerts against the spans in which they were wanted."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

# A short event may be over before any rule can be sure of it.
GRACE_SECONDS = 2.0


@dataclass(slots=True)
class Tally:
    """`delays` are the caught events' times to alert. A repeat is a further alert for one."""

    events: int = 0
    false_alerts: int = 0
    repeats: int = 0
    delays: list[float] = field(default_factory=list)

    def add(self, spans: Sequence[tuple[float, float]], alerts: Iterable[float]) -> None:
        """Count one rule in one video. An alert catches at most one event."""
        self.events += len(spans)
        coming, current = sorted(spans, reverse=True), list[tuple[float, float]]()
        covered_until = -1.0
        for time in sorted(alerts):
            while coming and coming[-1][0] <= time:
                current.append(coming.pop())
                covered_until = max(covered_until, current[-1][1] + GRACE_SECONDS)
            current = [span for span in current if time <= span[1] + GRACE_SECONDS]
            if current:
                # One that still goes on comes before one that is over.
                caught = min(current, key=lambda span: (span[1] < time, span[1]))
                current.remove(caught)
                self.delays.append(time - caught[0])
            elif time <= covered_until:
                self.repeats += 1
            else:
                self.false_alerts += 1
