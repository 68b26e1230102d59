"""Doing the same work on many videos: on all cores, or on a cluster."""

import os
import uuid
from collections.abc import Callable, Collection, Generator, Iterator, Mapping, Sequence
from concurrent.futures import Future, wait
from contextlib import AbstractContextManager, ExitStack
from dataclasses import dataclass, field
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

from whenwhere.batch.processes import (
    ATTEMPTS,
    Submit,
    WorkerDiedError,
    local_processes,
    usable_cores,
)
from whenwhere.batch.progress import TICK_SECONDS, ShowStatus, noting_progress, reporting_status
from whenwhere.errors import IncompleteError, InputError, read_each
from whenwhere.records import ProgressCallback
from whenwhere.video.urls import public_name

# Less than both of these is done about as soon as other processes have started.
FEW_BYTES, FEW_VIDEOS = 4_000_000, 16

# One video's files, or the URL of a stream.
Files = Sequence[Path | str]
# Takes a video's name and its files, and writes its results.
Work = Callable[[str, Sequence[Any], ProgressCallback], object]


@dataclass(frozen=True)
class Workers:
    """`count` processes, by default one to a core, or else the Ray `cluster` at an address."""

    count: int | None = None
    cluster: str | None = None
    progress: ShowStatus | None = None

    def __post_init__(self) -> None:
        if self.count is not None and self.count < 1:
            raise InputError(f"`workers` is {self.count}; it must be at least 1")
        if self.count and self.cluster:
            raise InputError("a cluster has its own workers; give `workers` or `cluster`")

    def run(
        self,
        work: Work,
        videos: Mapping[str, Files],
        done: Collection[str] = (),
    ) -> Generator[str]:
        """Each video, in order, once its results are written. Those `done` need no work.

        `work` must pickle, and each process keeps one copy of it. Work that raises
        `IncompleteError` has written what it could. Faults are raised after the last video.
        """
        sizes = {video: _size(files) for video, files in videos.items() if video not in done}
        total, cores = sum(sizes.values()), usable_cores()
        small = total < FEW_BYTES and len(sizes) < FEW_VIDEOS
        count = min(self.count or (1 if small else cores), len(sizes))
        show = self.progress or (lambda status: None)
        futures: dict[str, Future[BaseException | None]] = {}
        finished: set[str] = set()
        with ExitStack() as stack:
            notes = stack.enter_context(reporting_status(show, sizes, finished, len(videos)))
            if sizes and (self.cluster or count > 1):
                submit = stack.enter_context(self._pool(count))
                run = _Run(work, Path.cwd(), 1 if self.cluster else max(cores // count, 1))
                # A long video that came last would leave all other cores waiting for it.
                # Those under a quarter of one worker's share stay in their order.
                quarters = {video: size * 4 * count // total for video, size in sizes.items()}
                for video in sorted(sizes, key=lambda video: -quarters[video]):
                    futures[video] = submit(partial(run, video, videos[video], notes[video]))
                    futures[video].add_done_callback(partial(_note_done, finished, video))

            def deliver(video: str) -> Iterator[str]:
                files, fault = videos[video], None
                try:
                    if video in futures:
                        fault = _result(futures.pop(video))
                    elif video in sizes:
                        fault = _attempt(work, video, files, notes[video])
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
        from whenwhere.batch.cluster import ray_cluster

        return ray_cluster(self.cluster)


@dataclass(frozen=True)
class _Run:
    """What another process needs in order to work as this one would."""

    work: Work = field(compare=False)
    folder: Path
    threads: int
    id: uuid.UUID = field(default_factory=uuid.uuid4)

    def __call__(self, video: str, files: Files, note: Path) -> BaseException | None:
        try:
            os.chdir(self.folder)
        except OSError:
            return InputError(f"{self.folder}: a worker cannot see it; all must share this folder")
        os.environ["WHENWHERE_THREADS"] = str(self.threads)
        return _attempt(_kept(self), video, files, note)


@lru_cache(1)
def _kept(run: _Run) -> Work:
    """The copy that came first, with the models that it has loaded since."""
    return run.work


def _attempt(work: Work, video: str, files: Files, note: Path) -> BaseException | None:
    """The fault, if there was one. An `OSError`, such as a full disk, then ends the whole run."""
    try:
        with noting_progress(note, files[0]) as progress:
            work(video, files, progress)
    except (InputError, IncompleteError, OSError) as fault:
        return fault
    except Exception as fault:  # One strange file must not end a run of days.
        return InputError(f"{public_name(files[0])}: failed with {fault!r:.200}")
    return None


def _result(future: Future[BaseException | None]) -> BaseException | None:
    # A signal that another thread receives is handled only once this one wakes.
    while not wait([future], TICK_SECONDS).done:
        pass
    return future.result()


def _note_done(finished: set[str], video: str, future: Future[BaseException | None]) -> None:
    if not (future.cancelled() or future.exception()):
        finished.add(video)


def _size(files: Files) -> int:
    return 1 + sum(f.stat().st_size for f in files if isinstance(f, Path) and f.exists())
