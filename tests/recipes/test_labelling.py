import cv2
import numpy as np
import pytest
import teachers
from consulting import View, consult
from labelling import taught
from opinions import Found, Opinion
from samples import Sample
from sources import Source


def bright(pixels, score):
    x, y, width, height = cv2.boundingRect(np.uint8(pixels > 127))
    corners = np.divide([x, y, x + width, y + height], pixels.shape[::-1] * 2)
    return Found.of([[*corners, score]])


@pytest.fixture
def picture(tmp_path):
    """A red person with a green hand."""
    pixels = np.zeros((400, 600, 3), np.uint8)
    pixels[100:260, 20:80, 2] = 255
    pixels[180:200, 60:80, 1] = 255
    cv2.imwrite(str(tmp_path / "a.png"), pixels)
    return tmp_path / "a.png"


def test_score_is_the_mean_over_a_picture_and_its_mirror_image(picture, tmp_path):
    def teacher(pictures):
        found = bright(pictures[0, ..., 0], 0.8)
        on_the_left = found.corners[0, 0] < 0.5
        return [Opinion(person=found, dog=found) if on_the_left else Opinion(person=found)]

    view = View(picture, (300, 200))
    opinion = consult(lambda: teacher, [view], tmp_path / "opinions.jsonl", batch=1)[view]
    corners = [20 / 600, 100 / 400, 80 / 600, 260 / 400]
    np.testing.assert_allclose(opinion["person"].rows(), [[*corners, 0.8]], atol=1e-3)
    np.testing.assert_allclose(opinion["dog"].rows(), [[*corners, 0.4]], atol=1e-3)


def test_teacher_resumes_after_a_kill_in_mid_line(picture, tmp_path):
    views = [View(picture, (8, 8), (0, 0, right, 1)) for right in (0.25, 0.5, 0.75)]
    cache, batches = tmp_path / "opinions.jsonl", []

    def teacher(pictures):
        batches.append(len(pictures))
        return [Opinion(hand=Found.of([[0, 0, 1, 1, 0.5]])) for _ in pictures]

    consult(lambda: teacher, views, cache, batch=3)
    cache.write_bytes(cache.read_bytes()[:-9])
    for _ in range(2):
        opinions = consult(lambda: teacher, views, cache, batch=3)
    assert batches == [3, 3, 1, 1]
    assert opinions[views[2]]["hand"].rows().tolist() == [[0, 0, 0.75, 1, 0.5]]


@pytest.mark.parametrize(("lacks", "labels"), [([], ["hand", "person"]), (["hand"], ["person"])])
def test_small_hand_is_found_on_its_enlarged_person(picture, tmp_path, monkeypatch, lacks, labels):
    def detr(pictures):
        return [Opinion(person=bright(pixels[..., 0], 0.99)) for pixels in pictures]

    def owl(pictures):
        hands = (bright(pixels[..., 1], 0.3) for pixels in pictures)
        return [Opinion(hand=h[h.corners[:, 2] - h.corners[:, 0] > 0.1]) for h in hands]

    monkeypatch.setattr(teachers, "detr", lambda: detr)
    monkeypatch.setattr(teachers, "owl", lambda lowest_score: owl)
    sample = Sample.model_construct(source="one", path=picture, size=(600, 400), boxes=[])
    [boxes] = taught([sample], {"one": Source.model_construct(lacks=lacks)}, tmp_path)

    assert [box.label for box in boxes] == labels
    drawn = {"hand": [60, 180, 80, 200], "person": [20, 100, 80, 260]}
    for box in boxes:
        assert (box.masked, box.model_labelled) == (False, True)
        np.testing.assert_allclose(
            np.multiply(box.corners, (600, 400) * 2), drawn[box.label], atol=1.5
        )
