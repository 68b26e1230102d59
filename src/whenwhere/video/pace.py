"""How far apart a source's frames come, which every limit on a gap follows."""

from collections import deque

OUTAGE_SECONDS = 5.0
# The wait for a stream whose pace is not yet known.
SLOWEST_SECONDS = 120.0
# Room for one lost frame, and for jitter.
_STEPS = 2.5
_RECENT_GAPS = 16


class Pace:
    """`seconds` is the longest gap that has lately come twice. One alone is an outage."""

    def __init__(self) -> None:
        self._gaps = deque[float](maxlen=_RECENT_GAPS)
        self.seconds = 0.0

    def note(self, gap: float) -> None:
        self._gaps.append(gap)
        self.seconds = sorted(self._gaps)[-2:][0]


class Patience:
    """The seconds for which a stream may be silent. PyAV reads it anew for each `demux`."""

    def __init__(self, least: float) -> None:
        self._least, self._pace, self._gaps = least, Pace(), 0

    def note(self, gap: float) -> None:
        self._pace.note(gap)
        self._gaps += 1

    def __float__(self) -> float:
        return gap_limit(self._least, self._pace.seconds) if self._gaps else SLOWEST_SECONDS


def gap_limit(seconds: float, pace: float) -> float:
    """A limit of `seconds`, or longer for a source whose frames come `pace` seconds apart."""
    return max(seconds, _STEPS * pace)
