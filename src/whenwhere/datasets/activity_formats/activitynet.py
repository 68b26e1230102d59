"""ActivityNet JSON: truth under `database`, or predictions under `results`."""

from pathlib import Path
from typing import Any

from pydantic import Field

from whenwhere.datasets.activity_draft import ActivityDraft
from whenwhere.datasets.annotations import ActivityLabels, Annotations
from whenwhere.datasets.documents import Entry, has_keys, read_json, write_json
from whenwhere.datasets.output import Output
from whenwhere.names import note_unknown_splits

SUFFIXES = (".json",)
SUBSETS = {None: "training", "train": "training", "val": "validation", "test": "testing"}


class ActivityNetSegment(Entry):
    label: str
    segment: tuple[float, float]
    score: float = 1


class ActivityNetVideo(Entry):
    annotations: list[ActivityNetSegment] = Field(default_factory=list)
    duration: float | None = None
    subset: str = ""


class Document(Entry):
    database: dict[str, ActivityNetVideo] = Field(default_factory=dict)
    results: dict[str, list[ActivityNetSegment]] = Field(default_factory=dict)


def recognises(path: Path, text: str) -> bool:
    return has_keys(text, "{", "database|results|taxonomy")


def read(path: Path, draft: ActivityDraft) -> None:
    document = read_json(path, Document)
    note_unknown_splits(path, (video.subset for video in document.database.values()))
    # The labels of the test videos are withheld, which does not make those videos empty.
    public = any(v.annotations for v in document.database.values() if v.subset == "testing")
    for name, video in document.database.items():
        if public or video.subset != "testing":
            read_video(f"{path}, {name}", name, video, draft)
    for name, annotations in document.results.items():
        read_video(f"{path}, {name}", name, ActivityNetVideo(annotations=annotations), draft)


def read_video(place: str, name: str, video: ActivityNetVideo, draft: ActivityDraft) -> None:
    draft.video(place, name, video.duration, video.subset)
    for found in video.annotations:
        draft.add(place, name, found.label, *found.segment, found.score, untidy=True)


def write(labels: ActivityLabels, out: Output) -> None:
    document: dict[str, Any] = {"version": "VERSION 1.3"}
    if labels.scored:
        document["external_data"] = {}
        document["results"] = {
            name: [
                {"label": s.label, "segment": (s.start, s.end), "score": s.score}
                for s in t.segments
            ]
            for name, t in labels.videos.items()
        }
    else:
        document["taxonomy"] = [
            {"nodeId": i, "nodeName": name} for i, name in enumerate(labels.classes)
        ]
        document["database"] = {
            name: {"duration": timeline.end, **video_entry(timeline)}
            for name, timeline in labels.videos.items()
        }
    write_json(out.file("activitynet.json"), document)


def video_entry(timeline: Annotations) -> dict[str, Any]:
    annotations = [{"label": s.label, "segment": (s.start, s.end)} for s in timeline.segments]
    return {"subset": SUBSETS[timeline.split], "annotations": annotations}
