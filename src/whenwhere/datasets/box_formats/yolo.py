"""YOLO: a text file of `class cx cy w h` fractions for each image, and a `data.yaml`."""

import logging
import re
from functools import cache
from pathlib import Path, PurePosixPath

import numpy as np
import yaml

from whenwhere.datasets.box_draft import BoxDraft
from whenwhere.datasets.boxes import BoxLabels
from whenwhere.datasets.cells import number_text
from whenwhere.datasets.documents import Entry, head, read_lines, read_yaml
from whenwhere.datasets.output import Output, frame_name
from whenwhere.datasets.table import split_rows
from whenwhere.errors import InputError
from whenwhere.files import IMAGE_SUFFIXES, files_below, find_named, is_image
from whenwhere.names import MAX_FOLDERS, file_key, listing, split_frame

log = logging.getLogger(__name__)

SUFFIXES = (".yaml", ".yml")
# Tools that round, or that let a box hang over the edge, stay well within this share of a side.
OVERHANG = 0.5

Entries = str | list[str]


class Data(Entry):
    """`download` is left out on purpose: it holds a script."""

    names: list[str] | dict[int, str]
    kpt_shape: Entries = ""
    path: str = ""
    train: Entries = ""
    val: Entries = ""
    test: Entries = ""


def recognises(path: Path, text: str) -> bool:
    return path.suffix.lower() in SUFFIXES and bool(re.search(r"""\bnames["']?\s*:""", text))


def read(path: Path, draft: BoxDraft) -> None:
    data = read_yaml(path, Data)
    if data.kpt_shape:
        raise InputError(f"{path}: describes key points, which would be misread as polygons")
    parts: dict[Path, str | None] = {}
    for split in ("train", "val", "test"):
        entries = getattr(data, split)
        for entry in [entries] if isinstance(entries, str) else entries:
            if entry in ("", "null", "~"):
                continue
            if found := _resolve(path.parent, data.path, entry):
                parts[found] = None if found in parts else split
            elif split == "train":
                raise InputError(f'{path}: {split} names "{entry}", which is not there')
            else:
                log.warning('%s: %s names "%s", which is not there', path, split, entry)
    names = data.names if isinstance(data.names, dict) else dict(enumerate(data.names))
    read_images(path, parts or {path.parent: None}, dict(sorted(names.items())), draft)


def _resolve(folder: Path, root: str, entry: str) -> Path | None:
    """Data sets move, so a path that is gone is sought by its ever shorter ends in `folder`."""
    parts = PurePosixPath(entry.replace("\\", "/")).parts
    ends = (Path(*parts[start:]) for start in range(min(len(parts), MAX_FOLDERS) or 1))
    paths = (base / end for end in ends for base in (folder / root, folder, folder.parent / root))
    return next((path for path in paths if path.is_file() or path.is_dir()), None)


def _label_folders(images: Path) -> list[Path]:
    """Where the labels of a folder's images may be. The later has the last word."""
    before, found, after = f"{images.absolute().as_posix()}/".rpartition("/images/")
    twin = Path(f"{before}/labels/{after}")
    return [images.absolute(), twin] if found and twin.is_dir() else [images.absolute()]


def _label_files(folder: Path) -> dict[str, Path]:
    """Each image's label file, by the image's stem. A file of exactly that name comes first."""
    stems = {file.stem for file in folder.iterdir() if is_image(file)}
    files = (file for each in _label_folders(folder) for file in sorted(each.iterdir()))
    texts = {file.stem: file for file in files if file.suffix.lower() == ".txt"}
    spare = {file_key(stem): file for stem, file in texts.items() if stem not in stems}
    found = {stem: texts.get(stem) or spare.pop(file_key(stem), None) for stem in sorted(stems)}
    return {stem: file for stem, file in found.items() if file}


def _name_strays(source: Path, folders: set[Path], matched: set[Path]) -> None:
    searched = {each for folder in folders for each in _label_folders(folder)}
    spare = {file for folder in searched for file in files_below(folder, [".txt"])} - matched
    if strays := sorted(file.name for file in spare if re.match(r"\s*\d+\s+[\d.]", head(file))):
        log.warning("%s: left out, as they have no image: %s", source, listing(strays))


