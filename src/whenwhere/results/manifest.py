"""What one video's results were made from, and how much of it they cover."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any, Self

from pydantic import TypeAdapter

from whenwhere.errors import InputError
from whenwhere.files import atomic, digest
from whenwhere.results.migration import upgraded


@dataclass(frozen=True)
class FileRecord:
    """A file by its content. While its `stamp` is the same, it need not be read again."""

    path: str
    stamp: str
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
    """

    settings: dict[str, Any]
    sources: list[FileRecord]
    outputs: list[FileRecord]
    span: tuple[float, float] | None
    problems: tuple[str, ...] = ()
    format_version: int = 2

    @classmethod
    def read(cls, path: Path, settings: dict[str, Any]) -> "Manifest | None":
        """None if it is missing or damaged. `settings` are those that the caller expects."""
        with suppress(OSError, ValueError, TypeError, KeyError):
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

    def is_of_another(self, video: Path) -> bool:
        """Whether the results are of a different video, which is still there."""
        with suppress(OSError, IndexError):
            own = self.sources[0]
            return not video.samefile(own.path) and digest(video) != own.digest
        return False


@cache
def _validator() -> TypeAdapter[Manifest]:
    """It is slow to build, and a first run has nothing to read."""
    return TypeAdapter(Manifest)


def _stamp(file: Path) -> str:
    """As in git: whoever restores a file's size and date still moves its status-change time."""
    status = file.stat()
    return f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns} {status.st_ino}"
