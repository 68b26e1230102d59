"""Things pasted into people's hands, because few sets show a handgun held at a camera's distance.

Phones, tools and knives are pasted in the same way, so that a seam tells nothing about the class.
"""

import shutil
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
from numpy.random import Generator
from samples import Box, Sample, corners_of

from whenwhere.geometry import areas, intersections
from whenwhere.records import Floats, Pixels
from whenwhere.train.objects.augmentation import similarity, translation

PASTED = "pasted"
DECOY = "decoy"
# How often each kind is tried, and its length in hands.
KINDS = {"handgun": (6000, 1.7), "phone": (1800, 1.3), DECOY: (2200, 1.9)}
WHITE = 225
CUTOUT_SIDE = 128
# Most sets are stretched, so these are given their true widths over heights.
SHAPES = {"handgun": 1.45, "phone": 2.0}
LEAST_HAND_PIXELS = 12
MOST_HAND_SHARE = 0.22
LEAST_THING_PIXELS = 5
# In grey levels. A thing that cannot be seen would teach the network to invent it.
LEAST_CONTRAST = 25


class Cutout(NamedTuple):
    """Colours and opacity. It points to the right, and is held at `grip`."""

    layers: Floats
    grip: Floats


class Hold(NamedTuple):
    """A free hand and its owner, in pixels."""

    sample: Sample
    hand: Floats
    person: Floats


def pasted(samples: list[Sample], decoys: set[str], out: Path) -> Iterator[Sample]:
    """New pictures, made of training pictures alone. `decoys` names sources of other things."""
    # Sets that were written earlier are linked to these files, so none may be overwritten.
    shutil.rmtree(out, ignore_errors=True)
    out.mkdir()
    training = [sample for sample in samples if sample.split == "train"]
    cutouts = defaultdict(list)
    for sample in training:
        labels = [box.label for box in sample.boxes if not box.masked]
        kind = " ".join(labels) or (DECOY if sample.source in decoys else "")
        if kind in KINDS and (cutout := _cut(sample, kind)):
            cutouts[kind].append(cutout)
    holds = [hold for sample in training for hold in _holds(sample)]
    rng = np.random.default_rng(0)
    for kind, (tries, _) in KINDS.items():
        for number in range(tries if holds and cutouts[kind] else 0):
            hold = holds[rng.integers(len(holds))]
            cutout = cutouts[kind][rng.integers(len(cutouts[kind]))]
            picture = cv2.imread(str(hold.sample.path))
            if (corners := _paste(picture, hold, cutout, kind, rng)) is None:
                continue
            x1, y1, x2, y2 = corners / np.tile(hold.sample.size, 2)
            path = out / f"{PASTED}-{kind}{number}.jpg"
            cv2.imwrite(str(path), picture, [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(55, 92))])
            boxes = hold.sample.boxes + [Box(kind, (x1, y1, x2, y2))] * (kind != DECOY)
            yield hold.sample.model_copy(update={"source": PASTED, "path": path, "boxes": boxes})


def _cut(sample: Sample, kind: str) -> Cutout | None:
    """The one thing in a picture, if it lies on white."""
    if sample.look()[[0, 0, -1, -1], [0, -1, 0, -1]].min() < WHITE:
        return None
    picture = cv2.imread(str(sample.path))
    _, parts, facts, _ = cv2.connectedComponentsWithStats(np.uint8(picture.min(2) < WHITE))
    sizes = facts[1:, cv2.CC_STAT_AREA]
    if not len(sizes) or sizes.max() < 0.9 * sizes.sum():
        return None
    x, y, width, height, _ = facts[sizes.argmax() + 1]
    # The rim is mixed with white.
    solid = cv2.erode(np.uint8(parts == sizes.argmax() + 1) * 255, None, iterations=2)
    layers = np.dstack([picture, solid])[y : y + height, x : x + width]
    if kind != "handgun" and height > width:
        layers, width, height = np.rot90(layers), height, width
    size = CUTOUT_SIDE, round(CUTOUT_SIDE / SHAPES.get(kind, width / height)) or 1
    shrunk = cv2.resize(layers, size, interpolation=cv2.INTER_AREA).astype(np.float32)
    shrunk[..., 3] /= 255
    if kind == "handgun":
        return _by_the_grip(shrunk)
    least = 0.75 if kind == "phone" else 0.2
    return Cutout(shrunk, np.multiply(size, (0.25, 0.5))) if shrunk[..., 3].mean() > least else None


