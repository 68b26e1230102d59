"""The time on the wall: reading it, telling it in a video, and windows of it."""

import logging
import math
import re
from bisect import bisect_left
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from functools import partial
from numbers import Real
from pathlib import Path
from typing import Self

from whenwhere.errors import InputError

log = logging.getLogger(__name__)

Moment = float | time | datetime

_DAY = 86_400
# Seconds that may also be a time of day without its colon.
_COLONLESS = re.compile(r"([01]\d|2[0-4])\.?([0-5]\d)([0-5]\d)?")
_FIELDS = {"%Y": r"\d{4}"} | {f"%{letter}": r"\d\d" for letter in "ymdHMS"}


def read_moment(argument: str, given: str | Moment) -> Moment:
    """Seconds such as `90`, a time of day such as `2:00`, or a date with or without a time."""
    if isinstance(given, Real):
        return float(given)
    tidy = re.sub(r"(?<![\d:.+-])(\d):", r"0\1:", str(given).strip())
    with suppress(ValueError):
        if re.fullmatch(r"\d{1,7}(\.\d*)?", tidy):
            return float(tidy)
        if re.fullmatch(r"\d\d:\d\d(:\d\d(\.\d+)?)?", tidy):
            return time.fromisoformat(re.sub(r"^24(?=[:0]+$)", "00", tidy))
        if 1971 <= (moment := datetime.fromisoformat(tidy)).year < 3000:
            return moment
    raise InputError(f'`{argument}` "{given}": write a time as 14:30, or as "2026-03-01 14:30:00"')


@dataclass(frozen=True)
class WallClock:
    """When a video began. Times are told in `zone`, where None is this machine's."""

    origin: datetime
    zone: tzinfo | None
    dated: bool = True

    @classmethod
    def of(cls, video: str, source: Path | None, start_time: str | Moment | None) -> Self | None:
        """By `start_time`, which may be a pattern such as `%Y%m%d_%H%M%S`, or else by the file."""
        if isinstance(start_time, str) and "%" in start_time:
            start_time, source = _named_moment(video, start_time), None
        if start_time is not None:
            return cls.starting("start_time", start_time)
        from whenwhere.video.header import read_header

        with suppress(InputError):
            if source and (recorded := read_header(source).recorded):
                return cls(recorded, None if recorded.tzinfo is UTC else recorded.tzinfo)
        return None

    @classmethod
    def starting(cls, argument: str, given: str | Moment) -> Self:
        moment = read_moment(argument, given)
        if isinstance(moment, datetime):
            return cls(moment.astimezone(UTC), moment.tzinfo)
        if isinstance(moment, time):
            return cls(datetime.combine(date(2000, 1, 1), moment, UTC), UTC, dated=False)
        raise InputError(f'`{argument}` "{given}": write a time of day, such as 14:30')

    def at(self, seconds: float) -> datetime:
        return (self.origin + timedelta(seconds=seconds)).astimezone(self.zone)

    def seconds(self, moment: datetime) -> float:
        placed = moment.replace(tzinfo=moment.tzinfo or self.zone)
        return placed.timestamp() - self.origin.timestamp()

    def stretches(self, length: float) -> Iterator[tuple[float, float, Self]]:
        """The spans between which clocks go back or forward, each with a clock that never does."""

        def offset(second: int) -> timedelta:
            return self.at(second).utcoffset() or timedelta()

        def changed(before: timedelta, second: int) -> bool:
            return offset(second) != before

        start = -math.inf
        for day in range(0, math.ceil(length), _DAY):
            if (before := offset(day)) != offset(day + _DAY):
                end = day + bisect_left(range(day, day + _DAY), True, key=partial(changed, before))
                yield start, end, replace(self, zone=timezone(before))
                start = end
        yield start, math.inf, replace(self, zone=timezone(offset(int(max(start, 0)))))

    def text(self, seconds: float) -> str:
        moment = self.at(round(seconds, 3))
        return (moment if self.dated else moment.time()).isoformat(timespec="milliseconds")


