"""The record of every action, from which the labels are made. It only ever grows."""

import os
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from whenwhere.errors import InputError
from whenwhere.review.footage import Video
from whenwhere.review.marks import Mark

NAME = "review.journal"


class _Entry(BaseModel):
    """The first that is of a video describes it."""

    version: Literal[1]
    key: str
    step: Literal["undo", "redo"] | None = None
    marks: list[Mark] = []
    video: Video | None = None


class Journal:
    """A line of JSON for each action: the marks as it left them, or else a `step` back or on.

    An action's `key` tells one that is sent again, since its answer was lost, from a new one.
    """

    def __init__(self, folder: Path) -> None:
        self.path = folder / NAME
        self.videos: dict[str, Video] = {}
        self.keys: dict[str, list[Mark]] = {}  # With the marks that each changed.
        self.done: list[list[Mark]] = []
        self.undone: list[list[Mark]] = []
        self._size = 0
        # What follows the last line's end was cut off by a kill, and never counted as saved.
        lines = self.path.read_bytes().split(b"\n")[:-1] if self.path.exists() else []
        for number, line in enumerate(lines, 1):
            try:
                self._apply(_Entry.model_validate_json(line))
            except (ValueError, LookupError):
                cause = "is damaged, or is from a later version of whenwhere"
                raise InputError(f"{self.path}, line {number}: {cause}") from None
            self._size += len(line) + 1

    def marks(self, video: str) -> dict[str, Mark]:
        """As they stand, in the order in which they were first made."""
        return {mark.id: mark for marks in self.done if marks[0].video == video for mark in marks}

    def add(self, key: str, video: Video, marks: list[Mark]) -> None:
        new = None if video.name in self.videos else video
        self._append(_Entry(version=1, key=key, marks=marks, video=new))

    def step(self, key: str, step: Literal["undo", "redo"]) -> None:
        if not (self.done if step == "undo" else self.undone):
            raise InputError(f"there is nothing to {step}")
        self._append(_Entry(version=1, key=key, step=step))

    def _append(self, entry: _Entry) -> None:
        line = entry.model_dump_json(exclude_unset=True).encode() + b"\n"
        entry = _Entry.model_validate_json(line)  # What could not be read again is not written.
        with self.path.open("ab") as file:
            file.truncate(self._size)
            file.write(line)
            file.flush()
            os.fsync(file.fileno())
        self._size += len(line)
        self._apply(entry)

    def _apply(self, entry: _Entry) -> None:
        if entry.video:
            self.videos[entry.video.name] = entry.video
        if entry.step == "undo":
            self.undone.append(marks := self.done.pop())
        elif entry.step == "redo":
            self.done.append(marks := self.undone.pop())
        else:
            marks = entry.marks
            if {mark.video for mark in marks} != {self.videos[marks[0].video].name}:
                raise ValueError
            self.done.append(marks)
            self.undone.clear()
        self.keys[entry.key] = marks
