"""The store, its retention and the notifiers' queues."""

import io
import os
import sqlite3
import subprocess
import threading
import time
from contextlib import closing, contextmanager
from uuid import uuid4
from zipfile import ZipFile

import numpy as np
import pytest
from live.conftest import need

from rigs.live import Mosquitto, Subscriber, free_port, until
from rigs.squares import scene
from whenwhere.errors import InputError
from whenwhere.live.event_log import DATABASE, EventLog
from whenwhere.live.negatives import save_negatives
from whenwhere.live.site import Site
from whenwhere.records import Detections, Event
from whenwhere.video.sources import read_arrays

DAY = 86_400


def open_log(folder, notify=None, **storage):
    rules = [{"name": name, "object": "square"} for name in ("old", "new")]
    settings = {"cameras": {"a/#": "0"}, "rules": rules, "notify": notify, "storage": storage}
    (folder / "events").mkdir(exist_ok=True)
    site = Site.model_validate(settings, context={"live": True, "folder": folder})
    return log_of(site)


def log_of(site):
    event_log = EventLog(site)
    event_log.recover(lambda stored: False)
    event_log.configure(site, "http://127.0.0.1")
    return event_log


def add(event_log, age=0, rule="new", size=0, ended=True):
    moment = time.time() - age
    event = Event(uuid4().hex, rule, "a/#", moment, moment, None, "square", 0.9)
    event_log.begin([event], None, Detections.empty())
    if ended:
        event_log.end(event.id, moment + 1, 0.9)
    event_log.media.finish(event_log.media.recording(event.id))
    event_log.media.finish(None)
    (worker := threading.Thread(target=event_log.media.run)).start()
    worker.join()
    event_log.media.clip(event.id).write_bytes(bytes(size))
    os.utime(event_log.media.clip(event.id), (moment, moment))
    return event.id


@contextmanager
def delivering(event_log):
    stop = threading.Event()
    threads = [threading.Thread(target=each.run, args=[stop]) for each in event_log.queues]
    for thread in threads:
        thread.start()
    try:
        yield
    finally:
        stop.set()
        for thread in threads:
            thread.join()


@pytest.mark.slow
def test_alerts_outlive_a_restart_and_go_newest_first_with_the_old_marked_late(tmp_path, hook):
    first = open_log(tmp_path, {"webhook": hook.url})
    ids = [add(first, age) for age in (120, 30, 0)]
    hook.status = lambda alert: 503
    with delivering(first):
        until(lambda: first.problems() == ["webhook 1: answered with status 503"])
    hook.status = lambda alert: 200
    with delivering(open_log(tmp_path, {"webhook": hook.url})):
        until(lambda: len(hook.alerts) == 3)
    assert [(alert["id"], alert["late"]) for alert in hook.alerts] == [
        (ids[2], False),
        (ids[1], False),
        (ids[0], True),
    ]
    assert hook.refused[0]["id"] == ids[2]
    assert open_log(tmp_path, {"webhook": hook.url}).queues[0].waiting == []


@pytest.mark.slow
def test_alerts_and_the_status_return_with_a_broker_that_restarts_between_events(tmp_path, broker):
    event_log = open_log(tmp_path, {"mqtt": broker.url})
    with Subscriber(broker) as home, delivering(event_log):
        first = add(event_log)
        until(lambda: home.alerts and home.topics.get("whenwhere/site/status") == "online")
        broker.kill()
        until(event_log.problems)
        second = add(event_log)
        assert second in event_log.queues[0].waiting
        home.topics.clear()
        broker.start()
        until(lambda: {alert["id"] for alert in home.alerts} == {first, second})
        until(
            lambda: (
                not event_log.problems() and home.topics.get("whenwhere/site/status") == "online"
            )
        )


