"""MLB-YouTube: clips cut from broadcasts, with segments, with whole-clip labels, or with none."""

from pathlib import Path

from pydantic import Field

from whenwhere.datasets.activity_draft import ActivityDraft
from whenwhere.datasets.activity_formats import activitynet
from whenwhere.datasets.annotations import ActivityLabels
from whenwhere.datasets.documents import has_keys, read_json, write_json
from whenwhere.datasets.output import Output

SUFFIXES = (".json",)


class MlbClip(activitynet.ActivityNetVideo):
    """`start`, `end` and `interval` are in the broadcast's time, but segments in the clip's."""

    start: float = 0
    end: float = 0
    interval: tuple[float, float] | None = None
    labels: list[str] = Field(default_factory=list)


def recognises(path: Path, text: str) -> bool:
    return has_keys(text, "{", "ytid") or has_keys(text, "{", "start", "end", "annotations|labels")


def read(path: Path, draft: ActivityDraft) -> None:
    for name, clip in read_json(path, dict[str, MlbClip]).items():
        start, end = clip.interval or (clip.start, clip.end)
        place, clip.duration = f"{path}, {name}", round(end - start, 9)
        activitynet.read_video(place, name, clip, draft)
        for label in clip.labels:
            draft.add(place, name, label, 0, clip.duration, untidy=True)


def write(labels: ActivityLabels, out: Output) -> None:
    clips = {
        name: {"url": "", "start": 0, "end": timeline.end, **activitynet.video_entry(timeline)}
        for name, timeline in labels.videos.items()
    }
    write_json(out.file("mlb-youtube.json"), clips)
