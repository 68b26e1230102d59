"""From frames to each person's sightings."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

import cv2
import numpy as np

from whenwhere.errors import ErrorCollector
from whenwhere.features.extraction import SAMPLED, STREAMS
from whenwhere.features.grid import Grid, Sample
from whenwhere.features.sightings import BRIDGED_STEPS, RATE
from whenwhere.geometry import best_pairs, centres, sides
from whenwhere.models.folder import locate
from whenwhere.models.runtime import Runtime
from whenwhere.records import NO_TRACK, Floats, Frame, ProgressCallback
from whenwhere.tracking.model import ObjectModel
from whenwhere.tracking.shot import Tracked
from whenwhere.video.frame import VideoFrame
from whenwhere.video.read_ahead import FRAMES_AHEAD, read_ahead
from whenwhere.video.reader import read_frames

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
        self.present = [person for person in self.present if person.missed <= BRIDGED_STEPS]
        self.present += [Person(track, box, self.steps) for track, box in boxes.items()]
        self._rejoin()
        self.steps += 1

    def _rejoin(self) -> None:
        missed = [each for each in self.present if each.missed]
        young = [e for e in self.present if not e.missed and self.steps - e.first < YOUNG_STEPS]
        if not (missed and young):
            return
        old, new = (np.array([each.box for each in own]) for own in (missed, young))
        distances = np.linalg.norm(centres(old)[:, None] - centres(new), axis=2)
        lengths = sides(old).max(axis=1, keepdims=True)
        fits = np.less.outer([each.first for each in missed], [each.first for each in young])
        fits &= distances < NEAR * lengths
        # Someone much smaller, or whose feet are higher up, stands further back.
        fits &= sides(new).max(axis=1) > SMALLER * lengths
        fits &= new[:, 3] > old[:, 3:] - HIGHER * lengths
        for i, j in zip(*best_pairs(1 / (1 + distances / lengths), fits), strict=True):
            missed[i].track, missed[i].box, missed[i].missed = young[j].track, young[j].box, 0
            self.present.remove(young[j])


class PeopleStream:
    """One video's or camera's state. Each step gives who is present, valid until the next."""

    def __init__(self) -> None:
        self.grid, self.people = Grid(RATE * FLOWS_A_STEP, FLOWS_A_STEP), People()
        self._tracker = _detector().tracker([PERSON], policy=SAMPLED)
        self._latest: Tracked | None = None
        self._flow = cv2.DISOpticalFlow.create(cv2.DISOPTICAL_FLOW_PRESET_ULTRAFAST)
        self._flow.setFinestScale(1)
        self._before: VideoFrame | None = None

    def push(self, image: VideoFrame, frame: Frame | None = None) -> Iterator[list[Person]]:
        """The steps that `image` completes. Without a `frame` of boxes, the detector runs."""
        return map(self._step, self.grid.push((image, frame)))

    def finish(self) -> Iterator[list[Person]]:
        return map(self._step, self.grid.finish())

    def _step(self, samples: list[Sample]) -> list[Person]:
        image, frame = samples[-1]
        self.people.see(frame or self._track(image))
        images = [self._before or samples[0][0], *(each for each, _ in samples)]
        self._before, (width, height) = image, image.size
        if self.people.present:
            motion = self._motion(images)
        for person in self.people.present:
            box = person.box / height
            person.sighting = np.array(
                [*box, width / height, not person.missed, *_motion_about(box, motion)]
            )
        return self.people.present

    def _track(self, image: VideoFrame) -> Frame:
        # Slow video gives one frame for several samples.
        if self._latest is None or self._latest[0].stored is not image.stored:
            self._latest = (self._tracker.push(image) or self._tracker.flush())[-1]
        return self._latest[1]

    def _motion(self, images: list[VideoFrame]) -> Floats:
        """(flows, H, W, 3): where a pixel changed, 1, its speed downwards and its whole speed."""
        width, height = images[-1].size
        size = int(np.clip(round(FLOW_HEIGHT * width / height), 32, 8 * FLOW_HEIGHT)), FLOW_HEIGHT
        grays = [np.ascontiguousarray(image.gray(size)) for image in images]
        motion = np.zeros((FLOWS_A_STEP, *grays[0].shape, 3), np.float32)
        for own, before, after in zip(motion, grays, grays[1:], strict=False):
            flow = self._flow.calc(before, after, None)  # type: ignore[call-overload]
            flow -= np.median(flow[::8, ::8], axis=(0, 1))  # The camera's.
            flow *= RATE * FLOWS_A_STEP / FLOW_HEIGHT
            own[..., 0] = changed = cv2.absdiff(before, after) > NOISE
            own[..., 1] = changed * flow[..., 1]
            own[..., 2] = changed * np.hypot(flow[..., 0], flow[..., 1])
        return motion


def _motion_about(box: Floats, motion: Floats) -> Floats:
    """The mean speeds of what moves in a box, beside it or below it."""
    margin = 0.25 * max(box[2] - box[0], box[3] - box[1])
    place = FLOW_HEIGHT * (box + margin * np.array([-1, -0.3, 1, 1]))
    left, top, right, bottom = place.astype(int).clip(0)
    part = motion[:, top : bottom + 1, left : right + 1]
    sums = np.array([cv2.sumElems(each)[:3] for each in part])
    few = FEW_PIXELS * part[0, ..., 0].size + 1
    return np.asarray((sums[:, 1:] / (sums[:, :1] + few)).mean(axis=0))


@dataclass(eq=False)
class Trail:
    """One person's steps from `first` on: sightings, and their tracks and boxes in pixels."""

    first: int
    sightings: list[Floats] = field(default_factory=list)
    tracks: list[int] = field(default_factory=list)
    boxes: list[Floats] = field(default_factory=list)


