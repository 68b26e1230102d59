"""The config of a detector, and the contract of its graph.

The graph takes one frame a call. H and W are any multiples of the largest stride.

inputs   image         (1, H, W, 3) uint8, RGB
         fresh         (1,) float32: 1 on a first frame, whose states are zeros; else 0
         state_<i>     (1, C, H / stride, W / stride) float32, as listed in `states`
outputs  level_<i>     (1, H / stride, W / stride, anchors * (5 + classes)) raw head outputs
         next_state_<i>

A network without memory has neither `fresh` nor states.
"""

from itertools import chain
from typing import Annotated, Any, Literal, Self

from pydantic import Field, PositiveFloat, PositiveInt, model_validator

from whenwhere.errors import InputError
from whenwhere.models.folder import Config, Settings

# OpenVINO's own format, with the weights in a .bin beside it: it misreads 8-bit ONNX graphs.
INT8_GRAPH = "model.int8.xml"
INT8_FILES = (INT8_GRAPH, "model.int8.bin")
MIN_SIZE, MAX_SIZE = 32, 4096

Score = Annotated[float, Field(gt=0, le=1)]


class Architecture(Settings):
    """What the builder needs to make the network again."""

    scale: Literal["nano", "small", "medium", "large", "xlarge"] = "nano"
    trunk: Literal["paper", "interim", "modern", "nanodet"] = "modern"
    temporal: Literal["none", "qrnn", "convlstm", "light", "control", "score", "score-control"] = (
        "light"
    )
    # Only a plain name: timm would take a prefix such as `hf-hub:` as a place to fetch from.
    backbone: str | None = Field(default=None, pattern=r"^\w+(\.\w+)?$")


class Level(Settings):
    """One output map. Anchors are widths and heights in input pixels."""

    stride: PositiveInt
    anchors: tuple[tuple[PositiveFloat, PositiveFloat], ...] = Field(min_length=1)


class State(Settings):
    """One tensor that the graph carries from frame to frame."""

    stride: PositiveInt
    channels: PositiveInt


class SecondLookConfig(Settings):
    """Each `person` is cut out and scaled to `size`, to find their hands and `held` things.

    `weapons` are those of the `held` that need more evidence where no `hand` holds them.
    """

    person: str = "person"
    hand: str = "hand"
    held: tuple[str, ...] = ("handgun", "phone")
    weapons: tuple[str, ...] = ("handgun",)
    size: int = Field(default=320, ge=32, le=MAX_SIZE)

    @property
    def labels(self) -> tuple[str, ...]:
        return (self.hand, *self.held)


class TrackingConfig(Config):
    """What tracking needs to know of any detector.

    Frames are scaled so that their longer side is `size`. One whose shorter side would then pass
    `short_size` is scaled down until it does not. `min_score` is the threshold of each class that
    has none in `thresholds`. Once a track has started, it is reported down to its class's score in
    `sustained`. Each group of `rivals` lists classes of which a thing is at most one.
    """

    task: Literal["objects"] = "objects"
    size: int = Field(default=640, ge=MIN_SIZE, le=MAX_SIZE)
    short_size: int = Field(default=MAX_SIZE, ge=MIN_SIZE, le=MAX_SIZE)
    min_score: Score = 0.25
    thresholds: dict[str, Score] = Field(default_factory=dict)
    sustained: dict[str, Score] = Field(default_factory=dict)
    rivals: tuple[tuple[str, ...], ...] = ()

    @model_validator(mode="after")
    def _names_are_labels(self) -> Self:
        for name in self._named():
            if name not in self.labels:
                raise ValueError(f'"{name}" is not among the labels')
        return self

    def _named(self) -> list[str]:
        return [*self.thresholds, *self.sustained, *chain(*self.rivals)]

    @property
    def class_thresholds(self) -> dict[str, float]:
        return dict.fromkeys(self.labels, self.min_score) | self.thresholds

    @property
    def kinds(self) -> dict[str, int]:
        """A number for each label, which rivals share."""
        kinds = {label: number for number, label in enumerate(self.labels)}
        return kinds | {label: kinds[group[0]] for group in self.rivals for label in group}

    def longer_side(self, frame: tuple[int, int]) -> int:
        """That of a frame as the network sees it."""
        return min(self.size, self.short_size * max(frame) // min(frame))

    def resized(self, size: int) -> Self:
        """With this longer side for every frame."""
        if not MIN_SIZE <= size <= MAX_SIZE:
            raise InputError(f"size is {size}; it must be from {MIN_SIZE} to {MAX_SIZE}")
        return self.model_copy(update={"size": size, "short_size": MAX_SIZE})


class DetectorConfig(TrackingConfig):
    """Frames are padded with `padding`.

    With `voting`, an anchor scores for every class, and a box is the mean of those it suppresses.
    With `int8` the 8-bit graph runs, and with `int8_video` only on whole frames of video, on a CPU
    that gains from it.
    """

    architecture: Architecture = Architecture()
    levels: tuple[Level, ...] = Field(min_length=1)
    states: tuple[State, ...] = ()
    padding: int = Field(default=114, ge=0, le=255)
    nms_overlap: float = Field(default=0.45, gt=0, le=1)
    voting: bool = False
    int8: bool = False
    int8_video: bool = False
    second_look: SecondLookConfig | None = None

    @model_validator(mode="before")
    @classmethod
    def _is_ours(cls, fields: Any) -> Any:
        if isinstance(fields, dict) and "family" in fields:
            raise ValueError("this needs a detector of whenwhere's own, not a converted one")
        return fields

    def in_float(self) -> Self:
        return self.model_copy(update={"int8": False, "int8_video": False})

    def _named(self) -> list[str]:
        second = self.second_look
        return super()._named() + ([second.person, *second.labels] if second else [])
