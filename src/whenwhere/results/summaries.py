"""Results as spans of time: one for each track, and one for each activity."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import pairwise, product
from typing import Literal, Self

import numpy as np

from whenwhere.datasets.annotations import Annotations
from whenwhere.datasets.boxes import VideoBoxes
from whenwhere.records import NO_TRACK, Bools, Ints, Segment
from whenwhere.results.coverage import Results
from whenwhere.rules.lines import Crossing, Direction

# A track that is out of sight for longer than this was away.
BRIDGED_SECONDS = 2.0
# What a table shows of a `TrackSummary`.
_SEGMENT: tuple[str, ...] = "video", "label", "start", "end", "score"
COLUMNS = (*_SEGMENT, "track", "seconds", "clock_start", "clock_end", "clip")
CROSSING_COLUMNS = (*COLUMNS, "direction")
HIT_COLUMNS = (*COLUMNS, "match", "moment", "box", "source", "fingerprint")

Match = Literal["strong", "possible", "weak"]


@dataclass(frozen=True, slots=True, kw_only=True)
class TrackSummary(Segment):
    """A track, an activity, or the moment of a track's crossing.

    `stays` are the spans in which it was there. It scored best at `moment`, in `box`. `find` adds
    the times on the wall, if they are known, and the path of its `clip`. Only a crossing has a
    `direction`. Only a hit of a search by words or by example has a `match`, and a
    `source` with its `fingerprint`.
    """

    stays: list[tuple[float, float]] = field(hash=False)
    moment: float
    box: list[float] | None = field(default=None, hash=False)
    clock_start: str | None = None
    clock_end: str | None = None
    clip: str | None = None
    direction: Direction | None = None
    match: Match | None = None
    source: str | None = None
    fingerprint: str | None = None

    @classmethod
    def of_crossing(cls, video: str, crossing: Crossing) -> Self:
        time, track, box = crossing.time, crossing.track, crossing.box
        span = video, crossing.label, time, time, crossing.score
        way = crossing.direction
        return cls(*span, stays=[(time, time)], moment=time, track=track, box=box, direction=way)

    @property
    def seconds(self) -> float:
        """For how long it was there in all."""
        return round(sum(end - start for start, end in self.stays), 6)

    def overlaps(self, spans: list[tuple[float, float]]) -> bool:
        return overlap(self.stays, spans)

    def row(self) -> dict[str, str | float | None]:
        columns = HIT_COLUMNS if self.match else CROSSING_COLUMNS if self.direction else COLUMNS
        row = {column: getattr(self, column) for column in columns}
        if self.match and self.box:
            row["box"] = " ".join(f"{side:.0f}" for side in self.box)
        return row


def overlap(stays: list[tuple[float, float]], spans: list[tuple[float, float]]) -> bool:
    pairs = product(stays, spans)
    return any(a <= start < b or start < a < end for (start, end), (a, b) in pairs)


def summarise(annotations: Annotations) -> list[TrackSummary]:
    """All that one video's results hold, in the order of their starts."""
    summariser = Summariser(has_tracks(annotations))
    summariser.add(annotations)
    return summariser.summaries()


def has_tracks(annotations: Annotations) -> bool:
    """A video that we analysed was tracked, even if none of its boxes earned a track."""
    if not (clip := annotations.clip):
        return False
    ours = isinstance(annotations, Results) and annotations.manifest and clip.frame_count > 1
    return bool(ours or (clip.objects.tracks != NO_TRACK).any())


def longest_labels(parts: Iterable[Annotations]) -> dict[int, str]:
    """For each track whose class changes, as a van's may, the one that it had longest.

    Other programs may number each class from 1, and two of theirs with one number stay apart.
    """
    summariser, tracks = Summariser(tracked=True), defaultdict[int | None, list[TrackSummary]](list)
    for part in parts:
        rows, clip = summariser.add(part), part.clip
        if clip and len(np.unique(clip.frames[rows] + 1j * clip.objects.tracks[rows])) < len(rows):
            return {}
    for each in summariser.summaries():
        own = tracks[each.track]
        if not own or each.start - max(other.end for other in own) <= BRIDGED_SECONDS:
            own.append(each)
    changing = {track: own for track, own in tracks.items() if track is not None and len(own) > 1}
    return {track: max(own, key=lambda e: e.seconds).label for track, own in changing.items()}


