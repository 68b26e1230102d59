"""Rules through the real decoder, key frames and graph."""

import json
from dataclasses import replace

import numpy as np
import pytest

from rigs.live import write_site
from rigs.squares import encode, save_finder, scene
from whenwhere import replay
from whenwhere.errors import IncompleteError, InputError
from whenwhere.live.analysis import Analysis
from whenwhere.live.site_file import read_site
from whenwhere.models.runtime import Runtime
from whenwhere.video.sources import read_arrays

EMPTY, SQUARE = scene(), scene((100, 60))


def site(folder, model, names=(), **rule):
    rules = [{"name": "red", "object": "square"} | rule]
    cameras = {name: "rtsp://viewer:${UNSET}@127.0.0.1/" + name for name in names}
    return write_site(folder, cameras=cameras, models={"objects": model}, rules=rules)


def load(folder, model, **rule):
    return read_site(site(folder, model, **rule), live=False)[1]


def alerts(folder, model, images, **rule):
    video = encode(folder / "door.mp4", images, crf="0")
    return [(event.start, event.alerted) for event in replay(site(folder, model, **rule), video)]


@pytest.mark.parametrize("count", [1, 2])
def test_a_confident_frame_or_two_raise_nothing_though_their_score_lingers(tmp_path, finder, count):
    faint = scene((100, 60), red=120)
    images = [EMPTY] * 10 + [SQUARE] * count + [faint] * 40
    assert alerts(tmp_path, finder, images, score=0.5) == []
    assert alerts(tmp_path, finder, images, score=0.5, frames=count) != []


def test_a_still_look_alike_whose_score_wavers_about_the_threshold_alerts_once(tmp_path, finder):
    over, under = (scene((100, 60), red=red) for red in (140, 115))
    assert alerts(tmp_path, finder, [under] * 30) == []
    assert len(alerts(tmp_path, finder, ([over] * 30 + [under] * 125) * 3)) == 1


def test_propagated_boxes_are_no_evidence(tmp_path, finder):
    models = load(tmp_path, finder)
    for last in range(20, 24):
        analysis, runs = Analysis(models, "door", None), {}
        for image in read_arrays([scene((20 + 2 * i, 60)) for i in range(last)], 25):
            analysis.take(image)
            runs.setdefault(analysis.inferred, image.time)
        (event,) = analysis.close()
        assert event.end == runs[analysis.inferred]
        assert analysis.inferred < last / 2


def test_a_target_that_stands_still_does_not_wait_for_the_next_key_frame(tmp_path, finder):
    images = [EMPTY] * 10 + [SQUARE] * 40
    assert alerts(tmp_path, finder, images) == [(0.4, 0.48)]
    assert alerts(tmp_path, finder, images, **{"for": 0.4}) == [(0.4, 0.8)]


def test_while_the_cores_are_taken_a_still_scene_waits_but_a_newcomer_does_not(
    tmp_path, finder, monkeypatch
):
    models = load(tmp_path, finder)
    monkeypatch.setattr(Runtime, "busy", True)
    analysis, runs = Analysis(models, "door", None), {}
    for picture in read_arrays([EMPTY] * 45 + [SQUARE] * 3, 10):
        events = analysis.take(picture)
        runs.setdefault(analysis.inferred, picture.time)
    assert (list(runs.values()), len(events)) == ([0, 3, 4.5, 4.6, 4.7], 1)


@pytest.mark.parametrize(("busy", "fewest", "most"), [(False, 20, 35), (True, 6, 10)])
def test_while_the_cores_are_taken_an_alerted_scene_gives_way_but_misses_no_one(
    tmp_path, finder, monkeypatch, busy, fewest, most
):
    models = load(tmp_path, finder)
    monkeypatch.setattr(Runtime, "busy", busy)
    images = [scene((20 + 5 * i, 20), *[(280 - 5 * i, 120)] * (i >= 15)) for i in range(45)]
    analysis = Analysis(models, "door", None)
    first, second = [event for image in read_arrays(images, 10) for event in analysis.take(image)]
    assert (first.alerted, second.end) == (0.2, None)
    assert 1.5 < second.alerted <= (3.7 if busy else 1.9)
    assert fewest <= analysis.inferred <= most


def test_while_the_cores_are_taken_two_visits_are_still_two_events(tmp_path, finder, monkeypatch):
    monkeypatch.setattr(Runtime, "busy", True)
    analysis = Analysis(load(tmp_path, finder), "door", None)
    images = read_arrays([SQUARE] * 20 + [EMPTY] * 50 + [SQUARE] * 10, 10)
    events = [event for image in images for event in analysis.take(image)]
    assert [each.start for each in events if each.end is None] == [0, 7]


