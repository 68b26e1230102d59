"""From a source's files to small pictures with their own labels in our classes."""

import csv
import json
import re
import shutil
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
from PIL import ExifTags, Image
from pydantic import BaseModel, TypeAdapter
from sources import WEAPON, Source, Split

from whenwhere.datasets.box_formats import read_boxes
from whenwhere.datasets.boxes import SCORED
from whenwhere.files import atomic
from whenwhere.records import Floats, Pixels
from whenwhere.video.reader import probe, read_frames

LONGEST_SIDE = 640
THUMBNAIL_SIDE = 24
JPEG_QUALITY = 92
# JPEG's decoder can skip detail, which is far quicker than decoding it and then shrinking.
REDUCED = {
    8: cv2.IMREAD_REDUCED_COLOR_8,
    4: cv2.IMREAD_REDUCED_COLOR_4,
    2: cv2.IMREAD_REDUCED_COLOR_2,
}
# These fields of a source do not change its samples.
UNREAD = {
    *("about", "credit", "licence", "limit", "likeness", "showing", "knives", "lacks"),
    *("decoys", "background", "fine_tuning", "bystanders"),
}

Corners = tuple[float, float, float, float]
WHOLE = (0.0, 0.0, 1.0, 1.0)


class Box(NamedTuple):
    """In a `masked` box, its class counts neither as object nor as background."""

    label: str
    corners: Corners
    masked: bool = False
    model_labelled: bool = False


class Sample(BaseModel):
    """Its boxes are in fractions of its sides."""

    source: str
    origin: str
    split: Split
    path: Path
    size: tuple[int, int]
    boxes: list[Box]
    thumbnail: str  # Grey pixels, in hexadecimal.

    def look(self) -> Pixels:
        return np.frombuffer(bytes.fromhex(self.thumbnail), np.uint8).reshape(THUMBNAIL_SIDE, -1)


SAMPLES = TypeAdapter(list[Sample])


def corners_of(boxes: list[Box], *labels: str) -> Floats:
    return np.reshape([box.corners for box in boxes if box.label in labels], (-1, 4))


def read_samples(source: Source, clones: Path, work: Path) -> list[Sample]:
    """Kept in `work` until the source's entry changes."""
    entry = source.model_dump_json(exclude=UNREAD, exclude_defaults=True)
    index = work / "samples" / f"{source.short_name(entry)}.json"
    if not index.exists():
        files = work / "unpacked" / source.name
        shutil.rmtree(files, ignore_errors=True)
        paths = source.unpack(clones, files)
        samples = list(_prepare(source, files, paths, work / "pictures"))
        shutil.rmtree(files)
        with atomic(index) as scratch:
            scratch.write_bytes(SAMPLES.dump_json(samples))
    samples = SAMPLES.validate_json(index.read_bytes())
    for sample in samples:
        if source.knives and re.search(source.knives, sample.origin):
            sample.boxes = [box for box in sample.boxes if box.label != WEAPON]
    if source.showing:
        samples = [sample for sample in samples if len(corners_of(sample.boxes, *source.showing))]
    return sorted(samples, key=lambda sample: sample.path)


def _prepare(source: Source, files: Path, paths: list[str], out: Path) -> Iterator[Sample]:
    out.mkdir(exist_ok=True)
    labelled = _read_labels(source, files) if source.classes else {}
    if source.picture_licences:
        images = json.loads((files / source.labels).read_bytes())["images"]
        free = {i["file_name"] for i in images if i["license"] in source.picture_licences}
        paths = [path for path in paths if Path(path).name in free]
    for path in paths:
        split = source.split_of(path)
        speckled = bool(source.speckled and re.search(source.speckled, path))
        for origin, file in _stills(source, files, path):
            target = out / f"{source.short_name(origin)}{_suffix(file, split)}"
            # A set that was written earlier may be linked to it.
            target.unlink(missing_ok=True)
            size = _upright_size(file)
            # Scores are taken at full size, where a second look has detail to find.
            scale = min(LONGEST_SIDE / max(size), 1) if split == "train" else 1
            grey = _store(file, target, size, scale, speckled)
            thumbnail = cv2.resize(grey, (THUMBNAIL_SIDE,) * 2, interpolation=cv2.INTER_AREA)
            yield Sample(
                source=source.name,
                origin=origin,
                split=split,
                path=target,
                size=grey.shape[::-1],
                boxes=list(_mapped(labelled.get(file.name, []), source, *size)),
                thumbnail=thumbnail.tobytes().hex(),
            )


