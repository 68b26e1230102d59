"""What the tracker asks of a detector."""

from typing import Any, Protocol, TypeAlias, runtime_checkable

from whenwhere.records import Detections
from whenwhere.video.frame import VideoFrame

# Whatever a detector wants back with the next frame. Only the detector looks inside.
State: TypeAlias = Any


@runtime_checkable
class Detector(Protocol):
    """Finds objects in one frame. All that it remembers is in the state, so streams can share it.

    `state` is None on the first frame of a shot, and after that what the last call returned. Boxes
    are in the pixels of `image.size`. A detector that follows some objects itself gives each a
    number in `tracks`, and the others `NO_TRACK`.
    """

    labels: tuple[str, ...]

    def detect(self, image: VideoFrame, state: State | None) -> tuple[Detections, State | None]: ...
