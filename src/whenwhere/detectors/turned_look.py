"""A detector that looks sideways for someone who was lost as they lay down."""

from dataclasses import dataclass, replace

import numpy as np

from whenwhere.detectors.crops import TURNED, CloseUp, squares
from whenwhere.detectors.protocol import Detector, State
from whenwhere.geometry import areas, box_iou, centres, intersections, lengths, sides
from whenwhere.records import Detections, Floats
from whenwhere.video.frame import VideoFrame

# A person's box that is wider than this share of its height is not upright.
LEAST_ASPECT = 0.7
# No look is spent on someone shorter than this share of the frame's shorter side.
LEAST_LENGTH = 1 / 6
# The square's side, in lengths of the person.
CONTEXT = 1.6
SAME_PERSON = 0.3
# Someone who is this much covered by another person's box may just be hidden.
COVERED = 0.5
MOST_MISSES = 4


@dataclass(frozen=True, slots=True)
class _State:
    """`down` is the last box of the largest person who was not upright, `misses` looks ago."""

    memory: State | None = None
    down: Floats | None = None
    turn: int = 0
    misses: int = 0


class TurnedLook:
    """Networks know people best upright, so one who lies is looked for in a turned crop.

    It costs at most one look a frame, and none while `first` sees that person from `threshold`.
    """

    def __init__(self, first: Detector, close: CloseUp, person: str, threshold: float) -> None:
        self.labels = first.labels
        self._first, self._close = first, close
        self._person, self._threshold = person, threshold

    def detect(self, image: VideoFrame, state: _State | None) -> tuple[Detections, _State]:
        state = state or _State()
        found, memory = self._first.detect(image, state.memory)
        people = found.boxes[(found.labels == self._person) & (found.scores >= self._threshold)]
        down = state.down
        if down is None or state.misses >= MOST_MISSES or _accounted_for(down, people):
            return found, _State(memory, _largest_down(people, LEAST_LENGTH * min(image.size)))

        square = squares(image.size, centres(down), CONTEXT * lengths(down))[0]
        turned = self._close.look(image, square, TURNED[state.turn])
        same = box_iou(turned.boxes, down)[:, 0] >= SAME_PERSON
        best = turned[same & (turned.labels == self._person)][:1]
        if (best.scores >= self._threshold).any():
            state = _State(memory, best.boxes, state.turn)
        else:
            state = replace(state, memory=memory, turn=1 - state.turn, misses=state.misses + 1)
        return Detections.join(found, best), state


def _accounted_for(box: Floats, people: Floats) -> bool:
    smaller = np.minimum(areas(box), areas(people))
    return bool((intersections(box, people) > COVERED * smaller).any())


def _largest_down(people: Floats, least: float) -> Floats | None:
    widths, heights = sides(people).T
    down = people[(widths > LEAST_ASPECT * heights) & (lengths(people) >= least)]
    return down[[areas(down).argmax()]] if len(down) else None
