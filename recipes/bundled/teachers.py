"""The detectors that label what a source does not, both Apache-2.0, and how teachers are asked."""

import json
from collections.abc import Callable, Iterable
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
from rich.progress import track
from samples import WHOLE, Corners
from sources import extract, tree

from whenwhere.models.runtime import Graph
from whenwhere.records import Floats, Pixels

NANODET = "RangiLyu/nanodet", "de959796bbff7a8c1e2c18160a3b08f09084213a:demo_openvino/model"
NANODET_SIDE = 320
NANODET_PERSON, NANODET_PHONE = 0, 67
OWL = "google/owlvit-base-patch32"
OWL_SIDE = 448
QUERIES = {
    "person": ("a person", "a man", "a woman"),
    "hand": ("a hand", "a human hand"),
    "handgun": ("a handgun", "a pistol", "a revolver"),
    "phone": ("a mobile phone", "a cell phone"),
    "rifle": ("a rifle", "a shotgun"),
    "knife": ("a knife",),
}
LOWEST_SCORE = 0.02
MAX_BOXES = 60

# For each label, (N, 5): corners in fractions of the view, and a score.
Opinion = dict[str, Floats]
Teacher = Callable[[Pixels], Opinion]


class View(NamedTuple):
    """A picture, or a window in it."""

    path: Path
    window: Corners = WHOLE

    @property
    def name(self) -> str:
        return self.path.name if self.window == WHOLE else f"{self.path.name} {self.window}"

    def pixels(self) -> Pixels:
        """Black where the window juts out."""
        picture = _read(str(self.path))
        x1, y1, x2, y2 = np.multiply(self.window, picture.shape[1::-1] * 2).round().astype(int)
        shift = np.array([[1.0, 0, -x1], [0, 1, -y1]])
        return cv2.warpAffine(picture, shift, (x2 - x1, y2 - y1), flags=cv2.INTER_NEAREST)

    def placed(self, corners: Floats) -> Floats:
        """From fractions of the window to fractions of the picture."""
        start, end = np.reshape(self.window, (2, 2))
        return np.tile(start, 2) + corners * np.tile(end - start, 2)


_read = lru_cache(1)(cv2.imread)


def above(found: Floats, score: float) -> Floats:
    return found[found[:, 4] >= score, :4]


def consult(make: Callable[[], Teacher], views: Iterable[View], cache: Path) -> dict[str, Opinion]:
    """The opinions on views, by name. Each is added to `cache` as it is formed."""
    # A line that a kill cut short has no end.
    lines = cache.read_text("utf-8").split("\n")[:-1] if cache.exists() else []
    opinions = {
        name: {label: np.reshape(rows, (-1, 5)) for label, rows in opinion.items()}
        for name, opinion in (json.loads(line) for line in lines)
    }
    if new := [view for view in views if view.name not in opinions]:
        teacher = make()
        with cache.open("a", 1, "utf-8") as file:
            file.truncate(sum(len(line) + 1 for line in lines))
            for view in track(new, cache.stem):
                # Rounded here, so that a resumed run gives what a first run does.
                opinion = {label: boxes.round(4) for label, boxes in teacher(view.pixels()).items()}
                opinions[view.name] = opinion
                rows = {label: boxes.tolist() for label, boxes in opinion.items()}
                file.write(json.dumps([view.name, rows]) + "\n")
    return opinions


def nanodet_graph(clones: Path, work: Path) -> Path:
    files = tree(clones, *NANODET)
    extract(clones, NANODET[0], {work / "nanodet" / name: key for name, key in files.items()})
    return work / "nanodet" / "nanodet_m.xml"


def nanodet(clones: Path, work: Path) -> Teacher:
    """NanoDet-m, which knows people and phones from COCO."""
    graph = Graph(nanodet_graph(clones, work), exact=False)
    [name] = graph.inputs

    def teacher(picture: Pixels) -> Opinion:
        square = cv2.resize(picture, (NANODET_SIDE,) * 2, interpolation=cv2.INTER_AREA)
        maps = graph({name: square.transpose(2, 0, 1)[None].astype(np.float32)})
        by_shape = {value.shape[1:]: value[0] for value in maps.values()}
        boxes, scores = [], []
        for cells in (NANODET_SIDE // stride for stride in (8, 16, 32)):
            # Each side's distance is a distribution over 0 to 7 cells.
            weights = np.exp(by_shape[cells**2, 32].reshape(-1, 4, 8))
            distances = weights @ np.arange(8) / weights.sum(2)
            centres = np.indices((cells, cells))[::-1].reshape(2, -1).T + 0.5
            boxes.append((np.tile(centres, 2) + distances * (-1, -1, 1, 1)) / cells)
            scores.append(by_shape[cells**2, 80][:, [NANODET_PERSON, NANODET_PHONE]])
        person, phone = np.vstack(scores).T
        corners = np.vstack(boxes)
        return {"person": _best(corners, person, 0.1), "phone": _best(corners, phone, 0.1)}

    return teacher


def owl(examples: list[View], work: Path) -> Teacher:
    """OWL-ViT, asked for `QUERIES`. In 8 bits and below its own 768 pixels, it is affordable."""

    def blob(picture: Pixels) -> Floats:
        square = cv2.resize(picture, (OWL_SIDE,) * 2, interpolation=cv2.INTER_CUBIC)
        return cv2.dnn.blobFromImage(square, 1 / 255, swapRB=True)

    path = work / "owl" / "model.xml"
    if not path.exists():
        from owl_export import export

        texts = [text for texts in QUERIES.values() for text in texts]
        export(OWL, texts, [blob(example.pixels()) for example in examples], path)
    graph = Graph(path, exact=False)
    starts = np.cumsum([0, *map(len, QUERIES.values())])[:-1]

    def teacher(picture: Pixels) -> Opinion:
        found = graph({"image": blob(picture)})
        scores = np.maximum.reduceat(found["scores"][0], starts, axis=1).T
        return {
            label: _best(found["boxes"][0], column, LOWEST_SCORE)
            for label, column in zip(QUERIES, scores, strict=True)
        }

    return teacher


def _best(corners: Floats, scores: Floats, least: float) -> Floats:
    rows = np.column_stack([corners.clip(0, 1), scores])[scores >= least].astype(float)
    extents = np.hstack([rows[:, :2], rows[:, 2:4] - rows[:, :2]])
    kept = cv2.dnn.NMSBoxes(extents.tolist(), rows[:, 4].tolist(), 0, 0.5)
    return rows[np.asarray(kept, np.intp)[:MAX_BOXES]]
