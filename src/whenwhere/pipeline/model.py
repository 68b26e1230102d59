"""A loaded model: what `whenwhere.load` returns."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from pathlib import Path

from whenwhere.detectors.protocol import Detector
from whenwhere.errors import InputError
from whenwhere.files import Location
from whenwhere.models.folder import Config, locate
from whenwhere.pipeline.activities import ActivityModel, ActivitySource
from whenwhere.records import Frame, Segment
from whenwhere.tracking.key_frames import EVERY_FRAME, USUAL_GAPS
from whenwhere.tracking.model import ObjectModel
from whenwhere.tracking.tracker import VideoTracker
from whenwhere.video.packets import DEFAULT_RATE
from whenwhere.video.sources import Source, read_source


class Model:
    """A model folder or a caller's own detector. It keeps nothing between calls but its graphs."""

    def __init__(self, source: Path | Detector) -> None:
        self._source = source
        self.labels = Config.read(source).labels if isinstance(source, Path) else (*source.labels,)

    @property
    def folder(self) -> Path:
        if not isinstance(self._source, Path):
            raise InputError(f"{type(self._source).__name__}: this needs a model with a folder")
        return self._source

    def detect(
        self,
        source: Source,
        *,
        label: str | Iterable[str] = (),
        min_score: float | None = None,
        every_frame: bool = False,
        size: int | None = None,
        rate: float = DEFAULT_RATE,
    ) -> Iterator[Frame]:
        """The objects in each frame, lazily: those of the classes in `label`, or else all.

        `source` is a video, an image, a folder, a stream URL, a list of those, or RGB arrays that
        are `rate` frames a second. `size` is the longer side of the network's input. If part of the
        source cannot be read, `IncompleteError` follows the last frame that can.
        """
        tracker = self.tracker(label, min_score=min_score, every_frame=every_frame, size=size)
        return (frame for _, frame in tracker.track(read_source(source, rate)))

    def tracker(
        self,
        label: str | Iterable[str] = (),
        *,
        min_score: float | None = None,
        every_frame: bool = False,
        size: int | None = None,
    ) -> VideoTracker:
        """For callers who bring their own frames, or want the pixels beside the boxes."""
        labels = [label] if isinstance(label, str) else list(label)
        policy = EVERY_FRAME if every_frame else USUAL_GAPS
        return self._objects.tracker(labels, min_score=min_score, size=size, policy=policy)

    def activities(self, source: ActivitySource) -> list[Segment]:
        """The activities in a video or a `.npy` of features, a folder or list, or a T x D array."""
        return self._activities.segments(source)

    def boxes_and_activities(
        self,
        source: Source,
        take: Callable[[Frame], object],
        *,
        detector: Location | None = None,
        rate: float = DEFAULT_RATE,
    ) -> list[Segment]:
        """Decode `source` once: give each frame's objects to `take`, and return the activities.

        `source` and `rate` are as in `detect`. The `detector` is by default this model's own copy.
        """
        both = self._activities.beside(locate(detector or self._activities.detector_folder))
        for _, frame in both.track(read_source(source, rate)):
            take(frame)
        return [segment for scored in both.scored for segment in scored.segments]

    @cached_property
    def _objects(self) -> ObjectModel:
        return ObjectModel(self._source)

    @cached_property
    def _activities(self) -> ActivityModel:
        return ActivityModel(self.folder)
