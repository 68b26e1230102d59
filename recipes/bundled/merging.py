"""A picture's final boxes: its own, the teachers' sure ones, and masks over what is in doubt.

Each class's scores stand above its rule. DETR's are near 1 for what it is sure of, while
OWL-ViT's seldom pass 0.4.
"""

from typing import NamedTuple

import numpy as np
from opinions import Flags, Found, Opinion, best_overlap, longer_sides, scaled, share_inside
from samples import Box, Sample, corners_of
from sources import VEHICLES, WEAPON

from whenwhere.geometry import areas, box_iou, intersections
from whenwhere.records import Floats

GUNS = ("handgun", "rifle")
DOUBTFUL_BY_DETR = 0.3
# A box is of a known object from this overlap with it, or from this share inside it.
REPEATING, PART = 0.35, 0.85
# Hands and phones seldom hide each other, so for them less makes a part.
SMALL_PART = 0.7


class Evidence(NamedTuple):
    """The teachers on the whole picture, and OWL-ViT on enlarged people and weapons."""

    detr: Opinion
    owl: Opinion
    on_people: Opinion
    on_weapons: Opinion
    enlarged_people: Floats

    def carried(self, label: str) -> Found:
        """OWL-ViT's boxes of what people have on them, at both scales."""
        return Found.join(self.owl[label], self.on_people[label])


class Pair(NamedTuple):
    """The scores that one thing must pass with both teachers."""

    detr: float
    owl: float

    def passed(self, detr: Floats, owl: Floats) -> Flags:
        return (detr > self.detr) & (owl > self.owl)


def merged(sample: Sample, evidence: Evidence, armed: bool) -> list[Box]:
    """`armed` says that the sample's set is about weapons, which makes unlabelled ones likelier."""
    own = [box for box in sample.boxes if not box.masked]
    boxes = [box for box in sample.boxes if box.masked]
    sorted_weapons, unclear = _sorted_weapons(own, evidence)
    weapons = np.vstack([corners_of(sorted_weapons, *GUNS), unclear])
    for label in GUNS:
        boxes += _masks(label, np.vstack([unclear, _unlabelled(label, weapons, evidence, armed)]))
    boxes += sorted_weapons + _phones(corners_of(own, "phone"), weapons, evidence)

    held = np.vstack([weapons, _objects(boxes, "phone")])
    boxes += _hands(corners_of(own, "hand"), held, evidence)
    boxes += _hidden_hands(held, _objects(boxes, "hand"), evidence)
    boxes += _people(corners_of(own, "person"), boxes, evidence)
    boxes += _unseen_hands(_objects(boxes, "person"), evidence.enlarged_people, sample.size)

    boxes += _vehicles(evidence, sample.size)
    for label in RIVALS:
        boxes += _things(label, corners_of(own, label), weapons, evidence, sample.size)
    return boxes


# A set's box for a weapon is often loose.
WEAPON_OVERLAP = 0.3
LEAST_WEAPON_SCORE = 0.05
# How many times the others' scores a kind must have.
CLEAR_LEAD = {"handgun": 1.25, "rifle": 1.25, "knife": 1.5}


def _sorted_weapons(own: list[Box], evidence: Evidence) -> tuple[list[Box], Floats]:
    """The set's handguns and rifles, and its weapons of no clear kind. A knife is background."""
    weapons = corners_of(own, WEAPON)
    scores = {
        kind: Found.join(evidence.owl[kind], evidence.on_weapons[kind]).support(
            weapons, WEAPON_OVERLAP
        )
        for kind in CLEAR_LEAD
    }
    boxes = [box for box in own if box.label in GUNS]
    unclear = np.ones(len(weapons), bool)
    for kind, lead in CLEAR_LEAD.items():
        others = np.max([score for other, score in scores.items() if other != kind], axis=0)
        clear = scores[kind] > np.maximum(lead * others, LEAST_WEAPON_SCORE)
        unclear &= ~clear
        if kind in GUNS:
            boxes += _boxes(kind, weapons[clear], model_labelled=False)
    return boxes, weapons[unclear]


