"""The config of an activity model, and the contract of its graphs.

input   features   (1, T, D) float32, as they are in the feature files; T is any length
output  scores     (1, T, K) from 0 to 1

Step `i` covers the time from `i / rate` to `(i + 1) / rate`.
"""

from typing import Annotated, Literal, Self

from pydantic import ConfigDict, Field, NonNegativeInt, PositiveFloat, PositiveInt, model_validator

from whenwhere.models.folder import Config, Settings
from whenwhere.models.recipe import Recipe

CAUSAL_GRAPH = "causal.onnx"


class Design(Settings):
    """A network and the way it is trained. Each `kind` reads only the settings that it has.

    None leaves a setting to the data or, in the paper's models, to the paper.
    """

    model_config = ConfigDict(extra="forbid")

    kind: Literal["multiscale", "tgm", "frame", "lstm", "pyramid", "gating", "conv"]
    layers: int = Field(default=1, ge=1, le=16)
    length: int = Field(default=15, ge=1, le=1024)
    gaussians: int = Field(default=16, ge=1, le=256)
    channels: int | None = Field(default=None, ge=1, le=4096)
    weights: int | None = Field(default=None, ge=1, le=10**8)
    combine: Literal["conv", "soft", "grouped", "shared"] = "conv"
    basis: Literal["learned", "fixed", "random", "free"] = "learned"
    pooled: bool = False
    super_events: bool = False
    stages: int = Field(default=1, ge=1, le=8)
    dilation: int | None = Field(default=None, ge=1, le=10_000)
    method: Literal["paper", "ours"] = "paper"
    learning_rate: PositiveFloat = 0.01
    noise: float | None = Field(default=0, ge=0, le=1)
    routine: bool = False


class Routine(Settings):
    """What the training labels tell of a whole video whose activities never overlap.

    `durations` are each class's mean, in steps, and `changes` count how often each followed each.
    In both, the background comes last. `shares` are each class's part of all activity in a video of
    `least_steps` to `most_steps`, and `firmness` is how well the videos agreed on them.
    """

    durations: tuple[PositiveFloat, ...]
    changes: tuple[tuple[NonNegativeInt, ...], ...]
    shares: tuple[PositiveFloat, ...]
    firmness: tuple[Annotated[float, Field(ge=0, le=1)], ...]
    least_steps: NonNegativeInt
    most_steps: NonNegativeInt

    def fits(self, classes: int) -> bool:
        with_background = self.durations, self.changes, *self.changes
        sizes = {len(self.shares), len(self.firmness), *(len(each) - 1 for each in with_background)}
        return sizes == {classes}


class SegmentRule(Settings):
    """How scores become segments. There is a threshold for each class; lengths are in steps."""

    thresholds: tuple[Annotated[float, Field(ge=0, le=1)], ...]
    min_steps: PositiveInt = 1
    gap_steps: NonNegativeInt = 0


class Variant(Settings):
    """The offline or the causal model.

    `reach` is how many steps before and after can affect a score, or None for the whole video.
    With a `routine`, the graph's scores are then decoded over the whole video.
    `validation` holds its scores on the held-out videos.
    """

    reach: tuple[NonNegativeInt, NonNegativeInt] | None
    routine: Routine | None = None
    rule: SegmentRule
    parameters: NonNegativeInt
    validation: dict[str, float]


class ActivityConfig(Config):
    """`streams` are the widths of the groups of features: one, or two such as RGB's and flow's.

    With a `recipe`, whose graphs are in the folder `recipe`, the model also runs on video. So does
    one that is `per_person`, which reads each person's track as the bundled detector finds it.
    With `details`, it also reads their looks, their hands and the nearest other person.

    `exclusive` says that the training labels never overlapped. The causal model confirms an
    activity `delay_seconds` after the start of the first step whose score passes the threshold.
    """

    task: Literal["activities"] = "activities"
    rate: PositiveFloat
    streams: tuple[PositiveInt, ...] = Field(min_length=1, max_length=2)
    recipe: Recipe | None = None
    per_person: bool = False
    details: bool = False
    exclusive: bool
    design: Design
    offline: Variant
    causal: Variant | None = None
    delay_seconds: PositiveFloat | None = None

    @model_validator(mode="after")
    def _settings_for_each_label(self) -> Self:
        for variant in self.variants.values():
            if (count := len(variant.rule.thresholds)) != len(self.labels):
                raise ValueError(f"{len(self.labels)} labels have {count} thresholds")
            if variant.routine and not variant.routine.fits(len(self.labels)):
                raise ValueError(f"the routine is not one of {len(self.labels)} labels")
        return self

    @property
    def takes_video(self) -> bool:
        return self.per_person or self.recipe is not None

    @property
    def variants(self) -> dict[str, Variant]:
        return {"offline": self.offline} | ({"causal": self.causal} if self.causal else {})
