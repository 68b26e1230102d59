"""Saving what an activity model finds in one video."""

import json
from dataclasses import asdict
from pathlib import Path

import numpy as np

from whenwhere.activities.scoring import Scored
from whenwhere.files import atomic, atomic_text
from whenwhere.labels.activity_formats.plain import write_segments

TABLES = (".csv", ".jsonl")


def write_scores(path: Path, scored: Scored) -> None:
    with atomic(path) as scratch, scratch.open("wb") as file:
        np.savez(file, times=scored.times, labels=scored.labels, scores=scored.scores)


def write_timeline(path: Path | None, scored: Scored) -> None:
    """One video's segments, as JSON lines or as CSV, which standard output gets for None."""
    with atomic_text(path) as stream:
        if path and path.suffix.lower() == ".jsonl":
            stream.writelines(json.dumps(asdict(segment)) + "\n" for segment in scored.segments)
        else:
            write_segments(stream, scored.segments, [scored.video])
