"""Which model of a training to keep, and whether it is worth delivering."""

import logging
import math
from collections.abc import Mapping, Sequence

import numpy as np

from whenwhere.names import listing
from whenwhere.train.activities.validation import Validation

log = logging.getLogger(__name__)

# Under `minutes`. With fewer, scores have hardly left each class's frequency.
LEAST_UPDATES = 50
# A model must beat a constant guess by this share of the guess's score, or of what that lacks.
LEAD = 0.25
WEAK = 0.5


def choose(scores: Mapping[str, float | None], videos: int) -> int:
    """By validation mAP. Each sees more than the one before, and so may learn the rooms.

    It must therefore lead by more than chance: the standard error of a share of the `videos`.
    """
    titles, best = list(scores), 0
    measured = [score for score in scores.values() if score is not None]
    if len(measured) < len(titles):
        reason = "There is nothing to compare on."
    else:
        mean = float(np.clip(np.mean(measured), 0.1, 0.9))
        margin = math.sqrt(mean * (1 - mean) / videos)
        for index, score in enumerate(measured):
            best = index if score > measured[best] + margin else best
        shown = (f"{100 * s:.1f} on {title}" for title, s in zip(titles, measured, strict=True))
        reason = (
            f"Validation mAP is {', '.join(shown)}.\nA model that sees more can learn the rooms by "
            f"heart, so on {videos} videos it must lead by {100 * margin:.0f} points."
        )
    if titles[1:]:
        log.info(
            "%s\nChose the model of %s. To choose yourself, give `view`.", reason, titles[best]
        )
    return best


def weak_classes(labels: Sequence[str], validation: Validation) -> str | None:
    """Advice on the classes that are wrong more often than right."""
    pairs = zip(labels, validation.precisions(), strict=True)
    if not (weak := [label for label, precision in pairs if precision < WEAK]):
        return None
    return (
        f"Do not rely on it for {listing(weak)}, whose AP is under {100 * WEAK:.0f}. "
        "Check those labels, and add more examples."
    )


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
