"""Where the page listens, and who may ask it."""

import hmac
import re
import socket
from ipaddress import ip_address
from urllib.parse import urlsplit

import uvicorn
from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from whenwhere.errors import InputError
from whenwhere.live.links import Links
from whenwhere.live.shared_event import notice_page
from whenwhere.live.site import Web

# The page itself holds nothing, and asks for the token.
_PUBLIC = re.compile(r"/(\w+\.(css|js|svg))?")
# What the key in a link opens.
_LINKED = re.compile(r"/(?:api/)?events/(\w+)(?:/snapshot\.jpg|/clip\.mp4)?", re.ASCII)
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'; base-uri 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "private, no-cache",
    "Referrer-Policy": "same-origin",
}


def listen(web: Web) -> socket.socket:
    family = socket.AF_INET6 if ":" in web.host else socket.AF_INET
    try:
        return socket.create_server((web.host, web.port), family=family)
    except OSError as error:
        cause = str(error.strerror).partition(" (")[0]
        raise InputError(f"{web.host}, port {web.port}: {cause}; set another under `web`") from None


def address(web: Web, port: int) -> str:
    """How links to the page begin."""
    host = socket.gethostname() if ip_address(web.host).is_unspecified else web.host
    return (web.url or f"http://{f'[{host}]' if ':' in host else host}:{port}").rstrip("/")


def make_server(app: ASGIApp) -> uvicorn.Server:
    options = uvicorn.Config(
        app,
        log_config=None,
        access_log=False,
        interface="asgi3",
        lifespan="off",
        ws="none",
        timeout_graceful_shutdown=1,
    )
    return uvicorn.Server(options)


def session(token: str) -> tuple[str, str]:
    """The name of a browser's cookie, and what it holds in the place of the token.

    Browsers share cookies among a host's ports, so each token has its own name.
    """
    name, value = (
        hmac.digest(token.encode(), use, "sha256").hex() for use in (b"name", b"session")
    )
    return f"whenwhere-{name[:4]}", value


class Guard:
    """Refuses other sites' requests, foreign host names and, if there is a token, strangers."""

    def __init__(self, app: ASGIApp, token: str | None, links: Links) -> None:
        self._app, self._token, self._links = app, token, links
        self._url = urlsplit(links.url)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope)
        seconds_left = self._seconds_left(request)
        invited = (seconds_left or 0) > 0

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                if invited:  # A dashboard or a chat may show the picture.
                    headers["Cross-Origin-Resource-Policy"] = "cross-origin"
            await send(message)

        refusal = None if invited else self._refusal(request, expired=seconds_left is not None)
        await (refusal or self._app)(scope, receive, send_with_headers)

    def _seconds_left(self, request: Request) -> float | None:
        linked, key = _LINKED.fullmatch(request.scope["path"]), request.query_params.get("key")
        if linked and key and request.method in ("GET", "HEAD"):
            return self._links.seconds_left(linked[1], key)
        return None

    def _refusal(self, request: Request, expired: bool) -> Response | None:
        headers, host = request.headers, request.headers.get("host", "")
        if not self._is_ours(host):
            return JSONResponse({"detail": "unknown host name; give it as `url` under `web`"}, 403)
        origin = headers.get("origin", f"//{host}").partition("//")[2]
        elsewhere = headers.get("sec-fetch-site") in ("cross-site", "same-site")
        # A link in an alert is followed from another site, which gets to see nothing of the answer.
        link = request.method == "GET" and headers.get("sec-fetch-dest") == "document"
        if origin not in (host, self._url.netloc) or (elsewhere and not link):
            detail = "requests from other sites are refused; behind a proxy, set `url` under `web`"
            return JSONResponse({"detail": detail}, 403)
        if not self._token or _PUBLIC.fullmatch(request.scope["path"]):
            return None
        name, value = session(self._token)
        bearer = headers.get("authorization", "").encode(), f"Bearer {self._token}".encode()
        cookie = request.cookies.get(name, "").encode(), value.encode()
        if hmac.compare_digest(*bearer) or hmac.compare_digest(*cookie):
            return None
        detail = "this link has expired" if expired else "the token is missing or wrong"
        challenge = {"WWW-Authenticate": "Bearer"}
        if request.scope["path"].startswith("/events/"):
            return HTMLResponse(notice_page(detail), 401, challenge)
        return JSONResponse({"detail": detail}, 401, challenge)

    def _is_ours(self, host: str) -> bool:
        """Another site can point its own name at this computer, but not an address."""
        try:
            name = urlsplit(f"//{host}").hostname or ""
            known = name in ("localhost", self._url.hostname)
            return known or ip_address(name).is_loopback or bool(self._token)
        except ValueError:
            return False
