"""Alerts over MQTT, with the mode, and each rule's state, picture and counts."""

import base64
import json
import logging
import ssl
import threading
import time
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from select import select
from urllib.parse import quote, unquote, urlsplit

from paho.mqtt.client import Client, MQTTMessage, error_string
from paho.mqtt.enums import CallbackAPIVersion, MQTTProtocolVersion
from paho.mqtt.reasoncodes import ReasonCode

from whenwhere.errors import InputError
from whenwhere.live.delivery import Message, Notifier, RejectedError
from whenwhere.live.home_assistant import PARTS, PREFIX, config_topic, discovery, identity
from whenwhere.live.mqtt_name import MqttName
from whenwhere.live.site import FaultLimits, Site
from whenwhere.live.state import Sensor, SiteState
from whenwhere.records import Event

log = logging.getLogger(__name__)

TIMEOUT_SECONDS = 5.0
KEEP_ALIVE_SECONDS = 15
# Only version 5 says when a message is refused. Earlier ones acknowledge it, and drop it.
_PROTOCOLS = {"5": MQTTProtocolVersion.MQTTv5, "3.1.1": MQTTProtocolVersion.MQTTv311}


class Mqtt(Notifier):
    """Each connection has a client of its own. One that was kept would send its queue again, with
    alerts that have since become late.

    Without a `state` it is a guest, which sends alerts and leaves the rest to the site's `watch`.
    """

    name = key = "mqtt"
    picture_width = 640

    def __init__(self, site: Site, state: SiteState | None = None) -> None:
        self._site, self._url = site, urlsplit(site.notify.mqtt or "")
        self._state, self._guest = state, state is None
        self._pictured: dict[Sensor, float] = {}
        self._name = MqttName(site)
        self._sensors = [(each, rule) for each in site.cameras for rule in site.event_names(each)]
        self._rules = [each for each in self._sensors if each[1] not in FaultLimits.model_fields]
        self._retained: dict[str, str] = {}
        self._announce = threading.Event()
        self._outdated = set[tuple[str, str]]()
        self._answers: dict[int, ReasonCode] = {}
        self._warned = False

    @contextmanager
    def connected(self) -> Iterator[None]:
        if self._guest:
            with self._connection():
                yield
            return
        while True:
            self._name.save()
            with self._connection():
                if self._claim():
                    topics = f"{PREFIX}/status", f"{self._topic()}/+/+"
                    self._client.subscribe([(topic, 1) for topic in topics])
                    self._announce.set()
                    try:
                        yield
                    finally:  # A clean goodbye sends no will.
                        self._client.publish(self._topic("status"), "offline", retain=True)
                    return
            self._name.give_way()
            log.warning(
                "mqtt: another site has this one's name, so its topics are under %s; "
                "give each its own `name` in the site file",
                self._topic(),
            )

    @contextmanager
    def _connection(self) -> Iterator[None]:
        url, secure = self._url, self._url.scheme == "mqtts"
        client = self._client = Client(
            CallbackAPIVersion.VERSION2,
            "" if self._guest else identity(self._name.id),
            protocol=_PROTOCOLS[self._site.notify.mqtt_version],
            reconnect_on_failure=False,
        )
        if url.username:
            client.username_pw_set(unquote(url.username), url.password and unquote(url.password))
        if secure:
            client.tls_set_context(ssl.create_default_context(cafile=self._site.notify.mqtt_ca))
        if not self._guest:
            client.will_set(self._topic("status"), "offline", qos=1, retain=True)
        client.on_connect = lambda _, __, ___, answer, ____: _check_welcome(answer)
        client.on_publish = lambda _, __, id, answer, ___: self._answers.update({id: answer})
        client.on_message = lambda _, __, message: self._hear(message)
        port = url.port or (8883 if secure else 1883)
        try:
            client.connect(url.hostname or "", port, KEEP_ALIVE_SECONDS)
            self._run_until(client.is_connected)
            yield
        except ssl.SSLCertVerificationError as error:
            cause = error.verify_message.rstrip(".")
            advice = "it must name this host, and be signed publicly or by `mqtt_ca`"
            raise ConnectionError(f"its certificate is refused ({cause}); {advice}") from None
        finally:
            client.disconnect()
            with suppress(OSError):
                if connection := client.socket():
                    connection.close()
            del self._client  # Its further sockets close only with it, and it refers back to us.

    def _claim(self) -> bool:
        """Whether the name is ours. The first claim heard wins, and a retained one comes first."""
        topic, ours = self._topic("owner"), self._name.id.encode()
        claims: list[bytes | bytearray] = []
        self._client.message_callback_add(topic, lambda _, __, claim: claims.append(claim.payload))
        status, states = self._topic("status"), list[bytes | bytearray]()
        self._client.message_callback_add(status, lambda _, __, each: states.append(each.payload))
        self._client.subscribe([(topic, 0), (status, 0)])
        self._retain({topic: self._name.id})
        self._run_until(self._is_drained, timeout=0)
        owner = next(filter(None, claims), ours)
        # A name that was given is taken over, as after a new install, unless its owner is there.
        is_free = self._name.fixed and states[-1:] != [b"online"]
        if owner == ours or is_free or self._name.name != self._site.name:
            return True
        self._retain({topic: owner.decode(errors="replace")})
        self._run_until(self._is_drained, timeout=0)
        return False

    def send(self, message: Message) -> None:
        event, alert = message.events[0], json.dumps(message.alert)
        if refusals := self._publish({self._topic("events"): alert}, retain=False):
            raise RejectedError(refusals[0])
        sensor = event.camera, event.rule
        # After an outage, the oldest alert comes last.
        is_latest = event.alerted >= self._pictured.get(sensor, 0)
        if message.picture and is_latest and sensor in self._rules:
            self._pictured[sensor] = event.alerted
            encoded = base64.b64encode(message.picture).decode()
            self._retain({self._topic(*sensor, "picture"): encoded})

    def show(self, ongoing: Collection[Event]) -> None:
        assert self._state is not None
        # Each turn reads one message, and each sensor's own state comes back as one.
        self._run_until(self._is_drained, timeout=0)
        if self._announce.is_set():
            self._announce.clear()
            self._retained = {}
            self._retain(discovery(self._site, self._name.name, self._topic))
        while self._outdated:
            sensor = self._outdated.pop()
            configs = (config_topic(self._name.name, *sensor, part) for part in PARTS)
            self._retain(dict.fromkeys([*configs, *(self._topic(*sensor, *p) for p in PARTS)], ""))
        on = {(event.camera, event.rule) for event in ongoing}
        states = {self._topic(*each): "ON" if each in on else "OFF" for each in self._sensors}
        for each in self._rules:
            states[self._topic(*each, "count")] = str(self._state.present.get(each, 0))
            states[self._topic(*each, "today")] = str(self._state.today.get(each, 0))
        states |= {self._topic("mode"): self._state.mode, self._topic("status"): "online"}
        changed = {key: text for key, text in states.items() if self._retained.get(key) != text}
        self._retain(changed)
        self._retained = states

    def _is_drained(self) -> bool:
        connection = self._client.socket()
        return connection is None or not select([connection], [], [], 0)[0]

    def _hear(self, message: MQTTMessage) -> None:
        """Home Assistant's start, a new mode, or a sensor that the site may have lost."""
        assert self._state is not None
        camera, rule = map(unquote, message.topic.split("/")[-2:])
        if message.topic.startswith(PREFIX):
            self._announce.set()
        elif message.topic == self._topic("mode", "set"):
            # One that the broker kept would undo all later changes, at each new connection.
            if message.payload and not message.retain:
                try:
                    self._state.set_mode(message.payload[:100].decode(errors="replace"))
                except InputError as error:
                    log.warning("mqtt: %s", " ".join(str(error).split()))
        elif message.payload and (camera, rule) not in self._sensors:
            self._outdated.add((camera, rule))

    def _topic(self, *levels: str) -> str:
        return "/".join(quote(level, safe=" ") for level in ("whenwhere", self._name.name, *levels))

    def _retain(self, messages: Mapping[str, str]) -> None:
        """An access list may allow the alerts alone, and they must go on."""
        if (refusals := self._publish(messages, retain=True)) and not self._warned:
            log.warning("mqtt: %s; Home Assistant's sensors need it", refusals[0])
            self._warned = True

    def _publish(self, messages: Mapping[str, str], retain: bool) -> list[str]:
        """A line for each message that the broker refuses."""
        self._answers.clear()
        sent = {t: self._client.publish(t, text, 1, retain) for t, text in messages.items()}
        if any(message.rc for message in sent.values()):
            raise ConnectionError("the connection was lost")
        if sent:
            self._run_until(lambda: all(each.mid in self._answers for each in sent.values()))
        answers = {topic: self._answers[message.mid] for topic, message in sent.items()}
        return [f"the broker refused {t} ({why})" for t, why in answers.items() if why.is_failure]

    def _run_until(self, done: Callable[[], bool], timeout: float = 0.1) -> None:
        deadline = time.monotonic() + TIMEOUT_SECONDS
        while not (code := self._client.loop(timeout)) and not done():
            if time.monotonic() > deadline:
                raise ConnectionError(f"no answer in {TIMEOUT_SECONDS:g} s")
        if code:
            raise ConnectionError(error_string(code).rstrip("."))


def _check_welcome(answer: ReasonCode) -> None:
    if answer == "Unsupported protocol version":
        raise ConnectionError("the broker has no MQTT 5; upgrade it, or set `mqtt_version: 3.1.1`")
    if answer.is_failure:
        raise ConnectionError(f"the broker refused us ({answer}); check the user and password")