def _named_moment(video: str, pattern: str) -> Moment | None:
    parts = re.split("(%.?)", pattern)
    fields = parts[1::2]
    if not _FIELDS.keys() >= set(fields) or len(set(fields)) < len(fields):
        raise InputError(f'`start_time` "{pattern}": use each of {" ".join(_FIELDS)} at most once')
    digits = "".join(_FIELDS.get(part) or re.escape(part) for part in parts)
    dated = "%d" in fields and bool({"%Y", "%y"} & set(fields))
    moments = set[Moment]()
    for found in re.finditer(rf"(?<!\d)(?=({digits})(?!\d))", video):
        with suppress(ValueError):
            moment = datetime.strptime(found[1], pattern)
            if not dated or 1971 <= moment.year < 3000:
                moments.add(moment if dated else moment.time())
    return moments.pop() if len(moments) == 1 else None


@dataclass(frozen=True)
class TimeWindow:
    """From `first` up to `last`. Times of day mean every day, and may pass midnight."""

    first: Moment
    last: Moment

    @classmethod
    def read(cls, first: str | Moment, last: str | Moment) -> Self:
        """As `between` gives it. A last date without a time is included whole."""
        window = cls(read_moment("between", first), read_moment("between", last))
        if isinstance(window.last, datetime) and re.fullmatch(r"[\d-]+", str(last).strip()):
            window = cls(window.first, window.last + timedelta(days=1))
        place = f"`between` {first} {last}"
        texts = [each.strip() for each in (first, last) if isinstance(each, str)]
        clocks = list(filter(None, map(_COLONLESS.fullmatch, texts)))
        if len(clocks) == 2:
            meant = " ".join(":".join(filter(None, each.groups())) for each in clocks)
            if any(text.startswith("0") for text in texts):
                advice = f"write {meant} for times of day, or seconds without a leading zero"
                raise InputError(f"{place}: {advice}")
            log.warning("%s: is seconds; for times of day write %s", place, meant)
        if type(window.first) is not type(window.last):
            raise InputError(f"{place}: give two times, two dates or two numbers")
        if not window.spans(WallClock(datetime.now(UTC), UTC), 0):
            raise InputError(f"{place}: must end after it starts")
        return window

    @classmethod
    def read_hours(cls, given: object) -> Self:
        """As a rule gives it, such as `22:00-06:00`."""
        texts = re.split("[-\u2013]", given) if isinstance(given, str) else []
        with suppress(ValueError):
            first, last = (read_moment("hours", text) for text in texts)
            whole_day = texts[1].strip().startswith("24")
            if isinstance(first, time) and isinstance(last, time) and (first != last or whole_day):
                return cls(first, last)
        raise InputError('must be two different times of day, such as "22:00-06:00"')

    def holds(self, local: datetime) -> bool:
        """Whether a window of times of day is open then."""
        now = local.replace(tzinfo=None)
        return any(opens <= now < closes for opens, closes in self._daily(now, now))

    def spans(self, clock: WallClock | None, length: float) -> list[tuple[float, float]] | None:
        """In seconds of a video of that `length`, or None if its clock cannot tell."""
        match self.first, self.last, clock:
            case float(start), float(end), _:
                return [(start, end)] if start < end else []
            case datetime() as first, datetime() as last, WallClock(dated=True) as known:
                windows = [(first, last)]
            case time(), time(), WallClock() as known:
                windows = list(self._daily(known.at(0), known.at(length)))
            case _:
                return None
        spans = [
            (max(steady.seconds(opens), start), min(steady.seconds(closes), end))
            for start, end, steady in known.stretches(length)
            for opens, closes in windows
        ]
        return [(start, end) for start, end in spans if start < end]

    def _daily(self, start: datetime, end: datetime) -> Iterator[tuple[datetime, datetime]]:
        """When it opens and closes, on each day from the eve of `start` to `end`."""
        opens, closes = self.first, self.last
        assert isinstance(opens, time)
        assert isinstance(closes, time)
        for day in map(date.fromordinal, range(start.toordinal() - 1, end.toordinal() + 1)):
            closing_day = day if opens < closes else day + timedelta(days=1)
            yield datetime.combine(day, opens), datetime.combine(closing_day, closes)
