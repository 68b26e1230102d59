"""Feature files, read a part at a time."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from tokenize import TokenError
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from whenwhere.errors import InputError
from whenwhere.files import VIDEO_SUFFIXES, find_named
from whenwhere.records import Floats

STREAMS = ("rgb", "flow")
LARGEST_VALUE = 1e15

Stream = Path | NDArray[Any]


@dataclass(frozen=True, eq=False)
class Features:
    """One video's T x D features. RGB and flow, if both are there, are read side by side."""

    streams: tuple[Stream, ...]
    widths: tuple[int, ...]
    length: int

    @classmethod
    def open(cls, *streams: Stream) -> Self:
        lengths, widths = zip(*(_rows(stream).shape for stream in streams), strict=True)
        # Flow is made from pairs of frames, so it may rightly be a step or two short.
        if max(lengths) - min(lengths) > 2:
            counts = (f"{_name(s)} has {n} steps" for s, n in zip(streams, lengths, strict=True))
            raise InputError(", but ".join(counts))
        return cls(streams, widths, min(lengths))

    def __str__(self) -> str:
        return " and ".join(map(_name, self.streams))

    def read(self, steps: range) -> Floats:
        """A float32 copy. Files are mapped afresh, so that old parts do not stay in memory."""
        parts = [_rows(stream)[steps.start : steps.stop] for stream in self.streams]
        with np.errstate(over="ignore"):
            rows = np.concatenate(parts, axis=1, dtype=np.float32)
        if not -LARGEST_VALUE < rows.min() <= rows.max() < LARGEST_VALUE:
            row, column = np.argwhere(~(abs(rows) < LARGEST_VALUE))[0]
            raise InputError(
                f"{self}: step {steps.start + row} holds {rows[row, column]:g}, "
                f"but features must be numbers within ±{LARGEST_VALUE:g}"
            )
        return rows

    def in_memory(self) -> Self:
        return replace(self, streams=(self.read(range(self.length)),))

    def require(self, widths: tuple[int, ...], owner: str) -> None:
        """Refuse features that are not as wide as `owner`'s."""
        if self.widths in (widths, (sum(widths),)):
            return
        hint = ""
        if self.length == sum(widths):
            hint = "; save it transposed, as T x D"
        elif len(widths) > len(self.widths):
            hint = "; give a folder that holds rgb/ and flow/"
        found, wanted = (" + ".join(map(str, each)) for each in (self.widths, widths))
        raise InputError(f"{self}: has {found} features a step, but {owner} has {wanted}{hint}")


def find_features(paths: Iterable[Path]) -> dict[str, tuple[Path, ...]]:
    """Each video's files. A folder that holds `rgb/` and `flow/` gives a file from each."""
    paths = list(paths)
    for path in paths:
        if path.is_file() and path.suffix.lower() in VIDEO_SUFFIXES:
            raise InputError(f"{path}: is a video, but this model takes a .npy file of features")
    paired = [path for path in paths if all((path / name).is_dir() for name in STREAMS)]
    rgb, flow = STREAMS
    firsts = find_named([p / rgb if p in paired else p for p in paths], {".npy"})
    found: dict[str, tuple[Path, ...]] = {}
    for video, file in firsts.items():
        root = next((root for root in paired if file.is_relative_to(root / rgb)), None)
        found[video] = (file, root / flow / file.relative_to(root / rgb)) if root else (file,)
    return found


def _name(stream: Stream) -> str:
    return str(stream) if isinstance(stream, Path) else "the array"


def _rows(stream: Stream) -> NDArray[Any]:
    try:
        rows = np.lib.format.open_memmap(stream, "r") if isinstance(stream, Path) else stream
    except OSError as error:
        raise InputError(f"{stream}: {error.strerror}") from None
    except (ValueError, TypeError, OverflowError, SyntaxError, TokenError):
        raise InputError(f"{stream}: not a whole .npy file of numbers") from None
    # I3D extractors leave their pooled axes in, as T x 1 x 1 x D.
    flat = rows.ndim >= 2 and sum(size > 1 for size in rows.shape[1:]) <= 1
    if not (flat and rows.size and rows.dtype.kind in "fiub"):
        raise InputError(
            f"{_name(stream)}: holds {rows.dtype} of shape {rows.shape}, not T x D numbers"
        )
    return np.asarray(rows).reshape(len(rows), -1)
