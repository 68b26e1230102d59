"""Samples as a COCO set: a folder of pictures and a file of boxes for each split."""

import json
from pathlib import Path
from typing import get_args

from samples import Sample
from sources import CLASSES, Split


def write_set(samples: list[Sample], out: Path) -> None:
    for split in get_args(Split):
        if members := [sample for sample in samples if sample.split == split]:
            _write_split(members, split, out)


def _write_split(samples: list[Sample], split: Split, out: Path) -> None:
    (out / split).mkdir(parents=True)
    images, annotations = [], []
    for number, sample in enumerate(samples, 1):
        name, (width, height) = sample.path.name, sample.size
        (out / split / name).hardlink_to(sample.path)
        images.append({"id": number, "file_name": name, "width": width, "height": height})
        for label, (x1, y1, x2, y2), masked, model_labelled in sample.boxes:
            rectangle = x1 * width, y1 * height, (x2 - x1) * width, (y2 - y1) * height
            annotations.append(
                {
                    "id": len(annotations) + 1,
                    "image_id": number,
                    "category_id": CLASSES.index(label) + 1,
                    "bbox": [round(pixels, 2) for pixels in rectangle],
                    "area": round(rectangle[2] * rectangle[3], 2),
                    "iscrowd": int(masked),
                    "model_labelled": model_labelled,
                }
            )
    categories = [{"id": number, "name": name} for number, name in enumerate(CLASSES, 1)]
    document = {"categories": categories, "images": images, "annotations": annotations}
    (out / f"instances_{split}.json").write_text(json.dumps(document), "utf-8")
