"""Where the page listens, and who may ask it."""

import hashlib
import hmac
import socket
from ipaddress import ip_address
from urllib.parse import urlsplit

import uvicorn
from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from whenwhere.errors import InputError
from whenwhere.live.site import Web

COOKIE = "whenwhere"
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'; base-uri 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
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
        lifespan="off",
        ws="none",
        timeout_graceful_shutdown=1,
    )
    return uvicorn.Server(options)


def session(token: str) -> str:
    """What a browser's cookie holds in the place of the token."""
    return hmac.new(token.encode(), b"session", hashlib.sha256).hexdigest()


class Guard:
    """Refuses other sites' requests, foreign host names and, if there is a token, strangers."""

    def __init__(self, app: ASGIApp, token: str | None, url: str) -> None:
        self._app, self._token, self._url = app, token, urlsplit(url)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        await (self._refusal(Request(scope)) or self._app)(scope, receive, send_with_headers)

    def _refusal(self, request: Request) -> JSONResponse | None:
        headers, host = request.headers, request.headers.get("host", "")
        if not self._is_ours(host):
            return JSONResponse({"detail": "unknown host name; give it as `url` under `web`"}, 403)
        origin = headers.get("origin", f"//{host}").partition("//")[2]
        elsewhere = headers.get("sec-fetch-site") in ("cross-site", "same-site")
        # A link in an alert is followed from another site, which gets to see nothing of the answer.
        link = request.method == "GET" and headers.get("sec-fetch-dest") == "document"
        if origin not in (host, self._url.netloc) or (elsewhere and not link):
            return JSONResponse({"detail": "requests from other sites are refused"}, 403)
        # The page itself holds nothing, and asks for the token.
        public = request.scope["path"] in ("/", "/theme.css", "/page.css", "/page.js", "/icon.svg")
        if self._token and not public:
            bearer = headers.get("authorization", "").encode(), f"Bearer {self._token}".encode()
            cookie = request.cookies.get(COOKIE, "").encode(), session(self._token).encode()
            if not (hmac.compare_digest(*bearer) or hmac.compare_digest(*cookie)):
                challenge = {"WWW-Authenticate": "Bearer"}
                return JSONResponse({"detail": "the token is missing or wrong"}, 401, challenge)
        return None

    def _is_ours(self, host: str) -> bool:
        """Another site can point its own name at this computer, but not an address."""
        try:
            name = urlsplit(f"//{host}").hostname or ""
            known = name in ("localhost", self._url.hostname)
            return known or ip_address(name).is_loopback or bool(self._token)
        except ValueError:
            return False
