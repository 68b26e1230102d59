"""Saving the results of many videos, so that a rerun does only what is missing."""

import logging
import sys
from collections.abc import Generator, Mapping, Sequence
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import partial
from pathlib import Path

from whenwhere.batch.jobs import Job
from whenwhere.batch.layout import Layout, append_part, join_parts, laid_out
from whenwhere.batch.workers import Files, Workers
from whenwhere.errors import ErrorCollector, IncompleteError, InputError
from whenwhere.files import natural_order, remove_scratch, scratch_folder
from whenwhere.gate import Record, Source, check, clear, gate, holding, irreplaceable, writing
from whenwhere.names import listing
from whenwhere.records import ProgressCallback, Saved
from whenwhere.results.destinations import Destinations, origin, refuse_clashes, saved
from whenwhere.results.manifest import FileRecord, Manifest, adopt, describing, places
from whenwhere.results.pending import pending

log = logging.getLogger(__name__)


def save_archive(
    job: Job,
    videos: Mapping[str, Files],
    destinations: Sequence[Destinations],
    workers: Workers,
    overwrite: bool = False,
) -> list[Saved]:
    """Faults are raised after all else is saved. So is Ctrl-C, which replaces no earlier table."""
    refuse_clashes(destinations, videos)
    given, chosen = videos, job.between.select({video: own[0] for video, own in videos.items()})
    videos = {video: given[video] for video in chosen}
    labels = job.detector.labels if job.detector else ()
    errors, delivered = ErrorCollector(), list[str]()
    made = origin(job.command, videos, str(job.between))
    joints = (joint for each in destinations for joint in each.joint if joint and not overwrite)
    gone = {table: irreplaceable(table, made) for table in joints}
    alone = len(given) == 1 and not any(map(_has_parts, filter(gone.get, gone)))
    with ExitStack() as stack:
        layout = stack.enter_context(laid_out(destinations, alone, bool(workers.cluster)))
        stack.enter_context(holding(folder for each in destinations for folder in each.folders))
        tasks = {video: _Task(job, layout, video, files) for video, files in videos.items()}
        tables = [(joint, each) for each in destinations for joint in each.joint if layout.parts]
        shared = {joint: owner for joint, owner in tables if joint}
        clear([*shared, *(path for task in tasks.values() for path in task.results)])
        carried = {}
        for table, owner in shared.items():
            parts = {task: layout.part(video, table, owner) for video, task in tasks.items()}
            _adopt_table(table, parts, job.command, labels)
            carried[table] = _carried(layout, table, owner, gone.get(table, []), videos)
            kept = replace(made, kept=list(carried[table].values()))
            stack.enter_context(gate([table], kept, overwrite))
        finished = _run(job, layout, tasks, workers, overwrite)
        unfinished = pending(destinations if layout.kept else (), given, delivered)
        with unfinished, errors.held(KeyboardInterrupt), closing(finished):
            for video in finished:
                # Standard output gets each video as it is done.
                for joint, owner in tables:
                    if joint is None and (part := layout.part(video, joint, owner)):
                        append_part(part, sys.stdout, header=not delivered)
                delivered.append(video)
        for table, owner in shared.items():
            if delivered and not (errors.interrupted and table.exists()):
                names = dict.fromkeys([*carried[table], *delivered])
                found = [part for video in names if (part := layout.part(video, table, owner))]
                join_parts(found, table, labels)
    return errors.deliver([saved(destinations, video, videos[video][0]) for video in delivered])


class _Task:
    """One video, with any `earlier` manifest. It is `reusable` if of these settings and whole."""

    def __init__(self, job: Job, layout: Layout, video: str, files: Files) -> None:
        self.files, self.origin = files, origin(job.command, {video: files}, str(job.between))
        self.paths = paths = layout.paths(video, files[0])
        # The files that a user sees, and that this video has to itself.
        self.results = paths.own if layout.parts else paths.written
        tables = [joint for each in layout.destinations for joint in each.joint if joint]
        kept = [paths.manifest.resolve()] if paths.manifest else []
        # One in each folder serves all the results there.
        by_folder = {path.parent: path for path in [*places(video, [*tables, *paths.own]), *kept]}
        self.manifests = list(by_folder.values()) if kept else places(video, self.results)
        self.manifests += places(video, redirected := list(filter(None, [layout.redirected])))
        self.described = paths.written if layout.parts else [*paths.written, *redirected]
        self.sources = _on_disk(files) if self.manifests else []
        # Results name their source, so the same video by another path gives other results.
        names = {
            "sources": list(map(str, self.sources)),
            "outputs": [p.name for p in paths.written],
        }
        self.settings = job.settings() | names
        self.earlier = earlier = paths.manifest and Manifest.read(paths.manifest, self.settings)
        then = earlier.sources if earlier else []
        self.earlier_sources = list(zip(self.sources, then, strict=False))
        is_reusable = earlier and earlier.settings == self.settings and not earlier.problems
        self.reusable = earlier if is_reusable and self.sources else None


