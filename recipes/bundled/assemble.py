"""Assemble the bundled detector's data from public sets.

    python recipes/bundled/assemble.py CLONES --out runs/bundled/data
    whenwhere train objects runs/bundled/data --preset photos --out runs/bundled/model

CLONES holds a git clone, as OWNER/NAME, of each repository in sources.toml and of RangiLyu/nanodet.
This needs the [train] extra, `transformers` and `pip install --no-deps mediapipe==0.10.14`. The
pictures and the teachers' opinions are kept in --work, so a second run resumes.
"""

import argparse
import json
from collections import Counter
from functools import partial
from pathlib import Path
from typing import get_args

import numpy as np
from duplicates import distinct
from filling import filled, needs_owl, scored
from hands import confirm
from pasting import PASTED, pasted
from samples import Box, Sample, read_samples
from sources import CLASSES, Source, Split, read_sources
from teachers import View, consult, nanodet, owl

from whenwhere.datasets.boxes import extents
from whenwhere.files import atomic

CALIBRATION_PICTURES = 10


def choose(sources: dict[str, Source], clones: Path, work: Path) -> list[Sample]:
    samples = [sample for s in sources.values() for sample in read_samples(s, clones, work)]
    counts: Counter[str] = Counter()
    chosen = []
    for sample in distinct(samples, {name for name, s in sources.items() if s.background}):
        counts[sample.source] += 1
        if counts[sample.source] <= (sources[sample.source].limit or len(samples)):
            chosen.append(sample)
    return chosen


def label(samples: list[Sample], sources: dict[str, Source], clones: Path, work: Path) -> None:
    training = [sample for sample in samples if sample.split == "train"]
    views = [View(sample.path) for sample in training]
    quick = consult(partial(nanodet, clones, work), views, work / "nanodet.jsonl")
    views = [
        View(sample.path)
        for sample in training
        if not sources[sample.source].background and needs_owl(sample, quick[sample.path.name])
    ]
    examples = views[:: len(views) // CALIBRATION_PICTURES]
    slow = consult(partial(owl, examples, work), views, work / "owl.jsonl")
    confirm(training, quick, slow, work)
    for sample in samples:
        source, name = sources[sample.source], sample.path.name
        if sample.split == "train":
            sample.boxes = filled(sample, quick[name], slow.get(name))
        else:
            sample.boxes = scored(sample, source)


def write_split(samples: list[Sample], split: Split, out: Path) -> None:
    (out / split).mkdir(parents=True)
    images, annotations = [], []
    for number, sample in enumerate((s for s in samples if s.split == split), 1):
        (out / split / sample.path.name).hardlink_to(sample.path)
        width, height = sample.size
        images.append(
            {"id": number, "file_name": sample.path.name, "width": width, "height": height}
        )
        for box in sample.boxes:
            [rectangle] = extents(np.multiply([box.corners], sample.size * 2)).round(2).tolist()
            annotations.append(
                {
                    "id": len(annotations) + 1,
                    "image_id": number,
                    "category_id": CLASSES.index(box.label) + 1,
                    "bbox": rectangle,
                    "area": round(rectangle[2] * rectangle[3], 2),
                    "iscrowd": int(box.masked),
                    "model_labelled": box.model_labelled,
                }
            )
    categories = [{"id": number, "name": name} for number, name in enumerate(CLASSES, 1)]
    document = {"categories": categories, "images": images, "annotations": annotations}
    (out / f"instances_{split}.json").write_text(json.dumps(document), "utf-8")


def table(samples: list[Sample], sources: dict[str, Source]) -> str:
    """The sources, for the model card."""
    rows = [["Source", "What", "Pictures", *CLASSES, "Licence", "Credit"], ["---"] * 9]
    for name, source in sources.items():
        own = [sample for sample in samples if sample.source == name]
        splits = Counter(sample.split for sample in own).items()
        boxes = [box for sample in own for box in sample.boxes if not box.masked]
        rows.append(
            [
                f"[{name}](https://github.com/{source.repository}/tree/{source.commit[:10]})",
                source.about,
                ", ".join(f"{count:,} {split}" for split, count in splits),
                *(_count([box for box in boxes if box.label == kind]) for kind in CLASSES),
                source.licence,
                source.credit,
            ]
        )
    lines = "".join(f"| {' | '.join(row)} |\n" for row in rows)
    made = sum(sample.source == PASTED for sample in samples)
    return (
        f"Boxes in brackets are model-labelled, and come on top of the set's own.\n\n{lines}\n"
        f"{made:,} more are training pictures with a handgun, phone or tool pasted into a hand.\n"
    )


def _count(boxes: list[Box]) -> str:
    taught = sum(box.model_labelled for box in boxes)
    own = len(boxes) - taught
    return f"{f'{own:,}' if own else ''} {f'({taught:,})' if taught else ''}".strip()


def write(samples: list[Sample], sources: dict[str, Source], out: Path) -> None:
    with atomic(out) as folder:
        for split in get_args(Split):
            write_split(samples, split, folder)
        (folder / "SOURCES.md").write_text(table(samples, sources), "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clones", type=Path)
    parser.add_argument("--out", type=Path, required=True, help="a new folder")
    parser.add_argument("--work", type=Path, help="on the same disk; by default beside --out")
    options = parser.parse_args()
    if options.out.exists():
        parser.error(f"{options.out} exists, and a training may be reading it; name a new folder")
    work = (options.work or options.out.with_name("work")).resolve()
    sources = {s.name: s for s in read_sources(Path(__file__).with_name("sources.toml"))}
    samples = choose(sources, options.clones, work)
    label(samples, sources, options.clones, work)
    decoys = {name for name, source in sources.items() if source.decoys}
    samples += list(pasted(samples, decoys, work / PASTED))
    write(samples, sources, options.out)
    print(table(samples, sources))


if __name__ == "__main__":
    main()
