"""A whole video's scores, read in the light of its activities' usual shares, order and lengths."""

import numpy as np

from whenwhere.models.activities import Routine
from whenwhere.records import Floats

# The most that a class's log odds are moved, for each unit of the network's mean doubt.
SWAY = 10
BALANCING_ROUNDS = 30
# An activity's steps are much alike, so they count as no more than so many opinions.
OPINIONS = 16
# Each change of class is counted as if it had been seen this much more often.
UNSEEN = 0.3


def follow_routine(scores: Floats, routine: Routine) -> Floats:
    """Exclusive `scores` (T, K), as each step's chances given the whole video."""
    scores = np.maximum(scores.astype(float), 1e-9)
    background = np.maximum(1 - scores.sum(axis=1), 1e-6)
    if routine.least_steps <= len(scores) <= routine.most_steps:
        doubt = 1 - np.maximum(scores.max(axis=1), background).mean()
        scores = _balanced(scores, routine, SWAY * doubt)
    weight = min(OPINIONS / float(np.median(routine.durations[:-1])), 1)
    chances = _forward_backward(np.column_stack([scores, background]) ** weight, _moves(routine))
    return chances[:, :-1].astype(np.float32)


def _balanced(scores: Floats, routine: Routine, limit: float) -> Floats:
    """A new person or place makes a network favour one class over its like, all through a video.

    So each class's odds move towards its usual share. The background keeps its score.
    """
    active, shifts = scores.sum(axis=1, keepdims=True), np.zeros(scores.shape[1])
    for _ in range(BALANCING_ROUNDS):
        moved = scores * np.exp(shifts)
        moved *= active / moved.sum(axis=1, keepdims=True)
        lack = np.log(np.multiply(routine.shares, active.sum()) / moved.sum(axis=0))
        shifts = (routine.firmness * (shifts + lack)).clip(-limit, limit)
    return moved


def _moves(routine: Routine) -> Floats:
    """The chance of going from each class to each in one step."""
    changes = np.array(routine.changes) + UNSEEN
    np.fill_diagonal(changes, 0)
    leaving = 1 / np.maximum(routine.durations, 1.05)
    return np.asarray(np.diag(1 - leaving) + changes * (leaving / changes.sum(axis=1))[:, None])


def _forward_backward(evidence: Floats, moves: Floats) -> Floats:
    chances, before, after = np.empty_like(evidence), *np.ones((2, len(moves)))
    for step, row in enumerate(evidence):
        before = before * row
        chances[step] = before / before.sum()
        before = chances[step] @ moves
    for step in reversed(range(len(evidence))):
        chances[step] *= after
        after = moves @ (after * evidence[step])
        after /= after.sum()
    return np.asarray(chances / chances.sum(axis=1, keepdims=True))
