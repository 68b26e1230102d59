"""What `detect` writes by default: one line of JSON to a frame."""

import logging
import os
import re
import sys
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from pydantic import Field, with_config

from whenwhere.datasets.box_draft import BoxDraft, Id, Side, stated_size
from whenwhere.datasets.documents import LENIENT, Entry, Many, columns, has_keys, json_lines
from whenwhere.datasets.table import BLOCK_ROWS
from whenwhere.files import VIDEO_SUFFIXES, is_image
from whenwhere.limits import MAX_SECONDS

log = logging.getLogger(__name__)

SUFFIXES = (".jsonl", ".ndjson")


@with_config(LENIENT)
@dataclass(slots=True)
class LineBox:
    label: str
    score: float
    box: tuple[float, float, float, float]
    track: Id | None = None


class FrameLine(Entry):
    video: str
    frame: Id
    objects: Many[LineBox]
    source: str = ""
    time: float = Field(default=0, ge=-MAX_SECONDS, le=MAX_SECONDS)
    width: Side = 0
    height: Side = 0
    incomplete: bool = False


def recognises(path: Path, text: str) -> bool:
    first = text.lstrip().partition("\n")[0]
    if '"objects"' in first and first[0] == "{":
        return True
    return path.suffix.lower() in SUFFIXES and not has_keys(first, "{", "video", "start", "end")


def read(path: Path, draft: BoxDraft, lines: Iterable[tuple[int, str]] | None = None) -> None:
    sources: dict[str, str] = {}
    with path.open(encoding="utf-8-sig", errors="backslashreplace") as stream:
        entries = json_lines(path, FrameLine, lines or enumerate(stream, 1))
        # A line of a crowd holds hundreds of boxes.
        while block := list(islice(entries, BLOCK_ROWS // 10)):
            _add(block, draft)
            sources |= {line.video: line.source for _, line in block}
    if draft.truth is not None or draft.media.sources:
        return
    for video, stated in sources.items():
        source = locate(stated, path) or Path()
        if source.suffix.lower() in VIDEO_SUFFIXES:
            draft.clips[video].video = source
        elif is_image(source):
            draft.clips[video].images = {0: source}


def _add(block: list[tuple[str, FrameLine]], draft: BoxDraft) -> None:
    rows, timings = list[tuple[str, str, int, LineBox]](), defaultdict(list)
    for place, line in block:
        clip, video = draft.clip(place, line.video, line.frame), sys.intern(line.video)
        clip.size = clip.size or stated_size(line.width, line.height)
        clip.rate = line.frame / line.time if line.time > 0 else None
        clip.damaged += [line.frame] * line.incomplete
        timings[video].append((line.frame, line.time))
        rows += [(place, video, line.frame, found) for found in line.objects]
    for video, times in timings.items():
        draft.add_times(video, times)
    places, videos, frames, objects = zip(*rows, strict=True) if rows else [()] * 4
    labels, boxes, scores, tracks = columns(objects, "label", "box", "score", "track")
    draft.add(places.__getitem__, videos, frames, [*map(sys.intern, labels)], boxes, scores, tracks)


def locate(source: str, results: Path) -> Path | None:
    """A relative path is from where `detect` ran: here, or a folder above its results."""
    source = re.sub(r"\\u(dc[89a-f][0-9a-f])", lambda byte: chr(int(byte[1], 16)), source)
    above = results.resolve().parents
    folders = [Path(), *above] if Path.cwd() in above else [*above, Path()]
    files = list(filter(os.path.isfile, dict.fromkeys(folder / source for folder in folders)))
    if len({file.resolve() for file in files}) > 1:
        log.warning('%s: "%s" is taken to be %s, unless `videos` says', results, source, files[0])
    return files[0] if files else None
