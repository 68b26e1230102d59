"""Where a writer puts its files, and the footage that they need beside them."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from whenwhere.datasets.boxes import VideoBoxes
from whenwhere.errors import InputError
from whenwhere.names import split_suffix


class Writer(NamedTuple):
    """How a format is written, and what it `keeps` of all that labels may hold."""

    write: Callable[[Any, "Output"], None]
    keeps: tuple[str, ...] = ()


def frame_name(video: str, clip: VideoBoxes, frame: int) -> str:
    """The name of a frame in a format that knows only images. `split_frame` undoes it."""
    return video if clip.still else f"{video}_frame{frame:06}"


@dataclass
class Output:
    """A folder to fill. A `single` file that the user named is all that may be written there."""

    folder: Path
    single: Path | None = None
    copies: dict[Path, Path] = field(default_factory=dict)  # Each new file's original.
    frames: dict[Path, dict[int, Path]] = field(default_factory=dict)  # To take from each video.

    def file(self, name: str) -> Path:
        """The path for a new label file."""
        path = self.single or self._inside(name)
        if path.exists():
            raise InputError(
                "these labels take several files in that format; name a folder as the output"
                if self.single
                else f'two names in the labels would both be written as "{name}"; rename one'
            )
        path.parent.mkdir(parents=True, exist_ok=True)
        return path

    def image(self, folder: str, stem: str, clip: VideoBoxes, frame: int) -> str:
        """Ask for a frame as an image file, and return its name within `folder`."""
        original = clip.images.get(frame)
        known = original.name if original else clip.image_names.get(frame, "")
        suffix = known[len(split_suffix(known)[0]) :] or ".jpg"
        name = stem if stem.endswith(suffix) else stem + suffix
        if original:
            self.copies[self._inside(f"{folder}/{name}")] = original
        elif clip.video:
            self.frames.setdefault(clip.video, {})[frame] = self._inside(f"{folder}/{name}")
        return name

    def footage(self, video: str, clip: VideoBoxes) -> str:
        """Ask for a clip's footage as it is, and return the name of its file."""
        if clip.video:
            name = video.removesuffix(clip.video.suffix) + clip.video.suffix
            self.copies[self._inside(f"videos/{name}")] = clip.video
            return name
        if clip.still and (clip.images or clip.image_names):
            return self.image("images", video, clip, 0)
        for frame in clip.images:
            self.image("images", frame_name(video, clip, frame), clip, frame)
        return video if split_suffix(video)[1] else f"{video}.mp4"

    def _inside(self, name: str) -> Path:
        """Names come from label files, so none may lead out of the folder."""
        parts = re.split(r"[/\\]", re.sub(r"[\0:]", "_", name))
        return self.folder.joinpath(*(part for part in parts if part.strip(".")))
