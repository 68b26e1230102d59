"""How a new model compares with the one that it started from, in plain words."""

from collections.abc import Collection
from dataclasses import replace

import numpy as np

from whenwhere.evaluation.metrics import coco
from whenwhere.models.detector import DetectorConfig
from whenwhere.names import listing
from whenwhere.train.objects.validation import Outcome

NOTICEABLE_POINTS = 2.0

Trial = tuple[Outcome, DetectorConfig]


def compare(new: Trial, old: Trial, origin: str, labelled: Collection[str]) -> str:
    """A list in Markdown. Both outcomes are of the same frames, and only `labelled` have truth."""
    (outcome, config), (_, before) = new, old
    lines, unseen = [], []
    for label in config.labels:
        if label not in before.labels:
            lines.append(_new_class(label, new))
        elif label in labelled:
            lines.append(_taught_class(label, new, old))
        elif line := _kept_class(label, new, old):
            lines.append(line)
        else:
            unseen.append(label)
    if unseen:
        lines.append(
            f"It still has {listing(unseen, 20)}, but neither model finds any here. "
            "Try it on footage of any that you rely on."
        )
    if dropped := [label for label in before.labels if label not in config.labels]:
        lines.append(f"It does not find {listing(dropped, 20)}.")
    heading = f"Compared with {origin}, on {len(outcome.frames):,} validation frames:"
    return "\n".join([heading, "", *(f"- {line}" for line in lines)])


def _new_class(label: str, new: Trial) -> str:
    if np.isnan(ap := _ap50(label, new)):
        return f"{label} is new, but these frames show none."
    false, missed, present = _counts(label, new)
    return (
        f"{label} is new, with an AP50 of {ap:.1f}. "
        f"It misses {missed:,} of {present:,}, and false boxes number {false:,}."
    )


def _taught_class(label: str, new: Trial, old: Trial) -> str:
    (false, missed, present), (was_false, was_missed, _) = _counts(label, new), _counts(label, old)
    if not present:
        return f"These frames show no {label}. False boxes went from {was_false:,} to {false:,}."
    now, then = _ap50(label, new), _ap50(label, old)
    verdict = "better" if now > then else "worse"
    return (
        f"{label} is {verdict if abs(now - then) >= NOTICEABLE_POINTS else 'about as good'}: "
        f"its AP50 went from {then:.1f} to {now:.1f}, misses from {was_missed:,} to {missed:,} "
        f"of {present:,}, and false boxes from {was_false:,} to {false:,}."
    )


def _kept_class(label: str, new: Trial, old: Trial) -> str | None:
    """With no labels, the old model's boxes stand in for the truth."""
    shown, then = _shown(label, new), _shown(label, old).found
    none = np.zeros(len(then.boxes), bool)
    truth = coco.Truth(then.images, then.classes, then.boxes, none, none)
    added, lost = map(len, replace(shown, truth=truth).errors())
    if not (len(then.boxes) or added):
        return None
    return (
        f"{label} has no labels here. Of the old model's {len(then.boxes):,} boxes, the new one "
        f"has {len(then.boxes) - lost:,}, and it adds {added:,}."
    )


def _ap50(label: str, trial: Trial) -> float:
    outcome = trial[0].of_classes([label])
    return 100 * float(outcome.precisions()[outcome.labels.index(label), 0])


def _counts(label: str, trial: Trial) -> tuple[int, int, int]:
    """The boxes that are false, missed and there to be found, at the model's own threshold."""
    shown = _shown(label, trial)
    false, missed = shown.errors()
    return len(false), len(missed), int(np.sum(~shown.truth.ignored))


def _shown(label: str, trial: Trial) -> Outcome:
    outcome, config = trial
    return outcome.of_classes([label]).above(config.class_thresholds)
