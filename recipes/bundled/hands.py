"""A second opinion on OWL-ViT's hands, whose boxes are loose and whose small ones score low."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
from filling import AGREED_PERSON, OWL_HAND
from landmarks import arms, fingers
from samples import Sample, corners_of
from teachers import Opinion, View, above, consult

from whenwhere.geometry import areas, box_iou, intersections
from whenwhere.records import Floats

WORTH_A_LOOK = 0.05
# Fingers are seldom seen below this score, and above this area OWL-ViT's box needs no help.
FINGERS_FROM, FINGERS_UNTIL = 0.07, 0.05
HAND_VIEW = 1.6
PERSON_MARGIN = 0.12
LEAST_PERSON_PIXELS = 110
# The least score of a second teacher's box, and its least overlap with OWL-ViT's.
FINGERS = 0.5, 0.2
ARMS = 0.3, 0.25


def confirm(
    samples: list[Sample], nanodet: dict[str, Opinion], owl: dict[str, Opinion], work: Path
) -> None:
    """Revise `owl`: a hand whose fingers or arm are seen is sure, and moves halfway to that box."""
    samples = [sample for sample in samples if sample.path.name in owl]
    views = [view for s in samples for view in _of_hands(s, owl[s.path.name]["hand"])]
    _agree(owl, views, consult(fingers, views, work / "fingers.jsonl"), *FINGERS)
    views = [
        view
        for s in samples
        for view in _of_owners(s, owl[s.path.name]["hand"], nanodet[s.path.name]["person"])
    ]
    _agree(owl, views, consult(arms, views, work / "arms.jsonl"), *ARMS)
    for opinion in owl.values():
        opinion["hand"] = opinion["hand"][np.argsort(-opinion["hand"][:, 4], kind="stable")]


def _agree(
    owl: dict[str, Opinion], views: list[View], seen: dict[str, Opinion], score: float, iou: float
) -> None:
    for view in views:
        hands = owl[view.path.name]["hand"]
        for corners in view.placed(above(seen[view.name]["hand"], score)):
            for row in _separate(hands):
                if box_iou(corners[None], hands[None, row, :4]).item() > iou:
                    if hands[row, 4] < 1:
                        hands[row] = *(hands[row, :4] + corners.clip(0, 1)) / 2, 1
                    break


def _separate(hands: Floats) -> list[int]:
    """The rows worth a look, without those that repeat a better one."""
    boxes = above(hands, WORTH_A_LOOK)
    repeats = intersections(boxes, boxes) > 0.3 * np.minimum.outer(areas(boxes), areas(boxes))
    kept: list[int] = []
    for row, repeated in enumerate(repeats):
        if not repeated[kept].any():
            kept.append(row)
    return kept


def _of_hands(sample: Sample, hands: Floats) -> Iterator[View]:
    boxes = above(hands[_separate(hands)], FINGERS_FROM)
    for start, end in boxes[areas(boxes) < FINGERS_UNTIL].reshape(-1, 2, 2) * sample.size:
        half = HAND_VIEW * max(*(end - start), 8) / 2
        yield _view(sample, (start + end) / 2 - half, (start + end) / 2 + half)


def _of_owners(sample: Sample, hands: Floats, nanodet: Floats) -> Iterator[View]:
    """The people who have a hand that is still in doubt."""
    people = corners_of(sample.boxes, "person")
    people = people if len(people) else above(nanodet, AGREED_PERSON[0])
    hands = hands[_separate(hands)]
    doubtful = hands[hands[:, 4] < OWL_HAND[1], :4]
    owners = people[(intersections(people, doubtful) > 0.5 * areas(doubtful)).any(1)]
    for start, end in owners.reshape(-1, 2, 2) * sample.size:
        if (height := end[1] - start[1]) >= LEAST_PERSON_PIXELS:
            yield _view(sample, start - PERSON_MARGIN * height, end + PERSON_MARGIN * height)


def _view(sample: Sample, start: Floats, end: Floats) -> View:
    return View(
        sample.path, tuple((np.array([start, end]) / sample.size).round(3).ravel().tolist())
    )
