"""What may be written. Unasked, only the same command replaces a file, and from the same sources.

Beside an output, `.whenwhere/` holds a record of what made it. While the output is being written
it also holds a lock and a claim, to which `atomic` adds the stamp of what it is about to put in
place. So a claim that nobody locks tells what a killed run had finished, and what it had not.
"""

import json
import os
import shutil
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import asdict, dataclass, replace
from functools import cache
from itertools import takewhile
from pathlib import Path
from typing import Annotated, Self

from filelock import FileLock, Timeout
from pydantic import AfterValidator, Field, TypeAdapter

from whenwhere.errors import InputError
from whenwhere.files import (
    CLAIM,
    KEPT,
    atomic,
    digest,
    kept_file,
    refuse_overwriting,
    remove_scratch,
    scratch_folder,
    stamp,
)
from whenwhere.video.fingerprint import Fingerprint

_RECORD, _LOCK = ".made", ".lock"


def _possible(path: str) -> str:
    """A record that names what no file can be called is damaged."""
    if b"\0" in os.fsencode(path) or max(map(len, Path(path).parts), default=0) > 255:
        raise ValueError("is no path")
    return path


StoredPath = Annotated[str, AfterValidator(_possible)]
# It begins with the file's size. The oldest records have none.
Stamp = Annotated[str, Field(pattern=r"^([0-9]{1,19} .*)?$")]


@dataclass(frozen=True)
class Origin:
    """What an output is made by, and from.

    `footage` is known by its content, and a stream in it by its name. Other `inputs`, such as
    labels, are meant to be edited, and so are known by their place. A `span` says which part of
    the footage, unless it is all. The run carries over the results of the `kept` sources.
    """

    command: str
    footage: Sequence[Path | str] = ()
    inputs: Sequence[Path] = ()
    span: str = ""
    kept: Sequence["Source"] = ()


@dataclass(frozen=True)
class Source:
    """Its `relative` path, from the output, still holds once a whole project has been moved."""

    path: StoredPath
    relative: StoredPath = ""
    content: Fingerprint | None = None

    @classmethod
    def of(cls, file: Path | str, output: Path) -> Self:
        if isinstance(file, str):
            return cls(file)
        path = file.resolve()
        same_drive = path.anchor == output.anchor
        return cls(str(path), os.path.relpath(path, output.parent) if same_drive else str(path))


@dataclass(frozen=True)
class Record:
    """`files` has the stamp and digest of each file, by its path within the output."""

    command: str
    sources: list[Source]
    files: dict[str, tuple[Stamp, str]]
    span: str = ""

    @classmethod
    def read(cls, output: Path) -> "Record | None":
        with suppress(OSError, ValueError, RecursionError):
            return cls.parse(kept_file(output, _RECORD).read_text())
        return None

    @classmethod
    def parse(cls, text: str) -> "Record":
        return _validator().validate_python(json.loads(text))

    def write(self, output: Path) -> None:
        with atomic(kept_file(output, _RECORD)) as scratch:
            scratch.write_text(json.dumps(asdict(self)) + "\n")


@cache
def _validator() -> TypeAdapter[Record]:
    return TypeAdapter(Record)


@contextmanager
def gate(outputs: Sequence[Path], origin: Origin, overwrite: bool = False) -> Iterator[None]:
    """The whole gate, for a run that writes a few files."""
    clear(outputs)
    with writing(outputs, origin, overwrite):
        remove_scratch(outputs)
        yield


@contextmanager
def gated_folder(folder: Path, origin: Origin, overwrite: bool = False) -> Iterator[Path]:
    """Yield an empty folder, whose files replace those of an earlier run. Other files stay."""
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder}: already exists, and is no folder")
    real = folder.resolve()
    if any(path.resolve().is_relative_to(real) for path in origin.inputs):
        raise InputError(f"{folder}: holds an input; choose another output")
    with gate([folder], origin, overwrite), scratch_folder(real) as scratch:
        try:
            yield scratch
        except InputError as error:
            raise InputError(str(error).replace(str(scratch), str(folder))) from None
        new, record = _files(scratch), Record.read(real)
        for name, file in _files(real).items():
            if record and name in record.files:
                file.unlink()
        for emptied in sorted(real.rglob("*"), reverse=True):
            with suppress(OSError):
                emptied.rmdir()
        with kept_file(real, CLAIM).open("a") as claim:
            claim.writelines(f"{stamp(file)}\n" for file in new.values())
        if real.exists() and any(real.iterdir()):
            for name, file in new.items():
                (real / name).parent.mkdir(parents=True, exist_ok=True)
                file.replace(real / name)
        else:
            if real.exists():
                shutil.copymode(real, scratch)
            scratch.replace(real)


