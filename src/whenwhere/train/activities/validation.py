"""A network on the held-out clips: its scores, and the best rule for making segments of them."""

import itertools
from collections.abc import Callable, Sequence
from typing import Self

import numpy as np

from whenwhere.activities.routine import follow_routine
from whenwhere.activities.scoring import score_in_chunks
from whenwhere.activities.segments import Runs, apply_rule, confidences, find_runs, tidy
from whenwhere.evaluation.metrics.frame_map import average_precisions, frame_map
from whenwhere.geometry import span_iou
from whenwhere.models.activities import Routine, SegmentRule, Variant
from whenwhere.records import Floats, Ints
from whenwhere.train.activities.data import Corpus, Example
from whenwhere.train.activities.network import ActivityNetwork

THRESHOLDS = (0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9)
EXAMPLES_FOR_OWN_THRESHOLD = 10


class Validation:
    """All clips lie end to end on one line of steps, further apart than any gap that is closed."""

    def __init__(
        self, score: Callable[[Example], Floats], clips: Sequence[Example], corpus: Corpus
    ) -> None:
        self.clips, self.exclusive = clips, corpus.exclusive
        self.longest_gap = max(int(np.median(corpus.durations) / 2), 1)
        # Longer than this, and a minimum length would remove more than the briefest activities.
        self.longest_minimum = max(int(np.percentile(corpus.durations, 10)), 1)
        starts = np.cumsum([0, *(len(clip) + self.longest_gap + 1 for clip in clips)])
        self.places = [slice(at, at + len(clip)) for at, clip in zip(starts, clips, strict=False)]
        self.scores = np.zeros((starts[-1], len(corpus.labels)), np.float32)
        self.targets, self.known = np.zeros_like(self.scores, bool), np.zeros(starts[-1], bool)
        for clip, place in zip(clips, self.places, strict=True):
            self.scores[place] = score(clip) * clip.known[:, None]
            self.targets[place], self.known[place] = clip.targets, clip.known
        self.truth = find_runs(self.targets)
        self._positives = np.flatnonzero(self.targets.T)

    @classmethod
    def of(
        cls,
        network: ActivityNetwork,
        clips: Sequence[Example],
        corpus: Corpus,
        routine: Routine | None = None,
    ) -> Self:
        def score(clip: Example) -> Floats:
            scores = score_in_chunks(network.score, network.reach, clip.features, clip.steps)
            return follow_routine(scores, routine) if routine else scores

        return cls(score, clips, corpus)

    def frame_map(self) -> float | None:
        if not self.targets.any():
            return None
        return frame_map(self.scores[self.known], self.targets[self.known])

    def precisions(self) -> Floats:
        return average_precisions(self.scores[self.known], self.targets[self.known])

    def choose_rule(self) -> SegmentRule:
        """The rule with the highest sum of F1 over steps and F1 over segments."""
        classes = self.scores.shape[1]
        if not self.targets.any():
            return SegmentRule(thresholds=(0.5,) * classes)
        levels = confidences(self.scores, self.exclusive)
        found = {threshold: find_runs(levels >= threshold) for threshold in THRESHOLDS}
        minima, gaps = _few(1, self.longest_minimum), [0, *_few(1, self.longest_gap)]

        def merit(choice: tuple[float, int, int]) -> float:
            threshold, minimum, gap = choice
            runs = tidy(found[threshold], minimum, gap, self.exclusive)
            return self._merit(threshold, runs, self.truth)

        shared, minimum, gap = max(itertools.product(THRESHOLDS, minima, gaps), key=merit)
        thresholds = [shared] * classes
        if not self.exclusive:
            tidied = {t: tidy(runs, minimum, gap, False) for t, runs in found.items()}
            for k in np.flatnonzero(np.bincount(self.truth.classes) >= EXAMPLES_FOR_OWN_THRESHOLD):
                truth = self.truth.where(self.truth.classes == k)
                merits = [self._merit(t, r.where(r.classes == k), truth) for t, r in tidied.items()]
                thresholds[k] = THRESHOLDS[np.argmax(merits)]
        return SegmentRule(thresholds=tuple(thresholds), min_steps=minimum, gap_steps=gap)

    def summary(self, rule: SegmentRule) -> dict[str, float]:
        if (mean_precision := self.frame_map()) is None:
            return {}
        steps, segments = self._f1(apply_rule(self.scores, rule, self.exclusive), self.truth)
        return {"frame_map": mean_precision, "frame_f1": steps, "segment_f1": segments}

    def variant(
        self, network: ActivityNetwork, rule: SegmentRule, routine: Routine | None = None
    ) -> Variant:
        return Variant(
            reach=network.reach,
            routine=routine,
            rule=rule,
            parameters=network.size,
            validation=self.summary(rule),
        )

    def _merit(self, threshold: float, found: Runs, truth: Runs) -> float:
        """A threshold far from even odds must earn its place: it is the first to fail elsewhere."""
        return sum(self._f1(found, truth)) - 0.1 * abs(threshold - 0.5)

    def _f1(self, found: Runs, truth: Runs) -> tuple[float, float]:
        """F1 over steps, and over segments that overlap a true one by more than half."""
        ours, theirs = self._spans(found), self._spans(truth)
        right_steps = np.diff(self._positives.searchsorted(ours)).sum()
        # Only the true segment under a segment's middle can overlap it by more than half.
        under = theirs[theirs[:, 0].searchsorted(ours.mean(axis=1), "right") - 1]
        hits = np.count_nonzero(span_iou(ours.astype(float), under.astype(float)) > 0.5)
        steps = np.diff(ours).sum() + np.diff(theirs).sum()
        return float(2 * right_steps / steps), 2 * hits / (len(ours) + len(theirs))

    def _spans(self, runs: Runs) -> Ints:
        """(N, 2), with each class on a stretch of the number line of its own."""
        return np.stack([runs.starts, runs.ends], 1) + len(self.scores) * runs.classes[:, None]


def _few(least: int, most: int) -> list[int]:
    return sorted({round(value) for value in np.geomspace(least, most, 4)})
