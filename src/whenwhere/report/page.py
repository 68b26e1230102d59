"""One HTML file that shows saved results beside their videos."""

import logging
from collections import defaultdict
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from whenwhere.arguments import Location, Locations, paths
from whenwhere.batch.progress import ShowStatus
from whenwhere.batch.workers import Workers
from whenwhere.datasets.annotations import Annotations, Span
from whenwhere.datasets.checks import check_times
from whenwhere.datasets.step_scores import read_npz
from whenwhere.errors import ErrorCollector, InputError
from whenwhere.evaluation.comparison import Comparison, compare
from whenwhere.files import atomic_text, files_below, find_named
from whenwhere.gate import Origin, gate
from whenwhere.names import listing, match_videos
from whenwhere.records import Segment
from whenwhere.report.assets import data_element, template
from whenwhere.report.gallery import holds_hits, write_gallery
from whenwhere.report.mistakes import Mistakes, find_mistakes
from whenwhere.report.page_data import (
    describe,
    packed,
    results_layer,
    scores_layer,
    totals,
    truth_layer,
)
from whenwhere.report.page_files import PageFiles
from whenwhere.results.coverage import Results
from whenwhere.results.reading import read_results
from whenwhere.results.summaries import summarise
from whenwhere.rules.wall_clock import Moment, WallClock

log = logging.getLogger(__name__)


@dataclass
class _Video:
    """What the index knows of a video. Its `layers` are read only when it is opened."""

    source: Path | None = None
    size: tuple[int, int] | None = None
    seconds: float = 0
    layers: list[str] = field(default_factory=list)
    totals: list[dict[str, Any]] = field(default_factory=list)
    segments: list[Segment] = field(default_factory=list)
    gaps: list[Span] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)

    def add_results(self, results: Results, parts: PageFiles) -> None:
        self.problems += [each for each in results.problems if each not in self.problems]
        if results.refused or results.replaced:
            return
        events = summarise(results)
        self.layers.append(parts.add_results(packed(results_layer(results, events))))
        self.gaps += [gap for gap in results.gaps if gap not in self.gaps]
        ends = [*results.frames[2][-1:].tolist(), *(event.end for event in events)]
        self.seconds = max([self.seconds, *ends, *(end for _, end in results.gaps)])
        self.totals += totals(events)
        self.segments += results.segments
        self.source = self.source or results.source
        self.size = self.size or (results.clip.size if results.clip else None)

    def add_truth(self, mistakes: Mistakes, parts: PageFiles) -> None:
        self.layers.append(parts.add_results(packed(truth_layer(mistakes))))
        self.seconds = max([self.seconds, *(each.end for each in mistakes.marked.segments)])


def write_report(
    results: Locations,
    out: Location,
    truth: Locations = (),
    videos: Locations = (),
    start_time: str | Moment | None = None,
    *,
    overwrite: bool = False,
    credit: str = "",
    progress: ShowStatus | None = None,
) -> None:
    """Write an HTML page that plays videos beside their saved results.

    `results` may include the .npz scores of activities. A table of search hits from `find` becomes
    a gallery instead. `truth` gives labels to compare with, and `videos` and `start_time` are as
    for `find`. `overwrite` allows replacing a file that is not a report of these results.

    If something cannot be read or was not analysed, the page is still written, and
    `IncompleteError` is raised afterwards.
    """
    out, saved, labels = Path(out), paths(results), paths(truth)
    if out.suffix.lower() not in (".html", ".htm") or out.is_dir():
        raise InputError(f"{out}: `out` takes an .html file")
    WallClock.of("", None, start_time)  # A wrong one is refused before the long part.
    if hits := list(filter(holds_hits, saved)):
        if labels or not all(path in hits or path.is_dir() for path in saved):
            raise InputError(f"{hits[0]}: holds the hits of a search; report them by themselves")
        write_gallery(hits, out, paths(videos), overwrite)
        return
    arrays = [p for p in saved if p.suffix.lower() == ".npz" or files_below(p, [".npz"])]
    tables = [p for p in saved if p not in arrays or files_below(p, [".jsonl", ".csv"])]
    if not tables:
        raise InputError(
            f"{listing(saved)}: scores alone are not enough; add the table of segments"
        )
    shown: dict[str, _Video] = defaultdict(_Video)
    errors, predictions = ErrorCollector(), list[Annotations]()
    before, after = template("page.html")
    with gate([out], Origin("report", inputs=saved), overwrite), atomic_text(out) as page:
        page.write(before)
        parts = PageFiles(out, page)
        for each in errors.readable(read_results(tables, paths(videos))):
            shown[each.video].add_results(each, parts)
            errors.problems += each.problems
            predictions += [each] if labels and not (each.refused or each.replaced) else []
        if not any(video.layers for video in shown.values()):
            errors.conclude(delivered=False)
            raise InputError(f"{listing(saved)}: no video has results there")
        comparisons = [compare(path, predictions) for path in labels]
        charts = [_add_truth(each, predictions, shown, parts) for each in comparisons]
        _add_scores(find_named(arrays, [".npz"]), shown, parts)
        index = {
            "title": next(iter(shown)) if len(shown) == 1 else out.stem,
            "credit": credit,
            "videos": _with_footage(shown, start_time, parts, Workers(progress=progress), errors),
            "charts": charts,
        }
        page.write(data_element(index) + after)
    if folder := parts.tidy():
        log.info("%s: too large for one file; keep %s beside it", out, folder.name)
    errors.conclude()


