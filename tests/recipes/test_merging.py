import numpy as np
import pytest
from merging import Evidence, merged
from opinions import Found, Opinion
from samples import Box, Sample

BODY, THING = (0.1, 0.1, 0.3, 0.5), (0.5, 0.5, 0.8, 0.8)


def merge(own=(), detr=None, owl=None, enlarged=(), armed=False):
    """Opinions give each class as rows of corners and score."""
    sample = Sample.model_construct(size=(640, 640), boxes=[Box(*box) for box in own])
    detr, owl = (
        Opinion({label: Found.of(rows) for label, rows in (opinion or {}).items()})
        for opinion in (detr, owl)
    )
    evidence = Evidence(detr, owl, Opinion(), Opinion(), np.reshape(enlarged, (-1, 4)))
    return merged(sample, evidence, armed)


def kinds(boxes):
    return {f"{box.label}{'?' * box.masked}" for box in boxes}


def scored(corners, **scores):
    return {label: [[*corners, score]] for label, score in scores.items()}


def test_own_box_stands_and_a_missed_person_is_added_as_model_labelled():
    detr = {"person": [[0.11, 0.1, 0.31, 0.5, 0.99], [*THING, 0.95]]}
    boxes = merge([("person", BODY)], detr, enlarged=[BODY, THING])
    assert boxes == [Box("person", BODY), Box("person", THING, model_labelled=True)]


def test_box_around_a_group_becomes_a_mask_and_its_members_people():
    group = (0.0, 0.0, 0.9, 0.9)
    boxes = merge([("person", group)], {"person": [[*BODY, 0.99], [*THING, 0.99]]})
    people = {box.corners: box.masked for box in boxes if box.label == "person"}
    assert people == {group: True, BODY: False, THING: False}


def test_hands_that_no_teacher_looked_for_are_not_background():
    assert kinds(merge([("person", BODY)])) == {"person", "hand?"}
    assert kinds(merge([("person", BODY)], enlarged=[BODY])) == {"person"}


def test_lone_hand_is_no_person_and_needs_a_higher_score():
    assert kinds(merge([("hand", THING)], scored(THING, person=0.99))) == {"hand"}
    assert kinds(merge(owl=scored(THING, hand=0.2))) == {"hand?"}
    owner = scored((0, 0, 1, 1), person=0.99)
    assert kinds(merge(detr=owner, owl=scored(THING, hand=0.2))) == {"person", "hand"}


def test_carried_handgun_masks_the_hand_that_was_not_found():
    boxes = merge([("handgun", THING)], scored((0, 0, 1, 1), person=0.99))
    assert kinds(boxes) == {"handgun", "person", "hand?"}


@pytest.mark.parametrize(
    ("scores", "expected"),
    [
        ({"handgun": 0.4, "rifle": 0.1}, {"handgun"}),
        ({"handgun": 0.1, "rifle": 0.4}, {"rifle"}),
        ({"handgun": 0.1, "knife": 0.4}, set()),
        ({"handgun": 0.3, "rifle": 0.28}, {"handgun?", "rifle?"}),
        ({}, {"handgun?", "rifle?"}),
    ],
)
def test_weapon_gets_a_kind_only_if_one_is_clear(scores, expected):
    assert kinds(merge([("weapon", THING)], owl=scored(THING, **scores))) == expected


@pytest.mark.parametrize(
    ("score", "armed", "expected"),
    [(0.2, False, set()), (0.2, True, {"handgun?"}), (0.9, False, {"handgun?"})],
)
def test_teacher_can_mask_a_handgun_but_never_add_one(score, armed, expected):
    assert kinds(merge(owl=scored(THING, handgun=score), armed=armed)) == expected


def test_handgun_is_not_also_a_phone():
    opinions = scored(THING, phone=0.9), scored(THING, phone=0.3)
    assert kinds(merge([], *opinions)) == {"phone"}
    assert kinds(merge([("handgun", THING)], *opinions)) == {"handgun"}


def test_van_gets_one_box_although_neither_kind_is_sure():
    boxes = merge(detr=scored(THING, car=0.5, truck=0.45), owl=scored(THING, truck=0.1))
    assert boxes == [Box("truck", THING, model_labelled=True)]


def test_doubtful_vehicle_is_masked_as_every_kind():
    boxes = merge(detr=scored(THING, car=0.4), owl=scored(THING, car=0.05))
    assert kinds(boxes) == {"car?", "bus?", "truck?"}


@pytest.mark.parametrize(("corners", "expected"), [(THING, set()), ((0, 0, 0.05, 0.05), {"dog"})])
def test_detr_alone_is_believed_only_about_small_things(corners, expected):
    assert kinds(merge(detr=scored(corners, dog=0.95))) == expected


def test_animal_is_a_cat_or_a_dog_and_not_both():
    boxes = merge(detr=scored(THING, dog=0.6, cat=0.58), owl=scored(THING, dog=0.13, cat=0.3))
    assert kinds(boxes) == {"cat"}
