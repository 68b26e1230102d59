"""`replay` and `Watch`, as a user calls them."""

import json
from datetime import time

import httpx
import pytest

import whenwhere
from rigs.live import write_site
from rigs.squares import encode, scene
from whenwhere.errors import InputError


@pytest.fixture(autouse=True)
def site(tmp_path, monkeypatch, finder):
    monkeypatch.chdir(tmp_path)
    encode(tmp_path / "videos" / "monday.mp4", [scene()] * 5 + [scene((100, 60))] * 5, rate=10)
    rules = [{"name": "red", "object": "square", "hours": "22:00-06:00", "zone": "0,0,0.5,1"}]
    cameras = {"door": "videos/monday.mp4"}
    write_site(tmp_path, cameras=cameras, models={"objects": finder}, rules=rules)


def test_events_know_their_video_and_nothing_is_printed(capsys):
    (event,) = whenwhere.replay("site.yaml", "videos", at="22:30")
    assert (event.video, event.camera, event.rule, event.alerted) == ("monday", "door", "red", 0.7)
    assert capsys.readouterr() == ("", "")
    assert whenwhere.replay("site.yaml", "videos", at=time(12)) == []


def test_videos_may_be_given_by_name_and_events_saved(tmp_path):
    videos = dict.fromkeys(["a", "b/c"], "videos/monday.mp4")
    events = whenwhere.replay("site.yaml", videos, camera="door", out="events.jsonl")
    saved = map(json.loads, (tmp_path / "events.jsonl").read_text().splitlines())
    assert [event.video for event in events] == [line["video"] for line in saved] == ["a", "b/c"]


def test_a_wrong_time_is_refused_by_its_arguments_name():
    with pytest.raises(InputError, match=r"^`at` "):
        whenwhere.replay("site.yaml", "videos", at="2230")


@pytest.mark.slow
def test_a_watch_takes_a_string_and_serves_its_page():
    with whenwhere.Watch("site.yaml") as watch, httpx.Client(trust_env=False, timeout=60) as web:
        for path in ("", "theme.css", "page.css", "api/status"):
            assert web.get(f"{watch.url}/{path}").status_code == 200
