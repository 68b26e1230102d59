"""A site's rules over recorded video."""

import json
import logging
import re
from collections.abc import Iterator, Mapping
from contextlib import closing, nullcontext
from dataclasses import asdict, dataclass
from pathlib import Path

from whenwhere.arguments import Location, Locations, paths
from whenwhere.errors import ErrorCollector, InputError, read_each
from whenwhere.files import VIDEO_SUFFIXES, atomic_text, find_named, refuse_overwriting
from whenwhere.gate import Origin, gate
from whenwhere.live.analysis import Analysis
from whenwhere.live.models import SiteDetector
from whenwhere.live.site import Site
from whenwhere.live.site_file import read_site
from whenwhere.names import folded, listing, unknown
from whenwhere.records import Event
from whenwhere.results.destinations import STDOUT
from whenwhere.rules.wall_clock import Moment, WallClock
from whenwhere.tracking.tracker import READ_AHEAD
from whenwhere.video.read_ahead import read_ahead
from whenwhere.video.reader import read_frames

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True, kw_only=True)
class VideoEvent(Event):
    """An event in a recording. Its id is the same in each run, so that runs can be compared."""

    video: str


def replay(
    site: Location,
    videos: Locations | Mapping[str, Location],
    camera: str | None = None,
    out: Location | None = None,
    at: str | Moment | None = None,
    *,
    mode: str | None = None,
    model: SiteDetector = None,
    overwrite: bool = False,
) -> list[VideoEvent]:
    """Run a site's rules over recordings, and return the events. No one is notified.

    `videos` are files and folders, or a mapping from names to files. They are treated as footage
    from `camera`, starting at the time of day `at`. With a `mode`, only that mode's rules apply.
    `model` replaces the site's detector, and may be one of your own.

    `out` is a .jsonl file, or "-" for standard output. `overwrite` allows replacing a file that is
    not a replay of these videos.
    """
    file = None if out is None or out == STDOUT else Path(out)
    if file and file.suffix.lower() != ".jsonl":
        raise InputError(f"{file}: events are JSON lines, so the name must end in .jsonl")
    clock = None if at is None else WallClock.starting("at", at).at
    named = _named(videos)
    refuse_overwriting([file] if file else [], [Path(site), *named.values()])
    settings, models = read_site(site, live=False, model=model)
    if not settings.rules:
        raise InputError("the site has no rules to replay")
    if (mode := mode and folded(mode)) and mode not in settings.modes:
        raise InputError(unknown("mode", mode, settings.modes))
    cameras = {video: _camera(settings, video, camera) for video in named}
    if not clock and (timed := [rule.name for rule in settings.rules if rule.hours]):
        log.warning("Applied at all hours, since `at` gives no time of day: %s", listing(timed))
    runs = (_run(Analysis(models, cameras[name], clock, mode), name, named[name]) for name in named)
    errors, found = ErrorCollector(), list[VideoEvent]()
    with (
        gate([file] if file else [], Origin("replay", list(named.values())), overwrite),
        nullcontext() if out is None else atomic_text(file) as stream,
    ):
        for events in errors.readable(read_each(runs)):
            found += events
            for event in events if stream else ():
                print(json.dumps(asdict(event)), file=stream, flush=True)
    if not found:
        log.info("No rule raised an event.")
    return errors.deliver(found)


def _named(videos: Locations | Mapping[str, Location]) -> dict[str, Path]:
    files = paths(videos.values() if isinstance(videos, Mapping) else videos)
    if any(re.match(r"\w\w+:/", file.as_posix()) for file in files):
        raise InputError("replay takes recordings; a stream belongs under a site's cameras")
    if isinstance(videos, Mapping):
        return dict(zip(videos, files, strict=True))
    return find_named(files, VIDEO_SUFFIXES)


def _camera(site: Site, video: str, named: str | None) -> str:
    if named and site.cameras and named not in site.cameras:
        raise InputError(unknown("camera", named, site.cameras))
    if named or len(site.cameras) == 1:
        return named or next(iter(site.cameras))
    if video not in site.cameras and any(rule.cameras for rule in site.rules):
        cameras = listing(site.cameras, 20)
        raise InputError(f"{video}: the rules differ by camera, so give `camera`, one of {cameras}")
    return video


def _run(analysis: Analysis, video: str, path: Path) -> Iterator[list[VideoEvent]]:
    """One list, so that a video without events counts as read. Damage is raised after it."""
    latest: dict[str, Event] = {}
    images = read_ahead(read_frames(path, video), READ_AHEAD)
    with ErrorCollector() as errors, closing(images):
        for image in errors.readable(images):
            latest |= {event.id: event for event in analysis.take(image)}
        latest |= {event.id: event for event in analysis.close()}
        yield [_numbered(event, video, n) for n, event in enumerate(latest.values(), 1)]


def _numbered(event: Event, video: str, number: int) -> VideoEvent:
    fields = asdict(event)
    fields |= {key: round(fields[key], 3) for key in ("start", "alerted", "end")}
    fields["id"] = f"{video}-{number}"
    return VideoEvent(**fields, video=video)
