"""What can be reviewed, and in which order."""

import csv

import cv2
import numpy as np
import pytest
from review.conftest import FRAMES, by_score, labelling, true_box

import whenwhere
from rigs.squares import encode, ffprobe, numbered, scene
from whenwhere.datasets.loading import read_box_labels
from whenwhere.errors import InputError
from whenwhere.review.footage import Footage
from whenwhere.review.marks import Mark
from whenwhere.review.order import ordered
from whenwhere.video.reader import read_frames


def test_the_least_sure_comes_first_and_then_what_is_unlike_it():
    def track(id, video, score, x):
        boxes = np.array([[x, 0, x + 10.0, 10]])
        return Mark(id, video, "cat", 0, 1, score=score, frames=np.array([0]), boxes=boxes)

    alike = [track(f"post {i}", "door", 0.3 + i / 100, 5) for i in range(5)]
    marks = [track("sure", "door", 0.9, 5), track("other", "yard", 0.35, 200), *alike[::-1]]
    order = [mark.id for mark in ordered(marks)]
    assert order[0] == "post 0"
    assert order.index("other") < order.index("post 4")
    assert order[-1] == "sure"


@pytest.mark.slow
def test_detects_tracks_are_proposed_and_a_table_of_find_narrows_them(made, finder, tmp_path, out):
    found, table = tmp_path / "found", tmp_path / "hits.csv"
    whenwhere.detect(made, model=finder, out=f"{found}/")
    with labelling(found, out) as user:
        assert sorted(mark["video"] for mark in user.marks("open")) == ["door", "yard"]
    [hit] = whenwhere.find(found, top=1, out=table)
    with labelling(table, out) as user:
        [mark] = user.marks("open")
        assert mark["video"] == hit.video
        assert user.boxes(mark)[20] == pytest.approx(true_box(20), abs=4)


def test_a_scene_that_words_found_is_for_the_user_to_name(results, out, tmp_path):
    table = tmp_path / "hits.csv"
    table.write_text("video,label,start,end,score,track,clock_start\nyard,scene,1,2,0.1,,\n")
    with pytest.raises(InputError, match="also give the results"):
        whenwhere.label(table, out)
    with labelling([results, table], out) as user:
        [mark] = user.marks()
        with pytest.raises(ValueError, match="give it a name"):
            user.do("accept", mark)
        user.do("accept", mark, label="sliding")
    assert "yard,sliding,1,2" in (out / "segments.csv").read_text()


def test_label_chooses_among_the_classes_and_adds_to_them(results, out, caplog):
    with labelling(results, out, ["dog", "Cat"]) as user:
        assert user.get("review")["classes"] == ["dog", "Cat"]
        [mark] = user.marks()
        assert mark["label"] == "Cat"
    with labelling(results, out, "kat"):
        assert "No kat is proposed; the results hold cat, square" in caplog.text


def test_a_card_shows_its_own_object(user):
    def redness(mark):
        jpeg = user.web.get("picture.jpg", params={"name": mark["video"], "id": mark["id"]}).content
        blue, _, red = cv2.imdecode(np.frombuffer(jpeg, np.uint8), 1)[90, 120].astype(int)
        return red - blue > 100

    assert list(map(redness, by_score(user))) == [False, True, True]


def test_what_a_browser_cannot_play_is_converted_and_a_photo_is_a_frame(tmp_path, out):
    images = [scene(true_box(i)[:2]) for i in range(FRAMES)]
    encode(tmp_path / "footage/a/old.avi", images, codec="mpeg4")
    cv2.imwrite(str(tmp_path / "footage/old.png"), images[0][..., ::-1])
    with labelling(tmp_path / "footage", out) as user:
        for name in "a_old", "old":
            user.do("draw", video=name, label="square", time=0, box=true_box(0))
            (tmp_path / "copy").write_bytes(
                user.web.get("video.mp4", params={"name": name}).content
            )
            assert (
                ffprobe(tmp_path / "copy", "stream=codec_name")["streams"][0]["codec_name"]
                == "h264"
            )
    assert {name: len(c.checked) for name, c in read_box_labels(out).clips.items()} == {
        "a_old": FRAMES,
        "old": 1,
    }
    assert not list(out.glob(".whenwhere/**/*.mp4"))


def test_nothing_to_review_is_said(tmp_path, out, results):
    with pytest.raises(InputError, match="no such file"):
        whenwhere.label(tmp_path / "nowhere", out)
    for video in results.glob("*.mp4"):
        video.unlink()
    with pytest.raises(InputError, match="no video"):
        whenwhere.label(results, out)
    assert not out.exists()


def assert_frames_are_the_readers(path):
    footage, images = Footage("video", path), [(i.index, i.time) for i in read_frames(path)]
    assert [footage.video.frame_at(time) for _, time in images] == [i for i, _ in images], path
    index, time = images[len(images) * 2 // 3]
    found = next(image for image in footage.images(time) if image.index == index)
    [wanted] = (image for image in read_frames(path) if image.index == index)
    assert (found.rgb() == wanted.rgb()).all(), path


@pytest.mark.parametrize("times", [None, np.cumsum([0, *[0.04, 0.2, 0.1] * 20])[:60]])
def test_frames_are_numbered_as_train_numbers_them(tmp_path, times):
    assert_frames_are_the_readers(encode(tmp_path / "a.mp4", numbered(60), times, g="12"))


def test_so_are_those_of_awkward_files(shared_data):
    with (shared_data / "awkward-video/expected.csv").open() as table:
        files = [row["file"] for row in csv.DictReader(table) if int(row["frames"])]
    for file in files:
        assert_frames_are_the_readers(shared_data / "awkward-video" / file)
