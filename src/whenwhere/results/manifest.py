"""What one video's results were made from, and how much of it they cover."""

import json
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, Self

from pydantic import TypeAdapter

from whenwhere.errors import ErrorCollector, InputError
from whenwhere.files import KEPT, atomic, digest, is_image, short_hash, stamp
from whenwhere.gate import Record, Source, Stamp, StoredPath
from whenwhere.names import printable
from whenwhere.records import ProgressCallback
from whenwhere.results.migration import upgraded
from whenwhere.video.fingerprint import Fingerprint


@dataclass(frozen=True)
class FileRecord:
    """A file by its content. While its `stamp` is the same, it need not be read again."""

    path: StoredPath
    stamp: Stamp
    digest: str

    @classmethod
    def of(cls, file: Path) -> Self:
        try:
            return cls(str(file.resolve()), _stamp(file), digest(file))
        except OSError as error:
            raise InputError(f"{file}: {error.strerror}") from None

    def renewed(self, file: Path) -> Self:
        return self if _stamp(file) == self.stamp else self.of(file)


@dataclass(frozen=True)
class Manifest:
    """`settings` are all that decides the results, and the first of the `sources` is the video.

    `span` is the seconds that were analysed, where known, and `problems` name any damage in them.
    A run that was `interrupted` never saw the rest. A stream is no file, and has no `sources`.
    """

    settings: dict[str, Any]
    sources: list[FileRecord]
    outputs: list[FileRecord]
    span: tuple[float, float] | None
    problems: tuple[str, ...] = ()
    format_version: int = 2
    video: str = ""
    interrupted: bool = False

    @classmethod
    def read(cls, path: Path, settings: dict[str, Any]) -> "Manifest | None":
        """None if it is missing or damaged. `settings` are those that the caller expects."""
        with suppress(OSError, ValueError, TypeError, KeyError, RecursionError):
            fields = upgraded(path, settings)
            return _validator().validate_python(fields)
        return None

    def write(self, path: Path) -> None:
        with atomic(path) as scratch:
            scratch.write_text(json.dumps(asdict(self), indent=1) + "\n")

    def is_untouched(self, sources: Sequence[Path], outputs: Sequence[Path]) -> bool:
        """Whether these are its files, as far as can be told without reading them."""
        stamps = [record.stamp for record in (*self.sources, *self.outputs)]
        with suppress(OSError):
            return stamps == [_stamp(file) for file in (*sources, *outputs)]
        return False

    def confirmed(self, sources: Sequence[Path], outputs: Sequence[Path]) -> Self | None:
        """With new stamps, if these files have the same content though touched or copied."""
        records = [*self.sources, *self.outputs]
        try:
            now = [r.renewed(file) for r, file in zip(records, [*sources, *outputs], strict=True)]
        except (OSError, ValueError):
            return None
        if [record.digest for record in now] != [record.digest for record in records]:
            return None
        return replace(self, sources=now[: len(sources)], outputs=now[len(sources) :])


class Heading(NamedTuple):
    """What a video's first line of JSON says of its run, which serves where no manifest is."""

    fingerprint: str = ""
    looked_for: tuple[str, ...] = ()

    @classmethod
    def of(cls, line: str) -> Self:
        with suppress(ValueError, TypeError, AttributeError, RecursionError):
            fields = json.loads(line)
            looked_for = tuple(map(printable, fields.get("looked_for") or ()))
            return cls(str(fields.get("fingerprint") or ""), looked_for)
        return cls()


def manifest_name(video: str, file: Path) -> str:
    return f"{short_hash(video, file.name)}.manifest"


def places(video: str, results: Iterable[Path]) -> list[Path]:
    """Where a video's manifest goes, so that one lies beside each file that can be read back."""
    readable = (f.resolve() for f in results if f.suffix.lower() != ".mp4" and not is_image(f))
    return [file.parent / KEPT / manifest_name(video, file) for file in readable]


@contextmanager
def describing(
    video: str,
    settings: dict[str, Any],
    sources: Sequence[Path],
    outputs: Sequence[Path],
    errors: ErrorCollector,
    paths: Iterable[Path],
    start: float = 0,
) -> Iterator[ProgressCallback]:
    """Write to `paths` the manifest of the `outputs` that this block saves, however it ends.

    The block tells up to which second it has come, from `start`.
    """
    # Sources are read first, so that one that grows meanwhile is done again next time.
    before = [FileRecord.of(source) for source in sources]
    earlier = {file: _stamp(file) for file in outputs if file.is_file()}
    reached = deque[float](maxlen=1)
    try:
        yield reached.append
    finally:
        saved = [file for file in outputs if file.is_file() and _stamp(file) != earlier.get(file)]
        if saved and reached:
            seconds, problems = round(reached[0], 6), list(errors.problems)
            if errors.interrupted:
                problems.append(f"{video}: was interrupted at {seconds:g} s")
            after = list(map(FileRecord.of, saved))
            manifest = Manifest(settings, before, after, (start, seconds), tuple(problems))
            for path in paths:
                replace(manifest, video=video, interrupted=errors.interrupted).write(path)


def adopt(
    file: Path,
    command: str,
    sources: Iterable[tuple[Path, FileRecord]],
    outputs: Sequence[FileRecord],
) -> None:
    """Tell the gate of a file that is older than its records, if it is one of these `outputs`.

    Each source comes with the file that has its name today.
    """
    if not file.is_file() or Record.read(file):
        return
    if (content := digest(file)) in (output.digest for output in outputs):
        known = []
        for today, then in sources:
            size = int(then.stamp.split()[0]) if then.stamp else None
            place = Source.of(today, file.resolve()).relative
            known.append(Source(then.path, place, Fingerprint("", size, 0, then.digest)))
        Record(command, known, {".": (stamp(file), content)}).write(file)


@cache
def _validator() -> TypeAdapter[Manifest]:
    """It is slow to build, and a first run has nothing to read."""
    return TypeAdapter(Manifest)


def _stamp(file: Path) -> str:
    """As in git: whoever restores a file's size and date still moves its status-change time."""
    status = file.stat()
    return f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns} {status.st_ino}"
