"""`index` and ranked `find`, with a model that knows only colours, so that answers can be drawn."""

import csv
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import cv2
import numpy as np
import pytest

import whenwhere
from rigs.siglip import save_colour_embedder
from rigs.squares import SIDE, backdrop, encode, scene
from whenwhere.errors import IncompleteError, InputError

pytestmark = pytest.mark.slow

RATE = 10


def yard(seconds=16):
    """Squares cross at the top from 1 s to 4 s, and at the bottom, on green, from 7 s to 10 s.

    A blue thing, which the detector does not know, stands there from 13 s to 15 s.
    """
    ground = backdrop()
    ground[110:] = 40, 160, 40
    for time in np.arange(seconds * RATE) / RATE:
        corners = [
            (int(60 * (time - t)) + 20, y) for t, y in [(1, 30), (7, 140)] if t <= time < t + 3
        ]
        image = scene(*corners, ground=ground)
        if 13 <= time < 15:
            image[10:90, 100:220] = 0, 0, 255
        yield image


@pytest.fixture(scope="module")
def colours(tmp_path_factory):
    return save_colour_embedder(tmp_path_factory.mktemp("colours"))


@pytest.fixture(scope="module")
def indexed(tmp_path_factory, finder, colours):
    folder = tmp_path_factory.mktemp("indexed")
    encode(folder / "in/yard.mp4", list(yard()), rate=RATE)
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        whenwhere.index("in", "index", finder, embedder=colours)
    return folder


@pytest.fixture
def here(indexed, tmp_path, monkeypatch):
    """A copy of the footage and its index, as the current folder."""
    monkeypatch.chdir(shutil.copytree(indexed, tmp_path / "copy"))


@pytest.fixture
def index(finder, colours):
    return lambda sources="in", out="index", **options: whenwhere.index(
        sources, out, **{"model": finder, "embedder": colours} | options
    )


def spans(hits):
    return [(hit.label, round(hit.start), round(hit.end)) for hit in hits]


def test_each_track_is_one_hit_with_the_span_that_a_plain_find_gives(here):
    hits = whenwhere.find("index", text="a red square", label="square")
    assert spans(hits) == [("square", 1, 4), ("square", 7, 10)]
    assert hits[0].score > hits[1].score
    for hit, track in zip(hits, whenwhere.find("index"), strict=True):
        assert (hit.track, hit.start, hit.end) == (track.track, track.start, track.end)
        assert hit.box[0] == pytest.approx(60 * (hit.moment - round(hit.start)) + 20, abs=8)


def test_what_the_detector_does_not_know_is_found_in_the_scene(here):
    [hit] = whenwhere.find("index", text="blue", top=1)
    assert spans([hit]) == [("scene", 13, 15)]
    assert 13 <= hit.moment < 15


def test_a_match_is_rated_and_a_weak_best_one_is_told(here, caplog):
    caplog.set_level("INFO", "whenwhere")
    assert whenwhere.find("index", text="red")[0].match == "strong"
    assert not caplog.text
    assert {hit.match for hit in whenwhere.find("index", text="blue", label="square")} == {"weak"}
    assert "No match is better than weak" in caplog.text
    matches = {hit.label: hit.match for hit in whenwhere.find("index", text="a square", top=99)}
    assert matches == {"square": "possible", "scene": "weak"}


def test_an_example_finds_its_like_from_a_file_or_an_array(here):
    example = list(yard())[135]
    cv2.imwrite("example.png", example[..., ::-1])
    for like in ("example.png", example):
        [hit] = whenwhere.find("index", like=like, top=1)
        assert (spans([hit]), hit.match) == ([("scene", 13, 15)], "strong")


@pytest.mark.parametrize(
    ("conditions", "expected"),
    [
        ({"zone": "0,0.6,1,1"}, [("square", 7, 10)]),
        ({"zone": "0.3,0,1,0.5"}, [("square", 2, 4)]),
        ({"line": "0.3,0,0.3,0.5"}, [("square", 2, 2)]),
        ({"between": (6, 11)}, [("square", 7, 10)]),
        ({"between": ("22:00:06", "22:00:11"), "start_time": "22:00"}, [("square", 7, 10)]),
        ({"between": (100, 200)}, []),
        ({"min_seconds": 5, "label": "square"}, []),
    ],
)
def test_conditions_come_before_the_top_is_taken(here, conditions, expected):
    assert spans(whenwhere.find("index", text="red", top=1, **conditions)) == expected


def test_the_top_of_many_videos_is_the_start_of_the_whole_ranking(here, index):
    for red in (170, 185, 200):
        frames = [scene((20 + 6 * i, 30), red=red) for i in range(10)]
        encode(Path(f"in/more/{red}.mp4"), frames, rate=RATE)
    index()
    everything = whenwhere.find("index", text="red", top=1000)
    assert {hit.video for hit in everything} == {"yard", "more/170", "more/185", "more/200"}
    assert [hit.score for hit in everything] == sorted((h.score for h in everything), reverse=True)
    for top in (1, 2, 3, 5):
        assert whenwhere.find("index", text="red", top=top) == everything[:top]
    assert whenwhere.find("index", text="red", top=1000, keep=False) == everything


def test_a_track_that_broke_in_two_is_one_hit_and_two_at_once_are_two(tmp_path, index):
    grey = np.full_like(backdrop(), 100)
    places = [[(20, 20)]] * 15 + [[]] * 5 + [[(250, 140)]] * 15
    encode(tmp_path / "in/broken.mp4", [scene(*p, ground=grey) for p in places], rate=RATE)
    encode(tmp_path / "in/pair.mp4", [scene((20, 20), (250, 140), ground=grey)] * 15, rate=RATE)
    index(tmp_path / "in", tmp_path / "index", thorough=True)
    assert len(whenwhere.find(tmp_path / "index")) == 4
    hits = whenwhere.find(tmp_path / "index", text="red", label="square")
    found = sorted((hit.video, hit.start, hit.end) for hit in hits)
    assert found == [("broken", 0, 3.5), ("pair", 0, 1.5), ("pair", 0, 1.5)]


