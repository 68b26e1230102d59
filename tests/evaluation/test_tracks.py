import json
from dataclasses import astuple

import numpy as np
import pytest
from label_files import write

from rigs.squares import SIDE, encode, scene
from whenwhere import detect, evaluate_tracks
from whenwhere.errors import IncompleteError, InputError

PLAIN = "video,frame,label,x,y,w,h,track"
FRAMES = 40
# HOTA, IDF1, MOTA, switches, tracks and objects of `streets`, by TrackEval at commit 12c8791.
TRACKEVAL = {
    (15, 0): (0.4181459935, 0.5919075145, 0.5654008439, 53, 48, 36),
    (15, 1): (0.3598437935, 0.4948216341, 0.5429769392, 59, 47, 36),
    (17, 0): (0.3459760217, 0.4512635379, 0.2322097378, 37, 40, 22),
    (17, 1): (0.3299963538, 0.399122807, -0.1098901099, 22, 38, 13),
    (20, 0): (0.3698851478, 0.4930966469, 0.4007490637, 37, 37, 22),
    (20, 1): (0.3825749509, 0.4879356568, 0.3461538462, 22, 31, 13),
}


def street(rng, year):
    """MOTChallenge rows of a tight crowd, and of a tracker that makes every kind of mistake."""
    truth, found = [], []
    for number in range(1, 13):
        kind = rng.choice([1, 1, 1, 1, 1, 2, 4, 6, 7, 8, 12]) if year > 15 else 1
        first, last = np.sort(rng.integers(1, FRAMES + 1, 2))
        start, step, track = rng.integers(20, 50, 2), rng.integers(-1, 2, 2), number
        for frame in range(first, last + 1):
            box, flag = np.r_[start + step * frame, 30, 60], int(kind == 1 and rng.random() > 0.1)
            truth.append((frame, number, *box, flag, *((kind, 1) if year > 15 else (-1, -1, -1))))
            track = rng.integers(1, 20) if rng.random() < 0.1 else track
            if rng.random() < 0.8:
                found.append((frame, track, *(box + rng.normal(0, 3, 4)).round(2), 1, -1, -1, -1))
    return truth, {row[:2]: row for row in found}.values()


def streets(folder, year, seed):
    rng, names = np.random.default_rng(seed), [f"MOT{year}-0{i}" for i in range(3)]
    for name in names:
        paths = f"truth/{name}.gt.txt", f"found/{name}.txt"
        for path, rows in zip(paths, street(rng, year), strict=True):
            write(folder, {path: "".join(",".join(map(str, row)) + "\n" for row in rows)})
    return names


def walk(tracks, label="person", video="a", x=0):
    return [f"{video},{i},{label},{x},0,10,10,{track}" for i, track in enumerate(tracks)]


def scored(tmp_path, truth, found):
    write(tmp_path, {"t.csv": "\n".join([PLAIN, *truth]), "p.csv": "\n".join([PLAIN, *found])})
    return evaluate_tracks(tmp_path / "t.csv", predictions=tmp_path / "p.csv")


@pytest.mark.parametrize(("year", "seed"), TRACKEVAL)
def test_figures_are_trackevals(tmp_path, year, seed):
    streets(tmp_path, year, seed)
    scores = evaluate_tracks(tmp_path / "truth", predictions=tmp_path / "found")
    assert astuple(scores)[:6] == pytest.approx(TRACKEVAL[year, seed], abs=1e-9)


def test_track_that_breaks_half_way_scores_as_the_papers_define(tmp_path):
    scores = scored(tmp_path, walk([7] * 4), walk([1, 1, 2, 2]))
    assert astuple(scores)[:6] == pytest.approx((0.5**0.5, 0.5, 0.75, 1, 2, 1))


@pytest.mark.parametrize(
    ("others", "mota"),
    [
        (["50,1,10,10,0,7,1"], 1),
        (["50,1,10,10,0,1,1"], 0),
        (["50,1,10,10,0,4,1"], 0),
        (["51,1,10,10,0,2,1", "50,1,10,10,0,4,1"], 0),
        (["50,1,10,10,0,2,1", "51,1,10,10,0,4,1"], 1),
    ],
    ids=["static person", "flag 0", "bicycle", "nearer the bicycle", "nearer its rider"],
)
def test_only_a_distractor_excuses_a_track(tmp_path, others, mota):
    truth = [f"1,{i},{row}" for i, row in enumerate(["1,1,10,10,1,1,1", *others], 1)]
    found = "1,1,1,1,10,10,1,-1,-1,-1\n1,2,50,1,10,10,1,-1,-1,-1\n"
    write(tmp_path, {"a.gt.txt": "\n".join(truth), "a.txt": found})
    assert evaluate_tracks(tmp_path / "a.gt.txt", predictions=tmp_path / "a.txt").mota == mota