@contextmanager
def writing(outputs: Iterable[Path], origin: Origin, overwrite: bool = False) -> Iterator[None]:
    """Lock and check the outputs, and record those that `atomic` puts in place meanwhile."""
    outputs = [path for path in outputs if not path.exists() or path.is_file() or path.is_dir()]
    files = [*origin.inputs, *(file for file in origin.footage if isinstance(file, Path))]
    refuse_overwriting(outputs, files)
    with ExitStack() as stack:
        for output in outputs:
            stack.enter_context(_locked(kept_file(output, _LOCK), output))
            _recover(kept_file(output, CLAIM))
            if not overwrite:
                check(output, origin)
        for output in map(Path.resolve, outputs):
            record = Record(origin.command, _sources(output, origin), {}, origin.span)
            fields = asdict(record) | {"name": output.name}
            stack.callback(_settle, claim := kept_file(output, CLAIM))
            claim.write_text(json.dumps(fields) + "\n")
        yield


@contextmanager
def holding(folders: Iterable[Path]) -> Iterator[None]:
    """Keep other runs out of the folders that this one fills, file by file."""
    with ExitStack() as stack:
        for folder in {folder.resolve(): folder for folder in folders}.values():
            stack.enter_context(_locked(folder / KEPT / _LOCK, folder))
        yield


def clear(outputs: Iterable[Path]) -> None:
    """Settle what killed runs left in the folders of these outputs."""
    for folder in {path.resolve().parent for path in outputs}:
        for claim in list((folder / KEPT).glob(f"*{CLAIM}")):
            with suppress(InputError), _locked(claim.with_suffix(_LOCK), claim):
                _recover(claim)


def check(output: Path, origin: Origin) -> None:
    """Raise if `output` holds something that this run would not make again."""
    real = output.resolve()
    files = {name: file for name, file in _files(real).items() if file.stat().st_size}
    if not files:
        return
    if not (record := Record.read(real)):
        cause = f"already exists, and `whenwhere {origin.command}` has no record of making it"
    elif not all(_is_ours(file, record.files.get(name)) for name, file in files.items()):
        cause = f"has changed since `whenwhere {record.command}` made it"
    elif record.command != origin.command:
        cause = f"was made by `whenwhere {record.command}`"
    elif origin.span not in ("", record.span):
        cause = f"holds the results of {record.span or 'all of the footage'}"
    elif not (cause := _other_source(real, record.sources, origin)):
        return
    raise InputError(f"{output}: {cause}; choose another output, or add `overwrite`")


def irreplaceable(output: Path, origin: Origin) -> list[Source]:
    """The footage of an output that has since been deleted, or can no longer be read."""
    record = Record.read(real := output.resolve())
    earlier = record.sources if record and output.is_file() else []
    return [old for old, there in _unmatched(real, earlier, origin) if _is_gone(old, there)]


def _sources(output: Path, origin: Origin) -> list[Source]:
    """Footage that is untouched since the last record is not read again."""
    record = Record.read(output)
    contents = [each.content for each in record.sources] if record else []
    known = {content.stamp: content for content in contents if content}
    sources = [Source.of(file, output) for file in (*origin.footage, *origin.inputs)]
    for index, file in enumerate(origin.footage):
        if isinstance(file, Path) and file.is_file():
            content = known.get(stamp(file)) or Fingerprint.of(file)
            sources[index] = replace(sources[index], content=content)
    return list({source.path: source for source in (*sources, *origin.kept)}.values())


