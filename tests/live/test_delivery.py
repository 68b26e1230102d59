"""Delivered means accepted. Pauses are checked from below, which a slow machine cannot upset."""

import json
import socket
import threading
import time
from contextlib import ExitStack
from email.utils import formatdate
from itertools import pairwise

import pytest
from live.conftest import need
from live.test_event_log import DAY, add, delivering, log_of, open_log

from rigs.live import Mosquitto, Subscriber, until, write_site
from whenwhere.live.notify import delivery
from whenwhere.live.notify.notifier import BusyError, Message
from whenwhere.live.notify.webhook import Webhook
from whenwhere.live.site import Site
from whenwhere.live.site_file import read_site

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def _short_pauses(monkeypatch):
    monkeypatch.setattr(delivery, "RETRY_SECONDS", 0.1)
    monkeypatch.setattr(delivery, "REFUSED_SECONDS", 0.3)


def site_log(folder, broker, camera="door", rules=(), **settings):
    (folder / "events").mkdir(parents=True, exist_ok=True)
    settings |= {"cameras": {camera: "0"}, "rules": list(rules), "notify": {"mqtt": broker.url}}
    site = Site.model_validate(settings, context={"live": True, "folder": folder})
    return log_of(site)


def sensors(home):
    topics = dict(home.topics)
    return [
        json.loads(text) for topic, text in topics.items() if "/binary_sensor/" in topic and text
    ]


def guarded(folder, access):
    need("mosquitto")
    (folder / "acl").write_text(f"topic read #\n{access}\n")
    return Mosquitto(folder, f"acl_file {folder}/acl")


def test_an_alert_that_the_access_list_denies_waits_until_it_is_allowed(tmp_path, caplog):
    with guarded(tmp_path, "") as broker:
        event_log = open_log(tmp_path, {"mqtt": broker.url})
        id, (queue,) = add(event_log), event_log.queues
        with delivering(event_log):
            [problem] = until(event_log.problems)
    assert problem == "mqtt: the broker refused whenwhere/site/events (Not authorized)"
    assert (queue.delivered, queue.waiting) == (0, [id])

    with guarded(tmp_path, "topic write whenwhere/site/events") as broker:
        event_log = open_log(tmp_path, {"mqtt": broker.url})
        with Subscriber(broker) as home, delivering(event_log):
            assert until(lambda: home.alerts)[0]["id"] == id
    assert (event_log.queues[0].waiting, event_log.problems()) == ([], [])
    assert "Home Assistant's sensors need it" in caplog.text


def test_a_broker_without_version_5_is_named_and_can_be_used(tmp_path, broker, finder):
    def refuse():
        with old.accept()[0] as client:
            client.recv(1024)
            client.sendall(bytes([0x20, 2, 0, 1]))  # CONNACK: unacceptable protocol version
            client.recv(1024)

    with socket.create_server(("127.0.0.1", 0)) as old:
        threading.Thread(target=refuse, daemon=True).start()
        event_log = open_log(tmp_path, {"mqtt": f"mqtt://127.0.0.1:{old.getsockname()[1]}"})
        with delivering(event_log):
            assert "mqtt_version: 3.1.1" in until(event_log.problems)[0]
    notify = {"mqtt": broker.url, "mqtt_version": "3.1.1"}
    file = write_site(tmp_path, cameras={"a": 0}, models={"objects": finder}, notify=notify)
    site, _ = read_site(file.rename(file.with_stem("barn")))
    event_log = log_of(site)
    add(event_log)
    with Subscriber(broker) as home, delivering(event_log):
        until(lambda: "whenwhere/barn/events" in home.topics)


@pytest.mark.parametrize("at_once", [False, True])
def test_two_sites_of_one_name_keep_their_own_sensors(tmp_path, broker, at_once):
    def run(home, cameras):
        home.topics.clear()
        with ExitStack() as stack:
            for count, camera in enumerate(cameras, 1):
                stack.enter_context(delivering(site_log(tmp_path / camera, broker, camera)))
                until(lambda n=count: at_once or list(home.topics.values()).count("online") == n)
            until(lambda: list(home.topics.values()).count("online") == 2)
            found = {each["state_topic"]: each["unique_id"] for each in sensors(home)}
        until(lambda: list(home.topics.values()).count("offline") == 2)
        return found

    with Subscriber(broker) as home:
        first = run(home, ["door", "yard"])
        assert run(home, ["yard", "door"]) == first
    assert len(set(first.values())) == 6
    assert at_once or "whenwhere/site/door/offline" in first
    assert [text for _, text in home.history].count("offline") == 4
    assert all(text for _, text in home.history)


