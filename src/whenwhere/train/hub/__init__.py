"""A model of transformers, converted once into a cached model folder. Each family has a file."""

import logging
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock

from whenwhere.arguments import Location
from whenwhere.errors import InputError
from whenwhere.files import new_folder, remove_scratch
from whenwhere.models.folder import CARD, UnconvertedError, locate
from whenwhere.models.hub import converted_folder, download, is_hub_name

log = logging.getLogger(__name__)


class Family(NamedTuple):
    """`module` is a file of this package, with `convert(source, folder, license)`.

    Its `settings(source)` reads all but the weights, so a model is refused before they are fetched.
    """

    task: str
    module: str


FAMILIES = {
    "SiglipModel": Family("embeddings", "siglip"),
    "DetrForObjectDetection": Family("objects", "detr"),
    "RTDetrForObjectDetection": Family("objects", "detr"),
    "RTDetrV2ForObjectDetection": Family("objects", "detr"),
    "DFineForObjectDetection": Family("objects", "detr"),
    "OwlViTForObjectDetection": Family("objects", "owl"),
}
# Neither code nor pickles are ever downloaded.
_SETTINGS, _WEIGHTS = ["*.json", "*.txt", CARD], "*.safetensors"


def prepare(model: Location | None, task: str = "objects") -> Path:
    """The folder of a model, as `locate` finds it, or else after converting it for `task`."""
    try:
        return locate(model)
    except UnconvertedError as error:
        architecture = error.architecture
    assert model is not None
    supported = [name for name, family in FAMILIES.items() if family.task == task]
    if architecture not in supported:
        raise InputError(
            f"{model}: is a {architecture!r:.80}; for {task}, whenwhere runs {', '.join(supported)}"
        )
    folder = converted_folder(model)
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{folder}.lock"):
        if not folder.is_dir():  # Another process may have made it while this one waited.
            remove_scratch([folder])
            try:
                _convert(model, FAMILIES[architecture], folder)
            except ModuleNotFoundError as error:
                raise InputError(
                    f"{model}: converting it, once, needs {error.name}: "
                    "install whenwhere with its [train] extra"
                ) from None
    return folder


def _convert(model: Location, family: Family, folder: Path) -> None:
    converter = import_module(f"{__name__}.{family.module}")
    source = download(str(model), _SETTINGS, progress=False) if is_hub_name(model) else Path(model)
    try:
        converter.settings(source)
        log.info("%s: converting it, once, into %s", model, folder)
        if is_hub_name(model):
            source = download(str(model), [*_SETTINGS, _WEIGHTS])
        if not any(source.glob(_WEIGHTS)):
            raise InputError(f"{source}: has no weights as safetensors; pickles are never loaded")
        with _bar(), new_folder(folder) as scratch:
            converter.convert(source, scratch, _license(source / CARD))
            if (source / CARD).is_file():
                shutil.copyfile(source / CARD, scratch / CARD)
    except InputError as error:
        raise InputError(str(error).replace(str(source), str(model))) from None


def _license(card: Path) -> str:
    from huggingface_hub import metadata_load
    from yaml import YAMLError

    try:
        return str((metadata_load(card) or {}).get("license", "unknown"))
    except (OSError, ValueError, YAMLError):
        return "unknown"


@contextmanager
def _bar() -> Iterator[None]:
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TimeElapsedColumn

    console = Console(stderr=True)
    shown = console.is_terminal and log.isEnabledFor(logging.INFO)
    columns = "Converting", BarColumn(), TimeElapsedColumn()
    with Progress(*columns, console=console, transient=True, disable=not shown) as bar:
        bar.add_task("", total=None)
        yield
