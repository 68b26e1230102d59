"""Saving sources one after another in this process, as their frames come."""

import os
from collections.abc import Mapping
from contextlib import AbstractContextManager, ExitStack, suppress
from pathlib import Path
from typing import Any

from whenwhere.batch.between import EVERYTHING, Between
from whenwhere.batch.one_pass import one_pass
from whenwhere.errors import ErrorCollector, InputError
from whenwhere.gate import check, clear, gate, holding, writing
from whenwhere.records import ProgressCallback, Saved
from whenwhere.results.destinations import Destinations, origin, refuse_clashes, saved
from whenwhere.results.manifest import describing, places
from whenwhere.results.writing import writing_boxes
from whenwhere.tracking.tracker import VideoTracker
from whenwhere.video.urls import is_url


def save_streams(
    tracker: VideoTracker,
    sources: Mapping[str, Path | str],
    destinations: Destinations,
    overwrite: bool = False,
    between: Between = EVERYTHING,
    settings: dict[str, Any] | None = None,
) -> list[Saved]:
    """Ctrl-C saves the boxes so far. Only a stream's, which may never end, replace earlier ones.

    The gate lets a run replace an earlier capture only with `overwrite`.
    """
    videos = {video: [source] for video, source in sources.items()}
    refuse_clashes([destinations], videos)
    files = [file for each in sources.items() for file in saved([destinations], *each).files]
    is_new = not any(map(Path.exists, files))
    tables = list(filter(None, destinations.joint))
    labels = tracker.labels, tracker.classes.reported
    errors, delivered = ErrorCollector(), list[Saved]()
    with ExitStack() as stack:
        stack.enter_context(holding(destinations.folders))
        stack.enter_context(gate(tables, origin("detect", videos, str(between)), overwrite))
        clear(files)
        for video, source in () if overwrite else sources.items():
            for path in destinations.own(video, source):
                check(path, origin("detect", {video: [source]}, str(between)))
        # A table is whole only after its last video, so all manifests wait for that.
        passes = {video: ErrorCollector() for video in sources}
        reached = {
            v: stack.enter_context(
                _described(destinations, v, sources[v], passes[v], between, settings)
            )
            for v in sources
        }
        joint = stack.enter_context(writing_boxes(destinations.joint, *labels))
        for video, source in sources.items():
            paths, faults = destinations.own(video, source), passes[video]
            held = (InputError, KeyboardInterrupt) if is_new or is_url(source) else (InputError,)
            with (
                writing(paths, origin("detect", {video: [source]}, str(between)), overwrite),
                writing_boxes(paths, *labels) as own,
                faults.held(*held),
            ):
                frames = faults.readable(between.frames(video, source))
                one_pass(frames, tracker, [joint, own], progress=reached[video])
                delivered.append(saved([destinations], video, source))
            errors.problems += faults.problems
            if faults.interrupted:
                errors.interrupted = True
                break
    if not delivered:
        errors.conclude(delivered=False)
    return errors.deliver(delivered)


def _described(
    destinations: Destinations,
    video: str,
    source: Path | str,
    errors: ErrorCollector,
    between: Between,
    settings: dict[str, Any] | None,
) -> AbstractContextManager[ProgressCallback]:
    outputs = saved([destinations], video, source).files
    is_file = isinstance(source, Path) and source.is_file() and os.access(source, os.R_OK)
    sources = [Path(source)] if outputs and is_file else []
    start = 0.0
    with suppress(InputError):  # It is named when its turn comes.
        start = between.spans(video, source)[0][0]
    manifests, settings = places(video, outputs), settings or between.settings()
    return describing(video, settings, sources, outputs, errors, manifests, start)
