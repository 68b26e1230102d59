"""The web page and its API."""

import shutil
import sqlite3
from collections.abc import Mapping
from datetime import UTC, datetime
from pathlib import Path
from tempfile import mkdtemp
from typing import Annotated, Any

import cv2
import numpy as np
from fastapi import FastAPI, HTTPException, Query, Request, Response
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles
from prometheus_client import CONTENT_TYPE_LATEST
from pydantic import BaseModel, ConfigDict
from starlette.background import BackgroundTask
from starlette.types import ASGIApp

from whenwhere.live.camera import Camera
from whenwhere.live.courier import Record, record
from whenwhere.live.journal import Journal
from whenwhere.live.negatives import save_negatives
from whenwhere.live.server import COOKIE, Guard, session
from whenwhere.live.site import Site
from whenwhere.live.status import Status, prometheus_text, read_status
from whenwhere.live.store import Stored
from whenwhere.records import NO_TRACK, Detections, Pixels
from whenwhere.report.drawing import draw
from whenwhere.video.picture import Size, scale

Width = Annotated[int | None, Query(ge=16, description="Scale down to this many pixels across.")]


class Marks(BaseModel):
    model_config = ConfigDict(extra="forbid")

    false_alert: bool | None = None
    keep: bool | None = None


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


def make_app(site: Site, cameras: Mapping[str, Camera], journal: Journal, url: str) -> ASGIApp:
    # FastAPI's own documentation pages would load scripts from another site.
    app = FastAPI(title="whenwhere", version="1", docs_url=None, redoc_url=None)
    store, media = journal.store, journal.media

    def find(id: str) -> Stored:
        for stored in store.find("id = ?", id):
            return stored
        raise HTTPException(404, "no such event")

    def describe(stored: Stored) -> Record:
        marks = {"false_alert": stored.false_alert, "keep": stored.keep}
        return record(stored.event, url) | marks | {"clip": media.clip_state(stored.event.id)}

    @app.exception_handler(sqlite3.Error)
    def store_failed(request: Request, error: sqlite3.Error) -> Response:
        return JSONResponse({"detail": f"the store cannot be read: {error}"}, 503)

    @app.get("/api/status")
    def status() -> Status:
        """The health of each camera and notifier."""
        return read_status(site, cameras.values(), journal)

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

    @app.get("/api/frame.jpg", response_class=Response)
    def frame(camera: str, width: Width = None, boxes: bool = True) -> Response:
        """A camera's latest picture."""
        if camera not in cameras or not (shown := cameras[camera].analysis.shown):
            raise HTTPException(404, "no such camera, or no picture yet")
        picture, objects = shown
        rgb = picture.rgb(_fitted(picture.size, width))
        return _jpeg(rgb, objects if boxes else objects[:0], picture.size)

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
        try:
            data = np.fromfile(media.snapshot(found.id), np.uint8)
        except OSError:
            raise HTTPException(404, "this event has no snapshot") from None
        rgb = np.asarray(cv2.imdecode(data, cv2.IMREAD_COLOR_RGB))
        columns = [found.box or (0,) * 4], [found.score], [found.label], [NO_TRACK]
        objects = Detections(*map(np.array, columns))[: int(boxes and found.box is not None)]
        size = rgb.shape[1], rgb.shape[0]
        return _jpeg(scale(rgb, _fitted(size, width)), objects, size)

    @app.get("/api/events/{id}/clip.mp4", response_class=Response)
    def clip(id: str) -> Response:
        """The clip, with byte ranges, or status 202 while it is being recorded."""
        state = media.clip_state(find(id).event.id)
        if state == "none":
            raise HTTPException(404, "this event has no clip")
        if state == "pending":
            return JSONResponse({"clip": state}, 202, {"Retry-After": "2"})
        return FileResponse(media.clip(id), media_type="video/mp4")

    @app.get("/api/negatives.zip", response_class=Response)
    def negatives() -> Response:
        """The events marked false, as training data."""
        out = Path(mkdtemp(prefix="whenwhere-"), "negatives.zip")
        save_negatives(store, media, out)
        removal = BackgroundTask(shutil.rmtree, out.parent)
        return FileResponse(out, filename=out.name, background=removal)

    @app.post("/api/session", status_code=204)
    def sign_in(response: Response) -> None:
        """Exchange the token for a cookie, with which a browser can load pictures and clips."""
        if site.web.token:
            secure, year = url.startswith("https:"), 365 * 86_400
            response.set_cookie(COOKIE, session(site.web.token), year, secure=secure, httponly=True)

    app.mount("/", StaticFiles(directory=Path(__file__).with_name("page"), html=True))
    return Guard(app, site.web.token, url)


def _fitted(size: Size, width: int | None) -> Size:
    width = min(width or size[0], size[0])
    return width, max(1, round(size[1] * width / size[0]))


def _jpeg(rgb: Pixels, objects: Detections, size: Size) -> Response:
    """`objects` are in the pixels of `size`."""
    boxes = objects.boxes * rgb.shape[1] / size[0]
    drawn = draw(rgb, Detections(boxes, objects.scores, objects.labels, objects.tracks))
    bgr, quality = cv2.cvtColor(drawn, cv2.COLOR_RGB2BGR), [cv2.IMWRITE_JPEG_QUALITY, 85]
    return Response(cv2.imencode(".jpg", bgr, quality)[1].tobytes(), media_type="image/jpeg")