class Trails:
    """Gathers a video's steps by person, and gives each trail to `take` once it has ended."""

    def __init__(self, take: Callable[[Trail], object]) -> None:
        self._stream, self._take = PeopleStream(), take
        self._open: dict[Person, Trail] = {}

    @property
    def steps(self) -> int:
        return self._stream.people.steps

    def push(self, image: VideoFrame, frame: Frame | None) -> None:
        """Without a `frame` of boxes, the detector runs."""
        for people in self._stream.push(image, frame):
            self._add(people)

    def read(self, frames: Iterable[VideoFrame], progress: ProgressCallback) -> None:
        with closing(read_ahead(frames, FRAMES_AHEAD)) as images:
            for image in images:
                self.push(image, None)
                progress(image.time)

    def finish(self) -> float:
        """Returns the video's length in seconds."""
        for people in self._stream.finish():
            self._add(people)
        self._add([])
        return self._stream.grid.seconds

    def _add(self, people: list[Person]) -> None:
        for gone in [person for person in self._open if person not in people]:
            # One who leaves so young was someone else all along.
            if len((trail := self._open.pop(gone)).tracks) >= YOUNG_STEPS:
                self._take(trail)
        for person in people:
            trail = self._open.setdefault(person, Trail(person.first))
            trail.sightings.append(person.sighting)
            trail.tracks.append(person.track)
            trail.boxes.append(person.box)


@cache
def _detector() -> ObjectModel:
    return ObjectModel(locate(None), Runtime(STREAMS))


def read_trails(video: Path) -> tuple[int, list[tuple[int, Floats]]]:
    """For training: a video's steps, and each person's first step and sightings.

    A damaged video gives what can be read.
    """
    found = list[Trail]()
    trails = Trails(found.append)
    trails.read(ErrorCollector().readable(read_frames(video)), lambda seconds: None)
    trails.finish()
    return trails.steps, [(trail.first, np.array(trail.sightings)) for trail in found]
