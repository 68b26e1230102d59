"""Results as events: one for each track, and one for each activity."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from whenwhere.datasets.annotations import Annotations
from whenwhere.records import NO_TRACK, Bools

# A track that is lost for longer than this gets a new id, so a longer gap means that it was away.
BRIDGED_SECONDS = 2.0


@dataclass(frozen=True, slots=True)
class TrackSummary:
    """`stays` are the spans in which it was there. It scored best at `moment`, in `box`."""

    label: str
    track: int | None
    score: float
    stays: list[tuple[float, float]]
    moment: float
    box: list[float] | None = None

    @property
    def start(self) -> float:
        return self.stays[0][0]

    @property
    def end(self) -> float:
        return self.stays[-1][1]

    @property
    def seconds(self) -> float:
        return round(sum(end - start for start, end in self.stays), 6)


def sightings(annotations: Annotations, counted: Bools | None = None) -> list[TrackSummary]:
    """In the order of their starts. Only the boxes that are `counted`, and have a track, count."""
    found = [
        TrackSummary(s.label, None, s.score, [(s.start, s.end)], (s.start + s.end) / 2)
        for s in annotations.segments
    ]
    if clip := annotations.clip:
        objects, (numbers, starts, ends) = clip.objects, annotations.frames
        rows = np.flatnonzero((objects.tracks != NO_TRACK) & (True if counted is None else counted))
        rows = rows[np.lexsort((objects.labels[rows], objects.tracks[rows]))]
        tracks, labels = objects.tracks[rows], objects.labels[rows]
        changes = np.flatnonzero((tracks[1:] != tracks[:-1]) | (labels[1:] != labels[:-1])) + 1
        for own in np.split(rows, changes) if len(rows) else ():
            at = numbers.searchsorted(clip.frames[own])
            gaps = np.flatnonzero(starts[at[1:]] - ends[at[:-1]] > BRIDGED_SECONDS) + 1
            edges = pairwise([0, *gaps.tolist(), len(own)])
            stays = [(float(starts[at[a]]), float(ends[at[b - 1]])) for a, b in edges]
            best = objects.scores[own].argmax()
            label, track = str(objects.labels[own[0]]), int(objects.tracks[own[0]])
            score, box = float(objects.scores[own[best]]), objects.boxes[own[best]].tolist()
            found.append(TrackSummary(label, track, score, stays, float(starts[at[best]]), box))
    return sorted(found, key=lambda sighting: sighting.start)
