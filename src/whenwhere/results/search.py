"""The steps of `find`: which tracks meet a question, when they were there, and their clips."""

import math
from dataclasses import replace
from pathlib import Path

from whenwhere.datasets.annotations import Annotations
from whenwhere.errors import ErrorCollector, InputError
from whenwhere.files import clip_name, is_image, plain_name
from whenwhere.gate import Origin, check, clear, writing
from whenwhere.names import printable
from whenwhere.results.coverage import Results
from whenwhere.results.question import Question, is_tracked, source_of
from whenwhere.results.summaries import Summariser, TrackSummary
from whenwhere.rules.wall_clock import Moment, TimeWindow, WallClock

CLIP_MARGIN_SECONDS = 1.0

# A clip's video, start and end.
Cut = tuple[Path, int, int]


def matches(question: Question, saved: Results) -> list[TrackSummary]:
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


def in_time(
    annotations: Annotations,
    found: list[TrackSummary],
    hours: TimeWindow | None,
    start_time: str | Moment | None,
) -> list[TrackSummary]:
    """Those that were there at the right time, with their times on the wall."""
    if not found:
        return []
    clock = WallClock.of(annotations.video, annotations.source, start_time)
    if hours:
        spans = spans_of(annotations, hours, max(each.end for each in found), clock, start_time)
        found = [each for each in found if each.overlaps(spans)]
    if not clock:
        return found
    return [
        replace(each, clock_start=clock.text(each.start), clock_end=clock.text(each.end))
        for each in found
    ]


def spans_of(
    annotations: Annotations,
    hours: TimeWindow,
    length: float,
    clock: WallClock | None,
    start_time: str | Moment | None,
) -> list[tuple[float, float]]:
    """The seconds of a video that fall in `hours`."""
    if (spans := hours.spans(clock, length)) is None:
        raise InputError(_clockless(annotations, start_time))
    return spans


def _clockless(annotations: Annotations, start_time: str | Moment | None) -> str:
    if start_time:
        return f'"{annotations.video}": `start_time` "{start_time}" does not tell when it began'
    if annotations.source:
        source = annotations.source
        return f"{source}: does not say when it was recorded; give `start_time`, or seconds"
    return f'"{annotations.video}": its clock time is unknown; give `videos` or `start_time`'


def plan_cut(
    annotations: Annotations, summary: TrackSummary, folder: Path, cuts: dict[Path, Cut]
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


def cut_all(cuts: dict[Path, Cut], overwrite: bool, errors: ErrorCollector) -> set[str]:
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
