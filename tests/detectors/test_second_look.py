"""The second look, over a detector that finds coloured patches if they are large enough to it."""

from collections import Counter
from dataclasses import replace

import cv2
import numpy as np
import pytest

import whenwhere
from whenwhere.detectors.second_look import EAGER_LOOKS, USUAL_LOOKS, SecondLook
from whenwhere.models.detector import DetectorConfig, Level, SecondLookConfig
from whenwhere.records import NO_TRACK, Detections
from whenwhere.video.sources import read_arrays

WIDTH, HEIGHT, RATE = 1280, 720, 10
CHANNELS = {"handgun": 0, "hand": 1, "person": 2}
SETTINGS = SecondLookConfig(held=("handgun",), weapons=("handgun",), size=160)
CONFIG = DetectorConfig(
    labels=tuple(CHANNELS),
    levels=(Level(stride=8, anchors=((8, 8),)),),
    size=320,
    thresholds={"handgun": 0.5},
    second_look=SETTINGS,
)


class Patches:
    """Each class has a colour channel, whose brightness is the score."""

    labels = CONFIG.labels

    def __init__(self, side):
        self.side, self.shown = side, []

    def detect(self, image, state):
        rgb, rows = image.rgb(), []
        self.shown.append(rgb[..., 2].max())
        for label, channel in CHANNELS.items():
            plane = np.ascontiguousarray(rgb[..., channel])
            for x, y, w, h, _ in cv2.connectedComponentsWithStats(np.uint8(plane > 60))[2][1:]:
                if min(w, h) * self.side / max(image.size) >= 6:
                    score = plane[y : y + h, x : x + w].max() / 255
                    rows.append(([x, y, x + w, y + h], score, label, NO_TRACK))
        columns = map(np.array, zip(*rows, strict=True))
        return Detections(*columns) if rows else Detections.empty(), None


def looker(looks=USUAL_LOOKS):
    close = Patches(SETTINGS.size)
    return SecondLook(Patches(CONFIG.size), close, CONFIG, SETTINGS, looks), close


def street(*people, gun=0.9, armed=(0,), hand=True):
    """People of 60x160 pixels at these places, told apart by their brightness."""
    image = np.zeros((HEIGHT, WIDTH, 3), np.uint8)
    for number, x in enumerate(people):
        image[300:460, x : x + 60, 2] = 250 - number
        if number in armed:
            image[360:372, x + 40 : x + 56, 0] = 255 * gun
            image[364:376, x + 30 : x + 42, 1] = 230 * hand
    return image


def guns(found):
    return found[found.labels == "handgun"]


def run(detector, images):
    state, results = None, []
    for picture in read_arrays(images, RATE):
        found, state = detector.detect(picture, state)
        results.append(found)
    return results


def photo(image):
    [frame] = whenwhere.load(looker()[0]).detect(image, min_score=0.1)
    return frame.objects


def test_in_a_photo_everyone_is_looked_at_and_boxes_are_in_the_frames_pixels():
    places = range(10, WIDTH - 60, 200)
    image = street(*places, armed=range(len(places)))
    assert not len(guns(next(whenwhere.load(Patches(CONFIG.size)).detect(image)).objects))
    found = guns(photo(image))
    expected = [[x + 40, 360, x + 56, 372] for x in places]
    assert np.sort(found.boxes, axis=0) == pytest.approx(np.array(expected), abs=1)


def test_a_thing_in_two_peoples_crops_gets_one_box():
    assert len(guns(photo(street(300, 370)))) == 1


def test_a_weapon_needs_more_evidence_out_of_a_hand_and_more_still_away_from_anyone():
    alone = street()
    alone[100:140, 100:160, 0] = 255 * 0.7
    images = street(300, gun=0.7), street(300, gun=0.7, hand=False), alone
    held, carried, lying = (guns(photo(image)).scores.item() for image in images)
    assert held == pytest.approx(0.7, abs=0.01)
    assert held > carried + 0.05 > lying + 0.1


@pytest.mark.parametrize("odd", range(6))
@pytest.mark.slow
def test_one_odd_frame_raises_nothing_however_sure(odd):
    images = [street(300, gun=float(i == odd)) for i in range(12)]
    scores = [guns(found).scores.max(initial=0) for found in run(looker(EAGER_LOOKS)[0], images)]
    assert 0 < max(scores) < 0.5


