"""Questions put to saved results: what was where, and when."""

import logging
import math
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import numpy as np

from whenwhere.arguments import Location, Locations, Names, listed, paths
from whenwhere.datasets.annotations import Annotations
from whenwhere.errors import ErrorCollector, InputError
from whenwhere.files import clip_name, is_image, plain_name
from whenwhere.models.folder import Config, locate
from whenwhere.names import folded, listing, printable, unknown
from whenwhere.results.coverage import Results
from whenwhere.results.reading import read_results
from whenwhere.results.summaries import TrackSummary, summarise
from whenwhere.rules.rule import Conditions
from whenwhere.rules.wall_clock import Moment, TimeWindow, WallClock
from whenwhere.rules.zones import read_zone

log = logging.getLogger(__name__)

CLIP_MARGIN_SECONDS = 1.0

# A clip's video, start and end.
_Cut = tuple[Path, int, int]


def find(
    results: Locations,
    label: Names = (),
    zone: str | Sequence[float] | Sequence[Sequence[float]] | None = None,
    between: tuple[str | Moment, str | Moment] | None = None,
    min_seconds: float = 0,
    start_time: str | Moment | None = None,
    videos: Locations = (),
    clips: Location | None = None,
    *,
    overwrite: bool = False,
) -> list[TrackSummary]:
    """The tracks and activities in saved results that meet all conditions.

    `zone` is a polygon's corners or a rectangle, in fractions of the frame, as numbers or as text.
    `between` is two times of day, dates or seconds of video, and `start_time` tells when a video
    began. `clips` is a folder that gets a clip of each. A video that cannot be searched or cut, and
    whatever was not analysed, is named in an `IncompleteError`. Only with `overwrite` does a clip
    replace a file that is no clip of that video.
    """
    conditions = Conditions.model_construct(
        zone=None if zone is None else read_zone(zone),
        hours=TimeWindow.read(*between) if between else None,
        seconds=min_seconds,
    )
    WallClock.of("", None, start_time)  # A wrong one is refused even if nothing matches.
    labels, classes = listed(label), _Classes()
    wanted = set(map(folded, labels))
    errors, found, searched = ErrorCollector(), list[TrackSummary](), False
    cuts: dict[Path, _Cut] = {}

    def chosen(names: Collection[str]) -> list[str]:
        return [name for name in names if not wanted or folded(name) in wanted]

    for saved in errors.readable(read_results(paths(results), paths(videos), chosen)):
        classes.add(saved)
        if saved.looked_for is not None and not chosen(saved.looked_for):
            searched = True
            continue
        errors.problems += saved.problems
        if saved.refused or (saved.replaced and clips):
            continue
        names = chosen(saved.labels)
        # A zone passes over activities, and refuses only those that were asked for by name.
        placeless = conditions.zone and not saved.clip and not wanted
        with errors.held(InputError):
            placed = _in_place(saved, names, conditions) if names and not placeless else []
            for each in _in_time(saved, placed, conditions, start_time):
                clip = None
                with errors.held(InputError):
                    clip = str(_plan_cut(saved, each, Path(clips), cuts)) if clips else None
                found.append(replace(each, clip=clip))
            searched = True
    if not searched:
        errors.conclude(delivered=False)
    made = _cut_all(cuts, overwrite, errors)
    found = [each if each.clip in made else replace(each, clip=None) for each in found]
    errors.problems += classes.unsought(labels)
    return errors.deliver(found)


class _Classes:
    """What was looked for in each video, as far as its results tell."""

    def __init__(self) -> None:
        self._known = defaultdict[str, set[str]](set)
        self._untold = defaultdict[str, set[str]](set)  # The videos with no manifest, by kind.

    def add(self, results: Results) -> None:
        if not results.refused:
            self._known[results.video].update(map(folded, results.looked_for or results.held))
            if results.looked_for is None:
                self._untold[results.kind].add(results.video)

    def unsought(self, labels: Sequence[str]) -> Iterator[str]:
        """Where a class was not looked for. If it was looked for nowhere, the question is wrong."""
        known = sorted(set[str]().union(*self._known.values()))
        untold = set[str]().union(*self._untold.values())
        for label in labels:
            if folded(label) in known:
                videos = [video for video, own in self._known.items() if folded(label) not in own]
                if videos := [video for video in videos if video not in untold]:
                    yield f'"{label}" was not looked for in {listing(videos)}'
            elif "activities" in self._untold or (untold and _is_bundled(label)):
                log.warning("These results hold no %s; they hold %s", label, listing(known, 20))
            else:
                problem = unknown("class", label, known, "they have")
                raise InputError(f"in what these results are known to have looked for, {problem}")


