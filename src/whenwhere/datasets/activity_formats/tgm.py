"""The TGM paper's JSON: each video's `subset`, `duration` and `[class, start, end]` actions.

Classes keep their numbers as names, so it does not matter whether a file counts from 0 or 1.
"""

from pathlib import Path

from whenwhere.datasets.activity_draft import ActivityDraft
from whenwhere.datasets.annotations import ActivityLabels
from whenwhere.datasets.class_lists import class_name, read_class_list, write_class_list
from whenwhere.datasets.documents import Entry, has_keys, read_json, write_json
from whenwhere.datasets.formats import sidecar
from whenwhere.datasets.output import Output
from whenwhere.names import note_unknown_splits

SUFFIXES = (".json",)


class TgmVideo(Entry):
    actions: list[tuple[int, float, float]]
    duration: float | None = None
    subset: str = ""


def recognises(path: Path, text: str) -> bool:
    return has_keys(text, "{", "actions")


def read(path: Path, draft: ActivityDraft) -> None:
    names = read_class_list(path, draft, "class_list.txt")
    videos = read_json(path, dict[str, TgmVideo])
    note_unknown_splits(path, (video.subset for video in videos.values()))
    for name, video in videos.items():
        place = f"{path}, {name}"
        draft.video(place, name, video.duration, video.subset)
        for kind, start, end in video.actions:
            draft.add(place, name, class_name(place, names, kind), start, end, untidy=True)


def write(labels: ActivityLabels, out: Output) -> None:
    path = out.file("tgm.json")
    kinds = write_class_list(labels, sidecar(path, "classes.txt"))
    videos = {
        name: {
            "subset": "testing" if timeline.split == "test" else "training",
            "duration": timeline.end,
            "actions": [(kinds[s.label], s.start, s.end) for s in timeline.segments],
        }
        for name, timeline in labels.videos.items()
    }
    write_json(path, videos)
