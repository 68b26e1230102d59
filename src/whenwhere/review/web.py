"""The page and its API."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from fastapi import Request, Response
from fastapi.responses import FileResponse, JSONResponse
from starlette.types import ASGIApp

from whenwhere.errors import IncompleteError, InputError
from whenwhere.files import short_hash
from whenwhere.names import printable
from whenwhere.review.actions import Action
from whenwhere.review.marks import Mark
from whenwhere.review.session import Review
from whenwhere.review.tables import checked_frames, stretches
from whenwhere.web.server import Guard, make_api, mount_page

_SHOWN = "id", "video", "label", "start", "end", "state", "score", "moment"


def make_app(review: Review, copies: Path, token: str | None, url: str) -> ASGIApp:
    """`copies` is a folder for the videos that a browser cannot play as they are."""
    app, folder_id = make_api(token, url), short_hash(review.folder.resolve())

    def describe(name: str) -> dict[str, Any]:
        marks, video = list(review.marks[name].values()), review.journal.videos.get(name)
        checks = [mark for mark in marks if mark.is_check]
        listed = [
            {key: getattr(mark, key) for key in _SHOWN}
            | {"track": mark.is_track, "rank": review.ranks.get(mark.id)}
            for mark in marks
            if not mark.is_check
        ]
        checked = [
            [label, stretches(video, checked_frames(video, checks, label))]
            for label in {mark.label for mark in checks}
            if video
        ]
        seconds = video and video.times[-1]
        return {"name": name, "seconds": seconds, "marks": listed, "checked": checked}

    def state(names: Iterable[str]) -> dict[str, Any]:
        steps = {"undo": len(review.journal.done), "redo": len(review.journal.undone)}
        return {"classes": review.classes, "videos": list(map(describe, names)), **steps}

    def tracks(marks: Iterable[Mark]) -> dict[str, Any]:
        return {m.id: {"frames": m.frames.tolist(), "boxes": m.boxes.tolist()} for m in marks}

    @app.exception_handler(InputError)
    @app.exception_handler(IncompleteError)
    def refused(request: Request, error: Exception) -> Response:
        return JSONResponse({"detail": printable(str(error))}, 422)

    @app.exception_handler(OSError)
    def failed(request: Request, error: OSError) -> Response:
        place = error.filename or review.folder
        return JSONResponse({"detail": printable(f"{place}: {error.strerror}")}, 503)

    @app.get("/api/review")
    def whole() -> Response:
        """Every video, with its marks but not their boxes."""
        folder = {"folder": printable(str(review.folder)), "id": folder_id}
        return JSONResponse(state(review.footage) | folder)

    @app.get("/api/video")
    def video(name: str) -> Response:
        """Its size, when its frames start and it ends, and its boxes."""
        review.named(name).playable(copies)  # The page says that it waits for this.
        video, marks = review.named(name).video, review.marks[name].values()
        return JSONResponse({"size": video.size, "times": video.times, "tracks": tracks(marks)})

    @app.get("/api/video.mp4")
    def footage(name: str) -> Response:
        return FileResponse(review.named(name).playable(copies), media_type="video/mp4")

    @app.get("/api/picture.jpg")
    def picture(name: str, id: str) -> Response:
        footage = review.named(name)
        if id not in review.marks[name]:
            raise InputError("that is no longer there")
        return Response(footage.picture(review.marks[name][id]), media_type="image/jpeg")

    @app.post("/api/actions")
    def act(action: Action, folder: str) -> Response:
        """Answers once it is saved, with the video that it changed."""
        if folder != folder_id:
            raise InputError("this page is of another folder; load it again")
        before = dict(review.marks)
        first, *_ = review.act(action)
        if first.video not in review.marks:
            return JSONResponse(state([]))
        marks, earlier = review.marks[first.video], before[first.video]
        # An action that is sent again changes nothing, but its boxes have not arrived either.
        changed = [m for m in marks.values() if m is not earlier.get(m.id) or m.id == first.id]
        return JSONResponse(state([first.video]) | {"id": first.id, "tracks": tracks(changed)})

    mount_page(app, "whenwhere.review")
    return Guard(app, token, url, f"open {url}")
