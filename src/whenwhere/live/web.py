"""The web page and its API."""

import sqlite3
from collections.abc import Iterator, Mapping
from datetime import UTC, datetime
from tempfile import TemporaryFile
from typing import Annotated, Any
from uuid import uuid4

from fastapi import HTTPException, Query, Request, Response
from fastapi.responses import FileResponse, HTMLResponse, JSONResponse, StreamingResponse
from prometheus_client import CONTENT_TYPE_LATEST
from pydantic import BaseModel, ConfigDict, Field
from starlette.types import ASGIApp

from whenwhere.errors import InputError
from whenwhere.live.camera import Camera
from whenwhere.live.descriptions import Record, record
from whenwhere.live.event_log import EventLog
from whenwhere.live.guard import SiteGuard
from whenwhere.live.health import SiteHealth, prometheus_text, site_health
from whenwhere.live.models import SiteModels
from whenwhere.live.negatives import save_negatives
from whenwhere.live.pictures import boxed, jpeg
from whenwhere.live.shared_event import event_page, notice_page
from whenwhere.live.store import StoredEvent
from whenwhere.web.server import make_api, mount_page

Width = Annotated[int | None, Query(ge=16, description="Scale down to this many pixels across.")]


class Marks(BaseModel):
    model_config = ConfigDict(extra="forbid")

    false_alert: bool | None = None
    keep: bool | None = None


class Mode(BaseModel):
    mode: Annotated[str, Field(max_length=100)]


class Filters(Marks):
    """A time without a zone is in UTC. `before` is the id of the last event of the page before."""

    camera: str | None = None
    rule: str | None = None
    since: datetime | None = None
    until: datetime | None = None
    before: str | None = None
    limit: Annotated[int, Query(ge=1, le=1000)] = 50


_CONDITIONS = {
    "false_alert": "false_alert = ?",
    "keep": "keep = ?",
    "camera": "camera = ?",
    "rule": "rule = ?",
    "since": "alerted >= ?",
    "until": "alerted < ?",
    "before": "(alerted, id) < (SELECT alerted, id FROM events WHERE id = ?)",
}


