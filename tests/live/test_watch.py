"""`watch` as a process, between a real RTSP server and a real broker."""

import json
import os
import resource
import signal
import socket
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from urllib.parse import quote

import av
import numpy as np
import pytest

from rigs.live import PASSWORD, Camera, Subscriber, Watching, free_port, until, write_site
from rigs.squares import SIDE, backdrop, ffprobe, scene

pytestmark = pytest.mark.slow

RULES = [{"name": "red", "object": "square", "for": 0.4}]


def site(folder, finder, **settings):
    return write_site(folder, models={"objects": finder}, rules=RULES, **settings)


def redness(path):
    """For each frame of a clip, whether it shows a square."""
    with av.open(str(path)) as clip:
        frames = [frame.to_ndarray(format="rgb24").astype(int) for frame in clip.decode(video=0)]
    return [bool((rgb[..., 0] - rgb[..., 1] > 100).sum() > SIDE**2 / 2) for rgb in frames]


def test_a_square_gives_one_alert_everywhere_with_a_clip_and_no_password(
    tmp_path, finder, rtsp, broker, hook
):
    notify = {"mqtt": broker.url, "webhook": hook.url}
    file = site(tmp_path, finder, cameras={"door": rtsp.url("door")}, notify=notify)
    with Camera(rtsp, "door", scene()) as door, Subscriber(broker) as home, Watching(file) as watch:
        until(lambda: watch.camera("door")["analysed"] > 5)
        assert watch.web.get("/health").json() == {"ok": True, "problems": []}
        before, door.image = datetime.now(UTC), scene((100, 60))
        (alert,), (posted,) = until(lambda: home.alerts), until(lambda: hook.alerts)

        assert alert == posted | {"heard": alert["heard"]}
        assert (alert["rule"], alert["camera"], alert["label"]) == ("red", "door", "square")
        assert (alert["end"], alert["late"], alert["test"]) == (None, False, False)
        np.testing.assert_allclose(alert["box"], [100, 60, 132, 92], atol=4)
        start, alerted = (datetime.fromisoformat(alert[key]) for key in ("start", "alerted"))
        assert before < start < alerted < datetime.now(UTC)
        assert watch.web.get(alert["snapshot"]).headers["content-type"] == "image/jpeg"
        clip = f"/api/events/{alert['id']}/clip.mp4"
        assert watch.web.get(clip).status_code == 202

        configs = [json.loads(text) for topic, text in home.history if "/binary_sensor/" in topic]
        assert {each["name"] for each in configs} == {"red", "offline", "frozen", "covered"}
        sensor = next(each for each in configs if each["name"] == "red")
        until(lambda: home.topics[sensor["state_topic"]] == "ON")
        assert home.topics[sensor["availability_topic"]] == "online"
        door.image = scene()
        until(lambda: home.topics[sensor["state_topic"]] == "OFF")

        (event,) = until(lambda: [each for each in watch.events() if each["clip"] == "ready"])
        assert (event["id"], event["end"] >= event["alerted"]) == (alert["id"], True)
        saved = tmp_path / "events" / "media" / f"{event['id']}.mp4"
        shown = redness(saved)
        assert (shown[0], any(shown), shown[-1]) == (False, True, False)
        # The camera's encoder signs its work, and ours would sign with other settings.
        assert ffprobe(saved, "stream=profile")["streams"] == [{"profile": "Constrained Baseline"}]
        part = watch.web.get(clip, headers={"Range": "bytes=10-99"})
        assert (part.status_code, part.content) == (206, saved.read_bytes()[10:100])

        pages = [watch.web.get(path).text for path in ("/api/status", "/metrics", "/openapi.json")]
        assert 'whenwhere_alerts_delivered_total{notifier="mqtt"} 1.0' in pages[1]
        door.image = scene((20, 20))
        last = until(lambda: home.alerts[1:])[0]
        assert watch.events()[0]["end"] is None
        assert watch.stop() == 0
        until(lambda: home.topics[sensor["availability_topic"]] == "offline")

    assert any(redness(saved.with_stem(last["id"])))
    assert len(home.alerts) == len(hook.alerts) == 2
    files = [path.read_bytes() for path in (tmp_path / "events").rglob("*.*")]
    # Any three letters turn up in a picture's Base64.
    texts = [each for each in home.history if not each[0].endswith("/picture")]
    assert "s3c" not in repr([pages, watch.log, texts, hook.alerts])
    assert not any(form.encode() in data for data in files for form in (PASSWORD, "s3c%40"))


