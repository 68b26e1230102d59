"""Activity label formats, one to a file. Each has `read(path, draft)`."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from whenwhere.datasets.activity_draft import ActivityDraft
from whenwhere.datasets.activity_formats import (
    activitynet,
    ava,
    boris,
    charades,
    elan,
    json_lines,
    label_studio,
    mlb_youtube,
    plain,
    tgm,
    thumos,
    thumos_results,
)
from whenwhere.datasets.annotations import ActivityLabels
from whenwhere.datasets.documents import reading
from whenwhere.datasets.formats import label_files, sidecar
from whenwhere.datasets.output import Writer

FORMATS = (
    boris,
    charades,
    plain,
    json_lines,
    label_studio,
    activitynet,
    tgm,
    mlb_youtube,
    elan,
    ava,
    thumos,
    thumos_results,
)
WRITERS = {
    "csv": Writer(plain.write, ("scores",)),
    "charades": Writer(charades.write, ("durations",)),
    "thumos14": Writer(thumos.write, ("scores",)),
    "multithumos": Writer(partial(thumos.write, subsets=False)),
    "tgm": Writer(tgm.write, ("durations",)),
    "activitynet": Writer(activitynet.write, ("scores", "durations")),
    "ava": Writer(ava.write, ("scores",)),
    "mlb-youtube": Writer(mlb_youtube.write, ("durations",)),
    "elan": Writer(elan.write),
    "boris": Writer(boris.write),
}


@reading()
def read_activities(path: Path, repair: bool = True) -> ActivityLabels:
    """Read a file or folder in any format.

    Spans that pass the video's end are clipped, and backward ones in benchmarks' formats dropped.
    The official scorers do neither, so `repair` can be turned off.
    """
    module, files = label_files(path, FORMATS, "activity", plain)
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
            videos[name] = replace(timeline, segments=[], empty=empty, ambiguous=spans, split=split)
    return ActivityLabels((), videos)