def test_a_given_name_is_kept_though_the_storage_folder_is_new(tmp_path, broker):
    with Subscriber(broker) as home:
        for folder in "ab":
            home.topics.clear()
            with delivering(site_log(tmp_path / folder, broker, name="barn")):
                until(lambda: home.topics.get("whenwhere/barn/status") == "online")


def test_a_given_name_is_not_taken_from_a_site_that_is_running(tmp_path, broker):
    with Subscriber(broker) as home, ExitStack() as stack:
        for count, camera in enumerate(["door", "yard"], 1):
            stack.enter_context(
                delivering(site_log(tmp_path / camera, broker, camera, name="barn"))
            )
            until(lambda n=count: list(home.topics.values()).count("online") == n)
        assert len(sensors(home)) == 6
        assert home.topics["whenwhere/barn/door/offline"] == "OFF"


def test_only_weapons_and_falls_are_safety_sensors(tmp_path, broker):
    rules = [
        {"name": "visitor", "object": "person"},
        {"name": "view", "object": "waterfall"},
        {"name": "armed", "object": "hand", "near": "Handgun"},
        {"name": "down", "activity": "falling_down"},
    ]
    event_log = site_log(tmp_path, broker, rules=rules, models={"activities": "falls"})
    with Subscriber(broker) as home, delivering(event_log):
        until(lambda: len(sensors(home)) == 7)
    classes = [each["device_class"] for each in sensors(home)]
    assert classes == ["occupancy"] * 2 + ["safety"] * 2 + ["problem"] * 3


@pytest.mark.parametrize(("status", "first"), [(404, 0.1), (429, 0.1), (400, 0.3)])
def test_retries_back_off(tmp_path, hook, status, first):
    event_log, times = open_log(tmp_path, {"webhook": hook.url}), []
    hook.status = lambda alert: times.append(time.monotonic()) or status
    add(event_log)
    with delivering(event_log):
        until(lambda: len(times) > 3)
    assert all(b - a >= first * 2**i for i, (a, b) in enumerate(pairwise(times[:4])))


def test_a_new_alert_waits_as_long_as_the_receiver_asked(tmp_path, hook):
    event_log, times = open_log(tmp_path, {"webhook": hook.url}), []
    hook.headers = {"Retry-After": "1"}
    hook.status = lambda alert: times.append(time.monotonic()) or (200 if times[1:] else 429)
    add(event_log)
    with delivering(event_log):
        until(lambda: hook.refused)
        add(event_log)
        until(lambda: len(hook.alerts) == 2)
    assert times[1] - times[0] >= 1


@pytest.mark.parametrize(
    ("header", "seconds"), [("60", 60), (formatdate(2**33), DAY), ("soon", 0), ("nan", 0)]
)
def test_retry_after_is_seconds_or_a_date(hook, header, seconds):
    hook.status, hook.headers = lambda alert: 429, {"Retry-After": header}
    with pytest.raises(BusyError) as raised:
        Webhook("hook", hook.url, {}).send(Message([], {"id": "a"}))
    assert raised.value.seconds == seconds


def test_a_slow_receiver_gets_an_alert_once(tmp_path, hook):
    event_log = open_log(tmp_path, {"webhook": hook.url})
    hook.status = lambda alert: time.sleep(6) or 200
    add(event_log)
    with delivering(event_log):
        until(lambda: event_log.queues[0].delivered)
    assert len(hook.alerts) == 1


@pytest.mark.parametrize("status", [400, 403, 500])
def test_an_alert_that_fails_holds_up_no_older_one_and_is_given_up_in_the_end(
    tmp_path, hook, status, caplog
):
    event_log = open_log(tmp_path, {"webhook": hook.url})
    good, stale, bad = add(event_log, 5), add(event_log, 8 * DAY), add(event_log)
    hook.status = lambda alert: {bad: status, stale: 422}.get(alert["id"], 200)
    with delivering(event_log):
        until(lambda: event_log.queues[0].waiting == [bad])
    assert [alert["id"] for alert in hook.alerts] == [good]
    assert event_log.problems() == [f"webhook 1: answered with status {status}"]
    assert f"{stale} is given up" in caplog.text
