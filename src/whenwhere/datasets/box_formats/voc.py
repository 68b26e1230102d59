"""Pascal VOC and ImageNet-VID: one XML file to an image. VID's lie in a folder for each video."""

import re
from pathlib import Path
from xml.etree.ElementTree import Element

from pydantic import AliasChoices, Field

from whenwhere.datasets.box_draft import BoxDraft, Id
from whenwhere.datasets.boxes import IGNORED, SCORED, BoxLabels
from whenwhere.datasets.cells import number_text
from whenwhere.datasets.documents import (
    Entry,
    add_elements,
    columns,
    head,
    read_lines,
    read_xml,
    validated,
    write_xml,
)
from whenwhere.datasets.output import Output, frame_name
from whenwhere.datasets.tracks import turned
from whenwhere.limits import MAX_PIXELS
from whenwhere.names import split_frame, split_in, split_suffix
from whenwhere.records import NO_TRACK

SUFFIXES = (".xml",)
LABEL_FOLDERS = ("annotations", "labels", "vid")
IMAGE_FOLDERS = ("images", "JPEGImages")


class Size(Entry):
    width: float = Field(0, le=MAX_PIXELS)
    height: float = Field(0, le=MAX_PIXELS)


class Object(Entry):
    name: str
    xmin: float
    ymin: float
    xmax: float
    ymax: float
    difficult: str = "0"
    trackid: Id = Field(NO_TRACK, validation_alias=AliasChoices("trackid", "track_id"))
    rotation: float = 0


def recognises(path: Path, text: str) -> bool:
    return bool(re.search(r"<annotation[\s>/]", text))


def read_all(paths: list[Path], draft: BoxDraft) -> None:
    folders = {path.parent for path in paths}
    listed: dict[str, str] = {}
    for sets in (folder.parent / "ImageSets" / "Main" for folder in folders):
        for split in ("train", "val", "test"):
            if (sets / f"{split}.txt").is_file():
                listed |= dict.fromkeys(read_lines(sets / f"{split}.txt"), split)
    # An empty frame does not show which form it is in, but its folder does.
    videos = {path.parent for path in paths if re.search("<trackid>|ILSVRC", head(path))}
    for path in paths:
        in_video = path.parent in videos and bool(re.fullmatch(r"\d{1,9}", path.stem))
        _read_image(path, in_video, listed.get(path.stem), draft)


def _read_image(path: Path, in_video: bool, split: str | None, draft: BoxDraft) -> None:
    root = read_xml(path)
    objects = [
        validated(Object, _object(element), f"{path}, object {number}")
        for number, element in enumerate(root.findall("object"), 1)
    ]
    # Files get renamed and their `filename` does not, so the XML's own name comes first.
    parts = draft.name_of(path.with_suffix("")).split("/")
    if len(parts) > 2 and parts[-2].lower() in LABEL_FOLDERS:
        # `train/labels/a.xml` describes `train/images/a.jpg`.
        beside = (name for name in IMAGE_FOLDERS if (path.parents[1] / name).is_dir())
        parts[-2] = next(beside, parts[-2])
    parts = [part for part in parts[:-1] if part.lower() not in LABEL_FOLDERS] + parts[-1:]
    name, stated = "/".join(parts), root.findtext("filename", "").strip()
    if not in_video and split_suffix(stated)[0] != path.stem:
        name = draft.media.choose(name, stated)
    if in_video:
        video, frame = "/".join(parts[:-1]) or path.absolute().parent.name, int(path.stem)
    else:
        video, frame = split_frame(name)
    clip = draft.clip(path, video, frame)
    clip.image_names[frame] = name
    clip.split = split or next(filter(None, map(split_in, parts[: -1 - in_video])), None)
    size = validated(Size, _fields(root.find("size")), f"{path}, size")
    if size.width >= 1 and size.height >= 1:
        clip.size = (int(size.width), int(size.height))
    # VOC counts pixels from 1 and includes the last one. VID counts from 0.
    shift = 0 if in_video else 1
    labels, tracks = columns(objects, "name", "trackid")
    boxes = [turned((o.xmin - shift, o.ymin - shift, o.xmax, o.ymax), o.rotation) for o in objects]
    roles = [IGNORED if o.difficult.lower() in ("1", "true") else SCORED for o in objects]
    draft.add(lambda i: f"{path}, object {i + 1}", video, frame, labels, boxes, 1.0, tracks, roles)


def _object(element: Element) -> dict[str, str]:
    """CVAT adds `rotation` and `track_id` as attributes, among any that its users define."""
    fields = _fields(element, element.find("bndbox"))
    for attribute in map(_fields, element.iterfind("attributes/attribute")):
        if re.fullmatch(r"-?[\d.]+", value := attribute.get("value", "")):
            fields.setdefault(attribute.get("name", ""), value)
    return fields


def _fields(*elements: Element | None) -> dict[str, str]:
    children = (child for element in elements if element is not None for child in element)
    return {child.tag: text for child in children if (text := (child.text or "").strip())}


def write(labels: BoxLabels, out: Output, by_video: bool = False) -> None:
    shift = 0 if by_video else 1
    for video, clip in labels.clips.items():
        width, height = clip.size or (0, 0)
        for frame, boxes in clip.boxes_by_frame().items():
            stem = f"{video}/{frame:06}" if by_video else frame_name(video, clip, frame)
            image = out.image("Data" if by_video else "JPEGImages", stem, clip, frame)
            root = Element("annotation")
            add_elements(
                root,
                filename=Path(image).name,
                source={"database": "ILSVRC_2015" if by_video else "Unknown"},
                size={"width": width, "height": height, "depth": 3},
                object=[
                    {
                        **({"trackid": box.track} if by_video else {}),
                        "name": box.label,
                        "difficult": int(box.role != SCORED),
                        "bndbox": {
                            "xmin": number_text(box.x + shift),
                            "ymin": number_text(box.y + shift),
                            "xmax": number_text(box.x + box.w),
                            "ymax": number_text(box.y + box.h),
                        },
                    }
                    for box in boxes
                ],
            )
            write_xml(out.file(f"Annotations/{split_suffix(image)[0]}.xml"), root)
