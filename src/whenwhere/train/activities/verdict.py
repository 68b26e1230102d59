"""Whether a training has made a model that is worth delivering."""

import numpy as np

from whenwhere.train.activities.validation import Validation

# Under `minutes`. With fewer, scores have hardly left each class's frequency.
LEAST_UPDATES = 50
# A model must beat a constant guess by this share of the guess's score, or of what that lacks.
LEAD = 0.25


def too_few_steps(updates: int) -> str | None:
    if updates >= LEAST_UPDATES:
        return None
    return f"time ran out after {updates} of the {LEAST_UPDATES} updates that it needs at least"


def no_better_than_constant(validation: Validation) -> str | None:
    """A constant score's average precision is the share of the steps that have the class."""
    if not validation.known.any():
        return None
    shares = validation.targets[validation.known].mean(axis=0)
    if not (told := (shares > 0) & (shares < 1)).any():
        return None
    ours, guess = np.mean(validation.precisions()[told]), shares[told].mean()
    if ours > guess + LEAD * min(guess, 1 - guess):
        return None
    return (
        f"its validation mAP of {100 * ours:.1f} is no better than a constant guess's "
        f"{100 * guess:.1f}, so check the labels or add videos"
    )
