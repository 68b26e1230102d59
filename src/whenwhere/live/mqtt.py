"""Alerts over MQTT, with a Home Assistant sensor for each rule on each camera."""

import hashlib
import json
import ssl
import threading
import time
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from select import select
from urllib.parse import quote, unquote, urlsplit

from paho.mqtt.client import Client, MQTTMessage, error_string
from paho.mqtt.enums import CallbackAPIVersion, MQTTErrorCode

from whenwhere.live.delivery import Notifier, Record
from whenwhere.live.site import FaultLimits, Site
from whenwhere.records import Event

TIMEOUT_SECONDS = 5.0
KEEP_ALIVE_SECONDS = 15
HOME_ASSISTANT = "homeassistant"


class Mqtt(Notifier):
    """Each connection has a client of its own. One that was kept would send its queue again, with
    alerts that have since become late.

    A `guest` only sends alerts, and leaves the status and sensors to the site's `watch`.
    """

    name = key = "mqtt"

    def __init__(self, site: Site, guest: bool = False) -> None:
        self._site, self._url, self._guest = site, urlsplit(site.notify.mqtt or ""), guest
        self._status = self._topic("status")
        pairs = ((camera, rule) for camera in site.cameras for rule in site.event_names(camera))
        self._sensors = {pair: self._topic(*pair) for pair in pairs}
        self._retained: dict[str, str] = {}
        self._announce = threading.Event()
        self._outdated = set[tuple[str, str]]()

    @contextmanager
    def connected(self) -> Iterator[None]:
        url, secure = self._url, self._url.scheme == "mqtts"
        identity = "" if self._guest else _identity(self._site.name)
        client = self._client = Client(
            CallbackAPIVersion.VERSION2, identity, reconnect_on_failure=False
        )
        if url.username:
            client.username_pw_set(unquote(url.username), url.password and unquote(url.password))
        if secure:
            client.tls_set_context(ssl.create_default_context(cafile=self._site.notify.mqtt_ca))
        if not self._guest:
            client.will_set(self._status, "offline", qos=1, retain=True)
        client.on_message = lambda _, __, message: self._hear(message)
        port = url.port or (8883 if secure else 1883)
        try:
            client.connect(url.hostname or "", port, KEEP_ALIVE_SECONDS)
            self._run_until(client.is_connected)
            if not self._guest:
                client.subscribe([(f"{HOME_ASSISTANT}/status", 0), (f"{self._topic()}/+/+", 0)])
                self._announce.set()
            yield
        except ssl.SSLCertVerificationError as error:
            cause = error.verify_message.rstrip(".")
            advice = "it must name this host, and be signed publicly or by `mqtt_ca`"
            raise ConnectionError(f"its certificate is refused ({cause}); {advice}") from None
        finally:
            # A clean goodbye sends no will.
            if client.is_connected() and not self._guest:
                client.publish(self._status, "offline", retain=True)
            client.disconnect()
            with suppress(OSError):
                if connection := client.socket():
                    connection.close()

    def send(self, alert: Record) -> None:
        self._publish({self._topic("events"): json.dumps(alert)}, retain=False)

    def show(self, ongoing: Collection[Event]) -> None:
        # Each turn reads one message, and each sensor's own state comes back as one.
        self._run_until(self._is_drained, timeout=0)
        if self._announce.is_set():
            self._announce.clear()
            self._retained = {}
            self._publish(dict(self._discovery(*sensor) for sensor in self._sensors))
        while self._outdated:
            sensor = self._outdated.pop()
            self._publish({self._topic(*sensor): "", self._discovery(*sensor)[0]: ""})
        on = {(event.camera, event.rule) for event in ongoing}
        states = {topic: "ON" if each in on else "OFF" for each, topic in self._sensors.items()}
        states[self._status] = "online"
        changed = {key: text for key, text in states.items() if self._retained.get(key) != text}
        self._publish(changed)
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
        site, identity = self._site.name, _identity(self._site.name, camera, rule)
        config = {
            "name": rule,
            "unique_id": identity,
            "state_topic": self._topic(camera, rule),
            "availability_topic": self._status,
            "device_class": "problem" if rule in FaultLimits.model_fields else "safety",
            "device": {
                "identifiers": [_identity(site, camera)],
                "name": camera,
                "model": "whenwhere",
            },
        }
        return f"{HOME_ASSISTANT}/binary_sensor/{identity}/config", json.dumps(config)

    def _topic(self, *levels: str) -> str:
        return "/".join(quote(level, safe=" ") for level in ("whenwhere", self._site.name, *levels))

    def _publish(self, messages: Mapping[str, str], retain: bool = True) -> None:
        sent = [self._client.publish(*each, qos=1, retain=retain) for each in messages.items()]
        if any(message.rc for message in sent):
            raise ConnectionError("the connection was lost")
        if sent:
            self._run_until(sent[-1].is_published)

    def _run_until(self, done: Callable[[], bool], timeout: float = 0.1) -> None:
        deadline = time.monotonic() + TIMEOUT_SECONDS
        while not (code := self._client.loop(timeout)) and not done():
            if time.monotonic() > deadline:
                raise ConnectionError(f"no answer in {TIMEOUT_SECONDS:g} s")
        if code == MQTTErrorCode.MQTT_ERR_CONN_REFUSED:
            raise ConnectionError("the broker refused us; check the user and password")
        if code:
            raise ConnectionError(error_string(code).rstrip("."))


def _identity(*names: str) -> str:
    """Home Assistant allows few characters in an id, and brokers need only take 23."""
    return f"whenwhere_{hashlib.sha256(json.dumps(names).encode()).hexdigest()[:12]}"
