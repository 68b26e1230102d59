"""Nothing that the user did is lost, and nothing of theirs is replaced."""

import os
import shutil
import signal
import socket

import httpx
import pytest
from review.conftest import by_score, labelling, true_box

import whenwhere
from rigs.labelling import Labelling, User
from whenwhere.datasets.loading import read_box_labels
from whenwhere.errors import InputError


def tables(out):
    return {file.name: file.read_text() for file in out.glob("*.csv")}


def test_every_action_is_undone_and_redone_even_after_a_restart(results, out):
    with labelling(results, out) as user:
        false, cat, square = by_score(user)
        actions = [
            lambda: user.do("accept", square),
            lambda: user.do("reject", false),
            lambda: user.do("accept", cat, label="square"),
            lambda: user.do("move", cat, time=1, box=[v + 6 for v in true_box(10)]),
            lambda: user.do("trim", cat, end=3),
            lambda: user.do("mark", video="door", labels=["slide"], start=1, end=2),
            lambda: user.do("check", video="yard", labels=["square", "slide"], start=0, end=4),
        ]
        states = [tables(out)] + [action() and tables(out) for action in actions]
    assert len(set(map(str, states))) == len(states)
    with labelling(results, out) as user:
        assert [user.do("undo") and tables(out) for _ in actions] == states[-2::-1]
        with pytest.raises(ValueError, match="nothing to undo"):
            user.do("undo")
        assert [user.do("redo") and tables(out) for _ in actions] == states[1:]


@pytest.mark.slow
def test_a_kill_loses_nothing_that_was_answered(results, out):
    with Labelling(results, "--out", out) as command:
        user = User(command.url)
        false, cat, square = by_score(user)
        user.do("accept", square)
        earlier = tables(out)
        user.do("reject", false, key="sent-twice")
        saved = tables(out)
        command.stop()
        # As if it had been killed while it wrote the next action, and before the last one's table.
        with (out / "review.journal").open("a") as journal:
            journal.write('{"version":1,"key":"cut-off","marks":[{"id"')
        assert earlier != saved
        (out / "boxes.csv").unlink()
        command.start()
        assert tables(out) == saved
        user.do("reject", false, key="sent-twice")
        user.do("undo")
        assert tables(out) == earlier
        command.stop()
        command.start()
        assert [mark["id"] for mark in by_score(user)] == [false["id"], cat["id"]]
        assert command.stop(signal.SIGINT) == 0


def test_labels_stand_without_their_results_and_follow_a_video_that_moved(results, out, tmp_path):
    with labelling(results, out) as user:
        user.do("accept", by_score(user)[2])
        user.do("check", video="door", labels=["square"], start=0, end=4)
    saved, elsewhere = tables(out), tmp_path / "elsewhere"
    elsewhere.mkdir()
    shutil.copy(results / "door.mp4", elsewhere / "renamed.mp4")
    shutil.copy(results / "yard.mp4", elsewhere / "door.mp4")
    shutil.rmtree(results)
    shutil.rmtree(out / "videos")
    with labelling(elsewhere, out) as user:
        assert tables(out) == saved
        assert [video["name"] for video in user.get("review")["videos"]] == ["door-2", "door"]
        user.do("draw", video="door-2", label="square", time=0, box=true_box(0))
    clips = read_box_labels(out).clips
    assert clips["door"].video.samefile(elsewhere / "renamed.mp4")
    assert clips["door-2"].video.samefile(elsewhere / "door.mp4")


def test_labels_of_a_video_that_was_replaced_are_left_out_but_kept(results, out, caplog):
    with labelling(results, out) as user:
        user.do("accept", by_score(user)[2])
    saved, original = tables(out), (results / "door.mp4").read_bytes()
    (results / "door.mp4").write_bytes((results / "yard.mp4").read_bytes())
    with labelling(results / "yard.mp4", out):
        assert tables(out) == {}
    assert "their labels are left out" in caplog.text
    (results / "door.mp4").write_bytes(original)
    with labelling(results / "yard.mp4", out):
        assert tables(out) == saved


