"""What a way of reaching people is given, and how it may fail."""

import hashlib
from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass

from whenwhere.live.descriptions import Record
from whenwhere.records import Event

_REJECTED = (400, 409, 413, 422)
_BUSY = (429, 503)


class RejectedError(ConnectionError):
    """The receiver is there, but will not take this alert."""


class FailedError(ConnectionError):
    """The receiver failed on this alert, and does not say which of the two is to blame."""


class BusyError(ConnectionError):
    """The receiver wants no alert at all for a while, and for at least `seconds`."""

    def __init__(self, message: str, seconds: float) -> None:
        super().__init__(message)
        self.seconds = seconds


def failure(status: int, retry_after: float = 0) -> ConnectionError:
    """What an HTTP status other than a success means."""
    message = f"answered with status {status}"
    if retry_after or status in _BUSY:
        return BusyError(message, retry_after)
    return RejectedError(message) if status in _REJECTED else FailedError(message)


@dataclass(frozen=True, slots=True)
class Message:
    """`events` are one, or a burst with the newest first. `alert` and `picture` are the first's."""

    events: Sequence[Event]
    alert: Record
    picture: bytes | None = None


class Notifier(ABC):
    """A way to reach people. It raises `OSError`, with a message that holds no password.

    `key` names its queue in the store. One that is `for_people` gets a burst as one message, and
    one with a `picture_width` gets the snapshot.
    """

    name: str
    key: str
    for_people = False
    picture_width = 0

    def connected(self) -> AbstractContextManager[object]:
        return nullcontext()

    @abstractmethod
    def send(self, message: Message) -> None:
        """Return once the receiver has accepted it."""

    def show(self, ongoing: Collection[Event]) -> None:  # noqa: B027  Not all have sensors.
        """Keep the connection alive, and the receiver's sensors on for just these events."""


def queue_key(kind: str, url: str) -> str:
    return f"{kind} {hashlib.sha256(url.encode()).hexdigest()[:8]}"
