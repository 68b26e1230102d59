"""Networks with the settings that they are trained by."""

from dataclasses import dataclass, field, replace
from typing import Literal

from whenwhere.errors import InputError
from whenwhere.models.detector import MAX_SIZE, Architecture
from whenwhere.train.objects.augmentation import Augmentation

BACKBONE = "mobilenetv4_conv_small.e2400_r224_in1k"


@dataclass(frozen=True)
class Preset:
    """What is `None` is fitted to the data.

    The static stage takes `static_share` of the time, and 0 leaves it out. The temporal stage sees
    clips of `length` frames, up to `gap_seconds` apart. The backbone learns at `backbone_rate`
    times `learning_rate`.
    """

    architecture: Architecture
    augmentation: Augmentation = field(default_factory=Augmentation)
    loss: Literal["yolov5", "quality", "aligned"] = "quality"
    learning_rate: float = 3e-3
    backbone_rate: float = 1.0
    size: int | None = None
    short_size: int = MAX_SIZE
    mosaic: tuple[int, int] | None = None  # The side of a crop, and the tiles along it.
    batch_frames: int | None = None
    epochs: int | None = None
    static_share: float = 0.87
    length: int = 8
    gap_seconds: float = 0.2

    def with_architecture(self, **changes: str | None) -> "Preset":
        fields = self.architecture.model_dump() | changes
        return replace(self, architecture=Architecture.model_validate(fields))


DEFAULT = Preset(Architecture(backbone=BACKBONE))
# For a camera's detector from close-up photos, many of them once squeezed into a square.
PHOTOS = replace(
    DEFAULT,
    augmentation=Augmentation(
        mosaic=0.75,
        mixup=0.03,
        blur=0.05,
        turn=0.15,
        shrink=0.9,
        grey=0.12,
        stretch=(0.85, 1.45),
        scale=1.35,
        rotation=8,
    ),
    loss="aligned",
    learning_rate=1.5e-3,
    backbone_rate=0.4,
    size=576,
    short_size=320,
    mosaic=(320, 3),
    static_share=0.96,
)
PAPER = Preset(
    Architecture(trunk="paper"),
    Augmentation(mosaic=1, scale=1.5),
    loss="yolov5",
    size=640,
    mosaic=(640, 2),
    epochs=200,
    static_share=0.5,
    length=2,
    gap_seconds=0,
)
PRESETS = {
    "default": DEFAULT,
    "static": DEFAULT.with_architecture(temporal="none"),
    "control": DEFAULT.with_architecture(temporal="control"),
    "photos": PHOTOS,
    "scratch": DEFAULT.with_architecture(backbone=None),
    **{
        f"{scale}-{temporal}": replace(
            PAPER.with_architecture(scale=scale, temporal=temporal), batch_frames=2 * clips
        )
        for scale, clips in [("small", 40), ("medium", 36), ("large", 28)]
        for temporal in ("qrnn", "convlstm")
    },
}


def named(name: str) -> Preset:
    if name not in PRESETS:
        raise InputError(f'no preset is called "{name}"; choose from {", ".join(PRESETS)}')
    return PRESETS[name]
