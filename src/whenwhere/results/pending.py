"""The videos that a run has yet to analyse, so that no reader takes their absence for emptiness."""

import json
import os
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from whenwhere.errors import InputError
from whenwhere.files import KEPT, atomic_text, remove_scratch, short_hash
from whenwhere.names import printable
from whenwhere.results.destinations import Destinations

# By the format that a destination takes by default.
_KINDS = {".jsonl": "boxes", ".csv": "activities"}


@contextmanager
def pending(
    destinations: Sequence[Destinations],
    videos: Mapping[str, Sequence[Path | str]],
    delivered: Collection[str],
) -> Iterator[None]:
    """List the videos before the work, which may be killed, and strike the `delivered` after it."""
    records = [
        _record(target, target in each.folders, _KINDS[each.endings[0]])
        for each in destinations
        for target in [*each.folders, *each.joint]
        if target and each.endings[0] in _KINDS
    ]
    files = {v: str(own[0].absolute()) for v, own in videos.items() if isinstance(own[0], Path)}
    remove_scratch(records)
    listed = {record: _read(record) for record in records}
    made = {folder for record in records for folder in record.parents if not folder.exists()}
    for record in records:
        _write(record, listed[record] | files)
    try:
        yield
    except InputError:
        files = {}  # A call that is refused owes nothing.
        raise
    finally:
        done = set(delivered)
        for record in records:
            _write(record, {v: f for v, f in (listed[record] | files).items() if v not in done})
        for folder in sorted(made, reverse=True):
            with suppress(OSError):
                folder.rmdir()


def unfinished(path: Path, files: Collection[Path]) -> Iterator[tuple[str, str, str]]:
    """The kind, name and source of each video that is listed for a folder or for its `files`.

    A source that was deleted since is owed no results.
    """
    folders = {each for file in files for each in file.parents if each.is_relative_to(path)}
    targets = [*((folder, True) for folder in sorted(folders)), *((f, False) for f in files)]
    for kind in _KINDS.values():
        for target, is_folder in targets:
            for video, source in _read(_record(target, is_folder, kind)).items():
                if os.path.lexists(source):
                    yield kind, printable(video), printable(source)


def _record(target: Path, is_folder: bool, kind: str) -> Path:
    if is_folder:
        return target / KEPT / f"{kind}.pending"
    return target.parent / KEPT / f"{short_hash(target.name)}.{kind}.pending"


def _read(record: Path) -> dict[str, str]:
    with suppress(OSError, ValueError, AttributeError, RecursionError):
        return {video: str(file) for video, file in json.loads(record.read_bytes()).items()}
    return {}


def _write(record: Path, videos: Mapping[str, str]) -> None:
    if videos:
        with atomic_text(record) as stream:
            json.dump(videos, stream, indent=1)
    else:
        record.unlink(missing_ok=True)
