"""Doing the same work on many videos: on all cores, or on a cluster."""

import os
import threading
import time
import uuid
from collections.abc import Callable, Collection, Generator, Iterator, Mapping, Sequence
from concurrent.futures import Future
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from functools import cache, lru_cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from whenwhere.errors import IncompleteError, InputError, read_each
from whenwhere.pipeline.processes import (
    ATTEMPTS,
    Submit,
    WorkerDiedError,
    local_processes,
    usable_cores,
)
from whenwhere.video.container import public_name
from whenwhere.video.header import read_header

# Less than both of these is done about as soon as other processes have started.
FEW_BYTES, FEW_VIDEOS = 4_000_000, 16
TICK_SECONDS = 0.5

# One video's files, or the URL of a stream.
Files = Sequence[Path | str]
# Takes how many seconds of the video are done.
Tell = Callable[[float], object]
# Takes a video's name and its files, and writes its results.
Work = Callable[[str, Sequence[Any], Tell], object]


class Status(NamedTuple):
    """How many videos are `done` of the `total`, and the `share` of this run's bytes behind it."""

    done: int
    total: int
    share: float


@dataclass(frozen=True)
class Workers:
    """`count` processes, by default one to a core, or else the Ray `cluster` at an address."""

    count: int | None = None
    cluster: str | None = None
    progress: Callable[[Status], object] = lambda status: None

    def __post_init__(self) -> None:
        if self.count is not None and self.count < 1:
            raise InputError(f"workers is {self.count}; it must be at least 1")
        if self.count and self.cluster:
            raise InputError("a cluster has its own workers; give --workers or --cluster")

    def run(
        self,
        start: Callable[[], Work],
        videos: Mapping[str, Files],
        done: Collection[str] = (),
    ) -> Generator[str]:
        """Each video, in order, once its results are written. Those `done` need no work.

        `start` must pickle, and is called once in each process. Work that raises
        `IncompleteError` has written what it could. Faults are raised after the last video.
        """
        sizes = {video: _size(files) for video, files in videos.items() if video not in done}
        total, cores = sum(sizes.values()), usable_cores()
        small = total < FEW_BYTES and len(sizes) < FEW_VIDEOS
        count = min(self.count or (1 if small else cores), len(sizes))
        futures: dict[str, Future[BaseException | None]] = {}
        finished: set[str] = set()
        with ExitStack() as stack:
            board = Path(stack.enter_context(TemporaryDirectory(prefix="whenwhere-")))
            stack.enter_context(self._watching(board, sizes, finished, len(videos)))
            notes = {video: board / str(number) for number, video in enumerate(sizes)}
            if sizes and (self.cluster or count > 1):
                submit = stack.enter_context(self._pool(count))
                run = _Run(start, Path.cwd(), 1 if self.cluster else max(cores // count, 1))
                # A long video that came last would leave all other cores waiting for it.
                for video in sorted(sizes, key=lambda v: -(sizes[v] * 4 * count // total)):
                    futures[video] = submit(partial(run, video, videos[video], notes[video]))
                    futures[video].add_done_callback(partial(_note_done, finished, video))
            own = cache(start)

            def deliver(video: str) -> Iterator[str]:
                files, fault = videos[video], None
                try:
                    if video in futures:
                        fault = futures.pop(video).result()
                    elif video in sizes:
                        fault = _attempt(own, video, files, notes[video])
                except WorkerDiedError:
                    fault = InputError(f"{public_name(files[0])}: its worker died {ATTEMPTS} times")
                finished.add(video)
                if fault is None or isinstance(fault, IncompleteError):
                    yield video
                if fault:
                    raise fault

            yield from read_each(map(deliver, videos))

    def _pool(self, count: int) -> AbstractContextManager[Submit]:
        if not self.cluster:
            return local_processes(count)
        from whenwhere.pipeline.cluster import ray_cluster

        return ray_cluster(self.cluster)

    @contextmanager
    def _watching(
        self, board: Path, sizes: Mapping[str, int], finished: set[str], total: int
    ) -> Iterator[None]:
        """Report progress. Work on a long video leaves the share that it has done on the board."""
        over, videos = threading.Event(), list(sizes)

        def report() -> None:
            shares = dict.fromkeys(ended := finished & sizes.keys(), 1.0)
            for note in board.iterdir():
                with suppress(OSError, ValueError):
                    shares.setdefault(videos[int(note.name)], float(note.read_text()))
            behind = sum(sizes[video] * share for video, share in shares.items())
            share = behind / sum(sizes.values()) if sizes else 1
            self.progress(Status(total - len(sizes) + len(ended), total, share))

        def watch() -> None:
            while not over.wait(TICK_SECONDS):
                report()

        watcher = threading.Thread(target=watch, daemon=True)
        watcher.start()
        try:
            yield
        finally:
            over.set()
            watcher.join()
            report()


ALL_CORES = Workers()


@dataclass(frozen=True)
class _Run:
    """What another process needs in order to work as this one would."""

    start: Callable[[], Work] = field(compare=False)
    folder: Path
    threads: int
    id: uuid.UUID = field(default_factory=uuid.uuid4)

    def __call__(self, video: str, files: Files, note: Path) -> BaseException | None:
        try:
            os.chdir(self.folder)
        except OSError:
            return InputError(f"{self.folder}: a worker cannot see it; all must share this folder")
        os.environ["WHENWHERE_THREADS"] = str(self.threads)
        return _attempt(partial(_started, self), video, files, note)


@lru_cache(1)
def _started(run: _Run) -> Work:
    return run.start()


def _attempt(
    work: Callable[[], Work], video: str, files: Files, note: Path
) -> BaseException | None:
    """The fault, if there was one. An `OSError`, such as a full disk, then ends the whole run."""
    due = time.monotonic() + TICK_SECONDS

    @cache
    def length() -> float:
        return read_header(files[0]).duration if isinstance(files[0], Path) else 0

    def tell(seconds: float) -> None:
        nonlocal due
        if time.monotonic() >= due:
            due = time.monotonic() + TICK_SECONDS
            with suppress(OSError, InputError, ZeroDivisionError):
                note.write_text(str(min(seconds / length(), 1)))

    try:
        work()(video, files, tell)
    except (InputError, IncompleteError, OSError) as fault:
        return fault
    except Exception as fault:  # One strange file must not end a run of days.
        return InputError(f"{public_name(files[0])}: failed with {fault!r:.200}")
    finally:
        note.unlink(missing_ok=True)
    return None


def _note_done(finished: set[str], video: str, future: Future[BaseException | None]) -> None:
    if not (future.cancelled() or future.exception()):
        finished.add(video)


def _size(files: Files) -> int:
    return 1 + sum(f.stat().st_size for f in files if isinstance(f, Path) and f.exists())
