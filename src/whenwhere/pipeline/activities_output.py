"""Saving what an activity model finds."""

import json
import os
import sys
from collections.abc import Collection, Mapping, Sequence
from dataclasses import asdict
from itertools import chain
from pathlib import Path

import numpy as np

from whenwhere.activities.features import find_features
from whenwhere.errors import IncompleteError, InputError
from whenwhere.files import atomic, refuse_overwriting
from whenwhere.labels.activity_formats.plain import write_segments
from whenwhere.pipeline.activities import ActivityModel
from whenwhere.records import Segment

TABLES = (".csv", ".jsonl")


def save_activities(
    model: ActivityModel, sources: Sequence[Path], out: str | None, scores: str | None
) -> None:
    """Write segments to `out` or else to standard output, and each step's scores to `scores`.

    A folder gets a file for each video. Unusable files are raised after the rest is saved.
    """
    videos = find_features(sources)
    tables, arrays = (
        _plan("--out", out, TABLES, videos),
        _plan("--scores", scores, [".npz"], videos),
    )
    if len(set(arrays.values())) < len(arrays):
        raise InputError(f"{scores}: cannot hold {len(videos)} sources; give --scores a folder")
    refuse_overwriting([*tables.values(), *arrays.values()], chain(*videos.values()))
    found: dict[Path | None, dict[str, list[Segment]]] = {}
    incomplete = None
    try:
        for result in model.score_files(videos):
            found.setdefault(tables.get(result.video), {})[result.video] = result.segments
            if arrays:
                with atomic(arrays[result.video]) as scratch, scratch.open("wb") as file:
                    np.savez(file, times=result.times, labels=result.labels, scores=result.scores)
    except IncompleteError as error:
        incomplete = error
    for path, segments in found.items():
        _write(path, segments)
    if incomplete:
        raise incomplete


def _plan(
    option: str, target: str | None, suffixes: Sequence[str], videos: Collection[str]
) -> dict[str, Path]:
    if target is None:
        return {}
    path = Path(target)
    if path.is_dir() or target.endswith(("/", os.sep)) or not path.suffix:
        return {video: path / f"{video}{suffixes[0]}" for video in videos}
    if path.suffix.lower() not in suffixes:
        raise InputError(f"{path}: {option} takes {', '.join(suffixes)} or a folder")
    return dict.fromkeys(videos, path)


def _write(path: Path | None, videos: Mapping[str, list[Segment]]) -> None:
    segments = chain(*videos.values())
    if path is None:
        write_segments(sys.stdout, segments, videos)
        return
    with atomic(path) as scratch, scratch.open("w", encoding="utf-8", newline="") as stream:
        if path.suffix.lower() == ".csv":
            write_segments(stream, segments, videos)
        else:
            stream.writelines(json.dumps(asdict(segment)) + "\n" for segment in segments)