def _by_the_grip(layers: Floats) -> Cutout | None:
    """Only an upright handgun from the side: a barrel along the top, and a grip under one end."""
    top, _, bottom = (third.mean(0) > 0.3 for third in np.array_split(layers[..., 3], 3))
    if top.mean() < 0.7 or not 0.12 < bottom.mean() < 0.42:
        return None
    middle = np.flatnonzero(bottom).mean() / CUTOUT_SIDE
    if abs(middle - 0.5) < 0.22:
        return None
    grip = np.multiply(layers.shape[1::-1], (0.2, 0.62))
    return Cutout(layers[:, ::-1].copy() if middle > 0.5 else layers, grip)


def _holds(sample: Sample) -> Iterator[Hold]:
    """In a picture with no gun or phone, each hand that lies in one person alone."""
    if any(box.label in ("handgun", "rifle", "phone") for box in sample.boxes):
        return
    sure = [box for box in sample.boxes if not box.masked]
    hands, people = (corners_of(sure, c) * np.tile(sample.size, 2) for c in ("hand", "person"))
    for hand, shared in zip(hands, intersections(hands, people), strict=True):
        [area] = areas(hand[None])
        owners = people[shared > 0.6 * area]
        if len(owners) == 1:
            most = MOST_HAND_SHARE * (owners[0, 3] - owners[0, 1])
            if LEAST_HAND_PIXELS <= np.sqrt(area) <= most:
                yield Hold(sample, hand, owners[0])


def _place(hold: Hold, cutout: Cutout, kind: str, rng: Generator) -> Floats:
    """Point it roughly away from the chest, the right way up, and foreshortened."""
    centre, sides = hold.hand.reshape(2, 2).mean(0), hold.hand[2:] - hold.hand[:2]
    left, top, right, bottom = hold.person
    across, down = centre - ((left + right) / 2, top + 0.3 * (bottom - top))
    degrees = np.degrees(np.arctan2(down, abs(across))) * rng.uniform(0.3, 1) + rng.normal(0, 20)
    length = KINDS[kind][1] * np.sqrt(sides.prod()) * rng.uniform(0.85, 1.15)
    matrix = similarity(length / CUTOUT_SIDE, degrees) @ np.diag([*rng.uniform(0.65, 1.1, 2), 1])
    mirror = np.diag([np.copysign(1, across), 1, 1])
    return np.asarray(translation(centre) @ mirror @ matrix @ translation(-cutout.grip))


def _paste(picture: Pixels, hold: Hold, cutout: Cutout, kind: str, rng: Generator) -> Floats | None:
    """Draw on `picture`, and return the thing's corners, unless it would not stand out."""
    matrix = _place(hold, cutout, kind, rng)
    # Blurring first keeps a strong shrinking from aliasing.
    spread = 0.45 / np.sqrt(abs(np.linalg.det(matrix))) * rng.uniform(0.8, 1.8)
    layers = cutout.layers.copy()
    layers[..., :3] *= layers[..., 3:]
    layers = cv2.GaussianBlur(layers, (0, 0), spread, borderType=cv2.BORDER_CONSTANT)
    outline = cv2.warpAffine(np.uint8(255 * layers[..., 3]), matrix[:2], hold.sample.size)
    x, y, width, height = cv2.boundingRect(np.uint8(outline > 64))
    if min(width, height) < LEAST_THING_PIXELS:
        return None
    into_patch = translation(-np.array([x, y])) @ matrix
    layers = cv2.warpAffine(layers, into_patch[:2], (width, height))
    patch = picture[y : y + height, x : x + width]

    # The fingers close over the grip.
    places = np.indices((height, width))[::-1].transpose(1, 2, 0) + np.array([x, y])
    reach = (places - hold.hand.reshape(2, 2).mean(0)) / (hold.hand[2:] - hold.hand[:2])
    fingers = (np.linalg.norm(reach, axis=2, keepdims=True) - rng.uniform(0.2, 0.38)) / 0.08
    layers = layers * fingers.clip(0, 1)

    # Take on the picture's light, and its lack of colour.
    scene = picture[::8, ::8]
    dark, light = np.percentile(scene, (2, 98))
    colours, opacity = layers[..., :3], layers[..., 3:]
    if np.ptp(scene, axis=2).mean() < 3:
        colours = colours.mean(2, keepdims=True)
    colours = dark * opacity + colours * (light - dark) / 255 * rng.uniform(0.35, 1)
    change = colours - patch * opacity
    if abs(change).mean() <= LEAST_CONTRAST * opacity.mean():
        return None
    patch[:] = (patch + change).clip(0, 255)
    return np.array([x, y, x + width, y + height])
