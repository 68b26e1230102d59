"""A picture's final boxes: its own, the teachers' sure ones, and masks over what is in doubt."""

from collections.abc import Iterator

import numpy as np
from samples import WHOLE, Box, Sample, corners_of
from sources import CLASSES, WEAPON, Source
from teachers import Opinion, above

from whenwhere.geometry import areas, box_iou, intersections
from whenwhere.records import Floats

# From the first score a box is masked, and from the second it is an object.
NANODET_PERSON = 0.25, 0.5
OWL_PERSON = 0.08, 0.2
OWL_HAND = 0.03, 0.12
OWL_PHONE = 0.12, 0.3
# Two teachers that agree may each be less sure: NanoDet's score, then OWL-ViT's.
AGREED_PERSON = 0.35, 0.06
AGREED_PHONE = 0.3
# As shares of the picture's height. In lower people, OWL-ViT misses some hands, and then most.
LEAST_HEIGHT_FOR_HANDS = 0.5
LEAST_HEIGHT_TO_LOOK = 0.3
# Below this score from NanoDet, a picture shows no part of anyone.
NOBODY = 0.2


def needs_owl(sample: Sample, nanodet: Opinion) -> bool:
    """The slow teacher is for telling weapons apart, and for hands that are large enough to see."""
    people = np.vstack([corners_of(sample.boxes, "person"), above(nanodet["person"], NOBODY)])
    hands = (_heights(people) > LEAST_HEIGHT_TO_LOOK).any() and not len(
        corners_of(sample.boxes, "hand")
    )
    return bool(hands or len(corners_of(sample.boxes, WEAPON)))


def scored(sample: Sample, source: Source) -> list[Box]:
    """Outside training, only a set's own labels count."""
    return sample.boxes + [Box(c, WHOLE, True) for c in CLASSES if c not in source.classes.values()]


def filled(sample: Sample, nanodet: Opinion, owl: Opinion | None) -> list[Box]:
    """A set that is not about weapons is taken to show no handgun."""
    things = corners_of(sample.boxes, "handgun", WEAPON, "phone")
    boxes = [box for box in sample.boxes if box.label != WEAPON]
    boxes += _weapons(corners_of(sample.boxes, WEAPON), owl)
    if owl is not None:
        doubtful, sure = (above(owl["hand"], score) for score in OWL_HAND)
        # It can take a handgun alone for a hand.
        boxes += _add(
            "hand", corners_of(boxes, "hand"), doubtful, sure[_overlap(sure, things) < 0.7]
        )
        doubtful, sure = (above(owl["phone"], score) for score in OWL_PHONE)
        agreed = sure[_overlap(sure, above(nanodet["phone"], AGREED_PHONE)) > 0.5]
        boxes += _add("phone", things, doubtful, agreed)
    hands = corners_of([box for box in boxes if not box.masked], "hand")
    boxes += _people(
        corners_of(boxes, "person"), nanodet["person"], owl, np.vstack([things, hands])
    )
    people = corners_of(boxes, "person")
    unseen = people if owl is None else people[_heights(people) < LEAST_HEIGHT_FOR_HANDS]
    return boxes + _make("hand", unseen, masked=True)


def _people(own: Floats, nanodet: Floats, owl: Opinion | None, parts: Floats) -> list[Box]:
    doubtful, sure = (above(nanodet, score) for score in NANODET_PERSON)
    if owl is not None:
        likely = above(nanodet, AGREED_PERSON[0])
        sure = likely[_overlap(likely, above(owl["person"], AGREED_PERSON[1])) > 0.6]
        sure = np.vstack([above(owl["person"], OWL_PERSON[1]), sure])
        doubtful = np.vstack([doubtful, above(owl["person"], OWL_PERSON[0])])
    # COCO calls a lone hand a person, and other sets do not.
    return _add("person", own, doubtful, sure[_overlap(sure, parts) < 0.3])


def _weapons(weapons: Floats, owl: Opinion | None) -> Iterator[Box]:
    """A clear handgun is one, a clear knife is background, and all else is masked."""
    for corners in weapons:
        handgun, rifle, knife = (
            owl[kind][box_iou(corners[None], owl[kind][:, :4])[0] > 0.4, 4].max(initial=0.02)
            if owl
            else 0
            for kind in ("handgun", "rifle", "knife")
        )
        if knife <= 3 * max(handgun, rifle):
            yield Box("handgun", tuple(corners), bool(handgun <= 1.5 * max(rifle, knife, 0.04)))


def _add(label: str, own: Floats, doubtful: Floats, sure: Floats) -> list[Box]:
    """The teachers' boxes that do not repeat a label or each other."""
    known = own
    for corners in sure[:, None]:
        shared = intersections(corners, known)[0]
        # A part of a known object, or a group around one, is in doubt.
        if (shared < 0.7 * np.minimum(areas(corners), areas(known))).all():
            known = np.vstack([known, corners])
    # Masking the loose and partial copies of an object would leave such boxes unpunished.
    inside = intersections(doubtful, known).max(axis=1, initial=0) > 0.8 * areas(doubtful)
    masks = doubtful[(_overlap(doubtful, known) < 0.35) & ~inside]
    return _make(label, known[len(own) :], masked=False) + _make(label, masks, masked=True)


def _make(label: str, corners: Floats, masked: bool) -> list[Box]:
    rows = corners[areas(corners) > 0].tolist()
    return [Box(label, tuple(row), masked, model_labelled=True) for row in rows]


def _heights(boxes: Floats) -> Floats:
    return boxes[:, 3] - boxes[:, 1]


def _overlap(boxes: Floats, others: Floats) -> Floats:
    return np.asarray(box_iou(boxes, others).max(axis=1, initial=0))
