"""`detect` and `detect_activities`."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypedDict, Unpack, cast, overload

from whenwhere.api.model import AnyModel, Model, load
from whenwhere.arguments import Location, Locations, Names, listed
from whenwhere.batch.archive import save_archive
from whenwhere.batch.between import Between, Bounds
from whenwhere.batch.jobs import Job
from whenwhere.batch.progress import ShowStatus
from whenwhere.errors import IncompleteError, InputError
from whenwhere.models.detector import TrackingConfig
from whenwhere.models.folder import FALL
from whenwhere.models.foreign import read_config
from whenwhere.records import Frame, Saved, Segment
from whenwhere.results.destinations import STDOUT, Destinations, plan_boxes
from whenwhere.rules.wall_clock import Moment
from whenwhere.tracking.classes import Classes
from whenwhere.video.sources import Source, name_sources
from whenwhere.video.urls import is_url


class _Options(TypedDict, total=False):
    label: Names
    prompt: Names
    every_frame: bool
    min_score: float | None
    size: int | None
    between: Bounds | None
    start_time: str | Moment | None
    annotate: bool
    overwrite: bool
    workers: int | None
    cluster: str | None
    progress: ShowStatus | None


@overload
def detect(
    sources: Source, model: AnyModel = None, out: None = None, **options: Unpack[_Options]
) -> Iterator[Frame]: ...
@overload
def detect(
    sources: Source, model: AnyModel = None, out: Locations = ..., **options: Unpack[_Options]
) -> list[Saved]: ...
def detect(
    sources: Source,
    model: AnyModel = None,
    out: Locations | None = None,
    *,
    label: Names = (),
    prompt: Names = (),
    every_frame: bool = False,
    min_score: float | None = None,
    size: int | None = None,
    between: Bounds | None = None,
    start_time: str | Moment | None = None,
    annotate: bool = True,
    overwrite: bool = False,
    workers: int | None = None,
    cluster: str | None = None,
    progress: ShowStatus | None = None,
) -> Iterator[Frame] | list[Saved]:
    """Find and track objects in videos, images, folders, stream URLs or RGB arrays.

    Without `out`, this yields each frame as it is analysed. With `out`, it saves the results and
    returns each video's files. An `out` is a .jsonl, .json, .csv, .mp4 or image file, a folder, or
    "-" for standard output. A folder gets JSON lines and, unless `annotate` is false, a copy of
    each source with its boxes drawn.

    Each `prompt` describes in words what to find, and becomes a label. `between` limits the work to
    a span of seconds, times of day or dates, and `start_time` says when a video began.

    Videos are shared among `workers` processes, or sent to the Ray `cluster` at that address. A
    rerun skips those that are done. `overwrite` allows replacing files that `detect` did not make
    from the same sources.
    """
    loaded, labels = load(model, prompt), tuple(listed(label))
    if out is None:
        return loaded.detect(
            sources,
            label=labels,
            min_score=min_score,
            every_frame=every_frame,
            size=size,
            between=between,
            start_time=start_time,
        )
    pool, named = loaded.workers(workers, cluster, progress), name_sources(cast(Locations, sources))
    planned = plan_boxes("out", listed(out), list(named.values()), annotate)
    part = Between.read(between, start_time)
    # A wrong label or score is refused before any work.
    Classes.choose(read_config(loaded.source, loaded.prompts, TrackingConfig), labels, min_score)
    job = Job(loaded.reference(), None, labels, min_score, every_frame, size, between=part)
    if loaded.is_foreign or (any(map(is_url, named.values())) and not cluster):
        from whenwhere.batch.streams import save_streams

        tracker = loaded.objects.tracker(labels, min_score, size, every_frame=every_frame)
        return save_streams(tracker, part.select(named), planned, overwrite, part, job.settings())
    videos = {video: [source] for video, source in named.items()}
    return save_archive(job, videos, [planned], pool, overwrite)


def detect_activities(
    sources: Locations,
    model: AnyModel = None,
    out: Location | None = None,
    *,
    scores: Location | None = None,
    causal: bool = False,
    boxes: Locations = (),
    detector: AnyModel = None,
    overwrite: bool = False,
    workers: int | None = None,
    cluster: str | None = None,
    progress: ShowStatus | None = None,
) -> list[Segment]:
    """Find when activities happen in videos, .npy files of features, folders or stream URLs.

    The default `model` is the bundled one, which finds falls. The segments are returned, unless
    they go to standard output.

    `out` is a .csv or .jsonl file, a folder, or "-" for standard output. `scores` is an .npz file
    or a folder, for the scores at every step. `boxes` saves objects from the same pass, like the
    `out` of `detect`. They come from `detector`, which defaults to the activity model's own or else
    the bundled one. `overwrite` is as for `detect`.
    """
    loaded = Model(FALL, FALL.name) if model is None else load(model)
    activities = loaded.activity_model(causal)
    videos = activities.find(sources)
    firsts = [files[0] for files in videos.values()]
    if boxes and (features := [file for file in firsts if str(file).lower().endswith(".npy")]):
        raise InputError(f"{features[0]}: holds features, but `boxes` needs the video")
    if detector and not boxes:
        raise InputError("`detector` chooses the model for `boxes`; give both or neither")
    objects = load(detector or activities.detector_folder) if boxes else None
    job = Job(objects.reference() if objects else None, loaded.reference(), causal=causal)
    with TemporaryDirectory(prefix=".whenwhere", dir=Path.cwd() if cluster else None) as scratch:
        target = Path(scratch, "segments.jsonl") if out is None else out
        tables = Destinations.plan("out", [target], len(videos), [".csv"], [".csv", ".jsonl"])
        arrays = Destinations.plan(
            "scores", listed(scores), len(videos), [".npz"], singles=[".npz"]
        )
        destinations = [tables, arrays, plan_boxes("boxes", listed(boxes), firsts, annotate=False)]
        pool = (objects or loaded).workers(workers, cluster, progress)
        try:
            done = save_archive(job, videos, destinations, pool, overwrite)
        except IncompleteError as error:
            error.result = _read_back(error.result, out)
            raise
        return _read_back(done, out)


def _read_back(videos: list[Saved], out: Location | None) -> list[Segment]:
    """From the tables, since other processes or an earlier run may have written them."""
    from whenwhere.datasets.activity_formats import read_activities

    tables = dict.fromkeys(video.files[0] for video in videos if out != STDOUT)
    filled = [table for table in tables if table.stat().st_size]
    return [segment for table in filled for segment in read_activities(table).segments]
