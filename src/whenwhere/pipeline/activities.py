"""An activity model, run over feature files."""

import os
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import numpy as np

from whenwhere.activities.features import Features, Stream, find_features
from whenwhere.activities.scoring import Scored, Scorer, step_times
from whenwhere.activities.segments import find_segments
from whenwhere.errors import IncompleteError, InputError
from whenwhere.files import Location
from whenwhere.records import Floats, Segment

FeatureSource = Location | Sequence[Location] | Floats


class ActivityModel:
    """A source is a `.npy` file, a folder of them, a list of either, or a T x D array."""

    def __init__(self, folder: Path, causal: bool = False) -> None:
        self.scorer = Scorer(folder, causal)
        self.config = self.scorer.config

    def segments(self, source: FeatureSource) -> list[Segment]:
        return [segment for scored in self.timelines(source) for segment in scored.segments]

    def timelines(self, source: FeatureSource) -> Iterator[Scored]:
        if isinstance(source, np.ndarray):
            return iter([self.score("array", source)])
        paths = [source] if isinstance(source, str | os.PathLike) else source
        return self.score_files(find_features(map(Path, paths)))

    def score_files(self, videos: Mapping[str, Sequence[Path]]) -> Iterator[Scored]:
        """Each video's result in turn. Files that cannot be used are named at the end."""
        problems = []
        for video, files in videos.items():
            try:
                yield self.score(video, *files)
            except InputError as error:
                problems.append(str(error))
        if problems and len(problems) == len(videos):
            others = f" (and none of the other {len(videos) - 1} can be used)"
            raise InputError(problems[0] + (others if len(videos) > 1 else ""))
        if problems:
            raise IncompleteError(*problems)

    def score(self, video: str, *streams: Stream) -> Scored:
        scores = self.scorer.scores(Features.open(*streams))
        times = step_times(range(len(scores)), self.config.rate)
        segments = find_segments(video, scores, self.scorer.variant.rule, self.config)
        return Scored(video, times, self.config.labels, scores, segments)
