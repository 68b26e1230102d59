"""YOLO labels without a `data.yaml`, as Darknet and some labelling tools keep them."""

import logging
import re
from pathlib import Path

from whenwhere.datasets.box_draft import BoxDraft
from whenwhere.datasets.box_formats.yolo import read_images
from whenwhere.datasets.documents import read_lines
from whenwhere.errors import InputError
from whenwhere.files import files_below
from whenwhere.names import split_in

log = logging.getLogger(__name__)

SUFFIXES = (".txt",)
NAME_FILES = ("classes.txt", "obj.names", "classes.names")


def recognises(path: Path, text: str) -> bool:
    value = r"[\d.e-]+" if "labels" in path.parts else r"([01]?\.\d+|[01])"
    return bool(re.search(rf"^[ \t]*\d+([ \t]+{value}){{4}}(\s|$)", text[:2000], re.MULTILINE))


def read_all(paths: list[Path], draft: BoxDraft) -> None:
    folder = draft.media.labels
    if not folder.is_dir():
        raise InputError(f"{folder}: holds one image's YOLO labels; name the data set's folder")
    if folder.name == "labels":
        folder = folder.parent
    lists = [path for path in files_below(folder, (".txt", ".names")) if path.name in NAME_FILES]
    if not lists:
        log.warning("%s: has no data.yaml or classes.txt, so classes are named by number", folder)
    names = dict(enumerate(read_lines(lists[0]))) if lists else None
    root = folder / "images" if (folder / "images").is_dir() else folder
    parts = {part: split_in(part.name) for part in sorted(root.iterdir()) if part.is_dir()}
    read_images(folder, parts if any(parts.values()) else {root: None}, names, draft)
