"""Alerts against the spans in which they were wanted."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

# A short event may be over before any rule can be sure of it.
GRACE_SECONDS = 2.0


@dataclass(frozen=True)
class AlertCounts:
    """A repeat is a further alert for an event. The times are seconds, and None is unmeasured."""

    events: int
    caught: int
    recall: float | None
    false_alerts: int
    false_alerts_per_hour: float | None
    repeats: int
    time_to_alert: float | None
    time_to_alert_p95: float | None


def count_alerts(
    groups: Iterable[tuple[Sequence[tuple[float, float]], Iterable[float]]], hours: float | None
) -> AlertCounts:
    """A group is one rule's spans and alerts in one video. An alert catches at most one event."""
    events, false, repeats, delays = 0, 0, 0, []
    for spans, alerts in groups:
        events += len(spans)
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
                delays.append(time - caught[0])
            elif time <= covered_until:
                repeats += 1
            else:
                false += 1
    recall, rate = len(delays) / events if events else None, false / hours if hours else None
    median, p95 = np.percentile(delays, [50, 95]).tolist() if delays else (None, None)
    return AlertCounts(events, len(delays), recall, false, rate, repeats, median, p95)
