"""Alerts over MQTT, with a Home Assistant sensor for each rule on each camera."""

import hashlib
import json
import logging
import re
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

from whenwhere.live.delivery import Notifier, Record, RejectedError
from whenwhere.live.mqtt_name import MqttName
from whenwhere.live.site import FaultLimits, Site
from whenwhere.records import Event

log = logging.getLogger(__name__)

TIMEOUT_SECONDS = 5.0
KEEP_ALIVE_SECONDS = 15
HOME_ASSISTANT = "homeassistant"
# Only version 5 says when a message is refused. Earlier ones acknowledge it, and drop it.
_PROTOCOLS = {"5": MQTTProtocolVersion.MQTTv5, "3.1.1": MQTTProtocolVersion.MQTTv311}
_DANGER = re.compile(
    r"\b((hand|shot)?gun|pistol|revolver|rifle|firearm|weapon|knife|knives|machete"
    r"|fall(ing|en|down)?|fell)s?\b"
)


class Mqtt(Notifier):
    """Each connection has a client of its own. One that was kept would send its queue again, with
    alerts that have since become late.

    A `guest` only sends alerts, and leaves the status and sensors to the site's `watch`.
    """

    name = key = "mqtt"

    def __init__(self, site: Site, guest: bool = False) -> None:
        self._site, self._url, self._guest = site, urlsplit(site.notify.mqtt or ""), guest
        self._name = MqttName(site)
        self._sensors = [(each, rule) for each in site.cameras for rule in site.event_names(each)]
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
                    sensors = f"{self._topic()}/+/+"
                    self._client.subscribe([(f"{HOME_ASSISTANT}/status", 0), (sensors, 0)])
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
            "" if self._guest else _identity(self._name.id),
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

    def send(self, alert: Record) -> None:
        if refusals := self._publish({self._topic("events"): json.dumps(alert)}, retain=False):
            raise RejectedError(refusals[0])

    def show(self, ongoing: Collection[Event]) -> None:
        # Each turn reads one message, and each sensor's own state comes back as one.
        self._run_until(self._is_drained, timeout=0)
        if self._announce.is_set():
            self._announce.clear()
            self._retained = {}
            self._retain(dict(self._discovery(*sensor) for sensor in self._sensors))
        while self._outdated:
            sensor = self._outdated.pop()
            self._retain({self._topic(*sensor): "", self._discovery(*sensor)[0]: ""})
        on = {(event.camera, event.rule) for event in ongoing}
        states = {self._topic(*each): "ON" if each in on else "OFF" for each in self._sensors}
        states[self._topic("status")] = "online"
        changed = {key: text for key, text in states.items() if self._retained.get(key) != text}
        self._retain(changed)
        self._retained = states

    def _is_drained(self) -> bool:
        connection = self._client.socket()
        return connection is None or not select([connection], [], [], 0)[0]

    def _hear(self, message: MQTTMessage) -> None:
        """Home Assistant has started, or the broker holds a sensor that the site may have lost."""
        camera, rule = map(unquote, message.topic.split("/")[-2:])
        if message.topic.startswith(HOME_ASSISTANT):
            self._announce.set()
        elif message.payload and (camera, rule) not in self._sensors:
            self._outdated.add((camera, rule))

    def _discovery(self, camera: str, rule: str) -> tuple[str, str]:
        site, identity = self._name.name, _identity(self._name.name, camera, rule)
        config = {
            "name": rule,
            "unique_id": identity,
            "state_topic": self._topic(camera, rule),
            "availability_topic": self._topic("status"),
            "device_class": self._device_class(camera, rule),
            "device": {
                "identifiers": [_identity(site, camera)],
                "name": camera,
                "model": "whenwhere",
            },
        }
        return f"{HOME_ASSISTANT}/binary_sensor/{identity}/config", json.dumps(config)

    def _device_class(self, camera: str, name: str) -> str:
        if name in FaultLimits.model_fields:
            return "problem"
        rules = (rule for rule in self._site.rules if rule.name == name and rule.covers(camera))
        labels = " ".join(f"{rule.object} {rule.near} {rule.activity}" for rule in rules)
        return "safety" if _DANGER.search(labels.lower().replace("_", " ")) else "occupancy"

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


def _identity(*names: str) -> str:
    """Home Assistant allows few characters in an id, and brokers need only take 23."""
    return f"whenwhere_{hashlib.sha256(json.dumps(names).encode()).hexdigest()[:12]}"