DOUBTFUL_WEAPON, DOUBTFUL_WEAPON_IF_ARMED = 0.35, 0.12
PART_OF_WEAPON = 0.7


def _unlabelled(label: str, weapons: Floats, evidence: Evidence, armed: bool) -> Floats:
    """Weapons that the set may have missed. No teacher is good enough to add one."""
    seen = evidence.carried(label).above(DOUBTFUL_WEAPON_IF_ARMED if armed else DOUBTFUL_WEAPON)
    seen = _clear_of(seen, weapons, WEAPON_OVERLAP)
    return seen[share_inside(seen, weapons) < PART_OF_WEAPON]


SURE_PHONE, DOUBTFUL_PHONE = Pair(0.7, 0.14), Pair(0.4, 0.05)
DOUBTFUL_PHONE_BY_OWL = 0.2
SURE_PHONE_ON_WEAPON = 0.2


def _phones(own: Floats, weapons: Floats, evidence: Evidence) -> list[Box]:
    """Both teachers can take a handgun for a phone."""
    detr, owl = evidence.detr["phone"], evidence.carried("phone")
    scores = detr.scores, owl.support(detr.corners)
    sure = _clear_of(detr.corners[SURE_PHONE.passed(*scores)], weapons, SURE_PHONE_ON_WEAPON)
    doubtful = np.vstack(
        [detr.corners[DOUBTFUL_PHONE.passed(*scores)], owl.above(DOUBTFUL_PHONE_BY_OWL)]
    )
    return _completed("phone", own, _separate(sure), _clear_of(doubtful, weapons, WEAPON_OVERLAP))


SURE_HAND, SURE_LONE_HAND, DOUBTFUL_HAND = 0.13, 0.26, 0.045
# OWL-ViT's boxes of hands are a little loose.
HAND_SCALE = 0.92
HELD_THING_AS_HAND = 0.7
# A hand has an owner if this share of it lies within a person's box, so much enlarged.
OWNED_SHARE, REACH = 0.5, 1.1


def _hands(own: Floats, held: Floats, evidence: Evidence) -> list[Box]:
    """Only OWL-ViT knows hands, so DETR's people stand in for a second opinion."""
    hands = evidence.carried("hand")
    hands = Found(scaled(hands.corners, HAND_SCALE), hands.scores)
    hands = hands[best_overlap(hands.corners, held) < HELD_THING_AS_HAND]
    people = scaled(evidence.detr["person"].above(DOUBTFUL_BY_DETR), REACH)
    owned = share_inside(hands.corners, people) > OWNED_SHARE
    sure = hands.corners[hands.scores > np.where(owned, SURE_HAND, SURE_LONE_HAND)]
    return _completed("hand", own, _separate(sure), hands.above(DOUBTFUL_HAND))


CARRIED_SHARE, GRIP_SCALE = 0.2, 1.3


def _hidden_hands(held: Floats, hands: Floats, evidence: Evidence) -> list[Box]:
    """A thing that someone carries has a hand on it, even if none was found."""
    carried = share_inside(held, _sure_people(evidence)) > CARRIED_SHARE
    return _masks("hand", scaled(held[carried & (share_inside(held, hands) == 0)], GRIP_SCALE))


# From this share of the picture, a person's hands are found without enlarging.
LARGE_PERSON = 0.6
SAME_PERSON = 0.5


def _unseen_hands(people: Floats, enlarged: Floats, size: tuple[int, int]) -> list[Box]:
    """Where no teacher looked closely, hands are not background."""
    small = people[longer_sides(people, size) < LARGE_PERSON * max(size)]
    return _masks("hand", _clear_of(small, enlarged, SAME_PERSON))


