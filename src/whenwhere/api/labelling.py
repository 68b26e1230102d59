"""`label`."""

import re
import shutil
import socket
import threading
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Self

from starlette.types import ASGIApp

from whenwhere.arguments import Location, Locations, Names, listed, paths
from whenwhere.errors import InputError
from whenwhere.files import KEPT
from whenwhere.gate import Origin, gate
from whenwhere.names import listing
from whenwhere.review.actions import class_name
from whenwhere.review.data_set import BOXES, SEGMENTS
from whenwhere.review.proposals import read_proposals
from whenwhere.review.session import Review
from whenwhere.review.web import make_app
from whenwhere.web.server import listen, make_server

HOST, USUAL_PORT = "127.0.0.1", 8751


class LabelPage:
    """The page at `url`. It is served until `close`, or the end of a `with` block."""

    def __init__(self, url: str, app: ASGIApp, listener: socket.socket, held: ExitStack) -> None:
        self.url, self._server, self._held = url, make_server(app), held
        self._thread = threading.Thread(target=self._serve, args=[listener], name="label")
        self._ended = threading.Event()
        self._thread.start()

    def _serve(self, listener: socket.socket) -> None:
        try:
            self._server.run([listener])
        finally:
            self._ended.set()

    def wait(self) -> None:
        """Block until the program is interrupted."""
        while not self._ended.wait(1):
            pass

    def close(self) -> None:
        self._server.should_exit = True
        self._thread.join()
        self._held.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"<The labelling page at {self.url}>"


def label(
    results: Locations,
    out: Location,
    label: Names = (),
    videos: Locations = (),
    *,
    port: int | None = None,
    token: str | None = None,
    overwrite: bool = False,
) -> LabelPage:
    """Serve a page on this computer for reviewing `results` and saving labels in `out`.

    `results` are what `detect`, `detect_activities` or `find` saved, or plain videos. `label` names
    the classes to review, and `videos` is as for `find`. If you give a `token`, the page asks for
    it. `overwrite` allows replacing a table in `out` that was made or edited elsewhere.
    """
    folder, labels = Path(out), list(map(class_name, listed(label)))
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder}: already exists, and is no folder")
    if token is not None and not re.fullmatch("[!-~]+", token):
        raise InputError("`token` takes ASCII characters, and no space")
    with ExitStack() as stack:
        stack.enter_context(gate([folder / BOXES, folder / SEGMENTS], Origin("label"), overwrite))
        listener = stack.enter_context(_listen(port))
        review = Review(folder, read_proposals(paths(results), paths(videos), labels), labels)
        if not review.footage:
            raise InputError(f"{listing(paths(results))}: no video is left to label")
        url = f"http://{HOST}:{listener.getsockname()[1]}"
        copies = folder / KEPT / "playable"
        stack.callback(shutil.rmtree, copies, ignore_errors=True)
        stack.callback(review.close)
        return LabelPage(url, make_app(review, copies, token, url), listener, stack.pop_all())


def _listen(port: int | None) -> socket.socket:
    """The usual port lets a page that is still open go on after a restart."""
    if port is not None and not 0 <= port < 1 << 16:
        raise InputError(f"`port` is {port}; it must be from 0 to 65535")
    if port is None:
        with suppress(InputError):
            return listen(HOST, USUAL_PORT, "")
    return listen(HOST, port or 0, "choose another `port`")