def _other_source(output: Path, earlier: Sequence[Source], origin: Origin) -> str:
    """Sources may be added. An input may have been deleted, but footage leaves only its results."""
    for old in earlier:
        if old.path and not old.content and (not old.relative or Path(old.path).is_fifo()):
            return f"holds an earlier capture of {old.path}"
    unmatched, kept = _unmatched(output, earlier, origin), set(origin.kept)
    for old, there in unmatched:
        # A lone video that cannot be read replaces nothing.
        if old in kept or (there and len(origin.footage) == 1 and _is_gone(old, there)):
            continue
        if there and _is_gone(old, there):
            return f"holds the results of {there}, which can no longer be read"
        if there:
            return f"holds the results of another video that was called {there}"
        if old.content or len(unmatched) == len(earlier) or Path(old.path).exists():
            return f"holds the results of {old.path or 'another video'}"
    return ""


def _unmatched(
    output: Path, earlier: Sequence[Source], origin: Origin
) -> list[tuple[Source, Path | None]]:
    """The earlier sources that are none of today's, each with any that has taken its place."""
    places: dict[str, Path] = {}
    for file in (*origin.footage, *origin.inputs):
        if isinstance(file, Path):
            source = Source.of(file, output)
            places |= {source.path: file, source.relative: file}
    now = [(old, places.get(old.path) or places.get(old.relative)) for old in earlier]
    moved, taken = [old for old, there in now if not there], {there for _, there in now}
    new = [file for file in origin.footage if isinstance(file, Path) and file not in taken]
    # Of many that have moved, each is looked for only among the files of its size.
    by_size = defaultdict[int | None, list[Path]](list)
    for file in filter(Path.is_file, new):
        by_size[file.stat().st_size].append(file)

    def is_found(content: Fingerprint | None, there: Path | None) -> bool:
        if there:
            return content is None or content.is_of(there)
        files = by_size[content.size] if content and len(moved) > 1 else new
        return content is not None and any(map(content.is_of, files))

    return [(old, there) for old, there in now if not is_found(old.content, there)]


def _is_gone(old: Source, there: Path | None) -> bool:
    gone = Fingerprint.of(there) is None if there else not Path(old.path).exists()
    return bool(old.content) and gone


def _is_ours(file: Path, written: tuple[str, str] | None) -> bool:
    """Whether it is as it was written, or only cut short, as by a broken copy."""
    if not written:
        return False
    if stamp(file) == written[0] or digest(file) == written[1]:
        return True
    if file.suffix not in (".jsonl", ".npy") or not written[0]:
        return False
    with file.open("rb") as stream:
        size = stream.seek(-1, os.SEEK_END) + 1
        is_closed = file.suffix == ".jsonl" and stream.read() in b"}\n"
    return size < int(written[0].split()[0]) and not is_closed


def _recover(claim: Path) -> None:
    if output := _settle(claim):
        remove_scratch([output, kept_file(output, _RECORD)])


def _settle(claim: Path) -> Path | None:
    """End a claim, and record the files that were put in place under it. Returns its output."""
    output = None
    with suppress(FileNotFoundError, ValueError, TypeError, KeyError, RecursionError):
        first, *stamps = claim.read_text().splitlines()
        name = _possible(json.loads(first)["name"])
        output, record = claim.parent.with_name(name), Record.parse(first)
        landed = set(stamps)
        for name, file in _files(output).items():
            if stamp(file) in landed:
                record.files[name] = stamp(file), digest(file)
        if record.files:
            record.write(output)
    claim.unlink(missing_ok=True)
    return output


def _files(output: Path) -> dict[str, Path]:
    """A folder's files, or else the file itself, as "."."""
    found = output.rglob("*") if output.is_dir() else [output]
    named = {file.relative_to(output): file for file in found if file.is_file()}
    return {name.as_posix(): file for name, file in named.items() if KEPT not in name.parts}


@contextmanager
def _locked(lock: Path, output: Path) -> Iterator[None]:
    """A run that writes nothing leaves neither the lock nor the folders that it needed."""
    made = list(takewhile(lambda folder: not folder.exists(), lock.parents))
    output.parent.mkdir(parents=True, exist_ok=True)
    with ExitStack() as stack:
        try:
            stack.enter_context(FileLock(lock, timeout=0))
        except Timeout:
            raise InputError(f"{output}: another run is writing it") from None
        except OSError as error:
            raise OSError(error.errno, error.strerror, str(output)) from None
        try:
            yield
        finally:
            with suppress(OSError):
                lock.unlink()
                for folder in made:
                    folder.rmdir()
