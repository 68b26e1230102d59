"""What a run does with each of its videos."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from whenwhere.arguments import Location
from whenwhere.batch.workers import Files
from whenwhere.errors import ErrorCollector, InputError
from whenwhere.models.folder import locate, model_digest
from whenwhere.records import ProgressCallback
from whenwhere.results.writing import write_activities, writing_boxes
from whenwhere.video.reader import read_frames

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

    @classmethod
    def of(cls, name: Location | None, folder: Path) -> Self:
        return cls(name, folder, model_digest(folder))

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

    def settings(self) -> dict[str, Any]:
        """All that decides its results, as a manifest keeps it."""
        return {
            "detector": self.detector and self.detector.digest,
            "activity_model": self.activity_model and self.activity_model.digest,
            "label": sorted(self.label),
            "min_score": self.min_score,
            "every_frame": self.every_frame,
            "size": self.size,
            "causal": self.causal,
        }

    def save(
        self,
        video: str,
        files: Files,
        outputs: Outputs,
        errors: ErrorCollector,
        progress: ProgressCallback,
    ) -> float:
        """Write one video's results, and return the seconds that they cover. Damage is held."""
        from whenwhere.batch.one_pass import one_pass

        *others, boxes = outputs
        objects, activities = self._objects, self._activities
        if objects:
            tracker = objects.tracker(
                self.label, self.min_score, self.size, every_frame=self.every_frame
            )
            frames = errors.readable(read_frames(files[0], video))
            # Ctrl-C saves the boxes so far, unless they would replace earlier results.
            kept = () if any(path and path.exists() for path in boxes) else (KeyboardInterrupt,)
            with writing_boxes(boxes, tracker.labels) as write, errors.held(*kept):
                found = one_pass(
                    video, frames, tracker, [write], activities, self._shared, progress
                )
            if errors.interrupted:
                raise KeyboardInterrupt
        elif activities:
            found = activities.score(video, *files, progress=progress)
            errors.problems += found.problems
        for paths in others:
            for path in paths:
                write_activities(path, found)
        return found.seconds

    @cached_property
    def _objects(self) -> "ObjectModel | None":
        from whenwhere.tracking.model import ObjectModel

        return ObjectModel(self.detector.find()) if self.detector else None

    @cached_property
    def _activities(self) -> "ActivityModel | None":
        from whenwhere.activities.model import ActivityModel

        model = self.activity_model
        return ActivityModel(model.find(), self.causal) if model else None

    @cached_property
    def _shared(self) -> bool:
        activities, detector = self._activities, self.detector
        return bool(activities and detector and activities.shares(detector.find()))
