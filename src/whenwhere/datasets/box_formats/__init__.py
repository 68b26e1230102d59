"""Box label formats, one to a file.

Each has `read(path, draft)`, or `read_all(paths, draft)` where its files make sense only together.
"""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from whenwhere.datasets.box_draft import BoxDraft
from whenwhere.datasets.box_formats import (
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
from whenwhere.datasets.boxes import BoxLabels
from whenwhere.datasets.documents import reading
from whenwhere.datasets.formats import label_files
from whenwhere.datasets.media import MediaIndex
from whenwhere.datasets.output import Writer
from whenwhere.datasets.sidecars import read_sidecars
from whenwhere.errors import InputError
from whenwhere.names import listing

LABELS = (plain, yolo, coco, cvat, label_studio, voc, darknet, mot)
RESULTS = (json_lines, coco_results)
WRITERS = {
    "csv": Writer(plain.write, ("scores", "tracks", "empty frames", "masks")),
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


def read_boxes(path: Path, sources: Sequence[Path] = ()) -> BoxLabels:
    """Read any format. Footage is optional, and is sought in `sources` or else around `path`."""
    return read_indexed(MediaIndex(path, sources))


@reading()
def read_indexed(media: MediaIndex, truth: BoxLabels | None = None) -> BoxLabels:
    """The labels that `media` is for. With `truth`, they are predictions to score against it."""
    path, draft = media.labels, BoxDraft(media, truth)
    prefers_results = truth is not None or not path.is_dir()
    formats = (*RESULTS, *LABELS) if prefers_results else (*LABELS, *RESULTS)
    module, files = label_files(path, formats, "box", plain)
    if module is yolo and len(files) > 1:
        raise InputError(f"{path}: holds several data sets; name one of {listing(files)}")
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
    media.locate(labels.clips)
    media.fit(labels.clips)
    return labels