class Summariser:
    """Takes one video's results a part at a time, and keeps none of its boxes.

    In a video that is `tracked`, a box without a track is too faint or too brief to be an object.
    """

    def __init__(self, tracked: bool) -> None:
        self._tracked = tracked
        self._tracks: dict[tuple[int, str], TrackSummary] = {}
        self._activities: list[TrackSummary] = []

    def add(self, part: Annotations, counted: Bools | None = None) -> Ints:
        """Only the boxes that are `counted` count. Returns the rows of those that did."""
        for each in part.segments:
            span = part.video, each.label, each.start, round(each.end, 6), each.score
            box = list(each.box) if each.box else None
            middle, stays = (each.start + each.end) / 2, [(each.start, each.end)]
            self._activities.append(
                TrackSummary(*span, track=each.track, box=box, stays=stays, moment=middle)
            )
        if not (clip := part.clip):
            return np.empty(0, int)
        ids = clip.objects.tracks if self._tracked else _ranks(clip, counted)
        rows = np.flatnonzero((ids != NO_TRACK) & (True if counted is None else counted))
        rows = rows[np.lexsort((clip.objects.labels[rows], ids[rows]))]
        tracks, labels = ids[rows], clip.objects.labels[rows]
        changes = np.flatnonzero((tracks[1:] != tracks[:-1]) | (labels[1:] != labels[:-1])) + 1
        for own in np.split(rows, changes) if len(rows) else ():
            number = int(ids[own[0]])
            later = _track(part, clip, own, number if self._tracked else None)
            earlier = self._tracks.get((number, later.label))
            self._tracks[number, later.label] = _joined(earlier, later) if earlier else later
        return rows

    def summaries(self) -> list[TrackSummary]:
        found = [*(self._tracks[key] for key in sorted(self._tracks)), *self._activities]
        return sorted(found, key=lambda summary: summary.start)


def _track(part: Annotations, clip: VideoBoxes, rows: Ints, track: int | None) -> TrackSummary:
    objects, (numbers, starts, ends) = clip.objects, part.frames
    scores, at = objects.scores[rows], numbers.searchsorted(clip.frames[rows])
    gaps = np.flatnonzero(starts[at[1:]] - ends[at[:-1]] > BRIDGED_SECONDS) + 1
    edges = pairwise([0, *gaps.tolist(), len(rows)])
    stays = [(float(starts[at[a]]), float(ends[at[b - 1]])) for a, b in edges]
    best, start, end = scores.argmax(), stays[0][0], round(stays[-1][1], 6)
    span = part.video, str(objects.labels[rows[0]]), start, end, float(scores[best])
    moment, box = float(starts[at[best]]), objects.boxes[rows[best]].tolist()
    return TrackSummary(*span, stays=stays, moment=moment, track=track, box=box)


def _joined(earlier: TrackSummary, later: TrackSummary) -> TrackSummary:
    stays = [*earlier.stays, *later.stays]
    if later.start - earlier.end <= BRIDGED_SECONDS:
        seam = earlier.stays[-1][0], later.stays[0][1]
        stays = [*earlier.stays[:-1], seam, *later.stays[1:]]
    best = max(earlier, later, key=lambda each: each.score)
    return replace(best, start=earlier.start, end=later.end, stays=stays)


def _ranks(clip: VideoBoxes, counted: Bools | None) -> Ints:
    """Each box's place by score among its class in its frame, so that three at once are three."""
    rows = np.arange(len(clip.frames)) if counted is None else np.flatnonzero(counted)
    kinds = np.unique(clip.objects.labels[rows], return_inverse=True)[1]
    groups = kinds * clip.frame_count + clip.frames[rows]
    order = np.lexsort((-clip.objects.scores[rows], groups))
    ranks = np.full(len(clip.frames), NO_TRACK)
    ranks[rows[order]] = np.arange(len(rows)) - groups[order].searchsorted(groups[order])
    return ranks
