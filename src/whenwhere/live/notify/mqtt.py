"""Alerts over MQTT, with the mode, and each rule's state, picture and counts."""

import base64
import json
import logging
import threading
from collections.abc import Collection, Iterator, Mapping
from contextlib import closing, contextmanager
from urllib.parse import quote, unquote

from paho.mqtt.client import MQTTMessage

from whenwhere.errors import InputError
from whenwhere.live.notify.home_assistant import PARTS, PREFIX, config_topic, discovery, identity
from whenwhere.live.notify.mqtt_connection import MqttConnection
from whenwhere.live.notify.mqtt_name import MqttName
from whenwhere.live.notify.notifier import Message, Notifier, RejectedError
from whenwhere.live.site import FAULTS, Site
from whenwhere.live.state import Sensor, SiteState
from whenwhere.records import Event

log = logging.getLogger(__name__)


class Mqtt(Notifier):
    """Without a `state` it is a guest, which sends alerts and leaves the rest to `watch`."""

    name = key = "mqtt"
    picture_width = 640

    def __init__(self, site: Site, state: SiteState | None = None) -> None:
        self._site, self._state, self._guest = site, state, state is None
        self._pictured: dict[Sensor, float] = {}
        self._name = MqttName(site)
        self._sensors = [(each, rule) for each in site.cameras for rule in site.event_names(each)]
        self._rules = [each for each in self._sensors if each[1] not in FAULTS]
        self._retained: dict[str, str] = {}
        self._announce = threading.Event()
        self._outdated = set[tuple[str, str]]()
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
                    for topic in f"{PREFIX}/status", f"{self._topic()}/+/+":
                        self._broker.subscribe(topic, self._hear, qos=1)
                    self._announce.set()
                    try:
                        yield
                    finally:
                        self._broker.leave(self._topic("status"), "offline")
                    return
            self._name.give_way()
            log.warning(
                "mqtt: another site has this one's name, so its topics are under %s; "
                "give each its own `name` in the site file",
                self._topic(),
            )

    @contextmanager
    def _connection(self) -> Iterator[None]:
        id = "" if self._guest else identity(self._name.id)
        self._broker = MqttConnection(self._site.notify, id)
        with closing(self._broker):
            self._broker.open(None if self._guest else (self._topic("status"), "offline"))
            yield

    def _claim(self) -> bool:
        """Whether the name is ours. The first claim heard wins, and a retained one comes first."""
        topic, ours = self._topic("owner"), self._name.id.encode()
        claims, states = list[bytes | bytearray](), list[bytes | bytearray]()
        self._broker.subscribe(topic, lambda each: claims.append(each.payload), qos=0)
        self._broker.subscribe(self._topic("status"), lambda e: states.append(e.payload), qos=0)
        self._retain({topic: self._name.id})
        self._broker.drain()
        owner = next(filter(None, claims), ours)
        # A name that was given is taken over, as after a new install, unless its owner is there.
        is_free = self._name.fixed and states[-1:] != [b"online"]
        if owner == ours or is_free or self._name.name != self._site.name:
            return True
        self._retain({topic: owner.decode(errors="replace")})
        self._broker.drain()
        return False

    def send(self, message: Message) -> None:
        event, alert = message.events[0], json.dumps(message.alert)
        if refusals := self._broker.publish({self._topic("events"): alert}, retain=False):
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
        self._broker.drain()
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
        if (refusals := self._broker.publish(messages, retain=True)) and not self._warned:
            log.warning("mqtt: %s; Home Assistant's sensors need it", refusals[0])
            self._warned = True
