"""The config of a detector, and the contract of its graph.

The graph takes one frame a call. H and W are any multiples of the largest stride.

inputs   image         (1, H, W, 3) uint8, RGB
         fresh         (1,) float32: 1 on a first frame, whose states are zeros; else 0
         state_<i>     (1, C, H / stride, W / stride) float32, as listed in `states`
outputs  level_<i>     (1, H / stride, W / stride, anchors * (5 + classes)) raw head outputs
         next_state_<i>

A network without memory has neither `fresh` nor states.
"""

from typing import Literal

from pydantic import Field, PositiveFloat, PositiveInt

from whenwhere.models.folder import Config, Settings

# OpenVINO's own format, with the weights in a .bin beside it: it misreads 8-bit ONNX graphs.
INT8_GRAPH = "model.int8.xml"
INT8_FILES = (INT8_GRAPH, "model.int8.bin")
MAX_SIZE = 4096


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


class DetectorConfig(Config):
    """Frames are scaled so that their longer side is `size`, and padded with `padding`.

    A frame whose shorter side would then pass `short_size` is scaled down until it does not.
    With `voting`, an anchor scores for every class, and a box is the mean of those it suppresses.
    """

    task: Literal["objects"] = "objects"
    architecture: Architecture = Architecture()
    levels: tuple[Level, ...] = Field(min_length=1)
    states: tuple[State, ...] = ()
    size: int = Field(default=640, ge=32, le=MAX_SIZE)
    short_size: int = Field(default=MAX_SIZE, ge=32, le=MAX_SIZE)
    padding: int = Field(default=114, ge=0, le=255)
    min_score: float = Field(default=0.25, gt=0, le=1)
    nms_overlap: float = Field(default=0.45, gt=0, le=1)
    voting: bool = False
    int8: bool = False

    def longer_side(self, frame: tuple[int, int]) -> int:
        """That of a frame as the network sees it."""
        return min(self.size, self.short_size * max(frame) // min(frame))
