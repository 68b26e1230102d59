"""Finding and naming input files, and writing output so that no reader sees half of it."""

import errno
import hashlib
import json
import logging
import os
import re
import shutil
import sys
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO

from whenwhere.errors import InputError

log = logging.getLogger(__name__)

IMAGE_SUFFIXES = frozenset(
    {".avif", ".bmp", ".heic", ".heif", ".jfif", ".jp2", ".jpe", ".jpeg", ".jpg", ".pgm", ".png"}
    | {".ppm", ".tif", ".tiff", ".webp"}
)
VIDEO_SUFFIXES = frozenset(
    {".264", ".265", ".3g2", ".3gp", ".3gpp", ".asf", ".avi", ".dav", ".divx", ".dv", ".f4v"}
    | {".flv", ".gif", ".h264", ".h265", ".hevc", ".ivf", ".m1v", ".m2t", ".m2ts", ".m2v", ".m4v"}
    | {".mjpeg", ".mjpg", ".mkv", ".mod", ".mov", ".mp4", ".mpeg", ".mpg", ".mts", ".mxf", ".nut"}
    | {".ogv", ".qt", ".rm", ".rmvb", ".tod", ".ts", ".vob", ".vro", ".webm", ".wmv", ".y4m"}
)
# What we know of the files that we wrote lies in a folder of this name beside them.
KEPT = ".whenwhere"
# Marks our own annotated copies, so that a rerun over a folder does not take them for input.
ANNOTATED = ".annotated"
_CLIP = re.compile(r"(.+)_\d+s-\d+s\.mp4")
_SYSTEM_FOLDERS = ("__MACOSX", "lost+found", "$RECYCLE.BIN", "System Volume Information")
_NO_ROOM = errno.ENOSPC, errno.EDQUOT, errno.EFBIG
# The ending of the gate's claim on a file.
CLAIM = ".claim"
_SCRATCH = re.compile(r"\.(.{0,40})\.([0-9a-f]{8})?[0-9a-f]{8}\.part(\.\w+)?")


def find_named(paths: Iterable[Path], suffixes: Collection[str]) -> dict[str, Path]:
    """The files given, and those with one of `suffixes` in the folders given, by `video` name.

    A name is the path from the folder given, or a file's own name, without the suffix. Where
    names would collide, the suffix stays, and then as many parent folders as it takes. A folder
    that cannot be read is among them, so that whoever opens it names it.
    """
    found: dict[Path, tuple[Path, int]] = {}
    for path in paths:
        if not path.exists() and re.match(r"\w\w+:/", path.as_posix()):
            raise InputError("this takes files and folders, and no URL")  # It may hold a password.
        if not path.exists():
            raise InputError(f"{path}: no such file or folder")
        root, members = path.parent, [path]
        if path.is_dir():
            root, members = path, _members(path, suffixes)
        if not members:
            raise InputError(f"{path}: holds no {', '.join(sorted(suffixes))} file")
        for member in members:
            absolute = Path(os.path.normpath(member.absolute()))
            found.setdefault(absolute, (member, len(member.relative_to(root).parts)))

    def name(file: Path, detail: int) -> str:
        parts = file.parts[1:] if detail else file.with_suffix("").parts[1:]
        return "/".join(parts[-(found[file][1] + max(detail - 1, 0)) :])

    details = dict.fromkeys(found, 0)
    while True:
        names = {file: name(file, detail) for file, detail in details.items()}
        counts = Counter(names.values())
        clashing = [file for file in found if counts[names[file]] > 1]
        if not clashing:
            return {names[file]: member for file, (member, _) in found.items()}
        for file in clashing:
            details[file] += 1


def is_image(path: str | Path) -> bool:
    return Path(path).suffix.lower() in IMAGE_SUFFIXES


def files_below(folder: Path, suffixes: Collection[str]) -> list[Path]:
    """The files with one of `suffixes`, in natural order, but for hidden and annotated ones."""
    found, unreadable, _ = scan(folder, suffixes)
    for path in unreadable if folder.is_dir() else ():
        log.warning("%s: cannot be read, and is left out", path)
    return found