@pytest.mark.parametrize(
    ("address", "ca", "refusal"),
    [
        ("127.0.0.1", "broker.pem", None),
        ("127.0.0.1", None, "self-signed"),
        ("127.0.0.2", "broker.pem", "mismatch"),
    ],
)
@pytest.mark.slow
def test_mqtts_delivers_only_to_a_broker_that_proves_its_name(tmp_path, address, ca, refusal):
    need("mosquitto")
    sign = "openssl req -x509 -newkey ed25519 -nodes -keyout broker.key -out broker.pem -subj /CN=b"
    subprocess.run(
        [*sign.split(), "-addext", f"subjectAltName=IP:{address}"], cwd=tmp_path, check=True
    )
    port = free_port()
    secure = (
        f"listener {port} 127.0.0.1\ncertfile {tmp_path}/broker.pem\nkeyfile {tmp_path}/broker.key"
    )
    event_log = open_log(tmp_path, {"mqtt": f"mqtts://127.0.0.1:{port}", "mqtt_ca": ca})
    id = add(event_log, ended=False)
    with Mosquitto(tmp_path, secure) as broker, Subscriber(broker) as home, delivering(event_log):
        if refusal:
            [problem] = until(event_log.problems)
            assert refusal in problem
            assert "`mqtt_ca`" in problem
        else:
            until(lambda: home.topics.get("whenwhere/site/a%2F%23/new") == "ON")
    assert [alert["id"] for alert in home.alerts] == ([] if refusal else [id])


def test_a_queue_follows_its_url_and_passes_only_to_a_new_one(tmp_path, hook, caplog):
    a, b, corrected = (f"{hook.url}/{name}" for name in "abc")
    first = open_log(tmp_path, {"webhook": [a, b]})
    first.store.delivered(first.queues[0].key, id := add(first))

    def queues(*urls):
        return [queue.waiting for queue in open_log(tmp_path, {"webhook": urls}).queues]

    assert (queues(b), queues(b, a), queues(a)) == ([[id]], [[id], []], [[]])
    assert "1 alerts wait for a notifier that the site no longer has" in caplog.text
    assert queues(a, corrected) == [[], [id]]


def test_the_sensor_of_a_rule_that_is_gone_is_removed(tmp_path, broker):
    with Subscriber(broker) as home:
        home.client.publish(stuck := "whenwhere/site/a%2F%23/renamed", "ON", retain=True)
        until(lambda: stuck in home.topics)
        with delivering(open_log(tmp_path, {"mqtt": broker.url})):
            until(lambda: list(home.topics.values()).count("") == 8)
    removed = sorted(topic for topic, text in home.topics.items() if not text)
    assert (removed[0].startswith("homeassistant/binary_sensor/"), removed[4]) == (True, stuck)


@pytest.mark.slow
def test_a_late_alert_switches_no_sensor_on_and_a_dead_webhook_holds_up_nothing(
    tmp_path, broker, hook
):
    hook.status = lambda alert: 500
    event_log = open_log(tmp_path, {"mqtt": broker.url, "webhook": hook.url})
    add(event_log, 61, "old", ended=False)
    add(event_log, 0, "new", ended=False)
    with Subscriber(broker) as home, delivering(event_log):
        until(lambda: len(home.alerts) == 2 and event_log.queues[0].delivered == 2)
        home.topics.clear()
        home.client.publish("homeassistant/status", "online")
        until(lambda: "whenwhere/site/status" in home.topics)
    assert sum(topic.endswith("/config") for topic in home.topics) == 12
    assert {topic for topic, text in home.history if text == "ON"} == {"whenwhere/site/a%2F%23/new"}
    assert len(event_log.queues[1].waiting) == 2


@pytest.mark.slow
def test_an_alert_that_is_always_rejected_blocks_no_other(tmp_path, hook):
    event_log = open_log(tmp_path, {"webhook": hook.url})
    good, bad = add(event_log, 5), add(event_log, 0)
    hook.status = lambda alert: 400 if alert["id"] == bad else 200
    with delivering(event_log):
        until(lambda: hook.alerts)
    assert ([alert["id"] for alert in hook.alerts], event_log.queues[0].waiting) == ([good], [bad])


