"""Activity label formats, one to a file. Each has `read(path, draft)`."""

from collections import Counter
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
from whenwhere.datasets.media import MediaIndex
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
def read_activities(
    path: Path,
    repair: bool = True,
    media: MediaIndex | None = None,
    frame_rate: float | None = None,
) -> ActivityLabels:
    """Read a file or folder in any format.

    Spans that pass the video's end are clipped, and backward ones in benchmarks' formats dropped.
    The official scorers do neither, so `repair` can be turned off. With `media`, times are
    checked against its videos. `frame_rate` is for labels that count frames.
    """
    module, files = label_files(path, FORMATS, "activity", plain)
    draft = ActivityDraft(media or MediaIndex(path), repair, frame_rate)
    for file in files:
        module.read(file, draft)
    beside = dict.fromkeys([sidecar(files[0], "checked.csv"), sidecar(path, "checked.csv")])
    for file in filter(Path.is_file, beside):
        plain.read(file, draft)
        files.append(file)
    if media:
        draft.check_footage()
    return replace(draft.finish(), files=tuple(files))


def moved(labels: ActivityLabels, written: ActivityLabels) -> int:
    """How many segments `written`, as it was read back, does not have to the millisecond."""
    before, after = (
        Counter((round(1000 * s.start), round(1000 * s.end)) for s in each.segments)
        for each in (labels, written)
    )
    return (before - after).total()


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
