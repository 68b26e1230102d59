"""Alerts as HTTP POST requests."""

import hashlib

import httpx

from whenwhere.live.delivery import Notifier, Record, RejectedError

TIMEOUT_SECONDS = 5.0
# These blame the alert, where others blame the receiver or its address.
_REJECTIONS = (400, 409, 413, 422)


class Webhook(Notifier):
    """No message names its URL, whose path is often the secret."""

    def __init__(self, name: str, url: str) -> None:
        self.name, self._url = name, url
        self.key = f"webhook {hashlib.sha256(url.encode()).hexdigest()[:8]}"
        self._client = httpx.Client(timeout=TIMEOUT_SECONDS)

    def send(self, alert: Record) -> None:
        headers = {"Idempotency-Key": alert["id"]}
        try:
            # The answer's body is never read, so it cannot be endless.
            with self._client.stream("POST", self._url, json=alert, headers=headers) as response:
                status = response.status_code
        except httpx.TimeoutException:
            raise ConnectionError(f"no answer in {TIMEOUT_SECONDS:g} s") from None
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            cause = error if isinstance(error, httpx.NetworkError) else type(error).__name__
            raise ConnectionError(f"cannot be reached: {cause}") from None
        if not response.is_success:
            kind = RejectedError if status in _REJECTIONS else ConnectionError
            raise kind(f"answered with status {status}")
