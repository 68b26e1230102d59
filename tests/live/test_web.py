"""The web API."""

import io
from datetime import datetime
from zipfile import ZipFile

import httpx
import numpy as np
import pytest

from rigs.live import Camera, Watching, until, write_site
from rigs.squares import encode, scene
from whenwhere import Watch
from whenwhere.datasets.loading import read_box_labels

pytestmark = pytest.mark.slow

TOKEN = "a-made-up-token-for-tests"
NAME = "<img src=x onerror=alert(1)> 입구/#"
LEFT = [[0, 0], [0.5, 0], [0.5, 1], [0, 1]]


@pytest.fixture(scope="module")
def watch(tmp_path_factory, finder, rtsp):
    """A finished event with a second square beside it, and a later one that goes on."""
    site = write_site(
        tmp_path_factory.mktemp("web"),
        cameras={NAME: rtsp.url("web")},
        models={"objects": finder},
        rules=[
            {"name": "left", "object": "square", "zone": LEFT},
            {"name": "stays", "object": "square", "frames": 10, "ignore": LEFT},
        ],
        web={"port": 0, "token": TOKEN},
    )
    with Camera(rtsp, "web", scene((40, 60), (240, 100))) as camera, Watching(site, TOKEN) as watch:
        until(watch.events)
        camera.image = scene((240, 100))
        until(lambda: [event["clip"] for event in watch.events()] == ["pending", "ready"])
        yield watch


def test_a_false_alert_is_exported_without_its_box_but_with_the_others(watch, tmp_path):
    (event,) = watch.events(rule="left")
    marked = watch.web.patch(f"/api/events/{event['id']}", json={"false_alert": True}).json()
    assert watch.events(false_alert=True) == [marked]
    ZipFile(io.BytesIO(watch.web.get("/api/negatives.zip").content)).extractall(tmp_path)
    (clip,) = read_box_labels(tmp_path / "objects").clips.values()
    (box,) = clip.boxes_by_frame()[0]
    assert not (tmp_path / "omitted.txt").exists()
    assert box.label == "square"
    np.testing.assert_allclose(clip.objects.boxes, [[240, 100, 272, 132]], atol=4)


def test_signing_in_to_one_site_leaves_another_on_the_same_host_signed_in(watch, tmp_path):
    film = encode(tmp_path / "a.mp4", [scene()] * 5)
    site = write_site(tmp_path, cameras={"a": film}, web={"port": 0, "token": TOKEN[::-1]})
    with Watch(site) as other, httpx.Client(timeout=60) as browser:
        sites = {watch.url: TOKEN, other.url: TOKEN[::-1]}
        for url, token in sites.items():
            browser.post(f"{url}/api/session", headers={"Authorization": f"Bearer {token}"})
        assert [browser.get(f"{url}/api/mode").status_code for url in sites] == [200, 200]
        browser.delete(f"{other.url}/api/session")
        assert [browser.get(f"{url}/api/mode").status_code for url in sites] == [200, 401]


def test_filters_and_pages(watch):
    new, old = (event["id"] for event in watch.events())
    later, earlier = (datetime.fromisoformat(event["alerted"]) for event in watch.events())
    moment = (earlier + (later - earlier) / 2).isoformat()

    def ids(**filters):
        return [event["id"] for event in watch.events(**filters)]

    assert (ids(limit=1), ids(before=new), ids(before=old)) == ([new], [old], [])
    assert (ids(since=moment), ids(until=moment)) == ([new], [old])
    assert (ids(camera=NAME), ids(camera="' OR 1 --")) == ([new, old], [])
    assert watch.web.get("/api/events?since=soon").status_code == 422
    garbled = {"content": '{"keep": NaN}', "headers": {"Content-Type": "application/json"}}
    assert watch.web.patch(f"/api/events/{new}", **garbled).status_code == 422
    assert watch.web.head("/health").status_code == 200
    assert watch.web.get("/api/events/nothing/clip.mp4").status_code == 404


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 200),
        ({"Authorization": "Bearer wrong"}, 401),
        ({"Authorization": "", "Cookie": "whenwhere=wrong"}, 401),
        ({"Host": "evil.example"}, 403),
        ({"Host": "localhost:1"}, 200),
        ({"Origin": "http://evil.example"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "image"}, 403),
        ({"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}, 200),
    ],
)
def test_strangers_other_sites_and_foreign_names_are_refused(watch, headers, status):
    for path in "/api/events", "/metrics", "/api/negatives.zip":
        assert watch.web.get(path, headers=headers).status_code == status