@pytest.mark.slow
def test_steady_sightings_add_up_to_more_than_any_one_of_them():
    scores = [guns(f).scores.item() for f in run(looker()[0], [street(300, gun=0.47)] * 50)]
    assert scores[0] < 0.47 < 0.5 < scores[-1]


@pytest.mark.slow
def test_a_weapon_that_is_put_away_is_given_up_within_a_second():
    images = [street(300)] * 20 + [street(300, armed=())] * 11
    scores = [guns(found).scores.max(initial=0) for found in run(looker()[0], images)]
    assert scores[19] > 0.8
    assert scores[-1] < 0.5


@pytest.mark.slow
def test_between_looks_a_weapon_moves_with_its_person_and_keeps_one_track():
    detector, close = looker()
    places = [100 + 9 * i for i in range(100)]
    frames = list(whenwhere.load(detector).detect(map(street, places), rate=25))[25:95]
    assert len(close.shown) <= 10
    assert len({guns(frame.objects).tracks.item() for frame in frames}) == 1
    lefts = [guns(frame.objects).boxes[0, 0] for frame in frames]
    assert lefts == pytest.approx(np.add(places[25:95], 40), abs=3)


@pytest.mark.parametrize("looks", [USUAL_LOOKS, EAGER_LOOKS])
@pytest.mark.slow
def test_a_crowd_shares_a_fixed_budget_evenly(looks):
    detector, close = looker(looks)
    run(detector, [street(*range(50, 1200, 200), armed=())] * 6 * RATE)
    assert len(close.shown) == pytest.approx(6 * looks, abs=3)
    turns = Counter(close.shown).values()
    assert len(turns) == 6
    assert max(turns) - min(turns) <= 1


@pytest.mark.slow
def test_someone_who_may_be_armed_is_looked_at_more_but_starves_no_one():
    detector, close = looker()
    results = run(detector, [street(*range(50, 1200, 200), armed=(4,))] * 12 * RATE)
    turns = Counter(close.shown)
    assert turns.pop(246) > 2 * max(turns.values())
    assert len(turns) == 5
    assert guns(results[-1]).scores.item() > 0.8


def test_a_state_can_be_used_twice():
    detector, _ = looker()
    first, second = read_arrays([street(300), street(310)], 1)
    _, state = detector.detect(first, None)
    once, again = (detector.detect(second, state)[0] for _ in range(2))
    assert once.scores.tolist() == again.scores.tolist()
    assert once.boxes.tolist() == again.boxes.tolist()


class Upright(Patches):
    """Knows people only while they are at most a little wider than tall."""

    def detect(self, image, state):
        found, _ = super().detect(image, state)
        widths, heights = (found.boxes[:, 2:] - found.boxes[:, :2]).T
        return found[widths < 1.5 * heights], None


def test_someone_who_lies_down_is_found_in_a_turned_crop_until_they_are_gone():
    images = np.zeros((12, HEIGHT, WIDTH, 3), np.uint8)
    images[0, 300:460, 500:660, 2] = images[1:4, 380:460, 480:700, 2] = 250
    close = Upright(SETTINGS.size)
    results = run(SecondLook(Upright(CONFIG.size), close, CONFIG, SETTINGS, 0), images)
    assert [len(found) for found in results] == [1] * 4 + [0] * 8
    assert results[3].boxes[0] == pytest.approx([480, 380, 700, 460], abs=3)
    assert len(close.shown) == 3 + 4


def test_a_photos_weapon_that_its_mirror_image_does_not_show_loses_half_its_score():
    class OneSided(Patches):
        def detect(self, image, state):
            found, _ = super().detect(image, state)
            return found[
                (found.labels != "handgun") | (found.boxes[:, 2] > SETTINGS.size / 2)
            ], None

    photo = replace(next(read_arrays([street(100)], RATE)), still=True)
    lookers = [
        SecondLook(Patches(CONFIG.size), close(SETTINGS.size), CONFIG, SETTINGS, USUAL_LOOKS)
        for close in (Patches, OneSided)
    ]
    scores = [guns(each.detect(photo, None)[0]).scores.item() for each in lookers]
    assert scores == pytest.approx([0.9, 0.45], abs=0.01)
