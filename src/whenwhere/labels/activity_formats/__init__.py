"""Activity label formats, one to a file.

Each has `read(path, draft)`. One that is written has `write(labels, out)`.
"""

import logging
from dataclasses import replace
from pathlib import Path

from whenwhere.labels.activity_draft import ActivityDraft
from whenwhere.labels.activity_formats import (
    activitynet,
    ava,
    boris,
    charades,
    elan,
    json_lines,
    label_studio,
    mlb_youtube,
    multithumos,
    plain,
    tgm,
    thumos,
    thumos_results,
)
from whenwhere.labels.documents import collector_paused
from whenwhere.labels.formats import recognise, sidecar, unrecognised
from whenwhere.labels.names import listing
from whenwhere.labels.timelines import ActivityLabels, Timeline

log = logging.getLogger(__name__)

FORMATS = (
    boris,
    charades,
    plain,
    json_lines,
    activitynet,
    tgm,
    mlb_youtube,
    label_studio,
    elan,
    ava,
    thumos,
    thumos_results,
)
WRITERS = {
    "csv": plain,
    "charades": charades,
    "thumos14": thumos,
    "multithumos": multithumos,
    "tgm": tgm,
    "activitynet": activitynet,
    "ava": ava,
    "mlb-youtube": mlb_youtube,
    "elan": elan,
    "boris": boris,
}


@collector_paused()
def read_activities(path: Path, repair: bool = True) -> ActivityLabels:
    """Read a file or folder in any format.

    Spans that pass the video's end are clipped, and backward ones in benchmarks' formats dropped.
    The official scorers do neither, so `repair` can be turned off.
    """
    found = recognise(path, FORMATS)
    if not found:
        raise unrecognised(path, "activity", plain.COLUMNS)
    module, files = found
    if module is plain and len(files) > 1:
        log.warning("%s: reading these tables as one: %s", path, listing(f.name for f in files))
    draft = ActivityDraft(path, repair)
    for file in files:
        module.read(file, draft)
    beside = dict.fromkeys([sidecar(files[0], "checked.csv"), sidecar(path, "checked.csv")])
    for file in filter(Path.is_file, beside):
        plain.read(file, draft)
        files.append(file)
    return replace(draft.finish(), files=tuple(files))


def lost(labels: ActivityLabels, written: ActivityLabels) -> ActivityLabels:
    """What `written`, as it was read back, lacks of which videos and spans were checked."""
    videos = {}
    for name, timeline in labels.videos.items():
        back = written.videos.get(name)
        spans = [span for span in timeline.ambiguous if not back or span not in back.ambiguous]
        split = timeline.split if not back or back.split != timeline.split else None
        empty = timeline.empty if not back or not back.empty else []
        if not back or empty or spans or split:
            videos[name] = Timeline([], empty, spans, timeline.duration, split)
    return ActivityLabels((), videos)
