"""Downloads from the Hugging Face hub, and where converted models are kept."""

import logging
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from importlib import import_module
from pathlib import Path

from whenwhere.arguments import Location
from whenwhere.errors import InputError
from whenwhere.files import plain_name, short_hash, stamp

log = logging.getLogger(__name__)

PREFIX = "hf://"
# A release whose converters write something else raises this, so that models are converted anew.
CONVERSION_VERSION = 1


def is_hub_name(model: Location | None) -> bool:
    return isinstance(model, str) and model.startswith(PREFIX)


def converted_folder(model: Location) -> Path:
    """The place of a model once it is converted. One on disk gets a new place when it changes."""
    from huggingface_hub.constants import HF_ASSETS_CACHE

    if is_hub_name(model):
        key = short_hash(model)
    else:
        files = sorted(filter(Path.is_file, Path(model).resolve().iterdir()))
        key = short_hash(*files, *map(stamp, files))
    name = f"{plain_name(Path(model).name)}-{key[:12]}"
    return Path(HF_ASSETS_CACHE, "whenwhere", f"v{CONVERSION_VERSION}", name)


def download(name: str, patterns: list[str], progress: bool = True) -> Path:
    """A folder with those files of `hf://owner/name[@revision]` that match."""
    from huggingface_hub import snapshot_download
    from huggingface_hub.errors import RepositoryNotFoundError, RevisionNotFoundError

    repository, _, revision = name.removeprefix(PREFIX).partition("@")
    try:
        with hub_progress_if_asked(progress):
            found = snapshot_download(
                repository, revision=revision or None, allow_patterns=patterns
            )
    except RevisionNotFoundError:
        raise InputError(f'{name}: has no revision "{revision}"') from None
    except RepositoryNotFoundError:
        raise InputError(f"{name}: no such model; if it is private, run `hf auth login`") from None
    except (OSError, ValueError) as error:
        raise InputError(f"{name}: {str(error).strip().splitlines()[0]}") from None
    return Path(found)


@contextmanager
def hub_progress_if_asked(wanted: bool = True) -> Iterator[None]:
    """The hub draws its progress only for those who asked for the log, as the command does."""
    # The package `utils` has a class of the same name, which hides this module.
    bars = import_module("huggingface_hub.utils.tqdm")

    with ExitStack() as stack:
        if not ((wanted and log.isEnabledFor(logging.INFO)) or bars.are_progress_bars_disabled()):
            bars.disable_progress_bars()
            stack.callback(bars.enable_progress_bars)
        yield


def hub_stores(folder: Path) -> list[Path]:
    """Where a folder in the Hugging Face cache has its content. Its own files are links."""
    for above in folder.resolve().parents:
        if above.match("models--*/snapshots"):
            return [above.parent / "blobs", above.parent.with_name("blobs")]
    return []
