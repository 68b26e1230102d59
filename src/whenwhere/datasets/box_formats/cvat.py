"""CVAT 1.1: tracks of boxes in a video, or boxes on images."""

import logging
import os
import re
from collections import Counter
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

import numpy as np
from pydantic import Field

from whenwhere.datasets.box_draft import BoxDraft, Id, Side, every_nth, stated_size
from whenwhere.datasets.boxes import Box, BoxLabels, VideoBoxes
from whenwhere.datasets.cells import number_text
from whenwhere.datasets.documents import Entry, add_elements, read_xml, validated, write_xml
from whenwhere.datasets.output import Output
from whenwhere.datasets.tracks import Corners, Key, interpolate, tracks, turned
from whenwhere.errors import InputError
from whenwhere.files import IMAGE_SUFFIXES, VIDEO_SUFFIXES, files_below
from whenwhere.limits import MAX_FRAMES
from whenwhere.names import listing, split_frame, split_in, split_suffix, video_names

log = logging.getLogger(__name__)

SUFFIXES = (".xml",)
COMMON_RATES = (24, 25, 30, 50, 60)

FRAME = re.compile(r"frame_(\d{6,7})")


class Shape(Entry):
    xtl: float
    ytl: float
    xbr: float
    ybr: float
    rotation: float = 0
    frame: int = Field(0, ge=0, lt=MAX_FRAMES)
    outside: bool = False

    @property
    def box(self) -> Corners:
        return turned((self.xtl, self.ytl, self.xbr, self.ybr), self.rotation)


class Item(Entry):
    """A track, an image, or the task that holds them."""

    id: Id = 0
    label: str = ""
    name: str = ""
    width: Side = 0
    height: Side = 0
    size: int | None = Field(None, ge=1, le=MAX_FRAMES)
    start_frame: int = Field(0, ge=0, lt=MAX_FRAMES)
    stop_frame: int | None = Field(None, ge=0, lt=MAX_FRAMES)


def recognises(path: Path, text: str) -> bool:
    return bool(re.search(r"<annotations[\s>]", text))


def read(path: Path, draft: BoxDraft) -> None:
    root = read_xml(path)
    draft.classes += [(name.text or "").strip() for name in root.iterfind("meta//label/name")]
    shapes = root.findall("image/*") + [track[0] for track in root.iterfind("track") if len(track)]
    if others := Counter(shape.tag for shape in shapes if shape.tag != "box"):
        counts = listing(f"{count:,} {kind}" for kind, count in others.items())
        log.warning("%s: left out, as only boxes are read: %s", path, counts)
    if root.find("image") is None:
        _read_video(path, root, draft)
    else:
        _read_images(path, root, draft)


def _read_images(path: Path, root: Element, draft: BoxDraft) -> None:
    images = root.findall("image")
    names = video_names([image.get("name", "") for image in images])
    uses = Counter(name for name, _ in {(e.get("name"), e.get("subset")) for e in images})
    # A project's images say which task they are from, and a task may be a video.
    sources = {t.findtext("id"): t.findtext("source", "") for t in root.iterfind("meta//task")}
    sources[None] = root.findtext("meta//source", "")
    filmed = {
        task: draft.media.choose(source.strip())
        for task, source in sources.items()
        if split_suffix(source.strip())[1] in VIDEO_SUFFIXES
    }
    folder = path.absolute().parent
    for element in images:
        place, subset = f"{path}, image {element.get('id')}", element.get("subset", "")
        image = validated(Item, element.attrib, place)
        within = f"{subset}/" if subset and uses[image.name] > 1 else ""
        video, frame = split_frame(names[image.name])
        numbered, task = FRAME.fullmatch(video), element.get("task_id")
        if numbered and (film := filmed.get(task if task in sources else None)):
            video, frame, within = film, int(numbered[1]), ""
        beside = (folder / "images" / part / image.name for part in (subset, ""))
        file = None if draft.media.sources else next(filter(os.path.isfile, beside), None)
        part = subset or (folder.name if file else "")
        video = draft.image(place, within + video, frame, file, part)
        clip = draft.clips[video]
        clip.image_names[frame], clip.split = within + image.name, split_in(subset)
        clip.size = stated_size(image.width, image.height)
        labels = [box.get("label", "") for box in element.iterfind("box")]
        boxes = [validated(Shape, box.attrib, place).box for box in element.iterfind("box")]
        draft.add(place, video, frame, labels, boxes)


