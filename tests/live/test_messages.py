"""Messages for people: to a real ntfy and mail server, and to stand-ins for hosted services."""

import json
import re
import time
from datetime import datetime
from uuid import uuid4

import cv2
import httpx
import numpy as np
import pytest
from apprise.plugins.discord import NotifyDiscord
from apprise.plugins.pushover import NotifyPushover
from apprise.plugins.slack import NotifySlack
from apprise.plugins.telegram import NotifyTelegram
from live.conftest import need
from live.test_delivery import _short_pauses  # noqa: F401
from live.test_event_log import delivering, log_of

from rigs.live import Camera, MailServer, Ntfy, Watching, until, write_site
from rigs.squares import encode, scene
from rigs.web import Files, serving
from whenwhere.live.descriptions import sentence
from whenwhere.live.notify.bursts import Bursts
from whenwhere.live.notify.receivers import notifiers
from whenwhere.live.site import Site
from whenwhere.live.site_file import read_site
from whenwhere.records import Detections, Event
from whenwhere.video.frame import VideoFrame

TOKEN = "a-made-up-token-for-tests"
slow = pytest.mark.slow


def open_log(folder, notify, rules=()):
    (folder / "events").mkdir(exist_ok=True)
    settings = {"cameras": {"door": "0"}, "notify": notify, "rules": list(rules)}
    return log_of(Site.model_validate(settings, context={"live": True, "folder": folder}))


def event(moment, rule="visitor", camera="door", label="person", **more):
    return Event(
        uuid4().hex, rule, camera, moment, moment, None, label, 0.9, (9, 30, 60, 90), **more
    )


def raise_alerts(event_log, *rules):
    events = [event(time.time(), rule) for rule in rules]
    event_log.begin(events, VideoFrame.of(scene()), Detections.empty())


def has_box(picture):
    """Around the square at 100, 60. The scene has nothing in which green and blue differ."""
    pixels = cv2.imdecode(np.frombuffer(picture, np.uint8), cv2.IMREAD_COLOR).astype(int)
    rows, columns = np.nonzero(abs(pixels[..., 1] - pixels[..., 0]) > 30)
    return len(rows) > 100 and np.allclose([columns.min(), rows.max()], [100, 92], atol=5)


@slow
def test_a_phone_and_a_mailbox_get_a_sentence_a_picture_and_a_link_to_that_event_alone(
    tmp_path, finder, rtsp, ntfy, hook, monkeypatch
):
    monkeypatch.setenv("HOOK_KEY", "k3y/+")
    webhook = {"url": hook.url, "headers": {"Authorization": "Bearer ${HOOK_KEY}"}}
    with MailServer() as post, Camera(rtsp, "porch", scene((100, 60))) as porch:
        site = write_site(
            tmp_path,
            cameras={"door": rtsp.url("porch")},
            models={"objects": finder},
            rules=[{"name": "red", "object": "square"}],
            notify={"apprise": [ntfy.url, post.url], "webhook": webhook},
            web={"port": 0, "token": TOKEN},
        )
        with Watching(site, TOKEN) as watch:
            (message,), (mail,) = until(ntfy.messages), until(lambda: post.mails)
            (alert,) = until(lambda: hook.alerts)
            clock = f"{datetime.fromisoformat(alert['alerted']).astimezone():%H:%M}"
            assert message["title"] == mail["subject"] == f"Square at door, {clock}"
            assert alert["summary"] == "Square at door"
            assert "icon" not in message
            assert has_box(httpx.get(message["attachment"]["url"]).content)
            assert has_box(next(mail.iter_attachments()).get_content())
            assert not has_box(watch.web.get(alert["snapshot"] + "&boxes=false").content)
            assert message["message"] == f"Rule: red\n{alert['link']}"
            assert alert["link"] in mail.get_body(["plain", "html"]).get_content()
            assert hook.asked_with["Authorization"] == "Bearer k3y/+"

            porch.image = scene()
            until(lambda: watch.events()[0]["clip"] == "ready")
            porch.image = scene((250, 130))
            other = until(lambda: hook.alerts[1:])[0]["id"]
            link = httpx.URL(alert["link"])
            sources = re.findall(r'src="(.*?)"', httpx.get(link).text)
            kinds = [httpx.get(link.join(each)).headers["content-type"] for each in sources]
            assert kinds == ["image/jpeg", "video/mp4"]
            embedded = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "image"}
            assert httpx.get(alert["snapshot"], headers=embedded).is_success
            refused = [
                httpx.get(alert["snapshot"].replace(alert["id"], other)),
                httpx.get(alert["snapshot"].replace("key=1", "key=2")),
                httpx.get(link.copy_with(path="/api/events")),
                httpx.patch(link.copy_with(path=f"/api{link.path}"), json={"keep": True}),
            ]
            assert [each.status_code for each in refused] == [401] * 4
            assert "This link is incomplete" in httpx.get(alert["link"][:-1]).text
    assert not any(secret in "".join(watch.log) for secret in ("k3y", TOKEN, "key="))