def scan(folder: Path, suffixes: Collection[str]) -> tuple[list[Path], list[Path], Counter[str]]:
    """Those files, the folders that cannot be read, and a count of all else by its kind."""
    found, unreadable, others = list[Path](), list[Path](), Counter[str]()
    walked = [folder.resolve()]

    def is_new(path: Path) -> bool:
        real = path.resolve()
        if real in walked or (path.is_symlink() and any(map(real.is_relative_to, walked))):
            return False
        if path.is_symlink():
            walked.append(real)
        return True

    walk = os.walk(folder, onerror=lambda e: unreadable.append(Path(e.filename)), followlinks=True)
    for parent, folders, names in walk:
        if not os.access(parent, os.X_OK):
            unreadable.append(Path(parent))
            folders.clear()
            continue
        others["hidden"] += sum(name[0] == "." and name != KEPT for name in folders + names)
        shown = (name for name in sorted(folders) if not name.startswith((".", *_SYSTEM_FOLDERS)))
        folders[:] = [name for name in shown if is_new(Path(parent, name))]
        for path in (Path(parent, name) for name in names if name[0] != "."):
            suffix = path.suffix.lower()
            if path.stem.endswith(ANNOTATED):
                others["our own"] += 1
            # A broken link stays, so that it is named. A pipe would never answer.
            elif suffix in suffixes and (not os.access(path, os.F_OK) or path.is_file()):
                found.append(path)
            elif not (suffix or os.access(path, os.F_OK)):
                unreadable.append(path)  # Such as a link to a disk that is not mounted.
            else:
                others[suffix or "with no suffix"] += 1
    return sorted(found, key=lambda path: natural_order(str(path))), sorted(unreadable), +others


def _members(folder: Path, suffixes: Collection[str]) -> list[Path]:
    """Where footage is sought, what we made of it is left out, and all that is left out is told."""
    found, unreadable, others = scan(folder, suffixes)
    if VIDEO_SUFFIXES.issubset(suffixes):
        ours = _clips(found) | _drawn_copies(found)
        found = [file for file in found if file not in ours]
        if others := others + Counter({"our own": len(ours)}):
            kinds = ", ".join(f"{count:,} {kind}" for kind, count in others.most_common(8))
            log.info("%s: passed over %s of its files (%s)", folder, f"{others.total():,}", kinds)
    return found + unreadable


def clip_name(source: Path, label: str, start: int, end: int) -> str:
    return f"{plain_name(source.stem)}_{plain_name(label)}_{start}s-{end}s.mp4"


def plain_name(name: str) -> str:
    """Short and harmless enough to be part of a file's name."""
    short = name.encode(errors="replace")[-110:].decode(errors="ignore")
    return re.sub(r'^\.|[\x00-\x1f/\\:*?"<>|]', "_", short)


def _clips(files: Collection[Path]) -> set[Path]:
    """Those with a `clip_name` whose video is there too. Away from it, a clip is footage."""
    named = {file: found[1] for file in files if (found := _CLIP.fullmatch(file.name))}
    stems = {plain_name(file.stem) for file in files if file not in named} if named else set()
    return {
        file
        for file, name in named.items()
        if any(name[: mark.start()] in stems for mark in re.finditer("_", name))
    }


def _drawn_copies(files: Collection[Path]) -> set[Path]:
    """Annotated copies that their user named, which only the gate's record of them tells."""
    copies = set()
    for file in files:
        with suppress(OSError, ValueError, LookupError, TypeError):
            record = json.loads((file.parent / KEPT / f"{short_hash(file.name)}.made").read_bytes())
            if record["command"] != "find" and digest(file) == record["files"]["."][1]:
                copies.add(file)
    return copies


def natural_order(text: str) -> list[str | int]:
    """A sort key that puts `frame2` before `frame10`."""
    return [int(part) if i % 2 else part for i, part in enumerate(re.split(r"(\d+)", text))]


def digest(path: Path, size: int | None = None) -> str:
    """A hash of a file's content, or of its first `size` bytes."""
    total, left = hashlib.sha256(), sys.maxsize if size is None else size
    with path.open("rb") as file:
        while block := file.read(min(left, 1 << 18)):
            total.update(block)
            left -= len(block)
    return total.hexdigest()


