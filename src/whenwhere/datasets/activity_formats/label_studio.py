"""Label Studio's timeline labels: ranges of frames, counted from 1, with the last one included."""

from itertools import product
from pathlib import Path

from whenwhere.datasets.activity_draft import ActivityDraft
from whenwhere.datasets.label_studio import read_tasks, recognises_tasks
from whenwhere.errors import InputError
from whenwhere.names import split_suffix

SUFFIXES = (".json",)


def recognises(path: Path, text: str) -> bool:
    return recognises_tasks(text) and '"timelinelabels"' in text


def read(path: Path, draft: ActivityDraft) -> None:
    seen = set()
    for place, names, regions, rate in read_tasks(path):
        video = split_suffix(names[0])[0]
        if video in seen:
            raise InputError(f'{place}: "{video}" is labelled twice, here and in another task')
        seen.add(video)
        draft.video(place, video)
        for value in (region.value for region in regions):
            for label, span in product(value.timelinelabels, value.ranges):
                draft.add(place, video, label, (span.start - 1) / rate, span.end / rate)
