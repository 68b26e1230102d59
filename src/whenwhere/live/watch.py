"""A site at work: its threads, started and stopped in order, and changed with its file."""

import logging
import sqlite3
import threading
from contextlib import ExitStack, closing, suppress
from operator import attrgetter
from typing import Self

from filelock import FileLock, Timeout
from starlette.types import Receive, Scope, Send

from whenwhere.arguments import Location
from whenwhere.errors import InputError
from whenwhere.live.camera import Camera
from whenwhere.live.event_log import EventLog
from whenwhere.live.links import address
from whenwhere.live.memory import release_memory, share_one_heap
from whenwhere.live.models import SiteDetector, SiteModels
from whenwhere.live.site import Site
from whenwhere.live.site_file import SiteFile
from whenwhere.live.store import StoredEvent
from whenwhere.live.threads import Threads
from whenwhere.live.web import make_app
from whenwhere.web.server import listen, make_server

log = logging.getLogger(__name__)

SHUTDOWN_SECONDS = 2.0
RELOAD_SECONDS = 0.5
RELEASE_SECONDS = 60.0
# What a running site holds open.
_FIXED = "storage.folder", "web.host", "web.port"


class Watch:
    """Watches the cameras of a site file, raises alerts, and serves the web page at `url`.

    Use it in a `with` block. Leaving the block ends all events and finishes their clips. `site` may
    also be one camera's URL. `model` replaces the site's detector, and may be one of your own.
    """

    def __init__(self, site: Location, *, model: SiteDetector = None) -> None:
        share_one_heap()
        self._file, self._model = SiteFile(site), model
        self.site, self._models = self._file.read(model=model)
        self._stack, self._broken = ExitStack(), threading.Event()
        self._changing = threading.Lock()

    def __enter__(self) -> Self:
        site, models = self.site, self._models
        with ExitStack() as stack:

            def threads(timeout: float | None = None) -> Threads:
                return stack.enter_context(closing(Threads(self._broken, timeout)))

            site.storage.folder.mkdir(parents=True, exist_ok=True)
            try:
                stack.enter_context(FileLock(site.storage.folder / "watch.lock", timeout=0))
            except Timeout:
                raise InputError(f"{site.storage.folder}: another `watch` is using it") from None
            listener = listen(site.web.host, site.web.port, "set another under `web`")
            stack.enter_context(listener)
            self._port = listener.getsockname()[1]
            event_log = self.event_log = EventLog(site)
            stack.enter_context(closing(event_log.store))
            self.cameras = {name: Camera(name, site, models, event_log) for name in site.cameras}
            event_log.recover(self._resume)

            # They stop in the opposite order, so that each can finish what the one after left it.
            clips = threads()
            clips.keep({lambda stop: event_log.media.run(): "clips"})
            stack.callback(event_log.media.finish, None)
            self._deliveries = threads(SHUTDOWN_SECONDS)
            threads().keep({self._maintain: "maintenance", _keep_small: "memory"})
            # Nothing interrupts a connection attempt, so those threads are not waited for.
            self._streams, self._analyses = threads(0.3), threads()
            self._run(site, models, self.cameras)
            server = make_server(self._answer)
            threads(SHUTDOWN_SECONDS).keep({lambda stop: server.run([listener]): "web"})
            stack.callback(setattr, server, "should_exit", True)
            # A model that is being loaded is not waited for, but a change that has begun is.
            stack.callback(self._changing.release)
            stack.callback(self._changing.acquire)
            threads(0.1).keep({self._follow_file: "site file"})
            self._stack = stack.pop_all()
        names, mode = ", ".join(site.cameras), event_log.state.mode
        log.info("Watching %s. The mode is %s. The page is at %s", names, mode, self.url)
        if self._file.advice:
            log.info("%s", self._file.advice)
        elif not event_log.queues:
            log.warning("The site has no `notify`, so events are stored and no one is told")
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    def wait(self) -> None:
        """Block until interrupted. Raises if a thread dies, so that a supervisor can restart."""
        while not self._broken.wait(1):
            pass
        raise RuntimeError("a part of `watch` has stopped")

    def _run(self, site: Site, models: SiteModels, cameras: dict[str, Camera]) -> None:
        self.event_log.configure(site, url := address(site.web, self._port))
        self.site, self._models, self.cameras, self.url = site, models, cameras, url
        self._deliveries.keep({each.run: each.name for each in self.event_log.queues})
        self._analyses.keep({camera.run: name for name, camera in cameras.items()})
        self._streams.keep({s.run: f"{n} stream" for n, c in cameras.items() for s in c.streams})
        self._app = make_app(cameras, self.event_log, models, self._file.rule_indent)

    async def _answer(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self._app(scope, receive, send)

    def _resume(self, stored: StoredEvent) -> bool:
        camera = self.cameras.get(stored.event.camera)
        return camera is not None and camera.resume(stored)

    def _maintain(self, stop: threading.Event) -> None:
        while not stop.wait(1):
            with suppress(sqlite3.Error):  # Someone else holds the database for now.
                self.event_log.maintain()

    def _follow_file(self, stop: threading.Event) -> None:
        while not stop.wait(RELOAD_SECONDS):
            if not self._file.has_changed():
                continue
            try:
                site, models = self._file.read(model=self._model, earlier=self._models)
                with self._changing:
                    if not stop.is_set():
                        self._change(site, models)
            except Exception as error:  # No edit may stop the cameras.
                cause = getattr(error, "strerror", None) or error
                cause = cause if isinstance(error, InputError) else f"{self._file.path}: {cause}"
                self.event_log.state.refusal = f"The earlier settings go on: {cause}"
                log.error("%s", self.event_log.state.refusal)

    def _change(self, site: Site, models: SiteModels) -> None:
        """A camera whose address stays keeps its connection, and its events go on."""
        for key in _FIXED:
            if attrgetter(key)(site) != attrgetter(key)(self.site):
                raise InputError(f"{self._file.path}: a new {key} needs a restart")
        cameras = {
            name: self.cameras[name]
            if self.site.cameras.get(name) == sources
            and self.site.certificates.get(name) == site.certificates.get(name)
            else Camera(name, site, models, self.event_log)
            for name, sources in site.cameras.items()
        }
        self._run(site, models, cameras)
        for camera in cameras.values():
            camera.configure(site, models)
        self.event_log.state.refusal = None
        log.info("%s: the changes are in force", self._file.path)


def _keep_small(stop: threading.Event) -> None:
    while not stop.wait(RELEASE_SECONDS):
        release_memory()
