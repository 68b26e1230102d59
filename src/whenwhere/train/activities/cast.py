"""The people in the training videos, and whether a model should follow them or watch the view."""

import logging
import math
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Literal

import numpy as np

from whenwhere.features.people import read_trails
from whenwhere.files import atomic, digest
from whenwhere.records import Floats
from whenwhere.train.activities.data import Corpus, Example

log = logging.getLogger(__name__)

View = Literal["auto", "person", "whole"]
# For each video, the step at which each person comes, and their sightings from then on.
Cast = Mapping[str, Sequence[tuple[int, Floats]]]
# An activity is no person's unless someone is there for this share of its labelled time.
LEAST_PRESENCE = 0.5


def read_cast(videos: Mapping[str, Path], folder: Path) -> Cast:
    """Each video's people are kept in `folder`, where a second run finds them."""
    cast = {}
    for video, file in videos.items():
        if not (path := folder / f"{digest(file)}.npz").exists():
            _, trails = read_trails(file)
            with atomic(path) as scratch, scratch.open("wb") as stream:
                np.savez(stream, *(own for _, own in trails), firsts=[first for first, _ in trails])
        with np.load(path) as saved:
            cast[video] = [
                (int(first), saved[f"arr_{i}"]) for i, first in enumerate(saved["firsts"])
            ]
    return cast


def people_in(clip: Example, cast: Cast) -> list[tuple[int, Floats]]:
    """Cut to the clip's steps, and counted from its start."""
    start, stop = clip.steps.start, clip.steps.stop
    return [
        (max(first - start, 0), sightings[max(start - first, 0) : stop - first])
        for first, sightings in cast[clip.video]
        if first < stop and first + len(sightings) > start
    ]


def without_people(corpus: Corpus, clips: Sequence[Example], cast: Cast) -> list[str]:
    """The activities that mostly happen with no one in view."""
    peopled, labelled = np.zeros((2, len(corpus.labels)))
    for clip in clips:
        present = np.zeros(len(clip), bool)
        for first, sightings in people_in(clip, cast):
            present[first : first + len(sightings)] = True
        peopled += clip.targets[present].sum(axis=0)
        labelled += clip.targets.sum(axis=0)
    return [corpus.labels[k] for k in np.flatnonzero(peopled < LEAST_PRESENCE * labelled)]


def prefers_people(person: float | None, whole: float | None, videos: int) -> bool:
    """By validation mAP. The whole view can learn the rooms, so it must lead by more than chance.

    No score between 0 and 1 has a standard error over `videos` of more than that margin.
    """
    if person is None or whole is None:
        log.info("Following each person, as there is nothing to compare the whole view on.")
        return True
    margin = 0.5 / math.sqrt(videos)
    follows = whole - person <= margin
    log.info(
        f"{'Following each person' if follows else 'Watching the whole view'}: validation mAP is "
        f"{100 * person:.1f} by person and {100 * whole:.1f} for the whole view, which must lead "
        f"by {100 * margin:.0f} on {videos} videos. `view` chooses otherwise."
    )
    return follows
