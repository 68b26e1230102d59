"""Messages for people, through Apprise."""

import logging
import re

from apprise import Apprise, AppriseAsset, NotifyBase, NotifyFormat
from apprise.attachment.memory import AttachMemory

from whenwhere.errors import InputError
from whenwhere.live.descriptions import sentence
from whenwhere.live.notify.notifier import Message, Notifier, failure, queue_key

log = logging.getLogger(__name__)
# Its lines name topics and addresses, which are secrets.
logging.getLogger("apprise").propagate = False

ANSWER_SECONDS = 30.0
_TOO_MUCH = (400, 413)


def service(url: str) -> NotifyBase:
    # Without these, each message would link to Apprise's own logo on the web.
    asset = AppriseAsset(app_id="whenwhere", image_url_mask="", image_url_logo="", async_mode=False)
    found = Apprise.instantiate(url, asset)
    if found is None:
        raise InputError("is no address that Apprise knows; one is ntfy://192.0.2.7:8080/door")
    if found.socket_read_timeout == NotifyBase.socket_read_timeout:
        found.socket_read_timeout = ANSWER_SECONDS
    # Unless a service has a limit of its own, no camera's message waits a second for another's.
    if found.request_rate_per_sec == NotifyBase.request_rate_per_sec:
        found.request_rate_per_sec = 0
    return found


class Messenger(Notifier):
    for_people, picture_width = True, 1280

    def __init__(self, name: str, url: str) -> None:
        self.name, self.key = name, queue_key("apprise", url)
        self._apprise, self._warned = Apprise(service(url)), False

    def send(self, message: Message) -> None:
        status = self._notify(message, message.picture)
        if status in _TOO_MUCH and message.picture:
            status = self._notify(message, None)
            if status == 200 and not self._warned:
                log.warning("%s: refuses the picture, so a message went without", self.name)
                self._warned = True
        if status is None:
            raise ConnectionError("cannot be reached, or did not take the message")
        if status != 200:
            raise failure(status)

    def _notify(self, message: Message, picture: bytes | None) -> int | None:
        """The service's status, which Apprise tells only in its log, or None if it gave none."""
        attachment = picture and AttachMemory(picture, f"{message.alert['id']}.jpg", "image/jpeg")
        title, body = sentence(message.events), _body(message)
        with self._apprise.notify(
            body, title, body_format=NotifyFormat.TEXT, attach=attachment
        ) as result:
            logged = " ".join(entry.message for entry in result.logs())
            stated = re.search(r"error=([345]\d\d)", logged)
            return 200 if result else int(stated[1]) if stated else None


def _body(message: Message) -> str:
    alert = message.alert
    if alert["test"]:
        return "Alerts will reach you like this."
    ways = " and ".join(sorted({each.direction for each in message.events if each.direction}))
    return "\n".join(
        filter(None, [f"Rule: {alert['rule']}", ways and f"Going {ways}", alert["link"]])
    )
