"""Two teachers from MediaPipe's wheel (Apache-2.0), which find joints in a view made for them."""

from collections.abc import Callable
from importlib.metadata import distribution
from pathlib import Path

import cv2
import numpy as np
from teachers import Opinion, Teacher

from whenwhere.models.runtime import Graph
from whenwhere.records import Floats, Pixels

# Joints lie inside a hand's outline.
FLESH = 1.2
# The body's points, left and right.
SHOULDERS, ELBOWS, WRISTS, LITTLE_FINGERS, FOREFINGERS, HIPS = (
    [n, n + 1] for n in (11, 13, 15, 17, 19, 23)
)
CENTRE, CROWN = 33, 34
BODY_MARGIN = 1.25
# A hand's side, over the length of half an arm, and of the trunk.
OF_ARM, OF_TRUNK = 0.52, 0.27

Look = Callable[[Pixels, Floats, float], tuple[Floats, float]]


def fingers() -> Teacher:
    """For a view of one hand: the box around its joints."""
    look = _network("hand", 224, columns=3)

    def teacher(picture: Pixels) -> Opinion:
        size = np.array(picture.shape[1::-1])
        rows, score = look(picture, size / 2, size.max())
        low, high = rows[:, :2].min(0) / size, rows[:, :2].max(0) / size
        return _hands((low + high)[None] / 2, FLESH * (high - low), np.array([score]))

    return teacher


def arms() -> Teacher:
    """For a view of one person: a box at the end of each arm, as large as such a body's hand."""
    look = _network("pose", 256, columns=5)

    def teacher(picture: Pixels) -> Opinion:
        size = np.array(picture.shape[1::-1])
        rows, score = look(picture, size / 2, size.max())
        centre, crown = rows[[CENTRE, CROWN], :2]
        # It expects the hips in the middle, where they are only in a whole, upright person.
        if np.linalg.norm(centre - size / 2) > 0.1 * size.max():
            rows, score = look(picture, centre, 2 * BODY_MARGIN * np.hypot(*crown - centre) + 1)

        def length(start: list[int], end: list[int]) -> float:
            return float(np.linalg.norm(rows[start, :2] - rows[end, :2], axis=1).max())

        arm = max(length(SHOULDERS, ELBOWS), length(ELBOWS, WRISTS))
        side = (OF_ARM * arm + OF_TRUNK * length(SHOULDERS, HIPS)) / 2
        centres = (rows[LITTLE_FINGERS, :2] + rows[FOREFINGERS, :2]) / 2
        visible = 1 / (1 + np.exp(-rows[WRISTS, 3:].min(1).clip(-20, 20)))
        return _hands(centres / size, side / size, score * visible)

    return teacher


def _hands(centres: Floats, sides: Floats, scores: Floats) -> Opinion:
    return {"hand": np.column_stack([centres - sides / 2, centres + sides / 2, scores])}


def _network(kind: str, pixels: int, columns: int) -> Look:
    file = f"mediapipe/modules/{kind}_landmark/{kind}_landmark_full.tflite"
    graph = Graph(Path(str(distribution("mediapipe").locate_file(file))), exact=False)
    [name] = graph.inputs

    def look(picture: Pixels, centre: Floats, side: float) -> tuple[Floats, float]:
        """The points in a square, each row beginning with its place in `picture`, and a score."""
        start, zoom = centre - side / 2, pixels / side
        square = cv2.warpAffine(picture, np.column_stack([np.eye(2), -start]) * zoom, (pixels,) * 2)
        found = graph({name: cv2.cvtColor(square, cv2.COLOR_BGR2RGB)[None] / np.float32(255)})
        rows = found["Identity"].reshape(-1, columns).astype(float)
        rows[:, :2] = start + rows[:, :2] / zoom
        return rows, found["Identity_1"].item()

    return look
