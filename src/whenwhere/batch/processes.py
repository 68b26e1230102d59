"""Running calls in processes of their own, on this machine.

The standard library's pool loses every call when one process dies, and runs the caller's script
again in each. Here a death costs one attempt at one call.
"""

import os
import pickle
import subprocess
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from queue import SimpleQueue
from tempfile import TemporaryDirectory
from typing import IO, Any, cast

ATTEMPTS = 3

Submit = Callable[[Callable[[], Any]], Future[Any]]

# Ctrl-C reaches the whole group, and it is for the parent to end the others.
_MAIN = (
    "import signal; signal.signal(signal.SIGINT, signal.SIG_IGN); "
    f"from {__name__} import serve; serve()"
)


class WorkerDiedError(Exception):
    """Every attempt at a call ended the process that made it."""


def usable_cores() -> int:
    """Those that this process may run on, within its container's quota."""
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    with suppress(OSError, ValueError):
        quota, period = map(int, Path("/sys/fs/cgroup/cpu.max").read_text().split())
        cores = min(cores, -(-quota // period))
    return cores


@contextmanager
def local_processes(count: int) -> Iterator[Submit]:
    """Calls and their results must pickle. Leaving ends the processes, whatever they are doing."""
    children: dict[int, subprocess.Popen[bytes]] = {}
    starting, closed = threading.Lock(), threading.Event()
    # A process that is killed cannot remove its own temporary files.
    scratch = TemporaryDirectory(prefix="whenwhere-", ignore_cleanup_errors=True)
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "OMP_NUM_THREADS": "1"}
    environment["TMPDIR"] = scratch.name

    def attempt(call: Callable[[], Any]) -> Any:
        lane = threading.get_ident()
        for _ in range(ATTEMPTS):
            with starting:
                if closed.is_set():
                    break
                if lane not in children:
                    command, pipe = [sys.executable, "-P", "-c", _MAIN], subprocess.PIPE
                    children[lane] = subprocess.Popen(
                        command, stdin=pipe, stdout=pipe, env=environment
                    )
            with suppress(EOFError, OSError, pickle.UnpicklingError):
                _send(call, cast(IO[bytes], children[lane].stdin))
                return pickle.load(cast(IO[bytes], children[lane].stdout))
            with starting:
                _end(children.pop(lane))
        raise WorkerDiedError

    lanes = ThreadPoolExecutor(count)
    try:
        yield lambda call: lanes.submit(attempt, call)
    finally:
        with starting:
            closed.set()
            for child in children.values():
                child.kill()
        lanes.shutdown(cancel_futures=True)
        for child in children.values():
            _end(child)
        scratch.cleanup()


def serve() -> None:
    """Answer calls from standard input, until the parent is gone."""
    questions, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # Nothing that a library prints may get among the answers.
    calls: SimpleQueue[Callable[[], Any]] = SimpleQueue()

    def listen() -> None:
        try:
            while True:
                calls.put(pickle.load(questions))
        except EOFError:
            pass
        except Exception:
            traceback.print_exc()
        finally:
            os._exit(0)  # Even in the middle of a call, which may last for hours.

    threading.Thread(target=listen, daemon=True).start()
    with suppress(BrokenPipeError):
        while True:
            _send(calls.get()(), answers)


def _send(message: object, pipe: IO[bytes]) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


def _end(child: "subprocess.Popen[bytes]") -> None:
    with suppress(OSError), child:
        child.kill()