@slow
def test_a_burst_is_one_message_outlasts_an_outage_and_goes_to_whom_its_rule_names(tmp_path, ntfy):
    receivers = [{"name": name, "url": f"{ntfy.url}-{name}"} for name in ("anna", "ben")]
    rules = [{"name": "visitor", "object": "a", "notify": "anna"}, {"name": "all", "object": "b"}]
    rules.append({"name": "quiet", "object": "c", "notify": []})
    ntfy.kill()
    with delivering(first := open_log(tmp_path, {"apprise": receivers}, rules)):
        raise_alerts(first, *["visitor"] * 5, "all", "quiet")
        assert until(first.problems)[0].endswith(": cannot be reached, or did not take the message")
    ntfy.start()
    with delivering(second := open_log(tmp_path, {"apprise": receivers}, rules)):
        until(lambda: [queue.delivered for queue in second.queues] == [6, 1])

    def heard(name):
        messages = ntfy.messages(f"door-{name}")
        return sorted((m["message"].split()[1], "(5 alerts)" in m["title"]) for m in messages)

    assert (heard("anna"), heard("ben")) == ([("all", False), ("visitor", True)], [("all", False)])


@slow
def test_a_service_that_refuses_pictures_gets_the_words(tmp_path, caplog):
    need("ntfy")
    with Ntfy(tmp_path, pictures=False) as ntfy:
        with delivering(event_log := open_log(tmp_path, {"apprise": ntfy.url})):
            raise_alerts(event_log, "visitor")
        (message,) = ntfy.messages()
    assert message["title"].startswith("Person at door, ")
    assert "refuses the picture" in caplog.text


@slow
@pytest.mark.parametrize("works", [True, False])
def test_the_test_message_has_the_cameras_picture_if_there_is_one(tmp_path, ntfy, command, works):
    film = encode(tmp_path / "a.mp4", [scene()] * 3)
    if not works:
        film.write_text("no video")
    site = write_site(tmp_path, cameras={"door": film}, notify={"apprise": ntfy.url})
    command("watch", site, "--check", status=0 if works else 3)
    (message,) = ntfy.messages()
    assert message["title"].startswith("Test at door, ")
    assert ("attachment" in message) == works


def test_slack_and_discord_get_messages_even_when_given_as_webhooks(tmp_path):
    urls = [
        "https://hooks.slack.com/services/T1JJ3T3L2/A1BRTD4JD/TIiajkdnlazkc",
        f"https://discord.com/api/webhooks/{'1' * 18}/{'a' * 64}",
        "https://hooks.slack.com/triggers/T1JJ3T3L2/1/takes-any-json",
    ]
    site, _ = read_site(write_site(tmp_path, cameras={"door": "0"}, notify={"webhook": urls}))
    assert [each.for_people for each in notifiers(site)] == [True, True, False]