def stamp(path: Path) -> str:
    """It changes when a file is written, and not when it is renamed."""
    status = path.stat()
    return f"{status.st_size} {status.st_mtime_ns} {status.st_ino}"


def short_hash(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts, default=str).encode()).hexdigest()[:32]


def kept_file(path: Path, ending: str) -> Path:
    real = path.resolve()
    return real.parent / KEPT / (short_hash(real.name) + ending)


def refuse_overwriting(outputs: Iterable[Path], inputs: Iterable[Path]) -> None:
    """Raise if an output is an input, under any name."""

    def identity(path: Path) -> tuple[int, int]:
        status = path.stat()
        return status.st_dev, status.st_ino

    existing = {identity(path): path for path in outputs if path.exists()}
    for path in inputs:
        if existing and path.exists() and identity(path) in existing:
            raise InputError(f"{existing[identity(path)]}: is an input; choose another output")


@contextmanager
def atomic(path: Path) -> Iterator[Path]:
    """Yield a scratch path for a file or folder, which takes the place of `path` on success.

    A folder never replaces one that holds files. A link is written through, and permissions stay.
    The scratch path keeps the suffix, for writers that choose their format by it.
    """
    if path.exists() and not (path.is_file() or path.is_dir()):
        yield path  # A pipe or a device can only be written in place.
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    target = path.resolve()
    scratch = _scratch(target, path.suffix)
    try:
        yield scratch
        if target.exists():
            shutil.copymode(target, scratch)
        if (claim := kept_file(target, CLAIM)).exists():
            with claim.open("a") as stamps:
                print(stamp(scratch), file=stamps)
        scratch.replace(target)
    except OSError as error:
        unnamed = error.filename is None and error.errno in _NO_ROOM
        if unnamed or scratch.name in str(error.filename):
            raise OSError(error.errno, error.strerror, str(path)) from error
        raise
    finally:
        _remove(scratch)


@contextmanager
def scratch_folder(path: Path) -> Iterator[Path]:
    """A folder beside `path`, for as long as that is being made."""
    scratch = _scratch(path.resolve(), "")
    try:
        scratch.mkdir(parents=True)
        yield scratch
    finally:
        _remove(scratch)


@contextmanager
def new_folder(path: Path) -> Iterator[Path]:
    """Yield an empty scratch folder that becomes `path`, which must be new or empty."""
    if path.exists() and (not path.is_dir() or any(path.iterdir())):
        raise InputError(f"{path}: already exists; name a new or empty folder")
    with atomic(path.resolve()) as scratch:
        scratch.mkdir()
        yield scratch


@contextmanager
def atomic_text(path: Path | None) -> Iterator[TextIO]:
    """A UTF-8 file that is written as by `atomic`, or for None, standard output."""
    if path is None:
        yield sys.stdout
        sys.stdout.flush()
        return
    with (
        atomic(path) as scratch,
        scratch.open("w", encoding="utf-8", errors="backslashreplace", newline="") as stream,
    ):
        yield stream


def remove_scratch(paths: Iterable[Path]) -> None:
    """Remove what `atomic` left of these files in a process that was killed."""
    wanted = defaultdict[Path, set[object]](set)
    for path in map(Path.resolve, paths):
        # Version 0.1.0 did not tag a scratch file with the whole of its file's name.
        wanted[path.parent] |= {_tag(path), (path.stem[:40], path.suffix)}
    for folder, names in wanted.items():
        for file in folder.glob(".*.part*"):
            if found := _SCRATCH.fullmatch(file.name):
                stem, tag, suffix = found.groups("")
                if (tag or (stem, suffix)) in names:
                    _remove(file)


def _scratch(path: Path, suffix: str) -> Path:
    return path.with_name(f".{path.stem[:40]}.{_tag(path)}{os.urandom(4).hex()}.part{suffix}")


def _tag(path: Path) -> str:
    return short_hash(path.name)[:8]


def _remove(scratch: Path) -> None:
    if scratch.is_dir():
        shutil.rmtree(scratch)
    scratch.unlink(missing_ok=True)
