"""Where a page listens, and who may ask it."""

import hmac
import os
import re
import socket
from ipaddress import ip_address
from urllib.parse import urlsplit

import uvicorn
from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from fastapi.staticfiles import StaticFiles
from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from whenwhere.errors import InputError

# The page itself holds nothing, and asks for the token.
_PUBLIC = re.compile(r"/(\w+\.(css|js|svg))?")
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'; base-uri 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "private, no-cache",
    "Referrer-Policy": "same-origin",
}
CHALLENGE = {"WWW-Authenticate": "Bearer"}


def listen(host: str, port: int, advice: str) -> socket.socket:
    """The `advice` says how to choose another port."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except OSError as error:
        cause = str(error.strerror).partition(" (")[0]
        raise InputError(f"{host}, port {port}: {cause}; {advice}") from None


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


def make_api(token: str | None, url: str) -> FastAPI:
    """An API that so far only signs browsers in and out."""
    # FastAPI's own documentation pages would load scripts from another site.
    app = FastAPI(title="whenwhere", version="1", docs_url=None, redoc_url=None)

    @app.exception_handler(RequestValidationError)
    def refused(request: Request, error: RequestValidationError) -> Response:
        # FastAPI's own answer repeats the input, and fails on one that is not valid JSON.
        first = error.errors()[0]
        return JSONResponse({"detail": f"{first['loc'][-1]!a}: {first['msg']}"}, 422)

    @app.post("/api/session", status_code=204)
    def sign_in(response: Response) -> None:
        """Exchange the token for a cookie, with which a browser can load pictures and clips."""
        if token:
            secure, year = url.startswith("https:"), 365 * 86_400
            response.set_cookie(*session(token), year, secure=secure, httponly=True)

    @app.delete("/api/session", status_code=204)
    def sign_out(response: Response) -> None:
        if token:
            response.delete_cookie(session(token)[0])

    return app


def mount_page(app: FastAPI, package: str) -> None:
    """Serve the `package`'s folder `page`, with the files that pages share. It comes last."""
    folders: list[str | tuple[str, str]] = [(package, "page"), ("whenwhere", "web")]
    app.mount("/", _PageFiles(packages=folders, html=True))


class _PageFiles(StaticFiles):
    """Leaves out the Python that lies among them."""

    def lookup_path(self, path: str) -> tuple[str, os.stat_result | None]:
        return ("", None) if path.endswith((".py", ".pyc")) else super().lookup_path(path)


def session(token: str) -> tuple[str, str]:
    """The name of a browser's cookie, and what it holds in the place of the token.

    Browsers share cookies among a host's ports, so each token has its own name.
    """
    name, value = (
        hmac.digest(token.encode(), use, "sha256").hex() for use in (b"name", b"session")
    )
    return f"whenwhere-{name[:4]}", value


class Guard:
    """Refuses other sites' requests, foreign host names and, if there is a token, strangers.

    `url` is the page's address, and `advice` says how to give it another.
    """

    def __init__(self, app: ASGIApp, token: str | None, url: str, advice: str) -> None:
        self._app, self._token, self._url, self._advice = app, token, urlsplit(url), advice

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope)
        invited = self.is_invited(request)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                if invited:  # A dashboard or a chat may show the picture.
                    headers["Cross-Origin-Resource-Policy"] = "cross-origin"
            await send(message)

        refusal = None if invited else self._refusal(request)
        await (refusal or self._app)(scope, receive, send_with_headers)

    def is_invited(self, request: Request) -> bool:
        """Whether the request may pass from anywhere, without the token."""
        return False

    def challenge(self, request: Request, detail: str) -> Response:
        """The answer to a stranger."""
        return JSONResponse({"detail": detail}, 401, CHALLENGE)

    def _refusal(self, request: Request) -> Response | None:
        headers, host = request.headers, request.headers.get("host", "")
        if not self._is_ours(host):
            return JSONResponse({"detail": f"unknown host name; {self._advice}"}, 403)
        origin = headers.get("origin", f"//{host}").partition("//")[2]
        elsewhere = headers.get("sec-fetch-site") in ("cross-site", "same-site")
        # A link in an alert is followed from another site, which gets to see nothing of the answer.
        link = request.method == "GET" and headers.get("sec-fetch-dest") == "document"
        if origin not in (host, self._url.netloc) or (elsewhere and not link):
            detail = f"requests from other sites are refused; {self._advice}"
            return JSONResponse({"detail": detail}, 403)
        if not self._token or _PUBLIC.fullmatch(request.scope["path"]):
            return None
        name, value = session(self._token)
        bearer = headers.get("authorization", "").encode(), f"Bearer {self._token}".encode()
        cookie = request.cookies.get(name, "").encode(), value.encode()
        if hmac.compare_digest(*bearer) or hmac.compare_digest(*cookie):
            return None
        return self.challenge(request, "the token is missing or wrong")

    def _is_ours(self, host: str) -> bool:
        """Another site can point its own name at this computer, but not an address."""
        try:
            name = urlsplit(f"//{host}").hostname or ""
            known = name in ("localhost", self._url.hostname)
            return known or ip_address(name).is_loopback or bool(self._token)
        except ValueError:
            return False
