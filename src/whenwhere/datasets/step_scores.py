"""Predictions as a score for each class at each step: `scores` files and Charades submissions."""

import re
import zipfile
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from whenwhere.datasets.documents import head, read_lines, reading
from whenwhere.errors import InputError
from whenwhere.files import files_below, find_named
from whenwhere.limits import MAX_BYTES, MAX_CLASSES, MAX_SECONDS
from whenwhere.records import Floats, Segment

CHARADES_INSTANTS = 25
THRESHOLD = 0.5


@dataclass(frozen=True)
class StepScores:
    """One video's `scores` (T, K), for `labels`, at the rising `times`."""

    times: Floats
    labels: tuple[str, ...]
    scores: Floats

    def at(self, times: Floats) -> Floats:
        """The scores of the step nearest to each time."""
        return self.scores[((self.times[:-1] + self.times[1:]) / 2).searchsorted(times, "right")]

    def arranged(self, names: Mapping[str, str], labels: Sequence[str]) -> "StepScores":
        """With each class at its new name's place in `labels`, and minus infinity elsewhere."""
        columns = {label: column for column, label in enumerate(labels)}
        scores = np.full((len(self.times), len(labels)), -np.inf, self.scores.dtype)
        scores[:, [columns[names[label]] for label in self.labels]] = self.scores
        return StepScores(self.times, tuple(labels), scores)

    def segments(self, video: str) -> Iterator[Segment]:
        """The runs of steps that score over one half, each with its mean score."""
        gaps = np.diff(self.times) if len(self.times) > 1 else np.ones(1)
        gaps = np.append(gaps, gaps[-1])[: len(self.times)]
        # Times that start at 0 are the steps' starts. Any others are their centres.
        starts = np.maximum(self.times - (gaps / 2 if self.times[0] else 0), 0)
        edges = np.append(starts, starts[-1] + gaps[-1]).tolist()
        above = self.scores.T > THRESHOLD
        columns, rows = np.nonzero(np.diff(above, prepend=False, append=False))
        lengths = rows[1::2] - rows[::2]
        means = (
            np.add.reduceat(self.scores.T[above], lengths.cumsum() - lengths, dtype=float) / lengths
        )
        runs = (part.tolist() for part in (columns[::2], rows[::2], rows[1::2], means))
        for column, start, end, score in zip(*runs, strict=True):
            yield Segment(video, self.labels[column], edges[start], edges[end], score)


def charades_instants(duration: float | None) -> Floats:
    if not duration:
        raise InputError("the Charades protocol needs each video's duration in the truth")
    return np.arange(CHARADES_INSTANTS) / CHARADES_INSTANTS * duration


@reading()
def read_steps(path: Path, durations: Mapping[str, float | None]) -> dict[str, StepScores]:
    """Each video's steps, or nothing if `path` holds another kind. `durations` are the truth's."""
    if path.suffix.lower() == ".npz" or files_below(path, [".npz"]):
        steps = {video: read_npz(file) for video, file in find_named([path], [".npz"]).items()}
        # A lone file is named as its user pleased, so a lone video of truth can only mean it.
        lone = len(steps) == len(durations) == 1
        return dict(zip(durations, steps.values(), strict=True)) if lone else steps
    if path.is_file() and re.match(r"\s*\S+[ \t]+\d+([ \t]+[-+.\deinf]+){6}", head(path)):
        return _read_submission(path, durations)
    return {}


@reading()
def read_npz(path: Path) -> StepScores:
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_BYTES:
                raise ValueError(f"it unpacks to more than the limit of {MAX_BYTES:,} bytes")
        with np.load(path, allow_pickle=False) as arrays:
            times, labels, scores = (np.asarray(arrays[k]) for k in ("times", "labels", "scores"))
        if labels.size > MAX_CLASSES:
            raise ValueError(f"{labels.size:,} classes is past the limit of {MAX_CLASSES:,}")
        if not {times.dtype.kind, scores.dtype.kind} <= set("biuf"):
            raise ValueError("times and scores must be numbers")
        times, labels = times.astype(float), labels.astype(str)
    except Exception as error:  # A damaged archive raises whatever its unpacker happens to.
        raise InputError(f"{path}: not an .npz of times, labels and scores: {error}") from None
    if not (times.ndim == labels.ndim == 1 and scores.shape == times.shape + labels.shape):
        raise InputError(
            f"{path}: scores {scores.shape} must have a row for each of the times {times.shape} "
            f"and a column for each of the labels {labels.shape}"
        )
    rising = (np.diff(times, prepend=-1, append=MAX_SECONDS) > 0).all()
    if not scores.size or np.isnan(scores).any() or not rising:
        raise InputError(f"{path}: needs scores that are not NaN, and times that rise from 0 on")
    scores = scores.astype(np.promote_types(scores.dtype, np.float32), copy=False)
    return StepScores(times, tuple(labels.tolist()), scores)


def _read_submission(path: Path, durations: Mapping[str, float | None]) -> dict[str, StepScores]:
    """Rows of a video, an instant from 1 to 25, and a score for each class."""
    rows = [line.split(maxsplit=2) for line in read_lines(path)]
    try:
        scores = np.loadtxt((row[2] for row in rows), comments=None, ndmin=2)
        instants = np.array([row[1] for row in rows], int)
    except (IndexError, ValueError, OverflowError) as error:
        raise InputError(f"{path}: not rows of a video, an instant and scores: {error}") from None
    instants -= bool(instants.min())  # The official scorer also takes instants from 0.
    if instants.min() < 0 or instants.max() >= CHARADES_INSTANTS or np.isnan(scores).any():
        raise InputError(
            f"{path}: instants must run from 1 to {CHARADES_INSTANTS}, and no score be NaN"
        )
    videos = defaultdict(list)
    for number, row in enumerate(rows):
        videos[row[0]].append(number)
    labels, steps = tuple(f"c{column:03}" for column in range(scores.shape[1])), {}
    for video, numbers in videos.items():
        table = np.full((CHARADES_INSTANTS, len(labels)), -np.inf)
        table[instants[numbers]] = scores[numbers]
        steps[video] = StepScores(charades_instants(durations.get(video, 1)), labels, table)
    return steps
