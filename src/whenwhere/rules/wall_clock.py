"""From seconds in a video to the time on the wall."""

import logging
import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from pathlib import Path
from typing import Self

from whenwhere.errors import InputError

log = logging.getLogger(__name__)

Moment = float | time | datetime

_DAY = timedelta(days=1)
# Seconds that may also be a time of day without its colon.
_COLONLESS = re.compile(r"([01]\d|2[0-4])\.?([0-5]\d)([0-5]\d)?")
_FIELDS = {"%Y": r"\d{4}"} | {f"%{letter}": r"\d\d" for letter in "ymdHMS"}


def read_moment(option: str, text: str) -> Moment:
    """Seconds such as `90`, a time of day such as `2:00`, or a date with or without a time."""
    tidy = re.sub(r"(?<![\d:.+-])(\d):", r"0\1:", text.strip())
    with suppress(ValueError):
        if re.fullmatch(r"\d{1,7}(\.\d*)?", tidy):
            return float(tidy)
        if re.fullmatch(r"\d\d:\d\d(:\d\d(\.\d+)?)?", tidy):
            return time.fromisoformat(re.sub(r"^24(?=[:0]+$)", "00", tidy))
        if 1971 <= (moment := datetime.fromisoformat(tidy)).year < 3000:
            return moment
    raise InputError(f'{option} "{text}": write a time as 14:30, or as "2026-03-01 14:30:00"')


@dataclass(frozen=True)
class WallClock:
    """When a video began. Times are told in `zone`, where None is this machine's."""

    origin: datetime
    zone: tzinfo | None
    dated: bool = True

    @classmethod
    def of(cls, video: str, source: Path | None, start_time: str | None) -> Self | None:
        """By `start_time`, which may be a pattern such as `%Y%m%d_%H%M%S`, or else by the file."""
        if start_time is None:
            from whenwhere.video.header import read_header

            with suppress(InputError):
                if source and (recorded := read_header(source).recorded):
                    return cls(recorded, None if recorded.tzinfo is UTC else recorded.tzinfo)
            return None
        if "%" in start_time:
            moment = _named_moment(video, start_time)
        else:
            moment = read_moment("`start_time`", start_time)
        if isinstance(moment, float):
            raise InputError(f'`start_time` "{start_time}": write a time of day, such as 14:30')
        if isinstance(moment, time):
            return cls(datetime.combine(date(2000, 1, 1), moment, UTC), UTC, dated=False)
        return cls(moment.astimezone(UTC), moment.tzinfo) if moment else None

    def at(self, seconds: float) -> datetime:
        return (self.origin + timedelta(seconds=seconds)).astimezone(self.zone)

    def seconds(self, moment: datetime) -> float:
        placed = moment.replace(tzinfo=moment.tzinfo or self.zone)
        return placed.timestamp() - self.origin.timestamp()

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
class Window:
    """From `first` up to `last`. Times of day mean every day, and may pass midnight."""

    first: Moment
    last: Moment

    @classmethod
    def read(cls, first: str, last: str) -> Self:
        window = cls(read_moment("`between`", first), read_moment("`between`", last))
        clocks = [_COLONLESS.fullmatch(text.strip()) for text in (first, last)]
        if all(clocks):
            meant = " ".join(":".join(filter(None, each.groups())) for each in clocks if each)
            if any(each and each[0].startswith("0") for each in clocks):
                raise InputError(
                    f"`between` {first} {last}: write {meant} for times of day, "
                    "or seconds without a leading zero"
                )
            log.warning(
                "`between` %s %s: is seconds; for times of day write %s", first, last, meant
            )
        if type(window.first) is not type(window.last):
            raise InputError(f"`between` {first} {last}: give two times, two dates or two numbers")
        if any(b <= a for a, b in window.spans(WallClock(datetime.now(UTC), UTC), 0) or ()):
            raise InputError(f"`between` {first} {last}: must end after it starts")
        return window

    def spans(self, clock: WallClock | None, length: float) -> list[tuple[float, float]] | None:
        """In seconds of a video of that `length`, or None if its clock cannot tell."""
        match self.first, self.last, clock:
            case float(start), float(end), _:
                return [(start, end)]
            case datetime() as first, datetime() as last, WallClock(dated=True) as known:
                return [(known.seconds(first), known.seconds(last))]
            case time() as opens, time() as closes, WallClock() as known:
                days = (known.at(0).date() + n * _DAY for n in range(-1, int(length // 86400) + 3))
                return [
                    (
                        known.seconds(datetime.combine(day, opens)),
                        known.seconds(datetime.combine(day + _DAY * (closes <= opens), closes)),
                    )
                    for day in days
                ]
        return None
