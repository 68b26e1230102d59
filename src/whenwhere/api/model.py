"""`load`, and the model that it returns."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import chain, starmap
from pathlib import Path
from typing import TYPE_CHECKING
from uuid import uuid4

from whenwhere.arguments import Location, Locations, Names, listed
from whenwhere.batch.between import Between, Bounds
from whenwhere.batch.jobs import ModelReference
from whenwhere.batch.progress import ShowStatus
from whenwhere.batch.workers import Workers
from whenwhere.detectors.protocol import Detector
from whenwhere.errors import ErrorCollector, InputError, collect, read_each
from whenwhere.models.folder import Config, model_digest
from whenwhere.models.foreign import DEFAULT_PROMPTED, distinct_prompts, read_config
from whenwhere.records import Floats, Frame, Segment
from whenwhere.rules.wall_clock import Moment
from whenwhere.train.hub import prepare
from whenwhere.video.frame import VideoFrame
from whenwhere.video.packets import DEFAULT_RATE
from whenwhere.video.sources import Source, read_videos

# The runtime takes long to load, and a run that finds its work done never needs it.
if TYPE_CHECKING:
    from whenwhere.activities.model import ActivityModel
    from whenwhere.tracking.model import ObjectModel


class Model:
    """A loaded model. `labels` lists its classes.

    It keeps no state between calls, so one model can serve many videos.
    """

    def __init__(
        self, source: Path | Detector, name: Location | None = None, prompts: Sequence[str] = ()
    ) -> None:
        self.source, self.name, self.prompts = source, name, tuple(prompts)
        self.is_foreign = not isinstance(source, Path)
        self.labels = read_config(source, prompts, Config).labels
        self._activity_models: dict[bool, ActivityModel] = {}

    @property
    def folder(self) -> Path:
        if not (isinstance(self.source, Path) and self.source.is_dir()):
            name = self.name or type(self.source).__name__
            raise InputError(f"{name}: this needs a model with a folder")
        return self.source

    def reference(self) -> ModelReference:
        """What a run's workers and manifests know it by."""
        if isinstance(self.source, Path):
            digest = model_digest(self.source)
        else:  # Nothing tells whether it has changed, so no run takes another's results for done.
            digest = f"{type(self.source).__qualname__} {uuid4().hex}"
        return ModelReference(self.name, self.source, digest, self.labels, self.prompts)

    def workers(
        self, count: int | None, cluster: str | None, progress: ShowStatus | None
    ) -> Workers:
        """Those that can run it."""
        asked = Workers(count, cluster, progress)
        if self.is_foreign and cluster:
            raise InputError("a detector of your own runs in this process; leave `cluster` out")
        return replace(asked, count=1) if self.is_foreign else asked

    @cached_property
    def objects(self) -> "ObjectModel":
        """Its `tracker` is for callers who bring their own frames."""
        from whenwhere.tracking.model import ObjectModel

        return ObjectModel(self.source, prompts=self.prompts)

    def activity_model(self, causal: bool = False) -> "ActivityModel":
        """The model that gives scores at each step. If `causal`, it can also run step by step."""
        from whenwhere.activities.model import ActivityModel

        if causal not in self._activity_models:
            self._activity_models[causal] = ActivityModel(self.folder, causal)
        return self._activity_models[causal]

    def detect(
        self,
        source: Source,
        *,
        label: Names = (),
        min_score: float | None = None,
        every_frame: bool = False,
        size: int | None = None,
        rate: float = DEFAULT_RATE,
        between: Bounds | None = None,
        start_time: str | Moment | None = None,
    ) -> Iterator[Frame]:
        """Yield the objects in each frame. `label` keeps only some classes.

        `source` is a video, an image, a folder, a stream URL or a list of those. It may also be RGB
        arrays, at `rate` frames a second. The other arguments are as for `whenwhere.detect`.

        If part of the source cannot be read, `IncompleteError` is raised after the last good frame.
        """
        tracker = self.objects.tracker(listed(label), min_score, size, every_frame=every_frame)
        images = Between.read(between, start_time).frames_of(source, rate)
        return (frame for _, frame in tracker.track(images))

    def activities(self, source: Locations | Floats) -> list[Segment]:
        """The activities in a video or a `.npy` of features, a folder or list, or a T x D array."""
        found = self.activity_model().annotate(source)
        return collect(segment for video in found for segment in video.segments)

    def boxes_and_activities(
        self,
        source: Source,
        take: Callable[[Frame], object],
        *,
        detector: "AnyModel" = None,
        rate: float = DEFAULT_RATE,
    ) -> list[Segment]:
        """Decode `source` once: give each frame's objects to `take`, and return the activities.

        `source` and `rate` are as in `detect`. The `detector` is by default this model's own copy.
        """
        from whenwhere.batch.one_pass import one_pass

        activities = self.activity_model()
        objects = load(detector) if detector else self._own_detector
        shared = activities.shares(objects.objects.own_folder)
        writers = [lambda image, frame: take(frame)]

        def segments(video: str, frames: Iterator[VideoFrame]) -> Iterator[list[Segment]]:
            tracker = objects.objects.tracker()
            with ErrorCollector() as errors, activities.recording() as recording:
                one_pass(errors.readable(frames), tracker, writers, recording, shared)
                yield activities.conclude(video, recording).segments

        videos = read_each(starmap(segments, read_videos(source, rate).items()))
        return collect(chain.from_iterable(videos))

    @cached_property
    def _own_detector(self) -> "Model":
        return load(self.activity_model().detector_folder)


# A name, a folder, a model that is already loaded, or a caller's own detector.
AnyModel = Location | Model | Detector | None


def load(model: AnyModel = None, prompts: Names | None = None) -> Model:
    """Load a model, so that it stays ready for many calls.

    `model` is "default", "fast", "fall", a folder, an ONNX file, `hf://owner/name`, or a detector
    object of your own. A model of transformers is downloaded and converted the first time.

    `prompts` describe in words what to find, and become the labels. With prompts, the default model
    is OWL-ViT.
    """
    wanted = distinct_prompts(listed(prompts))
    if isinstance(model, Model):
        return Model(model.source, model.name, wanted) if wanted else model
    if isinstance(model, Detector):
        return Model(model, prompts=wanted)
    name = DEFAULT_PROMPTED if wanted and model is None else model
    return Model(prepare(name), name, wanted)
