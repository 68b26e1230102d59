"""Events that were marked false, as data to train on."""

import math
from collections.abc import Collection, Iterator
from typing import IO
from zipfile import ZipFile

import numpy as np
import yaml

from whenwhere.geometry import box_iou
from whenwhere.live.media import MediaStore
from whenwhere.live.site import FAULTS
from whenwhere.live.store import EventStore, StoredEvent
from whenwhere.records import VideoInfo
from whenwhere.video.reader import probe


def save_negatives(
    store: EventStore, media: MediaStore, out: IO[bytes], activities: Collection[str] = ()
) -> None:
    """Write a zip file of `objects/`, in YOLO's layout, and `activities/`, with plain labels.

    A snapshot keeps the model's other boxes. Without them, a false handgun would teach that the
    person beside it is background. The rules named in `activities` give clips, even with a box.
    """
    false = [s for s in store.find("false_alert") if s.event.rule not in FAULTS]
    objects = {s.event.id for s in false if s.event.box and s.event.rule not in activities}
    frames = [s for s in false if s.event.id in objects and media.snapshot(s.event.id).exists()]
    clips = [id for s in false if (id := s.event.id) not in objects and media.clip(id).exists()]
    names = sorted({label for stored in frames for label, *_ in stored.objects})
    with ZipFile(out, "w") as archive:
        for stored in frames:
            id = stored.event.id
            lines = _true_boxes(stored, frames, probe(media.snapshot(id)), names)
            archive.write(media.snapshot(id), f"objects/images/{id}.jpg")
            archive.writestr(f"objects/labels/{id}.txt", "".join(lines))
        if frames:
            settings = {"train": "images", "names": names}
            archive.writestr("objects/data.yaml", yaml.safe_dump(settings))
        for id in clips:
            archive.write(media.clip(id), f"activities/videos/{id}.mp4")
        if clips:
            empty = "".join(f"{id},,,\n" for id in clips)
            archive.writestr("activities/segments.csv", f"video,label,start,end\n{empty}")
        exported = {*clips, *(stored.event.id for stored in frames)}
        if omitted := [s.event.id for s in false if s.event.id not in exported]:
            heading = "These false alerts are left out, since they have no snapshot or clip:"
            archive.writestr("omitted.txt", "".join(f"{line}\n" for line in [heading, *omitted]))


def _true_boxes(
    stored: StoredEvent, false: list[StoredEvent], frame: VideoInfo, names: list[str]
) -> Iterator[str]:
    """A snapshot's lines of labels, without the target of any false event that was going on."""
    camera, moment, size = stored.event.camera, stored.event.alerted, (frame.width, frame.height)
    events = (each.event for each in false if each.event.camera == camera)
    current = [event for event in events if event.start <= moment <= (event.end or math.inf)]
    for label, corners, track in stored.objects:
        box = np.clip(corners, 0, size * 2)
        if not any(
            event.label == label
            and (event.track == track or box_iou(box[None], np.array([event.box])).item() > 0.3)
            for event in current
        ):
            shares = np.hstack([(box[:2] + box[2:]) / 2, box[2:] - box[:2]]) / (size * 2)
            yield f"{names.index(label)} {' '.join(f'{share:.5f}' for share in shares)}\n"
