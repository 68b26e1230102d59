"""What a run does with each of its videos."""

from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any

from whenwhere.arguments import Location
from whenwhere.batch.between import EVERYTHING, Between
from whenwhere.batch.one_pass import one_pass
from whenwhere.batch.workers import Files
from whenwhere.detectors.protocol import Detector
from whenwhere.errors import ErrorCollector, InputError
from whenwhere.models.folder import locate, model_digest
from whenwhere.names import match_classes
from whenwhere.records import ProgressCallback
from whenwhere.results.writing import write_activities, writing_boxes
from whenwhere.video.container import DEFAULT_RATE, assumed_rate

# The runtime takes long to load, and a process that only hands out work never needs it.
if TYPE_CHECKING:
    from whenwhere.activities.model import ActivityModel
    from whenwhere.tracking.model import ObjectModel

# For each of a run's destinations, the files that one video goes to. None is standard output.
Outputs = Sequence[Sequence[Path | None]]


@dataclass(frozen=True)
class ModelReference:
    """A model, known by its content. Another machine may keep it in another place.

    A caller's own detector has no content to know it by, and stays in this process.
    """

    name: Location | None
    source: Path | Detector
    digest: str
    labels: tuple[str, ...]
    prompts: tuple[str, ...] = ()

    def find(self) -> Path:
        assert isinstance(self.source, Path)
        path = self.source if self.source.exists() else locate(self.name)
        if model_digest(path) != self.digest:
            raise InputError(f"{path}: is no longer the model that this run began with")
        return path

    def objects(self) -> "ObjectModel":
        if isinstance(self.source, Path):
            return _compiled(self.find(), self.digest, self.prompts)
        return _compiled.__wrapped__(self.source, self.digest, self.prompts)


@lru_cache(maxsize=2)
def _compiled(source: Path | Detector, digest: str, prompts: tuple[str, ...]) -> "ObjectModel":
    """A program that saves one clip after another compiles its model once."""
    from whenwhere.tracking.model import ObjectModel

    return ObjectModel(source, prompts=prompts)


@dataclass(frozen=True)
class Job:
    """It pickles until it has saved a video. Its outputs are activities, and last boxes."""

    detector: ModelReference | None = None
    activity_model: ModelReference | None = None
    label: tuple[str, ...] = ()
    min_score: float | None = None
    every_frame: bool = False
    size: int | None = None
    causal: bool = False
    between: Between = EVERYTHING

    @property
    def command(self) -> str:
        return "activities" if self.activity_model else "detect"

    def settings(self) -> dict[str, Any]:
        """All that decides its results, as a manifest keeps it."""
        settings: dict[str, Any] = {
            "detector": self.detector and self.detector.digest,
            "activity_model": self.activity_model and self.activity_model.digest,
            "label": sorted(self.label),
            "min_score": self.min_score,
            "every_frame": self.every_frame,
            "size": self.size,
            "causal": self.causal,
            "labels": self._labels,
        }
        if self.detector and self.detector.prompts:
            settings["prompts"] = list(self.detector.prompts)
        if assumed_rate() != DEFAULT_RATE:
            settings["assumed_rate"] = assumed_rate()
        return settings | self.between.settings()

    @cached_property
    def _labels(self) -> dict[str, list[str]]:
        """The classes that are looked for."""
        models = {"boxes": self.detector, "activities": self.activity_model}
        labels = {kind: list(model.labels) for kind, model in models.items() if model}
        if self.label:
            labels["boxes"] = sorted(set(match_classes(self.label, labels["boxes"]).values()))
        return labels

    def save(
        self,
        video: str,
        files: Files,
        outputs: Outputs,
        errors: ErrorCollector,
        progress: ProgressCallback,
    ) -> float:
        """Write one video's results, and return the seconds that they cover. Damage is held."""
        *others, boxes = outputs
        objects, activities = self._objects, self._activities
        if objects:
            options = self.label, self.min_score, self.size
            tracker = objects.tracker(*options, every_frame=self.every_frame)
            frames = errors.readable(self.between.frames(video, files[0]))
            # Ctrl-C saves the boxes so far, unless they would replace earlier results.
            kept = () if any(path and path.exists() for path in boxes) else (KeyboardInterrupt,)
            with activities.recording() if activities else nullcontext() as recording:
                labels = tracker.labels, tracker.classes.reported
                with writing_boxes(boxes, *labels) as write, errors.held(*kept):
                    seconds = one_pass(frames, tracker, [write], recording, self._shared, progress)
                if errors.interrupted:
                    raise KeyboardInterrupt
                if not (activities and recording):
                    return seconds
                found = activities.conclude(video, recording)
        elif activities:
            found = activities.score(video, *files, progress=progress)
            errors.problems += found.problems
        for path in chain(*others):
            write_activities(path, found)
        return found.seconds

    @cached_property
    def _objects(self) -> "ObjectModel | None":
        return self.detector.objects() if self.detector else None

    @cached_property
    def _activities(self) -> "ActivityModel | None":
        if not self.activity_model:
            return None
        from whenwhere.activities.model import ActivityModel

        return ActivityModel(self.activity_model.find(), self.causal)

    @cached_property
    def _shared(self) -> bool:
        activities, objects = self._activities, self._objects
        return bool(activities and objects and activities.shares(objects.own_folder))
