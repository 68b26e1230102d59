"""Label Studio's video rectangles: key frames in percent, counted from 1 at the project's rate."""

import logging
from pathlib import Path
from typing import Any
from urllib.parse import quote

import numpy as np

from whenwhere.datasets.box_draft import BoxDraft, every_nth
from whenwhere.datasets.boxes import BoxLabels
from whenwhere.datasets.documents import write_json
from whenwhere.datasets.label_studio import DEFAULT_RATE, Keyframe, read_tasks, recognises_tasks
from whenwhere.datasets.output import Output
from whenwhere.datasets.tracks import Key, enclosing, interpolate, tracks
from whenwhere.errors import InputError
from whenwhere.names import listing

log = logging.getLogger(__name__)

SUFFIXES = (".json",)


def recognises(path: Path, text: str) -> bool:
    return recognises_tasks(text) and ('"sequence"' in text or '"ranges"' not in text)


def read(path: Path, draft: BoxDraft) -> None:
    timelines = 0
    for place, names, regions, stated in read_tasks(path):
        timelines += sum(len(region.value.ranges) for region in regions)
        if any(region.value.x is not None for region in regions):
            raise InputError(f"{place}: is an image task; export those as COCO or YOLO")
        name = draft.media.choose(*names)
        if name in draft.clips:
            raise InputError(f'{place}: "{name}" is labelled twice, here and in another task')
        clip = draft.clip(place, name)
        draft.media.locate({name: clip})
        draft.media.measure(name, clip)
        rate = stated or clip.rate or DEFAULT_RATE
        for region in regions:
            if region.original_width and region.original_height:
                clip.size = clip.size or (region.original_width, region.original_height)
        count = max((region.value.frames for region in regions), default=0)
        if clip.video and regions and count != clip.length:
            # Times are rounded by the container, which must not push a frame into the one before.
            positions = draft.media.times(clip.video) * rate + 1
            positions = np.where(
                abs(positions - positions.round()) < 0.05, positions.round(), positions
            )
        else:
            last = max((key.frame for r in regions for key in r.value.sequence), default=0)
            clip.length, clip.rate = clip.length or count or None, clip.rate or rate
            positions = np.arange(1.0, (clip.length or last) + 1)
        labels = {region.id: region.value.labels for region in regions if region.value.labels}
        # With timeline labels in the project too, a track is exported twice under one id.
        tracked = list({r.id or i: r for i, r in enumerate(regions) if r.value.sequence}.values())
        keys = [[_key(k, *clip.known_size(name)) for k in r.value.sequence] for r in tracked]
        if clip.length and keys and (last := max(map(max, keys)).frame) > positions[-1] + 2:
            raise draft.media.mismatch(name, int(last), clip.length)
        shown = interpolate(keys, positions, draft)
        for track, (region, (frames, boxes)) in enumerate(zip(tracked, shown, strict=True)):
            label = (region.value.labels or labels.get(region.id) or ["object"])[0]
            draft.add(place, name, frames, label, draft.in_pixels(name, boxes), tracks=track)
        clip.whole = not every_nth(*(frames for frames, _ in shown))
    if timelines:
        log.warning("%s: %d timeline labels are left out, as boxes are read", path, timelines)


def _key(key: Keyframe, width: int, height: int) -> Key:
    """Corners as fractions. A box turns about its top left corner."""
    w, h, angle = key.width * width, key.height * height, np.radians(key.rotation)
    x = key.x * width + (w * np.cos(angle) - h * np.sin(angle)) / 2
    y = key.y * height + (w * np.sin(angle) + h * np.cos(angle)) / 2
    w, h = enclosing(w, h, key.rotation)
    across, down = 100 * width, 100 * height
    box = (x - w / 2) / across, (y - h / 2) / down, (x + w / 2) / across, (y + h / 2) / down
    return Key(key.frame, True, key.enabled, box)


def write(labels: BoxLabels, out: Output) -> None:
    tasks = []
    for name, clip in labels.clips.items():
        if clip.images:
            raise InputError(f'"{name}" is no video; to take images to Label Studio, use coco')
        (width, height), rate = clip.known_size(name), clip.rate or DEFAULT_RATE
        count = clip.frame_count
        regions: list[dict[str, Any]] = []
        for track, boxes in tracks(clip):
            sequence = [
                {"frame": box.frame + 1, "time": (box.frame + 1) / rate, "enabled": onward}
                | {"x": 100 * box.x / width, "y": 100 * box.y / height, "rotation": 0}
                | {"width": 100 * box.w / width, "height": 100 * box.h / height}
                for box, onward in boxes
            ]
            value = {"labels": [boxes[0][0].label], "framesCount": count, "duration": count / rate}
            regions.append(
                {"id": f"track{track}", "type": "videorectangle", "from_name": "box"}
                | {"to_name": "video", "original_width": width, "original_height": height}
                | {"value": value | {"sequence": sequence}}
            )
        link = f"/data/local-files/?d=videos/{quote(out.footage(name, clip))}"
        tasks.append(
            {"data": {"video": link, "frameRate": rate}, "annotations": [{"result": regions}]}
        )
    write_json(out.file("tasks.json"), tasks)
    rates = {f"{clip.rate or DEFAULT_RATE:g}" for clip in labels.clips.values()}
    log.info("In Label Studio, set the Video tag's frameRate to the video's: %s", listing(rates))
