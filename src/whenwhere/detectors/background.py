"""A detector that does not take for a person what has long been there, and was none."""

from dataclasses import dataclass, replace

import cv2
import numpy as np

from whenwhere.detectors.protocol import Detector, State
from whenwhere.geometry import box_iou
from whenwhere.models.detector import DetectorConfig
from whenwhere.records import Detections, Floats
from whenwhere.video.frame import VideoFrame, fitted, halve

# A place has changed when its brightness is this many levels from what it was.
CHANGE_LEVELS = 12
# What has stood for this long with no person seen on it is background. What the first frame
# shows is taken to have stood for a while already.
SETTLE_SECONDS, HEAD_START_SECONDS = 2.0, 1.5
# A box shows the background if it differs from it by less than this share of its own contrast.
SAME_SHARE = 0.2
# Its score is then cut to this share, which keeps no track alive.
DOUBT = 0.25
# Only scores in this range are checked.
FAINT_SCORE, SURE_SCORE = 0.2, 0.8
SAME_PERSON = 0.3


@dataclass(frozen=True, slots=True)
class _State:
    """Each place has looked like `latest` `since` then, or since infinity if that is a person.

    `background` is its last look that lasted, or NaN if none has.
    """

    memory: State | None
    people: Floats
    latest: Floats
    since: Floats
    background: Floats


class BackgroundCheck:
    """Signs, posts and coats score just under the threshold of a `person`, and pass it at times.

    Someone who walks past one may also leave their score on it, in the network's memory. In both
    cases the pixels are the same as when `first` saw nobody there.
    """

    def __init__(self, first: Detector, config: DetectorConfig, person: str) -> None:
        self.labels = first.labels
        self._first, self._config, self._person = first, config, person
        self._threshold = config.class_thresholds[person]

    def detect(self, image: VideoFrame, state: _State | None) -> tuple[Detections, _State | None]:
        found, memory = self._first.detect(image, state.memory if state else None)
        if image.still:
            return found, None
        rgb = image.rgb(fitted(image.size, self._config.longer_side(image.size)))
        gray = halve(halve(np.asarray(cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY)))).astype(np.float32)
        if state is None:
            start = np.full(gray.shape, image.time - HEAD_START_SECONDS)
            state = _State(None, np.zeros((0, 4)), gray, start, np.full_like(gray, np.nan))
        changed = np.abs(gray - state.latest) >= CHANGE_LEVELS
        since = np.where(changed, image.time, state.since)

        rows = np.flatnonzero((found.labels == self._person) & (found.scores >= FAINT_SCORE))
        places = (found.boxes[rows] * gray.shape[1] / image.size[0]).clip(0).astype(int).tolist()
        # Someone who was seen well is still a person when they score less, as on the floor.
        known = box_iou(found.boxes[rows], state.people).max(axis=1, initial=0) > SAME_PERSON
        scores, people = found.scores.copy(), []
        for row, (left, top, right, bottom), is_known in zip(rows, places, known, strict=True):
            place = np.s_[top : bottom + 1, left : right + 1]
            if scores[row] < SURE_SCORE and _is_same(gray[place], state.background[place]):
                scores[row] *= DOUBT
            elif is_known or scores[row] >= self._threshold:
                since[place] = np.inf
                people.append(row)

        latest = np.where(changed, gray, state.latest)
        background = np.where(image.time - since >= SETTLE_SECONDS, gray, state.background)
        state = _State(memory, found.boxes[people], latest, since, background)
        return replace(found, scores=scores), state


def _is_same(pixels: Floats, background: Floats) -> bool:
    if not pixels.size:
        return False
    contrast = cv2.meanStdDev(pixels)[1].item()
    return cv2.norm(pixels, background, cv2.NORM_L1) < SAME_SHARE * contrast * pixels.size
