"""Alerts as HTTP POST requests."""

import time
from collections.abc import Mapping
from email.utils import mktime_tz, parsedate_tz

import httpx

from whenwhere.live.notify.notifier import FailedError, Message, Notifier, failure, queue_key

# A receiver may well do its work before it answers, and would do it again for each retry.
CONNECT_SECONDS, ANSWER_SECONDS = 5.0, 30.0
MAX_RETRY_AFTER_SECONDS = 86_400.0


class Webhook(Notifier):
    """No message names its URL, whose path is often the secret."""

    def __init__(self, name: str, url: str, headers: Mapping[str, str]) -> None:
        self.name, self.key, self._url = name, queue_key("webhook", url), url
        timeout = httpx.Timeout(ANSWER_SECONDS, connect=CONNECT_SECONDS)
        self._client = httpx.Client(timeout=timeout, headers=headers)

    def send(self, message: Message) -> None:
        alert, headers = message.alert, {"Idempotency-Key": message.alert["id"]}
        try:
            # The answer's body is never read, so it cannot be endless.
            with self._client.stream("POST", self._url, json=alert, headers=headers) as response:
                status = response.status_code
        except httpx.ReadTimeout:
            raise FailedError(f"no answer in {ANSWER_SECONDS:g} s") from None
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            cause = error if isinstance(error, httpx.NetworkError) else type(error).__name__
            raise ConnectionError(f"cannot be reached: {cause}") from None
        if not response.is_success:
            raise failure(status, _retry_after(response.headers.get("Retry-After", "")))


def _retry_after(text: str) -> float:
    """The header holds seconds or a date. Anything else asks for no pause."""
    try:
        date = parsedate_tz(text)
        seconds = mktime_tz(date) - time.time() if date else float(text)
    except (ValueError, OverflowError):
        return 0
    return min(seconds, MAX_RETRY_AFTER_SECONDS) if seconds > 0 else 0