SURE_PERSON_BY_DETR, SURE_PERSON = 0.88, Pair(0.6, 0.09)
DOUBTFUL_PERSON_BY_OWL = 0.15
# From this score, a box within a person's may be someone behind them.
SOMEONE_BEHIND = 0.5
HAND_AS_PERSON, THING_AS_PERSON, TWIN_PEOPLE = 0.3, 0.5, 0.55
# A set's box is loose if it fits no one by this much, yet holds this share of someone.
FITTING, MEMBER_SHARE = 0.45, 0.7


def _sure_people(evidence: Evidence) -> Floats:
    detr = evidence.detr["person"]
    agreed = SURE_PERSON.passed(detr.scores, evidence.owl["person"].support(detr.corners))
    return detr.corners[agreed | (detr.scores > SURE_PERSON_BY_DETR)]


def _people(own: Floats, boxes: list[Box], evidence: Evidence) -> list[Box]:
    detr, owl = evidence.detr["person"], evidence.owl["person"]
    hands, things = _objects(boxes, "hand"), _objects(boxes, "handgun", "phone")
    people = _sure_people(evidence)

    # A loose box gives way to the teachers' boxes, and one around a group becomes a mask.
    members = (intersections(own, people) > MEMBER_SHARE * areas(people)).sum(axis=1)
    loose = (best_overlap(own, detr.above(DOUBTFUL_BY_DETR)) < FITTING) & (members > 0)
    groups = _boxes("person", own[loose & (members > 1)], masked=True, model_labelled=False)
    own = own[~loose]

    # COCO calls a lone hand a person, and other sets do not.
    people = _clear_of(people, hands, HAND_AS_PERSON)
    is_thing = best_overlap(people, things) > THING_AS_PERSON
    people = people[~is_thing | (owl.support(people) > SURE_PERSON.owl)]
    people = _new(people[_firsts(people, TWIN_PEOPLE)], own)

    known = np.vstack([own, people])
    seen = Found.join(
        detr[detr.scores > DOUBTFUL_BY_DETR], owl[owl.scores > DOUBTFUL_PERSON_BY_OWL]
    )
    seen = seen[best_overlap(seen.corners, np.vstack([hands, things])) < THING_AS_PERSON]
    seen = seen[best_overlap(seen.corners, known) < REPEATING]
    doubtful = (share_inside(seen.corners, known) < PART) | (seen.scores > SOMEONE_BEHIND)
    return (
        groups
        + _boxes("person", own, model_labelled=False)
        + _boxes("person", people)
        + _masks("person", seen.corners[doubtful])
    )


SURE_VEHICLE, SURE_THING = Pair(0.88, 0.04), Pair(0.9, 0.05)
AGREED, DOUBTFUL = Pair(0.55, 0.12), Pair(DOUBTFUL_BY_DETR, 0.04)
DOUBTFUL_VEHICLE_BY_OWL, DOUBTFUL_THING_BY_OWL = 0.13, 0.16
# OWL-ViT misses small things, so under these sides in pixels DETR needs no support.
SURE_ALONE_PIXELS, DOUBTFUL_ALONE_PIXELS = 48, 80
# In a choice between classes, this makes up for OWL-ViT's lower scores.
OWL_WEIGHT = 2
SAME_VEHICLE = 0.6


def _verdicts(
    detr: Found, owl: Floats, sure_from: Pair, size: tuple[int, int]
) -> tuple[Flags, Flags]:
    """Which of DETR's boxes are sure, and which at least doubtful, given OWL-ViT's support."""
    sides = np.sqrt(areas(detr.corners) * np.prod(size))
    sure = sure_from.passed(detr.scores, np.where(sides < SURE_ALONE_PIXELS, 1, owl))
    doubtful = DOUBTFUL.passed(detr.scores, np.where(sides < DOUBTFUL_ALONE_PIXELS, 1, owl))
    return sure | AGREED.passed(detr.scores, owl), doubtful


