"""`find`: what was where, and when, in saved results."""

import math
from dataclasses import replace
from pathlib import Path
from typing import get_args

from whenwhere.arguments import Location, Locations, Names
from whenwhere.datasets.annotations import Annotations
from whenwhere.datasets.table import write_table
from whenwhere.errors import ErrorCollector, InputError
from whenwhere.files import clip_name, is_image, plain_name
from whenwhere.gate import Origin, check, clear, writing
from whenwhere.names import printable
from whenwhere.results.coverage import Results
from whenwhere.results.question import Place, Question, is_tracked, source_of, table
from whenwhere.results.summaries import COLUMNS, CROSSING_COLUMNS, Summariser, TrackSummary
from whenwhere.rules.lines import Direction
from whenwhere.rules.rule import Conditions
from whenwhere.rules.wall_clock import Moment, TimeWindow, WallClock

CLIP_MARGIN_SECONDS = 1.0

# A clip's video, start and end.
_Cut = tuple[Path, int, int]


def find(
    results: Locations,
    label: Names = (),
    zone: Place | None = None,
    between: tuple[str | Moment, str | Moment] | None = None,
    min_seconds: float = 0,
    start_time: str | Moment | None = None,
    videos: Locations = (),
    clips: Location | None = None,
    line: Place | None = None,
    direction: Direction | None = None,
    out: Location | None = None,
    *,
    overwrite: bool = False,
) -> list[TrackSummary]:
    """The tracks and activities in saved results that meet all conditions.

    `zone` is a polygon's corners or a rectangle, in fractions of the frame, as numbers or as text.
    With `line`, which is two such points, each crossing is found instead, or each in `direction`.
    `between` is two times of day, dates or seconds of video, and `start_time` tells when a video
    began. `clips` is a folder that gets a clip of each, and `out` a .csv file for the table, or "-"
    for standard output. A video that cannot be searched or cut, and whatever was not analysed, is
    named in an `IncompleteError`. Only with `overwrite` is a file replaced that `find` did not make
    from these sources.
    """
    if direction is not None and (line is None or direction not in get_args(Direction)):
        raise InputError("`direction` is forward or backward, and needs `line`")
    hours = TimeWindow.read(*between) if between else None
    question = Question(label, zone, line, direction=direction, hours=hours, seconds=min_seconds)
    WallClock.of("", None, start_time)  # A wrong one is refused even if nothing matches.
    errors, found, cuts = question.errors, list[TrackSummary](), dict[Path, _Cut]()
    with table(out, "find", results, overwrite) as stream:
        for saved in question.read(results, videos):
            if saved.replaced and clips:
                continue
            with question.answering():
                matches = _matches(question, saved)
                for each in _in_time(saved, matches, question.conditions, start_time):
                    clip = None
                    with errors.held(InputError):
                        clip = str(_plan_cut(saved, each, Path(clips), cuts)) if clips else None
                    found.append(replace(each, clip=clip))
        question.check()
        made = _cut_all(cuts, overwrite, errors)
        found = [each if each.clip in made else replace(each, clip=None) for each in found]
        if stream:
            write_table(stream, [COLUMNS if line is None else CROSSING_COLUMNS])
            write_table(stream, (each.row().values() for each in found))
    return errors.deliver(found)


def _matches(question: Question, saved: Results) -> list[TrackSummary]:
    """Those that were in the right place for long enough, or their crossings."""
    summariser = Summariser(is_tracked(saved))
    for part, counted in question.boxes(saved):
        summariser.add(part, counted)
    names, conditions = question.chosen(saved.labels), question.conditions
    found = [each for each in summariser.summaries() if each.label in names]
    found = [each for each in found if conditions.long_enough(each.seconds)]
    if not conditions.line:
        return found
    tracks = {(each.label, each.track) for each in found}
    return [each for each in question.crossings(saved) if (each.label, each.track) in tracks]


def _in_time(
    annotations: Annotations,
    found: list[TrackSummary],
    conditions: Conditions,
    start_time: str | Moment | None,
) -> list[TrackSummary]:
    """Those that were there at the right time, with their times on the wall."""
    if not found:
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


def _clockless(annotations: Annotations, start_time: str | Moment | None) -> str:
    if start_time:
        return f'"{annotations.video}": `start_time` "{start_time}" does not tell when it began'
    if annotations.source:
        return f"{annotations.source}: does not say when it was recorded; give `start_time`"
    return f'"{annotations.video}": its clock time is unknown; give `videos` or `start_time`'


def _plan_cut(
    annotations: Annotations, summary: TrackSummary, folder: Path, cuts: dict[Path, _Cut]
) -> Path:
    source = source_of(annotations, "`clips`")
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
