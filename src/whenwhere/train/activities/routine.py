"""The usual shares, order and lengths of activities, from the training labels."""

from collections.abc import Sequence

import numpy as np

from whenwhere.models.activities import Routine
from whenwhere.train.activities.data import Example

# Decoding costs the square of the classes at each step.
MOST_CLASSES = 100
# Clips of one activity each have no order to learn.
LEAST_RUNS_A_VIDEO = 4
# A class is expected in a video only if this share of at least so many videos had it.
REGULAR, LEAST_VIDEOS = 0.75, 5
# Shares are expected of a video that is within this factor of the training videos' lengths.
LENGTH_MARGIN = 1.25


def learn_routine(clips: Sequence[Example]) -> Routine | None:
    """The clips' classes never overlap. None if their labels show no routine."""
    if (classes := clips[0].targets.shape[1]) > MOST_CLASSES:
        return None
    changes, runs, steps = np.zeros((classes + 1,) * 2, int), np.zeros(classes + 1, int), []
    for clip in clips:
        states = np.where(clip.targets.any(axis=1), clip.targets.argmax(axis=1), classes)
        order = states[np.diff(np.where(clip.known, states, -1), prepend=-1) != 0]
        np.add.at(changes, (order[:-1], order[1:]), 1)
        np.add.at(runs, order, 1)
        steps.append(np.bincount(states[clip.known], minlength=classes + 1))
    if runs[:-1].sum() < LEAST_RUNS_A_VIDEO * len(clips):
        return None
    active = np.array(steps)[:, :-1]
    shares = active / active.sum(axis=1, keepdims=True).clip(1)
    usual = shares.mean(axis=0).clip(1e-4)
    is_regular = ((active > 0).mean(axis=0) >= REGULAR) & (len(clips) >= LEAST_VIDEOS)
    return Routine(
        durations=(np.sum(steps, axis=0) / runs.clip(1)).clip(1).round(2).tolist(),
        changes=changes.tolist(),
        shares=usual.round(4).tolist(),
        firmness=(is_regular / (1 + (shares.std(axis=0) / usual) ** 2)).round(3).tolist(),
        least_steps=int(min(map(len, clips)) / LENGTH_MARGIN),
        most_steps=int(max(map(len, clips)) * LENGTH_MARGIN),
    )
