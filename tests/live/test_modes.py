"""Arming a site, and what Home Assistant sees of it."""

import base64
import json
import signal

import httpx
import pytest

from rigs.live import Camera, Subscriber, Watching, until, write_site
from rigs.squares import encode, scene
from whenwhere import replay
from whenwhere.errors import InputError

pytestmark = pytest.mark.slow

TOKEN = "a-made-up-token-for-tests"
RULES = [
    {"name": "always", "object": "square"},
    {"name": "armed", "object": "square", "modes": ["away", "Night"]},
]


def test_the_mode_is_set_by_the_api_or_the_broker_and_outlasts_a_kill(
    tmp_path, finder, rtsp, broker
):
    site = write_site(
        tmp_path,
        cameras={"door": rtsp.url("modes")},
        models={"objects": finder},
        rules=RULES,
        notify={"mqtt": broker.url},
        web={"port": 0, "token": TOKEN, "link_hours": 0.0001},
    )

    def entity(name):
        configs = (text for topic, text in list(home.history) if topic.endswith("/config"))
        return next((each for each in map(json.loads, configs) if each["name"] == name), None)

    def state(name, key="state_topic"):
        return home.topics.get(entity(name)[key])

    def look():
        seen = watch.camera("door")["analysed"]
        until(lambda: watch.camera("door")["analysed"] > seen + 8)
        return sorted(event["rule"] for event in watch.events())

    with (
        Camera(rtsp, "modes", scene()) as door,
        Subscriber(broker) as home,
        Watching(site, TOKEN) as watch,
    ):
        control = until(lambda: entity("Mode"))
        assert control["options"] == ["home", "away", "off", "night"]
        until(lambda: state("Mode") == "away")
        assert watch.web.put("/api/mode", json={"mode": "of"}).status_code == 422
        assert watch.web.put("/api/mode", json={"mode": "off"}).json() == {"mode": "off"}
        door.image = scene((40, 60), (200, 100))
        assert look() == []

        home.client.publish(control["command_topic"], "nonsense")
        home.client.publish(control["command_topic"], "home", retain=True)
        until(lambda: (state("always count"), state("always today")) == ("2", "2"))
        assert (look(), state("Mode"), state("armed count")) == (["always"] * 2, "home", "0")
        picture = base64.b64decode(until(lambda: state("always picture", "image_topic")))
        assert picture.startswith(b"\xff\xd8")
        link = home.alerts[0]["link"]
        until(lambda: "This link has expired" in httpx.get(link).text)
        assert httpx.get(home.alerts[0]["snapshot"]).status_code == 401

        watch.web.put("/api/mode", json={"mode": "night"}).raise_for_status()
        watch.stop(signal.SIGKILL)
        watch.start()
        until(lambda: state("armed today") == "2")
        assert watch.web.get("/api/mode").json() == {"mode": "night"}


def test_a_replay_applies_all_rules_or_those_of_a_mode(tmp_path, finder):
    film = encode(tmp_path / "door.mp4", [scene((40, 60))] * 8)
    site = write_site(tmp_path, models={"objects": finder}, rules=RULES)
    for mode, rules in (None, ["always", "armed"]), ("Home", ["always"]), ("off", []):
        assert [event.rule for event in replay(site, film, mode=mode)] == rules
    with pytest.raises(InputError, match='no mode is called "nigt"'):
        replay(site, film, mode="nigt")
