"""A model is a folder: a config, weights, ONNX graphs and a card."""

import json
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from whenwhere.arguments import Location
from whenwhere.errors import InputError
from whenwhere.files import atomic, digest, new_folder, short_hash
from whenwhere.models.hub import converted_folder, download, hub_stores, is_hub_name

CONFIG = "config.json"
WEIGHTS = "weights.safetensors"
GRAPH = "model.onnx"
CARD = "README.md"
FORMAT_VERSION = 1
BUNDLED = ("default", "fast")
FALL = Path(__file__).with_name("fall")
MAX_CONFIG_BYTES = 10_000_000
# A model's files have these suffixes. They lie in its folder, or below the folder of its recipe.
SUFFIXES = (".json", ".onnx", ".safetensors", ".md", ".xml", ".bin")
RECIPE_FOLDER = "recipe"
UNFINISHED = ".training"
_HUB_FILES = ["*.json", "*.onnx", "*.safetensors", "*.md", "*.int8.xml", "*.int8.bin"]


class Settings(BaseModel):
    """A part of a config."""

    model_config = ConfigDict(frozen=True, allow_inf_nan=False, defer_build=True)


class FolderConfig(Settings):
    """What every model's `config.json` holds. Each task adds its own fields."""

    format_version: int = Field(default=FORMAT_VERSION, ge=1)
    task: Literal["objects", "activities", "embeddings"]
    license: str = "unknown"

    @classmethod
    def read(cls, folder: Path) -> Self:
        path = folder / CONFIG
        if not path.is_file() and (folder / UNFINISHED).is_dir():
            raise InputError(
                f"{folder}: its training has not finished; if it was stopped, run the same "
                "training again to resume it"
            )
        if not path.is_file():
            raise InputError(f"{folder}: not a model folder, since it has no {CONFIG}")
        model_files(folder)
        if path.stat().st_size > MAX_CONFIG_BYTES:
            raise InputError(f"{path}: is over a config's limit of {MAX_CONFIG_BYTES:,} bytes")
        text = path.read_text("utf-8-sig", errors="replace")
        try:
            head = FolderConfig.model_validate_json(text)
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


class Config(FolderConfig):
    """That of a model which has classes."""

    labels: tuple[str, ...] = Field(min_length=1)


def model_files(folder: Path) -> list[Path]:
    """A link out of the folder is refused: through it, any file could be read or overwritten."""
    homes = [folder.resolve(), *hub_stores(folder)]
    paths = [p for p in folder.glob("[!.]*") if p.suffix in SUFFIXES or p.name == RECIPE_FOLDER]
    for path in paths:
        if not any(map(Path(os.path.realpath(path)).is_relative_to, homes)):
            raise InputError(f"{path}: links out of its model's folder; put the file itself there")
        if path.is_dir() and not (path.suffix or path.is_symlink()):
            paths += path.iterdir()
        elif not path.is_file():
            raise InputError(f"{path}: is not a plain file")
    return sorted(filter(Path.is_file, paths))


def model_digest(path: Path) -> str:
    """Covers all that decides a model's results: its configs and graphs, at any depth."""
    files = [path] if path.is_file() else model_files(path)
    return short_hash(*(digest(file) for file in files if file.name not in (CARD, WEIGHTS)))


@contextmanager
def editable(folder: Path, out: Path | None) -> Iterator[Path]:
    """The model's own folder or, with `out`, a copy, which stays only if all goes well."""
    files = model_files(folder)  # This refuses links out of it, which would be written through.
    if out is None:
        is_bundled = folder.resolve().parent.samefile(Path(__file__).parent)
        if is_bundled or hub_stores(folder):
            raise InputError(f"{folder}: is installed, and never changed; add `out` for a copy")
        yield folder
        return
    with new_folder(out) as scratch:
        for file in files:
            (copy := scratch / file.relative_to(folder)).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, copy)
    try:
        yield out
    except BaseException:
        shutil.rmtree(out)
        raise


class UnconvertedError(InputError):
    """The model is one of transformers. `architecture` is the class that its config names."""

    architecture = ""


def locate(model: Location | None) -> Path:
    """The folder of a model, or its ONNX file. Only a name with `hf://` is ever downloaded.

    "default" and "fast" are the bundled detectors. A folder of such a name is "./default".
    "fall" is the bundled activity model, unless the user has a model of that name.
    A model of transformers is found, with no network, once it has been converted.
    """
    if model is None or model in BUNDLED:
        return Path(__file__).with_name(str(model or BUNDLED[0]))
    if model == FALL.name and not Path(model, CONFIG).exists():
        return FALL
    on_hub, folder = is_hub_name(model), Path(model)
    if not (on_hub or folder.is_dir()):
        return _graph_file(folder)
    if not (on_hub or _architecture(folder)):
        return folder
    if (converted := converted_folder(model)).is_dir():
        return converted
    if on_hub:
        folder = download(str(model), [CONFIG], progress=False)
    if architecture := _architecture(folder):
        error = UnconvertedError(f"{model}: is not yet converted on this machine; use it here once")
        error.architecture = architecture
        raise error
    try:
        FolderConfig.read(folder)
    except InputError:
        raise InputError(f"{model}: is no model of transformers or of this whenwhere") from None
    return download(str(model), _HUB_FILES)


def _graph_file(path: Path) -> Path:
    if path.suffix.lower() != ".onnx":
        hint = '; export it to ONNX, or for YOLOv5 `convert` it to "model"' * (path.suffix == ".pt")
        raise InputError(f"{path}: no such model folder{hint}")
    if not path.is_file():
        raise InputError(f"{path}: no such file")
    return path


def _architecture(folder: Path) -> str:
    """The class that a config of transformers names. Any other config names none."""
    path = folder / CONFIG
    with suppress(OSError, ValueError, LookupError, TypeError, RecursionError):
        if path.is_file() and path.stat().st_size <= MAX_CONFIG_BYTES:
            config = json.loads(path.read_bytes())
            kind = config["model_type"]
            return str((config.get("architectures") or [kind])[0])
    return ""
