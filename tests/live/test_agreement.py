"""`count`, `find`, `replay` and `watch` on one film, with the answer drawn into it."""

from dataclasses import asdict

import numpy as np
import pytest

from rigs.live import Subscriber, Watching, until, write_site
from rigs.squares import encode, scene
from whenwhere import count, detect, find, replay

pytestmark = pytest.mark.slow

LINE, LOWER = "0.5,0,0.5,1", "0,0.5,1,1"
RULES = [
    {"name": "crossed", "object": ["square"], "line": LINE},
    {"name": "crowd", "object": "square", "count": 2},
    {"name": "lower", "object": "square", "zone": LOWER},
]


@pytest.fixture(scope="module")
def film(tmp_path_factory):
    """One square sways on the line and then goes on. Below it, another crosses and comes back."""

    def image(frame):
        swaying = np.interp(frame, [0, 10, 25, 35], [84, 144, 144, 204]) + 3 * (-1) ** (frame // 2)
        returning = np.interp(frame, [15, 30, 45], [190, 100, 190])
        return scene((round(swaying), 20), *[(round(returning), 130)] * (15 <= frame < 48))

    path = tmp_path_factory.mktemp("film") / "door.mp4"
    return encode(path, [*map(image, range(-15, 55)), *[scene()] * 600], rate=10)


def summary(events):
    keys = "rule", "direction", "count"
    return sorted(tuple(str(event[key]) for key in keys) for event in events)


EXPECTED = [
    ("crossed", "backward", "None"),
    *[("crossed", "forward", "None")] * 2,
    ("crowd", "None", "2"),
    ("lower", "None", "None"),
]


def test_count_find_and_replay_agree(film, finder, tmp_path):
    detect(film, finder, results := tmp_path / "door.jsonl")
    (whole,), (lower,) = count(results, line=LINE), count(results, zone=LOWER)
    assert (whole.count, whole.most_at_once, whole.forward, whole.backward) == (2, 2, 2, 1)
    assert lower.count == len(find(results, zone=LOWER)) == 1

    events = replay(write_site(tmp_path, models={"objects": finder}, rules=RULES), film)
    assert summary(map(asdict, events)) == EXPECTED
    crossed = sorted((each.start, each.direction) for each in events if each.direction)
    found = [
        (pytest.approx(each.start, abs=0.2), each.direction) for each in find(results, line=LINE)
    ]
    assert crossed == found


def test_watch_stores_and_sends_the_same(film, finder, tmp_path, broker, hook):
    notify = {"mqtt": broker.url, "webhook": hook.url}
    settings = {"cameras": {"door": film}, "faults": {"frozen": "off"}, "notify": notify}
    site = write_site(tmp_path, models={"objects": finder}, rules=RULES, **settings)
    with Subscriber(broker) as home, Watching(site) as watch:
        until(lambda: sum(bool(event["end"]) for event in watch.events()) >= len(EXPECTED))
        until(lambda: min(len(home.alerts), len(hook.alerts)) >= len(EXPECTED))
        assert summary(watch.events()) == summary(home.alerts) == summary(hook.alerts) == EXPECTED
        sensor = "whenwhere/site/door/crossed"
        until(lambda: (sensor, "ON") in home.history and home.topics[sensor] == "OFF")