def test_crowd_excuses_the_unmatched_boxes_inside_it(tmp_path):
    boxes = [{"bbox": [0, 0, 10, 10], "track_id": 1}, {"bbox": [0, 0, 60, 60], "iscrowd": 1}]
    truth = {
        "images": [{"id": 1, "file_name": "a.jpg"}],
        "categories": [{"id": 1, "name": "person"}],
        "annotations": [box | {"image_id": 1, "category_id": 1} for box in boxes],
    }
    found = [row for x in (0, 20, 40, 56) for row in walk([x], x=x)]
    write(tmp_path, {"t.json": json.dumps(truth), "p.csv": "\n".join([PLAIN, *found])})
    scores = evaluate_tracks(tmp_path / "t.json", predictions=tmp_path / "p.csv")
    assert (scores.tracks, scores.mota) == (2, 0)


def test_classes_and_videos_are_scored_apart_and_pooled(tmp_path, caplog):
    truth = [*walk([1, 1]), *walk([1, 1], "car"), *walk([1] * 4, video="b"), "c,0,,,,,,"]
    found = [*walk([5, 5]), *walk([6, 6], "dog"), *walk([5], video="c")]
    scores = scored(tmp_path, truth, found)
    assert {name: s.mota for name, s in scores.classes.items()} == {"person": 1 / 6, "car": 0}
    assert [s and s.mota for s in scores.videos.values()] == [0.5, 0, None]
    assert (scores.mota, scores.tracks, scores.objects) == (1 / 8, 2, 3)
    assert "Counted as missed, as they have no predictions: b" in caplog.text


def test_box_in_no_track_is_left_out(tmp_path):
    assert scored(tmp_path, walk([1, 1]), [*walk([3, 3]), *walk(["", ""], x=50)]).hota == 1


@pytest.mark.parametrize(
    ("truth", "found", "message"),
    [
        (walk([1, ""]), walk([1]), 't.csv: "a" has a box with no track id at frame 1'),
        (walk([1]), walk([""]), "p.csv: no box has a track id"),
        (walk([1]) + walk([1], x=50), walk([1]), 't.csv: "a" has track 1 twice at frame 0'),
        (walk([1]), walk([4]) + walk([4], x=50), 'p.csv: "a" has track 4 twice at frame 0'),
    ],
)
def test_boxes_that_are_not_tracks_are_refused(tmp_path, truth, found, message):
    with pytest.raises(InputError, match=message):
        scored(tmp_path, truth, found)


@pytest.fixture
def square(tmp_path):
    encode(tmp_path / "a.mp4", [scene((40 + i, 40)) for i in range(20)], rate=10)
    rows = [f"a,{i},square,{40 + i},40,{SIDE},{SIDE},1" for i in range(20)]
    return write(tmp_path, {"t.csv": "\n".join([PLAIN, *rows])})


@pytest.mark.slow
def test_model_scores_as_what_detect_saves(square, finder, tmp_path):
    detect(tmp_path / "a.mp4", finder, tmp_path / "p.jsonl")
    own = evaluate_tracks(square, model=finder)
    saved = evaluate_tracks(square, predictions=tmp_path / "p.jsonl")
    assert astuple(own)[:6] == pytest.approx(astuple(saved)[:6])
    assert (own.idf1, own.tracks) == (1, 1)


@pytest.mark.slow
def test_results_for_part_of_the_video_are_named(square, finder, tmp_path, caplog):
    frames = list(detect(tmp_path / "a.mp4", finder))
    assert evaluate_tracks(square, predictions=frames[5:]).mota == 0.75
    assert '"a" has no results for 5 of its 20 frames with boxes' in caplog.text

    detect(tmp_path / "a.mp4", finder, tmp_path / "p.jsonl")
    lines = (tmp_path / "p.jsonl").read_text().splitlines(keepends=True)
    (tmp_path / "cut.jsonl").write_text("".join(lines[:10]))
    with pytest.raises(IncompleteError, match=r"not analysed from 1\.00 s to 2\.00 s") as caught:
        evaluate_tracks(square, predictions=tmp_path / "cut.jsonl")
    assert caught.value.result.mota == 0.5


def test_command_prints_a_row_for_each_video(tmp_path, command):
    scored(tmp_path, [*walk([7] * 4), "b,0,,,,,,"], walk([1, 1, 2, 2]))
    done = command("eval", "tracks", "--truth", "t.csv", "--predictions", "p.csv", cwd=tmp_path)
    assert [line.split() for line in done.stdout.splitlines()] == [
        ["video", "HOTA", "IDF1", "MOTA", "switches", "tracks", "objects"],
        ["a", "70.7", "50.0", "75.0", "1", "2", "1"],
        ["b", "unmeasured", "0"],
        ["all", "70.7", "50.0", "75.0", "1", "2", "1"],
    ]