def test_the_oldest_clips_give_way_but_not_kept_ones_nor_other_files(tmp_path, caplog):
    caplog.set_level("INFO")
    event_log = open_log(tmp_path, max_gb=0.005)
    (own := tmp_path / "events" / "media" / "holiday.mp4").write_bytes(bytes(9_000_000))
    os.utime(own, (0, 0))
    ids = [add(event_log, 100 - i, size=1_000_000) for i in range(9)]
    event_log.store.mark(ids[0], None, True)
    event_log.maintain()
    assert [id for id in ids if event_log.media.clip(id).exists()] == [ids[0], *ids[5:]]
    assert (own.exists(), len(event_log.store.find("1")), event_log.problems()) == (True, 9, [])
    assert "Removed the oldest 4 clips and snapshots, 4.0 MB" in caplog.text


def test_old_events_go_unless_kept_undelivered_or_ongoing(tmp_path, hook):
    earlier = open_log(tmp_path)
    old, kept, recent = (add(earlier, days * DAY) for days in (15, 15, 13))
    earlier.store.mark(kept, None, True)
    event_log = open_log(tmp_path, {"webhook": hook.url})
    undelivered = add(event_log, 15 * DAY)
    event_log.queues, queues = [], event_log.queues
    ongoing = add(event_log, 15 * DAY, ended=False)
    event_log.queues = queues
    event_log.maintain()
    left = {kept, recent, undelivered, ongoing}
    assert {stored.event.id for stored in event_log.store.find("1")} == left
    assert {path.stem for path in event_log.media.clip(old).parent.iterdir()} == left


def test_no_false_target_is_exported_as_true_though_it_moved_or_is_in_anothers_snapshot(tmp_path):
    event_log, (picture,) = open_log(tmp_path), read_arrays([scene()])

    def alert(track, moment):
        boxes = np.array([[x + 40 * moment, 0, x + 40 * moment + 32, 48.0] for x in (0, 100, 200)])
        seen = Detections(boxes, np.ones(3), np.array(["square"] * 3), np.arange(3))
        box = tuple(boxes[track].tolist())
        event = Event(uuid4().hex, "new", "a/#", 0, moment, None, "square", 1, box, track)
        event_log.begin([event], picture, seen)
        event_log.store.update(event.id, 5, 1, [0.9, 0.9, 1, 1])
        event_log.store.mark(event.id, True, None)
        return f"objects/labels/{event.id}.txt"

    names = alert(0, 0), alert(1, 1)
    save_negatives(event_log.store, event_log.media, out := io.BytesIO())
    assert [ZipFile(out).read(name).decode() for name in names] == [
        f"0 {middle / 320:.5f} 0.12500 0.10000 0.25000\n" for middle in (216, 256)
    ]
    save_negatives(event_log.store, event_log.media, out := io.BytesIO(), activities=["new"])
    assert not [name for name in ZipFile(out).namelist() if name.startswith("objects/")]


def test_a_false_alert_is_not_pruned_and_one_without_a_picture_is_named_in_the_export(tmp_path):
    event_log = open_log(tmp_path)
    old, bare = add(event_log, 15 * DAY), add(event_log)
    event_log.media.clip(bare).unlink()
    for id in old, bare:
        event_log.store.mark(id, True, None)
    event_log.maintain()
    save_negatives(event_log.store, event_log.media, out := io.BytesIO())
    assert f"activities/videos/{old}.mp4" in ZipFile(out).namelist()
    assert ZipFile(out).read("omitted.txt").decode().splitlines()[1:] == [bare]


def test_an_event_that_a_crash_left_open_ends_where_it_was_last_seen(tmp_path):
    crashed = open_log(tmp_path)
    crashed.store.update(add(crashed, 500, ended=False), seen := time.time() - 400, 0.95)
    crashed.maintain()
    (stored,) = open_log(tmp_path).store.find("1")
    assert (stored.event.end, stored.event.score) == (seen, 0.95)


@pytest.mark.parametrize(
    ("change", "message"),
    [("PRAGMA user_version = 9", "format version 9 .* upgrade"), ("CREATE TABLE t (x)", "another")],
)
def test_a_newer_store_or_someone_elses_is_refused(tmp_path, change, message):
    (tmp_path / "events").mkdir()
    with closing(sqlite3.connect(tmp_path / "events" / DATABASE)) as other:
        other.execute(change)
    with pytest.raises(InputError, match=message):
        open_log(tmp_path)
