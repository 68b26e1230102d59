"""COCO, and COCO-VID, which adds `videos` and each image's place in one."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field, with_config

from whenwhere.datasets.box_draft import BoxDraft, Id, Side, stated_size
from whenwhere.datasets.box_formats.cvat import FRAME
from whenwhere.datasets.boxes import CROWD, SCORED, BoxLabels
from whenwhere.datasets.documents import LENIENT, Entry, Many, has_keys, read_json, write_json
from whenwhere.datasets.output import Output, frame_name
from whenwhere.datasets.tracks import Corners, turned
from whenwhere.errors import InputError
from whenwhere.names import split_frame, split_in, split_suffix, video_names
from whenwhere.records import NO_TRACK

SUFFIXES = (".json",)

IN_ORDER = Field(union_mode="left_to_right")
# 7 and "7" are one id.
ImageId = Annotated[int | str, IN_ORDER]


class Named(Entry):
    id: int
    name: str = ""
    file_name: str = ""
    fps: float | None = None


class Image(Entry):
    id: ImageId
    file_name: str = ""
    width: Side | None = None
    height: Side | None = None
    video_id: int | None = None
    frame_id: int | None = None


@with_config(LENIENT)
@dataclass(slots=True)
class Attributes:
    """CVAT's own. A user's attribute of the same name may hold text."""

    rotation: Annotated[float | str | None, IN_ORDER] = None
    track_id: Annotated[Id | str | None, IN_ORDER] = None


@with_config(LENIENT)
@dataclass(slots=True)
class CocoBox:
    image_id: ImageId
    category_id: int
    bbox: tuple[float, float, float, float]
    iscrowd: bool | None = False
    score: float | None = None
    instance_id: Id | None = None
    track_id: Annotated[Id | str | None, IN_ORDER] = None
    attributes: Annotated[Attributes | list[Any] | str | None, IN_ORDER] = None

    @property
    def box(self) -> Corners:
        x, y, w, h = self.bbox
        degrees = getattr(self.attributes, "rotation", None)
        return turned((x, y, x + w, y + h), degrees if isinstance(degrees, float) else 0)

    @property
    def track(self) -> int | None:
        for track in (self.instance_id, self.track_id, getattr(self.attributes, "track_id", None)):
            if isinstance(track, int):
                return track
        return None


class Dataset(Entry):
    images: Many[Image]
    categories: Many[Named]
    annotations: Many[CocoBox] | None = None
    videos: Many[Named] = Field(default_factory=list)


def recognises(path: Path, text: str) -> bool:
    return has_keys(text, "{", "images|categories|image_id|licenses") and '"caption"' not in text


def read(path: Path, draft: BoxDraft) -> None:
    data = read_json(path, Dataset)
    if data.annotations is None:
        return
    split = split_in(path.stem) or split_in(path.parent.name)
    videos: dict[int | None, Named] = {video.id: video for video in data.videos}
    files = [image.file_name.replace("\\", "/") or str(image.id) for image in data.images]
    names = video_names(files + [video.name or video.file_name for video in data.videos])
    folder = _image_folder(path, files[0]) if files else None
    if folder:
        subset = (folder.parent if folder.name == "images" else folder).name
    else:
        subset = path.stem.partition("instances_")[2] or split or ""
    # CVAT exports a video as numbered images, and does not name it.
    numbers = {file: int(found[1]) for file in files if (found := FRAME.fullmatch(names[file]))}
    film = None
    if numbers and len(numbers) == len(files):
        if not folder and len(draft.files) == len(draft.media.videos) == 1:
            film = draft.media.choose(*draft.media.videos)
        elif any(entry.track is not None for entry in data.annotations):
            film = subset or path.stem
    earlier = set(draft.clips)
    places: dict[int | str, tuple[str, int]] = {}
    for row, (image, file) in enumerate(zip(data.images, files, strict=True)):
        place, video = f"{path}, images[{row}]", videos.get(image.video_id)
        if video and image.frame_id is not None:
            name, frame = names[video.name or video.file_name] or str(video.id), image.frame_id
        elif film:
            name, frame = film, numbers[file]
        else:
            name, frame = split_frame(names[file])
        if image.id in places:
            raise InputError(f'{place}: the image "{file}", id {image.id}, is labelled twice')
        beside = folder / file if folder and (folder / file).is_file() else None
        name = draft.image(place, name, frame, beside, subset if name in earlier else "")
        places[image.id], clip = (name, frame), draft.clips[name]
        clip.image_names[frame], clip.split, clip.rate = file, split, video.fps if video else None
        if image.width and image.height:
            clip.size = stated_size(image.width, image.height)

    classes = {
        category.id: category.name.strip() or str(category.id) for category in data.categories
    }
    for row, entry in enumerate(data.annotations):
        if entry.image_id not in places or entry.category_id not in classes:
            field = "category_id" if entry.image_id in places else "image_id"
            raise InputError(
                f"{path}, annotations[{row}]: {field} {getattr(entry, field)} is not in this file"
            )
    draft.classes += [classes[key] for key in sorted(classes)]
    if not earlier:
        draft.image_ids, draft.category_ids = places, classes
    entries = data.annotations
    draft.add(
        lambda row: f"{path}, annotations[{row}]",
        [places[entry.image_id][0] for entry in entries],
        [places[entry.image_id][1] for entry in entries],
        [classes[entry.category_id] for entry in entries],
        [entry.box for entry in entries],
        [entry.score for entry in entries],
        [entry.track for entry in entries],
        [CROWD if entry.iscrowd else SCORED for entry in entries],
    )


def _image_folder(path: Path, first: str) -> Path | None:
    """`annotations/instances_val2017.json` describes `val2017/`, beside it or in `images/`."""
    here = path.absolute().parent
    parts = path.stem.partition("_")[2], path.stem.rpartition("_")[2]
    roots = [here, here.parent] if here.name.lower() == "annotations" else [here]
    folders = (
        root / a / b for root in roots for b in (*filter(None, parts), "") for a in ("", "images")
    )
    return next((f for f in folders if split_suffix(first)[1] and (f / first).is_file()), None)


def write(labels: BoxLabels, out: Output) -> None:
    known = {place: key for key, place in labels.image_ids.items()}
    kinds = {label: key for key, label in labels.category_ids.items()}
    # Results that name ids stay valid against a COCO file that was written again.
    if kinds.keys() != set(labels.classes):
        kinds = {label: key for key, label in enumerate(labels.classes, 1)}
    if len(known) != sum(len(clip.checked) for clip in labels.clips.values()):
        known = {}
    videos: list[dict[str, Any]] = []
    images: list[dict[str, Any]] = []
    annotations: list[dict[str, Any]] = []
    scored = labels.scored
    for video, clip in labels.clips.items():
        size = dict(zip(("width", "height"), clip.size or (), strict=False))
        still = clip.still
        if not still:
            videos.append(
                {"id": len(videos) + 1, "name": video} | ({"fps": clip.rate} if clip.rate else {})
            )
        for frame, boxes in clip.boxes_by_frame().items():
            key = known.get((video, frame), len(images) + 1)
            file = out.image("images", frame_name(video, clip, frame), clip, frame)
            in_video = {} if still else {"video_id": len(videos), "frame_id": frame}
            images.append({"id": key, "file_name": file, **size, **in_video})
            for box in boxes:
                annotations.append(
                    {
                        "id": len(annotations) + 1,
                        "image_id": key,
                        "category_id": kinds[box.label],
                        "bbox": box[2:6],
                        "area": round(box.w * box.h, 6),
                        "iscrowd": int(box.role != SCORED),
                        **({"score": box.score} if scored else {}),
                        **({} if box.track == NO_TRACK else {"instance_id": box.track}),
                    }
                )
    categories = [{"id": key, "name": label} for label, key in kinds.items()]
    document = {"info": {}, "categories": categories, "images": images, "annotations": annotations}
    write_json(out.file("annotations.json"), document | ({"videos": videos} if videos else {}))
