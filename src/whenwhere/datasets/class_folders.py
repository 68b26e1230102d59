"""Activity labels from a table or, where there is none, from a folder of clips for each class."""

import logging
import math
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from whenwhere.datasets.activity_draft import ActivityDraft
from whenwhere.datasets.activity_formats import FORMATS, read_activities
from whenwhere.datasets.annotations import ActivityLabels
from whenwhere.datasets.formats import recognise
from whenwhere.datasets.media import MediaIndex, probe
from whenwhere.errors import InputError
from whenwhere.files import VIDEO_SUFFIXES, files_below, find_named
from whenwhere.names import SPLITS, folded, listing

log = logging.getLogger(__name__)

BACKGROUND = "background"


def read_activity_labels(
    path: Path, repair: bool = True, sources: Sequence[Path] = ()
) -> ActivityLabels:
    """Labels that fit the videos among `sources` or, if those are features, beside `path`."""
    if path.is_dir() and not recognise(path, FORMATS) and files_below(path, VIDEO_SUFFIXES):
        return _read_class_folders(path)
    footage = [
        source
        for source in sources
        if (source.suffix.lower() in VIDEO_SUFFIXES and source.is_file())
        or files_below(source, VIDEO_SUFFIXES)
    ]
    return read_activities(path, repair, MediaIndex(path, footage))


def _read_class_folders(folder: Path) -> ActivityLabels:
    """A clip shows its first folder's class from start to end, unless that folder is a split."""
    clips = {}
    for video, file in find_named([folder], VIDEO_SUFFIXES).items():
        parents = file.relative_to(folder).parts[:-1]
        if names := [name for name in parents if folded(name) not in SPLITS]:
            clips[video] = file, names[0], next((n for n in parents if folded(n) in SPLITS), "")
    classes = dict.fromkeys(label for _, label, _ in clips.values())
    if len(classes) < 2:
        raise InputError(
            f"{folder}: holds no table of labels, nor a folder of clips for each of two or more "
            f"classes (found: {listing(classes)}); give a CSV of video,label,start,end"
        )
    log.info("%s: taking these folders as classes: %s", folder, listing(classes, 10))
    draft = ActivityDraft(MediaIndex(folder))
    for video, (file, label, split) in clips.items():
        timeline = draft.video(str(file), video, split=split)
        # A clip that cannot be read is named by whatever goes on to decode it.
        with suppress(InputError):
            seconds = probe(file).duration
            draft.add(str(file), video, "" if folded(label) == BACKGROUND else label, 0, seconds)
            timeline.ambiguous.append((seconds, math.inf))
    return draft.finish()
