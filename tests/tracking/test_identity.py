"""Who keeps an id, through a detector that finds coloured figures on grey."""

from itertools import islice, permutations

import cv2
import numpy as np
import pytest

import whenwhere
from rigs.squares import backdrop, scene
from whenwhere.geometry import best_pairs
from whenwhere.records import NO_TRACK, Detections
from whenwhere.video.reader import read_frames

RED, BLUE = (220, 30, 30), (30, 30, 220)
GROUND = backdrop(size=(480, 192))


class Figures:
    labels = ("figure",)

    def detect(self, image, state):
        rgb, boxes = image.rgb().astype(int), []
        for channel in (0, 2):
            mask = np.uint8(rgb[..., channel] - rgb[..., 1] > 100)
            stats = cv2.connectedComponentsWithStats(mask)[2][1:]
            boxes += [(x, y, x + w, y + h) for x, y, w, h, _ in stats if w >= 12]
        ones = np.ones(len(boxes))
        labels, tracks = np.full(len(boxes), "figure"), np.full(len(boxes), NO_TRACK)
        return Detections(np.reshape(boxes, (-1, 4)) * 1.0, 0.45 * ones, labels, tracks), None


def street(*figures, wall=(0, 0)):
    image = GROUND.copy()
    for x, colour in figures:
        image[70:120, max(x, 0) : max(x + 20, 0)] = colour
    image[:, slice(*wall)] = 128
    return image


def ids(images, model=None, **options):
    frames = whenwhere.detect(images, model or Figures(), **options)
    return [f.objects.tracks[f.objects.boxes[:, 0].argsort()].tolist() for f in frames]


@pytest.mark.parametrize(("second", "last_id"), [(RED, 1), (BLUE, 2)])
def test_who_comes_out_from_behind_a_wall_keeps_the_id_only_if_alike(second, last_id):
    colours = [RED] * 70 + [second] * 70
    found = ids([street((10 + 3 * i, c), wall=(130, 350)) for i, c in enumerate(colours)])
    assert found[0] == [1]
    assert found[45:105] == [[]] * 60
    assert found[115:] == [[last_id]] * 25


def test_two_who_meet_out_of_sight_and_turn_back_keep_their_ids():
    steps = [3 * (50 - abs(i - 50)) for i in range(100)]
    found = ids([street((60 + x, RED), (400 - x, BLUE), wall=(170, 310)) for x in steps])
    assert found[50] == []
    assert found[0] == found[-1] == [1, 2]


def test_a_lost_track_moves_with_a_panning_camera():
    world = np.hstack([GROUND, backdrop(3, (480, 192))])
    world ^= (
        np.random.default_rng(0).integers(0, 32, (48, 240, 1), np.uint8).repeat(4, 0).repeat(4, 1)
    )
    twins = world.copy()
    twins[70:120, 300:320] = twins[70:120, 420:440] = RED
    # While the twins are unseen, the pan puts the second just where the first was.
    lefts = [0] * 20 + list(range(0, 120, 3)) + [120] * 30
    images = [
        (world if 20 <= i < 60 else twins)[:, x : x + 480].copy() for i, x in enumerate(lefts)
    ]
    found = ids(images)
    assert found[0] == found[-1] == [1, 2]


def test_a_brief_sighting_gets_an_id_only_if_it_travels_or_the_frames_are_slow():
    def sighting(*places):
        return [street()] * 5 + [street((x, RED)) for x in places] + [street()] * 30

    assert ids(sighting(50, 50, 50), every_frame=True)[5:8] == [[NO_TRACK]] * 3
    assert ids(sighting(50, 58, 66, 74, 82, 90), every_frame=True)[5:11] == [[1]] * 6
    assert list(whenwhere.load(Figures()).detect(sighting(50), rate=1))[5].objects.tracks == [1]


def test_a_figure_that_only_touches_its_threshold_gets_no_id(finder):
    images = [scene((50, 50), red=140 if i == 3 else 115) for i in range(40)]
    found = ids(images, finder, every_frame=True)
    assert found[3] == [NO_TRACK]
    assert {track for tracks in found for track in tracks} == {NO_TRACK}


def test_no_frame_has_an_id_twice_where_a_track_is_rejoined():
    found = ids([street((20 + i + 22 * (i >= 38), RED)) for i in range(90)])
    assert found[0] == found[-1] == [1]
    assert max(map(len, found)) == 1


def test_pairs_have_the_most_merit_of_any_assignment():
    random = np.random.default_rng(0)
    for _ in range(50):
        merit, fits = random.random((4, 5)), random.random((4, 5)) < 0.6
        best = max((merit * fits)[range(4), order].sum() for order in permutations(range(5), 4))
        assert fits[best_pairs(merit, fits)].all()
        assert merit[best_pairs(merit, fits)].sum() == pytest.approx(best)


def test_an_object_keeps_its_id_behind_a_pillar(finder):
    images = [scene((20 + 4 * i, 60)) for i in range(60)]
    for image in images:
        image[:, 130:180] = backdrop(5)[:, 130:180]
    found = ids(images, finder)
    assert found[0] == found[-1] == [1]
    assert found[30] == []


def test_ids_hold_under_a_shaking_camera(finder):
    world = scene((60, 70), (130, 80), ground=backdrop(size=(360, 232)))
    offsets = np.random.default_rng(0).integers(10, 22, (40, 2))
    frames = list(whenwhere.detect([world[y : y + 192, x : x + 320] for x, y in offsets], finder))
    left = [frame.objects[frame.objects.boxes[:, 0].argsort()] for frame in frames]
    assert len({tuple(objects.tracks) for objects in left}) == 1
    corners = np.array([objects.boxes[0, :2] for objects in left])
    assert corners == pytest.approx([60, 70] - offsets, abs=2)


@pytest.mark.slow
def test_a_switch_to_infrared_ends_no_track(shared_data):
    pictures = islice(read_frames(shared_data / "clips/one-by-one-person-detection.mp4"), 280, 320)
    images = [picture.rgb() for picture in pictures]
    # Surfaces change places in brightness, and the lamp lights the middle.
    table = np.interp(range(256), (0, 90, 170, 255), (40, 220, 120, 20))
    rows, columns = np.mgrid[-1:1:432j, -1:1:768j]
    lamp = 1.1 - 0.4 * (rows**2 + columns**2)
    for image in images[20:]:
        image[:] = (table[image[..., 0]] * lamp).clip(0, 255)[..., None]

    class Standing:
        labels = ("person",)

        def detect(self, image, state):
            box, one = np.array([[390.0, 20, 540, 380]]), np.ones(1)
            return Detections(box, 0.9 * one, np.array(["person"]), np.array([NO_TRACK])), None

    elsewhere = [image[::-1, ::-1].copy() for image in images[:10]]
    assert ids(images + elsewhere, Standing()) == [[1]] * 40 + [[2]] * 10
