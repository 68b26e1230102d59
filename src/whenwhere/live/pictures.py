"""Frames and snapshots as JPEG, with boxes drawn on them."""

import math
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np

from whenwhere.errors import InputError
from whenwhere.records import NO_TRACK, Detections, Event
from whenwhere.video.drawing import draw
from whenwhere.video.frame import VideoFrame
from whenwhere.video.reader import read_frames


def jpeg(image: VideoFrame, objects: Detections, width: int | None, bold: bool = False) -> bytes:
    """At most `width` pixels across. A `bold` box shows on a phone too."""
    share = min((width or math.inf) / image.size[0], 1)
    width, height = (max(1, round(share * side)) for side in image.size)
    rgb, objects = image.rgb((width, height)).copy(), replace(objects, boxes=share * objects.boxes)
    for box in objects.boxes.round().astype(int).tolist() if bold else ():
        cv2.rectangle(rgb, box[:2], box[2:], (255, 255, 255), width // 250 + 1)
    drawn = draw(rgb, objects)
    bgr, quality = cv2.cvtColor(drawn, cv2.COLOR_RGB2BGR), [cv2.IMWRITE_JPEG_QUALITY, 85]
    return cv2.imencode(".jpg", bgr, quality)[1].tobytes()


def boxed(snapshot: Path, events: Sequence[Event], width: int | None) -> bytes | None:
    """None if it cannot be read. It shows no score, since an event's may yet rise."""
    try:
        (image,) = read_frames(snapshot)
    except InputError:
        return None
    rows = [(each.box, 1.0, each.label, NO_TRACK) for each in events if each.box]
    objects = Detections(*map(np.array, zip(*rows, strict=True))) if rows else Detections.empty()
    return jpeg(image, objects, width, bold=True)
