"""Box label formats, one to a file.

Each has `read(path, draft)`. One that is written has `write(labels, out)`, and what it `KEEPS`.
"""

from pathlib import Path

from whenwhere.errors import InputError
from whenwhere.labels.box_draft import BoxDraft
from whenwhere.labels.box_formats import (
    coco,
    coco_results,
    cvat,
    imagenet_vid,
    json_lines,
    label_studio,
    mot,
    plain,
    voc,
    yolo,
)
from whenwhere.labels.boxes import BoxLabels
from whenwhere.labels.footage import Footage
from whenwhere.labels.formats import recognise, unrecognised
from whenwhere.labels.names import listing
from whenwhere.labels.sidecars import read_sidecars

LABELS = (plain, yolo, coco, cvat, label_studio, voc, mot)
RESULTS = (json_lines, coco_results)
WRITERS = {
    "csv": plain,
    "coco": coco,
    "coco-vid": coco,
    "yolo": yolo,
    "voc": voc,
    "imagenet-vid": imagenet_vid,
    "mot": mot,
    "cvat": cvat,
    "label-studio": label_studio,
}
IMAGE_BY_IMAGE = (coco, yolo, voc, imagenet_vid)
# Where a folder holds one of these, its other files of the same format are results or copies.
MAIN_FILES = ("boxes.csv", "data.yaml", "gt.txt", "instances_")


def read_boxes(path: Path, footage: Footage, truth: BoxLabels | None = None) -> BoxLabels:
    """Read any format. With `truth`, read predictions that are to be scored against it."""
    draft = BoxDraft(footage, truth)
    prefers_results = truth is not None or not path.is_dir()
    if found := recognise(path, (*RESULTS, *LABELS) if prefers_results else (*LABELS, *RESULTS)):
        module, files = found
        main = [f for f in files if f.name.endswith(MAIN_FILES) or f.name.startswith(MAIN_FILES)]
        files = main or files
        if module is yolo and len(files) > 1:
            raise InputError(f"{path}: holds several data sets; name one of {listing(files)}")
        draft.files += files
        if module is voc:
            voc.read(files, draft)
        else:
            for file in files:
                module.read(file, draft)
    elif not (path.is_dir() and yolo.read_folder(path, draft)):
        raise unrecognised(path, "box", plain.COLUMNS)
    if truth is not None:
        return draft.finish()
    read_sidecars(path, draft)
    labels = draft.finish()
    footage.locate(labels.clips)
    for name, clip in labels.clips.items():
        if clip.video and (clip.size or clip.length):
            footage.measure(name, clip)
    return labels
