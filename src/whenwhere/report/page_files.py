"""The bulky parts of a report: inside the page while they fit, or else in a folder beside it."""

import base64
import os
import re
import shutil
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TextIO
from urllib.parse import quote

from whenwhere.batch.workers import Workers
from whenwhere.errors import ErrorCollector, InputError
from whenwhere.files import ANNOTATED, atomic, atomic_text, short_hash
from whenwhere.records import ProgressCallback
from whenwhere.video.clips import cut_clip
from whenwhere.video.header import read_header

# For video, and as much again for results.
EMBEDDED_BYTES = 50_000_000

# The mark keeps a copy from being taken for footage, should the report lie in an archive.
_VIDEO_ENDING = f"{ANNOTATED}.mp4"
# Parts, and the scratch files of parts, which a killed run leaves.
_OURS = re.compile(
    rf"[0-9a-f]{{32}}(\.js|{re.escape(_VIDEO_ENDING)})|\.[0-9a-f]{{32}}\..*\.part\.\w+"
)


class PageFiles:
    """Each part gets an address: `#` and the id of an element in `page`, or a relative URL."""

    def __init__(self, out: Path, page: TextIO) -> None:
        self._folder, self._page = out.with_name(f"{out.stem}_files"), page
        self._room = {"results": EMBEDDED_BYTES, "video": EMBEDDED_BYTES}
        self._beside: set[str] = set()

    def add_results(self, packed: str) -> str:
        name = short_hash(packed)
        if self._fits("results", len(packed)):
            return self._embed(name, packed)
        # A page that is opened from a disk may run a script beside it, but not read a file.
        with atomic_text(self._folder / f"{name}.js") as script:
            script.write(f'document.currentScript.packed = "{packed}";\n')
        return self._link(f"{name}.js")

    def add_videos(
        self, sources: Sequence[Path], workers: Workers, errors: ErrorCollector
    ) -> dict[Path, str]:
        """The address of each source that a browser can be made to play."""
        playable = {source: source for source in sources if read_header(source).playable}
        copies = {s: self._folder / _copy_name(s, s in playable) for s in sources}
        todo = {c.name: [s] for s, c in copies.items() if s not in playable and not c.exists()}
        with errors.held(InputError):
            list(workers.run(partial(_convert, self._folder), todo))
        addresses = {}
        for source, copy in copies.items():
            if not (file := playable.get(source, copy)).exists():
                continue
            if self._fits("video", file.stat().st_size):
                text = base64.b64encode(file.read_bytes()).decode()
                addresses[source] = self._embed(copy.name[:32], text)
                continue
            if not copy.exists():
                with atomic(copy) as scratch:
                    try:
                        os.link(source.resolve(), scratch)
                    except OSError:
                        shutil.copyfile(source, scratch)
            addresses[source] = self._link(copy.name)
        return addresses

    def tidy(self) -> Path | None:
        """Remove what this report does not use. The folder is returned if it is still needed."""
        for file in self._folder.glob("*"):
            if _OURS.fullmatch(file.name) and file.name not in self._beside:
                file.unlink()
        with suppress(OSError):
            self._folder.rmdir()
        return self._folder if self._beside else None

    def _fits(self, kind: str, size: int) -> bool:
        if fits := size <= self._room[kind]:
            self._room[kind] -= size
        return fits

    def _embed(self, name: str, text: str) -> str:
        self._page.write(f'<script type="text/plain" id="{name}">{text}</script>\n')
        return f"#{name}"

    def _link(self, name: str) -> str:
        self._beside.add(name)
        return f"./{quote(os.fsencode(self._folder.name))}/{name}"


def _copy_name(source: Path, linked: bool) -> str:
    """It changes with the source. Making a hard link moves the status-change time, but no byte."""
    status = source.stat()
    changed = status.st_mtime_ns if linked else status.st_ctime_ns
    return short_hash(source.resolve(), status.st_size, status.st_ino, changed) + _VIDEO_ENDING


def _convert(folder: Path, name: str, files: Sequence[Path], progress: ProgressCallback) -> None:
    cut_clip(files[0], folder / name)
