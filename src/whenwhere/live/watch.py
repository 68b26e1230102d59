"""A site at work: its threads, started and stopped in order."""

import logging
import sqlite3
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from typing import Self

from filelock import FileLock, Timeout

from whenwhere.arguments import Location
from whenwhere.errors import InputError
from whenwhere.live.camera import Camera
from whenwhere.live.event_log import EventLog
from whenwhere.live.models import SiteDetector
from whenwhere.live.server import address, listen, make_server
from whenwhere.live.site_file import read_site
from whenwhere.live.store import StoredEvent
from whenwhere.live.web import make_app

log = logging.getLogger(__name__)

SHUTDOWN_SECONDS = 2.0


class Watch:
    """Watches the cameras of a site file, raises its alerts, and serves its page at `url`.

    It runs from entering a `with` block until leaving it, which ends all events and clips.
    `model` finds the objects in place of the site's own. It may be a detector of yours.
    """

    def __init__(self, site: Location, *, model: SiteDetector = None) -> None:
        self.site, self._models = read_site(site, model=model)
        self._stack, self._broken = ExitStack(), threading.Event()

    def __enter__(self) -> Self:
        site = self.site
        with ExitStack() as stack:
            site.storage.folder.mkdir(parents=True, exist_ok=True)
            try:
                stack.enter_context(FileLock(site.storage.folder / "watch.lock", timeout=0))
            except Timeout:
                raise InputError(f"{site.storage.folder}: another `watch` is using it") from None
            listener = stack.enter_context(listen(site.web))
            self.url = address(site.web, listener.getsockname()[1])
            event_log = self.event_log = EventLog(site)
            stack.enter_context(closing(event_log.store))
            cameras = {name: Camera(name, site, self._models, event_log) for name in site.cameras}
            self.cameras = cameras
            event_log.recover(self._resume)
            event_log.configure(site, self.url)

            # They stop in the opposite order, so that each can finish what the one after left it.
            self._start(stack, {"clips": lambda stop: event_log.media.run()})
            stack.callback(event_log.media.finish, None)
            self._start(stack, {each.name: each.run for each in event_log.queues}, SHUTDOWN_SECONDS)
            self._start(stack, {"maintenance": self._maintain})
            # Nothing interrupts a connection attempt, so those threads are not waited for.
            self._start(stack, {f"{n} stream": c.stream.run for n, c in cameras.items()}, 0.3)
            self._start(stack, {name: camera.run for name, camera in cameras.items()})
            server = make_server(make_app(cameras, event_log))
            self._start(stack, {"web": lambda stop: server.run([listener])}, SHUTDOWN_SECONDS)
            stack.callback(setattr, server, "should_exit", True)
            self._stack = stack.pop_all()
        log.info("Watching %s. The page is at %s", ", ".join(cameras), self.url)
        if not event_log.queues:
            log.warning("The site has no `notify`, so events are stored and no one is told")
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    def wait(self) -> None:
        """Until interrupted. If a thread dies this fails, so that a supervisor starts afresh."""
        while not self._broken.wait(1):
            pass
        raise RuntimeError("a part of `watch` has stopped")

    def _resume(self, stored: StoredEvent) -> bool:
        camera = self.cameras.get(stored.event.camera)
        return camera is not None and camera.resume(stored)

    def _start(
        self,
        stack: ExitStack,
        jobs: dict[str, Callable[[threading.Event], None]],
        timeout: float | None = None,
    ) -> None:
        stop = threading.Event()

        def run(name: str) -> None:
            try:
                jobs[name](stop)
            finally:
                if not stop.is_set():
                    self._broken.set()

        def finish() -> None:
            stop.set()
            began = time.monotonic()
            for thread in threads:
                thread.join(timeout and max(began + timeout - time.monotonic(), 0))

        threads = [threading.Thread(target=run, name=n, args=[n], daemon=True) for n in jobs]
        for thread in threads:
            thread.start()
        stack.callback(finish)

    def _maintain(self, stop: threading.Event) -> None:
        while not stop.wait(1):
            with suppress(sqlite3.Error):  # Someone else holds the database for now.
                self.event_log.maintain()
