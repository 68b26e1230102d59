"""A caller's own detector, held to the protocol."""

import threading

import numpy as np

from whenwhere.detectors.protocol import Detector, State
from whenwhere.errors import InputError
from whenwhere.names import listing
from whenwhere.records import Detections
from whenwhere.video.frame import VideoFrame


class ForeignDetector:
    """It passes on one call at a time, and names what is wrong with an answer."""

    def __init__(self, detector: Detector) -> None:
        if isinstance(detector.labels, str):
            raise InputError(f"{type(detector).__name__}.labels: must be a tuple of names, not one")
        self.labels = tuple(detector.labels)
        self._detector, self._turn = detector, threading.Lock()

    def detect(self, image: VideoFrame, state: State | None) -> tuple[Detections, State | None]:
        with self._turn:
            answer = self._detector.detect(image, state)
        name = f"{type(self._detector).__name__}.detect"
        try:
            given, state = answer
            found = Detections(
                np.array(given.boxes, float).reshape(-1, 4),
                np.array(given.scores, float).ravel(),
                np.array(given.labels, np.str_).ravel(),
                np.array(given.tracks, int).ravel(),
            )
        except (AttributeError, TypeError, ValueError):
            raise InputError(f"{name}: must return a pair of Detections and a state") from None
        if not len(found.boxes) == len(found.scores) == len(found.labels) == len(found.tracks):
            raise InputError(f"{name}: must give each box one score, one label and one track")
        if not (np.isfinite(found.boxes).all() and np.isfinite(found.scores).all()):
            raise InputError(f"{name}: gave a box or a score that is not a finite number")
        if (found.boxes[:, 2:] < found.boxes[:, :2]).any():
            raise InputError(f"{name}: gave a box that is not left, top, right and bottom")
        if strangers := set(found.labels.tolist()) - set(self.labels):
            raise InputError(f"{name}: gave {listing(strangers)}, which its `labels` do not list")
        return found, state
