"""The page's guard, which also lets the links in alerts pass."""

import re

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.types import ASGIApp

from whenwhere.live.links import Links
from whenwhere.live.shared_event import notice_page
from whenwhere.web.server import CHALLENGE, Guard

# What the key in a link opens.
_LINKED = re.compile(r"/(?:api/)?events/(\w+)(?:/snapshot\.jpg|/clip\.mp4)?", re.ASCII)


class SiteGuard(Guard):
    def __init__(self, app: ASGIApp, token: str | None, links: Links) -> None:
        super().__init__(app, token, links.url, "give the page's address as `url` under `web`")
        self._links = links

    def is_invited(self, request: Request) -> bool:
        return (self._seconds_left(request) or 0) > 0

    def challenge(self, request: Request, detail: str) -> Response:
        if self._seconds_left(request) is not None:
            detail = "this link has expired"
        elif "key" in request.query_params:
            detail = "this link is incomplete, or no longer valid"
        if request.scope["path"].startswith("/events/"):
            return HTMLResponse(notice_page(detail), 401, CHALLENGE)
        return super().challenge(request, detail)

    def _seconds_left(self, request: Request) -> float | None:
        linked, key = _LINKED.fullmatch(request.scope["path"]), request.query_params.get("key")
        if linked and key and request.method in ("GET", "HEAD"):
            return self._links.seconds_left(linked[1], key)
        return None
