"""A model is a folder: a config, weights, ONNX graphs and a card."""

import os
from pathlib import Path
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from whenwhere.errors import InputError
from whenwhere.files import atomic

CONFIG = "config.json"
WEIGHTS = "weights.safetensors"
GRAPH = "model.onnx"
CARD = "README.md"
FORMAT_VERSION = 1
BUNDLED = "default"


class Settings(BaseModel):
    """A part of a config."""

    model_config = ConfigDict(frozen=True, allow_inf_nan=False)


class Config(Settings):
    """What every model's `config.json` holds. Each task adds its own fields."""

    format_version: int = Field(default=FORMAT_VERSION, ge=1)
    task: Literal["objects", "activities"]
    labels: tuple[str, ...] = Field(min_length=1)
    license: str = "unknown"

    @classmethod
    def read(cls, folder: Path) -> Self:
        path = folder / CONFIG
        if not path.is_file():
            raise InputError(f"{folder}: not a model folder, since it has no {CONFIG}")
        text = path.read_text("utf-8-sig", errors="replace")
        try:
            head = Config.model_validate_json(text)
            if head.format_version > FORMAT_VERSION:
                raise InputError(
                    f"{path}: format version {head.format_version} is newer than this release's "
                    f"{FORMAT_VERSION}; upgrade whenwhere"
                )
            wanted = cls.model_fields["task"]
            if not wanted.is_required() and head.task != wanted.default:
                raise InputError(f"{folder}: this model finds {head.task}, not {wanted.default}")
            return cls.model_validate_json(text)
        except ValidationError as error:
            first = error.errors()[0]
            field = ".".join(map(str, first["loc"]))
            raise InputError(f"{path}: {field + ': ' if field else ''}{first['msg']}") from None

    def write(self, folder: Path) -> None:
        with atomic(folder / CONFIG) as scratch:
            scratch.write_text(self.model_dump_json(indent=2) + "\n", "utf-8")


def locate(model: str | os.PathLike[str] | None) -> Path:
    """The folder of a model. Only a name that starts with `hf://` is ever downloaded.

    No name, or "default", is the bundled detector. A folder of that name is "./default".
    """
    if model is None or model == BUNDLED:
        return Path(__file__).with_name(BUNDLED)
    if isinstance(model, str) and model.startswith("hf://"):
        return _download(model)
    folder = Path(model)
    if not folder.is_dir():
        hint = (
            f"; try `whenwhere convert {folder} DIR --to model`" if folder.suffix == ".pt" else ""
        )
        raise InputError(f"{folder}: no such model folder{hint}")
    return folder


def _download(name: str) -> Path:
    from huggingface_hub import snapshot_download

    repository, _, revision = name.removeprefix("hf://").partition("@")
    try:
        patterns = ["*.json", "*.onnx", "*.safetensors", "*.md", "*.int8.xml", "*.int8.bin"]
        return Path(
            snapshot_download(repository, revision=revision or None, allow_patterns=patterns)
        )
    except (OSError, ValueError) as error:
        raise InputError(f"{name}: {str(error).strip().splitlines()[0]}") from None
