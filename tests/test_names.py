from pathlib import Path

import pytest

from whenwhere.errors import InputError
from whenwhere.names import MAX_CLASSES, listing, match_classes, match_videos, spellings


@pytest.mark.parametrize(
    ("wanted", "available", "match"),
    [
        ("door", ["videos/Door.MP4", "backdoor.mp4"], "videos/Door.MP4"),
        ("C:\\clips\\door.mp4", ["door", "hall"], "door"),
        ("cam.mkv", ["cam.mp4", "cam.mkv"], "cam.mkv"),
        ("a/cam", ["x/a/cam.mp4", "x/b/cam.mp4"], "x/a/cam.mp4"),
        ("take.1", ["take.1.mp4", "take.2.mp4"], "take.1.mp4"),
        ("a/cam", ["b/cam"], None),
    ],
)
def test_video_is_found_under_another_spelling(wanted, available, match):
    assert match_videos([wanted], available).get(wanted) == match


@pytest.mark.parametrize(
    ("wanted", "available"),
    [
        (["cam"], ["a/cam", "b/cam"]),
        (["cam"], ["cam.mp4", "cam.mkv"]),
        (["a/cam", "b/cam"], ["cam"]),
    ],
)
def test_ambiguous_video_is_refused(wanted, available):
    with pytest.raises(InputError, match="could"):
        match_videos(wanted, available)


def test_classes_that_differ_only_in_case_are_one():
    assert spellings("f", [], ["Fall", "fall", "fall", "c10", "c9"]) == {
        "c9": "c9",
        "c10": "c10",
        "Fall": "fall",
        "fall": "fall",
    }
    assert match_classes(["PERSON", "92", "cat"], ["person", "c092"]) == {
        "PERSON": "person",
        "92": "c092",
    }


def test_too_many_classes_are_refused():
    with pytest.raises(InputError, match="past the limit"):
        spellings("f", map(str, range(MAX_CLASSES + 1)), [])


def test_a_listing_cuts_long_text_but_no_path():
    path = Path("a" * 100, "door.jsonl")
    assert listing([path, "b" * 100]) == f"{path}, {'b' * 80}"
