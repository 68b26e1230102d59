"""Asking a teacher about many views: in batches, with their mirror images, and only once."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
from opinions import Found, Opinion
from rich.progress import track
from samples import WHOLE, Corners

from whenwhere.geometry import box_iou
from whenwhere.records import Pixels

# A box and one from the mirror image that overlap by more than this are of one thing.
SAME_THING = 0.5

# From RGB pictures (B, H, W, 3) to an opinion on each.
Teacher = Callable[[Pixels], list[Opinion]]


class View(NamedTuple):
    """A picture, or a window inside it, stretched to `size`."""

    path: Path
    size: tuple[int, int]
    window: Corners = WHOLE

    @property
    def name(self) -> str:
        return self.path.name if self.window == WHOLE else f"{self.path.name} {self.window}"

    def pixels(self) -> Pixels:
        picture = cv2.imread(str(self.path), cv2.IMREAD_COLOR_RGB)
        x1, y1, x2, y2 = np.multiply(self.window, picture.shape[1::-1] * 2).round().astype(int)
        return cv2.resize(picture[y1:y2, x1:x2], self.size, interpolation=cv2.INTER_CUBIC)

    def placed(self, found: Found) -> Found:
        """From fractions of the window to fractions of the picture."""
        start, end = np.reshape(self.window, (2, 2))
        return Found(np.tile(start, 2) + found.corners * np.tile(end - start, 2), found.scores)


def consult(
    make: Callable[[], Teacher], views: list[View], cache: Path, batch: int
) -> dict[View, Opinion]:
    """Each opinion is added to `cache` as it is formed, so a second run resumes."""
    # A line that a kill cut short has no end.
    lines = cache.read_text("utf-8").split("\n")[:-1] if cache.exists() else []
    known = dict(map(json.loads, lines))
    if batches := list(_batches([view for view in views if view.name not in known], batch)):
        teacher = make()
        with cache.open("a", 1, "utf-8", newline="") as file, ThreadPoolExecutor() as pool:
            file.truncate(sum(len(line) + 1 for line in lines))
            for members in track(batches, cache.stem):
                opinions = _both_ways(teacher, np.stack(list(pool.map(View.pixels, members))))
                for view, opinion in zip(members, opinions, strict=True):
                    known[view.name] = {
                        label: view.placed(found).rows().round(4).tolist()
                        for label, found in opinion.items()
                    }
                    file.write(json.dumps([view.name, known[view.name]]) + "\n")
    return {
        view: Opinion({label: Found.of(rows) for label, rows in known[view.name].items()})
        for view in views
    }


def _batches(views: list[View], length: int) -> Iterator[list[View]]:
    by_size = defaultdict(list)
    for view in dict.fromkeys(views):
        by_size[view.size].append(view)
    for alike in by_size.values():
        yield from (alike[start : start + length] for start in range(0, len(alike), length))


def _both_ways(teacher: Teacher, pictures: Pixels) -> Iterator[Opinion]:
    mirrors = np.ascontiguousarray(pictures[:, :, ::-1])
    for plain, mirrored in zip(teacher(pictures), teacher(mirrors), strict=True):
        labels = plain | mirrored
        yield Opinion({c: _averaged(plain[c], _flipped(mirrored[c])) for c in labels})


def _flipped(found: Found) -> Found:
    x1, y1, x2, y2 = found.corners.T
    return Found(np.column_stack([1 - x2, y1, 1 - x1, y2]), found.scores)


def _averaged(*looks: Found) -> Found:
    """One box for each thing, with its mean score. A look that misses it counts as 0."""
    things = Found.join(*looks).suppressed(SAME_THING).corners
    corners, scores = np.zeros_like(things), np.zeros(len(things))
    for look in looks:
        # A box votes for the best thing that it overlaps, and a look has one vote for each.
        matches = box_iou(look.corners, things) > SAME_THING
        votes = matches & (matches.cumsum(axis=1) == 1)
        for thing in np.flatnonzero(votes.any(axis=0)):
            best = np.argmax(look.scores * votes[:, thing])
            corners[thing] += look.corners[best] * look.scores[best]
            scores[thing] += look.scores[best]
    seen = scores > 0
    return Found.join(Found(corners[seen] / scores[seen, None], scores[seen] / len(looks)))