def _vehicles(evidence: Evidence, size: tuple[int, int]) -> list[Box]:
    """A van's score is split between car and truck, so the kinds' scores add up, and one wins."""
    corners = Found.join(*(evidence.detr[kind] for kind in VEHICLES)).corners
    corners = corners[_firsts(corners, SAME_VEHICLE)]
    detr = np.array([evidence.detr[kind].support(corners, SAME_VEHICLE) for kind in VEHICLES])
    owl = np.array([evidence.owl[kind].support(corners) for kind in VEHICLES])
    winners = (detr + OWL_WEIGHT * owl).argmax(axis=0)
    sure, doubtful = _verdicts(
        Found(corners, detr.sum(axis=0)), owl.max(axis=0), SURE_VEHICLE, size
    )
    by_owl = (evidence.owl[kind].above(DOUBTFUL_VEHICLE_BY_OWL) for kind in VEHICLES)
    masked = _new(np.vstack([corners[doubtful], *by_owl]), corners[sure])
    boxes = []
    for index, kind in enumerate(VEHICLES):
        boxes += _boxes(kind, corners[sure & (winners == index)]) + _masks(kind, masked)
    return boxes


# The class that each is mistaken for.
RIVALS = {"motorcycle": "bicycle", "bicycle": "motorcycle", "dog": "cat", "cat": "dog", "bag": None}
WEAPON_AS_THING = 0.4


def _things(
    label: str, own: Floats, weapons: Floats, evidence: Evidence, size: tuple[int, int]
) -> list[Box]:
    detr, owl = evidence.detr[label], evidence.owl[label]
    if rival := RIVALS[label]:
        ours = detr.scores + OWL_WEIGHT * owl.support(detr.corners)
        theirs = evidence.detr[rival].support(detr.corners)
        theirs += OWL_WEIGHT * evidence.owl[rival].support(detr.corners)
        detr = detr[ours >= theirs]
    sure, doubtful = _verdicts(detr, owl.support(detr.corners), SURE_THING, size)
    masked = np.vstack([detr.corners[doubtful], owl.above(DOUBTFUL_THING_BY_OWL)])
    masked = _clear_of(masked, weapons, WEAPON_AS_THING)
    return _completed(label, own, _separate(detr.corners[sure], PART), masked)


def _completed(label: str, own: Floats, sure: Floats, doubtful: Floats) -> list[Box]:
    """A set's own boxes stand. Masking loose copies of an object would leave them unpunished."""
    added = _new(sure, own)
    masked = _new(doubtful, np.vstack([own, added]))
    return _boxes(label, own, model_labelled=False) + _boxes(label, added) + _masks(label, masked)


def _new(boxes: Floats, known: Floats) -> Floats:
    return boxes[(best_overlap(boxes, known) < REPEATING) & (share_inside(boxes, known) < PART)]


def _clear_of(boxes: Floats, others: Floats, overlap: float) -> Floats:
    return boxes[best_overlap(boxes, others) < overlap]


def _firsts(boxes: Floats, overlap: float) -> Flags:
    """Which boxes overlap no earlier one."""
    return ~np.triu(box_iou(boxes, boxes) > overlap, 1).any(axis=0)


def _separate(boxes: Floats, share: float = SMALL_PART) -> Floats:
    """Without each box that is a part of an earlier one, or a group around it."""
    kept = np.empty((0, 4))
    for box in boxes[:, None]:
        if (intersections(box, kept)[0] < share * np.minimum(areas(box), areas(kept))).all():
            kept = np.vstack([kept, box])
    return kept


def _objects(boxes: list[Box], *labels: str) -> Floats:
    return corners_of([box for box in boxes if not box.masked], *labels)


def _boxes(
    label: str, corners: Floats, masked: bool = False, model_labelled: bool = True
) -> list[Box]:
    rows = corners[areas(corners) > 0].tolist()
    return [Box(label, tuple(row), masked, model_labelled) for row in rows]


def _masks(label: str, corners: Floats) -> list[Box]:
    return _boxes(label, corners, masked=True)
