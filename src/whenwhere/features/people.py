"""From frames to each person's sightings."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache

import cv2
import numpy as np

from whenwhere.features.details import describe_details
from whenwhere.features.extraction import STREAMS, SampledStep, SampledTracker
from whenwhere.features.grid import Grid, Sample
from whenwhere.features.sightings import BRIDGED_STEPS, RATE
from whenwhere.geometry import best_pairs, centres, sides
from whenwhere.models.folder import locate
from whenwhere.models.runtime import Runtime
from whenwhere.records import NO_TRACK, Detections, Floats, Frame
from whenwhere.tracking.model import ObjectModel
from whenwhere.video.frame import VideoFrame

PERSON = "person"
FLOWS_A_STEP = 2
FLOW_HEIGHT = 144
# Changes of brightness up to this are noise.
NOISE = 6
# Less than this share of the place about a person is too little to tell their motion by.
FEW_PIXELS = 0.02
# A track this young may go on from a missed person this near, in that person's lengths.
YOUNG_STEPS, NEAR = 3, 0.9
SMALLER, HIGHER = 0.35, 0.2
# Someone who is this many times as tall as wide is not falling yet.
UPRIGHT = 1.5


@dataclass(eq=False)
class Person:
    """Their `track` changes where the tracker loses them as their shape does, as in a fall.

    `first` is the step at which they came, and `sighting` is the latest, in frame heights.
    """

    track: int
    box: Floats
    first: int
    missed: int = 0
    sighting: Floats = field(default_factory=lambda: np.zeros(0))


class People:
    """Who is in view, or was a moment ago."""

    def __init__(self) -> None:
        self.present: list[Person] = []
        self.steps = 0

    def see(self, frame: Frame) -> None:
        found = frame.objects[(frame.objects.labels == PERSON) & (frame.objects.tracks != NO_TRACK)]
        boxes = dict(zip(found.tracks.tolist(), found.boxes, strict=True))
        for person in self.present:
            person.missed = 0 if person.track in boxes else person.missed + 1
            person.box = boxes.pop(person.track, person.box)
        self.present = [person for person in self.present if not self._is_gone(person)]
        self.present += [Person(track, box, self.steps) for track, box in boxes.items()]
        self._rejoin()
        self.steps += 1

    def _is_young(self, person: Person) -> bool:
        return self.steps - person.first < YOUNG_STEPS

    def _is_gone(self, person: Person) -> bool:
        """What was seen only for a moment is seldom a person, so it is not waited for."""
        return person.missed > (0 if self._is_young(person) else BRIDGED_STEPS)

    def _rejoin(self) -> None:
        missed = [each for each in self.present if each.missed]
        young = [each for each in self.present if self._is_young(each)]
        if not (missed and young):
            return
        old, new = (np.array([each.box for each in own]) for own in (missed, young))
        distances = np.linalg.norm(centres(old)[:, None] - centres(new), axis=2)
        lengths = sides(old).max(axis=1, keepdims=True)
        fits = distances < NEAR * lengths
        # Someone much smaller, or whose feet are higher up, stands further back.
        fits &= sides(new).max(axis=1) > SMALLER * lengths
        fits &= new[:, 3] > old[:, 3:] - HIGHER * lengths
        for i, j in zip(*best_pairs(1 / (1 + distances / lengths), fits), strict=True):
            missed[i].track, missed[i].box, missed[i].missed = young[j].track, young[j].box, 0
            self.present.remove(young[j])


class PeopleStream:
    """One video's or camera's state. With `details`, each sighting goes on with the person's.

    `sample` and `take` share nothing, so each may have its own thread. The detector rests on every
    other step while everyone is upright, unless it is `eager`.
    """

    def __init__(self, details: bool = False, eager: bool = False) -> None:
        self.grid, self.people = Grid(RATE * FLOWS_A_STEP, FLOWS_A_STEP), People()
        self._details = details
        labels = () if details else [PERSON]
        self._tracker = SampledTracker(_detector(), labels, None if eager else _all_upright)
        self._flow = cv2.DISOpticalFlow.create(cv2.DISOPTICAL_FLOW_PRESET_ULTRAFAST)
        self._flow.setFinestScale(1)
        self._before: VideoFrame | None = None

    def sample(self, image: VideoFrame, frame: Frame | None = None) -> Iterator[SampledStep]:
        """The steps that `image` completes. Without a `frame` of boxes, the detector runs."""
        return map(self._with_boxes, self.grid.push((image, frame)))

    def finish(self) -> Iterator[SampledStep]:
        return map(self._with_boxes, self.grid.finish())

    def take(self, step: SampledStep) -> list[Person]:
        """Who is present, valid until the next step."""
        assert step.frame
        self.people.see(step.frame)
        images = [self._before or step.images[0], *step.images]
        self._before = image = images[-1]
        if not (present := self.people.present):
            return []
        (width, height), motion = image.size, self._motion(images)
        boxes = np.array([person.box for person in present])
        rows = np.array(
            [
                [*box, width / height, not person.missed, *_motion_about(box, motion)]
                for person, box in zip(present, boxes / height, strict=True)
            ]
        )
        if self._details:
            details = describe_details(boxes, image, motion.mean(axis=0), step.frame.objects)
            rows = np.column_stack([rows, details])
        for person, row in zip(present, rows, strict=True):
            person.sighting = row
        return present

    def _with_boxes(self, samples: list[Sample]) -> SampledStep:
        image, frame = samples[-1]
        return SampledStep([each for each, _ in samples], frame or self._tracker.track(image))

    def _motion(self, images: list[VideoFrame]) -> Floats:
        """(flows, H, W, 3): where a pixel changed, 1, its speed downwards and its whole speed."""
        width, height = images[-1].size
        size = int(np.clip(round(FLOW_HEIGHT * width / height), 32, 8 * FLOW_HEIGHT)), FLOW_HEIGHT
        grays = [np.ascontiguousarray(image.gray(size)) for image in images]
        motion = np.zeros((FLOWS_A_STEP, *grays[0].shape, 3), np.float32)
        for own, before, after in zip(motion, grays, grays[1:], strict=False):
            flow = self._flow.calc(before, after, None)  # type: ignore[call-overload]
            flow *= RATE * FLOWS_A_STEP / FLOW_HEIGHT
            # The median is the camera's own motion.
            across, down = (part - np.median(part[::8, ::8]) for part in cv2.split(flow))
            changed = (cv2.absdiff(before, after) > NOISE).astype(np.float32)
            cv2.merge([changed, changed * down, changed * cv2.magnitude(across, down)], own)
        return motion


def _all_upright(objects: Detections) -> bool:
    widths, heights = sides(objects.boxes[objects.labels == PERSON]).T
    return bool(len(widths) and (heights > UPRIGHT * widths).all())


def _motion_about(box: Floats, motion: Floats) -> Floats:
    """The mean speeds of what moves in a box, beside it or below it."""
    margin = 0.25 * max(box[2] - box[0], box[3] - box[1])
    place = FLOW_HEIGHT * (box + margin * np.array([-1, -0.3, 1, 1]))
    left, top, right, bottom = place.astype(int).clip(0)
    part = motion[:, top : bottom + 1, left : right + 1]
    sums = np.array([cv2.sumElems(each)[:3] for each in part])
    few = FEW_PIXELS * part[0, ..., 0].size + 1
    return np.asarray((sums[:, 1:] / (sums[:, :1] + few)).mean(axis=0))


@cache
def _detector() -> ObjectModel:
    return ObjectModel(locate(None), Runtime(STREAMS))
