"""Which files an option such as `out` stands for."""

import os
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path
from typing import Self

from whenwhere.arguments import Location
from whenwhere.errors import InputError
from whenwhere.files import ANNOTATED, is_image, refuse_overwriting
from whenwhere.gate import Origin
from whenwhere.models.folder import CONFIG, GRAPH
from whenwhere.records import Saved
from whenwhere.results.tables import FORMATS

STDOUT = "-"
ANNOTATED_VIDEO = f"{ANNOTATED}.mp4"


@dataclass
class Destinations:
    """`joint` tables hold all videos, and so does standard output, which is None among them.

    Each of the `folders` gets a file for each video and ending. The first of the `endings` is also
    the format of standard output. `singles` are files for a lone video.
    """

    endings: Sequence[str]
    joint: list[Path | None] = field(default_factory=list)
    folders: list[Path] = field(default_factory=list)
    singles: list[Path] = field(default_factory=list)

    @classmethod
    def plan(
        cls,
        option: str,
        targets: Sequence[Location],
        count: int,
        endings: Sequence[str],
        tables: Collection[str] = (),
        singles: Collection[str] = (),
    ) -> Self:
        """Sort the `targets` for `count` videos by their suffixes, and refuse any that fit none."""
        planned = cls(endings, [None] if STDOUT in targets else [])
        spellings = {Path(t).resolve(): os.fspath(t) for t in targets if t != STDOUT}
        for target in spellings.values():
            path = Path(target)
            suffix, slash = path.suffix.lower(), target.endswith(("/", os.sep))
            if target and (path.is_dir() or slash or not (suffix or path.exists())):
                planned.folders.append(path)
            elif path.name == CONFIG and path.with_name(GRAPH).exists():
                raise InputError(f"{path}: belongs to a model; choose another output")
            elif suffix in tables:
                planned.joint.append(path)
            elif suffix not in singles:
                suffixes = ", ".join([*tables, *singles])
                raise InputError(f"{path}: `{option}` takes {suffixes} or a folder")
            elif count > 1:
                raise InputError(f"{path}: cannot hold {count} sources; give `{option}` a folder")
            else:
                planned.singles.append(path)
        return planned

    def own(self, video: str, source: Path | str) -> list[Path]:
        """The files that hold this video alone."""
        still = {ANNOTATED_VIDEO: f"{ANNOTATED}.jpg"} if is_image(source) else {}
        names = [video + still.get(ending, ending) for ending in self.endings]
        return [*self.singles, *(folder / name for folder in self.folders for name in names)]


def plan_boxes(
    option: str, targets: Sequence[Location], sources: Sequence[Path | str], annotate: bool
) -> Destinations:
    """A folder gets JSON lines and, if `annotate`, a copy of each source with its boxes drawn."""
    endings = [".jsonl", ANNOTATED_VIDEO] if annotate else [".jsonl"]
    annotated = [".mp4", ".bmp", ".jpeg", ".jpg", ".png", ".tif", ".tiff", ".webp"]
    planned = Destinations.plan(option, targets, len(sources), endings, FORMATS, annotated)
    for path in filter(is_image, planned.singles):
        if not is_image(sources[0]):
            raise InputError(f"{path}: an image cannot hold a video; give `{option}` an .mp4")
    return planned


def saved(destinations: Sequence[Destinations], video: str, source: Path | str) -> Saved:
    files = (path for each in destinations for path in [*each.joint, *each.own(video, source)])
    return Saved(video, tuple(filter(None, files)))


def origin(command: str, videos: Mapping[str, Sequence[Path | str]], span: str = "") -> Origin:
    """A stream goes by its `video` name, since its URL may hold a password."""
    footage = [f if isinstance(f, Path) else video for video in videos for f in videos[video]]
    return Origin(command, footage, span=span)


def refuse_clashes(
    destinations: Sequence[Destinations], videos: Mapping[str, Sequence[Path | str]]
) -> None:
    """Raise if an output is one of the videos' files, or would be written twice."""
    outputs = [joint for each in destinations for joint in each.joint if joint]
    for video, files in videos.items():
        outputs += [path for each in destinations for path in each.own(video, files[0])]
    refuse_overwriting(outputs, (f for f in chain(*videos.values()) if isinstance(f, Path)))
    for path, uses in Counter(path.absolute() for path in outputs).most_common(1):
        if uses > 1:
            raise InputError(f"{path}: would be written twice; choose another output")
