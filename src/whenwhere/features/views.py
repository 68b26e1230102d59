"""Which views of a video are worth embedding: a few of each track, and the scene as it changes."""

import math
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace

import cv2
import numpy as np

from whenwhere.geometry import areas, intersections, sides
from whenwhere.records import NO_TRACK, Detections, Floats, Frame, Pixels
from whenwhere.results.index import SCENE, View
from whenwhere.results.summaries import BRIDGED_SECONDS
from whenwhere.video.frame import VideoFrame, scale

# The scene is compared this often, on a grid of this many cells a side.
SAMPLE_SECONDS, CELLS = 0.5, 48
# A cell has changed when a colour of it has by this many levels.
CHANGE_LEVELS = 20
# Less of the picture than this is noise, or a clock in its corner.
LEAST_CHANGE = 0.004
# A change that grows by this factor at once is a new one.
NEW_CHANGE = 4
# What is tracked has views of its own, so its cells count only this much.
TRACKED_WEIGHT = 0.03
# A change that is not tracked gets a close view too, if its longer side has so many cells.
CLOSE_CELLS = range(3, CELLS // 2)

# Two sightings look alike while their colours differ by less, in levels on average.
OTHER_LOOK = 25
# A box that becomes e times as wide for its height, as in a fall, differs by this much.
SHAPE_LEVELS = 30
MOST_LOOKS = 4
# Every track gets one view. All share the further ones, which a video earns at this pace and can
# save up, so that a crowd does not multiply the work.
LOOK_SECONDS, SAVED_LOOKS = 15.0, 3.0
# A view whose box is this many times as wide for its height as the best one's is always taken.
TOPPLED = 2.5
# A track that is gone for this long has its views embedded. If it returns, it gets others.
GONE_SECONDS = 10.0
MARGIN = 1.1
# The view of an upright thing keeps this much width for its height. Grey hides its neighbours.
LEAST_WIDTH = 0.45

Picture = tuple[View, Pixels]


def squared(rgb: Pixels, size: int) -> Pixels:
    if max(rgb.shape[:2]) > size:
        return scale(rgb, (size, size))
    return np.asarray(cv2.resize(rgb, (size, size), interpolation=cv2.INTER_CUBIC))


def surroundings(rgb: Pixels, box: Floats) -> Pixels:
    """The square around a box, moved to lie within the picture, and cut where it cannot."""
    left, top, right, bottom = _around(box, rgb.shape[1::-1])
    return rgb[top:bottom, left:right]


def close_up(rgb: Pixels, box: Floats) -> Pixels:
    left, top, right, bottom = _around(box, rgb.shape[1::-1], LEAST_WIDTH)
    return between_bars(rgb[top:bottom, left:right])


def between_bars(rgb: Pixels) -> Pixels:
    """An upright picture is filled up to a square with grey."""
    height, width = rgb.shape[:2]
    bar = max(height - width, 0) // 2
    return np.pad(rgb, [(0, 0), (bar, bar), (0, 0)], constant_values=128)


def _around(box: Floats, size: tuple[int, ...], least_width: float = 1) -> list[int]:
    width, height = MARGIN * (box[2:] - box[:2])
    extent = np.clip([round(max(width, least_width * height)), round(max(width, height))], 1, size)
    corner = np.clip((box[:2] + box[2:] - extent) / 2, 0, size - extent).astype(int)
    return [*corner.tolist(), *(corner + extent).tolist()]


class SceneViews:
    """A view stands for the scene from when it began to differ until it does so again.

    The larger a change, the sooner it gets a view: after 1 s for all of the picture, and after 10 s
    for a hundredth. That view is of the moment that differed most, so a passer-by is not missed.
    """

    def __init__(self, size: int) -> None:
        self._size, self._due, self._end = size, 0.0, 0.0
        self._shown: _Sample | None = None
        self._next: _Sample | None = None

    def see(self, image: VideoFrame, frame: Frame) -> Iterator[Picture]:
        self._end = image.time + image.duration
        if self._shown and image.time < self._due:
            return
        self._due = image.time + SAMPLE_SECONDS - 1e-3
        cells = cv2.resize(image.rgb((4 * CELLS,) * 2), (CELLS,) * 2, interpolation=cv2.INTER_AREA)
        now = _Sample(image, cells.astype(np.float32), _covered(frame), image.time)
        if not self._shown:
            self._shown = now
            return
        now.compare(self._shown)
        if not self._next:
            now.start = min(now.start, self._shown.left)
            self._next = now if now.change > LEAST_CHANGE else None
            self._shown.left = math.inf
        elif now.change > self._next.change:
            is_new = now.change > NEW_CHANGE * self._next.change
            self._next = now if is_new else replace(now, start=self._next.start)
        elif now.change < self._next.change / 2:
            self._next.left = min(self._next.left, image.time)
        if self._next and self._next.change * (self._due - self._next.start) ** 2 >= 1:
            yield from self._pictures(self._shown, self._next.start)
            self._shown, self._next = self._next, None

    def finish(self) -> Iterator[Picture]:
        if self._shown:
            yield from self._pictures(self._shown, self._next.start if self._next else self._end)
        if self._next:
            yield from self._pictures(self._next, self._end)

    def _pictures(self, sample: "_Sample", end: float) -> Iterator[Picture]:
        view = View(SCENE, None, [(sample.start, end)], sample.image.time, None)
        yield view, sample.image.rgb((self._size, self._size))
        if (box := sample.changed_part()) is not None:
            close = squared(close_up(sample.image.rgb(), box), self._size)
            yield view._replace(box=box.tolist()), close


@dataclass
class _Sample:
    """Its `change` from the view before began at `start`, and `left` is when most of it went."""

    image: VideoFrame
    cells: Floats
    tracked: Floats
    start: float
    change: float = 0.0
    left: float = math.inf
    untracked: Pixels = field(default_factory=lambda: np.zeros((CELLS, CELLS), np.uint8))

    def compare(self, other: "_Sample") -> None:
        """Note the share of the picture that differs, and the `untracked` cells that do."""
        differs = np.abs(self.cells - other.cells).max(axis=2) > CHANGE_LEVELS
        tracked = self.tracked + other.tracked > 0
        self.change = float((differs * np.where(tracked, TRACKED_WEIGHT, 1)).mean())
        # Shadows and limbs reach past a box.
        near = cv2.dilate(tracked.astype(np.uint8), np.ones((5, 5), np.uint8))
        self.untracked = (differs > near).astype(np.uint8)

    def changed_part(self) -> Floats | None:
        """The box of the largest patch that changed, unless the whole frame shows it as well."""
        patches = np.asarray(cv2.connectedComponentsWithStats(self.untracked)[2])[1:].tolist()
        left, top, width, height, cells = max(patches, key=lambda each: each[4], default=[0] * 5)
        if max(width, height) not in CLOSE_CELLS or cells < LEAST_CHANGE * CELLS**2:
            return None
        box = np.array([left, top, left + width, top + height])
        # What touches the edge is still coming in, and has had no time to get a track.
        is_inside = box.min() > 0 and box.max() < CELLS
        return np.asarray(box * (self.image.size * 2) / CELLS) if is_inside else None


def _covered(frame: Frame) -> Floats:
    cells = np.zeros((CELLS, CELLS))
    boxes = frame.objects.boxes[frame.objects.tracks != NO_TRACK]
    scaled = boxes * CELLS / ((frame.width, frame.height) * 2)
    for left, top, right, bottom in scaled.astype(int).tolist():
        cells[top : bottom + 1, left : right + 1] = 1
    return cells


@dataclass(eq=False)
class _Look:
    """The best of the `sightings` in which a track looked alike."""

    colours: Floats
    shape: float
    quality: float
    moment: float
    box: list[float]
    pixels: Pixels
    sightings: int = 1

    def distance(self, other: "_Look") -> float:
        colours = float(np.abs(self.colours - other.colours).mean())
        return colours + SHAPE_LEVELS * abs(self.shape - other.shape)


@dataclass
class _Track:
    stays: list[tuple[float, float]]
    looks: list[_Look] = field(default_factory=list)
    labels: Counter[str] = field(default_factory=Counter)

    def add(self, look: _Look) -> None:
        nearest = min(self.looks, key=look.distance, default=None)
        if nearest and look.distance(nearest) < OTHER_LOOK:
            self.looks = [each for each in self.looks if each is not nearest]
            best = max(nearest, look, key=lambda each: each.quality)
            look = replace(best, sightings=nearest.sightings + 1)
        self.looks = [*self.best()[: 2 * MOST_LOOKS], look]

    def best(self) -> list[_Look]:
        return sorted(self.looks, key=lambda look: -look.quality * math.sqrt(look.sightings))

    def chosen(self, spare: int) -> list[_Look]:
        """A look that was seen only once is most likely of someone passing in front."""
        first, *others = self.best()
        others = [look for look in others if look.sightings > 1]
        toppled = [look for look in others if abs(look.shape - first.shape) > math.log(TOPPLED)]
        further = [*toppled[:1], *(look for look in others if look not in toppled[:1])]
        return [first, *further[: max(spare, len(toppled[:1]))]][:MOST_LOOKS]


class TrackViews:
    """Each track of `labels` gets the best views of the ways that it looked, once it has ended.

    They bear the class that it had longest.
    """

    def __init__(self, size: int, labels: Collection[str]) -> None:
        self._size, self._labels = size, labels
        self._tracks: dict[int, _Track] = {}
        self._spare = SAVED_LOOKS

    def see(self, image: VideoFrame, frame: Frame) -> Iterator[Picture]:
        objects = frame.objects[frame.objects.among(self._labels)]
        objects = objects[objects.tracks != NO_TRACK]
        start, end = image.time, image.time + image.duration
        self._spare = min(self._spare + image.duration / LOOK_SECONDS, SAVED_LOOKS)
        unseen = []
        for row, key in enumerate(objects.tracks.tolist()):
            track = self._tracks.setdefault(key, _Track([(start, end)]))
            track.labels[str(objects.labels[row])] += 1
            if start - track.stays[-1][1] > BRIDGED_SECONDS:
                track.stays.append((start, end))
            track.stays[-1] = track.stays[-1][0], end
            if frame.inferred or not track.looks:
                unseen.append((row, track))
        if unseen:
            rgb, qualities = image.rgb(), _qualities(objects, image.size, self._size)
            for row, track in unseen:
                track.add(self._look(rgb, objects.boxes[row], qualities[row], start))
        yield from self.finish(before=start - GONE_SECONDS)

    def finish(self, before: float = math.inf) -> Iterator[Picture]:
        for key in [key for key, track in self._tracks.items() if track.stays[-1][1] < before]:
            track = self._tracks.pop(key)
            looks = track.chosen(int(self._spare))
            self._spare -= len(looks) - 1
            [(label, _)] = track.labels.most_common(1)
            for look in looks:
                yield View(label, key, track.stays, look.moment, look.box), look.pixels

    def _look(self, rgb: Pixels, box: Floats, quality: float, time: float) -> _Look:
        left, top, right, bottom = box.tolist()
        width, height = right - left, bottom - top
        # The sides of a box are mostly background.
        middle = rgb[
            int(top) : math.ceil(bottom), int(left + width / 4) : math.ceil(right - width / 4)
        ]
        colours = cv2.resize(middle, (1, 4), interpolation=cv2.INTER_AREA).astype(np.float32)
        pixels = squared(close_up(rgb, box), self._size)
        return _Look(colours, math.log(width / height), quality, time, box.tolist(), pixels)


def _qualities(objects: Detections, frame: tuple[int, int], size: int) -> list[float]:
    """Best is a sure, large box, away from the frame's edge, with no other in its view."""
    boxes = objects.boxes
    views = np.array([_around(box, frame, LEAST_WIDTH) for box in boxes], float)
    others = (intersections(views, boxes) * (1 - np.eye(len(boxes)))).sum(axis=1)
    alone = areas(boxes) / (areas(boxes) + 2 * others)
    inside = (boxes[:, :2] > 1).all(axis=1) & (boxes[:, 2:] < np.subtract(frame, 1)).all(axis=1)
    detail = np.sqrt(np.minimum(sides(boxes).max(axis=1), size))
    return list(objects.scores * detail * alone * np.where(inside, 1, 0.5))
