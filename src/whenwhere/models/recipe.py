"""How frames become features, and the contract of the graphs that take part.

input   frames     (T, frames, H, W, C): for each step, its latest frames, the earliest first.
                   RGB and changes are uint8. Flow is float32, x and then y, from -1 to 1.
output  features   (T, D)

Normalisation is inside the graph. A step's row is each backbone's features, then those of motion,
of flow coherence and of boxes.
"""

from typing import Literal, Self

from pydantic import Field, PositiveInt, model_validator

from whenwhere.models.folder import Settings

DETECTOR_FOLDER = "detector"
# Rises whenever the same recipe would give other numbers, so old caches and models are refused.
FEATURES_VERSION = 1
MOTION_WIDTH, COHERENCE_WIDTH = 22, 7
LEAD_WIDTH, OTHER_WIDTH = 22, 5
MAX_BOX_LABELS = 8
# Stands for a digest where the weights are those that timm gives a model by its name.
PRETRAINED = "pretrained"

Input = Literal["rgb", "flow", "changes"]


class BackboneConfig(Settings):
    """A pretrained network, whose graph is named after its `input`.

    RGB and flow are scaled to a shorter side of `scale` and cropped to `size` or, with no
    `scale`, stretched to it whole. A feature depends on `context` steps to either side.
    """

    model: str
    weights: str
    license: str = "unknown"
    input: Input
    scale: int | None = Field(default=None, ge=16, le=2048)
    size: int = Field(ge=16, le=2048)
    frames: int = Field(default=1, ge=1, le=64)
    context: int = Field(default=0, ge=0, le=64)
    mean: tuple[float, ...]
    deviation: tuple[float, ...]
    width: PositiveInt = 1
    digest: str = ""

    @property
    def graph(self) -> str:
        return f"{self.input}.onnx"


class BoxFeaturesConfig(Settings):
    """The detector's part, renewed every `stride` steps.

    Other `labels` are described by how they stand to the first.
    """

    labels: tuple[str, ...] = Field(min_length=1, max_length=MAX_BOX_LABELS)
    license: str
    digest: str
    stride: int = Field(default=1, ge=1, le=64)

    @property
    def width(self) -> int:
        return LEAD_WIDTH + OTHER_WIDTH * (len(self.labels) - 1)


class Recipe(Settings):
    """Video is sampled `frame_rate` times a second, and `stride` samples make a step."""

    name: str
    version: int = FEATURES_VERSION
    frame_rate: float = Field(ge=1, le=120)
    stride: int = Field(ge=1, le=64)
    backbones: tuple[BackboneConfig, ...] = Field(min_length=1, max_length=2)
    motion: bool = False
    wavering: bool = False  # The stored name for flow coherence.
    boxes: BoxFeaturesConfig | None = None

    @model_validator(mode="after")
    def _motion_where_it_is_needed(self) -> Self:
        changes = any(backbone.input == "changes" for backbone in self.backbones)
        if not self.motion and (changes or self.wavering or self.boxes):
            raise ValueError("changes, coherence and boxes need motion, so it must be on")
        return self

    @property
    def rate(self) -> float:
        return self.frame_rate / self.stride

    @property
    def streams(self) -> tuple[int, ...]:
        """The widths of the groups of columns that each get a network of their own."""
        made = MOTION_WIDTH * self.motion + COHERENCE_WIDTH * self.wavering
        made += self.boxes.width if self.boxes else 0
        return (*(backbone.width for backbone in self.backbones), *([made] if made else []))

    def difference(self, other: "Recipe") -> str | None:
        """The first setting that differs, with this recipe's value and then the other's."""
        return _difference("recipe", self.model_dump(), other.model_dump())


def _difference(name: str, ours: object, theirs: object) -> str | None:
    if ours == theirs:
        return None
    if isinstance(ours, tuple) and isinstance(theirs, tuple) and len(ours) == len(theirs):
        ours, theirs = dict(enumerate(ours)), dict(enumerate(theirs))
    if isinstance(ours, dict) and isinstance(theirs, dict):
        key = next(key for key in ours if ours[key] != theirs[key])
        return _difference(f"{name}.{key}", ours[key], theirs[key])
    return f"{name} is {ours!s:.60}, not {theirs!s:.60}"
