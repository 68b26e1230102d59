"""Saving the results of many videos, so that a rerun does only what is missing."""

import logging
import sys
from collections.abc import Generator, Mapping, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path

from whenwhere.batch.jobs import Job
from whenwhere.batch.layout import Layout, append_part, join_parts, laid_out
from whenwhere.batch.workers import Files, Workers
from whenwhere.errors import ErrorCollector, IncompleteError, InputError
from whenwhere.files import remove_scratch
from whenwhere.models.folder import Config
from whenwhere.names import listing
from whenwhere.records import ProgressCallback, Saved
from whenwhere.results.destinations import Destinations, refuse_clashes, saved
from whenwhere.results.manifest import FileRecord, Manifest
from whenwhere.results.pending import pending

log = logging.getLogger(__name__)


def save_archive(
    job: Job, videos: Mapping[str, Files], destinations: Sequence[Destinations], workers: Workers
) -> list[Saved]:
    """Faults are raised after all else is saved. So is Ctrl-C, which replaces no earlier table."""
    refuse_clashes(destinations, videos)
    labels = Config.read(job.detector.folder).labels if job.detector else ()
    errors, delivered = ErrorCollector(), list[str]()
    with laid_out(destinations, len(videos), bool(workers.cluster)) as layout:
        tables = [(joint, each) for each in destinations for joint in each.joint if layout.parts]
        finished = _run(job, layout, videos, workers)
        unfinished = pending(destinations if layout.kept else (), videos, delivered)
        with unfinished, errors.held(KeyboardInterrupt), closing(finished):
            for video in finished:
                # Standard output gets each video as it is done.
                for joint, owner in tables:
                    if joint is None and (part := layout.part(video, joint, owner)):
                        append_part(part, sys.stdout, header=not delivered)
                delivered.append(video)
        for joint, owner in tables:
            if joint and delivered and not (errors.interrupted and joint.exists()):
                parts = [part for video in delivered if (part := layout.part(video, joint, owner))]
                join_parts(parts, joint, labels)
    return errors.deliver([saved(destinations, video, videos[video][0]) for video in delivered])


def _run(job: Job, layout: Layout, videos: Mapping[str, Files], workers: Workers) -> Generator[str]:
    """Each video, in order, once its files are there."""
    done, stale, to_write = set(), {}, list[Path]()
    for video, files in videos.items():
        task = _Task(job, layout, video, files)
        if task.reusable and task.reusable.is_untouched(task.sources, task.paths.written):
            done.add(video)
            continue
        to_write += filter(None, [*task.paths.written, task.paths.manifest])
        if path := next(filter(Path.exists, task.paths.own), None):
            if task.earlier and task.earlier.is_of_another(Path(files[0])):
                other = task.earlier.sources[0].path
                raise InputError(f"{path}: holds the results of {other}; choose another folder")
            stale[video] = path
    if done:
        log.info("%s of %s already had complete results", f"{len(done):,}", f"{len(videos):,}")
    try:
        with closing(workers.run(partial(_save, job, layout), videos, done)) as finished:
            for video in finished:
                for path in layout.paths(video, videos[video][0]).written:
                    if workers.cluster and not path.exists():
                        raise InputError(f"{path}: was written on a disk that is not shared")
                stale.pop(video, None)
                yield video
    except IncompleteError as error:
        left = [f"{listing(stale.values())}: left as an earlier run wrote it"] if stale else []
        raise IncompleteError(*error.problems, *left) from None
    finally:
        if layout.parts:
            remove_scratch(to_write)


class _Task:
    """One video, with any `earlier` manifest. It is `reusable` if of these settings and whole."""

    def __init__(self, job: Job, layout: Layout, video: str, files: Files) -> None:
        self.paths = paths = layout.paths(video, files[0])
        self.sources = [Path(file) for file in files] if paths.manifest else []
        # Results name their source, so the same video by another path gives other results.
        names = {"sources": list(map(str, files)), "outputs": [p.name for p in paths.written]}
        self.settings = job.settings() | names
        self.earlier = earlier = paths.manifest and Manifest.read(paths.manifest, self.settings)
        is_reusable = earlier and earlier.settings == self.settings and not earlier.problems
        self.reusable = earlier if is_reusable else None


def _save(job: Job, layout: Layout, video: str, files: Files, progress: ProgressCallback) -> None:
    task = _Task(job, layout, video, files)
    outputs, written, _, manifest = task.paths
    if manifest and task.reusable and (confirmed := task.reusable.confirmed(task.sources, written)):
        confirmed.write(manifest)
        return
    # Sources are read first, so that one that grows meanwhile is done again next time.
    before = list(map(FileRecord.of, task.sources))
    with ErrorCollector() as errors:
        span = 0, round(job.save(video, files, outputs, errors, progress), 6)
        if manifest:
            after = list(map(FileRecord.of, written))
            Manifest(task.settings, before, after, span, tuple(errors.problems)).write(manifest)
