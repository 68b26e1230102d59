"""Events that were marked false, as data to train on."""

import io
from typing import IO
from zipfile import ZipFile

import numpy as np
import yaml

from whenwhere.labels.table import write_table
from whenwhere.live.media import Media
from whenwhere.live.site import FaultLimits
from whenwhere.live.store import Store
from whenwhere.metrics.overlap import box_iou


def save_negatives(store: Store, media: Media, out: IO[bytes]) -> None:
    """Write a zip file of `objects/`, in YOLO's layout, and `activities/`, with plain labels.

    A snapshot keeps the model's other boxes. Without them, a false handgun would teach that the
    person beside it is background.
    """
    false = [s for s in store.find("false_alert") if s.event.rule not in FaultLimits.model_fields]
    frames = [s for s in false if s.event.box and media.snapshot(s.event.id).exists()]
    clips = [s.event.id for s in false if not s.event.box and media.clip(s.event.id).exists()]
    names = sorted({label for stored in frames for label, _ in stored.objects})
    with ZipFile(out, "w") as archive:
        for stored in frames:
            id, lines = stored.event.id, []
            for label, box in stored.objects:
                overlap = box_iou(np.array([box]), np.array([stored.place])).item()
                if label != stored.event.label or overlap < 0.3:
                    left, top, right, bottom = box
                    sides = (left + right) / 2, (top + bottom) / 2, right - left, bottom - top
                    lines.append(f"{names.index(label)} {' '.join(f'{s:.5f}' for s in sides)}\n")
            archive.write(media.snapshot(id), f"objects/images/{id}.jpg")
            archive.writestr(f"objects/labels/{id}.txt", "".join(lines))
        if frames:
            archive.writestr(
                "objects/data.yaml", yaml.safe_dump({"train": "images", "names": names})
            )
        for id in clips:
            archive.write(media.clip(id), f"activities/videos/{id}.mp4")
        if clips:
            table = io.StringIO()
            write_table(
                table, [("video", "label", "start", "end"), *((i, *[None] * 3) for i in clips)]
            )
            archive.writestr("activities/segments.csv", table.getvalue())