def make_app(
    cameras: Mapping[str, Camera], event_log: EventLog, models: SiteModels, rule_indent: int
) -> ASGIApp:
    site, url = event_log.site, event_log.links.url
    app, revision = make_api(site.web.token, url), uuid4().hex
    store, media, state = event_log.store, event_log.media, event_log.state

    def find(id: str) -> StoredEvent:
        for stored in store.find("id = ?", id):
            return stored
        raise HTTPException(404, "no such event")

    def describe(stored: StoredEvent) -> Record:
        marks = {"false_alert": stored.false_alert, "keep": stored.keep}
        id = stored.event.id
        files = {"clip": media.clip_state(id), "has_snapshot": media.snapshot(id).exists()}
        return record(stored.event, url) | marks | files

    @app.exception_handler(sqlite3.Error)
    def store_failed(request: Request, error: sqlite3.Error) -> Response:
        return JSONResponse({"detail": f"the store cannot be read: {error}"}, 503)

    @app.get("/api/status")
    def status() -> SiteHealth:
        """The health of each camera and notifier."""
        return site_health(site, revision, cameras.values(), event_log)

    @app.get("/api/settings")
    def settings() -> dict[str, Any]:
        """What the page shows of the site file, and the names that stored events have."""
        stored = store.totals()
        shown = {"name", "object", "cameras", "zone", "ignore", "line"}
        return {
            "rules": [rule.model_dump(include=shown) for rule in models.rules],
            "labels": list(models.finders) or ["person"],
            "rule_indent": rule_indent,
            "has_token": bool(site.web.token),
            "stored_cameras": sorted({camera for camera, _ in stored}),
            "stored_rules": sorted({rule for _, rule in stored}),
        }

    @app.head("/health", include_in_schema=False)
    @app.get("/health")
    def health(response: Response) -> dict[str, Any]:
        """Status 200, or 503 with the problems."""
        problems = status().problems
        response.status_code = 503 if problems else 200
        return {"ok": not problems, "problems": problems}

    @app.get("/metrics", response_class=Response)
    def metrics() -> Response:
        """Figures for Prometheus."""
        return Response(prometheus_text(status()), media_type=CONTENT_TYPE_LATEST)

    @app.get("/api/mode")
    def mode() -> Mode:
        return Mode(mode=state.mode)

    @app.put("/api/mode")
    def set_mode(wanted: Mode) -> Mode:
        """Set the mode, which outlasts a restart."""
        try:
            state.set_mode(wanted.mode)
        except InputError as error:
            raise HTTPException(422, str(error)) from None
        return mode()

    @app.get("/api/frame.jpg", response_class=Response)
    def frame(camera: str, width: Width = None, boxes: bool = True) -> Response:
        """A camera's latest picture."""
        if camera not in cameras or not (shown := cameras[camera].analysis.shown):
            raise HTTPException(404, "no such camera, or no picture yet")
        image, objects = shown
        picture = jpeg(image, objects if boxes else objects[:0], width)
        return Response(picture, media_type="image/jpeg")

    @app.get("/api/events")
    def events(filters: Annotated[Filters, Query()]) -> list[Record]:
        """Events, newest first."""
        given = {key: value for key, value in filters if key in _CONDITIONS and value is not None}
        for key, value in given.items():
            if isinstance(value, datetime):
                given[key] = value.replace(tzinfo=value.tzinfo or UTC).timestamp()
        where = " AND ".join(_CONDITIONS[key] for key in given) or "1"
        return list(map(describe, store.find(where, *given.values(), limit=filters.limit)))

    @app.get("/api/events/{id}")
    def event(id: str) -> Record:
        return describe(find(id))

    @app.patch("/api/events/{id}")
    def mark(id: str, marks: Marks) -> Record:
        """Mark an event as false or to be kept, or take a mark back."""
        store.mark(find(id).event.id, marks.false_alert, marks.keep)
        if store.fault:
            raise HTTPException(503, store.fault)
        return event(id)

    @app.get("/api/events/{id}/snapshot.jpg", response_class=Response)
    def snapshot(id: str, width: Width = None, boxes: bool = True) -> Response:
        """The frame that raised the alert."""
        found = find(id).event
        if picture := boxed(media.snapshot(found.id), [found] * boxes, width):
            return Response(picture, media_type="image/jpeg")
        raise HTTPException(404, "this event has no snapshot")

    @app.get("/api/events/{id}/clip.mp4", response_class=Response)
    def clip(id: str) -> Response:
        """The clip, with byte ranges, or status 202 while it is being recorded."""
        clip_state = media.clip_state(find(id).event.id)
        if clip_state == "none":
            raise HTTPException(404, "this event has no clip")
        if clip_state == "pending":
            return JSONResponse({"clip": clip_state}, 202, {"Retry-After": "2"})
        return FileResponse(media.clip(id), media_type="video/mp4")

    @app.get("/events/{id}", response_class=HTMLResponse)
    def shared(id: str, key: str = "") -> Response:
        """The page of one event, which the link in an alert opens."""
        for stored in store.find("id = ?", id):
            has_snapshot = media.snapshot(id).exists()
            return HTMLResponse(event_page(stored.event, has_snapshot, media.clip_state(id), key))
        return HTMLResponse(notice_page("this event is no longer stored"), 404)

    @app.get("/api/negatives.zip", response_class=Response)
    def negatives() -> Response:
        """The events marked false, as training data."""

        def pieces() -> Iterator[bytes]:
            with TemporaryFile() as file:
                save_negatives(store, media, file, [r.name for r in site.rules if r.activity])
                file.seek(0)
                while piece := file.read(1 << 20):
                    yield piece

        return StreamingResponse(pieces(), media_type="application/zip")

    mount_page(app, "whenwhere.live")
    return SiteGuard(app, site.web.token, event_log.links)
