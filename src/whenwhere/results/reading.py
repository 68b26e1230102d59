"""Saved results, read back one video at a time, each with its footage if that can be found."""

import json
import re
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from itertools import groupby
from pathlib import Path

import numpy as np

from whenwhere.datasets import activity_formats
from whenwhere.datasets.annotations import Annotations
from whenwhere.datasets.box_draft import BoxDraft
from whenwhere.datasets.box_formats import json_lines, plain
from whenwhere.datasets.checks import check_results
from whenwhere.datasets.documents import head, reading
from whenwhere.datasets.media import MediaIndex
from whenwhere.datasets.table import has_columns
from whenwhere.errors import InputError, read_each
from whenwhere.files import files_below, find_named
from whenwhere.names import FOOTAGE_SUFFIXES, match_videos

SUFFIXES = (*json_lines.SUFFIXES, *plain.SUFFIXES)
_VIDEO, _LABEL = (
    re.compile(rf'"{key}"\s*:\s*"([^"\\]*(?:\\.[^"\\]*)*)"') for key in ("video", "label")
)

# Picks those of a video's labels that are of interest.
Wants = Callable[[Collection[str]], Collection[str]]


def read_results(
    paths: Sequence[Path], videos: Sequence[Path] = (), wants: Wants | None = None
) -> Iterator[Annotations]:
    """What `detect` and `activities` saved in these files and folders, with faults raised last.

    The same results in two formats count once. Footage is looked for in `videos`, or else where
    the results say, or else beside them. What the caller never `wants` may be left out.
    """
    given = find_named(videos, FOOTAGE_SUFFIXES)
    # Under each name so far: the footage, the labels and a checksum, but not the results.
    seen: dict[str, list[tuple[Path | None, set[str], int]]] = {}
    located: set[tuple[Path, int]] = set()  # A video's name may change from run to run.

    def read(file: Path, media: MediaIndex) -> Iterator[Annotations]:
        for annotations in _read(file, media, wants):
            name = annotations.video
            if videos or not annotations.source:
                files = given if videos else media.files
                matches = {name: name} if name in files else match_videos([name], files)
                annotations.source = files[matches[name]] if matches else None
            check_results(file, annotations)
            source = annotations.source.resolve() if annotations.source else None
            labels, checksum = set(annotations.labels), _checksum(annotations)
            earlier = seen.setdefault(name, [])
            same = [each for each in earlier if not source or each[0] in (None, source)]
            if (source, checksum) in located or any(checksum == other for *_, other in same):
                continue
            located.update([(source, checksum)] if source else [])
            # Another video of this name, or another run that found the same classes, stays apart.
            if earlier[:1] != same[:1] or any(labels & others for _, others, _ in same):
                annotations.video = f"{name} ({file})"
            earlier.append((source, labels, checksum))
            yield annotations

    found = [(MediaIndex(path, videos), result_files(path)) for path in paths]
    return read_each(read(file, media) for media, files in found for file in files)


def result_files(path: Path) -> list[Path]:
    """In a folder, labels and `find`'s own tables are passed over. JSON lines come first."""
    if not path.exists():
        raise InputError(f"{path}: no such file or folder")
    if not path.is_dir():
        return [path]
    files = files_below(path, json_lines.SUFFIXES)
    for table in files_below(path, plain.SUFFIXES):
        text = head(table)
        if has_columns(text, "video", "score") and not has_columns(text, "clock_start"):
            files.append(table)
    if not files:
        raise InputError(f"{path}: holds no .jsonl or .csv results of detect or activities")
    return files


def _read(file: Path, media: MediaIndex, wants: Wants | None) -> Iterator[Annotations]:
    text = head(file) if file.suffix.lower() in SUFFIXES else ""
    if json_lines.recognises(file, text):
        # A whole archive may be in one file, and only one video of it has to be in memory.
        with file.open(encoding="utf-8-sig", errors="replace") as stream:
            lines = (line for line in enumerate(stream, 1) if not line[1].isspace())
            for _, group in groupby(lines, lambda line: (v := _VIDEO.search(line[1])) and v[1]):
                # Most of an archive holds no handgun, and that is far quicker to see than to parse.
                # The last line still shows whether the file was cut short.
                wanted = _is_wanted(own := list(group), wants)
                found = _boxes(json_lines.read, file, media, lines=own if wanted else own[-1:])
                yield from found if wanted else ()
    elif plain.recognises(file, text):
        yield from _boxes(plain.read, file, media, timed=True)
    elif (
        activity_formats.plain.recognises(file, text) or file.suffix.lower() in json_lines.SUFFIXES
    ):
        yield from activity_formats.read_activities(file).videos.values()
    else:
        raise InputError(f"{file}: not the .jsonl or .csv results of detect or activities")


def _is_wanted(lines: list[tuple[int, str]], wants: Wants | None) -> bool:
    if wants:
        labels = dict.fromkeys(_LABEL.findall("".join(text for _, text in lines)))
        with suppress(ValueError):
            return bool(wants([json.loads(f'"{label}"') for label in labels]))
    return True


@reading()
def _boxes(
    read: Callable[..., None], file: Path, media: MediaIndex, **how: object
) -> list[Annotations]:
    read(file, draft := BoxDraft(media), **how)
    return Annotations.of_boxes(draft.finish())


def _checksum(annotations: Annotations) -> int:
    """The same for the same results, whatever format they were saved in."""
    clip = annotations.clip
    scores = clip.objects.scores if clip else [s.score for s in annotations.segments]
    return hash((bool(clip), frozenset(annotations.labels), round(float(np.sum(scores)), 3)))
