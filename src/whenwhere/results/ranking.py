"""The views that are most like a query, as one hit for each track or moment."""

import math
import os
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace

import numpy as np

from whenwhere.errors import InputError
from whenwhere.names import folded
from whenwhere.records import Floats
from whenwhere.results.coverage import Results
from whenwhere.results.index import View
from whenwhere.results.index_reading import Indexed
from whenwhere.results.question import Question
from whenwhere.results.reading import read_results
from whenwhere.results.search import in_time, matches, spans_of
from whenwhere.results.summaries import BRIDGED_SECONDS, Match, TrackSummary, overlap
from whenwhere.rules.wall_clock import Moment, WallClock
from whenwhere.video.fingerprint import short_fingerprint

# Views that follow each other and have this cosine show the same thing.
SAME_VIEW = 0.9
# A repeat lengthens a hit if it scores this nearly as well.
AS_GOOD = 0.01
# In place of the fingerprint of a video that is no longer the one that was indexed.
REPLACED = "replaced"

Stays = list[tuple[float, float]]


@dataclass(frozen=True)
class Query:
    """A vector, and the least products with it of a `strong` and a `possible` match.

    Words as plain as "a person" score low on all. So a track of the class `named` is never weak.
    """

    vector: Floats
    strong: float
    possible: float
    named: str = ""

    def match(self, score: float, label: str) -> Match:
        if score >= self.strong:
            return "strong"
        return "possible" if score >= self.possible or _noun(label) == _noun(self.named) else "weak"


def _noun(text: str) -> str:
    return re.sub(r"^(an?|the) ", "", folded(text))


def rank(
    indexes: Sequence[Indexed],
    query: Query,
    question: Question,
    top: int,
    start_time: str | Moment | None,
) -> list[tuple[Results, TrackSummary]]:
    """The `top` hits that meet the `question`. A video is opened only if it may hold one."""
    for each in indexes:
        question.looked_for(each.video, each.index.about.labels)
    scored = []
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for each, task in [
            (each, pool.submit(each.index.scores, query.vector)) for each in indexes
        ]:
            with question.errors.held(InputError):
                scored.append((each, task.result()))
    best_first = sorted(scored, key=lambda pair: -pair[1].max(initial=-1))
    hits = list[tuple[Results, TrackSummary]]()
    for video, scores in best_first:
        floor = hits[-1][1].score if len(hits) == top else -math.inf
        if scores.max(initial=-1) <= floor:
            break
        with question.answering():
            numbers = np.argsort(-scores)[: np.count_nonzero(scores > floor - AS_GOOD)].tolist()
            views, index = _admitted(video, numbers, question, start_time), video.index.loaded()
            found = _merged(((index.vector(n), scores[n], v) for n, v in views), top)
            summaries = [_summary(video, each, query) for each in found]
            timed = in_time(video.results, summaries, None, start_time)
            hits += [(video.results, hit) for hit in timed]
            hits = sorted(hits, key=lambda pair: -pair[1].score)[:top]
            question.errors.problems += video.results.problems if timed else ()
    return hits


def _admitted(
    video: Indexed, numbers: list[int], question: Question, start_time: str | Moment | None
) -> Iterator[tuple[int, View]]:
    """Those of the views that were of the right class, in the right place at the right time."""
    conditions, places = question.conditions, None
    spans = [(-math.inf, math.inf)]
    if conditions.hours:
        saved, length = video.results, video.index.about.seconds
        clock = WallClock.of(saved.video, saved.source, start_time)
        spans = spans_of(saved, conditions.hours, length, clock, start_time)
    labels = question.chosen(video.index.about.labels)
    for number, view in video.index.views(numbers, labels) if spans else ():
        stays = view.stays
        if conditions.zone or conditions.line:
            places = _stays_in_place(video, question) if places is None else places
            stays = places.get((view.label, view.track), [])
        # A line has already asked how long each track was there.
        if not (conditions.line or conditions.long_enough(sum(b - a for a, b in stays))):
            continue
        if overlap(stays, spans):
            yield number, view._replace(stays=stays)


def _stays_in_place(video: Indexed, question: Question) -> dict[tuple[str, int | None], Stays]:
    """When each track was in the zone or crossed the line, which only its boxes tell."""
    for written in video.manifest.outputs[-1:] if video.manifest else ():
        if written.renewed(video.boxes).digest != written.digest:
            raise InputError(f"{video.boxes}: has changed since it was indexed; index it again")
    places = defaultdict[tuple[str, int | None], Stays](list)
    for saved in read_results([video.boxes], wants=question.chosen):
        for each in matches(question, saved):
            places[each.label, each.track] += each.stays
    return places


@dataclass
class _Hit:
    view: View
    score: float


def _merged(views: Iterator[tuple[Floats, float, View]], top: int) -> list[_Hit]:
    """From views that come best first. Each is a new hit, unless it repeats an earlier view."""
    hits, earlier = list[_Hit](), list[tuple[Floats, View, _Hit]]()
    for vector, score, view in views:
        if len(hits) >= top and score < hits[top - 1].score - AS_GOOD:
            break
        repeated = (hit for own, seen, hit in earlier if _repeats(view, seen, vector, own))
        if not (hit := next(repeated, None)):
            hits.append(hit := _Hit(view, score))
        elif view.label == hit.view.label and score >= hit.score - AS_GOOD:
            stays = hit.view.stays
            if not overlap(view.stays, stays) and view.stays != stays:
                hit.view = hit.view._replace(stays=sorted(stays + view.stays))
        earlier.append((vector, view, hit))
    return hits[:top]


def _repeats(view: View, seen: View, vector: Floats, own: Floats) -> bool:
    """Two tracks at once are two things, however alike. One after the other, they may be one."""
    if view.track is not None and (view.label, view.track) == (seen.label, seen.track):
        return True
    if view.track is None and seen.track is None and view.moment == seen.moment:
        return True
    # A scene that fits less well than something in it adds nothing.
    if seen.box and not view.box and overlap([(seen.moment, seen.moment)], view.stays):
        return True
    gap = max(view.stays[0][0] - seen.stays[-1][1], seen.stays[0][0] - view.stays[-1][1])
    if gap > BRIDGED_SECONDS or (gap < 0 and None not in (view.track, seen.track)):
        return False
    return bool(vector @ own >= SAME_VIEW)


def _summary(video: Indexed, hit: _Hit, query: Query) -> TrackSummary:
    label, track, stays, moment, box = hit.view
    span = video.video, label, stays[0][0], stays[-1][1], round(float(hit.score), 4)
    match = query.match(hit.score, label)
    found = TrackSummary(*span, stays=stays, moment=moment, track=track, box=box, match=match)
    if source := video.results.source:
        return replace(found, source=str(source), fingerprint=short_fingerprint(source))
    return replace(found, fingerprint=REPLACED if video.results.replaced else None)