def test_another_video_of_that_name_in_the_folder_gets_no_labels(results, out):
    (out / "videos").mkdir(parents=True)
    shutil.copy(results / "yard.mp4", out / "videos/door.mp4")
    with labelling(results, out) as user:
        user.do("accept", by_score(user)[2])
    [clip] = read_box_labels(out).clips.values()
    assert clip.video.samefile(results / "door.mp4")


def test_a_table_that_was_edited_by_hand_is_not_replaced(results, out):
    with labelling(results, out) as user:
        false, _, square = by_score(user)
        user.do("accept", square)
        with (out / "boxes.csv").open("a") as table:
            table.write("door,0,mine,1,1,5,5,,\n")
        with pytest.raises(ValueError, match=r"boxes\.csv: was changed elsewhere"):
            user.do("reject", false)
    with pytest.raises(InputError, match="overwrite"):
        whenwhere.label(results, out)
    assert "mine" in tables(out)["boxes.csv"]
    with labelling(results, out, overwrite=True):
        assert read_box_labels(out).classes == ("square",)
    # Nor is one that was edited between two sittings.
    (out / "boxes.csv").write_text(tables(out)["boxes.csv"].replace("square", "mine"))
    with pytest.raises(InputError, match="has changed since"):
        whenwhere.label(results, out)


def test_an_action_that_the_disk_refused_is_not_called_saved(user, out, monkeypatch):
    def full(_):
        raise OSError(28, os.strerror(28))

    _, cat, square = by_score(user)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        with pytest.raises(ValueError, match="No space left"):
            user.do("accept", square)
    user.do("accept", cat)
    assert len((out / "review.journal").read_text().splitlines()) == 1


def test_a_damaged_journal_is_refused_and_left_alone(results, out):
    with labelling(results, out) as user:
        user.do("accept", by_score(user)[2])
    saved, journal = tables(out), out / "review.journal"
    journal.write_text("{}\n" + journal.read_text())
    with pytest.raises(InputError, match=r"review\.journal, line 1: is damaged"):
        whenwhere.label(results, out)
    assert tables(out) == saved


def test_one_folder_has_one_page_and_a_page_has_one_folder(user, results, out):
    with pytest.raises(InputError, match="another run is writing it"):
        whenwhere.label(results, out)
    user.folder = "another"
    with pytest.raises(ValueError, match="of another folder"):
        user.do("accept", by_score(user)[0])


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        ({"verb": "draw", "label": "a", "time": 0, "box": [400, 0, 500, 9]}, "outside the picture"),
        ({"verb": "draw", "label": " ", "time": 0, "box": [0, 0, 9, 9]}, "1 to 200 characters"),
        ({"verb": "mark", "labels": ["a"], "start": 2, "end": 1}, "start before it ends"),
        ({"verb": "check", "labels": ["a"], "start": 9, "end": 10}, "within the video"),
        ({"verb": "accept", "id": "gone"}, "no longer there"),
    ],
)
def test_a_wrong_action_changes_nothing(user, out, action, cause):
    with pytest.raises(ValueError, match=cause):
        user.do(video="door", **action)
    assert [file.name for file in out.iterdir()] == [".whenwhere"]


def test_the_page_is_for_this_computer_and_for_who_has_its_token(results, out):
    with whenwhere.label(results, out, port=0, token="sesame") as page:
        url, known = f"{page.url}/api/review", {"Authorization": "Bearer sesame"}
        assert url.startswith("http://127.0.0.1:")
        assert httpx.get(url, headers=known).status_code == 200
        assert httpx.get(url).status_code == 401
        assert httpx.get(url, headers=known | {"Origin": "http://other.test"}).status_code == 403
        assert httpx.get(f"{page.url}/server.py", headers=known).status_code == 404


def test_a_port_that_is_taken_is_named(results, out):
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(InputError, match="in use"):
        whenwhere.label(results, out, port=taken.getsockname()[1])
    assert not out.exists()
