"""What `detect` writes by default: one line of JSON to a frame."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from pydantic import ValidationError, with_config

from whenwhere.files import VIDEO_SUFFIXES, is_image
from whenwhere.labels.box_draft import BoxDraft, Id
from whenwhere.labels.documents import LENIENT, Entry, read_text, refusal
from whenwhere.records import NO_TRACK

SUFFIXES = (".jsonl", ".ndjson")


@with_config(LENIENT)
@dataclass(slots=True)
class Found:
    label: str
    score: float
    box: tuple[float, float, float, float]
    track: Id | None = None


class Line(Entry):
    video: str
    frame: int
    objects: list[Found]
    source: str = ""
    time: float = 0
    width: int = 0
    height: int = 0


def recognises(path: Path, text: str) -> bool:
    first = text.lstrip().partition("\n")[0]
    return path.suffix.lower() in SUFFIXES or ('"objects"' in first and first[0] == "{")


def read(path: Path, draft: BoxDraft) -> None:
    numbers: list[int] = []
    videos: list[str] = []
    rows: list[tuple[float, ...]] = []
    labels: list[str] = []
    sources = {}
    for number, text in enumerate(read_text(path).split("\n"), 1):
        if not text.strip():
            continue
        try:
            line = Line.model_validate_json(text)
        except ValidationError as error:
            raise refusal(f"{path}, line {number}", error) from None
        clip = draft.clip(f"{path}, line {number}", line.video, line.frame)
        clip.size = (line.width, line.height) if line.width > 0 < line.height else None
        clip.rate = line.frame / line.time if line.time > 0 else None
        sources[line.video] = Path(line.source)
        numbers += [number] * len(line.objects)
        videos += [line.video] * len(line.objects)
        for found in line.objects:
            labels.append(found.label)
            track = NO_TRACK if found.track is None else found.track
            rows.append((*found.box, line.frame, found.score, track))
    table = np.reshape(rows, (-1, 7))
    frames, scores, tracks = table[:, 4:].T
    draft.add(
        lambda row: f"{path}, line {numbers[row]}",
        videos,
        frames,
        labels,
        table[:, :4],
        scores,
        tracks,
    )
    if draft.truth is not None or draft.footage.sources:
        return
    for video, source in sources.items():
        if source.suffix.lower() in VIDEO_SUFFIXES and source.is_file():
            draft.clips[video].video = source
        elif is_image(source) and source.is_file():
            draft.clips[video].images = {0: source}
