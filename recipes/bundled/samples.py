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
from pydantic import BaseModel, TypeAdapter
from sources import WEAPON, Source, Split

from whenwhere.datasets.box_formats import read_boxes
from whenwhere.datasets.boxes import SCORED
from whenwhere.datasets.loading import media_of
from whenwhere.files import atomic
from whenwhere.records import Floats, Pixels
from whenwhere.video.reader import probe, read_frames

LONGEST_SIDE = 640
THUMBNAIL_SIDE = 24
# These fields of a source do not change its samples.
UNREAD = {"about", "credit", "licence", "limit", "knives", "decoys", "background"}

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
    index = work / "samples" / f"{source.short_name(source.model_dump_json(exclude=UNREAD))}.json"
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
    return sorted(samples, key=lambda sample: sample.path)


def _prepare(source: Source, files: Path, paths: list[str], out: Path) -> Iterator[Sample]:
    out.mkdir(exist_ok=True)
    labelled = READERS[source.format](files / source.labels) if source.classes else {}
    if source.picture_licences:
        images = json.loads((files / source.labels).read_bytes())["images"]
        free = {i["file_name"] for i in images if i["license"] in source.picture_licences}
        paths = [path for path in paths if Path(path).name in free]
    for path in paths:
        for origin, pixels in _pictures(source, files, path):
            height, width = pixels.shape[:2]
            target = out / f"{source.short_name(origin)}.jpg"
            # A set that was written earlier may be linked to it.
            target.unlink(missing_ok=True)
            speckled = source.speckled and re.search(source.speckled, path)
            if speckled:
                pixels = cv2.medianBlur(pixels, 3)
            if (scale := LONGEST_SIDE / max(height, width)) < 1:
                pixels = cv2.resize(pixels, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
            # Roboflow's files are upright already; others may be turned by a tag.
            if scale >= 1 and not speckled and ".rf." in path:
                (files / path).replace(target)
            else:
                cv2.imwrite(str(target), pixels, [cv2.IMWRITE_JPEG_QUALITY, 92])
            grey = cv2.cvtColor(pixels, cv2.COLOR_BGR2GRAY)
            thumbnail = cv2.resize(grey, (THUMBNAIL_SIDE,) * 2, interpolation=cv2.INTER_AREA)
            yield Sample(
                source=source.name,
                origin=origin,
                split=source.split_of(path),
                path=target,
                size=pixels.shape[1::-1],
                boxes=list(_mapped(labelled.get(Path(path).name, []), source, width, height)),
                thumbnail=thumbnail.tobytes().hex(),
            )


def _pictures(source: Source, files: Path, path: str) -> Iterator[tuple[str, Pixels]]:
    if not source.frames:
        yield path, cv2.imread(str(files / path))
        return
    wanted = np.linspace(0, probe(files / path).frames - 1, source.frames).astype(int)
    for index, picture in enumerate(read_frames(files / path)):
        if index in wanted:
            yield f"{path}#{index}", cv2.cvtColor(picture.rgb(), cv2.COLOR_RGB2BGR)


def _mapped(boxes: list[Box], source: Source, width: int, height: int) -> Iterator[Box]:
    for label, corners, masked, _ in boxes:
        x1, y1, x2, y2 = np.divide(corners, (width, height) * 2).clip(0, 1).tolist()
        if (ours := source.classes.get(label, source.classes.get("*"))) and x2 > x1 and y2 > y1:
            yield Box(ours, (x1, y1, x2, y2), masked)


def _read_known(path: Path) -> dict[str, list[Box]]:
    found = {}
    for clip in read_boxes(path, media_of(path)).clips.values():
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


READERS = {"known": _read_known, "tensorflow": _read_tensorflow, "pascal": _read_pascal}