def _is_bundled(label: str) -> bool:
    return folded(label) in Config.read(locate(None)).labels


def _in_place(
    annotations: Annotations, labels: list[str], conditions: Conditions
) -> list[TrackSummary]:
    if not (clip := annotations.clip):
        if conditions.zone:
            raise InputError(f'"{labels[0]}" is an activity, which has no place; leave out `zone`')
        return [each for each in summarise(annotations) if each.label in labels]
    counted = np.isin(clip.objects.labels, labels)
    if conditions.zone:
        counted &= conditions.in_place(clip.objects.boxes, clip.size or _size(annotations))
    return summarise(annotations, counted)


def _in_time(
    annotations: Annotations,
    found: list[TrackSummary],
    conditions: Conditions,
    start_time: str | Moment | None,
) -> list[TrackSummary]:
    """Those that were there for long enough and at the right time, with their times on the wall."""
    if not (found := [each for each in found if conditions.long_enough(each.seconds)]):
        return []
    clock = WallClock.of(annotations.video, annotations.source, start_time)
    if conditions.hours:
        spans = conditions.hours.spans(clock, max(each.end for each in found))
        if spans is None:
            raise InputError(_clockless(annotations, start_time))
        found = [each for each in found if each.overlaps(spans)]
    if not clock:
        return found
    return [
        replace(each, clock_start=clock.text(each.start), clock_end=clock.text(each.end))
        for each in found
    ]


def _source(annotations: Annotations, need: str) -> Path:
    if annotations.source is None:
        raise InputError(f'"{annotations.video}": {need} needs its video; give `videos` its folder')
    return annotations.source


def _size(annotations: Annotations) -> tuple[int, int]:
    from whenwhere.video.reader import read_frames

    with closing(read_frames(_source(annotations, "`zone`"))) as images:
        return next(images).size


def _clockless(annotations: Annotations, start_time: str | Moment | None) -> str:
    if start_time:
        return f'"{annotations.video}": `start_time` "{start_time}" does not tell when it began'
    if annotations.source:
        return f"{annotations.source}: does not say when it was recorded; give `start_time`"
    return f'"{annotations.video}": its clock time is unknown; give `videos` or `start_time`'


def _plan_cut(
    annotations: Annotations, summary: TrackSummary, folder: Path, cuts: dict[Path, _Cut]
) -> Path:
    source = _source(annotations, "`clips`")
    if is_image(source):
        raise InputError(f"{source}: is an image, from which no clip can be cut")
    # Names come from a file, and must not lead out of the folder.
    parents = [plain_name(part) for part in annotations.video.split("/")]
    # A name that says more than the file's, as for two runs over one video, becomes a folder.
    if parents[-1] == plain_name(printable(source.stem)):
        parents.pop()
    # With whole seconds, tracks that come and go together share one clip.
    start = max(math.floor(summary.start - CLIP_MARGIN_SECONDS), 0)
    end = math.ceil(summary.end + CLIP_MARGIN_SECONDS)
    path = folder.joinpath(*parents, clip_name(source, summary.label, start, end))
    cuts.setdefault(path, (source, start, end))
    return path


def _cut_all(cuts: dict[Path, _Cut], overwrite: bool, errors: ErrorCollector) -> set[str]:
    """The clips that could be cut. Any refusal comes before the first."""
    if not cuts:
        return set()
    from whenwhere.gate import Origin, check, clear, writing
    from whenwhere.video.clips import cut_clip

    clear(cuts)
    for path, (source, *_) in () if overwrite else cuts.items():
        check(path, Origin("find", [source]))
    made = set()
    for path, (source, start, end) in cuts.items():
        with errors.held(InputError), writing([path], Origin("find", [source]), overwrite):
            cut_clip(source, path, start, end)
            made.add(str(path))
    return made
