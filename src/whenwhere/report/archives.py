"""`detect` and `activities` over files and folders: what each does with one video of many."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Self

from whenwhere.errors import Faults, InputError
from whenwhere.files import Location
from whenwhere.models.detector import DetectorConfig
from whenwhere.models.folder import Config, locate
from whenwhere.pipeline.archive import Outputs, Save, save_archive
from whenwhere.pipeline.destinations import Destinations
from whenwhere.pipeline.progress import Tell
from whenwhere.pipeline.receipts import model_digest
from whenwhere.pipeline.workers import ALL_CORES, Files, Workers
from whenwhere.report.outputs import plan_detections, save_detections, write_detections
from whenwhere.video.container import is_url
from whenwhere.video.sources import name_sources

if TYPE_CHECKING:
    from whenwhere.pipeline.model import Model
    from whenwhere.tracking.tracker import VideoTracker


def save_objects(
    model: Location | None,
    sources: Sequence[Location],
    outs: Sequence[Location] = (),
    *,
    label: Sequence[str] = (),
    min_score: float | None = None,
    every_frame: bool = False,
    size: int | None = None,
    annotate: bool = True,
    workers: Workers = ALL_CORES,
) -> None:
    """Write boxes to each of `outs`, as its suffix says, or else JSON lines to standard output.

    A folder gets a table of each source and, if `annotate`, a copy with its boxes drawn.
    """
    task = _Objects(_Weights.of(model), min_score, every_frame, size, tuple(label))
    named = name_sources(sources)
    if any(map(is_url, named.values())) and not workers.cluster:
        # A stream may never end, so what it has given must be kept at Ctrl-C.
        save_detections(task.tracker(task.load()), sources, outs, annotate)
    else:
        planned = plan_detections("--out", outs or [None], list(named.values()), annotate)
        save_archive(task, {video: [file] for video, file in named.items()}, [planned], workers)


def save_activities(
    model: Location,
    sources: Sequence[Location],
    out: Location | None = None,
    scores: Location | None = None,
    *,
    causal: bool = False,
    boxes: Sequence[Location] = (),
    detector: Location | None = None,
    workers: Workers = ALL_CORES,
) -> None:
    """Write segments to `out` or else to standard output, and each step's scores to `scores`.

    `boxes` are outputs as for `save_objects`, from the same pass over each video. The `detector`
    for them is by default the activity model's own, or else the bundled one.
    """
    from whenwhere.pipeline.activities import ActivityModel
    from whenwhere.pipeline.activities_output import TABLES

    weights = _Weights.of(model)
    loaded = ActivityModel(weights.folder, causal)
    urls = [source for source in sources if isinstance(source, str) and "://" in source]
    videos: dict[str, Files] = {
        **loaded.find(Path(source) for source in sources if source not in urls),
        **{video: [url] for video, url in name_sources(urls).items()},
    }
    firsts = [files[0] for files in videos.values()]
    if boxes and (features := [file for file in firsts if str(file).lower().endswith(".npy")]):
        raise InputError(f"{features[0]}: holds features, but --boxes needs the video")
    if detector and not boxes:
        raise InputError("--detector chooses the model for --boxes; give both or neither")
    objects = _Objects(_Weights.of(detector or loaded.detector_folder)) if boxes else None
    arrays = [scores] if scores else []
    destinations = [
        Destinations.plan("--out", [out], len(videos), [".csv"], TABLES),
        Destinations.plan("--scores", arrays, len(videos), [".npz"], singles=[".npz"]),
        plan_detections("--boxes", boxes, firsts, annotate=False),
    ]
    save_archive(_Activities(weights, causal, objects), videos, destinations, workers)


@dataclass(frozen=True)
class _Weights:
    """A model, known by its content. Another machine may keep it in another place."""

    name: Location | None = field(repr=False)
    folder: Path = field(repr=False)
    digest: str

    @classmethod
    def of(cls, name: Location | None) -> Self:
        folder = locate(name)
        Config.read(folder)
        return cls(name, folder, model_digest(folder))

    def find(self) -> Path:
        folder = self.folder if self.folder.is_dir() else locate(self.name)
        if model_digest(folder) != self.digest:
            raise InputError(f"{folder}: is no longer the model that this run began with")
        return folder


@dataclass(frozen=True)
class _Objects:
    weights: _Weights
    min_score: float | None = None
    every_frame: bool = False
    size: int | None = None
    wanted: tuple[str, ...] = ()

    @property
    def labels(self) -> Sequence[str]:
        return DetectorConfig.read(self.weights.folder).labels

    def load(self) -> "Model":
        from whenwhere.pipeline.model import Model

        return Model(self.weights.find())

    def tracker(self, model: "Model") -> "VideoTracker":
        return model.tracker(
            self.wanted, min_score=self.min_score, every_frame=self.every_frame, size=self.size
        )

    def start(self) -> Save:
        model = self.load()
        return lambda video, files, outputs, tell: write_detections(
            self.tracker(model), {video: files[0]}, [], {video: outputs[0]}, tell
        )


@dataclass(frozen=True)
class _Activities:
    weights: _Weights
    causal: bool
    objects: _Objects | None

    @property
    def labels(self) -> Sequence[str]:
        return self.objects.labels if self.objects else ()

    def start(self) -> Save:
        from whenwhere.pipeline.activities import ActivityModel
        from whenwhere.pipeline.activities_output import write_scores, write_timeline

        model = ActivityModel(self.weights.find(), self.causal)
        tap = model.beside(self.objects.weights.find()) if self.objects else None

        def save(video: str, files: Files, outputs: Outputs, tell: Tell) -> None:
            tables, arrays, boxes = outputs
            with Faults() as faults:
                if tap:
                    with faults.held():
                        write_detections(tap, {video: files[0]}, [], {video: boxes}, tell)
                    [scored] = tap.scored
                else:
                    scored = model.score(video, *files, tell=tell)
                    faults.problems += scored.problems
                for path in filter(None, arrays):
                    write_scores(path, scored)
                for table in tables:
                    write_timeline(table, scored)

        return save
