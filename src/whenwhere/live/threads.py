"""Threads that come and go with the parts of a site."""

import threading
import time
from collections.abc import Callable, Mapping

# It runs until the event is set.
Job = Callable[[threading.Event], None]


class Threads:
    """A job that ends unasked sets `broken`. One that is stopped is waited for up to `timeout`."""

    def __init__(self, broken: threading.Event, timeout: float | None = None) -> None:
        self._broken, self._timeout = broken, timeout
        self._running: dict[Job, tuple[threading.Thread, threading.Event]] = {}

    def keep(self, names: Mapping[Job, str]) -> None:
        """Have just these jobs running."""
        ended = [self._running.pop(job) for job in self._running.keys() - names]
        for _, stop in ended:
            stop.set()
        began = time.monotonic()
        for thread, _ in ended:
            thread.join(self._timeout and max(began + self._timeout - time.monotonic(), 0))
        for job in names.keys() - self._running:
            stop = threading.Event()
            thread = threading.Thread(None, self._run, names[job], (job, stop), daemon=True)
            self._running[job] = thread, stop
            thread.start()

    def close(self) -> None:
        self.keep({})

    def _run(self, job: Job, stop: threading.Event) -> None:
        try:
            job(stop)
        finally:
            if not stop.is_set():
                self._broken.set()
