"""Running calls on a Ray cluster, one to a core."""

import logging
import socket
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from typing import Any
from urllib.parse import urlsplit

import ray

from whenwhere.batch.processes import ATTEMPTS, Submit, WorkerDiedError
from whenwhere.errors import InputError

ANSWER_SECONDS = 10


@contextmanager
def ray_cluster(address: str) -> Iterator[Submit]:
    """Ray runs a call again if its worker or node is lost. Leaving cancels what is unfinished."""
    if not (joined := ray.is_initialized()):
        _join(address)
    remote = ray.remote(num_cpus=1, max_retries=ATTEMPTS - 1)(_call)
    unfinished = set()

    def submit(call: Callable[[], Any]) -> Future[Any]:
        task, answer = remote.remote(call), Future[Any]()
        unfinished.add(task)

        def settle(done: Future[Any]) -> None:
            unfinished.discard(task)
            if (error := done.exception()) is None:
                answer.set_result(done.result())
            elif isinstance(error, ray.exceptions.RayTaskError):
                cause = f"{error.cause!r:.200}; is the same whenwhere installed there?"
                answer.set_exception(InputError(f"{address}: a worker failed with {cause}"))
            else:
                answer.set_exception(WorkerDiedError())

        task.future().add_done_callback(settle)
        return answer

    try:
        yield submit
    finally:
        for task in list(unfinished):
            ray.cancel(task, force=True)
        if not joined:
            ray.shutdown()


def _call(call: Callable[[], Any]) -> Any:
    return call()


def _join(address: str) -> None:
    try:
        if address != "auto":
            # Ray itself tries a dead address for many minutes.
            place = urlsplit(address if "://" in address else f"//{address}")
            if not (place.hostname and place.port):
                raise ValueError("write it as HOST:PORT, or as auto")
            socket.create_connection((place.hostname, place.port), ANSWER_SECONDS).close()
        ray.init(address, logging_level=logging.ERROR, log_to_driver=False)
    except (OSError, ValueError, RuntimeError) as error:
        cause = str(error).strip().partition("\n")[0]
        raise InputError(f"{address}: cannot join a Ray cluster there: {cause}") from None
