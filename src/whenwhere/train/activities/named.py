"""Labels that say who acts, laid on the tracks that the detector found."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from whenwhere.activities.scoring import step_times
from whenwhere.datasets.actors import SAME_PERSON, Actors
from whenwhere.features.sightings import RATE, SEEN, in_fractions, key_steps
from whenwhere.geometry import best_pairs, box_iou
from whenwhere.records import Ints
from whenwhere.train.activities.cast import Track
from whenwhere.train.activities.data import Example


def by_person(clip: Example, labels: Sequence[str]) -> Iterator[Example]:
    """A clip for each labelled person, who alone is in it. A key frame stands for a second."""
    if not clip.actors:
        yield clip
        return
    actors, people = Actors.join(clip.actors, labels), clip.present()
    owners = _owners(actors, people, clip.steps.start)
    for index, track in enumerate(people):
        part = clip.part(range(track.steps.start, track.steps.stop))
        times = step_times(part.steps, RATE)
        targets, known = np.zeros_like(part.targets), np.zeros_like(part.known)
        for row in np.flatnonzero(owners == index):
            second = slice(*times.searchsorted(actors.times[row] + np.array([-0.5, 0.5])))
            targets[second], known[second] = np.isfinite(actors.scores[row]), True
        if known.any():
            alone = [Track(part.steps.start, track.sightings)]
            yield replace(part, targets=targets, known=known, people=alone)


def _owners(actors: Actors, people: Sequence[Track], start: int) -> Ints:
    """For each actor, the person whose box is theirs, or -1."""
    owners, steps = np.full(len(actors.times), -1), key_steps(actors.times) - start
    for step in np.unique(steps):
        there = {
            index: sightings[step - first]
            for index, (first, sightings) in enumerate(people)
            if 0 <= step - first < len(sightings) and sightings[step - first, SEEN]
        }
        if there:
            rows = np.flatnonzero(steps == step)
            overlaps = box_iou(actors.boxes[rows], in_fractions(np.array([*there.values()])))
            found, partners = best_pairs(overlaps, overlaps >= SAME_PERSON)
            owners[rows[found]] = np.array([*there])[partners]
    return owners
