"""Proof that a video's results are whole, and of what they were made from."""

import hashlib
import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from pydantic import TypeAdapter

from whenwhere.files import atomic, digest
from whenwhere.models.folder import CARD, WEIGHTS, model_files

# A file's stamp, and the digest of its content.
Seen = tuple[str, str]

_SAVED = TypeAdapter(tuple[str, str, list[Seen]])


@dataclass(frozen=True)
class Receipt:
    """Kept at `path`. It holds while the `settings` and the content of all `files` are the same.

    The first of the files is the video.
    """

    path: Path
    settings: str
    files: Sequence[Path]

    def is_untouched(self) -> bool:
        """Whether it holds, as far as can be told without reading the files."""
        with suppress(OSError):
            return [stamp for stamp, _ in self._read()] == list(map(_stamp, self.files))
        return False

    def holds(self) -> bool:
        """Read the files that were touched, copied or restored, and spare the next run that."""
        if len(saved := self._read()) != len(self.files):
            return False
        for number, (file, (stamp, content)) in enumerate(zip(self.files, saved, strict=True)):
            try:
                if _stamp(file) != stamp:
                    saved[number] = see(file)
            except OSError:
                return False
            if saved[number][1] != content:
                return False
        self.write(saved)
        return True

    def other_source(self) -> Path | None:
        """The different video, which is still there, that the results were last made from."""
        _, source, seen = self._saved()
        with suppress(OSError):
            if seen and not self.files[0].samefile(source) and digest(self.files[0]) != seen[0][1]:
                return Path(source)
        return None

    def write(self, seen: Sequence[Seen]) -> None:
        with atomic(self.path) as scratch:
            scratch.write_text(json.dumps([self.settings, str(self.files[0].resolve()), seen]))

    def _read(self) -> list[Seen]:
        settings, _, seen = self._saved()
        return seen if settings == self.settings else []

    def _saved(self) -> tuple[str, str, list[Seen]]:
        with suppress(OSError, ValueError):
            return _SAVED.validate_python(json.loads(self.path.read_bytes()))
        return "", "", []


def see(file: Path) -> Seen:
    return _stamp(file), digest(file)


def short_hash(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts, default=str).encode()).hexdigest()[:32]


def model_digest(folder: Path) -> str:
    """Covers all that decides a model's results: its configs and graphs, at any depth."""
    return short_hash(*(digest(f) for f in model_files(folder) if f.name not in (CARD, WEIGHTS)))


def _stamp(file: Path) -> str:
    """As in git: whoever restores a file's size and date still moves its status-change time."""
    status = file.stat()
    return f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns} {status.st_ino}"
