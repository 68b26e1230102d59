"""A loaded model: what `whenwhere.load` returns."""

from collections.abc import Callable, Iterator
from functools import cache, cached_property
from pathlib import Path

from whenwhere.files import Location
from whenwhere.models.detector import DetectorConfig
from whenwhere.models.folder import Config, locate
from whenwhere.objects.detector import Detector
from whenwhere.objects.network import Network
from whenwhere.pipeline.activities import ActivityModel, ActivitySource
from whenwhere.records import Frame, Segment
from whenwhere.video.packets import DEFAULT_RATE
from whenwhere.video.sources import Source, read_source


class Model:
    """A model folder, ready to run. It keeps nothing from one call to the next but its graphs."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.labels = Config.read(folder).labels
        self._network = cache(lambda size: Network(folder, DetectorConfig.read(folder), size))

    def detect(
        self,
        source: Source,
        *,
        min_score: float | None = None,
        every_frame: bool = False,
        size: int | None = None,
        rate: float = DEFAULT_RATE,
    ) -> Iterator[Frame]:
        """The objects in each frame, lazily.

        `source` is a video, an image, a folder, a stream URL, a list of those, or RGB arrays that
        are `rate` frames a second. `size` is the longer side of the network's input. If part of the
        source cannot be read, `IncompleteError` follows the last frame that can.
        """
        detector = self.detector(min_score=min_score, every_frame=every_frame, size=size)
        return (frame for _, frame in detector.follow(read_source(source, rate)))

    def detector(
        self, *, min_score: float | None = None, every_frame: bool = False, size: int | None = None
    ) -> Detector:
        """For callers who bring their own pictures, or want the pixels beside the boxes."""
        return Detector(self._network(size), min_score, every_frame)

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
        for _, frame in both.follow(read_source(source, rate)):
            take(frame)
        return [segment for scored in both.scored for segment in scored.segments]

    @cached_property
    def _activities(self) -> ActivityModel:
        return ActivityModel(self.folder)