def read_images(
    source: Path, parts: dict[Path, str | None], names: dict[int, str] | None, draft: BoxDraft
) -> None:
    label_files = cache(_label_files)

    def label_file(image: Path) -> Path | None:
        return label_files(image.parent).get(image.stem)

    given: list[Path] = []
    splits: dict[Path, str | None] = {}
    for part, split in parts.items():
        if part.is_dir():
            members, images = [part], files_below(part, IMAGE_SUFFIXES)
        elif is_image(part):
            members = images = [part]
        else:
            found = {line: _resolve(part.parent, "", line) for line in read_lines(part)}
            if missing := [line for line, image in found.items() if not image]:
                raise InputError(f"{part}: names images that are not there: {listing(missing)}")
            members = images = [image for image in found.values() if image]
        # A missing label file means background, so a wrong folder would silently lose every box.
        if images == [part] or any(map(label_file, images)):
            given += members
            splits.update({image: splits.get(image, split) for image in images})
        else:
            log.warning("%s: left out, since it has no image with a label file", part)
    if not any(map(label_file, splits)):
        raise InputError(f"{source}: found no images/NAME.jpg with a labels/NAME.txt")
    folders = {image.parent for image in splits}
    matched = {file for folder in folders for file in label_files(folder).values()}
    _name_strays(source, {path.parent if path in splits else path for path in given}, matched)
    draft.classes += (names or {}).values()
    for name, image in find_named(given, IMAGE_SUFFIXES).items():
        video, frame = split_frame(name)
        clip = draft.clip(image, video, frame)
        clip.images[frame], clip.split = image, splits.get(image)
        if file := label_file(image):
            draft.files.append(file)
            _read_boxes(file, video, frame, names, draft)


def _read_boxes(
    path: Path, video: str, frame: int, names: dict[int, str] | None, draft: BoxDraft
) -> None:
    places, labels, boxes, scores, tracks = [], [], [], [], []
    for line, cells in split_rows(path, ""):
        place = f"{path}, line {line}"
        try:
            kind, *values = (float(cell.replace(",", ".")) for cell in cells)
        except ValueError:
            values = []
        if len(values) < 4 or (len(values) > 5 and len(values) % 2):
            raise InputError(
                f'{place}: "{" ".join(cells):.80}" is not class cx cy w h, or a polygon'
            )
        if not kind.is_integer() or (kind < 0 if names is None else kind not in names):
            raise InputError(f"{place}: no class has the number {cells[0]}; numbers count from 0")
        extra = values.pop() if len(values) == 5 else 1
        if not all(-OVERHANG <= value <= 1 + OVERHANG for value in values):
            raise InputError(f'{place}: "{" ".join(cells[1:]):.80}" are not fractions of the image')
        if len(values) == 4:
            x, y, w, h = values
            boxes.append((x - w / 2, y - h / 2, x + w / 2, y + h / 2))
        else:
            boxes.append((min(values[::2]), min(values[1::2]), max(values[::2]), max(values[1::2])))
        places.append(place)
        labels.append(str(int(kind)) if names is None else names[int(kind)])
        # A sixth number is a score, or in CVAT's exports a track.
        tracked = len(cells) == 6 and cells[5].isdigit() and extra <= 2**53
        scores.append(extra if 0 <= extra <= 1 and not tracked else 1)
        tracks.append(int(extra) if tracked else None)
    if boxes:
        pixels = draft.in_pixels(video, np.array(boxes))
        draft.add(places.__getitem__, video, frame, labels, pixels, scores, tracks)


def write(labels: BoxLabels, out: Output) -> None:
    kinds = {label: kind for kind, label in enumerate(labels.classes)}
    divided = any(clip.split for clip in labels.clips.values())
    folders, clipped, flat = {}, 0, 0
    for video, clip in labels.clips.items():
        split = clip.split or "train"
        part = f"/{split}" if divided else ""
        folders[split] = f"images{part}"
        size = np.tile(clip.known_size(video), 2)
        for frame in clip.checked.tolist():
            objects = clip.objects[clip.rows(frame)]
            boxes = (objects.boxes / size).clip(0, 1)
            clipped += int((abs(boxes - objects.boxes / size) > 1e-6).any(1).sum())
            rows = np.hstack([(boxes[:, :2] + boxes[:, 2:]) / 2, boxes[:, 2:] - boxes[:, :2]])
            flat += int((rows[:, 2:] == 0).any(1).sum())
            text = "".join(
                f"{kinds[label]} {' '.join(map(number_text, row))}\n"
                for label, row in zip(objects.labels, rows.tolist(), strict=True)
                if row[2] and row[3]
            )
            image = out.image(f"images{part}", frame_name(video, clip, frame), clip, frame)
            file = "/labels/".join(f"/images{part}/{image}".rsplit("/images/", 1))
            out.file(f"{file.rpartition('.')[0]}.txt").write_text(text, "utf-8")
    if clipped or flat:
        log.warning("Boxes clipped to the picture: %d. Left out, with no area: %d", clipped, flat)
    # Ultralytics insists on both `train` and `val`.
    data = dict.fromkeys(("train", "val"), next(iter(folders.values()), "images")) | folders
    text = yaml.safe_dump({**data, "names": dict(enumerate(labels.classes))}, allow_unicode=True)
    out.file("data.yaml").write_text(text, "utf-8")
