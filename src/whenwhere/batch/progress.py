"""How far the work on many videos has come, whichever processes do it."""

import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from whenwhere.errors import InputError
from whenwhere.records import ProgressCallback
from whenwhere.video.header import read_header

TICK_SECONDS = 0.5


class BatchStatus(NamedTuple):
    """Progress: `done` of `total` videos are finished, and `share` of this run's bytes."""

    done: int
    total: int
    share: float


ShowStatus = Callable[[BatchStatus], object]


@contextmanager
def reporting_status(
    report: ShowStatus, sizes: Mapping[str, int], finished: set[str], total: int
) -> Iterator[dict[str, Path]]:
    """Report at each tick. Yields a file for each video, where its work may note its share done."""
    over, videos = threading.Event(), list(sizes)

    def tick() -> None:
        shares = dict.fromkeys(ended := finished & sizes.keys(), 1.0)
        for note in Path(board).iterdir():
            with suppress(OSError, ValueError):
                shares.setdefault(videos[int(note.name)], float(note.read_text()))
        behind = sum(sizes[video] * share for video, share in shares.items())
        share = behind / sum(sizes.values()) if sizes else 1
        report(BatchStatus(total - len(sizes) + len(ended), total, share))

    def watch() -> None:
        while not over.wait(TICK_SECONDS):
            tick()

    with TemporaryDirectory(prefix="whenwhere-") as board:
        watcher = threading.Thread(target=watch, daemon=True)
        watcher.start()
        try:
            yield {video: Path(board, str(number)) for number, video in enumerate(videos)}
        finally:
            over.set()
            watcher.join()
            tick()


@contextmanager
def noting_progress(note: Path, source: Path | str) -> Iterator[ProgressCallback]:
    """Keep the share of `source` that is done in its `note`."""
    due = time.monotonic() + TICK_SECONDS
    length = cache(lambda: read_header(source).duration if isinstance(source, Path) else 0)

    def progress(seconds: float) -> None:
        nonlocal due
        if time.monotonic() >= due:
            due = time.monotonic() + TICK_SECONDS
            with suppress(OSError, InputError, ZeroDivisionError):
                note.write_text(str(min(seconds / length(), 1)))

    try:
        yield progress
    finally:
        note.unlink(missing_ok=True)
