"""Results as spans of time: one for each track, and one for each activity."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

import numpy as np

from whenwhere.datasets.annotations import Annotations
from whenwhere.datasets.boxes import VideoBoxes
from whenwhere.records import NO_TRACK, Bools, Ints, Segment

# A track that is lost for longer than this gets a new id, so a longer gap means that it was away.
BRIDGED_SECONDS = 2.0
# What a table shows of a `TrackSummary`.
COLUMNS = (*Segment.__dataclass_fields__, "track", "seconds", "clock_start", "clock_end", "clip")


@dataclass(frozen=True, slots=True, kw_only=True)
class TrackSummary(Segment):
    """A track, or an activity, which has no `track` or `box`.

    `stays` are the spans in which it was there. It scored best at `moment`, in `box`. `find` adds
    the times on the wall, if they are known, and the path of its `clip`.
    """

    stays: list[tuple[float, float]] = field(hash=False)
    moment: float
    track: int | None = None
    box: list[float] | None = field(default=None, hash=False)
    clock_start: str | None = None
    clock_end: str | None = None
    clip: str | None = None

    @property
    def seconds(self) -> float:
        """For how long it was there in all."""
        return round(sum(end - start for start, end in self.stays), 6)

    def overlaps(self, spans: list[tuple[float, float]]) -> bool:
        return any(start < b and a < end for start, end in self.stays for a, b in spans)

    def row(self) -> dict[str, str | float | None]:
        return {column: getattr(self, column) for column in COLUMNS}


def summarise(annotations: Annotations, counted: Bools | None = None) -> list[TrackSummary]:
    """In the order of their starts. Only the boxes that are `counted` count."""
    found = list(_tracks(annotations, counted))
    for each in annotations.segments:
        span = annotations.video, each.label, each.start, round(each.end, 6), each.score
        middle = (each.start + each.end) / 2
        found.append(TrackSummary(*span, stays=[(each.start, each.end)], moment=middle))
    return sorted(found, key=lambda summary: summary.start)


def _tracks(annotations: Annotations, counted: Bools | None) -> Iterator[TrackSummary]:
    if not (clip := annotations.clip):
        return
    objects, (numbers, starts, ends) = clip.objects, annotations.frames
    tracked = bool((objects.tracks != NO_TRACK).any())
    # Beside tracks, a box without one is too faint to be an object.
    ids = objects.tracks if tracked else _ranks(clip, counted)
    rows = np.flatnonzero((ids != NO_TRACK) & (True if counted is None else counted))
    rows = rows[np.lexsort((objects.labels[rows], ids[rows]))]
    tracks, labels = ids[rows], objects.labels[rows]
    changes = np.flatnonzero((tracks[1:] != tracks[:-1]) | (labels[1:] != labels[:-1])) + 1
    for own in np.split(rows, changes) if len(rows) else ():
        scores, at = objects.scores[own], numbers.searchsorted(clip.frames[own])
        gaps = np.flatnonzero(starts[at[1:]] - ends[at[:-1]] > BRIDGED_SECONDS) + 1
        edges = pairwise([0, *gaps.tolist(), len(own)])
        stays = [(float(starts[at[a]]), float(ends[at[b - 1]])) for a, b in edges]
        best, start, end = scores.argmax(), stays[0][0], round(stays[-1][1], 6)
        span = annotations.video, str(objects.labels[own[0]]), start, end, float(scores[best])
        track, moment = int(ids[own[0]]) if tracked else None, float(starts[at[best]])
        box = objects.boxes[own[best]].tolist()
        yield TrackSummary(*span, stays=stays, moment=moment, track=track, box=box)


def _ranks(clip: VideoBoxes, counted: Bools | None) -> Ints:
    """Each box's place by score among its class in its frame, so that three at once are three."""
    rows = np.arange(len(clip.frames)) if counted is None else np.flatnonzero(counted)
    kinds = np.unique(clip.objects.labels[rows], return_inverse=True)[1]
    groups = kinds * clip.frame_count + clip.frames[rows]
    order = np.lexsort((-clip.objects.scores[rows], groups))
    ranks = np.full(len(clip.frames), NO_TRACK)
    ranks[rows[order]] = np.arange(len(rows)) - groups[order].searchsorted(groups[order])
    return ranks
