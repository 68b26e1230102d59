"""What `activities` writes as `.jsonl`: one line of JSON to a segment."""

from pathlib import Path

from pydantic import ValidationError

from whenwhere.labels.activity_draft import ActivityDraft
from whenwhere.labels.documents import Entry, has_keys, read_text, refusal

SUFFIXES = (".jsonl", ".ndjson")


class Line(Entry):
    video: str
    label: str
    start: float
    end: float
    score: float = 1


def recognises(path: Path, text: str) -> bool:
    first = text.lstrip().partition("\n")[0]
    return path.suffix.lower() in SUFFIXES and has_keys(first, "{", "video", "start", "end")


def read(path: Path, draft: ActivityDraft) -> None:
    for number, text in enumerate(read_text(path).split("\n"), 1):
        if text.strip():
            try:
                line = Line.model_validate_json(text)
            except ValidationError as error:
                raise refusal(f"{path}, line {number}", error) from None
            draft.add(f"{path}, line {number}", **dict(line))
