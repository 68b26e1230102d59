"""Each event's snapshot and clip, as files named by its id."""

import logging
import os
import re
import shutil
import sys
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from typing import Literal

import av

from whenwhere.errors import InputError
from whenwhere.live.site import Storage
from whenwhere.records import Pixels
from whenwhere.video.clips import cut_clip
from whenwhere.video.writer import write_image

log = logging.getLogger(__name__)

# Old clips give way when the disk has less room than this, or than a twentieth of its size.
RESERVE_BYTES = 200_000_000

# Nothing in the folder that is named otherwise is ours to remove.
_OURS = re.compile(r"[0-9a-f]{32}\.(jpg|mkv|mp4)")
_LEFT_OVER = re.compile(r"\.[0-9a-f]{32}\.[0-9a-f]{8}\.part\.(jpg|mp4)")

ClipState = Literal["pending", "ready", "none"]


class MediaStore:
    """`run` makes clips of finished recordings, starting with any that a crash left behind."""

    def __init__(self, storage: Storage) -> None:
        self.storage, self._folder = storage, storage.folder / "media"
        self._folder.mkdir(exist_ok=True)
        self._finished = SimpleQueue[Path | None]()
        self._pending = set[str]()
        self.fault: str | None = None
        self.crowded: str | None = None
        self.added = False
        for path in self._folder.iterdir():
            if _LEFT_OVER.fullmatch(path.name):
                path.unlink()
            elif _OURS.fullmatch(path.name) and path.suffix == ".mkv":
                self._pending.add(path.stem)
                self.finish(path)

    def snapshot(self, id: str) -> Path:
        return self._folder / f"{id}.jpg"

    def recording(self, id: str) -> Path:
        return self._folder / f"{id}.mkv"

    def clip(self, id: str) -> Path:
        return self._folder / f"{id}.mp4"

    def clip_state(self, id: str) -> ClipState:
        return "pending" if id in self._pending else "ready" if self.clip(id).exists() else "none"

    def begin(self, id: str, rgb: Pixels | None) -> None:
        """Save the snapshot of an event whose recording is about to start."""
        self._pending.add(id)
        if rgb is not None:
            try:
                write_image(self.snapshot(id), rgb)
            except OSError as error:
                self._fail(error)

    def finish(self, recording: Path | None) -> None:
        """None ends `run`, after all that came before it."""
        self._finished.put(recording)

    def run(self) -> None:
        if sys.platform == "linux":
            os.nice(10)  # There it holds for this thread alone, so encoding delays no alert.
        while recording := self._finished.get():
            try:
                self._make_clip(recording)
            except (OSError, av.FFmpegError) as error:
                self._fail(error)
            self._pending.discard(recording.stem)
            self.added = True

    def prune(self, before: float, spared: Collection[str]) -> None:
        """Remove files older than `before`, and then the oldest until there is room."""
        self.added = False
        try:
            files, disk = sorted(self._files()), shutil.disk_usage(self._folder)
            excess = sum(size for _, size, _ in files) - self.storage.max_gb * 1e9
            excess = max(excess, min(RESERVE_BYTES, disk.total / 20) - disk.free)
            removed = list[int]()
            for written, size, path in files:
                due = written < before or excess > 0
                if due and path.stem not in spared and path.stem not in self._pending:
                    path.unlink(missing_ok=True)
                    removed.append(size)
                    excess -= size
        except OSError as error:
            self._fail(error)
            return
        if removed:
            megabytes = sum(removed) / 1e6
            log.info("Removed the oldest %d clips and snapshots, %.1f MB", len(removed), megabytes)
        self.crowded = "storage is full, and nothing in it may be removed" if excess > 0 else None

    def retry(self) -> None:
        """Clear the fault if a file can be written again."""
        trial = self._folder / f".{'0' * 32}.{'0' * 8}.part.jpg"
        with suppress(OSError):
            self._folder.mkdir(exist_ok=True)
            try:
                trial.write_bytes(bytes(1 << 20))
                self.fault = None
            finally:
                trial.unlink()

    def _make_clip(self, recording: Path) -> None:
        if recording.exists():
            try:
                cut_clip(recording, self.clip(recording.stem))
            except InputError as error:
                log.warning("No clip was made of %s", error)
            recording.unlink()

    def _files(self) -> Iterator[tuple[float, int, Path]]:
        for entry in os.scandir(self._folder):
            if _OURS.fullmatch(entry.name):
                with suppress(FileNotFoundError):
                    yield entry.stat().st_mtime, entry.stat().st_size, Path(entry.path)

    def _fail(self, error: OSError | av.FFmpegError) -> None:
        if not self.fault:
            log.error("%s: %s", self._folder, error.strerror)
        self.fault = f"snapshots and clips cannot be written: {error.strerror}"
