"""Finding the manifest of saved results by their content, so that it holds wherever they are moved.

A table of many videos is joined from parts, and each video's lines in it hash as its part does.
"""

import csv
import hashlib
import json
import os
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import groupby
from pathlib import Path
from typing import TextIO

from whenwhere.datasets.box_formats import json_lines
from whenwhere.datasets.cells import cell_text
from whenwhere.files import KEPT
from whenwhere.names import FOOTAGE_SUFFIXES, printable
from whenwhere.results.manifest import Heading, Manifest

_VIDEO, _LABEL = (
    re.compile(rf'"{key}"\s*:\s*("[^"\\]*(?:\\.[^"\\]*)*")') for key in ("video", "label")
)
_FRAME = re.compile(r'"frame"\s*:\s*(\d{1,9})')
_FIRST_CELL = re.compile(r'^("(?:[^"]|"")*"|[^,]*)')
# Version 1 kept only a hash of its settings, which a reader has no way to match.
_ANY_SETTINGS = {"sources": [""], "label": ["any"]}


@dataclass(frozen=True)
class Section:
    """One video's lines in a file. If `unbroken`, they are of every frame up to the last."""

    video: str
    lines: int
    digest: str
    labels: list[str]
    unbroken: bool
    heading: Heading


def open_results(file: Path) -> TextIO:
    return file.open(encoding="utf-8-sig", errors="backslashreplace")


def sections(file: Path) -> Iterator[Section]:
    """Far quicker than parsing them."""
    is_table = file.suffix.lower() not in json_lines.SUFFIXES
    pattern, video = _FIRST_CELL if is_table else _VIDEO, ""

    def video_of(line: str) -> str:
        nonlocal video
        video = found[1] if (found := pattern.search(line)) else video
        return video

    with open_results(file) as stream:
        header = stream.readline() if is_table else ""
        for name, lines in groupby(stream, video_of):
            content, labels = hashlib.sha256(header.encode()), dict[str, None]()
            count, damaged, line, heading = 0, False, "", Heading()
            for line in lines:
                heading = heading if count or is_table else Heading.of(line)
                content.update(line.encode())
                labels.update(dict.fromkeys(_LABEL.findall(line)))
                count, damaged = count + 1, damaged or '"incomplete"' in line
            unbroken = not damaged and _FRAME.findall(line)[:1] == [str(count - 1)]
            name = cell_text("".join(next(csv.reader([name])))) if is_table else _text(name)
            held = [*map(_text, labels)]
            yield Section(name, count, content.hexdigest(), held, unbroken, heading)


def _text(quoted: str) -> str:
    with suppress(ValueError):
        return printable(json.loads(quoted))
    return quoted


class Provenance:
    """The manifests of the `files` that are read together."""

    def __init__(self, files: Sequence[Path]) -> None:
        self._files, self._in_folder = files, cache(self._index)
        self._of_video = defaultdict[str, list[Manifest]](list)

    def manifest(self, file: Path, digest: str) -> Manifest | None:
        return next(self._candidates(file, digest), None)

    def manifests(self, file: Path) -> dict[str, Manifest | None]:
        """By the names of the videos in a file."""
        if not any(map(self._in_folder, file.resolve().parents)):
            return {}
        return {section.video: self.manifest(file, section.digest) for section in sections(file)}

    def of_empty(self, file: Path) -> Manifest | None:
        """Empty files are all alike, so the name has to tell."""
        found = [m for m in self._candidates(file, hashlib.sha256().hexdigest()) if m.sources]
        named = [m for m in found if any(Path(o.path).name == file.name for o in m.outputs)]
        here = [m for m in named if any(Path(o.path) == file.resolve() for o in m.outputs)]
        parts = [m for m in found if any(KEPT in Path(o.path).parts for o in m.outputs)]
        return next(iter(here or named or parts), None)

    def footage(self, manifest: Manifest | None, file: Path) -> Path | None:
        """Where the run was told to look, which holds for a copied tree, or else where it did."""
        if not (manifest and manifest.sources):
            return None
        given = manifest.settings.get("sources")
        places = [*(given[:1] if isinstance(given, list) else ()), manifest.sources[0].path]
        found = filter(None, (json_lines.locate(str(place), file) for place in places))
        return next((path for path in found if path.suffix.lower() in FOOTAGE_SUFFIXES), None)

    def was_moved(self, manifest: Manifest, file: Path) -> bool:
        """Whether its video has left its place, and results from the new place are being read."""
        if not manifest.sources:
            return False
        if os.access(manifest.sources[0].path, os.F_OK) or self.footage(manifest, file):
            return False
        # Its boxes are not replaced by activities, nor by another model's classes.
        labels = manifest.settings.get("labels")
        return any(
            self.footage(other, file)
            and labels in (None, other.settings.get("labels"))
            and any(output.digest in self._being_read for output in other.outputs)
            for other in self._all_of_video[manifest.sources[0].digest]
        )

    @cached_property
    def _all_of_video(self) -> dict[str, list[Manifest]]:
        for folder in {folder for file in self._files for folder in file.resolve().parents}:
            self._in_folder(folder)
        return self._of_video

    @cached_property
    def _being_read(self) -> set[str]:
        digests = set[str]()
        for file in self._files:
            with suppress(OSError):
                digests.update(section.digest for section in sections(file))
        return digests

    def _candidates(self, file: Path, digest: str) -> Iterator[Manifest]:
        for folder in file.resolve().parents:
            yield from self._in_folder(folder).get(digest, ())

    def _index(self, folder: Path) -> dict[str, list[Manifest]]:
        """By the digests of their outputs. The newest comes first, since reruns may agree."""
        index, stored = defaultdict(list), list[Path]()
        with suppress(OSError):
            stored = sorted((folder / KEPT).iterdir(), key=os.path.getmtime, reverse=True)
        for path in (path for path in stored if path.suffix in (".manifest", ".receipt")):
            manifest = Manifest.read(path, _ANY_SETTINGS)
            if manifest:
                for video in manifest.sources[:1]:
                    self._of_video[video.digest].append(manifest)
                for output in manifest.outputs:
                    index[output.digest].append(manifest)
        return index