def _stills(source: Source, files: Path, path: str) -> Iterator[tuple[str, Path]]:
    """A picture itself, or evenly spaced frames of a video, with where each came from."""
    if not source.frames:
        yield path, files / path
        return
    wanted = np.linspace(0, probe(files / path).frames - 1, source.frames).astype(int)
    for index, picture in enumerate(read_frames(files / path)):
        if index in wanted:
            still = files / f"{path}#{index}.bmp"
            cv2.imwrite(str(still), cv2.cvtColor(picture.rgb(), cv2.COLOR_RGB2BGR))
            yield f"{path}#{index}", still


def _suffix(file: Path, split: Split) -> str:
    return ".png" if split != "train" and file.suffix.lower() == ".png" else ".jpg"


def _upright_size(file: Path) -> tuple[int, int]:
    with Image.open(file) as image:
        on_its_side = image.getexif().get(ExifTags.Base.Orientation, 1) > 4
        return image.size[::-1] if on_its_side else image.size


def _store(file: Path, target: Path, size: tuple[int, int], scale: float, speckled: bool) -> Pixels:
    """Put a picture at `target`, encoded anew only if it must change, and return it in grey."""
    with Image.open(file) as image:
        upright = image.getexif().get(ExifTags.Base.Orientation, 1) <= 1
        as_named = image.format == Image.registered_extensions()[target.suffix]
    if scale == 1 and upright and as_named and not speckled:
        file.replace(target)
        return cv2.imread(str(target), cv2.IMREAD_GRAYSCALE)
    if speckled:
        pixels = cv2.medianBlur(cv2.imread(str(file)), 3)
    else:
        flags = (flag for factor, flag in REDUCED.items() if factor * scale <= 1)
        pixels = cv2.imread(str(file), next(flags, cv2.IMREAD_COLOR))
    width, height = (round(side * scale) for side in size)
    pixels = cv2.resize(pixels, (width, height), interpolation=cv2.INTER_AREA)
    quality = [cv2.IMWRITE_JPEG_QUALITY, JPEG_QUALITY] if target.suffix == ".jpg" else []
    cv2.imwrite(str(target), pixels, quality)
    return cv2.cvtColor(pixels, cv2.COLOR_BGR2GRAY)


def _mapped(boxes: list[Box], source: Source, width: int, height: int) -> Iterator[Box]:
    for label, corners, masked, _ in boxes:
        x1, y1, x2, y2 = np.divide(corners, (width, height) * 2).clip(0, 1).tolist()
        if (ours := source.classes.get(label, source.classes.get("*"))) and x2 > x1 and y2 > y1:
            yield Box(ours, (x1, y1, x2, y2), masked)


def _read_labels(source: Source, files: Path) -> dict[str, list[Box]]:
    """By picture name, in the set's own classes and in pixels."""
    path = files / source.labels
    if source.format == "tensorflow":
        return _read_tensorflow(path)
    if source.format == "pascal":
        return _read_pascal(path)
    return _read_known(path, files)


def _read_known(path: Path, pictures: Path) -> dict[str, list[Box]]:
    found = {}
    for clip in read_boxes(path, [pictures]).clips.values():
        for frame, image in clip.images.items():
            rows = clip.rows(frame)
            objects, masked = clip.objects[rows], clip.roles[rows] != SCORED
            found[image.name] = list(map(Box, objects.labels, objects.boxes, masked.tolist()))
    return found


def _read_tensorflow(folder: Path) -> dict[str, list[Box]]:
    """The tables of TensorFlow's object detection tutorials."""
    found = defaultdict(list)
    for table in folder.rglob("*.csv"):
        for row in csv.DictReader(table.read_text("utf-8").splitlines()):
            x1, y1, x2, y2 = (float(row[key]) for key in ("xmin", "ymin", "xmax", "ymax"))
            found[Path(row["filename"]).name].append(Box(row["class"], (x1, y1, x2, y2)))
    return found


def _read_pascal(folder: Path) -> dict[str, list[Box]]:
    """The text files of PASCAL's first challenge, which here hold only people."""
    return {
        f"{file.stem}.png": [
            Box("person", (int(x1) - 1, int(y1) - 1, int(x2), int(y2)))
            for x1, y1, x2, y2 in re.findall(
                r"\((\d+), (\d+)\) - \((\d+), (\d+)\)", file.read_text("utf-8")
            )
        ]
        for file in folder.rglob("*.txt")
    }
