"""The configs of other people's detectors, and the contract of those that are converted.

inputs   image    (1, H, W, 3) uint8, RGB
         prompts  (1, classes, width), for OWL-ViT: what its text graph makes of their `tokens`
outputs  boxes    (1, queries, 4): centre, width and height, as shares of the frame's
         scores   (1, queries, classes)
"""

import ast
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Annotated, Any, Literal, Protocol, Self, TypeVar

from pydantic import BeforeValidator, Field, PositiveFloat, PositiveInt, ValidationError

from whenwhere.errors import InputError
from whenwhere.models.detector import TrackingConfig
from whenwhere.models.folder import CONFIG, Config, FolderConfig, Settings
from whenwhere.names import folded, spellings

DEFAULT_PROMPTED = "hf://google/owlvit-base-patch32"
TEXT_GRAPH = "text.onnx"

C = TypeVar("C", bound=Config)


class ForeignConfig(TrackingConfig):
    """`classes` names the graph's scores in order. `shape` is its input's, if that is fixed."""

    classes: tuple[str, ...]
    shape: tuple[PositiveInt, PositiveInt] | None = None

    @classmethod
    def of(cls, source: object, classes: Sequence[str], unused: str = "", **fields: Any) -> Self:
        """The labels are the `classes` but for `unused`, each once."""
        labels = tuple(name for name in spellings(source, classes, ()) if name != unused)
        try:
            return cls(labels=labels, classes=tuple(classes), **fields)
        except ValidationError as error:
            first = error.errors()[0]
            raise InputError(f"{source}: {first['loc'][0]}: {first['msg']}") from None

    def resized(self, size: int) -> Self:
        if self.shape and size != self.size:
            width, height = self.shape
            raise InputError(f"this model takes only {width}x{height} pixels; leave `size` out")
        return super().resized(size)


class YoloConfig(ForeignConfig):
    """That of an ONNX file. If `final`, its graph picks the boxes, by NMS or end to end.

    `head` is the task that its exporter named. That of the YOLOv5 repository names none.
    """

    input: str
    stride: int = Field(ge=1, le=256)
    head: str | None
    final: bool


class ConvertedConfig(ForeignConfig):
    """The gaps are the longest between key frames, in seconds, with motion and without.

    With `every_class`, a query may give a box for several. With `exact`, arithmetic is float32.
    """

    family: Literal["detr", "owl"]
    moving_gap: PositiveFloat
    still_gap: PositiveFloat
    resample: Literal["bilinear", "bicubic"] = "bilinear"
    every_class: bool = False
    exact: bool = False


class OwlConfig(FolderConfig):
    """That of an open-vocabulary model, which has no classes until it is given prompts."""

    task: Literal["objects"] = "objects"
    family: Literal["owl"] = "owl"
    size: int
    min_score: float
    moving_gap: float
    still_gap: float


class _Family(FolderConfig):
    family: str | None = None


class _Export(Settings, coerce_numbers_to_str=True):
    """The metadata of an Ultralytics export, whose values are written as Python."""

    names: Annotated[dict[int, str] | list[str], BeforeValidator(ast.literal_eval)]
    imgsz: Annotated[tuple[int, int], BeforeValidator(ast.literal_eval)] = (640, 640)
    stride: int = 32
    task: str | None = None
    head: str = ""
    description: str = ""
    args: str = ""
    end2end: bool = False


class _Labelled(Protocol):
    labels: tuple[str, ...]


def read_config(
    source: Path | _Labelled, prompts: Sequence[str], own: type[C]
) -> C | TrackingConfig:
    """That of a folder, an ONNX file or a caller's detector. One of ours is read as `own`."""
    if isinstance(source, Path) and takes_prompts(source):
        return _prompted(source, prompts)
    if prompts:
        raise InputError("this model has fixed classes and takes no `prompt`; choose with `label`")
    if not isinstance(source, Path):
        return ForeignConfig.of(type(source).__name__, list(map(str, source.labels)))
    if source.is_file():
        return _exported(source)
    head = _Family.read(source)
    if head.task == "embeddings":
        raise InputError("this model embeds pictures for search, and gives no boxes")
    return ConvertedConfig.read(source) if head.family else own.read(source)


def takes_prompts(path: Path) -> bool:
    return path.is_dir() and _Family.read(path).family == "owl"


def distinct_prompts(prompts: Iterable[str]) -> tuple[str, ...]:
    """Each once, as it was first spelt. The model itself ignores case and spacing."""
    first: dict[str, str] = {}
    for prompt in prompts:
        first.setdefault(folded(prompt), " ".join(prompt.split()))
    if "" in first:
        raise InputError('a `prompt` is empty; say what to find, as in "a forklift"')
    return tuple(first.values())


def _prompted(folder: Path, prompts: Sequence[str]) -> ConvertedConfig:
    from whenwhere.models.text import read_tokenizer, token_ids

    if not prompts:
        raise InputError("this model finds what it is told to; give it a `prompt`")
    token_ids(read_tokenizer(folder), prompts)  # A long one is refused before any work.
    owl = OwlConfig.read(folder)
    return ConvertedConfig.of(
        "`prompt`", prompts, shape=(owl.size, owl.size), resample="bicubic", **owl.model_dump()
    )


def _exported(path: Path) -> YoloConfig:
    from whenwhere.models.runtime import describe

    notes, inputs = describe(path)
    if CONFIG in notes:
        raise InputError(f"{path}: is a part of a model; give its folder")
    try:
        export = _Export.model_validate(notes)
        [(name, (batch, channels, height, width))] = inputs.items()
    except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        raise InputError(
            f"{path}: is no YOLO export of Ultralytics that names its classes"
        ) from None
    if "DETR" in export.head + export.description.upper():
        raise InputError(f"{path}: is no YOLO; RT-DETR runs in the form that transformers saves")
    if export.task not in (None, "detect", "segment", "pose"):
        raise InputError(f"{path}: its task is {export.task!r:.40}, which gives no upright boxes")
    if batch > 1 or channels not in (0, 3):
        raise InputError(f"{path}: must take one colour image at a time; export it with batch=1")
    names = export.names if isinstance(export.names, dict) else dict(enumerate(export.names))
    shape = (width, height) if width and height else None
    return YoloConfig.of(
        path,
        [names.get(i, str(i)) for i in range(len(names))],
        shape=shape,
        size=max(shape or export.imgsz),
        input=name,
        stride=export.stride,
        head=export.task,
        final=export.end2end or "'nms': True" in export.args,
    )
