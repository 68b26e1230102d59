"""What `activities` writes as `.jsonl`: one line of JSON to a segment."""

from pathlib import Path

from whenwhere.datasets.activity_draft import ActivityDraft
from whenwhere.datasets.documents import Entry, has_keys, json_lines

SUFFIXES = (".jsonl", ".ndjson")


class SegmentLine(Entry):
    video: str
    label: str
    start: float
    end: float
    score: float = 1
    track: int | None = None
    box: tuple[float, float, float, float] | None = None


def recognises(path: Path, text: str) -> bool:
    first = text.lstrip().partition("\n")[0]
    return path.suffix.lower() in SUFFIXES and has_keys(first, "{", "video", "start", "end")


def read(path: Path, draft: ActivityDraft) -> None:
    for place, line in json_lines(path, SegmentLine):
        draft.add(place, **vars(line))
