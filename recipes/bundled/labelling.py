"""Which views of the training pictures each teacher is shown."""

from functools import partial
from pathlib import Path

import numpy as np
import teachers
from consulting import SAME_THING, View, consult
from merging import Evidence, merged
from opinions import Found, Opinion, longer_sides
from samples import Box, Sample, corners_of
from sources import WEAPON, Source

from whenwhere.records import Floats

OWL_SIZE = 768, 768
# A batch needs one size, so DETR has three. Each serves up to this width over height.
DETR_SIZES = {0.87: (640, 864), 1.2: (736, 736), np.inf: (896, 608)}

# People are enlarged if DETR is this sure of them, from this many pixels and up to this share of
# the picture: smaller ones show no hands, and larger ones need no help.
ENLARGED_SCORE = 0.8
LEAST_PERSON_PIXELS = 90
MOST_PERSON_SHARE = 0.8
MOST_PEOPLE, MOST_WEAPONS = 5, 6
# A window's side, over its object's longer side.
PERSON_WINDOW, WEAPON_WINDOW = 1.1, 2.2
LEAST_WINDOW_PIXELS = 48


def taught(samples: list[Sample], sources: dict[str, Source], work: Path) -> list[list[Box]]:
    """The final boxes of each sample. The teachers' opinions are kept in `work`."""
    ask = partial(consult, batch=teachers.BATCH)
    detr = ask(teachers.detr, [_for_detr(sample) for sample in samples], work / "detr.jsonl")
    wholes = [View(sample.path, OWL_SIZE) for sample in samples]
    owl = ask(partial(teachers.owl, teachers.OWL_LOWEST_SCORE), wholes, work / "owl.jsonl")

    people = [_worth_enlarging(detr[_for_detr(s)]["person"], s.size) for s in samples]
    on_people = [_windows(s, own, PERSON_WINDOW) for s, own in zip(samples, people, strict=True)]
    on_weapons = [
        _windows(s, corners_of(s.boxes, WEAPON)[:MOST_WEAPONS], WEAPON_WINDOW) for s in samples
    ]
    windows = [view for views in on_people + on_weapons for view in views]
    make = partial(teachers.owl, teachers.ENLARGED_LOWEST_SCORE)
    enlarged = ask(make, windows, work / "owl-enlarged.jsonl")

    boxes = []
    for index, sample in enumerate(samples):
        source = sources[sample.source]
        evidence = Evidence(
            detr=_pooled([detr[_for_detr(sample)]], source),
            owl=_pooled([owl[wholes[index]]], source),
            on_people=_pooled([enlarged[view] for view in on_people[index]], source),
            on_weapons=_pooled([enlarged[view] for view in on_weapons[index]], source),
            enlarged_people=people[index],
        )
        boxes.append(merged(sample, evidence, source.armed))
    return boxes


def _for_detr(sample: Sample) -> View:
    width, height = sample.size
    sizes = (size for most, size in DETR_SIZES.items() if width / height < most)
    return View(sample.path, next(sizes))


def _worth_enlarging(people: Found, size: tuple[int, int]) -> Floats:
    sure = people.above(ENLARGED_SCORE)
    largest = sure[np.argsort(-longer_sides(sure, size))[:MOST_PEOPLE]]
    sides = longer_sides(largest, size)
    return largest[(sides >= LEAST_PERSON_PIXELS) & (sides < MOST_PERSON_SHARE * max(size))]


def _windows(sample: Sample, boxes: Floats, factor: float) -> list[View]:
    """Squares around boxes, moved and then cut to fit the picture."""
    sides = np.maximum(factor * longer_sides(boxes, sample.size), LEAST_WINDOW_PIXELS)
    halves = np.minimum(sides[:, None] / sample.size, 1) / 2
    centres = np.clip((boxes[:, :2] + boxes[:, 2:]) / 2, halves, 1 - halves)
    windows = np.hstack([centres - halves, centres + halves]).round(4).tolist()
    return [View(sample.path, OWL_SIZE, tuple(window)) for window in windows]


def _pooled(opinions: list[Opinion], source: Source) -> Opinion:
    """One box for a thing that several windows show, and none for what the source lacks."""
    pooled = Opinion()
    for label in {label for opinion in opinions for label in opinion} - set(source.lacks):
        found = Found.join(*(opinion[label] for opinion in opinions))
        pooled[label] = found.suppressed(SAME_THING)
    return pooled
