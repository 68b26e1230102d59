"""What the detector knows: the main person's pose and moves, the crowd, and what people hold.

Lengths are in frame heights or in the person's own size, and nothing tells left from right.
"""

import math
from collections.abc import Mapping, Sequence

import numpy as np

from whenwhere.geometry import box_iou
from whenwhere.models.recipe import OTHER_WIDTH
from whenwhere.records import NO_TRACK, Detections, Floats, Frame

MEMORY_SECONDS = 5.0
# Another person must be this much more prominent to take the lead.
LEAD_BONUS = 1.5
MAX_BOXES = 30


class BoxFeatures:
    """One stream's boxes. The first of `labels` plays the person, and the second the hand.

    The main person's last box stays when the detector loses them, as it often does on the floor.
    """

    def __init__(self, labels: Sequence[str], thresholds: Mapping[str, float], rate: float) -> None:
        self._labels, self._thresholds, self._rate = labels, thresholds, rate
        self._fade = math.exp(-1 / rate / MEMORY_SECONDS)
        self._before: dict[int, Floats] = {}
        self._track = NO_TRACK
        self._pose: Floats | None = None
        self._usual: Floats = np.zeros(5)
        self._recency = 0.0

    def take(self, frame: Frame, speed: Floats) -> Floats:
        """One step's row. `speed` is a map of the frame's motion, in frame heights a second."""
        objects = frame.objects[frame.objects.reach(self._thresholds)]
        objects = Detections(
            objects.boxes / frame.height, objects.scores, objects.labels, objects.tracks
        )
        people, *others = (_best(objects[objects.labels == label]) for label in self._labels)
        row = [*self._lead(people), *self._crowd(people, speed)]
        for found in others:
            row += self._held(found, people, others[0])
        self._before = dict(zip(objects.tracks.tolist(), objects.boxes, strict=True))
        self._before.pop(NO_TRACK, None)
        return np.array(row)

    def _lead(self, people: Detections) -> list[float]:
        score, change = 0.0, np.zeros(5)
        self._recency *= self._fade
        if len(people):
            bonus = np.where(people.tracks == self._track, LEAD_BONUS, 1)
            row = (people.scores * _sizes(people.boxes) * bonus).argmax()
            score, self._track = people.scores[row], people.tracks[row]
            pose = _pose(people.boxes[row])
            if self._track in self._before:
                change = (pose - _pose(self._before[self._track])) * self._rate
            self._usual = self._usual + (pose - self._usual) * (1 - self._recency)
            self._pose, self._recency = pose, 1.0
        if self._pose is None:
            return [0.0] * 14
        _, top, bottom, log_height, log_aspect = self._pose
        size = math.exp(log_height - log_aspect / 2)
        scale = np.array([size, size, size, 1, 1])
        moves, departure = np.arcsinh(2 * change / scale), (self._pose - self._usual) / scale
        return [
            *(score, self._recency, top, bottom - 1, log_height + 1, log_aspect),
            *(abs(moves[0]), *moves[1:]),
            *np.arcsinh(departure[[1, 3, 4]]),
        ]

    def _crowd(self, people: Detections, speed: Floats) -> list[float]:
        if not len(people):
            return [0.0] * 8
        boxes, others = people.boxes, 1 - np.eye(len(people))
        closeness = (_closeness(boxes, boxes) * others).max(axis=1)
        cells = (boxes * len(speed)).astype(int).clip(0, np.tile(speed.shape[::-1], 2) - 1)
        flows = [speed[top : low + 1, left : right + 1].mean() for left, top, right, low in cells]
        motion, speeds = np.log1p(20 * np.array(flows) / _sizes(boxes)), self._speeds(people)
        return [
            math.log1p(people.scores.sum()),
            closeness.max(),
            (box_iou(boxes, boxes) * others).max(),
            motion.max(),
            motion.mean(),
            (motion * closeness).max(),
            speeds.max(),
            speeds.mean(),
        ]

    def _held(self, found: Detections, people: Detections, hands: Detections) -> list[float]:
        """How sure, how many, how fast, how high on a person, and how near to another hand."""
        if not len(found):
            return [0.0] * OTHER_WIDTH
        height = 0.0
        if len(people):
            owners = people.boxes[_closeness(found.boxes, people.boxes).argmax(axis=1)]
            above = owners[:, 3] - found.boxes[:, 1::2].mean(axis=1)
            height = (above / np.maximum(owners[:, 3] - owners[:, 1], 1e-3)).clip(0, 1.5).max()
        near = _closeness(found.boxes, hands.boxes) * (found.tracks[:, None] != hands.tracks)
        return [
            found.scores.max(),
            math.log1p(found.scores.sum()),
            self._speeds(found).max(),
            height,
            (near * found.scores[:, None]).max(initial=0),
        ]

    def _speeds(self, found: Detections) -> Floats:
        """How fast each track moves, in its own sizes a second, on a scale that flattens out."""
        pairs = zip(found.tracks.tolist(), found.boxes, strict=True)
        moves = found.boxes - [self._before.get(track, box) for track, box in pairs]
        lengths = np.hypot(*(moves[:, :2] + moves[:, 2:]).T / 2)
        return np.asarray(np.arcsinh(2 * lengths * self._rate / _sizes(found.boxes)))


def _best(found: Detections) -> Detections:
    return found[np.argsort(-found.scores, kind="stable")[:MAX_BOXES]]


def _pose(box: Floats) -> Floats:
    left, top, right, bottom = box
    width, height = max(right - left, 1e-3), max(bottom - top, 1e-3)
    return np.array([(left + right) / 2, top, bottom, math.log(height), math.log(height / width)])


def _sizes(boxes: Floats) -> Floats:
    return np.asarray(np.sqrt((boxes[:, 2:] - boxes[:, :2]).clip(1e-3).prod(axis=1)))


def _closeness(a: Floats, b: Floats) -> Floats:
    """(A, B): 1 where two boxes share a centre, falling as they part by their own size."""
    offsets = (a[:, None, :2] + a[:, None, 2:] - b[:, :2] - b[:, 2:]) / 2
    return np.asarray(np.exp(-2 * np.hypot(*offsets.T).T / (_sizes(a)[:, None] + _sizes(b))))
