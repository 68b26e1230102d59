"""The options and the progress display of the commands that work through many videos."""

import logging
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from datetime import timedelta
from typing import TYPE_CHECKING, Annotated

from typer import Option

if TYPE_CHECKING:
    from whenwhere.batch.progress import BatchStatus

log = logging.getLogger(__name__)

LOG_SECONDS = 30

Count = Annotated[
    int | None,
    Option("--workers", help="How many videos to process at once. By default, one a core."),
]
Cluster = Annotated[
    str | None, Option(metavar="ADDRESS", help="Work on a Ray cluster: HOST:PORT, or auto.")
]


@contextmanager
def showing_progress(bar: bool = True) -> Iterator[Callable[["BatchStatus"], None]]:
    """A terminal gets a bar, unless results go there too. A log gets a line now and then."""
    terminal, logged = sys.stderr.isatty(), time.monotonic()
    first: tuple[float, float] | None = None

    def show(status: "BatchStatus") -> None:
        nonlocal logged, first
        now = time.monotonic()
        text = f"{status.done:,} of {status.total:,} done"
        if 0 < status.share < 1:
            # The rate counts from the first sign of work, since starting up is done only once.
            first = first or (now, status.share)
            if gained := max(status.share - first[1], 0):
                left = (now - first[0]) * (1 - status.share) / gained
                text += f", about {timedelta(seconds=round(left))} left"
        else:
            first = None  # Another pass over the videos may follow.
        if draw:
            draw(status.share, text)
        if status.share < 1 and not terminal and now - logged >= LOG_SECONDS:
            log.info(text)
            logged = now

    with _bar() if bar and terminal else nullcontext() as draw:
        yield show


@contextmanager
def _bar() -> Iterator[Callable[[float, str], None]]:
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TimeElapsedColumn

    columns = BarColumn(), TimeElapsedColumn(), "{task.description}"
    console = Console(stderr=True)
    with Progress(*columns, console=console, transient=True, redirect_stdout=False) as bar:
        task = bar.add_task("", total=None)
        yield lambda share, text: bar.update(task, total=1, completed=share, description=text)
