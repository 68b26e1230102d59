"""One connection to an MQTT broker, driven by its caller's thread."""

import ssl
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from select import select
from urllib.parse import unquote, urlsplit

from paho.mqtt.client import Client, MQTTMessage, error_string
from paho.mqtt.enums import CallbackAPIVersion, MQTTProtocolVersion
from paho.mqtt.reasoncodes import ReasonCode

from whenwhere.live.site import Notify

TIMEOUT_SECONDS = 5.0
KEEP_ALIVE_SECONDS = 15
# Only version 5 says when a message is refused. Earlier ones acknowledge it, and drop it.
_PROTOCOLS = {"5": MQTTProtocolVersion.MQTTv5, "3.1.1": MQTTProtocolVersion.MQTTv311}


class MqttConnection:
    """It is never opened twice, or it would send its queue again, with alerts that are now late."""

    def __init__(self, settings: Notify, id: str) -> None:
        self._settings = settings
        self._client = Client(
            CallbackAPIVersion.VERSION2,
            id,
            protocol=_PROTOCOLS[settings.mqtt_version],
            reconnect_on_failure=False,
        )
        answers = self._answers = dict[int, ReasonCode]()
        self._client.on_connect = lambda _, __, ___, answer, ____: _check_welcome(answer)
        self._client.on_publish = lambda _, __, id, answer, ___: answers.update({id: answer})

    def open(self, will: tuple[str, str] | None) -> None:
        """The `will` is a topic, and the text that the broker keeps there if we vanish."""
        client, url = self._client, urlsplit(self._settings.mqtt or "")
        if url.username:
            client.username_pw_set(unquote(url.username), url.password and unquote(url.password))
        if secure := url.scheme == "mqtts":
            client.tls_set_context(ssl.create_default_context(cafile=self._settings.mqtt_ca))
        if will:
            client.will_set(*will, qos=1, retain=True)
        port = url.port or (8883 if secure else 1883)
        try:
            client.connect(url.hostname or "", port, KEEP_ALIVE_SECONDS)
        except ssl.SSLCertVerificationError as error:
            cause = error.verify_message.rstrip(".")
            advice = "it must name this host, and be signed publicly or by `mqtt_ca`"
            raise ConnectionError(f"its certificate is refused ({cause}); {advice}") from None
        self._run_until(client.is_connected)

    def close(self) -> None:
        self._client.disconnect()
        with suppress(OSError):
            if connection := self._client.socket():
                connection.close()
        del self._client  # Its further sockets close only with it, and a listener may refer to us.

    def subscribe(self, topic: str, listener: Callable[[MQTTMessage], None], qos: int) -> None:
        self._client.message_callback_add(topic, lambda _, __, message: listener(message))
        self._client.subscribe(topic, qos)

    def publish(self, messages: Mapping[str, str], retain: bool) -> list[str]:
        """A line for each message that the broker refuses."""
        self._answers.clear()
        sent = {t: self._client.publish(t, text, 1, retain) for t, text in messages.items()}
        if any(message.rc for message in sent.values()):
            raise ConnectionError("the connection was lost")
        if sent:
            self._run_until(lambda: all(each.mid in self._answers for each in sent.values()))
        answers = {topic: self._answers[message.mid] for topic, message in sent.items()}
        return [f"the broker refused {t} ({why})" for t, why in answers.items() if why.is_failure]

    def leave(self, topic: str, text: str) -> None:
        """Retain a last word, without waiting for an answer. A clean goodbye sends no will."""
        self._client.publish(topic, text, retain=True)

    def drain(self) -> None:
        """Hand all that has come to the listeners. Each turn of the loop reads one message."""

        def is_drained() -> bool:
            connection = self._client.socket()
            return connection is None or not select([connection], [], [], 0)[0]

        self._run_until(is_drained, timeout=0)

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
