"""Questions put to saved results: what was where, and when."""

import logging
import math
import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from whenwhere.arguments import Location
from whenwhere.datasets.annotations import Annotations
from whenwhere.errors import ErrorCollector, InputError
from whenwhere.files import is_image
from whenwhere.names import folded, listing
from whenwhere.records import NO_TRACK
from whenwhere.results.reading import read_results
from whenwhere.results.summaries import TrackSummary, sightings
from whenwhere.rules.wall_clock import WallClock, Window
from whenwhere.rules.zones import Zone, check_zone, in_zone

log = logging.getLogger(__name__)

CLIP_MARGIN_SECONDS = 1.0


@dataclass(frozen=True, slots=True)
class Match:
    """A track or an activity. `seconds` leaves out any time that it spent outside the zone."""

    video: str
    label: str
    start: float
    end: float
    score: float
    track: int | None
    seconds: float
    clock_start: str | None
    clock_end: str | None
    clip: str | None


def read_zone(text: str) -> Zone:
    """Corners as `x,y x,y x,y` or as JSON, or a rectangle as `left,top,right,bottom`."""
    try:
        values = [float(part) for part in re.split(r"[\s,;()\[\]]+", text) if part]
        if len(values) == 4:
            left, top, right, bottom = values
            values = [left, top, right, top, right, bottom, left, bottom]
        corners = list(zip(values[::2], values[1::2], strict=True))
    except ValueError:
        raise InputError(f'`zone` "{text}": write its corners as "0,0.5 1,0.5 1,1 0,1"') from None
    return check_zone(corners)


def search(
    results: Sequence[Location],
    labels: Sequence[str] = (),
    *,
    zone: Zone | None = None,
    between: tuple[str, str] | None = None,
    min_seconds: float = 0,
    start_time: str | None = None,
    videos: Sequence[Location] = (),
    clips: Location | None = None,
) -> Iterator[Match]:
    """The tracks and activities with one of `labels`, or with any, that meet all conditions.

    `between` and `start_time` are as the command takes them. A video that cannot be judged, or
    cut, is named in an `IncompleteError` after the last match.
    """
    window = Window.read(*between) if between else None
    WallClock.of("", None, start_time)  # A wrong one is refused even if nothing matches.
    zone = None if zone is None else check_zone(zone)
    wanted, present = set(map(folded, labels)), dict[str, None]()
    errors, made, judged = ErrorCollector(), set[Path](), False

    def chosen(names: Collection[str]) -> list[str]:
        present.update(dict.fromkeys(names))
        return [name for name in names if not wanted or folded(name) in wanted]

    def matches(annotations: Annotations) -> Iterator[Match]:
        names = chosen(annotations.labels)
        # A zone passes over activities, and refuses only those that were asked for by name.
        placeless = zone and not annotations.clip and not wanted
        found = _sightings(annotations, names, zone) if names and not placeless else []
        found = [each for each in found if each.seconds >= min_seconds]
        clock = WallClock.of(annotations.video, annotations.source, start_time) if found else None
        if window and found:
            spans = window.spans(clock, max(each.end for each in found))
            if spans is None:
                raise InputError(_clockless(annotations, start_time))
            found = [
                each
                for each in found
                if any(start < b and end > a for start, end in each.stays for a, b in spans)
            ]
        for each in found:
            cut = None
            with errors.held(InputError):
                cut = str(_cut(annotations, each, Path(clips), made)) if clips else None
            start, end = each.start, round(each.end, 6)
            first, last = map(clock.text, (start, end)) if clock else (None, None)
            place = annotations.video, each.label, start, end
            yield Match(*place, each.score, each.track, each.seconds, first, last, cut)

    for annotations in errors.readable(
        read_results([*map(Path, results)], [*map(Path, videos)], chosen)
    ):
        with errors.held(InputError):
            yield from matches(annotations)
            judged = True
    errors.conclude(judged)
    if absent := [label for label in labels if folded(label) not in map(folded, present)]:
        log.warning("These results hold no %s; they hold %s", listing(absent), listing(present, 20))


def _sightings(
    annotations: Annotations, chosen: list[str], zone: Zone | None
) -> list[TrackSummary]:
    if not (clip := annotations.clip):
        if zone:
            raise InputError(f'"{chosen[0]}" is an activity, which has no place; leave out `zone`')
        return [each for each in sightings(annotations) if each.label in chosen]
    counted = np.isin(clip.objects.labels, chosen)
    if (clip.objects.tracks[counted] == NO_TRACK).all():
        log.warning('"%s": its boxes of %s have no tracks', annotations.video, listing(chosen))
    if zone:
        counted &= in_zone(zone, clip.objects.boxes, clip.size or _size(annotations))
    return sightings(annotations, counted)


def _source(annotations: Annotations, need: str) -> Path:
    if annotations.source is None:
        raise InputError(f'"{annotations.video}": {need} needs its video; give `videos` its folder')
    return annotations.source


def _size(annotations: Annotations) -> tuple[int, int]:
    from whenwhere.video.reader import read_frames

    with closing(read_frames(_source(annotations, "`zone`"))) as pictures:
        return next(pictures).size


def _clockless(annotations: Annotations, start_time: str | None) -> str:
    if start_time:
        return f'"{annotations.video}": `start_time` "{start_time}" does not tell when it began'
    if annotations.source:
        return f"{annotations.source}: does not say when it was recorded; give `start_time`"
    return f'"{annotations.video}": its clock time is unknown; give `videos` or `start_time`'


def _cut(annotations: Annotations, sighting: TrackSummary, folder: Path, made: set[Path]) -> Path:
    from whenwhere.video.clips import cut_clip

    source = _source(annotations, "`clips`")
    if is_image(source):
        raise InputError(f"{source}: is an image, from which no clip can be cut")
    # Names come from a file, and must not lead out of the folder.
    *parents, name = (_plain(part) for part in annotations.video.split("/"))
    # With whole seconds, tracks that come and go together share one clip.
    start = max(math.floor(sighting.start - CLIP_MARGIN_SECONDS), 0)
    end = math.ceil(sighting.end + CLIP_MARGIN_SECONDS)
    path = folder.joinpath(*parents, f"{name}_{_plain(sighting.label)}_{start}s-{end}s.mp4")
    if path not in made:
        cut_clip(source, path, start, end)
        made.add(path)
    return path


def _plain(name: str) -> str:
    short = name.encode(errors="replace")[-110:].decode(errors="ignore")
    return re.sub(r'^\.|[\x00-\x1f/\\:*?"<>|]', "_", short)
