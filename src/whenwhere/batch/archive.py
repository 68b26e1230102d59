"""Saving the results of many videos, so that a rerun does only what is missing."""

import logging
from collections.abc import Generator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from whenwhere.batch.jobs import Job
from whenwhere.batch.layout import Layout, laid_out
from whenwhere.batch.workers import Files, Workers
from whenwhere.errors import ErrorCollector, IncompleteError, InputError
from whenwhere.files import remove_scratch
from whenwhere.models.folder import Config
from whenwhere.names import listing
from whenwhere.records import ProgressCallback, Saved
from whenwhere.results.destinations import Destinations, refuse_clashes, saved
from whenwhere.results.manifest import FileRecord, Manifest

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
        run = _Run(job, layout).all(videos, workers, delivered)
        with errors.held(KeyboardInterrupt), closing(run):
            for joint, owner in tables:
                if joint is None:  # Standard output gets each video as it is done.
                    layout.join(run, None, owner, labels)
            list(run)
        for joint, owner in tables:
            replaces_whole = errors.interrupted and joint and joint.exists()
            if joint and delivered and not replaces_whole:
                layout.join(delivered, joint, owner, labels)
    return errors.deliver([saved(destinations, video, videos[video][0]) for video in delivered])


@dataclass(frozen=True)
class _Run:
    job: Job
    layout: Layout

    def all(
        self, videos: Mapping[str, Files], workers: Workers, delivered: list[str]
    ) -> Generator[str]:
        """Each video, in order, once its files are there. It is also added to `delivered`."""
        layout = self.layout
        done = {video for video, files in videos.items() if self._is_done(video, files)}
        to_do = {video: files for video, files in videos.items() if video not in done}
        stale = {v: path for v, files in to_do.items() if (path := self._to_replace(v, files))}
        if done:
            log.info("%s of %s already had complete results", f"{len(done):,}", f"{len(videos):,}")
        try:
            with closing(workers.run(self.one, videos, done)) as finished:
                for video in finished:
                    for path in layout.written(video, videos[video]) if workers.cluster else ():
                        if not path.exists():
                            raise InputError(f"{path}: was written on a disk that is not shared")
                    stale.pop(video, None)
                    delivered.append(video)
                    yield video
        except IncompleteError as error:
            left = [f"{listing(stale.values())}: left as an earlier run wrote it"] if stale else []
            raise IncompleteError(*error.problems, *left) from None
        finally:
            if layout.parts:
                written = [path for item in to_do.items() for path in layout.written(*item)]
                manifests = [path for item in to_do.items() if (path := layout.manifest(*item))]
                remove_scratch([*written, *manifests])

    def one(self, video: str, files: Files, progress: ProgressCallback) -> None:
        path, written = self.layout.manifest(video, files), self.layout.written(video, files)
        sources = [Path(file) for file in files] if path else []
        manifest = self._whole(video, files)
        if path and manifest and (confirmed := manifest.confirmed(sources, written)):
            confirmed.write(path)
            return
        # Sources are read first, so that one that grows meanwhile is done again next time.
        before = [FileRecord.of(source) for source in sources]
        with ErrorCollector() as errors:
            outputs = self.layout.outputs(video, files)
            span = 0, round(self.job.save(video, files, outputs, errors, progress), 6)
            if path:
                settings, after = self._settings(video, files), list(map(FileRecord.of, written))
                Manifest(settings, before, after, span, tuple(errors.problems)).write(path)

    def _settings(self, video: str, files: Files) -> dict[str, Any]:
        """Results name their source, so the same video by another path gives other results."""
        outputs = [path.name for path in self.layout.written(video, files)]
        return self.job.settings() | {"sources": list(map(str, files)), "outputs": outputs}

    def _earlier(self, video: str, files: Files) -> Manifest | None:
        path = self.layout.manifest(video, files)
        return Manifest.read(path, self._settings(video, files)) if path else None

    def _whole(self, video: str, files: Files) -> Manifest | None:
        """The manifest of an earlier run that had these settings and met no damage."""
        manifest = self._earlier(video, files)
        same = manifest and manifest.settings == self._settings(video, files)
        return manifest if manifest and same and not manifest.problems else None

    def _is_done(self, video: str, files: Files) -> bool:
        manifest, written = self._whole(video, files), self.layout.written(video, files)
        return bool(manifest and manifest.is_untouched(list(map(Path, files)), written))

    def _to_replace(self, video: str, files: Files) -> Path | None:
        """A file that an earlier run left, unless that was of another video, which is refused."""
        path = next(filter(Path.exists, self.layout.own(video, files)), None)
        manifest = self._earlier(video, files) if path else None
        if manifest and manifest.is_of_another(Path(files[0])):
            other = manifest.sources[0].path
            raise InputError(f"{path}: holds the results of {other}; choose another folder")
        return path
