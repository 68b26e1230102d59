"""What a run does with each of its videos."""

from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any

from whenwhere.arguments import Location
from whenwhere.batch.between import EVERYTHING, Between
from whenwhere.batch.one_pass import one_pass
from whenwhere.batch.workers import Files
from whenwhere.errors import ErrorCollector, InputError
from whenwhere.models.folder import Config, locate, model_digest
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
    """A model, known by its content. Another machine may keep it in another place."""

    name: Location | None
    folder: Path
    digest: str

    def find(self) -> Path:
        folder = self.folder if self.folder.is_dir() else locate(self.name)
        if model_digest(folder) != self.digest:
            raise InputError(f"{folder}: is no longer the model that this run began with")
        return folder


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
        if assumed_rate() != DEFAULT_RATE:
            settings["assumed_rate"] = assumed_rate()
        return settings | self.between.settings()

    @cached_property
    def _labels(self) -> dict[str, list[str]]:
        """The classes that are looked for."""
        models = {"boxes": self.detector, "activities": self.activity_model}
        labels = {kind: list(Config.read(m.folder).labels) for kind, m in models.items() if m}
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
                with writing_boxes(boxes, tracker.labels) as write, errors.held(*kept):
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
        from whenwhere.tracking.model import ObjectModel

        return ObjectModel(self.detector.find()) if self.detector else None

    @cached_property
    def _activities(self) -> "ActivityModel | None":
        if not self.activity_model:
            return None
        from whenwhere.activities.model import ActivityModel

        return ActivityModel(self.activity_model.find(), self.causal)

    @cached_property
    def _shared(self) -> bool:
        activities, detector = self._activities, self.detector
        return bool(activities and detector and activities.shares(detector.find()))