def test_a_thorough_index_holds_the_very_boxes_of_detect(here, index, finder):
    index(thorough=True)
    whenwhere.detect("in", finder, "plain", annotate=False)
    assert Path("index/yard.jsonl").read_text() == Path("plain/yard.jsonl").read_text()


def test_a_rerun_does_only_new_videos_and_photos_are_indexed_too(here, index):
    before = Path("index/yard.views.sqlite").stat()
    cv2.imwrite("in/photo.png", scene((50, 60), ground=np.zeros_like(backdrop()))[..., ::-1])
    assert [each.video for each in index()] == ["photo", "yard"]
    assert Path("index/yard.views.sqlite").stat().st_mtime_ns == before.st_mtime_ns
    [hit] = whenwhere.find("index/photo.jsonl", text="red", label="square")
    assert hit.box == pytest.approx([50, 60, 50 + SIDE, 60 + SIDE], abs=5)


def test_a_callers_own_detector_is_indexed(here, index):
    class Corner:
        labels = ("corner",)

        def detect(self, image, state):
            box = np.array([[0.0, 120, 60, 180]])
            return whenwhere.Detections(
                box, np.ones(1), np.array(self.labels), -np.ones(1, int)
            ), None

    index(out="own", model=Corner())
    assert spans(whenwhere.find("own", text="green", top=1)) == [("corner", 0, 16)]


def test_what_was_not_looked_at_is_named_beside_the_hits(here, index, finder):
    Path("in/empty.mp4").touch()
    with pytest.raises(IncompleteError, match="empty"):
        index()
    encode(Path("other.mp4"), [scene()] * 3)
    whenwhere.detect("other.mp4", finder, "index", annotate=False)
    encode(Path("in/yard.mp4"), [scene()] * 3)
    with pytest.raises(IncompleteError) as raised:
        whenwhere.find("index", text="red")
    assert "other.jsonl: not searched" in str(raised.value)
    assert "empty.mp4: was not indexed" in str(raised.value)
    assert "yard.mp4: is not the video that" in str(raised.value)
    assert raised.value.result[0].source is None


def test_a_damaged_index_is_named_and_a_newer_one_refused(here, index):
    file = Path("index/yard.views.sqlite")
    with closing(sqlite3.connect(file)) as database:
        database.executescript("UPDATE vectors SET scales = x'00000000'")
        for keep in (True, False):
            with pytest.raises(InputError, match="is damaged; delete it"):
                whenwhere.find("index", text="red", keep=keep)
        database.execute("PRAGMA user_version = 2")
    with pytest.raises(InputError, match="format version 2 is newer"):
        whenwhere.find("index", text="red")
    file.write_bytes(b"not SQLite" * 100)
    with pytest.raises(InputError, match="is damaged; delete it"):
        whenwhere.find("index", text="red")
    file.unlink()
    index()
    assert whenwhere.find("index", text="red")


def test_vectors_of_two_models_are_never_compared(here, index, tmp_path):
    index(out="second", embedder=save_colour_embedder(tmp_path, "other weights"))
    with pytest.raises(InputError, match="different embedders"):
        whenwhere.find(["index", "second"], text="red")
    save_colour_embedder(tmp_path, "retrained")
    with pytest.raises(InputError, match="is no longer the model"):
        whenwhere.find("second", text="red")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"text": " ?"}, "holds no word"),
        ({"text": "red", "like": "a.png"}, "not both"),
        ({"text": "red", "top": 0}, "at least 1"),
        ({"text": "red " * 9}, "9 tokens long"),
        ({"text": "red", "label": "lorry"}, "lorry"),
        ({"text": "red", "results": "in"}, "holds no index"),
        ({"like": "in/yard.mp4"}, "takes an image"),
        ({"like": "missing.png"}, "no such file"),
    ],
)
def test_a_wrong_question_is_refused(here, arguments, cause):
    with pytest.raises(InputError, match=cause):
        whenwhere.find(**{"results": "index"} | arguments)


def test_the_commands_need_no_pytorch_and_give_a_table_and_clips(here, command, finder, colours):
    Path("torch.py").write_text("raise ImportError")
    shutil.copy("in/yard.mp4", "in/again.mp4")
    options = "--model", finder, "--embedder", colours, "--workers", 2
    command("index", "in", "--out", "new", *options)
    printed = command("find", "new", "--text", "red", "--top", 2, "--clips", "clips").stdout
    rows = list(csv.DictReader(printed.splitlines()))
    assert {row["source"] for row in rows} == {"in/again.mp4", "in/yard.mp4"}
    assert all(Path(row["clip"]).stat().st_size and row["match"] == "strong" for row in rows)


def test_a_gallery_draws_no_hit_on_a_video_that_was_replaced(here):
    whenwhere.find("index", text="red", top=1, out="before.csv")
    encode(Path("in/yard.mp4"), [backdrop(9)] * 200)
    with pytest.raises(IncompleteError):
        whenwhere.find("index", text="red", top=1, out="after.csv")
    for name in ("before", "after"):
        with pytest.raises(
            (InputError, IncompleteError), match="is not the video that was searched"
        ):
            whenwhere.write_report(f"{name}.csv", out=f"{name}.html", videos="in")