# An address, where Apprise keeps the service's own, and the documented reply to a success.
HOSTED = {
    "telegram": ("tgram://${KEY}/5", NotifyTelegram, "notify_url", b'{"ok": true, "result": {}}'),
    "discord": (f"discord://{'1' * 18}/{'a' * 64}", NotifyDiscord, "notify_url", b'{"id": "1"}'),
    "slack": ("slack://T1JJ3T3L2/A1BRTD4JD/TIiajkdnlazkc", NotifySlack, "webhook_url", b"ok"),
    "pushover": (f"pover://{'u' * 30}@{'a' * 30}", NotifyPushover, "notify_url", b'{"status": 1}'),
}


@slow
@pytest.mark.parametrize("name", HOSTED)
def test_a_hosted_service_that_is_busy_at_first_gets_the_message(tmp_path, monkeypatch, name):
    (url, plugin, attribute, success), bodies, is_busy = HOSTED[name], [], True

    class Service(Files):
        def do_POST(self):  # noqa: N802
            body = self.rfile.read(int(self.headers["Content-Length"]))
            busy = json.dumps({"ok": False, "error_code": 429, "description": "slow down"}).encode()
            status, reply = (429, busy) if is_busy else (200, success)
            bodies.extend([body] * (status == 200))
            self.send_response(status)
            self.send_header("Retry-After", "0")
            self.end_headers()
            self.wfile.write(reply)

    monkeypatch.setenv("KEY", "123456789:abc-DEF_g")
    with serving(tmp_path, handler=Service) as stand_in:
        monkeypatch.setattr(plugin, attribute, f"{stand_in}/")
        with delivering(event_log := open_log(tmp_path, {"apprise": url})):
            raise_alerts(event_log, "visitor")
            assert until(event_log.problems) == ["apprise 1: answered with status 429"]
            is_busy = False
            until(lambda: event_log.queues[0].delivered)
    sent = b"".join(bodies)
    assert sent.count(b"Person at door, ") == 1
    assert b"http://127.0.0.1/events/" in sent
    # Slack's webhooks take no files.
    assert (b"\xff\xd8\xff" in sent) == (name != "slack")


def test_a_steady_stream_gives_ever_fewer_messages_and_holds_up_no_other_rule_or_later_visit():
    arrivals = {second * 10: event(second) for second in [*range(100, 140), 400, 410]}
    arrivals[1205] = event(120.5, "armed")
    bursts, waiting, sent = Bursts(), [], []
    for tenth in range(1000, 4200):
        waiting[:0] = [arrivals[tenth]] if tenth in arrivals else []
        for group in bursts.due(waiting, tenth / 10):
            bursts.sent(group, tenth / 10)
            waiting = [each for each in waiting if each not in group]
            sent.append((int(tenth / 10), len(group)))
    assert sent == [
        (100, 1),
        (105, 5),
        (115, 10),
        (120, 1),
        (135, 20),
        (175, 4),
        (400, 1),
        (410, 1),
    ]


def test_sentences():
    noon = datetime.now().replace(hour=14, minute=2).timestamp()
    assert sentence([event(noon)]) == "Person at door, 14:02"
    assert sentence([event(noon, "offline", label="camera")]) == "Camera door is offline, 14:02"
    assert sentence([event(noon, count=5)]) == "5 people at door, 14:02"
    assert sentence([event(noon, count=1)]) == "Person at door, 14:02"
    assert sentence([event(noon, label="kuh", count=2)]).startswith("2 \N{MULTIPLICATION SIGN} kuh")
    burst = [event(noon + 60, label="dog"), event(noon), event(noon)]
    assert sentence(burst) == "Dog and person at door, 14:02 to 14:03 (3 alerts)"
    assert sentence([event(datetime(2020, 3, 1, 9).timestamp())]) == "Person at door, Mar 01 09:00"
