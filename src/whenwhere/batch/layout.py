"""Where a run writes. Each video has files of its own, from which shared tables are joined."""

import json
import shutil
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory

from whenwhere.batch.jobs import Outputs
from whenwhere.batch.workers import Files
from whenwhere.files import atomic_text, short_hash
from whenwhere.results.destinations import Destinations
from whenwhere.results.tables import coco_results

KEPT = ".whenwhere"


@dataclass(frozen=True)
class Layout:
    """With no folder for `parts`, the one video goes straight to the tables.

    If that folder is `kept` for a rerun, it also holds the manifests.
    """

    destinations: Sequence[Destinations]
    parts: Path | None = None
    kept: bool = False

    def outputs(self, video: str, files: Files) -> Outputs:
        outputs = []
        for each in self.destinations:
            parts = [self._part(video, joint, each) for joint in each.joint]
            outputs.append([*parts, *each.own(video, files[0])])
        return outputs

    def written(self, video: str, files: Files) -> list[Path]:
        return [path for path in chain(*self.outputs(video, files)) if path]

    def own(self, video: str, files: Files) -> list[Path]:
        return [path for each in self.destinations for path in each.own(video, files[0])]

    def manifest(self, video: str, files: Files) -> Path | None:
        """A stream has none, since it cannot be read again."""
        if not (self.parts and self.kept and isinstance(files[0], Path)):
            return None
        first = [*self.own(video, files), *self.written(video, files)][0]
        return self.parts / f"{short_hash(video, first.name)}.manifest"

    def join(
        self, videos: Iterable[str], joint: Path | None, owner: Destinations, labels: Sequence[str]
    ) -> None:
        """Write a table from the videos' parts."""
        parts = filter(None, (self._part(video, joint, owner) for video in videos))
        with atomic_text(joint) as stream:
            if joint and joint.suffix.lower() == ".json":
                with coco_results(stream, labels) as write:
                    for part in parts:
                        with part.open(encoding="utf-8") as lines:
                            for line in lines:
                                write(json.loads(line))
                return
            for number, part in enumerate(parts):
                with part.open(encoding="utf-8", newline="") as text:
                    if number and part.suffix == ".csv":
                        text.readline()
                    shutil.copyfileobj(text, stream)
                stream.flush()

    def _part(self, video: str, joint: Path | None, owner: Destinations) -> Path | None:
        if self.parts is None:
            return joint
        suffix = joint.suffix.lower() if joint else owner.endings[0]
        # A JSON document cannot be added to, so its parts are lines.
        ending = ".jsonl" if suffix == ".json" else suffix
        return self.parts / f"{short_hash(video, joint and joint.name, owner.endings)}{ending}"


@contextmanager
def laid_out(destinations: Sequence[Destinations], count: int, cluster: bool) -> Iterator[Layout]:
    folders = [folder for each in destinations for folder in each.folders]
    homes = folders or [joint.parent for each in destinations for joint in each.joint if joint]
    if count == 1 and not (folders or cluster):
        yield Layout(destinations)
    elif homes:
        yield Layout(destinations, homes[0] / KEPT, kept=True)
    else:
        with TemporaryDirectory(prefix=KEPT, dir=Path.cwd() if cluster else None) as scratch:
            yield Layout(destinations, Path(scratch))