def test_a_camera_that_stalls_and_returns_larger_disturbs_no_other(tmp_path, finder, rtsp):
    with (
        socket.create_server(("127.0.0.1", 0)) as silent,
        Camera(rtsp, "a", scene()) as a,
        Camera(rtsp, "b", scene()) as b,
    ):
        mute = f"rtsp://viewer:{PASSWORD}@127.0.0.1:{silent.getsockname()[1]}/mute"
        cameras = {"a": rtsp.url("a"), "b": rtsp.url("b", PASSWORD), "mute": mute}
        with Watching(site(tmp_path, finder, cameras=cameras, faults={"offline": 3})) as watch:
            until(lambda: watch.camera("a")["analysed"] and watch.camera("b")["analysed"])
            a.image, b.image = None, scene((50, 50))
            stalled = until(lambda: [e for e in watch.events(camera="a") if not e["end"]])[0]
            assert (stalled["rule"], watch.camera("a")["state"]) == ("offline", "offline")
            health = watch.web.get("/health")
            assert (health.status_code, health.json()["problems"][0]) == (
                503,
                "camera a is offline",
            )

            a.image = backdrop(size=(640, 384))
            until(lambda: watch.web.get(f"/api/events/{stalled['id']}").json()["end"])
            assert (watch.camera("a")["width"], watch.camera("a")["state"]) == (640, "online")
            assert [event["end"] for event in watch.events(camera="b", rule="red")] == [None]
            assert watch.camera("b")["connections"] == 1
            assert {event["rule"] for event in watch.events(camera="a")} == {"offline"}
            assert watch.stop(signal.SIGINT) == 0
    assert "s3c" not in "".join(watch.log)
    assert "Traceback" not in "".join(watch.log)


def test_an_alert_outlives_a_dead_broker_and_a_killed_watch_under_one_id(
    tmp_path, finder, rtsp, broker
):
    file = site(tmp_path, finder, cameras={"yard": rtsp.url("yard")}, notify={"mqtt": broker.url})
    with Camera(rtsp, "yard", scene((100, 60))), Subscriber(broker) as home:
        broker.kill()
        with Watching(file) as watch:
            (event,) = until(watch.events)
            assert watch.web.get("/health").json()["problems"] == ["mqtt: Connection refused"]
            seen = watch.camera("yard")["analysed"]
            until(lambda: watch.camera("yard")["analysed"] > seen + 8)
            watch.stop(signal.SIGKILL)
            watch.start()
            until(lambda: watch.camera("yard")["analysed"] > 10)
            broker.start()
            until(lambda: home.topics.get("whenwhere/site/yard/red") == "ON")
            until(lambda: home.topics.get("whenwhere/site/status") == "online")
            assert [alert["id"] for alert in home.alerts] == [event["id"]]
            assert [(e["id"], e["end"], e["clip"]) for e in watch.events()] == [
                (event["id"], None, "ready")
            ]
        until(lambda: home.topics["whenwhere/site/status"] == "offline")
    assert any(redness(tmp_path / "events" / "media" / f"{event['id']}.mp4"))


def test_with_a_full_disk_alerts_go_out_and_are_stored_later(tmp_path, finder, rtsp, hook, command):
    file = site(tmp_path, finder, cameras={"hall": rtsp.url("hall")}, notify={"webhook": hook.url})
    with Camera(rtsp, "hall", scene()) as hall, Watching(file) as watch:
        until(lambda: watch.camera("hall")["analysed"])
        room = resource.prlimit(watch.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(watch.process.pid, resource.RLIMIT_FSIZE, (0, room[1]))
        hall.image = scene((100, 60))
        (alert,) = until(lambda: hook.alerts)
        health = watch.web.get("/health")
        assert health.status_code == 503
        assert "the store cannot be written" in health.text
        assert not watch.events()

        resource.prlimit(watch.process.pid, resource.RLIMIT_FSIZE, room)
        until(lambda: watch.web.get("/health").is_success)
        assert [event["id"] for event in watch.events()] == [alert["id"]]
        second = command("watch", file, status=2, env=os.environ | {"CAMERA_PASSWORD": PASSWORD})
        assert "another `watch` is using it" in second.stderr
    with closing(sqlite3.connect(tmp_path / "events" / "events.sqlite")) as store:
        assert store.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert store.execute("SELECT * FROM outbox").fetchall() == []
    assert len(hook.alerts) == 1


def test_check_tries_each_part_and_marks_its_alert(tmp_path, finder, rtsp, broker, hook, command):
    cameras = {
        "gate": rtsp.url("gate", quote(PASSWORD, safe="")),
        "shed": rtsp.url("gate", "wr0ng"),
    }
    notify = {"mqtt": broker.url, "webhook": [hook.url, f"http://127.0.0.1:{free_port()}/s3cret"]}
    with Camera(rtsp, "gate", scene()), Subscriber(broker) as home:
        done = command(
            "watch", site(tmp_path, finder, cameras=cameras, notify=notify), "--check", status=3
        )
        (alert,) = until(lambda: home.alerts)
    assert done.stdout.splitlines()[:3] == [
        "camera gate: 320x192; rules: red",
        "mqtt: took a test alert",
        "webhook 1: took a test alert",
    ]
    shed, webhook = done.stderr.splitlines()
    assert shed.startswith("camera shed: Server returned 401")
    assert webhook.startswith("webhook 2: cannot be reached")
    assert not any(secret in done.stderr for secret in ("s3c", "wr0ng"))
    assert alert["test"] is hook.alerts[0]["test"] is True
    assert list(home.topics) == ["whenwhere/site/events"]
    assert not (tmp_path / "events").exists()
