"""Where a run writes. Each video has files of its own, from which shared tables are joined."""

import json
import os
import shutil
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple, TextIO

from whenwhere.batch.jobs import Outputs
from whenwhere.files import KEPT, atomic_text, short_hash
from whenwhere.results.destinations import Destinations
from whenwhere.results.manifest import manifest_name
from whenwhere.results.tables import coco_results


class VideoPaths(NamedTuple):
    """One video's `outputs`, the files `written` among them, and its `own`, which are no parts."""

    outputs: Outputs
    written: list[Path]
    own: list[Path]
    manifest: Path | None


@dataclass(frozen=True)
class Layout:
    """With no folder for `parts`, the one video goes straight to the tables.

    If that folder is `kept` for a rerun, it also holds the manifests. `redirected` is the results
    file that standard output leads to.
    """

    destinations: Sequence[Destinations]
    parts: Path | None = None
    kept: bool = False
    redirected: Path | None = None

    def paths(self, video: str, source: Path | str) -> VideoPaths:
        outputs, own, manifest = [], [], None
        for each in self.destinations:
            alone = each.own(video, source)
            outputs.append([*(self.part(video, joint, each) for joint in each.joint), *alone])
            own += alone
        written = [path for path in chain(*outputs) if path]
        # A stream has no manifest, since it cannot be read again.
        if self.parts and self.kept and isinstance(source, Path):
            manifest = self.parts / manifest_name(video, (own or written)[0])
        return VideoPaths(outputs, written, own, manifest)

    def part(self, video: str, joint: Path | None, owner: Destinations) -> Path | None:
        if self.parts is None:
            return joint
        suffix = joint.suffix.lower() if joint else owner.endings[0]
        # A JSON document cannot be added to, so its parts are lines.
        ending = ".jsonl" if suffix == ".json" else suffix
        return self.parts / f"{short_hash(video, joint and joint.name, owner.endings)}{ending}"


@contextmanager
def laid_out(destinations: Sequence[Destinations], alone: bool, cluster: bool) -> Iterator[Layout]:
    folders = [folder for each in destinations for folder in each.folders]
    homes = folders or [joint.parent for each in destinations for joint in each.joint if joint]
    redirected = _redirected() if any(None in each.joint for each in destinations) else None
    if alone and not (folders or cluster):
        yield Layout(destinations, redirected=redirected)
    elif homes:
        yield Layout(destinations, homes[0] / KEPT, True, redirected)
    else:
        with TemporaryDirectory(prefix=KEPT, dir=Path.cwd() if cluster else None) as scratch:
            yield Layout(destinations, Path(scratch), redirected=redirected)


def _redirected() -> Path | None:
    """As by the shell's `>`. Only Linux tells the file's name."""
    with suppress(OSError):
        file = Path(f"/dev/fd/{sys.stdout.fileno()}").resolve()
        if file.suffix in (".jsonl", ".csv") and os.access(file.parent, os.W_OK):
            return file
    return None


def join_parts(parts: Sequence[Path], table: Path, labels: Sequence[str]) -> None:
    with atomic_text(table) as stream:
        if table.suffix.lower() == ".json":
            with coco_results(stream, labels) as write:
                for part in parts:
                    with part.open(encoding="utf-8") as lines:
                        for line in lines:
                            write(json.loads(line))
        else:
            for part in parts:
                append_part(part, stream, header=part is parts[0])


def append_part(part: Path, stream: TextIO, header: bool) -> None:
    with part.open(encoding="utf-8", newline="") as text:
        if part.suffix == ".csv" and not header:
            text.readline()
        shutil.copyfileobj(text, stream)
    stream.flush()
