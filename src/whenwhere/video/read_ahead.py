"""Running the early part of a chain of iterators on another thread."""

import atexit
import threading
from collections.abc import Generator, Iterable
from queue import SimpleQueue
from typing import TypeVar

T = TypeVar("T")

FRAMES_AHEAD = 16


def read_ahead(items: Iterable[T], limit: int) -> Generator[T]:
    """Yield `items`, of which a thread prepares at most `limit` in advance."""
    ready: SimpleQueue[tuple[T] | BaseException | None] = SimpleQueue()
    room = threading.Semaphore(limit - 1)
    abandoned = threading.Event()

    def produce() -> None:
        try:
            for item in items:
                ready.put((item,))
                room.acquire()
                if abandoned.is_set():
                    break
        except BaseException as error:
            ready.put(error)
        finally:
            if isinstance(items, Generator):
                items.close()
            ready.put(None)

    def stop() -> None:
        abandoned.set()
        room.release()
        # A silent camera, or the caller's own generator, may keep the thread for ever.
        thread.join(timeout=1)

    thread = threading.Thread(target=produce, name="read-ahead", daemon=True)
    # A thread that is still inside OpenCV when Python shuts down aborts the process.
    atexit.register(stop)
    thread.start()
    try:
        while (message := ready.get()) is not None:
            if isinstance(message, BaseException):
                raise message
            room.release()
            yield message[0]
    finally:
        stop()
        atexit.unregister(stop)
