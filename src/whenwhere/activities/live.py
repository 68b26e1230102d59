"""One camera's activities, a step at a time, without looking ahead."""

from dataclasses import dataclass

import numpy as np

from whenwhere.activities.scoring import Scorer
from whenwhere.activities.segments import confidences
from whenwhere.features.extraction import Extractor, FeatureStream
from whenwhere.records import Bools, Floats, Frame
from whenwhere.video.frame import VideoFrame
from whenwhere.video.pace import OUTAGE_SECONDS, gap_limit


@dataclass(frozen=True, slots=True, eq=False)
class ActivityStep:
    """The step that ends at `time` on the frames' clock. Each array has a value for each label.

    `active` is where `confidences` reach the model's thresholds. `since` is the start of an
    activity that has lasted long enough to be confirmed and has not ended, and NaN otherwise.
    A per-person model also gives each of the `people`, and the arrays then tell of any of them.
    """

    time: float
    scores: Floats
    confidences: Floats
    active: Bools
    since: Floats
    people: "tuple[PersonStep, ...] | None" = None


@dataclass(frozen=True, slots=True, eq=False)
class PersonStep:
    """One person's own step. While they are missed, `box` is where they last were."""

    track: int
    box: Floats
    step: ActivityStep


class LiveActivities:
    """One camera's state, over graphs that all cameras share. A seek or an outage resets it."""

    _state: Floats | None
    _time: float | None

    def __init__(self, extractor: Extractor, scorer: Scorer) -> None:
        self._extractor, self._scorer = extractor, scorer
        self._reset()

    def push(self, image: VideoFrame, frame: Frame | None = None) -> list[ActivityStep]:
        """The steps that `image` completes. `frame` is from the recipe's own detector, if any."""
        if is_break(self._time, image):
            self._reset()
        self._time = image.time
        rows = list(self._features.push(image, frame))
        if not rows:
            return []
        scores, self._state = self._scorer.step(np.stack(rows), self._state)
        return [self._confirmation.take(each, self._features.grid.start_time) for each in scores]

    def _reset(self) -> None:
        self._features = FeatureStream(self._extractor)
        self._confirmation = Confirmation(self._scorer)
        self._state = self._time = None


def is_break(before: float | None, image: VideoFrame) -> bool:
    outage = gap_limit(OUTAGE_SECONDS, image.pace)
    return before is not None and not 0 <= image.time - before <= outage


class Confirmation:
    """The model's rule for segments, applied a step at a time."""

    def __init__(self, scorer: Scorer) -> None:
        self._scorer, self._steps = scorer, 0
        # Each class's run of steps so far, half open, with its short gaps closed.
        self._starts, self._ends = np.full((2, len(scorer.config.labels)), np.nan)

    def take(self, scores: Floats, start_time: float) -> ActivityStep:
        """`start_time` is that of the first step."""
        config, rule = self._scorer.config, self._scorer.variant.rule
        levels = confidences(scores[None], config.exclusive)[0]
        active = levels >= np.array(rule.thresholds)
        self._starts[active & np.isnan(self._starts)] = self._steps
        self._steps += 1
        self._ends[active] = self._steps
        self._starts[self._steps - self._ends > rule.gap_steps] = np.nan
        confirmed = self._ends - self._starts >= rule.min_steps
        if config.exclusive and (confirmed & active).any():
            self._starts[~active] = np.nan
        since = np.where(confirmed, start_time + self._starts / config.rate, np.nan)
        return ActivityStep(start_time + self._steps / config.rate, scores, levels, active, since)
