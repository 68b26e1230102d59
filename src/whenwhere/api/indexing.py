"""`index`."""

from pathlib import Path

from whenwhere.api.model import AnyModel, load
from whenwhere.arguments import Location, Locations, Names, listed
from whenwhere.batch.archive import save_archive
from whenwhere.batch.indexing import IndexJob
from whenwhere.batch.progress import ShowStatus
from whenwhere.errors import InputError
from whenwhere.models.detector import TrackingConfig
from whenwhere.models.embeddings import DEFAULT_EMBEDDER, EmbeddingConfig
from whenwhere.models.foreign import read_config
from whenwhere.models.hub import is_hub_name
from whenwhere.records import Saved
from whenwhere.results.destinations import STDOUT, Destinations
from whenwhere.results.index import ENDING
from whenwhere.tracking.classes import Classes
from whenwhere.train.hub import prepare
from whenwhere.video.sources import name_sources
from whenwhere.video.urls import is_url, public_name


def index(
    sources: Locations,
    out: Location,
    model: AnyModel = None,
    *,
    label: Names = (),
    prompt: Names = (),
    min_score: float | None = None,
    size: int | None = None,
    thorough: bool = False,
    embedder: Location | None = None,
    overwrite: bool = False,
    workers: int | None = None,
    cluster: str | None = None,
    progress: ShowStatus | None = None,
) -> list[Saved]:
    """Make videos and images searchable by words or by example, and return each one's files.

    The folder `out` gets the boxes and tracks, and the embeddings that `find` searches. To save
    time, the detector runs less often than in `detect`, unless `thorough` is true. `embedder` is a
    SigLIP model, as an `hf://` name or a folder. The other arguments are as for `detect`.
    """
    named, folder = name_sources(sources), Path(out)
    for url in filter(is_url, named.values()):
        raise InputError(f"{public_name(url)}: a stream cannot be indexed; record it first")
    if out in ("", STDOUT) or (folder.exists() and not folder.is_dir()):
        raise InputError(f'"{out}": `out` takes a folder')
    loaded, labels = load(model, prompt), tuple(listed(label))
    pool = loaded.workers(workers, cluster, progress)
    Classes.choose(read_config(loaded.source, loaded.prompts, TrackingConfig), labels, min_score)
    name = embedder or DEFAULT_EMBEDDER
    converted = prepare(name, "embeddings")
    job = IndexJob(
        loaded.reference(),
        label=labels,
        min_score=min_score,
        size=size,
        embedder=str(name if is_hub_name(name) else Path(name).resolve()),
        embedder_folder=converted,
        checksum=EmbeddingConfig.read(converted).checksum,
        thorough=thorough,
    )
    destinations = [Destinations([ending], folders=[folder]) for ending in (ENDING, ".jsonl")]
    videos = {video: [source] for video, source in named.items()}
    return save_archive(job, videos, destinations, pool, overwrite)
