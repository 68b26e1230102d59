"""Saving the results of many videos, so that a rerun does only what is missing.

Each video is written to files of its own. A table that all videos share is joined from such parts.
"""

import logging
import shutil
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import partial
from importlib.metadata import version
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Protocol

from whenwhere.errors import Faults, IncompleteError, InputError
from whenwhere.files import atomic_text, remove_scratch
from whenwhere.labels.names import listing
from whenwhere.pipeline.destinations import Destinations, refuse_clashes
from whenwhere.pipeline.progress import Tell
from whenwhere.pipeline.receipts import Receipt, see, short_hash
from whenwhere.pipeline.results import coco_results, read_frames
from whenwhere.pipeline.workers import Files, Work, Workers

log = logging.getLogger(__name__)

KEPT = ".whenwhere"

# For each of a run's destinations, the files that one video goes to. None is standard output.
Outputs = Sequence[Sequence[Path | None]]
Save = Callable[[str, Files, Outputs, Tell], object]


class Task(Protocol):
    """A model with its options. It pickles, and its `repr` holds all that decides its results."""

    @property
    def labels(self) -> Sequence[str]:
        """The detector's classes, which COCO results number."""

    def start(self) -> Save:
        """Load the model."""


@dataclass(frozen=True)
class _Layout:
    """Where a run writes. With no folder for `parts`, its one video goes straight to the tables."""

    destinations: Sequence[Destinations]
    parts: Path | None
    settings: str | None  # None where nothing is kept for a rerun.

    def part(self, video: str, joint: Path | None, owner: Destinations) -> Path | None:
        if self.parts is None:
            return joint
        suffix = joint.suffix.lower() if joint else owner.endings[0]
        # A JSON document cannot be added to, so its parts are lines.
        ending = ".jsonl" if suffix == ".json" else suffix
        return self.parts / f"{short_hash(video, joint and joint.name, owner.endings)}{ending}"

    def own(self, video: str, files: Files) -> list[Path]:
        return [path for each in self.destinations for path in each.own(video, files[0])]

    def join(
        self, videos: Iterable[str], joint: Path | None, owner: Destinations, labels: Sequence[str]
    ) -> None:
        """Write a table from the videos' parts."""
        parts = filter(None, (self.part(video, joint, owner) for video in videos))
        with atomic_text(joint) as stream:
            if joint and joint.suffix.lower() == ".json":
                with coco_results(stream, labels) as write:
                    for frame in chain.from_iterable(map(read_frames, parts)):
                        write(frame)
                return
            for number, part in enumerate(parts):
                with part.open(encoding="utf-8", newline="") as text:
                    if number and part.suffix == ".csv":
                        text.readline()
                    shutil.copyfileobj(text, stream)
                stream.flush()

    def outputs(self, video: str, files: Files) -> Outputs:
        return [
            [*(self.part(video, joint, each) for joint in each.joint), *each.own(video, files[0])]
            for each in self.destinations
        ]

    def written(self, video: str, files: Files) -> list[Path]:
        return list(filter(None, chain(*self.outputs(video, files))))

    def receipt(self, video: str, files: Files) -> Receipt | None:
        if not (self.parts and self.settings and _on_disk(files)):
            return None
        written = self.written(video, files)
        first = [*self.own(video, files), *written][0]
        # Results name their source, so the same video by another path gives other results.
        settings = short_hash(self.settings, files, [file.name for file in written])
        path = self.parts / f"{short_hash(video, first.name)}.receipt"
        return Receipt(path, settings, [*_on_disk(files), *written])


def save_archive(
    task: Task,
    videos: Mapping[str, Files],
    destinations: Sequence[Destinations],
    workers: Workers,
) -> None:
    """Faults are raised after all else is saved. So is Ctrl-C, which replaces no earlier table."""
    refuse_clashes(destinations, videos)
    delivered: list[str] = []
    with Faults() as faults, _laid_out(task, destinations, len(videos), workers) as layout:
        tables = [(joint, each) for each in destinations for joint in each.joint if layout.parts]
        results = _deliver(task, layout, videos, workers, delivered)
        with faults.held(KeyboardInterrupt), closing(results):
            for owner in (owner for joint, owner in tables if not joint):
                layout.join(results, None, owner, task.labels)
            for _ in results:
                pass
        for joint, owner in tables if delivered else ():
            if joint and not (faults.interrupted and joint.exists()):
                layout.join(delivered, joint, owner, task.labels)


@contextmanager
def _laid_out(
    task: Task, destinations: Sequence[Destinations], count: int, workers: Workers
) -> Iterator[_Layout]:
    folders = [folder for each in destinations for folder in each.folders]
    homes = folders or [joint.parent for each in destinations for joint in each.joint if joint]
    if count == 1 and not (folders or workers.cluster):
        yield _Layout(destinations, None, None)
    elif homes:
        yield _Layout(destinations, homes[0] / KEPT, f"{version('whenwhere')} {task!r}")
    else:
        shared = Path.cwd() if workers.cluster else None
        with TemporaryDirectory(prefix=KEPT, dir=shared) as scratch:
            yield _Layout(destinations, Path(scratch), None)


def _deliver(
    task: Task,
    layout: _Layout,
    videos: Mapping[str, Files],
    workers: Workers,
    delivered: list[str],
) -> Generator[str]:
    receipts = {video: layout.receipt(video, files) for video, files in videos.items()}
    done = {video for video, receipt in receipts.items() if receipt and receipt.is_untouched()}
    # Files that an earlier run left, and that this one is to replace.
    earlier: dict[str, Path] = {}
    for video, receipt in receipts.items():
        own = () if video in done else layout.own(video, videos[video])
        if path := next(filter(Path.exists, own), None):
            earlier[video] = path
            if receipt and (other := receipt.other_source()):
                raise InputError(f"{path}: holds the results of {other}; choose another folder")
    if done:
        log.info("%s of %s already had complete results", f"{len(done):,}", f"{len(videos):,}")
    try:
        with closing(workers.run(partial(_start, task, layout), videos, done)) as finished:
            for video in finished:
                for path in layout.written(video, videos[video]) if workers.cluster else ():
                    if not path.exists():
                        raise InputError(f"{path}: was written on a disk that is not shared")
                delivered.append(video)
                earlier.pop(video, None)
                yield video
    except IncompleteError as error:
        if earlier:
            stale = f"{listing(earlier.values())}: left as an earlier run wrote it"
            raise IncompleteError(*error.problems, stale) from None
        raise
    finally:
        if layout.parts:
            written = (layout.written(v, files) for v, files in videos.items() if v not in done)
            remove_scratch(chain(*written, (each.path for each in receipts.values() if each)))


def _start(task: Task, layout: _Layout) -> Work:
    save = task.start()

    def work(video: str, files: Files, tell: Tell) -> None:
        receipt = layout.receipt(video, files)
        if receipt and receipt.holds():
            return
        try:
            # Inputs are seen first, so that one that grows meanwhile is done again next time.
            inputs = list(map(see, _on_disk(files))) if receipt else []
        except OSError as error:
            raise InputError(f"{error.filename or files[0]}: {error.strerror}") from None
        save(video, files, layout.outputs(video, files), tell)
        if receipt:
            receipt.write([*inputs, *map(see, layout.written(video, files))])

    return work


def _on_disk(files: Files) -> list[Path]:
    return [file for file in files if isinstance(file, Path)]
