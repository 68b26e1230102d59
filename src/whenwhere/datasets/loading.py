"""Box labels together with their footage."""

import logging
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from whenwhere.datasets.box_formats import read_indexed
from whenwhere.datasets.boxes import BoxLabels
from whenwhere.datasets.checks import check_boxes
from whenwhere.datasets.media import MediaIndex
from whenwhere.datasets.numbered_images import join_sequences
from whenwhere.errors import InputError
from whenwhere.names import listing

log = logging.getLogger(__name__)


def read_box_labels(path: Path, sources: Sequence[Path] = ()) -> BoxLabels:
    """Labels of any format, each clip with its footage, size and length.

    Numbered images that show one scene become one clip. With `sources`, only the clips whose
    footage is among them are kept.
    """
    media = MediaIndex(path, sources)
    labels = read_indexed(media)
    given = {file.resolve() for file in media.files.values()} if sources else None
    clips, used = {}, set[Path]()
    for name, clip in labels.clips.items():
        files = [clip.video] if clip.video else list(clip.images.values())
        if files and (given is None or files[0].resolve() in given):
            media.measure(name, clip)
            clips[name] = clip
            used.update([*files, *clip.images.values()])
    missing = listing(name for name in labels.clips if name not in clips)
    if not clips or (len(clips) < len(labels.clips) and not sources):
        where = listing(sources) if sources else "videos/ or images/ beside the labels"
        raise InputError(f"{path}: no footage was found for {missing}; it belongs in {where}")
    check_boxes(path, clips)
    spare = {name: file for name, file in media.files.items() if file not in used}
    real = {file.resolve() for file in used} if spare else ()
    if unlabelled := [name for name, file in spare.items() if file.resolve() not in real]:
        log.warning("Left out, as %s has no labels for them: %s", path, listing(unlabelled))
    return join_sequences(replace(labels, clips=clips))