def _read_video(path: Path, root: Element, draft: BoxDraft) -> None:
    if len(root.findall("meta/project/tasks/task")) > 1:
        raise InputError(f"{path}: holds a project of several videos; export each task by itself")
    fields = {
        child.tag: text
        for where in ("meta", "meta//task", "meta/job", "meta//original_size")
        for child in root.iterfind(f"{where}/*")
        if (text := (child.text or "").strip())
    }
    task = validated(Item, fields, f"{path}, meta")
    own = path.absolute().parent.name if path.stem == "annotations" else path.stem
    source = fields.get("source")
    name = draft.media.choose(source, task.name, own, draft.media.beside(path.parent, source))
    clip = draft.clip(path, name)
    clip.size = stated_size(task.width, task.height)
    clip.split = split_in(fields.get("subset", ""))

    exported = (
        files_below(path.parent / "images", IMAGE_SUFFIXES) if path.stem == "annotations" else []
    )
    numbered = {FRAME.fullmatch(image.stem): image for image in exported}
    clip.images = {int(number[1]): image for number, image in numbered.items() if number}

    found = []
    for element in root.iterfind("track[box]"):
        place = f"{path}, track {element.get('id')}"
        shapes = (validated(Shape, box.attrib, place) for box in element.iterfind("box"))
        keys = [Key(s.frame, not s.outside, not s.outside, s.box) for s in shapes]
        found.append((place, validated(Item, element.attrib, place), keys))
    reach = int(max((key.frame for *_, keys in found for key in keys if key.visible), default=0))
    stepped = re.fullmatch(r"step=([1-9]\d{0,8})", fields.get("frame_filter", ""))
    step = int(stepped[1]) if stepped else 1
    stop = task.stop_frame or (task.size and task.start_frame + (task.size - 1) * step)
    span = task.start_frame, min(max(stop or 0, reach) + 1, MAX_FRAMES), step
    if clip.whole or any(frame in range(*span) for frame in clip.listed):
        raise InputError(f'{path}: "{name}" is labelled twice, here and in another file')
    frames = np.arange(*span)
    shown = interpolate((keys for *_, keys in found), frames, draft)
    for (place, track, keys), (rows, boxes) in zip(found, shown, strict=True):
        if outside := [k.frame for k in keys if k.visible and k.frame < task.start_frame]:
            raise InputError(f"{place}: frame {outside[0]} is before the task's first frame")
        draft.add(place, name, frames[rows], track.label, boxes, tracks=track.id)
    if step > 1 or not every_nth(*(rows for rows, _ in shown)):
        _mark_checked(name, clip, frames, stop is not None, draft)


def _mark_checked(
    name: str, clip: VideoBoxes, frames: np.ndarray, stated: bool, draft: BoxDraft
) -> None:
    """A task may cover only part of its video. It may also have been made at another rate."""
    draft.media.locate({name: clip})
    from_start = len(frames) and len(frames) == frames[-1] + 1
    info = draft.media.probe(clip.video) if clip.video and stated else None
    if from_start and info and len(frames) < info.frames - 1:
        if any(abs(rate * info.frames / info.rate - len(frames)) < 1 for rate in COMMON_RATES):
            raise draft.media.mismatch(name, len(frames), info.frames)
    elif from_start:
        clip.whole, clip.length = True, len(frames) if stated else None
    if not clip.whole:
        clip.listed.update(frames.tolist())


def write(labels: BoxLabels, out: Output) -> None:
    stills = {name: clip for name, clip in labels.clips.items() if clip.still}
    if stills:
        root = _document(labels, "images", len(stills), "annotation")
        for number, (name, clip) in enumerate(stills.items()):
            width, height = map(str, clip.size or (0, 0))
            file = out.footage(name, clip)
            image = SubElement(root, "image", id=str(number), name=file, width=width, height=height)
            for box in clip.boxes():
                SubElement(image, "box", _attributes(box), label=box.label)
        write_xml(out.file("annotations.xml"), root)
    for name, clip in labels.clips.items():
        if name in stills:
            continue
        count = clip.frame_count
        size = dict(zip(("width", "height"), clip.size or (), strict=False))
        source = out.footage(name, clip)
        root = _document(labels, name, count, "interpolation", source=source, original_size=size)
        for number, boxes in tracks(clip):
            track = SubElement(root, "track", id=str(number), label=boxes[0][0].label)
            for box, onward in boxes:
                # A track stays until a key frame says that it is outside.
                for after in range(1 if onward or box.frame + 1 == count else 2):
                    key = {"frame": str(box.frame + after), "outside": str(after), "keyframe": "1"}
                    SubElement(track, "box", key | _attributes(box))
        write_xml(out.file(f"{name}.xml"), root)


def _document(labels: BoxLabels, name: str, size: int, mode: str, **more: object) -> Element:
    task = {"name": name, "size": size, "mode": mode, "start_frame": 0, "stop_frame": size - 1}
    task |= {"labels": {"label": [{"name": label} for label in labels.classes]}, **more}
    root = Element("annotations")
    add_elements(root, version="1.1", meta={"task": task})
    return root


def _attributes(box: Box) -> dict[str, str]:
    sides = map(number_text, (box.x, box.y, box.x + box.w, box.y + box.h))
    return dict(zip(("xtl", "ytl", "xbr", "ybr"), sides, strict=True), occluded="0", z_order="0")
