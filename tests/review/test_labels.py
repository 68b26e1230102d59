"""What the actions make of the data set, as `train` reads it."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from review.conftest import FALSE_BOX, FRAMES, by_score, labelling, true_box

import whenwhere
from rigs.squares import HEIGHT, WIDTH
from whenwhere.datasets.boxes import SCORED
from whenwhere.datasets.class_folders import read_activity_labels
from whenwhere.datasets.loading import read_box_labels
from whenwhere.review.tables import around


def taught(out, video, frame, label):
    """The boxes of a class in a frame, and which pixels no mask covers. None if unlabelled."""
    clip = read_box_labels(out).clips.get(video)
    if not clip or frame not in clip.checked:
        return None
    own = (clip.frames == frame) & (clip.objects.labels == label)
    counted = np.ones((HEIGHT, WIDTH), bool)
    for left, top, right, bottom in clip.objects.boxes[own & (clip.roles != SCORED)].astype(int):
        counted[top:bottom, left:right] = False
    return clip.objects.boxes[own & (clip.roles == SCORED)].tolist(), counted


def only(left, top, right, bottom):
    pixels = np.zeros((HEIGHT, WIDTH), bool)
    pixels[top:bottom, left:right] = True
    return pixels


def test_an_accepted_track_says_nothing_of_the_rest_of_the_picture(user, out):
    user.do("accept", by_score(user)[2])
    boxes, counted = taught(out, "door", 5, "square")
    assert boxes == [true_box(5)]
    assert not counted.any()
    assert taught(out, "yard", 5, "square") is None


def test_a_check_counts_for_its_stretch_and_classes_but_not_under_open_proposals(user, out):
    _, cat, square = by_score(user)
    user.do("accept", square)
    user.do("accept", cat)
    user.do("check", video="door", labels=["square"], start=0.5, end=1.5)
    counted = {frame: taught(out, "door", frame, "square")[1] for frame in (4, 5, 14, 15)}
    assert not counted[4].any()
    assert counted[5].all()
    assert (counted[14] == ~only(*FALSE_BOX)).all()
    assert not counted[15].any()
    assert not taught(out, "door", 5, "cat")[1].any()
    user.do("uncheck", video="door", labels=["square"], start=0, end=0.6)
    assert not taught(out, "door", 5, "square")[1].any()
    assert taught(out, "door", 6, "square")[1].all()


def test_a_rejected_box_is_background_for_its_class_alone(user, out):
    false, cat, square = by_score(user)
    user.do("accept", cat)
    user.do("accept", square)
    user.do("reject", false)
    assert (taught(out, "door", 12, "square")[1] == only(*FALSE_BOX)).all()
    assert not taught(out, "door", 12, "cat")[1].any()


def test_rejecting_ones_own_box_only_removes_it(user, out):
    user.do("accept", by_score(user)[2])
    user.do("reject", user.do("draw", video="yard", label="square", time=1, box=true_box(10)))
    assert taught(out, "yard", 10, "square") is None


def test_frames_beyond_a_track_are_not_taken_for_empty(user, out):
    square = by_score(user)[2]
    user.do("trim", square, start=1, end=2)
    user.do("accept", square)
    assert read_box_labels(out).clips["door"].checked.tolist() == list(range(10, 20))


def test_a_name_is_text_and_is_spelled_one_way(user, out):
    _, cat, square = by_score(user)
    user.do("accept", square, label='=big,  "red"')
    user.do("accept", cat, label='=BIG, "RED"')
    assert read_box_labels(out).classes == ('=big, "red"',)
    assert "\"'=big" in (out / "boxes.csv").read_text()


def test_no_object_gets_two_boxes(user, out):
    square = by_score(user)[2]
    user.do("trim", square, end=2)
    user.do("accept", square)
    drawn = user.do("draw", video="door", label="square", time=3, box=true_box(30))
    assert list(user.boxes(drawn)) == list(range(20, FRAMES))
    with pytest.raises(ValueError, match="has a box already"):
        user.do("draw", video="door", label="square", time=1, box=true_box(10))


def test_a_proposal_that_a_drawn_track_repeats_leaves_the_gallery_until_that_is_undone(user):
    user.do("draw", video="door", label="square", time=1, box=true_box(10))
    assert [mark["score"] for mark in by_score(user)] == [0.4, 0.6]
    user.do("undo")
    assert len(by_score(user)) == 3


def test_activities_count_only_where_they_were_looked_for(results, out):
    (results / "found.csv").write_text(
        "video,label,start,end,score\ndoor,slide,1,2,0.9\ndoor,slide,3,3.5,0.5\nyard,slide,0,1,0.2\n"
    )
    times = np.arange(8) / 2 + 0.25

    def seen(video):
        labels = read_activity_labels(out, sources=[out / "videos"]).videos[video]
        codes = np.where(labels.known(times), labels.targets(times, ["slide"])[:, 0] + 1, 0)
        return "".join("?.#"[code] for code in codes)

    with labelling(results, out) as user:
        false, _, right = by_score(user)
        user.do("accept", right)
        assert seen("door") == "??##????"
        user.do("check", video="door", labels=["slide"], start=0, end=4)
        assert seen("door") == "..##..?."
        user.do("trim", right, start=0.5)
        assert seen("door") == ".###..?."
        user.do("reject", false)
        assert seen("yard") == "..??????"
        # The first video was never searched for a class that came later.
        user.do("mark", video="yard", labels=["wave"], start=2, end=3)
        assert seen("door") == "????????"


def test_masks_outlast_a_conversion_or_take_their_frames_with_them(user, out, tmp_path):
    user.do("accept", by_score(user)[2])
    user.do("check", video="door", labels=["square"], start=0, end=0.5)
    whenwhere.convert(out, tmp_path / "copy", "csv")
    assert not taught(tmp_path / "copy", "door", 5, "square")[1].any()
    whenwhere.convert(out, tmp_path / "yolo", "yolo")
    assert len(list((tmp_path / "yolo").rglob("*.jpg"))) == 5


corners = st.tuples(*[st.integers(-2, 12)] * 2, *[st.integers(0, 8)] * 2)


@given(st.lists(corners.map(lambda c: (*c[:2], c[0] + c[2], c[1] + c[3])), max_size=5))
def test_masks_cover_all_but_the_holes_once(holes):
    covers, wanted = np.zeros((10, 10), int), np.ones((10, 10), int)
    for left, top, right, bottom in around((0, 0, 10, 10), holes):
        covers[top:bottom, left:right] += 1
    for left, top, right, bottom in np.clip(holes, 0, 10):
        wanted[top:bottom, left:right] = 0
    assert (covers == wanted).all()
