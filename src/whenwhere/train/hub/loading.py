"""Reading what transformers saved, with no pickle and none of the repository's code."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

import torch
from tokenizers import Tokenizer
from transformers.utils import logging

from whenwhere.errors import InputError
from whenwhere.models.text import TOKENIZER


def pretrained(architecture: Any, source: Path, **options: Any) -> Any:
    """The network of this class, in float32 and ready to trace."""
    with reading(source):
        network, loaded = architecture.from_pretrained(
            source,
            use_safetensors=True,
            trust_remote_code=False,
            local_files_only=True,
            attn_implementation="eager",
            dtype=torch.float32,
            output_loading_info=True,
            **options,
        )
    # transformers would fill them with random numbers.
    if missing := sorted(loaded["missing_keys"]):
        raise InputError(f"{source}: its weights lack {missing[0]}")
    return network.eval()


@contextmanager
def reading(source: Path) -> Iterator[None]:
    """Keep transformers quiet, and make one line of whatever it has against the files."""
    with ExitStack() as stack:
        stack.callback(logging.set_verbosity, logging.get_verbosity())
        logging.set_verbosity_error()
        if logging.is_progress_bar_enabled():
            logging.disable_progress_bar()
            stack.callback(logging.enable_progress_bar)
        try:
            yield
        except ModuleNotFoundError:
            raise
        except Exception as error:
            cause = str(error).strip().partition("\n")[0]
            raise InputError(f"{source}: cannot be read: {cause}") from error


def save_tokenizer(tokenizer: Tokenizer, folder: Path, length: int, pad_token: str) -> None:
    """As `token_ids` reads it."""
    tokenizer.no_truncation()
    tokenizer.enable_padding(
        length=length, pad_token=pad_token, pad_id=tokenizer.token_to_id(pad_token)
    )
    tokenizer.save(str(folder / TOKENIZER), pretty=False)
