"""A site's rules over recorded video."""

import json
import logging
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import asdict, replace
from datetime import datetime
from pathlib import Path

from whenwhere.errors import ErrorCollector, InputError, read_each
from whenwhere.files import VIDEO_SUFFIXES, atomic_text, find_named, refuse_overwriting
from whenwhere.live.analysis import Analysis
from whenwhere.live.models import Models
from whenwhere.live.site import Site, unknown
from whenwhere.live.site_file import read_site
from whenwhere.names import listing
from whenwhere.records import Event
from whenwhere.rules.evaluator import TimeOfDay
from whenwhere.tracking.tracker import READ_AHEAD
from whenwhere.video.read_ahead import read_ahead
from whenwhere.video.reader import read_frames

log = logging.getLogger(__name__)


def save_replay(
    site_file: Path,
    sources: Sequence[Path],
    out: Path | None,
    camera: str | None = None,
    at: datetime | None = None,
) -> None:
    """Write one event a line, to `out` or to standard output."""
    if out and out.suffix.lower() != ".jsonl":
        raise InputError(f"{out}: events are JSON lines, so the name must end in .jsonl")
    if any(re.match(r"\w\w+:/", source.as_posix()) for source in sources):
        raise InputError("replay takes recordings; a stream belongs under `cameras`, for `watch`")
    site, models = read_site(site_file, live=False)
    videos = find_named(sources, VIDEO_SUFFIXES)
    refuse_overwriting([out] if out else [], [site_file, *videos.values()])
    events = replay(site, models, videos, camera, at)
    with ErrorCollector() as errors, atomic_text(out) as stream:
        for video, event in errors.readable(events):
            print(json.dumps(asdict(event) | {"video": video}), file=stream, flush=True)


def replay(
    site: Site,
    models: Models,
    videos: Mapping[str, Path],
    camera: str | None = None,
    at: datetime | None = None,
) -> Iterator[tuple[str, Event]]:
    """Each video's name with its events, in the order of their alerts.

    The videos stand for `camera`, and each starts at the time of day of `at`.
    """
    if not site.rules:
        raise InputError("the site has no rules to replay")
    cameras = {video: _camera(site, video, camera) for video in videos}
    clock = (
        (lambda time: (at.hour * 60 + at.minute + (at.second + time) / 60) % 1440) if at else None
    )
    if not at and (timed := [rule.name for rule in site.rules if rule.hours]):
        log.warning("Applied at all hours, since `at` gives no time of day: %s", listing(timed))
    # Each video gives at least its list, so that one without events counts as read.
    runs = (_run(models, video, path, cameras[video], clock) for video, path in videos.items())
    return (pair for pairs in read_each(runs) for pair in pairs)


def _camera(site: Site, video: str, named: str | None) -> str:
    if named and site.cameras and named not in site.cameras:
        raise InputError(unknown("camera", named, site.cameras))
    if named or len(site.cameras) == 1:
        return named or next(iter(site.cameras))
    if video not in site.cameras and any(rule.cameras for rule in site.rules):
        cameras = listing(site.cameras, 20)
        raise InputError(f"{video}: the rules differ by camera, so give `camera`, one of {cameras}")
    return video


def _run(
    models: Models, video: str, path: Path, camera: str, clock: TimeOfDay | None
) -> Iterator[list[tuple[str, Event]]]:
    analysis, events = Analysis(models, camera, clock), dict[str, Event]()
    pictures = read_ahead(read_frames(path, video), READ_AHEAD)
    with ErrorCollector() as errors, closing(pictures):
        for picture in errors.readable(pictures):
            events |= {event.id: event for event in analysis.take(picture)}
        events |= {event.id: event for event in analysis.close()}
        yield [(video, event) for event in _numbered(video, events.values())]


def _numbered(video: str, events: Iterable[Event]) -> Iterator[Event]:
    """With ids that are the same in each run, so that two runs can be compared."""
    for number, event in enumerate(events, 1):
        start, alerted, end = (round(t or 0.0, 3) for t in (event.start, event.alerted, event.end))
        yield replace(event, id=f"{video}-{number}", start=start, alerted=alerted, end=end)
