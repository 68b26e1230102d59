"""Results in the forms that the scripts in `browser/` read."""

import base64
import gzip
import io
import json
from collections.abc import Collection, Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from whenwhere.datasets.annotations import Annotations
from whenwhere.datasets.step_scores import StepScores
from whenwhere.report.mistakes import Mistakes
from whenwhere.results.counts import Tally, extent
from whenwhere.results.coverage import Results
from whenwhere.results.question import Question
from whenwhere.results.summaries import TrackSummary, has_tracks, summarise
from whenwhere.video.header import read_header
from whenwhere.video.reader import read_frames

POSTER_HEIGHT = 108
# With more classes than this, only those that were found get a curve.
MOST_IDLE_CURVES = 12
# The index shows when a class was there in this many spans at most.
MOST_SPANS = 40
# Counts are shown by the shortest of these periods, in seconds, that gives few enough bars.
PERIODS, MOST_BARS = (1, 2, 5, 10, 30, 60, 120, 300, 600, 1800, 3600, 21_600), 48
_PART = 50_000


def packed(layer: dict[str, Any]) -> str:
    """An hour of boxes is tens of megabytes as plain JSON, which a browser would parse at once."""
    with gzip.GzipFile(mode="wb", compresslevel=1, fileobj=(file := io.BytesIO()), mtime=0) as out:
        for text in _as_json(layer):
            out.write(text.encode())
    return base64.b64encode(file.getvalue()).decode()


def _as_json(value: object) -> Iterator[str]:
    """Arrays go a part at a time, since as lists they would fill the memory."""
    if isinstance(value, dict):
        for place, (key, item) in enumerate(value.items()):
            yield f'{"," if place else "{"}"{key}":'
            yield from _as_json(item)
        yield "}"
    elif isinstance(value, Iterator):
        for place, item in enumerate(value):
            yield "," if place else "["
            yield from _as_json(item)
        yield "]"
    elif isinstance(value, np.ndarray):
        yield "["
        for start in range(0, len(value), _PART):
            yield "," * bool(start) + ",".join(map(str, value[start : start + _PART].tolist()))
        yield "]"
    else:
        yield json.dumps(value, separators=(",", ":"))


def results_layer(results: Results, events: Sequence[TrackSummary]) -> dict[str, Any]:
    start, end = extent(results)
    period = next((each for each in PERIODS if end - start <= MOST_BARS * each), 86_400)
    tally = Tally(Question(), results, period)
    counts = [each.row() for label in tally.found for each in tally.counts(label)]
    about = {"truth": False, "tracked": has_tracks(results), "period": period, "counts": counts}
    return _layer(results, events) | about


def truth_layer(mistakes: Mistakes) -> dict[str, Any]:
    # Tracks in labels are often only a few frames each, and are shown as boxes alone.
    events = [] if mistakes.marked.clip else summarise(mistakes.marked)
    wrong = {"wrong": mistakes.counts, "mistakes": mistakes.runs}
    return _layer(mistakes.marked, events, roles=True) | {"truth": True} | wrong


def _layer(
    annotations: Annotations, events: Sequence[TrackSummary], roles: bool = False
) -> dict[str, Any]:
    shown = ("label", "track", "start", "end", "seconds", "score", "moment", "box", "stays")
    rows = [{key: getattr(event, key) for key in shown} for event in events]
    layer: dict[str, Any] = {"events": rows}
    if clip := annotations.clip:
        objects, (numbers, starts, ends) = clip.objects, annotations.frames
        labels = np.sort(np.array(annotations.labels, np.str_))
        kinds = labels.searchsorted(objects.labels)
        columns = [kinds, objects.tracks, 100 * objects.scores, *objects.boxes.T]
        columns += [clip.roles] * roles
        layer["boxes"] = {
            "labels": labels.tolist(),
            "starts": starts.round(4),
            "ends": ends.round(4),
            "firsts": np.append(clip.frames.searchsorted(numbers), len(objects)),
            "columns": (column.round().astype(int) for column in columns),
        }
    return layer


def scores_layer(steps: StepScores, found: Collection[str]) -> dict[str, Any]:
    percents = (100 * steps.scores.T.clip(0, 1)).round().astype(int)
    curves = [
        [label, row.tolist()]
        for label, row in zip(steps.labels, percents, strict=True)
        if len(steps.labels) <= MOST_IDLE_CURVES or label in found or row.max() >= 50
    ]
    return {"events": [], "steps": {"times": steps.times.round(4).tolist(), "curves": curves}}


def totals(events: Sequence[TrackSummary]) -> list[dict[str, Any]]:
    """For each class: its events, the time for which any was there, and roughly when."""
    by_label: dict[str, list[TrackSummary]] = {}
    for event in events:
        by_label.setdefault(event.label, []).append(event)
    summary = []
    for label, own in by_label.items():
        starts, ends = np.array(sorted(stay for event in own for stay in event.stays)).T
        ends = np.maximum.accumulate(ends)
        gaps = (starts[1:] - ends[:-1]).clip(0)
        cuts = np.sort(np.argsort(-gaps)[: min(MOST_SPANS, np.count_nonzero(gaps))])
        spans = np.stack([starts[np.append(0, cuts + 1)], ends[np.append(cuts, -1)]], 1)
        seconds = float(ends[-1] - starts[0] - gaps.sum())
        best = max(event.score for event in own)
        summary.append(
            {"label": label, "count": len(own), "seconds": seconds, "best": best}
            | {"spans": spans.round(2).tolist()}
        )
    return summary


def describe(source: Path) -> dict[str, Any]:
    """A video's length, and its first frame's size with a small JPEG of it."""
    with closing(read_frames(source)) as images:
        image = next(images)
    width, height = image.size
    small = image.rgb((min(max(POSTER_HEIGHT * width // height, 2), 320), POSTER_HEIGHT))
    jpeg = cv2.imencode(".jpg", small[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, 70])[1]
    poster = base64.b64encode(jpeg.tobytes()).decode()
    return {"seconds": read_header(source).duration, "size": image.size, "poster": poster}
