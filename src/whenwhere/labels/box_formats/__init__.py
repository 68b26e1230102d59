"""Box label formats, one to a file.

Each has `read(path, draft)`, or `read_all(paths, draft)` where its files make sense only together.
"""

import logging
import re
from functools import partial
from pathlib import Path

from whenwhere.errors import InputError
from whenwhere.labels.box_draft import BoxDraft
from whenwhere.labels.box_formats import (
    coco,
    coco_results,
    cvat,
    darknet,
    json_lines,
    label_studio,
    mot,
    plain,
    voc,
    yolo,
)
from whenwhere.labels.boxes import BoxLabels
from whenwhere.labels.documents import reading
from whenwhere.labels.footage import Footage
from whenwhere.labels.formats import recognise, unrecognised
from whenwhere.labels.names import listing
from whenwhere.labels.output import Writer
from whenwhere.labels.sidecars import read_sidecars

log = logging.getLogger(__name__)

LABELS = (plain, yolo, coco, cvat, label_studio, voc, darknet, mot)
RESULTS = (json_lines, coco_results)
WRITERS = {
    "csv": Writer(plain.write, ("scores", "tracks", "empty frames")),
    "coco": Writer(coco.write, ("scores", "tracks", "ignored boxes", "checked frames")),
    "coco-vid": Writer(coco.write, ("scores", "tracks", "ignored boxes", "checked frames")),
    "yolo": Writer(yolo.write, ("checked frames",)),
    "voc": Writer(voc.write, ("ignored boxes", "checked frames")),
    "imagenet-vid": Writer(
        partial(voc.write, by_video=True), ("tracks", "ignored boxes", "checked frames")
    ),
    "mot": Writer(mot.write, ("scores", "tracks", "ignored boxes")),
    "cvat": Writer(cvat.write, ("tracks",)),
    "label-studio": Writer(label_studio.write, ("tracks",)),
}
# Where a folder holds one of these, its other files of the same format are results or copies.
MAIN_FILE = re.compile(r"boxes\.csv|data\.yaml|(.+\.)?gt\.txt|instances_.+")


@reading()
def read_boxes(path: Path, footage: Footage, truth: BoxLabels | None = None) -> BoxLabels:
    """Read any format. With `truth`, read predictions that are to be scored against it."""
    draft = BoxDraft(footage, truth)
    prefers_results = truth is not None or not path.is_dir()
    found = recognise(path, (*RESULTS, *LABELS) if prefers_results else (*LABELS, *RESULTS))
    if not found:
        raise unrecognised(path, "box", plain.COLUMNS)
    module, files = found
    files = [file for file in files if MAIN_FILE.fullmatch(file.name)] or files
    if module is yolo and len(files) > 1:
        raise InputError(f"{path}: holds several data sets; name one of {listing(files)}")
    if module is plain and len(files) > 1:
        log.warning("%s: reading these tables as one: %s", path, listing(f.name for f in files))
    draft.files += files
    if hasattr(module, "read_all"):
        module.read_all(files, draft)
    else:
        for file in files:
            module.read(file, draft)
    if truth is not None:
        return draft.finish()
    read_sidecars(path, draft)
    labels = draft.finish()
    footage.locate(labels.clips)
    for name, clip in labels.clips.items():
        if clip.video and (clip.size or clip.length):
            footage.measure(name, clip)
    return labels
