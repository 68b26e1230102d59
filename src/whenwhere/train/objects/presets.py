"""Networks with the settings that they are trained by."""

import math
from dataclasses import dataclass, field, replace
from typing import Literal

from whenwhere.errors import InputError
from whenwhere.models.detector import MAX_SIZE, Architecture
from whenwhere.train.objects.augmentation import Augmentation

BACKBONE = "mobilenetv4_conv_small.e2400_r224_in1k"


@dataclass(frozen=True)
class Preset:
    """What is `None` is fitted to the data.

    The static stage takes `static_share` of the time: 0 leaves it out, and 1 leaves memory alone.
    The temporal stage sees clips of `length` frames, up to `gap_seconds` apart. `backbone_rate` and
    `head_rate` multiply `learning_rate` for those parts in the static stage, but for what is
    `frozen`. A GPU takes up to `batch_frames` at once.

    With no model to start from, a `bundled` preset starts from the bundled detector of its
    architecture, if there is one. Given a model, one that `keeps` turns to `keeping`.

    A preset that `refines` some classes needs a model to start from. It keeps that model's
    classes, settings and batch statistics, and holds its other classes where they were. In the end
    the weights keep the share `kept_change` of how far they moved (Wortsman et al. 2022).
    A batch gets `rehearsal` made-up pictures for each real one, on which all classes are held.

    With `banked_clips`, only memory after the head learns, from so many clips that a camera spoils.
    """

    architecture: Architecture
    augmentation: Augmentation = field(default_factory=Augmentation)
    loss: Literal["yolov5", "quality", "aligned"] = "quality"
    learning_rate: float = 3e-3
    backbone_rate: float = 1.0
    head_rate: float = 1.0
    settling_steps: float = math.inf  # See `Stage`.
    frozen: Literal["nothing", "basics", "backbone"] = "basics"
    bundled: bool = False
    keeps: bool = False
    refines: tuple[str, ...] = ()
    rehearsal: float = 0.0
    kept_change: float = 1.0
    size: int | None = None
    short_size: int = MAX_SIZE
    mosaic: tuple[int, int] | None = None  # The side of a crop, and the tiles along it.
    batch_frames: int | None = None
    epochs: int | None = None
    static_share: float = 0.87
    length: int = 8
    gap_seconds: float = 0.2
    banked_clips: int = 0

    def with_architecture(self, **changes: str | None) -> "Preset":
        fields = self.architecture.model_dump() | changes
        return replace(self, architecture=Architecture.model_validate(fields))

    def keeping(self, taught: tuple[str, ...]) -> "Preset":
        """Settings that add or improve the classes `taught`, and cost a model's others little."""
        return replace(
            self,
            loss="aligned",
            learning_rate=5e-4,
            head_rate=6,
            settling_steps=400,
            frozen="backbone",
            refines=taught,
            rehearsal=0.5,
            batch_frames=4,
            static_share=1,
        )


IMAGENET = Preset(Architecture(backbone=BACKBONE), keeps=True)
DEFAULT = replace(
    IMAGENET.with_architecture(scale="small"),
    augmentation=Augmentation(mosaic=0.75),
    loss="aligned",
    learning_rate=4e-3,
    backbone_rate=0.5,
    head_rate=3,
    settling_steps=100,
    bundled=True,
)
# For a camera's detector from photos, many of them close-ups that were squeezed into a square.
PHOTOS = Preset(
    Architecture(backbone=BACKBONE, scale="small", temporal="none"),
    Augmentation(
        mosaic=0.83,
        pictures=(2, 2, 3, 4, 4, 4, 6, 6, 6, 9, 9, 13),
        mixup=0,
        blur=0.05,
        noise=0.08,
        compression=0.15,
        turn=0.08,
        refit=True,
        coarse=0.2,
        grey=0.1,
        hsv=(0.015, 0.5, 0.4),
        stretch=(0.87, 1.3),
        rotation=6,
    ),
    loss="aligned",
    learning_rate=2.2e-3,
    backbone_rate=0.5,
    frozen="nothing",
    size=576,
    short_size=320,
    mosaic=(416, 4),
    batch_frames=128,
)
# An upright person who is given a quarter turn is one more who lies.
LYING = replace(
    PHOTOS,
    augmentation=replace(
        PHOTOS.augmentation, mosaic=0.7, pictures=(2, 2, 3, 4, 4, 6), turn=0.2, rotation=10
    ),
    learning_rate=2e-4,
    frozen="basics",
    refines=("person",),
    kept_change=0.7,
    size=None,
    mosaic=(288, 3),
)
MEMORY = Preset(
    PHOTOS.architecture.model_copy(update={"temporal": "score"}),
    Augmentation(
        mosaic=0.8,
        pictures=(2, 4, 4, 6),
        mixup=0,
        erasing=0,
        blur=0,
        pan=0.4,
        refit=True,
        grey=0.05,
    ),
    loss="aligned",
    learning_rate=1e-2,
    refines=("person",),
    mosaic=(224, 3),
    static_share=0,
    epochs=8,
    length=10,
    banked_clips=400,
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
    "fast": DEFAULT.with_architecture(trunk="nanodet", scale="nano", backbone=None),
    "imagenet": IMAGENET,
    "static": replace(DEFAULT.with_architecture(temporal="none"), keeps=False),
    "control": replace(DEFAULT.with_architecture(temporal="control"), keeps=False),
    "photos": PHOTOS,
    "photos-fast": PHOTOS.with_architecture(trunk="nanodet", scale="nano", backbone=None),
    "lying": LYING,
    "memory": MEMORY,
    "memory-control": MEMORY.with_architecture(temporal="score-control"),
    "scratch": IMAGENET.with_architecture(backbone=None),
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
