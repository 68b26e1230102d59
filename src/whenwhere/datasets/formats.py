"""Telling which format a file or folder holds."""

import logging
import re
from collections.abc import Iterable
from pathlib import Path
from types import ModuleType

from whenwhere.datasets.documents import head
from whenwhere.errors import InputError
from whenwhere.files import files_below
from whenwhere.names import listing

log = logging.getLogger(__name__)

# Where a folder holds one of these, its other files of the same format are results or copies.
_MAIN_FILE = re.compile(r"boxes\.csv|data\.yaml|(.+\.)?gt\.txt|instances_.+")


def sidecar(labels: Path, name: str) -> Path:
    """Where a file of what a format cannot say stands: in its folder, or named after its file."""
    return labels / name if labels.is_dir() else labels.with_name(f"{labels.name}.{name}")


def recognise(path: Path, *groups: Iterable[ModuleType]) -> tuple[ModuleType, list[Path]] | None:
    """The first format that `path` holds, and its files.

    A format is a module with `SUFFIXES` and `recognises(path, text)`, given the file's start.
    """
    if not path.exists():
        raise InputError(f"{path}: no such file or folder")
    formats = [module for group in groups for module in group]
    if not path.is_dir():
        text = head(path)
        formats.sort(key=lambda module: path.suffix.lower() not in module.SUFFIXES)
        return next(((m, [path]) for m in formats if m.recognises(path, text)), None)
    files = files_below(path, {suffix for module in formats for suffix in module.SUFFIXES})
    files = [file for file in files if not re.search(r"(^|\.)(checked|classes)\.", file.name)]
    for module in formats:
        fitting = (file for file in files if file.suffix.lower() in module.SUFFIXES)
        if found := [file for file in fitting if module.recognises(file, head(file))]:
            return module, found
    return None


def label_files(
    path: Path, formats: Iterable[ModuleType], kind: str, plain: ModuleType
) -> tuple[ModuleType, list[Path]]:
    """The format and the files to read, or a refusal that describes the `plain` format."""
    if not (found := recognise(path, formats)):
        if path.is_file() and "\N{REPLACEMENT CHARACTER}" in head(path):
            raise InputError(f"{path}: not UTF-8 text; if it is a table, save it as UTF-8 CSV")
        raise InputError(
            f"{path}: holds no {kind} labels in a known format; "
            f"the plain one is a UTF-8 CSV with the header {','.join(plain.COLUMNS)}"
        )
    module, files = found
    if kind == "box" and (main := [file for file in files if _MAIN_FILE.fullmatch(file.name)]):
        if others := [file.name for file in files if not _MAIN_FILE.fullmatch(file.name)]:
            log.info("%s: reading %s, and not %s", path, main[0].name, listing(others))
        files = main
    if module is plain and len(files) > 1:
        log.warning("%s: reading these tables as one: %s", path, listing(f.name for f in files))
    return module, files