def _add_truth(
    comparison: Comparison, results: list[Annotations], shown: dict[str, _Video], parts: PageFiles
) -> dict[str, Any]:
    """Returns its chart."""
    found = {(each.video, bool(each.clip)): each for each in results}
    classes, videos = [curve.label for curve in comparison.curves], []
    for truth in comparison.truths:
        mistakes = find_mistakes(found[truth.video, bool(truth.clip)], truth, classes)
        shown[truth.video].add_truth(mistakes, parts)
        videos.append(truth.video)
    return {"kind": comparison.kind, "curves": [*map(asdict, comparison.curves)], "videos": videos}


def _add_scores(arrays: dict[str, Path], shown: dict[str, _Video], parts: PageFiles) -> None:
    # A lone file is named as its user pleased, so it can only mean a lone video.
    lone = len(arrays) == len(shown) == 1
    names = dict(zip(arrays, shown, strict=True)) if lone else match_videos(arrays, shown)
    for name, match in names.items():
        steps, video = read_npz(arrays[name]), shown[match]
        if not video.layers:
            continue
        found = {total["label"] for total in video.totals}
        video.layers.append(parts.add_results(packed(scores_layer(steps, found))))
        video.seconds = max(video.seconds, float(steps.times[-1]))
    if strangers := [path for name, path in arrays.items() if name not in names]:
        log.warning("Left out, as no results have their names: %s", listing(strangers))


def _with_footage(
    shown: dict[str, _Video],
    start_time: str | Moment | None,
    parts: PageFiles,
    workers: Workers,
    errors: ErrorCollector,
) -> list[dict[str, Any]]:
    if lost := [name for name, video in shown.items() if video.layers and not video.source]:
        log.warning("Shown without their video, unless `videos` has it: %s", listing(lost))
    for name, video in shown.items():  # Other results may have led to a table's video.
        check_times(name, video.segments, video.source)
    footage = {}
    for source in dict.fromkeys(filter(None, (video.source for video in shown.values()))):
        with errors.held(InputError):
            footage[source] = describe(source)
    addresses = parts.add_videos(list(footage), workers, errors)
    entries = []
    for name, video in shown.items():
        entry: dict[str, Any] = {"name": name, "layers": video.layers, "totals": video.totals}
        entry |= {"gaps": video.gaps, "problems": video.problems}
        if video.source in footage:
            entry |= footage[video.source] | {"video": addresses.get(video.source)}
        entry["seconds"] = max(video.seconds, entry.get("seconds", 0))
        entry["size"] = video.size or entry.get("size")
        if clock := WallClock.of(name, video.source, start_time):
            entry["clock"] = clock.text(0)
        entries.append(entry)
    return entries