def _on_disk(files: Files) -> list[Path]:
    """A stream or a pipe can be read only once."""
    return [f for f in files if isinstance(f, Path) and (f.is_file() or not f.exists())]


def _run(
    job: Job, layout: Layout, tasks: Mapping[str, _Task], workers: Workers, overwrite: bool
) -> Generator[str]:
    """Each video, in order, once its files are there. Any refusal comes before the first."""
    done, stale, to_write = set(), {}, list[Path]()
    for video, task in tasks.items():
        if task.reusable and task.reusable.is_untouched(task.sources, task.paths.written):
            done.add(video)
            continue
        for path in task.results:
            if task.earlier:
                adopt(path, job.command, task.earlier_sources, task.earlier.outputs)
            if not overwrite:
                check(path, task.origin)
        to_write += filter(None, [*task.paths.written, task.paths.manifest])
        if existing := next(filter(Path.exists, task.paths.own), None):
            stale[video] = existing
    if done:
        log.info("%s of %s already had complete results", f"{len(done):,}", f"{len(tasks):,}")
    videos = {video: task.files for video, task in tasks.items()}
    try:
        with closing(workers.run(partial(_save, job, layout, overwrite), videos, done)) as finished:
            for video in finished:
                for path in tasks[video].paths.written:
                    if workers.cluster and not path.exists():
                        raise InputError(f"{path}: was written on a disk that is not shared")
                stale.pop(video, None)
                yield video
    except IncompleteError as error:
        left = [f"{listing(stale.values())}: left as an earlier run wrote it"] if stale else []
        raise IncompleteError(*error.problems, *left) from None
    finally:
        if layout.parts:
            clear(to_write)
            singles = {path for each in layout.destinations for path in each.singles}
            remove_scratch(set(to_write) - singles)  # Another run may hold a single file.


def _save(
    job: Job, layout: Layout, overwrite: bool, video: str, files: Files, progress: ProgressCallback
) -> None:
    task = _Task(job, layout, video, files)
    outputs, written, *_ = task.paths
    if task.reusable and (confirmed := task.reusable.confirmed(task.sources, written)):
        for place in task.manifests:
            confirmed.write(place)
        return
    # A run of many videos clears its folders once, for them all.
    admit = writing if layout.parts else gate
    start = job.between.spans(video, files[0])[0][0]
    with (
        admit(task.results, task.origin, overwrite),
        ErrorCollector() as errors,
        describing(
            video, task.settings, task.sources, task.described, errors, task.manifests, start
        ) as reached,
    ):

        def note(seconds: float) -> None:
            reached(seconds)
            progress(seconds)

        reached(job.save(video, files, outputs, errors, note))


def _has_parts(table: Path) -> bool:
    """A table of one video may have been written without."""
    return bool((record := Record.read(table)) and len(record.sources) > 1)


def _carried(
    layout: Layout,
    table: Path,
    owner: Destinations,
    gone: Sequence[Source],
    videos: Mapping[str, Files],
) -> dict[str, Source]:
    """Those that are `gone` and whose parts can stay in the table, by their videos' names."""
    if not (gone and layout.parts and _has_parts(table)):
        return {}
    names = {}
    for file in sorted(layout.parts.glob("*.manifest"), key=lambda file: file.stat().st_mtime):
        if manifest := Manifest.read(file, {}):
            part, now = layout.part(manifest.video, table, owner), videos.get(manifest.video)
            for source in manifest.sources[:1] if part and part.exists() else ():
                if not now or Path(now[0]).resolve() == Path(source.path):
                    names[source.path] = manifest.video
    known = {names[source.path]: source for source in gone if source.path in names}
    carried = {video: known[video] for video in sorted(known, key=natural_order)}
    if carried:
        log.info("%s: keeps the earlier results of %s", table, listing(carried))
    return carried


def _adopt_table(
    table: Path, parts: Mapping[_Task, Path | None], command: str, labels: Sequence[str]
) -> None:
    """A table that is older than the gate's records is ours if its parts add up to it."""
    if not table.is_file() or Record.read(table):
        return
    earlier = {p: task for task, p in parts.items() if p and p.exists() and task.earlier}
    with scratch_folder(table) as folder:
        join_parts(list(earlier), joined := folder / table.name, labels)
        sources = [source for task in earlier.values() for source in task.earlier_sources]
        adopt(table, command, sources, [FileRecord.of(joined)])
