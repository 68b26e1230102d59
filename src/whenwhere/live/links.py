"""Links that open one event without the site's token, for a while."""

import hmac
import socket
import time
from dataclasses import dataclass, field
from ipaddress import ip_address

from whenwhere.live.site import Web


def address(web: Web, port: int) -> str:
    """How links to the page begin."""
    host = socket.gethostname() if ip_address(web.host).is_unspecified else web.host
    return (web.url or f"http://{f'[{host}]' if ':' in host else host}:{port}").rstrip("/")


@dataclass(frozen=True, slots=True)
class Links:
    """`url` is the page's. A key states when it expires, and is signed with the `secret`."""

    url: str
    secret: str = field(repr=False)
    hours: float

    def key(self, id: str, start: float) -> str:
        return self._key(id, str(round(start + 3600 * self.hours)))

    def seconds_left(self, id: str, key: str) -> float | None:
        """None for a key that we did not give for this event."""
        expiry = key.partition("-")[0]
        is_ours = hmac.compare_digest(key.encode(), self._key(id, expiry).encode())
        return int(expiry) - time.time() if is_ours else None

    def _key(self, id: str, expiry: str) -> str:
        signature = hmac.digest(self.secret.encode(), f"{id} {expiry}".encode(), "sha256")
        return f"{expiry}-{signature[:16].hex()}"