def test_a_rule_may_ask_for_less_than_the_models_threshold(tmp_path, finder):
    faint = [scene((100, 60), red=120)] * 10
    assert (alerts(tmp_path, finder, faint), alerts(tmp_path, finder, faint, score=0.1)) == (
        [],
        [(0, 0.08)],
    )


def test_two_cameras_on_one_model_each_match_their_solo_run(tmp_path):
    models = load(tmp_path, save_finder(tmp_path, memory=True), **{"for": 0.5})
    films = [[scene((20 + step * i, 60)) for i in range(30)] for step in (1, 5)]

    def boxes(*films):
        analyses, found = [Analysis(models, "door", None) for _ in films], [[] for _ in films]
        for pictures in zip(*map(read_arrays, films), strict=True):
            for analysis, picture, own in zip(analyses, pictures, found, strict=True):
                own += [event.box for event in analysis.take(picture)]
        return found

    assert boxes(*films) == [*boxes(films[0]), *boxes(films[1])]
    assert all(boxes(*films))


@pytest.mark.parametrize(("outage", "fresh"), [(2, False), (30, True)])
def test_a_cameras_memory_is_reset_by_a_long_outage_only(tmp_path, outage, fresh):
    analysis = Analysis(load(tmp_path, save_finder(tmp_path, memory=True)), "door", None)
    *pictures, last = read_arrays([SQUARE] * 11)
    boxes = []
    for picture in [*pictures, replace(last, time=outage)]:
        analysis.take(picture)
        boxes.append(analysis.seen.boxes.tolist())
    assert (boxes[-1] == boxes[0]) == fresh


@pytest.fixture(scope="module")
def video(tmp_path_factory):
    images = [EMPTY] * 10 + [SQUARE] * 20 + [EMPTY] * 50 + [scene((200, 120))] * 10
    return encode(tmp_path_factory.mktemp("videos") / "monday.mp4", images, rate=10)


@pytest.mark.slow
def test_replay_needs_no_password_and_no_store(tmp_path, finder, video, command):
    site(tmp_path, finder, ["door"])
    done = command("replay", "site.yaml", video, cwd=tmp_path)
    first, second = map(json.loads, done.stdout.splitlines())
    np.testing.assert_allclose(first.pop("box"), [100, 60, 132, 92], atol=3)
    assert first.pop("score") > 0.8
    assert first == {"id": "monday-1", "rule": "red", "camera": "door", "video": "monday"} | {
        "start": 1.0,
        "alerted": 1.2,
        "end": pytest.approx(2.5, abs=0.5),
        "label": "square",
        "track": 1,
        "direction": None,
        "count": None,
    }
    assert (second["start"], second["alerted"]) == (8.0, 8.2)
    assert [path.name for path in tmp_path.iterdir()] == ["site.yaml"]


def test_the_camera_and_the_time_of_day_choose_the_rules(tmp_path, finder, video):
    file = site(tmp_path, finder, ["door", "yard"], cameras="door", hours="22:00-06:00")

    def starts(camera=None, at=None):
        return [event.start for event in replay(file, video, camera, at=at)]

    assert (starts("door"), starts("yard")) == ([1, 8], [])
    assert starts("door", "21:59:55") == [8]
    with pytest.raises(InputError, match="give `camera`, one of door, yard"):
        starts()
    with pytest.raises(InputError, match='no camera is called "dor"; did you mean "door"'):
        starts("dor")


def test_a_bad_file_is_named_after_the_good_ones_events_are_saved(tmp_path, finder, video):
    site(tmp_path, finder)
    (bad := tmp_path / "bad.mp4").touch()
    with pytest.raises(IncompleteError, match=r"bad\.mp4: the file is empty") as error:
        replay(tmp_path / "site.yaml", [bad, video], out=tmp_path / "events.jsonl")
    assert len((tmp_path / "events.jsonl").read_text().splitlines()) == len(error.value.result) == 2


@pytest.mark.slow
def test_eval_scores_a_site_as_it_scores_that_sites_replay(tmp_path, finder, video, command):
    site(tmp_path, finder)
    (truth := tmp_path / "truth.csv").write_text("video,label,start,end\nmonday,red,1,3\n")
    replay(tmp_path / "site.yaml", video, out=(events := tmp_path / "events.jsonl"))
    scoring = "eval", "alerts", "--truth", truth, video
    report = json.loads(command(*scoring, "--model", tmp_path / "site.yaml", "--json").stdout)
    assert (report["caught"], report["false_alerts"]) == (1, 1)
    assert (report["false_alerts_per_hour"], report["time_to_alert"]) == pytest.approx((400, 0.2))
    table = command(*scoring, "--predictions", events).stdout.splitlines()
    assert table[1].split() == ["red", "1", "of", "1", "1", "400.0", "0", "0.20", "s"]
