"""All that is known of one video, whether it was labelled or predicted."""

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

import numpy as np

from whenwhere.datasets.boxes import VideoBoxes
from whenwhere.datasets.step_scores import StepScores
from whenwhere.records import Floats, Ints, Segment


@dataclass(eq=False)
class Annotations:
    """One video's boxes, or else its activities.

    Where a model made them, `seconds` is how much it saw, and `problems` name any damage.
    """

    video: str
    clip: VideoBoxes | None = None
    segments: list[Segment] = field(default_factory=list)
    source: Path | None = None
    steps: StepScores | None = None
    seconds: float = 0.0
    problems: tuple[str, ...] = ()

    @cached_property
    def labels(self) -> list[str]:
        own = self.clip.objects.labels.tolist() if self.clip else (s.label for s in self.segments)
        return list(dict.fromkeys(own))

    @cached_property
    def frames(self) -> tuple[Ints, Floats, Floats]:
        """The numbers of the frames that the results list, and when each starts and ends."""
        times = self.clip.times if self.clip else {}
        numbers = np.array(sorted(times), int)
        starts = np.array([times[number] for number in numbers.tolist()], float)
        steps = np.diff(starts) / np.diff(numbers)
        usual = np.median(steps) if len(steps) else 0.04
        ends = starts + usual
        ends[:-1] = np.where(np.diff(numbers) == 1, starts[1:], ends[:-1])
        return numbers, starts, ends
